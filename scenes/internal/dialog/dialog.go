// Package dialog frames the panels that open over a scene, and lays out their rows.
package dialog

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// Heights, in design units.
const (
	Header       = 64
	footerHeight = 46
	// Frame is the height that a dialog with a footer needs around its body.
	Frame = Header + footerHeight + 3*ui.Padding
	Row   = 48
)

// Open frames a modal panel in the middle of the screen and returns its
// inside. Its close button and Escape take it off the stack.
func Open(shell *game.Shell, title words.Text, width, height float64) ui.Rect {
	inside, closed := Show(shell, title, width, height)
	if closed {
		shell.Pop()
	}
	return inside
}

// Show is Open for a dialog that has more to do when it is closed.
func Show(shell *game.Shell, title words.Text, width, height float64) (inside ui.Rect, closed bool) {
	u := shell.UI
	u.Dim(0.55)
	r := u.Screen.Middle(min(width, u.Screen.W-ui.Margin), min(height, u.Screen.H-ui.Margin))
	u.Panel(r)
	header := r.CutTop(Header)
	u.Banner(header, paint.Players[0])
	header = header.Inset(ui.Margin, 0).Moved(0, 2)
	closed = u.Button("dialog/close/"+title.Pattern, header.CutRight(36).Middle(36, 36).Moved(8, 0), ui.Button{Icon: "close", Weight: ui.Flat}) || u.Key(ebiten.KeyEscape)
	u.Text(header, title, ui.Title)
	return r.Inset(ui.Margin, ui.Padding), closed
}

// Footer cuts the row of buttons off a dialog's inside.
func Footer(r *ui.Rect) ui.Rect {
	line := r.CutBottom(footerHeight)
	r.CutBottom(ui.Padding)
	return line
}

// Labelled cuts a row off a list, labels it, and returns the place for its control.
func Labelled(u *ui.UI, list *ui.Rect, label, help words.Text) ui.Rect {
	line := list.CutTop(Row).Inset(0, 5)
	name := line.CutLeft(line.W * 0.36)
	u.Text(name.Inset(4, 0), label, ui.Body)
	u.Tip(name, ui.Tip{Text: help})
	return line
}

// Option shows a few choices as buttons, and many as a slider.
func Option(u *ui.UI, id string, r ui.Rect, option engine.Option, chosen engine.Options) string {
	const mostButtons = 5
	index, last := max(0, option.Index(chosen)), len(option.Choices)-1
	if last >= mostButtons {
		index = u.Stepper(id, r.CutRight(130), ui.Stepper{Value: index, High: last, Label: option.Choices[index].Label})
		r.CutRight(ui.Gap)
		return option.Choices[u.Slider(id+"/slider", r, index, last, paint.Accent)].Value
	}
	var labels []words.Text
	for _, choice := range option.Choices {
		labels = append(labels, choice.Label)
	}
	return option.Choices[u.Choice(id, r, labels, index)].Value
}
