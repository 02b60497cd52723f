package scenes

import (
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/table"
)

type menuEntry struct {
	id     string
	button ui.Button
	do     func()
}

// gameMenu lies over a game, which waits meanwhile.
type gameMenu struct {
	*app
	table *table.Table
}

func (m *gameMenu) Update(shell *game.Shell) {
	if !shell.OnTop(m) {
		return
	}
	resign, kept := m.table.Guide().Resign(), words.T("The game is saved by itself, and Continue takes it up again.")
	entries := []menuEntry{
		{"resume", ui.Button{Label: words.T("Back to the game"), Weight: ui.Primary}, shell.Pop},
		{"save", ui.Button{Label: words.T("Save"), Icon: "save", Help: words.T("Keep this moment under a name."), Key: "Ctrl+S"}, func() {
			shell.Pop()
			shell.Push(newSaveDialog(m.app))
		}},
		{"load", ui.Button{Label: words.T("Load"), Icon: "folder"}, func() { shell.Push(newLoadDialog(m.app)) }},
		{"history", ui.Button{Label: words.T("History"), Icon: "history", Help: words.T("Every order and die, on a timeline and in graphs.")}, func() { m.openHistory(m.table) }},
		{"reference", ui.Button{Label: words.T("Rule book"), Icon: "book"}, func() { m.openReference(m.table.Rules) }},
		{"calculator", ui.Button{Label: words.T("Calculator"), Icon: "calculator"}, func() { m.openCalculator(m.table.Rules, nil) }},
		{"settings", ui.Button{Label: words.T("Settings"), Icon: "settings"}, func() { shell.Push(&settingsDialog{}) }},
		{"resign", ui.Button{Label: resign.Label, Icon: resign.Icon, Help: resign.Help, Refusal: resign.Refusal}, func() {
			shell.Push(&messageDialog{title: words.T("Give up this game?"), text: resign.Help, confirm: resign.Label, confirmed: func() {
				shell.Pop()
				m.table.Submit(resign.Order)
			}})
		}},
		{"title", ui.Button{Label: words.T("Main menu"), Help: kept}, m.showTitle},
		{"quit", ui.Button{Label: words.T("Quit"), Help: kept}, shell.Quit},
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
