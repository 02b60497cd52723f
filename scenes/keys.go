package scenes

import (
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

type keyUse struct{ key, does words.Text }

var keyGroups = []struct {
	heading words.Text
	uses    []keyUse
}{
	{words.T("General"), []keyUse{
		{words.Raw("Tab"), words.T("Next button; with Shift, the one before")},
		{words.Raw("Enter"), words.T("Press the gold button, or the outlined one")},
		{words.Raw("Esc"), words.T("Close or cancel; then the menu")},
		{words.Raw("← →"), words.T("Move an outlined slider")},
		{words.Raw("PgUp PgDn"), words.T("Scroll a list")},
		{words.Raw("F1"), words.T("The rule book")},
		{words.Raw("F2"), words.T("This list")},
		{words.Raw("F11"), words.T("Full screen")},
	}},
	{words.T("The map"), []keyUse{
		{words.Raw("← ↑ → ↓"), words.T("Point at a place; with Shift, pan")},
		{words.T("Space"), words.T("Click that place; skip an animation")},
		{words.Raw("+  −  Home"), words.T("Zoom in, zoom out, see it all")},
		{words.Raw("1 – 6"), words.T("Map modes; again for the usual map")},
		{words.Raw("F"), words.T("Forecast")},
	}},
	{words.T("Battles"), []keyUse{
		{words.Raw("R"), words.T("Watch it again")},
		{words.Raw("V"), words.T("Speed")},
		{words.Raw("Q"), words.T("Quick battles")},
	}},
	{words.T("Orders"), []keyUse{
		{words.Raw("N"), words.T("Next idle army")},
		{words.Raw("T"), words.T("Next target")},
		{words.Raw("B"), words.T("Buy units")},
		{words.Raw("M"), words.T("March over several turns")},
		{words.Raw("A"), words.T("Advice")},
		{words.Raw("Ctrl+Z"), words.T("Undo")},
		{words.Raw("F3 – F10"), words.T("Panels, such as a roster or a market")},
		{words.Raw("E"), words.T("End the turn or the phase")},
	}},
	{words.T("The game"), []keyUse{
		{words.Raw("S"), words.T("Summary since your last turn")},
		{words.Raw("H"), words.T("History")},
		{words.Raw("C"), words.T("Battle calculator")},
		{words.Raw("Ctrl+S"), words.T("Save")},
		{words.Raw("Y  P"), words.T("On the LAN: chat; point at a place")},
	}},
	{words.T("History"), []keyUse{
		{words.Raw("1 – 3"), words.T("Timeline, graphs, luck")},
		{words.Raw("← →"), words.T("Step by event; PgUp and PgDn by day")},
		{words.Raw("F  P  C"), words.T("Filter by kind, player, place")},
		{words.Raw("Enter"), words.T("Replay the battle")},
	}},
}

// keysDialog lists the keys.
type keysDialog struct{}

func (*keysDialog) Update(shell *game.Shell) {
	const line, heading = 32, 40
	u := shell.UI
	r := dialog.Open(shell, words.T("Keys"), 1080, dialog.Header+2*ui.Padding+3*heading+17*line)
	u.Scroll("keys", r, func(list *ui.Rect) {
		columns := [2]ui.Rect{list.Column(0, 2, ui.Margin), list.Column(1, 2, ui.Margin)}
		for i, group := range keyGroups {
			column := &columns[i*len(columns)/len(keyGroups)]
			u.Text(column.CutTop(heading), group.heading, ui.Heading.Sized(16))
			for _, use := range group.uses {
				row := column.CutTop(line)
				keycap := row.CutLeft(104).Inset(0, 3)
				u.Tile(keycap, false)
				u.Text(keycap.Inset(4, 0), use.key, ui.Strong.Sized(16).In(paint.Action).Centred())
				row.CutLeft(12)
				u.Text(row, use.does, ui.Body.Sized(17))
			}
		}
		list.CutTop(max(columns[0].Y, columns[1].Y) - list.Y)
	})
}
