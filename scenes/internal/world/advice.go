package world

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// counsel is the open panel of advice. It follows the game, one order at a time.
type counsel struct {
	view     engine.View // that was asked about
	thinking chan counselled
	advice   engine.Advice
	followed bool
	steps    int  // that have been followed
	aside    bool // it has gone to the side panel's slot, as the corner would hide what it is about
}

type counselled struct {
	advice engine.Advice
	err    error
}

// adviser is the rule set's strongest computer player that can explain itself, or nil.
func adviser(rules engine.RuleSet) engine.Adviser {
	for _, level := range slices.Backward(rules.Info().Levels) {
		computer, _ := rules.Computer(level, 0)
		if adviser, ok := computer.(engine.Adviser); ok {
			return adviser
		}
	}
	return nil
}

func (s *Scene) toggleAdvice() {
	if s.counsel != nil {
		s.counsel = nil
		return
	}
	s.closePanels()
	s.selection.clear()
	s.counsel = &counsel{}
}

// consult reports whether the advice is about the view that is shown.
func (s *Scene) consult() bool {
	c := s.counsel
	select {
	case answer := <-c.thinking:
		if c.thinking, c.advice = nil, answer.advice; answer.err != nil {
			s.shell.Warn(words.Errorf("There is no advice, because of an internal error: {0}", words.Of(answer.err)))
			s.counsel = nil
			return false
		}
	default:
	}
	if view, rules := s.table.View(), s.table.Rules; c.thinking == nil && c.view != view {
		if c.followed {
			c.followed = false
			s.selection.clear() // so that the map points at the next piece of advice
		}
		thinking := make(chan counselled, 1)
		c.view, c.thinking = view, thinking
		go func() {
			defer func() {
				if cause := recover(); cause != nil {
					thinking <- counselled{err: fmt.Errorf("%v", cause)}
				}
			}()
			thinking <- counselled{advice: adviser(rules).Advise(view)}
		}()
	}
	return c.thinking == nil
}

// advised is what the map points at for the advice, if anything.
func (s *Scene) advised() *engine.Story {
	advice := s.counsel.advice
	if advice.Order == nil || advice.To == board.None {
		return nil
	}
	story := &engine.Story{From: advice.From, To: advice.To}
	if s.territories[advice.To].Owner == s.table.Seat() {
		story.Cue = engine.CueMove
	}
	return story
}

// placeAdvice moves the card rather than the map. It changes sides only once, so that its button stays under the mouse.
func (s *Scene) placeAdvice(height func(width float64) float64) (ui.Rect, bool) {
	c, room := s.counsel, s.corner
	r, ok := s.cornerCard(min(room.H, height(noteWidth)))
	if s.office.open != nil || s.selection.from != board.None || s.news != nil {
		return r, ok
	}
	hides := func(id board.ID) bool {
		return c.advice.Order != nil && id != board.None && s.badge(id).Inset(20, 0).Overlaps(r)
	}
	if c.aside = c.aside || s.armiesUnder(r) > 0 || hides(c.advice.From) || hides(c.advice.To); !c.aside {
		return r, ok
	}
	s.corner = room
	return s.sideSlot(cardWidth, height(cardWidth)), true
}

func (s *Scene) showAdvice() {
	const heading = 36
	if _, due := s.table.Decision(); !due {
		s.counsel = nil
	}
	c := s.counsel
	if c == nil || s.doubting || s.shop != nil {
		return
	}
	u, fresh, text, style := s.ui, s.consult(), c.advice.Text, ui.Body
	follow := ui.Button{Label: words.T("Do it"), Weight: ui.Chosen, Help: words.T("Give this order, and hear the next piece of advice.")}
	if !fresh {
		style.Colour, follow.Refusal = paint.Dim, words.Errorf("Thinking…")
	}
	if text.IsZero() {
		text = words.T("Thinking…")
	}
	r, ok := s.placeAdvice(func(width float64) float64 {
		return heading + max(3*style.Leading(), u.Height(text, width-2*ui.Padding, style)) + ui.ButtonHeight + 2*ui.Padding + 4
	})
	if !ok {
		return
	}
	if c.advice.Order != nil && s.selection.from == board.None && s.office.open == nil {
		s.frame(r, c.advice.To, c.advice.From)
	}
	u.Panel(r)
	r = r.Inset(ui.Padding, ui.Padding-4)
	top, button := r.CutTop(heading), r.CutBottom(ui.ButtonHeight)
	if s.closeButton("advice/close", top.CutRight(32)) {
		s.counsel = nil
	}
	if c.steps > 0 {
		u.Text(top.Inset(ui.Gap, 0), words.T("{0} done", words.Int(c.steps)), ui.Note.Right())
	}
	u.Labelled(top, "lightbulb", words.T("Advice"), ui.Title.Sized(20).In(paint.Action))
	u.Paragraph(&r, text, style)
	if u.Button("advice/follow", button, follow) {
		action := engine.Action{Order: c.advice.Order}
		if warner, ok := s.table.Guide().(engine.Warner); ok {
			action.Warning = warner.Warning(action.Order)
		}
		s.screen().Give(action, func() { c.followed, c.steps = true, c.steps+1 })
	}
}
