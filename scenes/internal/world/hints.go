package world

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// noteWidth is that of the cards which stand in the corner over the turn's buttons.
const noteWidth = 372

// cornerCard cuts a card off the bottom of the corner, if that has the room.
func (s *Scene) cornerCard(height float64) (ui.Rect, bool) {
	room := s.corner
	r := room.CutBottom(height)
	if room.H < 0 || room.W < noteWidth {
		return r, false
	}
	room.CutBottom(ui.Gap)
	s.corner = room
	return r.CutRight(noteWidth), true
}

// hinting is what the first hint does to stay out of the way.
type hinting struct {
	folded string // the key of the hint that is down to its title
	wanted bool   // the player has unfolded a hint, which then may hide their armies
	beside int    // ticks for which the pointer has rested on the land near it
}

// inTheWay reports whether the player is at work on the map under a card, or right beside it.
func (s *Scene) inTheWay(card ui.Rect) bool {
	const near, patient = 90, 40
	h, in := &s.hinting, s.ui.Input()
	if h.beside++; s.pointer.hovered == board.None || !card.Inset(-near, -near).Contains(in.X, in.Y) {
		h.beside = 0
	}
	from := s.selection.from
	hides := s.armiesUnder(card) > 0 || from != board.None && s.badge(from).Inset(20, 10).Overlaps(card)
	return h.beside == patient || hides && !h.wanted
}

// showFirstHint explains the present moment, unless the player has read that before.
func (s *Scene) showFirstHint() {
	const pad, button = 16, 32
	u, settings, info := s.ui, &s.shell.Settings, s.table.Rules.Info()
	rules := info.ID
	at := slices.IndexFunc(s.hints, func(h engine.Hint) bool { return !settings.HasRead(rules, h.Key) })
	if at < 0 || settings.NoHints || info.Tutorial.Guides(s.table.Setup) || s.counsel != nil || s.modes.legend || s.news != nil && s.office.open != nil || s.over() {
		return
	}
	hint, title, text := s.hints[at], ui.Title.Sized(18), ui.Body.Sized(17)
	if s.hinting.folded == hint.Key {
		s.showFoldedHint(hint)
		return
	}
	heading := max(28, u.Height(hint.Title, noteWidth-2*pad-32-28, title))
	r, ok := s.cornerCard(heading + u.Height(hint.Text, noteWidth-2*pad, text) + button + 2*pad + ui.Gap)
	// It gives way to the button that gives an order.
	if !ok || s.selection.target != board.None && !u.Vacant(r) {
		return
	}
	fold := s.inTheWay(r)
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(paint.Good, 0.8), Width: 1.5})
	r = r.Inset(pad, pad-4)
	top := r.CutTop(heading)
	u.Icon(top.CutLeft(32).Moved(-4, 0), "lightbulb", 22, paint.Good)
	if u.Button("hint/fold", top.CutRight(28).Middle(28, 28).Moved(6, 0), ui.Button{Icon: "minus", Weight: ui.Flat, Help: words.T("Show less, or more.")}) || fold {
		s.hinting = hinting{folded: hint.Key}
	}
	u.Block(top, hint.Title, title)
	r.CutTop(4)
	buttons := r.CutBottom(button)
	u.Paragraph(&r, hint.Text, text)
	if u.Button("hint/close", buttons.CutRight(130), ui.Button{Label: words.T("Got it"), Size: 15}) {
		settings.MarkRead(rules, hint.Key)
	}
	off := ui.Button{Label: words.T("No more hints"), Size: 13, Weight: ui.Flat, Help: words.T("Settings can bring them back.")}
	if u.Button("hint/off", buttons.CutLeft(min(buttons.W, u.ButtonWidth(off)-ui.Padding)).Moved(-ui.Gap, 0), off) {
		settings.NoHints = true
	}
}

func (s *Scene) showFoldedHint(hint engine.Hint) {
	button := ui.Button{Label: hint.Title, Icon: "lightbulb", Size: 13, Help: hint.Text}
	r, ok := s.cornerCard(30)
	if !ok {
		return
	}
	r = r.CutRight(min(r.W, s.ui.ButtonWidth(button)))
	s.ui.Cover(r)
	if s.ui.Button("hint/unfold", r, button) {
		s.hinting = hinting{wanted: true}
	}
	s.ui.Box(r, paint.Box{Radius: 7, Border: paint.Fade(paint.Good, 0.8), Width: 1.5})
}
