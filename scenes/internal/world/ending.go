package world

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/fx"
)

// ending remembers which end screens the player has put away.
type ending struct {
	defeatSeen  [engine.MaxSeats]bool
	outcomeSeen bool
	sounded     bool              // for the screen that is showing
	shownAt     int               // the tick at which that came up
	frozen      map[board.ID]bool // nil until a nuclear winter begins
	frost       float64           // how far it has iced the window over
}

const (
	verdictHeight = 310
	// hasty is how many ticks Enter is ignored for, as it was meant for the last battle.
	hasty = 90
)

var defeatColour = paint.Hex(0xF0503C)

type verdict struct {
	icon          string
	title, reason words.Text
	colour        color.RGBA
	sound         sound.Name // empty if it has been heard already
	finale        fx.Finale
}

func (s *Scene) over() bool { return s.table.View().Status().Outcome != nil }

func (s *Scene) verdict() verdict {
	t, outcome := s.table, s.table.View().Status().Outcome
	switch {
	case outcome == nil:
		return verdict{"skull", words.T("Defeat"), words.T("You are out of the game. The others fight on."), defeatColour, sound.Defeat, fx.Embers}
	case outcome.Ending == engine.Catastrophe:
		return verdict{"radioactive", words.T("Nuclear winter"), outcome.Reason, paint.Hex(0xDDEFFA), "", fx.Blizzard}
	case len(outcome.Winners) == 0:
		return verdict{"flag", words.T("Draw"), outcome.Reason, paint.Accent, sound.Defeat, fx.Embers}
	}
	switch {
	case t.HotSeat() && slices.ContainsFunc(outcome.Winners, t.Local), t.Seat() == engine.Neutral:
		return verdict{"trophy", t.Winners(), outcome.Reason, t.Colour(outcome.Winners[0]), sound.Victory, fx.Fireworks}
	case slices.ContainsFunc(outcome.Winners, t.Local):
		return verdict{"trophy", words.T("Victory"), outcome.Reason, paint.Action, sound.Victory, fx.Fireworks}
	default:
		return verdict{"skull", words.T("Defeat"), t.Verdict(outcome.Reason), defeatColour, sound.Defeat, fx.Embers}
	}
}

func (s *Scene) showResultButton(r ui.Rect) {
	s.ui.Cover(r)
	if s.ui.Button("result", r, ui.Button{Label: words.T("Result"), Icon: "trophy", Weight: ui.Primary, Size: 24}) {
		s.ending.outcomeSeen = false
	}
}

// unseenEnding returns the mark of the end screen that is due, or nil.
func (s *Scene) unseenEnding() *bool {
	seen := &s.ending.outcomeSeen
	if seat := s.table.Seat(); !s.over() {
		if seat == engine.Neutral || !s.table.View().Status().Seats[seat].Out {
			return nil
		}
		seen = &s.ending.defeatSeen[seat]
	}
	if *seen {
		return nil
	}
	return seen
}

// awaitingEnd reports whether an end screen is due as soon as the effects have played.
func (s *Scene) awaitingEnd() bool {
	return s.unseenEnding() != nil && s.report == nil && !s.ending.sounded && (s.staging.Busy() || s.catastrophe() && s.ending.frozen == nil)
}

func (s *Scene) showEnding() {
	seen := s.unseenEnding()
	if seen == nil || s.report != nil || s.awaitingEnd() {
		s.ending.sounded = false
		return
	}
	u, v := s.ui, s.verdict()
	if !s.ending.sounded && v.sound != "" {
		s.shell.Sound.Play(v.sound, 0)
	}
	if !s.ending.sounded {
		s.ending.sounded, s.ending.shownAt = true, u.Tick
	}
	if s.catastrophe() {
		u.Dim(0.15)
	} else {
		u.Dim(0.45)
		u.Box(u.Screen, paint.Box{FillBottom: paint.Fade(v.colour, 0.13)})
	}
	s.showFinale(v)
	banner := min(verdictHeight, u.Screen.H*0.4)
	r := u.Screen.Middle(min(max(900, s.standingsWidth()), u.Screen.W-2*ui.Margin), min(u.Screen.H-2*ui.Margin, banner+float64(146+len(s.standings)*40)))
	s.showVerdict(r.CutTop(banner), v)
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(v.colour, 0.7), Width: 1.5})

	r = r.Inset(ui.Margin, 0)
	r.CutBottom(ui.Margin)
	buttons := r.CutBottom(52)
	s.showStandings(r.Inset(0, 12))
	stay := words.T("Look at the map")
	if !s.over() && !s.table.Beaten() {
		stay = words.T("Let the others play on")
	} else if !s.over() {
		stay = words.T("Watch the rest")
	}
	columns := 3
	if s.exits.Again != nil && (s.over() || s.table.Beaten()) {
		columns++
		again := ui.Button{Label: words.T("Play again"), Help: words.T("A new game with the same players and options.")}
		if u.Button("ending/again", buttons.Column(2, columns, 16), again) {
			s.exits.Again()
		}
	}
	if u.Button("ending/stay", buttons.Column(0, columns, 16), ui.Button{Label: stay}) || u.Key(ebiten.KeyEscape) {
		*seen = true
	}
	if u.Button("ending/history", buttons.Column(1, columns, 16), ui.Button{Label: words.T("History"), Icon: "history"}) {
		s.exits.History()
	}
	if u.Button("ending/leave", buttons.Column(columns-1, columns, 16), ui.Button{Label: words.T("Main menu"), Weight: ui.Primary}) || u.Key(ebiten.KeyEnter) && u.Tick > s.ending.shownAt+hasty {
		s.exits.Leave()
	}
}

// showVerdict hangs a medal over a ribbon that spans the window.
func (s *Scene) showVerdict(r ui.Rect, v verdict) {
	u, k := s.ui, r.H/verdictHeight
	r.CutBottom(22 * k)
	ribbon := r.CutBottom(186 * k)
	across := ui.Rect{X: -10, Y: ribbon.Y, W: u.Screen.W + 20, H: ribbon.H}
	u.Box(across, paint.Box{
		Fill: paint.Fade(paint.Mix(paint.Ink, v.colour, 0.22), 0.94), FillBottom: paint.Fade(paint.Ink, 0.94),
		Border: v.colour, Width: 2,
	})
	medal := paint.Around(r.MidX(), ribbon.Y-30*k, 132*k, 132*k)
	u.Box(medal, paint.Box{Radius: medal.W / 2, Fill: paint.Ink, Border: v.colour, Width: 4, Shadow: paint.Fade(v.colour, 0.75), Blur: 70 * k})
	u.Icon(medal, v.icon, 78*k, paint.Mix(v.colour, paint.White, 0.25))
	ribbon.CutBottom(14 * k)
	u.Squeeze(ribbon.CutBottom(34), v.reason, ui.Body.Sized(21).Centred())
	u.Shelter(ribbon.Moved(0, 34))
	title := ui.Title.Sized(84 * k).In(v.colour).Centred()
	title.Spacing = 8 * k
	u.Squeeze(ribbon.CutBottom(98*k), v.title, title)
}

const nameWidth = 200

func standingStyle() ui.Style { return ui.Number.Sized(20).Centred() }

// factWidths is the room that each column of the standings would like, and their sum.
func (s *Scene) factWidths() (widths []float64, sum float64) {
	widths = make([]float64, len(s.standings[0].Facts))
	for i := range widths {
		for _, standing := range s.standings {
			if i < len(standing.Facts) {
				widths[i] = max(widths[i], s.ui.Width(standing.Facts[i].Label, ui.Heading), s.ui.Width(standing.Facts[i].Value, standingStyle()))
			}
		}
		widths[i] += ui.Margin
		sum += widths[i]
	}
	return widths, sum
}

func (s *Scene) standingsWidth() float64 {
	_, sum := s.factWidths()
	return nameWidth + sum + 2*ui.Margin
}

func (s *Scene) showStandings(r ui.Rect) {
	widths, sum := s.factWidths()
	column := func(line ui.Rect, i int) ui.Rect {
		share := line.W / sum
		for _, before := range widths[:i] {
			line.CutLeft(before * share)
		}
		return line.CutLeft(widths[i]*share).Inset(3, 0)
	}
	u, t := s.ui, s.table
	order := make([]engine.Seat, len(s.standings))
	for i := range order {
		order[i] = engine.Seat(i)
	}
	status := t.View().Status()
	won := func(seat engine.Seat) int {
		if status.Outcome != nil && slices.Contains(status.Outcome.Winners, seat) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(order, func(a, b engine.Seat) int {
		return cmp.Or(won(b)-won(a), s.standings[b].Score-s.standings[a].Score, status.Seats[b].Turns-status.Seats[a].Turns)
	})
	heading := r.CutTop(36)
	u.Scroll("ending/table", r, func(list *ui.Rect) {
		heading.W = list.W
		for place, seat := range order {
			line, ink := list.CutTop(40), paint.Bright
			if place%2 == 0 {
				u.Tile(line, false)
			}
			if status.Seats[seat].Out {
				ink = paint.Dim
			}
			name := line.CutLeft(nameWidth)
			u.Icon(name.CutLeft(40), t.Emblem(seat), 18, t.Colour(seat))
			u.Text(name, t.Name(seat), ui.Strong.In(ink))
			for i, fact := range s.standings[seat].Facts[:min(len(widths), len(s.standings[seat].Facts))] {
				u.Squeeze(column(line, i), fact.Value, standingStyle().In(ink))
			}
		}
	})
	day, _ := t.Guide().Clock()
	u.Text(heading.CutLeft(nameWidth).Inset(12, 0), day, ui.Heading)
	for i, fact := range s.standings[0].Facts {
		u.Squeeze(column(heading, i), fact.Label, ui.Heading.Centred())
	}
}
