package game

import (
	"slices"
	"strconv"

	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	noticeTicks  = 3 * 60
	warningTicks = 12 * 60
	mostNotices  = 3
)

// notice is a message that floats at the top of the window for a while.
type notice struct {
	icon    string
	text    words.Text
	warning bool
	left    int // ticks
}

// Notify shows a short message.
func (s *Shell) Notify(icon string, text words.Text) {
	s.post(notice{icon: icon, text: text, left: noticeTicks})
}

// Warn shows an error for longer. A nil one is ignored.
func (s *Shell) Warn(err error) {
	if err != nil {
		s.post(notice{icon: "warning", text: words.Of(err), warning: true, left: warningTicks})
	}
}

// Report is Warn for any goroutine. It never blocks, and drops what comes too fast to be read.
func (s *Shell) Report(err error) {
	select {
	case s.reports <- err:
	default:
	}
}

func (s *Shell) post(n notice) {
	s.notices = slices.DeleteFunc(s.notices, func(old notice) bool { return old.text.String() == n.text.String() })
	s.notices = append(s.notices, n)
	if len(s.notices) > mostNotices {
		// News gives way before a warning does.
		oldest := max(0, slices.IndexFunc(s.notices, func(old notice) bool { return !old.warning }))
		s.notices = slices.Delete(s.notices, oldest, oldest+1)
	}
}

func (s *Shell) showNotices() {
	const icon, widest = 34, 720
	u, top := s.UI, 110.0 // under a game's top bar and its phases
	select {
	case err := <-s.reports:
		s.Warn(err)
	default:
	}
	for i := range s.notices {
		n := &s.notices[i]
		width := min(widest, u.Width(n.text, ui.Body)+1)
		r := paint.Around(u.Screen.MidX(), 0, width+icon+2*ui.Padding, 0)
		r.Y, r.H = top, u.Height(n.text, width, ui.Body)+20
		top = r.Bottom() + ui.Gap
		n.left--

		edge := paint.PanelEdge
		u.Shelter(r)
		if n.warning {
			edge = paint.Danger
			u.Cover(r)
			if u.Touch("notice/"+strconv.Itoa(i), r, false).Clicked {
				n.left = 0
			}
		}
		u.Pill(r, edge)
		r = r.Inset(ui.Padding, 10)
		u.Icon(r.CutLeft(22), n.icon, 22, ui.Tint(n.icon))
		r.CutLeft(icon - 22)
		u.Paragraph(&r, n.text, ui.Body)
	}
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return n.left <= 0 })
}
