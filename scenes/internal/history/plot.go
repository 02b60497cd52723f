package history

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const lineWidth = 2.4

// dashes tell the seats' lines apart without colour, as the emblems on them do.
var dashes = [engine.MaxSeats][]float64{nil, {5, 2.2}, {1, 1.8}, {6, 2, 1, 2}, {10, 2.5}, {2.6, 2.2}, {5, 2, 1, 2, 1, 2}, {1, 1.8, 1, 4.5}}

// plot places days and values in a rectangle.
type plot struct {
	ui.Rect
	days      int
	top, rung int // the highest value, and the step between two rules
}

func newPlot(r ui.Rect, days, most int) plot {
	rung := paint.SpacedOut(float64(most) / max(2, min(7, r.H/28)))
	return plot{r, max(1, days), max(1, most+most/20), rung}
}

func (p plot) x(day float64) float64 { return p.X + p.W*day/float64(p.days) }

func (p plot) y(value int) float64 { return p.Bottom() - p.H*float64(value)/float64(p.top) }

func (p plot) dayAt(x float64) int {
	return max(0, min(p.days, int(math.Round((x-p.X)/p.W*float64(p.days)))))
}

func (s *Scene) showAxes(u *ui.UI, p plot) {
	style := ui.Note.Sized(14)
	for value := 0; value <= p.top; value += p.rung {
		u.Rule(ui.Rect{X: p.X, Y: p.y(value), W: p.W})
		u.Text(ui.Rect{X: p.X - 46, Y: p.y(value), W: 36}, words.Int(value), style.Right())
	}
	every := paint.SpacedOut(78 * float64(p.days) / p.W)
	for i, day := range s.reel.days {
		if x := p.x(float64(i)); day.round%every == 0 {
			u.Fill(ui.Rect{X: x, Y: p.Y, W: 1, H: p.H + 4}, paint.Fade(paint.Accent, 0.07))
			u.Text(paint.Around(x, p.Bottom()+15, 74, 0), s.table.Guide().Date(day.round), style.Centred())
		}
	}
}

func (s *Scene) showLines(u *ui.UI, p plot, c *chart) {
	seats, scale, picked := len(c.values), u.Scale(), s.graphs.picked
	// Equal values are set a hair apart, or one line would hide the rest.
	place := func(seat, day int) paint.Point {
		return paint.Point{X: p.x(float64(day)), Y: p.y(c.values[seat][day]) + (float64(seat)-float64(seats-1)/2)*min(1.6, 7/float64(seats))}
	}
	inOrder := func(do func(seat int)) {
		for seat := range seats {
			if engine.Seat(seat) != picked {
				do(seat)
			}
		}
		if picked != engine.Neutral {
			do(int(picked))
		}
	}
	u.Picture(p.Inset(-8, -8), s.graphs.version<<8|uint64(picked+1), func(dst *ebiten.Image) {
		var m paint.Mesh
		inOrder(func(seat int) {
			points := make([]paint.Point, len(c.values[seat]))
			for day := range points {
				at := place(seat, day)
				points[day] = paint.Point{X: at.X * scale, Y: at.Y * scale}
			}
			m.Line(points, lineWidth*scale, dashes[seat], s.ink(engine.Seat(seat)))
		})
		m.Draw(dst)
	})

	emblem := func(seat int, at paint.Point, size float64) {
		disc := paint.Around(at.X, at.Y, size+5, size+5)
		u.Box(disc, paint.Box{Radius: disc.W / 2, Fill: paint.PanelBottom})
		u.Icon(disc, s.emblem(engine.Seat(seat)), size, s.ink(engine.Seat(seat)))
	}
	// Each seat's emblems stand at places of their own along its line.
	last, groups := len(s.reel.days), max(1, int(p.W/float64(seats)/56))
	inOrder(func(seat int) {
		for group := range groups {
			along := (float64(group*seats+seat) + 0.7) / (float64(groups*seats) + 0.6) * float64(last)
			day := int(along)
			emblem(seat, place(seat, day).Toward(place(seat, min(last, day+1)), along-float64(day)), 12)
		}
	})
	day := s.pointedDay()
	u.Fill(ui.Rect{X: p.x(float64(day)), Y: p.Y - 4, W: 1, H: p.H + 8}, paint.Fade(paint.Action, 0.8))
	inOrder(func(seat int) { emblem(seat, place(seat, day), 15) })
}
