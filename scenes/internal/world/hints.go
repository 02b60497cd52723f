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

// showFirstHint explains the present moment, unless the player has read that before.
func (s *Scene) showFirstHint() {
	const pad, button = 16, 32
	u, settings, rules := s.ui, &s.shell.Settings, s.table.Rules.Info().ID
	at := slices.IndexFunc(s.hints, func(h engine.Hint) bool { return !settings.HasRead(rules, h.Key) })
	if at < 0 || settings.NoHints || s.coach != nil || s.counsel != nil || s.over() {
		return
	}
	hint, title, text := s.hints[at], ui.Title.Sized(18), ui.Body.Sized(17)
	heading := max(28, u.Height(hint.Title, noteWidth-2*pad-32, title))
	r, ok := s.cornerCard(heading + u.Height(hint.Text, noteWidth-2*pad, text) + button + 2*pad + ui.Gap)
	// It gives way to the button that gives an order.
	if !ok || s.selection.target != board.None && !u.Vacant(r) {
		return
	}
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(paint.Good, 0.8), Width: 1.5})
	r = r.Inset(pad, pad-4)
	top := r.CutTop(heading)
	u.Icon(top.CutLeft(32).Moved(-4, 0), "lightbulb", 22, paint.Good)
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
