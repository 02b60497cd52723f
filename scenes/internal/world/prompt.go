package world

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// prompt says what to do next, or what is going on.
func (s *Scene) prompt() (icon string, text, aside words.Text) {
	sel, t := &s.selection, s.table
	decision, due := t.Decision()
	target, aiming := s.aimed()
	// Only where the turn has neither phases nor desks can the screen tell what is left to do.
	freeForm := s.turns() > 0 && len(s.phases) == 0 && len(s.office.desks) == 0
	switch story := s.playback.story; {
	case s.over():
		return "", words.Text{}, words.Text{}
	case !due && story != nil && story.Cue != engine.CueTurn:
		return story.Icon, story.Text, words.Text{}
	case !due && t.Setup.Pace == engine.Live && len(s.choices) > 0:
		return "clock", words.Of(s.choices[0].Refusal), words.Text{}
	case !due:
		for _, other := range t.View().Pending() {
			if !other.Optional && s.absence(other.Seat) != nil {
				return "unplugged", words.T("Waiting for {0}, who is offline", t.Name(other.Seat)), words.Text{}
			}
			if other.Reply {
				return "clock", words.T("Waiting for {0} to answer", t.Name(other.Seat)), words.Text{}
			}
			if !other.Optional {
				return "clock", words.T("{0} is playing", t.Name(other.Seat)), words.Text{}
			}
		}
		return "clock", words.T("Time is passing"), words.Text{}
	case decision.Optional:
		return "flag", decision.Prompt, words.Text{}
	case s.office.open != nil && len(s.office.open.Sheet(s.screen()).Sites) > 0:
		return "pin", words.T("Click a marked place to choose it"), words.T("Esc to close")
	case s.office.open != nil:
		return "", words.Text{}, words.Text{}
	case sel.target != board.None:
		return "check", words.T("Choose the units, then confirm"), words.T("Esc to cancel")
	case aiming && target.Hostile:
		return "attack", words.T("Click {0} to attack", t.Place(target.ID)), words.T("Esc to cancel")
	case aiming:
		return "move", words.T("Click {0} to move there", t.Place(target.ID)), words.T("Right-click to select it")
	case sel.marching:
		return "move", words.T("Click where to march to"), words.T("Esc to cancel")
	case len(sel.targets) > 0 && !slices.ContainsFunc(sel.targets, func(t engine.Target) bool { return t.Hostile }):
		return "move", words.T("Click a marked place to move there"), words.T("Esc to cancel")
	case len(sel.targets) > 0:
		return "attack", words.T("Click a marked place to attack or move"), words.T("Esc to cancel")
	case !s.idle.Next.IsZero():
		return "flag", s.idle.Next, words.Text{}
	case freeForm && len(s.idle.Armies) == 0 && s.idle.Unspent.IsZero():
		return "check", words.T("Nothing is left to do: end your turn"), words.Text{}
	case freeForm && len(s.idle.Armies) == 0:
		return "resources", words.T("Buy units in a place of yours, or end your turn"), words.Text{}
	case t.HotSeat():
		return "flag", words.T("{0}: {1}", t.Name(t.Seat()), decision.Prompt), words.Text{}
	default:
		return "flag", decision.Prompt, words.Text{}
	}
}

// showPrompt stands on the footer's line if that has room, or else at the top.
func (s *Scene) showPrompt(line ui.Rect) {
	const frame = 31 + 2*ui.Padding
	u := s.ui
	icon, text, aside := s.prompt()
	if text.IsZero() || s.shop != nil || s.coach != nil {
		return
	}
	room, style := line, ui.Strong
	width := u.Width(text, style) + frame + 1
	if width > line.W && line.W < max(360, width/1.7) {
		if room = s.cornerStrip(); len(s.phases) > 0 {
			room.Y += room.H + ui.Gap
		}
		left := s.side.Right()
		if s.sideIsRight() {
			left, room.W = 0, s.side.X-ui.Gap-room.X
		}
		room.CutLeft(max(s.modeBarWidth(), cardWidth+ui.Gap, left) + ui.Gap)
	}
	if extra := u.Width(aside, ui.Note) + ui.Padding; !aside.IsZero() && width+extra <= room.W {
		width += extra
	} else {
		aside = words.Text{}
	}
	if width > room.W {
		style = style.Sized(16)
	}
	r := ui.Rect{W: min(width, room.W)}
	if r.W < 2*frame {
		return
	}
	r.H = max(38, u.Height(text, r.W-frame, style)+12)
	if r.X, r.Y = max(room.X, min(u.Screen.MidX()-r.W/2, room.Right()-r.W)), room.Y+2; room == line {
		r.Y = room.Bottom() - r.H
	}
	if !u.Vacant(r) {
		return
	}
	u.Shelter(r)
	u.Pill(r, paint.PanelEdge)
	r = r.Inset(ui.Padding, 0)
	u.Text(r, aside, ui.Note.Right())
	u.Icon(r.CutLeft(22), icon, 21, paint.Action)
	r.CutLeft(ui.Gap)
	u.Block(r, text, style)
}
