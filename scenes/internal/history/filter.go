package history

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

type topic uint8

const (
	everything topic = iota
	battles
	orders
	headlines
)

var topics = [...]ui.Button{
	everything: {Label: words.T("All"), Help: words.T("List everything that happened.")},
	battles:    {Label: words.T("Battles"), Help: words.T("List only battles and strikes.")},
	orders:     {Label: words.T("Orders"), Help: words.T("List only what was bought, built and moved.")},
	headlines:  {Label: words.T("Headlines"), Help: words.T("List only conquests and news for everybody.")},
}

// filter picks the events that the log lists and the timeline steps through.
type filter struct {
	topic topic
	seat  engine.Seat // Neutral for anybody
	place board.ID    // None for anywhere
}

var (
	unfiltered     = filter{everything, engine.Neutral, board.None}
	headlineFilter = filter{headlines, engine.Neutral, board.None}
)

func (f filter) passes(e entry) bool {
	if e.detail || f.seat != engine.Neutral && e.actor != f.seat && e.subject != f.seat && !e.involved.Has(f.seat) || f.place != board.None && e.from != f.place && e.to != f.place {
		return false
	}
	switch f.topic {
	case battles:
		return e.battle
	case orders:
		return e.cue == engine.CueBuild || e.cue == engine.CueMove
	case headlines:
		return e.weight == engine.Headline || e.cue == engine.CueCapture
	default:
		return true
	}
}

func (s *Scene) showFilter(u *ui.UI, r *ui.Rect) {
	f := s.reel.filter
	line := r.CutTop(34)
	for i, button := range topics {
		if button.Size, button.Key = 14, "F"; topic(i) == f.topic {
			button.Weight = ui.Chosen
		}
		if u.Button(fmt.Sprint("history/topic/", i), line.Column(i, len(topics), 4), button) {
			f.topic = topic(i)
		}
	}
	r.CutTop(6)
	line = r.CutTop(32)
	seats := len(s.table.Setup.Players)
	chips := line.CutLeft(min(line.W*0.64, float64(seats)*38))
	for i := range seats {
		f.seat = s.showSeatChip(u, chips.Column(i, seats, 3), engine.Seat(i), f.seat)
	}
	line.CutLeft(6)
	f.place = s.showPlaceChip(u, line, f.place)

	switch {
	case u.Key(ebiten.KeyF):
		f.topic = (f.topic + 1) % topic(len(topics))
	case u.Key(ebiten.KeyP):
		f.seat = s.nextSeat(f.seat)
	}
	s.reel.sift(f)
}

// nextSeat goes through the players, and then back to nobody.
func (s *Scene) nextSeat(seat engine.Seat) engine.Seat {
	if int(seat)+1 == len(s.table.Setup.Players) {
		return engine.Neutral
	}
	return seat + 1
}

func (s *Scene) showSeatChip(u *ui.UI, r ui.Rect, seat, chosen engine.Seat) engine.Seat {
	touch, colour := u.Touch(fmt.Sprint("history/seat/", seat), r, false), s.table.Colour(seat)
	ink := page.Readable(colour)
	if seat == chosen {
		u.Box(r, paint.Box{Radius: 7, Fill: colour, Border: paint.White, Width: 1.5})
		ink = paint.On(colour)
	} else {
		u.Tile(r, touch.Lit())
	}
	u.Icon(r, s.table.Emblem(seat), min(18, r.W-6), ink)
	u.Explain(touch, r, ui.Tip{Title: s.name(seat), Text: words.T("List only what concerns this player."), Key: "P"})
	switch {
	case !touch.Clicked:
		return chosen
	case seat == chosen:
		return engine.Neutral
	}
	return seat
}

func (s *Scene) showPlaceChip(u *ui.UI, r ui.Rect, chosen board.ID) board.ID {
	next := s.reel.entry().to
	button := ui.Button{Label: words.T("Where"), Icon: "map", Size: 14, Key: "C", Help: words.T("List only what happened in this event's place, or click one on the map.")}
	switch {
	case chosen != board.None:
		next = board.None
		button.Label, button.Icon, button.Weight, button.Help = s.table.Place(chosen), "close", ui.Chosen, words.T("List all places again.")
	case next == board.None:
		button.Help = words.T("Click a place on the map to list only what happened there.")
	}
	if u.ButtonWidth(button) > r.W*1.4 {
		button.Label, button.Help = words.Text{}, words.Join("\n", button.Label, button.Help)
	}
	if u.Button("history/place", r, button) || u.Key(ebiten.KeyC) {
		return next
	}
	return chosen
}
