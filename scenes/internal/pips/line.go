package pips

import (
	"image/color"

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
	if verdict := t.Verdict; !verdict.Text.IsZero() {
		style := ui.Strong.Sized(15).Right().In(paint.Dim)
		if ink, toned := map[engine.Tone]color.RGBA{engine.Good: paint.Good, engine.Bad: paint.Danger}[verdict.Tone]; toned {
			style.Colour = ink
		}
		if area := line.CutRight(max(56, u.Width(verdict.Text, style)+ui.Gap)); l.Rolling == 0 {
			u.Text(area, verdict.Text, style)
		}
	} else if score := line.CutRight(34); l.Rolling == 0 && (len(t.Faces) > 0 || t.Count == 0) {
		style := l.figure().Right().In(paint.Action)
		if t.Score() == 0 {
			style.Colour = paint.Faint
		}
		figure := words.Int(t.Score())
		if Count(t) == 0 && t.Bonus != 0 {
			figure = bonus(t)
		}
		u.Text(score, figure, style)
	}
	if t.Icon != "" {
		u.Icon(line.CutLeft(24), t.Icon, min(24, line.H-2), paint.Mix(l.Colour, paint.White, 0.6))
		line.CutLeft(6)
	}
	label, note, need := ui.Body.Sized(16), ui.Note.Sized(14), words.Text{}
	if t.Need > 0 && t.Verdict.Text.IsZero() {
		// In a narrow line the icon must say which unit threw.
		if line.W < 190 && t.Icon != "" {
			t.Label = words.Text{}
		}
		if need = words.T("hits on {0}", Need(t)); line.W < 300 {
			need = words.T("on {0}", Need(t))
		}
	}
	// The reason yields to the dice, down to about half of the line.
	named, needs := u.Width(t.Label, label)+ui.Gap, u.Width(need, note)+4
	reason := line.CutLeft(min(named+needs, max(line.W*0.55, line.W-Width(u, t, l))))
	u.Text(reason.CutRight(needs), need, note)
	reason.CutRight(ui.Gap - 1)
	if small := label.Sized(12); u.Width(t.Label, label)*0.8 > reason.W && u.Height(t.Label, reason.W, small) <= reason.H {
		reason = reason.Middle(reason.W, u.Height(t.Label, reason.W, small))
		u.Paragraph(&reason, t.Label, small)
	} else {
		u.Text(reason, t.Label, label)
	}
	if Width(u, t, l) > line.W+1 {
		line.CutLeft(6) // dice that must shrink would touch the words
	}
	if Count(t) > 0 {
		show(u, line, t, l)
	}
}
