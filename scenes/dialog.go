package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	dialogHeader = 64
	dialogFooter = 46
	// dialogFrame is the height that a dialog with a footer needs around its body.
	dialogFrame = dialogHeader + dialogFooter + 3*ui.Padding
	rowHeight   = 48
)

// dialog frames a modal panel in the middle of the screen and returns its
// inside. Its close button and Escape take it off the stack.
func dialog(shell *game.Shell, title words.Text, width, height float64) ui.Rect {
	u := shell.UI
	u.Dim(0.55)
	r := u.Screen.Middle(min(width, u.Screen.W-ui.Margin), min(height, u.Screen.H-ui.Margin))
	u.Panel(r)
	header := r.CutTop(dialogHeader)
	u.Banner(header, paint.Players[0])
	header = header.Inset(ui.Margin, 0).Moved(0, 2)
	if u.Button("dialog/close/"+title.Pattern, header.CutRight(36).Middle(36, 36).Moved(8, 0), ui.Button{Icon: "close", Weight: ui.Flat}) || u.Key(ebiten.KeyEscape) {
		shell.Pop()
	}
	u.Text(header, title, ui.Title)
	return r.Inset(ui.Margin, ui.Padding)
}

// footer cuts the row of buttons off a dialog's inside.
func footer(r *ui.Rect) ui.Rect {
	line := r.CutBottom(dialogFooter)
	r.CutBottom(ui.Padding)
	return line
}

// labelled cuts a row off a list, labels it, and returns the place for its control.
func labelled(u *ui.UI, list *ui.Rect, label, help words.Text) ui.Rect {
	line := list.CutTop(rowHeight).Inset(0, 5)
	name := line.CutLeft(line.W * 0.36)
	u.Text(name.Inset(4, 0), label, ui.Body)
	u.Tip(name, ui.Tip{Text: help})
	return line
}

// messageDialog tells something and, if it has a button to confirm with, asks.
type messageDialog struct {
	title, text words.Text
	confirm     words.Text
	confirmed   func()
}

func (m *messageDialog) Update(shell *game.Shell) {
	const width = 560
	u := shell.UI
	r := dialog(shell, m.title, width, dialogFrame+u.Height(m.text, width-2*ui.Margin, ui.Body))
	buttons := footer(&r)
	u.Paragraph(&r, m.text, ui.Body)
	back := ui.Button{Label: words.T("OK"), Weight: ui.Primary}
	if m.confirmed != nil {
		back = ui.Button{Label: words.T("Cancel")}
		if u.Button("message/confirm", buttons.CutRight(180), ui.Button{Label: m.confirm, Weight: ui.Grave}) {
			shell.Pop()
			m.confirmed()
		}
		buttons.CutRight(ui.Gap)
	}
	if u.Button("message/back", buttons.CutRight(180), back) {
		shell.Pop()
	}
}
