package scenes

import (
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

// messageDialog tells something and, if it has a button to confirm with, asks.
type messageDialog struct {
	title, text words.Text
	confirm     words.Text
	confirmed   func()
}

func (m *messageDialog) Update(shell *game.Shell) {
	const width = 560
	u := shell.UI
	r := dialog.Open(shell, m.title, width, dialog.Frame+u.Height(m.text, width-2*ui.Margin, ui.Body))
	buttons := dialog.Footer(&r)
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
