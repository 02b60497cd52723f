// Package page frames the screens that fill the window: the rule book, the
// calculator and the history.
package page

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const barHeight = 56

// Open paints the backdrop and the title bar. It returns the free part of the
// bar and the room below it, and reports whether the player wants to leave.
func Open(u *ui.UI, icon string, title words.Text) (bar, room ui.Rect, left bool) {
	room = u.Screen
	u.Box(room, paint.Box{Fill: paint.Mix(paint.Ocean, paint.DeepOcean, 0.45), FillBottom: paint.DeepOcean})
	bar = room.CutTop(barHeight)
	u.Box(bar, paint.Box{Fill: paint.PanelTop, FillBottom: paint.PanelBottom})
	u.Fill(ui.Rect{Y: barHeight - 1, W: bar.W, H: 1}, paint.PanelEdge)
	bar = bar.Inset(ui.Padding, 9)
	u.Icon(bar.CutLeft(32), icon, 28, paint.Accent)
	bar.CutLeft(12)
	u.Run(&bar, title, ui.Title.Sized(26), ui.Margin)
	back := ui.Button{Label: words.T("Close"), Icon: "close", Size: 16, Key: "Esc"}
	left = u.Button("page/close", bar.CutRight(u.ButtonWidth(back)), back) || u.Key(ebiten.KeyEscape)
	bar.CutRight(ui.Padding)
	return bar, room, left
}

// Content centres at most so wide a part of the room, with a margin that shrinks on a small screen.
func Content(room ui.Rect, widest float64) ui.Rect {
	margin := Spacing(room)
	return room.Middle(min(widest, room.W-2*margin), room.H-2*margin)
}

// Spacing is the distance between panels.
func Spacing(room ui.Rect) float64 {
	if room.H < 640 {
		return 10
	}
	return ui.Padding
}

// Card paints a panel that lies flat on the page.
func Card(u *ui.UI, r ui.Rect) {
	u.Box(r, paint.Box{Radius: ui.Radius, Fill: paint.PanelTop, FillBottom: paint.PanelBottom, Border: paint.PanelEdge, Width: 1})
}

// Explain gives a figure a tooltip that the keyboard reaches too.
func Explain(u *ui.UI, id string, r ui.Rect, tip ui.Tip) { u.Explain(u.Touch(id, r, false), r, tip) }

// Repeated takes a press of a key, or its repeat, for a control that has the focus.
func Repeated(u *ui.UI, key ebiten.Key) bool {
	return u.Key(key) || u.Listening() && slices.Contains(u.Input().Repeats, key)
}

// Readable lightens a player's colour enough for text and thin lines.
func Readable(c color.RGBA) color.RGBA { return paint.Mix(c, paint.White, 0.22) }

// Hidden reports whether a scene need describe nothing. If it must, it takes all input.
func Hidden(shell *game.Shell, scene game.Scene) bool {
	if shell.Hidden(scene) {
		return true
	}
	shell.UI.Modal()
	return false
}
