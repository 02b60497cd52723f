package world

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	footerHeight = 56
	turnWidth    = 220
)

// showFooter sets the turn's buttons in the bottom right corner, and a hint between the corners.
func (s *Scene) showFooter() {
	line := s.stage()
	line = line.CutBottom(footerHeight)
	_, due := s.table.Decision()
	switch choices := s.table.Guide().Choices(); {
	case s.shop != nil && (s.shop.right || line.W < shopWidth+turnWidth+3*(footerHeight+ui.Gap)):
	case s.over():
		s.showResultButton(line.CutRight(turnWidth))
	case due && len(choices) > 0:
		s.showTurnButtons(&line, choices[0])
	case !due && (s.table.Backlog() > 0 || s.playback.story != nil):
		if s.skipButton(line.CutRight(turnWidth), words.T("Go straight to your turn. The summary tells what happened.")) {
			s.playback.skipping = true
		}
	case len(choices) > 0 && s.table.Setup.Pace == engine.Live:
		r := line.CutRight(turnWidth)
		s.ui.Cover(r)
		s.ui.Button("turn", r, ui.Button{Label: choices[0].Label, Size: 26, Refusal: choices[0].Refusal})
	}
	if s.shop == nil && s.coach == nil {
		line.CutLeft(cardWidth)
		s.showHint(line.Inset(ui.Gap, 0))
	}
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

func (s *Scene) showTurnButtons(line *ui.Rect, choice engine.Action) {
	u := s.ui
	r := line.CutRight(turnWidth)
	u.Cover(r)
	button := ui.Button{Label: choice.Label, Weight: ui.Primary, Size: 26, Help: choice.Help, Key: "E", Refusal: choice.Refusal}
	if s.doubting {
		button.Help = words.Text{}
	}
	if u.Button("turn", r, button) || choice.Refusal == nil && u.Key(ebiten.KeyE) {
		if s.doubting = !s.doubting && !s.doubt().IsZero(); !s.doubting {
			s.table.Submit(choice.Order)
		}
	}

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
	if s.doubting {
		s.showDoubt(r)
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
	if !s.idle.Unspent.IsZero() {
		reasons = append(reasons, s.idle.Unspent)
	}
	return words.Join(" ", reasons...)
}

// showDoubt asks for a second press before the turn ends.
func (s *Scene) showDoubt(button ui.Rect) {
	const width = 348
	u, text := s.ui, words.Join(" ", s.doubt(), words.T("Press again to end the turn anyway."))
	r := ui.Rect{X: button.Right() - width, W: width, H: u.Height(text, width-2*ui.Padding, ui.Body) + 24}
	r.Y = button.Y - r.H - 12
	u.Cover(r)
	u.Pill(r, paint.Action)
	r = r.Inset(ui.Padding, 12)
	u.Paragraph(&r, text, ui.Body)
}

// hint says what to do next, or what is going on.
func (s *Scene) hint() (icon string, text, aside words.Text) {
	sel, t := &s.selection, s.table
	decision, due := t.Decision()
	target, aiming := s.aimed()
	switch story := s.playback.story; {
	case s.over():
		return "", words.Text{}, words.Text{}
	case !due && story != nil && story.Cue != engine.CueTurn:
		return story.Icon, story.Text, words.Text{}
	case !due && t.Setup.Pace == engine.Live && len(t.Guide().Choices()) > 0:
		return "clock", words.Of(t.Guide().Choices()[0].Refusal), words.Text{}
	case !due:
		for _, other := range t.View().Pending() {
			if !other.Optional {
				return "clock", words.T("{0} is playing", t.Name(other.Seat)), words.Text{}
			}
		}
		return "clock", words.T("Time is passing"), words.Text{}
	case decision.Optional:
		return "flag", decision.Prompt, words.Text{}
	case sel.target != board.None:
		return "check", words.T("Choose the units, then confirm"), words.T("Esc to cancel")
	case aiming && target.Hostile:
		return "attack", words.T("Click {0} to attack", t.Place(target.ID)), words.T("Esc to cancel")
	case aiming:
		return "move", words.T("Click {0} to move there", t.Place(target.ID)), words.T("Right-click to select it")
	case sel.marching:
		return "move", words.T("Click the country to march to"), words.T("Esc to cancel")
	case len(sel.targets) > 0:
		return "attack", words.T("Click a marked country to attack or move"), words.T("Esc to cancel")
	case s.turns() > 0 && !decision.Optional && len(s.idle.Armies) == 0 && s.idle.Unspent.IsZero():
		return "check", words.T("Nothing is left to do: end your turn"), words.Text{}
	case s.turns() > 0 && len(s.idle.Armies) == 0 && !s.idle.Unspent.IsZero():
		return "resources", words.T("Buy units in one of your countries, or end your turn"), words.Text{}
	case t.HotSeat():
		return "flag", words.T("{0}: {1}", t.Name(t.Seat()), decision.Prompt), words.Text{}
	default:
		return "flag", decision.Prompt, words.Text{}
	}
}

func (s *Scene) showHint(room ui.Rect) {
	u := s.ui
	icon, text, aside := s.hint()
	if text.IsZero() {
		return
	}
	width := u.Width(text, ui.Strong) + 31 + 2*ui.Padding
	if extra := u.Width(aside, ui.Note) + ui.Padding; !aside.IsZero() && width+extra <= room.W {
		width += extra
	} else {
		aside = words.Text{}
	}
	r := paint.Around(u.Screen.MidX(), room.Bottom()-19, min(width, u.Screen.W-2*ui.Margin), 38)
	if width <= room.W {
		r.X = max(room.X, min(r.X, room.Right()-r.W))
	} else {
		// There is no room between the corners of a small screen.
		top := s.cornerStrip()
		top.CutLeft(max(s.modeBarWidth(), cardWidth) + ui.Gap)
		r.W = min(r.W, top.W)
		r.X, r.Y = max(r.X, top.X), top.MidY()-r.H/2
	}
	u.Shelter(r)
	u.Pill(r, paint.PanelEdge)
	r = r.Inset(ui.Padding, 0)
	u.Text(r, aside, ui.Note.Right())
	u.Icon(r.CutLeft(22), icon, 21, paint.Action)
	r.CutLeft(ui.Gap)
	u.Text(r, text, ui.Strong)
}
