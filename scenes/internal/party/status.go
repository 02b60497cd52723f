package party

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

// showStatus tells of a lost connection, a pause or a running timer.
func (p *Party) showStatus(u *ui.UI, leave func()) {
	s := p.state
	timed := slices.IndexFunc(s.Seats, func(seat lan.Seat) bool { return seat.TimeLeft > 0 })
	if p.Timed() {
		timed = int(s.Seat)
	}
	switch {
	case p.play.over:
	case s.Phase == lan.Ended:
		leave()
		p.venue.Shell.Push(&dialog.Message{Title: words.T("Not connected"), Text: s.Reason})
	case s.Phase == lan.NeedsPassword:
		p.showPassword(leave)
	case s.Phase != lan.Playing:
		p.showOutage(u, leave)
	case s.Paused:
		p.showPill(u, "pause", words.T("The host has paused the game"), ui.Strong.In(paint.Action))
	case s.Seat != engine.Neutral && s.Seats[s.Seat].StandIn:
		p.showPill(u, "computer", words.T("The computer is playing your seat"), ui.Strong.In(paint.Action))
	case timed >= 0:
		left, style := int(s.Seats[timed].TimeLeft.Seconds()), ui.Strong
		if left < 15 && engine.Seat(timed) == s.Seat {
			style.Colour = paint.Danger
		}
		clock := fmt.Sprintf("%d:%02d", left/60, left%60)
		if left >= 3600 {
			clock = fmt.Sprintf("%d:%02d:%02d", left/3600, left/60%60, left%60)
		}
		name := s.SeatName(engine.Seat(timed))
		text := words.Join(" ", name, words.Raw(clock))
		if p.play.replying && engine.Seat(timed) == s.Seat {
			text = words.T("You have {0} to answer", words.Raw(clock))
		} else if p.play.replying {
			text = words.T("{0} has {1} to answer", name, words.Raw(clock))
		}
		p.showPill(u, "clock", text, style)
	}
}

func (p *Party) showPill(u *ui.UI, icon string, text words.Text, style ui.Style) {
	// The width goes in steps, so that a ticking clock does not make it jitter.
	width := float64(int(u.Width(text, style))/20*20+20) + 31 + 2*ui.Padding
	r := ui.Rect{X: u.Screen.MidX() - width/2, Y: belowBar, W: width, H: pillHeight}
	if p.play.phased {
		// The phases have the middle, and the window's notices the place below them.
		r.X, r.Y = u.Screen.W-width-12, p.play.top
	}
	if p.play.battle {
		r.X, r.Y = ui.Margin, p.play.top
	} else if p.play.open {
		r.X = min(r.X, u.Screen.W-panelWidth-24-width)
	}
	u.Cover(r)
	u.Pill(r, paint.Fade(style.Colour, 0.7))
	u.Labelled(r.Inset(ui.Padding, 0), icon, text, style)
}

func (p *Party) showOutage(u *ui.UI, leave func()) {
	const width = 560
	advice := words.T("If the host's machine is gone for good, one of you can host on.")
	refusal := p.checkRescue()
	if refusal != nil {
		advice = words.Of(refusal)
	}
	text := words.Join(" ", p.state.Reason, advice)
	r := ui.Rect{X: u.Screen.MidX() - width/2, Y: belowBar, W: width, H: u.Height(text, width-2*ui.Padding, ui.Note) + 110}
	u.Panel(r)
	r = r.Inset(ui.Padding, 14)
	u.Labelled(r.CutTop(32), "unplugged", words.T("Reconnecting…"), ui.Strong.Sized(20).In(paint.Action))
	u.Paragraph(&r, text, ui.Note)
	rescue, line := ui.Button{Label: words.T("Host it here"), Icon: "network", Size: 16, Refusal: refusal}, r.CutBottom(38)
	if u.Button("party/rescue", line.CutRight(u.ButtonWidth(rescue)), rescue) {
		p.venue.offerRescue(p.state.GameID, words.Text{}, leave)
	}
}
