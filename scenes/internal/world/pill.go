package world

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

// chanceText shows a chance, or an ellipsis while it is being worked out.
func chanceText(chance engine.Chance, fresh bool) words.Text {
	if !fresh {
		return words.Raw("…")
	}
	return words.Chance(chance.P)
}

// pillWidth is the most that the words of a pill take before they are wrapped.
const pillWidth = 440

// showOddsPill floats the chances over the arrow and, once the target is
// clicked, the button that gives the order.
func (s *Scene) showOddsPill() {
	target, ok := s.aimed()
	if !ok || s.forecast != board.None {
		return
	}
	u, proposal, staged := s.ui, s.propose(target.ID), s.selection.target != board.None
	var figure, label words.Text
	var notes, warnings []words.Text
	edge := paint.Accent
	var odds engine.Odds
	fresh := true
	if proposal.Hostile && proposal.Refusal == nil {
		edge = paint.Action
		odds, fresh = s.preview.of(s.table, proposal.Order)
	}
	switch {
	case proposal.Refusal != nil && u.Width(words.Of(proposal.Refusal), ui.Strong) > pillWidth:
		label, notes = s.table.Place(target.ID), []words.Text{words.Of(proposal.Refusal)}
	case proposal.Refusal != nil:
		label = words.Of(proposal.Refusal)
	case len(odds.Chances) == 0 && !fresh:
		return
	case len(odds.Chances) == 0:
		figure, label = words.Int(proposal.Force.Size()), words.T("to {0}", s.table.Place(target.ID))
		if !proposal.Title.IsZero() && proposal.Title.Pattern != proposal.Label.Pattern {
			figure, label = words.Text{}, proposal.Title
		}
		if !staged && !proposal.Note.IsZero() {
			notes = append(notes, proposal.Note)
		}
	default:
		figure, label = chanceText(odds.Chances[0], fresh), odds.Chances[0].Label
		if warnings = odds.Warnings; !staged && fresh {
			notes = s.oddsNotes(odds, target.ID)
		}
	}
	if !staged && proposal.Refusal == nil && !proposal.Warning.IsZero() {
		warnings = append([]words.Text{proposal.Warning}, warnings...)
	}

	button := s.confirmButton(proposal)
	figureStyle := ui.Number.In(edge)
	headline := u.Width(figure, figureStyle) + ui.Gap + u.Width(label, ui.Strong)
	r := ui.Rect{W: headline + 2*ui.Padding, H: 40}
	if staged {
		r.W, r.H = r.W+u.ButtonWidth(button)+2, 50
	}
	first, plain := r.H, len(notes)
	notes = append(notes, warnings...)
	for _, note := range notes {
		r.W = max(r.W, min(pillWidth, u.Width(note, ui.Note)+1)+2*ui.Padding)
	}
	for _, note := range notes {
		r.H += u.Height(note, r.W-2*ui.Padding, ui.Note)
	}
	if len(notes) > 0 {
		r.H += 6
	}
	r = s.beside(r, s.selection.from, target.ID)
	if u.Shelter(r); staged {
		u.Cover(r)
	}
	u.Pill(r, edge)
	line := r.CutTop(first)
	if staged {
		inner := line.Inset(10, 7)
		line = line.Inset(ui.Padding, 0)
		if u.Button("pill/confirm", inner.CutRight(u.ButtonWidth(button)), button) {
			s.give(proposal.Action)
		}
	} else {
		line = line.Middle(headline, first)
	}
	u.Run(&line, figure, figureStyle, ui.Gap)
	u.Text(line, label, ui.Strong)
	r = r.Inset(ui.Padding, 0).Moved(0, -3)
	for i, note := range notes {
		ink := paint.Mix(paint.Dim, paint.Bright, 0.5)
		if i >= plain {
			ink = paint.Danger
		}
		u.Paragraph(&r, note, ui.Note.In(ink).Centred())
	}
}

func (s *Scene) oddsNotes(odds engine.Odds, target board.ID) []words.Text {
	if defenders := s.territories[target]; len(defenders.Units) == 0 && !defenders.Unseen && odds.LossNote.IsZero() {
		return nil
	}
	var notes []words.Text
	for _, chance := range odds.Chances[1:] {
		notes = append(notes, words.Join(" ", words.Chance(chance.P), chance.Label))
	}
	return append(notes, sheet.Losses(odds))
}

// beside places a floating label by the given territories' badges: above them, unless it hides fewer armies elsewhere.
func (s *Scene) beside(r ui.Rect, from, to board.ID) ui.Rect {
	a, b := s.badge(from), s.badge(to)
	if distance := a.X - b.X; max(distance, -distance) > s.ui.Screen.W/2 {
		a = b
	}
	top := min(a.Y, b.Y)
	if apex, ok := s.atlas.ArrowApex(); ok && a != b {
		_, y := s.ui.Units(apex)
		top = min(top, y)
	}
	r.X, r.Y = (a.MidX()+b.MidX()-r.W)/2, top-r.H-4
	below, left, right, ceiling := r, r, r, topBarHeight+4.0
	if len(s.phases) > 0 {
		ceiling = s.cornerStrip().Bottom()
	}
	if below.Y = max(a.Bottom(), b.Bottom()) + ui.Gap; r.Y < ceiling {
		r = below
	}
	left.X, left.Y = min(a.X, b.X)-r.W, (a.MidY()+b.MidY()-r.H)/2
	right.X, right.Y = max(a.Right(), b.Right()), left.Y
	if r.Overlaps(s.side) && s.sideIsRight() {
		r.X = s.side.X - ui.Gap - r.W
	} else if r.Overlaps(s.side) {
		r.X = s.side.Right() + ui.Gap
	}
	r = s.ui.OnScreen(r)
	free := s.stage()
	free.CutBottom(footerHeight)
	free.CutTop(max(0, ceiling-free.Y))
	for _, other := range [...]ui.Rect{below, left, right} {
		if free.Contains(other.X, other.Y) && free.Contains(other.Right(), other.Bottom()) && !other.Overlaps(s.side) && s.armiesUnder(other) < s.armiesUnder(r) {
			r = other
		}
	}
	return r
}

// armiesUnder counts the seat's own badges that an area would hide.
func (s *Scene) armiesUnder(area ui.Rect) (count int) {
	for id, territory := range s.territories {
		if territory.Owner == s.table.Seat() && len(territory.Units) > 0 && s.badge(board.ID(id)).Inset(16, 10).Overlaps(area) {
			count++
		}
	}
	return count
}
