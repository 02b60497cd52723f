package world

import (
	"image/color"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// showNotice sets a fact's Label and Help in the corner, over a button if that has a label. It reports a click on the button.
func (s *Scene) showNotice(id string, notice engine.Fact, colour color.RGBA, button ui.Button) bool {
	const pad, heading, buttonHeight = 16, 30, 32
	u, style := s.ui, ui.Body.Sized(17)
	height := heading + u.Height(notice.Help, noteWidth-2*pad, style) + 2*pad - 4
	if !button.Label.IsZero() {
		height += buttonHeight + ui.Gap
	}
	r, ok := s.cornerCard(height)
	if !ok {
		return false
	}
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Fade(colour, 0.8), Width: 1.5})
	r = r.Inset(pad, pad-4)
	top := r.CutTop(heading)
	u.Icon(top.CutLeft(32).Moved(-4, 0), notice.Icon, 22, colour)
	u.Squeeze(top, notice.Label, ui.Title.Sized(18))
	r.CutTop(4)
	u.Paragraph(&r, notice.Help, style)
	if button.Label.IsZero() {
		return false
	}
	button.Size, r = 15, r.CutBottom(buttonHeight)
	return u.Button(id, r.CutRight(min(r.W, max(130, u.ButtonWidth(button)))), button)
}

func (s *Scene) isLastRound() bool { return !s.lastCall.Label.IsZero() && !s.over() }

func (s *Scene) showLastCall() {
	if notice := s.lastCall; s.isLastRound() && !s.warned {
		notice.Icon = "trophy"
		s.warned = s.showNotice("last-call/close", notice, paint.Action, ui.Button{Label: words.T("Got it")})
	}
}

// showAbsence tells of the first seat that the game waits for in vain.
func (s *Scene) showAbsence() {
	for _, decision := range s.table.View().Pending() {
		absence := s.absence(decision.Seat)
		// A reply is made for an absent player within seconds.
		if absence == nil || decision.Optional || decision.Reply {
			continue
		}
		var button ui.Button
		if absence.HandOver != nil {
			button = ui.Button{Label: words.T("Let the computer play"), Icon: "computer", Help: words.T("You can give the seat back from the chat panel.")}
		}
		notice := engine.Fact{Icon: "unplugged", Label: words.T("{0} is offline", s.table.Name(decision.Seat)), Help: absence.Outlook}
		if s.showNotice("absence/computer", notice, paint.Danger, button) {
			absence.HandOver()
		}
		return
	}
}
