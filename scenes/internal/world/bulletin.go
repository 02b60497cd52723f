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

// bulletin holds the special rules and the dice that have touched a seat, until they are put away or it goes on to another phase.
type bulletin struct {
	heard   int  // how much of the history it has seen
	phase   int  // of the turn, when it last looked
	ordered bool // an order of the seat's has been carried out since
	items   []table.Item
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

// listen follows the history. What a battle on the screen tells is not told again.
func (s *Scene) listen() {
	b, known := s.bulletin(), len(s.table.History())
	if b.heard > known {
		b.items = slices.DeleteFunc(b.items, func(item table.Item) bool { return item.Index >= known })
	}
	// What the seat had before it when it ended a phase has been read.
	if phase := slices.IndexFunc(s.phases, func(p engine.Phase) bool { return p.Now }); phase != b.phase {
		if b.phase = phase; b.ordered {
			b.items = nil
		}
	}
	b.ordered = false
	// Of a game that was loaded, only the end can matter.
	const recent = 400
	seen := b.heard
	for b.heard = max(min(b.heard, known), known-recent); b.heard < known; b.heard++ {
		switch story := s.table.Story(b.heard); {
		case story.Cue == engine.CueTurnEnd && story.Actor == s.table.Seat():
			// What fired as the turn ended has not been seen yet, unless that was before the game was loaded.
			b.items = slices.DeleteFunc(b.items, func(item table.Item) bool { return item.Index < seen || seen == 0 })
		case (story.Cue == engine.CueHeld || story.Cue == engine.CueCapture) && len(story.Throws) == 0:
			// What led up to a battle has been told in it.
			b.items = slices.DeleteFunc(b.items, func(item table.Item) bool { return item.To == story.To && item.Weight == engine.Routine })
		case concerns(story, s.table.Seat()) && (s.report == nil || s.report.To != story.To):
			b.items = append(b.items[max(0, len(b.items)-mostBulletin+1):], table.Item{Story: story, Index: b.heard})
		}
	}
	if s.news != nil {
		listed := s.news.All()
		b.items = slices.DeleteFunc(b.items, func(item table.Item) bool {
			return slices.ContainsFunc(listed, func(other table.Item) bool { return other.Index == item.Index })
		})
	}
}

// explainOnce lists items from the latest back, each in full unless one above it explains the same rule.
func explainOnce(items []table.Item, say func(words.Text) string) (shown []table.Item) {
	var told []string
	for _, item := range slices.Backward(items) {
		if lesson := say(item.Lesson); lesson == "" || !slices.Contains(told, lesson) {
			item.Brief, told = words.Text{}, append(told, lesson)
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
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(paint.Action, 0.7), Width: 1.5})
	r = r.Inset(pad, 0)
	top := r.CutTop(heading).Inset(6, 0).Moved(0, 2)
	closed := s.closeButton("bulletin/close", top.CutRight(32))
	u.Text(top, words.T("What just happened"), ui.Heading.In(paint.Action))
	r.CutBottom(pad)
	u.Scroll("bulletin/list", r, func(list *ui.Rect) {
		for _, item := range items {
			s.showItem(list, "bulletin", item)
		}
	})
	if closed {
		b.items = nil
	}
}
