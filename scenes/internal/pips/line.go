package pips

import (
	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// Line draws a throw as a row of a list: its icon and reason, what it needed, its dice and its score.
func Line(u *ui.UI, line ui.Rect, t engine.Throw, l Look) {
	l.Size, l.Align = min(l.size(), line.H/pitch-2), paint.Right
	if l.Rolling == 0 {
		u.Tip(line, Tip(t))
	}
	if score := line.CutRight(34); l.Rolling == 0 && (len(t.Faces) > 0 || t.Count == 0) {
		style := l.figure().Right().In(paint.Action)
		if t.Score() == 0 {
			style.Colour = paint.Faint
		}
		u.Text(score, words.Int(t.Score()), style)
	}
	if t.Icon != "" {
		u.Icon(line.CutLeft(24), t.Icon, min(24, line.H-2), paint.Mix(l.Colour, paint.White, 0.6))
		line.CutLeft(6)
	}
	label, need := ui.Body.Sized(16), 0.0
	if t.Need > 0 {
		need = 34
	}
	// In a narrow line the icon must say which unit threw.
	if line.W < 190 && t.Need > 0 && t.Icon != "" {
		t.Label = words.Text{}
	}
	// The reason yields to the dice, down to about half of the line.
	reason := line.CutLeft(max(min(u.Width(t.Label, label)+need+6, line.W*0.55), line.W-Width(u, t, l)))
	u.Text(reason.CutRight(need).Moved(-4, 0), Need(t), ui.Note.Sized(14).Right())
	if small := label.Sized(12); u.Width(t.Label, label)*0.8 > reason.W && u.Height(t.Label, reason.W, small) <= reason.H {
		reason = reason.Middle(reason.W, u.Height(t.Label, reason.W, small))
		u.Paragraph(&reason, t.Label, small)
	} else {
		u.Text(reason, t.Label, label)
	}
	show(u, line, t, l)
}
