package history

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

// graphs holds each trend as each day began, and as it is now.
type graphs struct {
	version uint64 // of the reel that they were read from
	charts  []chart
	back    int         // the number of days before the present that is read off
	picked  engine.Seat // whose lines stand out, or Neutral
	cursor  paint.Point // where the mouse last was
}

type chart struct {
	engine.Trend
	values [][]int // by seat, then by day
	most   int
}

func readCharts(c *chronicle) []chart {
	var charts []chart
	for t, trend := range c.table.Guide().Trends() {
		chart := chart{Trend: trend, values: make([][]int, len(trend.Values))}
		for seat, now := range trend.Values {
			values := make([]int, len(c.days), len(c.days)+1)
			for i, day := range c.days {
				if t < len(day.figures) && seat < len(day.figures[t]) {
					values[i] = day.figures[t][seat]
				}
			}
			chart.values[seat] = append(values, now)
			chart.most = max(chart.most, slices.Max(chart.values[seat]))
		}
		charts = append(charts, chart)
	}
	return charts
}

// pointedDay is an index into a chart's values.
func (s *Scene) pointedDay() int { return max(0, len(s.reel.days)-s.graphs.back) }

func (s *Scene) showGraphs(u *ui.UI, room ui.Rect) {
	g := &s.graphs
	if g.version != s.reel.version {
		g.version, g.charts = s.reel.version, readCharts(s.reel.chronicle)
	}
	gap := page.Spacing(room)
	room = page.Content(room, 1860)
	s.showLegend(u, room.CutTop(34))
	columns := max(2, (len(g.charts)+1)/2)
	rows := (len(g.charts) + columns - 1) / columns
	height := room.H / float64(max(1, rows))
	for i := range g.charts {
		line := ui.Rect{X: room.X, Y: room.Y + float64(i/columns)*height + gap, W: room.W, H: height - gap}
		s.showChart(u, line.Column(i%columns, min(columns, len(g.charts)-i/columns*columns), gap), i)
	}

	switch {
	case page.Repeated(u, ebiten.KeyArrowLeft):
		g.back++
	case page.Repeated(u, ebiten.KeyArrowRight):
		g.back--
	case u.Key(ebiten.KeyHome):
		g.back = len(s.reel.days)
	case u.Key(ebiten.KeyEnd):
		g.back = 0
	case u.Key(ebiten.KeyP):
		g.picked = s.nextSeat(g.picked)
	case u.Key(ebiten.KeyEnter):
		s.visitPointedDay()
	}
	g.back = max(0, min(g.back, len(s.reel.days)))
}

func (s *Scene) visitPointedDay() {
	s.tab, s.reel.at = timelineTab, s.reel.within(len(s.reel.entries))
	if day := s.pointedDay(); day < len(s.reel.days) {
		s.reel.at = s.reel.within(s.reel.days[day].first)
	}
}

func (s *Scene) showLegend(u *ui.UI, r ui.Rect) {
	g, seats := &s.graphs, len(s.table.Setup.Players)
	hint, style := words.T("Point at a moment, or use Left and Right. A click or Enter shows it on the map."), ui.Note.Sized(15).Right()
	chips := r.CutLeft(min(r.W, float64(seats)*176))
	if u.Width(hint, style) < r.W-ui.Gap {
		u.Text(r, hint, style)
	}
	for i := range seats {
		seat, chip := engine.Seat(i), chips.Column(i, seats, 6)
		touch := u.Touch(fmt.Sprint("history/line/", i), chip, false)
		u.Tile(chip, touch.Lit() || g.picked == seat)
		u.Explain(touch, chip, ui.Tip{Title: s.name(seat), Text: words.T("Make this player's lines stand out."), Key: "P"})
		if touch.Clicked && g.picked == seat {
			g.picked = engine.Neutral
		} else if touch.Clicked {
			g.picked = seat
		}
		chip = chip.Inset(ui.Gap, 0)
		u.Icon(chip.CutLeft(16), s.emblem(seat), 16, s.ink(seat))
		sample := chip.CutRight(min(44, chip.W*0.3))
		ends, colour, width := u.Pixels(sample.Middle(sample.W, 0)), s.ink(seat), lineWidth*u.Scale()
		u.Picture(sample.Inset(-2, 0), uint64(g.picked+1), func(dst *ebiten.Image) {
			var m paint.Mesh
			m.Line([]paint.Point{{X: float64(ends.Min.X), Y: float64(ends.Min.Y)}, {X: float64(ends.Max.X), Y: float64(ends.Min.Y)}}, width, dashes[i], colour)
			m.Draw(dst)
		})
		u.Text(chip.Inset(6, 0), s.name(seat), logStyle())
	}
}

// ink is the colour of a seat's lines, which pale while another's stand out.
func (s *Scene) ink(seat engine.Seat) color.RGBA {
	colour := page.Readable(s.table.Colour(seat))
	if picked := s.graphs.picked; picked != engine.Neutral && picked != seat {
		return paint.Mix(colour, paint.PanelBottom, 0.68)
	}
	return colour
}

func (s *Scene) showChart(u *ui.UI, r ui.Rect, number int) {
	g, days := &s.graphs, len(s.reel.days)
	c := &g.charts[number]
	page.Card(u, r)
	pad := math.Round(min(ui.Padding, r.H/22))
	r = r.Inset(pad+2, pad)
	side, title := r.CutRight(max(118, min(170, r.W*0.2))), r.CutTop(26)
	title.W = u.Labelled(title, c.Icon, c.Label, ui.Title.Sized(20))
	page.Explain(u, fmt.Sprint("history/trend/", number), title, ui.Tip{Text: c.Help})
	r.CutTop(pad + 2)
	r.CutRight(ui.Margin)
	r.CutBottom(20)
	r.CutLeft(40)

	p := newPlot(r, days, c.most)
	u.Mark(fmt.Sprint("history/plot/", number), r)
	if in := u.Input(); u.Hovering(r.Inset(-10, -6)) {
		if u.Point(); (paint.Point{X: in.X, Y: in.Y}) != g.cursor || in.Pressed {
			g.back = days - p.dayAt(in.X)
		}
		if in.Pressed {
			s.visitPointedDay()
		}
	}
	s.showAxes(u, p)
	s.showLines(u, p, c)
	s.showReadings(u, side, c)
}

// showReadings ranks the players on the day that is pointed at.
func (s *Scene) showReadings(u *ui.UI, r ui.Rect, c *chart) {
	day, date := s.pointedDay(), words.T("Now")
	if day < len(s.reel.days) {
		date = s.table.Guide().Date(s.reel.days[day].round)
	}
	const tallest = 30 // of a line
	head := min(tallest, r.H/9)
	r.H = min(r.H, head+tallest*float64(len(c.values))+8)
	u.Tile(r, false)
	u.Tip(r, ui.Tip{Title: c.Label, Text: words.Join(" ", c.Help, words.T("The figures are those from before anybody's turn."))})
	r = r.Inset(ui.Gap, 4)
	u.Text(r.CutTop(head), date, ui.Heading.In(paint.Action))
	seats := make([]engine.Seat, len(c.values))
	for i := range seats {
		seats[i] = engine.Seat(i)
	}
	slices.SortStableFunc(seats, func(a, b engine.Seat) int { return cmp.Compare(c.values[b][day], c.values[a][day]) })
	pitch := r.H / float64(len(seats))
	size := min(17, pitch*0.72)
	for _, seat := range seats {
		line := r.CutTop(pitch)
		u.Icon(line.CutLeft(size), s.emblem(seat), size-2, s.ink(seat))
		line.CutRight(u.Text(line, words.Int(c.values[seat][day]), ui.Strong.Sized(size).Right()))
		u.Text(line.Inset(5, 0), s.name(seat), ui.Note.Sized(size-1))
	}
}
