package world

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

const (
	bulletinTall = 300
	mostBulletin = 20
)

// bulletin holds the attacks, the special rules and the dice that have touched a seat, until they are put away or it goes on to another phase.
type bulletin struct {
	heard   int  // how much of the history it has seen
	phase   int  // of the turn, when it last looked
	ordered bool // an order of the seat's has been carried out since
	items   []table.Item
	// latest is the item that its list is scrolled to, until the tick scrollTill. It was last on screen at shownAt.
	latest, scrollTill, shownAt int
}

func concerns(story engine.Story, seat engine.Seat) bool {
	if story.Cue != engine.CueRule && len(story.Throws) == 0 {
		return false
	}
	named := seat != engine.Neutral && (story.Actor == seat || story.Subject == seat)
	return story.Weight == engine.Headline || named && (story.Weight == engine.Personal || story.Actor == seat)
}

// bulletin is that of the shown seat.
func (s *Scene) bulletin() *bulletin { return &s.bulletins[s.table.Seat()-engine.Neutral] }

// listen follows the history. What a battle on the screen tells is not told again, except how an attack on the seat ended.
func (s *Scene) listen() {
	b, known := s.bulletin(), len(s.table.History())
	if b.heard > known {
		b.items = slices.DeleteFunc(b.items, func(item table.Item) bool { return item.Index >= known })
	}
	// What the seat had before it when it ended a phase has been read.
	if phase := s.phase(); phase != b.phase {
		if b.phase = phase; b.ordered {
			b.items = nil
		}
	}
	b.ordered = false
	// Of a game that was loaded, only the end can matter.
	const recent = 400
	seen := b.heard
	for b.heard = max(min(b.heard, known), known-recent); b.heard < known; b.heard++ {
		item := s.table.Item(b.heard)
		switch {
		case item.Cue == engine.CueTurnEnd && item.Actor == s.table.Seat():
			// What fired as the turn ended has not been seen yet, unless that was before the game was loaded.
			b.items = slices.DeleteFunc(b.items, func(item table.Item) bool { return item.Index < seen || seen == 0 })
		case (item.Cue == engine.CueHeld || item.Cue == engine.CueCapture) && len(item.Throws) == 0:
			// What led up to a battle has been told in it.
			b.items = slices.DeleteFunc(b.items, func(other table.Item) bool {
				return other.To == item.To && other.Weight == engine.Routine && !other.Attack
			})
		}
		if item.Attack || concerns(item.Story, s.table.Seat()) && (s.report == nil || s.report.To != item.To) {
			b.items = append(b.items[max(0, len(b.items)-mostBulletin+1):], item)
		}
	}
	if s.news != nil {
		listed := s.news.All()
		b.items = slices.DeleteFunc(b.items, func(item table.Item) bool {
			return slices.ContainsFunc(listed, func(other table.Item) bool { return other.Index == item.Index })
		})
	}
}

// explainOnce lists items from the latest back, each in full unless a later one explains the same rule.
func explainOnce(items []table.Item, say func(words.Text) string) (shown []table.Item) {
	var told []string
	for _, item := range slices.Backward(items) {
		if lesson := say(item.Lesson); lesson == "" || !slices.Contains(told, lesson) {
			if told = append(told, lesson); item.Toll.IsZero() { // a toll says what the long text would
				item.Brief = words.Text{}
			}
		}
		shown = append(shown, item)
	}
	return shown
}

func (s *Scene) showBulletin() {
	const heading, pad = 36, 10
	u, b := s.ui, s.bulletin()
	if len(b.items) == 0 {
		return
	}
	height := float64(heading + pad)
	items := explainOnce(b.items, u.Say)
	for _, item := range items {
		height += s.itemHeight(item, noteWidth-2*pad)
	}
	r, ok := s.cornerCard(min(height+1, bulletinTall, max(120, s.corner.H)))
	if !ok {
		return
	}
	title, colour := words.T("What just happened"), paint.Action
	if slices.ContainsFunc(items, func(item table.Item) bool { return item.Attack }) {
		title, colour = words.T("You were attacked"), paint.Danger
	}
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(colour, 0.7), Width: 1.5})
	r = r.Inset(pad, 0)
	top := r.CutTop(heading).Inset(6, 0).Moved(0, 2)
	closed := s.closeButton("bulletin/close", top.CutRight(32))
	u.Text(top, title, ui.Heading.In(colour))
	r.CutBottom(pad)
	u.Scroll("bulletin/list", r, func(list *ui.Rect) {
		for _, item := range slices.Backward(items) {
			s.showItem(list, "bulletin", item)
		}
	})
	// The oldest is first, as in the news and the history. A list starts at its top whenever it comes back on screen.
	if latest := items[0].Index; latest != b.latest || b.shownAt < u.Tick-1 {
		b.latest, b.scrollTill = latest, u.Tick+1 // a scroll bar that appears makes the list longer
	}
	if b.shownAt = u.Tick; u.Tick <= b.scrollTill {
		u.ScrollToEnd("bulletin/list")
	}
	if closed {
		b.items = nil
	}
}
