package world

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const (
	footerHeight = 56
	turnWidth    = 220
)

// showFooter sets the turn's buttons and the dock in the bottom right corner. It
// returns what is left of their line, and leaves the room above them in s.corner.
func (s *Scene) showFooter() ui.Rect {
	const leastRoom = turnWidth + 3*(footerHeight+ui.Gap)
	s.corner = s.stage()
	line, left := s.corner.CutBottom(footerHeight), float64(cardWidth)
	s.corner.CutBottom(ui.Gap)
	s.corner.CutTop(s.cornerStrip().Bottom() + ui.Gap - s.corner.Y)
	if s.selection.target != board.None {
		left = orderWidth(s.propose(s.selection.target))
	}
	desk := s.office.area
	if s.office.open != nil && s.office.right {
		s.corner.CutLeft(ui.Gap)
		if below := s.corner.Bottom() - desk.Bottom() - ui.Gap; below >= newsTall {
			s.corner = s.corner.CutBottom(below)
		} else {
			s.corner.CutRight(desk.W + ui.Gap)
		}
	} else {
		s.corner.CutLeft(max(left, desk.W) + ui.Gap)
	}
	if desk.Overlaps(line) {
		left = desk.W
	}
	line.CutLeft(left + ui.Gap)
	s.floor = line.Y

	_, due := s.table.Decision()
	switch {
	case s.shop != nil && (s.shop.right || s.stage().W < shopWidth+leastRoom), line.W < leastRoom:
		return ui.Rect{}
	case s.over():
		s.showResultButton(line.CutRight(turnWidth))
	case due && (len(s.choices) > 0 || len(s.office.desks) > 0):
		s.showTurnButtons(&line)
	case !due && (s.table.Backlog() > 0 || s.playback.story != nil):
		if s.skipButton(line.CutRight(turnWidth), words.T("Go straight to your turn. The summary tells what happened.")) {
			s.playback.skipping = true
		}
	case len(s.choices) > 0 && s.table.Setup.Pace == engine.Live:
		r := line.CutRight(turnWidth)
		s.ui.Cover(r)
		s.ui.Button("turn", r, ui.Button{Label: s.choices[0].Label, Size: 26, Refusal: s.choices[0].Refusal})
	}
	if len(s.office.desks) > 0 {
		// The dock keeps its place while the others play.
		line.W = min(line.W, s.stage().Right()-leastRoom-line.X)
		s.showDock(&line)
	}
	s.floor = s.corner.Bottom() + ui.Gap
	line.CutRight(ui.Gap)
	return line
}

// skipButton ends the effects on the map, and reports whether it did.
func (s *Scene) skipButton(r ui.Rect, help words.Text) bool {
	u := s.ui
	u.Cover(r)
	skipped := u.Button("skip", r, ui.Button{Label: words.T("Skip"), Icon: "skip", Size: 22, Help: help, Key: "Space"}) || u.Key(ebiten.KeySpace)
	if skipped {
		s.skip()
	}
	return skipped
}

// showInterlude leaves the screen to the effects that a report or the end screen waits for.
func (s *Scene) showInterlude() {
	room := s.stage()
	line := room.CutBottom(footerHeight)
	s.skipButton(line.CutRight(turnWidth), words.T("Go straight to the result."))
	if s.ui.Key(ebiten.KeyEnter, ebiten.KeyEscape) {
		s.skip()
	}
}

// showMainButton gives the usual choice or, short of one, leads back to the desk that is due. It returns the other choices.
func (s *Scene) showMainButton(line *ui.Rect) []engine.Action {
	u, choices := s.ui, s.choices
	place := func(button *ui.Button) ui.Rect {
		button.Weight, button.Size, button.Key = ui.Primary, 26, "E"
		if u.ButtonWidth(*button) > turnWidth {
			button.Size = 21
		}
		r := line.CutRight(max(turnWidth, min(u.ButtonWidth(*button)*0.85, line.W-3*(footerHeight+ui.Gap))))
		u.Cover(r)
		return r
	}
	if desk, due := s.office.due(); due && (len(choices) == 0 || choices[0].Refusal != nil) {
		button := ui.Button{Label: desk.Label, Icon: desk.Icon, Help: desk.Help}
		r := place(&button)
		if s.office.shows(desk.ID) {
			button.Weight, button.Size, button.Label, button.Icon, button.Help = ui.Plain, 18, words.T("Look at the map"), "", words.Text{}
		}
		if u.Button("turn", r, button) || u.Key(ebiten.KeyE) {
			s.toggleDesk(desk.ID)
		}
		return choices[min(1, len(choices)):]
	}
	if len(choices) == 0 {
		line.CutRight(turnWidth)
		return nil
	}
	choice := choices[0]
	button := ui.Button{Label: choice.Label, Help: sheet.Lines(choice.Warning, choice.Help), Refusal: choice.Refusal}
	if s.doubting {
		button.Help = words.Text{}
	}
	if r := place(&button); u.Button("turn", r, button) || choice.Refusal == nil && u.Key(ebiten.KeyE) {
		s.goOn(choice)
	}
	return choices[1:]
}

// goOn gives the usual choice. An open desk's button of the same name goes first, as it heeds what has been filled in.
func (s *Scene) goOn(choice engine.Action) {
	desk := s.office.open
	pressed := func() bool { return desk != nil && desk.Desk.Due && desk.Press(s.screen(), choice.Label) }
	if desk != nil && desk.Unsent() && pressed() {
		return
	}
	if s.doubting = !s.doubting && !s.doubt().IsZero(); !s.doubting && !pressed() {
		s.give(choice)
	}
}

// showOtherChoices stands them over the main button. The first is numbered 1.
func (s *Scene) showOtherChoices(choices []engine.Action) {
	widths := make([]float64, len(choices))
	for i, choice := range choices {
		widths[i] = min(s.corner.W, max(turnWidth, s.ui.ButtonWidth(ui.Button{Label: choice.Label, Icon: choice.Icon})))
	}
	for i, r := range s.shelve(widths, ui.ButtonHeight) {
		s.ui.Cover(r)
		s.act(fmt.Sprint("choice/", i+1), r, choices[i], ui.Plain)
	}
}

func (s *Scene) showTurnButtons(line *ui.Rect) {
	u := s.ui
	s.showOtherChoices(s.showMainButton(line))
	small := func(id string, b ui.Button, pressed bool) bool {
		line.CutRight(ui.Gap)
		area := line.CutRight(footerHeight)
		u.Cover(area)
		return u.Button(id, area, b) || pressed && b.Refusal == nil
	}
	next := ui.Button{Icon: "skip", Help: words.T("Select the next army that can still act."), Key: "N"}
	if len(s.idle.Armies) == 0 {
		next.Refusal = words.Errorf("No army can act any more this turn.")
	}
	if small("next", next, u.Key(ebiten.KeyN)) {
		s.nextArmy()
	}
	if small("undo", ui.Button{Icon: "undo", Help: words.T("Undo the last order."), Key: "Ctrl+Z", Refusal: s.table.CheckUndo()}, u.Shortcut(ebiten.KeyZ)) {
		s.shop = nil
		s.table.Undo()
	}
	advice := ui.Button{Icon: "lightbulb", Help: words.T("Advice: what the best computer player would do next in your place, and why."), Key: "A"}
	if s.counsel != nil {
		advice.Weight = ui.Chosen
	}
	if s.advisable && small("advice", advice, u.Key(ebiten.KeyA)) {
		s.toggleAdvice()
	}
}

// doubt is why the turn should perhaps not end yet. Idle armies count only if
// no order was given at all, since some always stand guard.
func (s *Scene) doubt() words.Text {
	if decision, _ := s.table.Decision(); decision.Optional {
		return words.Text{}
	}
	var reasons []words.Text
	if !s.acted && len(s.idle.Armies) > 0 {
		reasons = append(reasons, words.T("You have given no orders this turn."))
	}
	if desk, due := s.office.due(); due && s.office.unsent(desk.ID) {
		reasons = append(reasons, words.T("What you filled in under {0} has not been ordered.", desk.Label))
	}
	if !s.idle.Unspent.IsZero() {
		reasons = append(reasons, s.idle.Unspent)
	}
	return words.Join(" ", reasons...)
}

// showDoubt asks for a second press before the turn ends.
func (s *Scene) showDoubt() {
	again := words.T("Press again to end the turn anyway.")
	if len(s.phases) > 0 {
		again = words.T("Press again to go on anyway.")
	}
	u, text := s.ui, words.Join(" ", s.doubt(), again)
	// It must be read, even where a desk has left the corner no room.
	r := ui.Rect{X: min(s.stage().Right(), s.corner.Right()) - noteWidth, W: noteWidth, H: u.Height(text, noteWidth-2*ui.Padding, ui.Body) + 24}
	r.Y = s.corner.CutBottom(r.H+ui.Gap).Y + ui.Gap
	u.Cover(r)
	u.Pill(r, paint.Action)
	r = r.Inset(ui.Padding, 12)
	u.Paragraph(&r, text, ui.Body)
}
