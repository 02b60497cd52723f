package scenes

import (
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

type menuEntry struct {
	id     string
	button ui.Button
	do     func()
}

// gameMenu lies over a game, which waits meanwhile unless it is played over the LAN.
type gameMenu struct{ *playScene }

func (m *gameMenu) Update(shell *game.Shell) {
	if !shell.OnTop(m) {
		return
	}
	resign, kept := m.table.Guide().Resign(), words.T("The game is saved by itself, and Continue takes it up again.")
	leave, load := func(then func()) func() { return then }, ui.Button{Label: words.T("Load"), Icon: "folder"}
	if m.party != nil {
		leave, load.Refusal = m.party.Confirming, words.Errorf("Leave the LAN game first.")
	}
	entries := []menuEntry{
		{"resume", ui.Button{Label: words.T("Back to the game"), Weight: ui.Primary}, shell.Pop},
		{"save", ui.Button{Label: words.T("Save"), Icon: "save", Help: words.T("Keep this moment under a name."), Key: "Ctrl+S", Refusal: m.checkSave()}, func() {
			shell.Pop()
			shell.Push(newSaveDialog(m.app))
		}},
		{"load", load, func() { shell.Push(newLoadDialog(m.app)) }},
		{"history", ui.Button{Label: words.T("History"), Icon: "history", Help: words.T("Every order and die, on a timeline and in graphs.")}, func() { m.openHistory(m.table) }},
		{"reference", ui.Button{Label: words.T("Rule book"), Icon: "book"}, func() { m.openReference(m.table.Rules) }},
		{"calculator", ui.Button{Label: words.T("Calculator"), Icon: "calculator"}, func() { m.openCalculator(m.table.Rules, nil) }},
		{"settings", ui.Button{Label: words.T("Settings"), Icon: "settings"}, func() { shell.Push(&settingsDialog{}) }},
		{"resign", ui.Button{Label: resign.Label, Icon: resign.Icon, Help: resign.Help, Refusal: resign.Refusal}, func() {
			shell.Push(&dialog.Message{Title: words.T("Give up this game?"), Text: resign.Help, Confirm: resign.Label, Confirmed: func() {
				shell.Pop()
				m.table.Submit(resign.Order)
			}})
		}},
		{"title", ui.Button{Label: words.T("Main menu"), Help: kept}, leave(m.showTitle)},
		{"quit", ui.Button{Label: words.T("Quit"), Help: kept}, leave(shell.Quit)},
	}
	const pitch = 54
	r := dialog.Open(shell, words.T("Menu"), 400, float64(dialog.Header+2*ui.Padding+len(entries)*pitch))
	shell.UI.Scroll("menu", r, func(list *ui.Rect) {
		for _, entry := range entries {
			if shell.UI.Button("menu/"+entry.id, list.CutTop(pitch).Inset(0, 4), entry.button) {
				entry.do()
			}
		}
	})
}
