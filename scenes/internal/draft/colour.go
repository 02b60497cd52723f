package draft

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
	"coldfront/scenes/internal/table"
)

// Role cuts the name of a seat's power off a list, if the rule set has powers.
func Role(u *ui.UI, list *ui.Rect, info engine.Info, seat int) {
	if seat < len(info.Roles) {
		role, line := info.Roles[seat], list.CutTop(22).Inset(2, 0).Moved(0, 4)
		u.Run(&line, role.Name, ui.Strong.Sized(17).In(page.Readable(paint.Players[role.Colour])), ui.Gap)
		u.Text(line, role.Note, ui.Note)
	}
}

// Colour shows a colour with its emblem. Unless pick is nil, a click offers the others.
func Colour(shell *game.Shell, id string, r ui.Rect, index int, pick func(colour int)) {
	u, colour := shell.UI, paint.Players[index]
	var touch ui.Touch
	if pick != nil {
		touch = u.Touch(id, r, false)
	}
	box := paint.Box{Radius: 7, Fill: colour, FillBottom: paint.Mix(colour, paint.Ink, 0.25)}
	if touch.Lit() {
		box.Border, box.Width = paint.White, 2
	}
	u.Box(r, box)
	u.Icon(r, table.Emblem(index), 20, paint.On(colour))
	u.Explain(touch, r, ui.Tip{Text: words.T("Click to choose a colour and its emblem.")})
	if touch.Clicked {
		shell.Push(&colourPicker{beside: r, pick: pick})
	}
}

// colourPicker offers every colour.
type colourPicker struct {
	beside ui.Rect
	pick   func(colour int)
}

func (c *colourPicker) Update(shell *game.Shell) {
	const swatch = 40
	u := shell.UI
	u.Modal()
	outside := u.Hovering(u.Screen) && u.Input().Pressed
	r := u.OnScreen(ui.Rect{X: c.beside.X - ui.Gap, Y: c.beside.Bottom() + 4, W: engine.MaxSeats*(swatch+ui.Gap) + ui.Gap, H: swatch + 2*ui.Gap})
	u.Panel(r)
	for i, colour := range paint.Players {
		cell := r.Inset(ui.Gap, ui.Gap).Column(i, len(paint.Players), ui.Gap)
		touch := u.Touch(fmt.Sprint("colour/", i), cell, false)
		if touch.Lit() {
			cell = cell.Inset(-2, -2)
		}
		u.Box(cell, paint.Box{Radius: 7, Fill: colour})
		u.Icon(cell, table.Emblem(i), 20, paint.On(colour))
		if touch.Clicked {
			c.pick(i)
			shell.Pop()
		}
	}
	if outside || u.Key(ebiten.KeyEscape) {
		shell.Pop()
	}
}
