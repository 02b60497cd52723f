package dialog

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
)

// Message tells something and, if it has a button to confirm with, asks.
type Message struct {
	Title, Text words.Text
	Confirm     words.Text
	Confirmed   func()
	// Harmless makes confirming the usual answer.
	Harmless bool
}

// Update implements game.Scene.
func (m *Message) Update(shell *game.Shell) {
	const width = 560
	u := shell.UI
	r := Open(shell, m.Title, width, Frame+u.Height(m.Text, width-2*ui.Margin, ui.Body))
	buttons := Footer(&r)
	u.Paragraph(&r, m.Text, ui.Body)
	back := ui.Button{Label: words.T("OK"), Weight: ui.Primary}
	if m.Confirmed != nil {
		back = ui.Button{Label: words.T("Cancel")}
		confirm := ui.Button{Label: m.Confirm, Weight: ui.Grave}
		if m.Harmless {
			confirm.Weight = ui.Primary
		}
		if u.Button("message/confirm", buttons.CutRight(max(180, u.ButtonWidth(confirm))), confirm) || m.Harmless && u.Key(ebiten.KeyEnter) {
			shell.Pop()
			m.Confirmed()
		}
		buttons.CutRight(ui.Gap)
	}
	if u.Button("message/back", buttons.CutRight(180), back) || m.Confirmed == nil && u.Key(ebiten.KeyEnter) {
		shell.Pop()
	}
}

// DeleteSave is the button that deletes a save, once the player has confirmed it.
func DeleteSave(shell *game.Shell, id string, r ui.Rect, name words.Text, remove func()) {
	if shell.UI.Button(id, r, ui.Button{Icon: "trash", Weight: ui.Flat, Help: words.T("Delete this save.")}) {
		shell.Push(&Message{Title: words.T("Delete this save?"), Text: words.T("“{0}” will be gone for good.", name), Confirm: words.T("Delete"), Confirmed: remove})
	}
}
