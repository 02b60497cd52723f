package battle

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/pips"
	"coldfront/scenes/internal/table"
)

const (
	centreHeight    = 252
	trayPanelHeight = 370
	panelGap        = 14
)

// Place sets the report along the bottom of the room or, if that would hide the
// battlefield, which reaches down to lowest, along its top. Once placed, it keeps its side.
func (r *Report) Place(u *ui.UI, room ui.Rect, lowest float64) {
	const strikeWidth, strikeFrame = 640, 120
	width, height := float64(strikeWidth), strikeFrame+r.strikesHeight(u, strikeWidth-2*ui.Padding)
	if len(r.Rounds) > 0 {
		width = min(room.W, 1872)
		rows := max(len(r.Rounds[0].Sides[0].Rows), len(r.Rounds[0].Sides[1].Rows))
		armies := min(room.H*0.42, float64(bannerHeight+headingHeight+rows*rowHeight+ui.Gap))
		if height = centreHeight; r.thrown {
			height = min(trayPanelHeight, room.H*0.62)
		}
		height = max(armies, height+r.strikesHeight(u, r.centreWidth(ui.Rect{W: width})-2*ui.Padding))
	}
	r.room = room
	room = room.Middle(width, room.H)
	if r.area.W == 0 {
		r.atTop = lowest > room.Bottom()-height
	}
	if r.atTop {
		r.area = room.CutTop(height)
	} else {
		r.area = room.CutBottom(height)
	}
}

// Area is where the report has been placed.
func (r *Report) Area() ui.Rect { return r.area }

func (r *Report) centreWidth(area ui.Rect) float64 {
	if r.thrown {
		return area.W * trayShare(area.W)
	}
	return area.W * 0.38
}

// Show describes the report as a panel over the map.
// It reports whether the player has finished with it.
func (r *Report) Show(on Screen) (closed bool) {
	u, t := on.Shell.UI, on.Table
	if r.show != nil {
		r.Close()
		r.round = len(r.Rounds) - 1
	}
	area := r.area
	if len(r.Rounds) > 0 {
		width := (area.W-r.centreWidth(area))/2 - panelGap
		for side, panel := range [...]ui.Rect{area.CutLeft(width), area.CutRight(width)} {
			u.Panel(panel)
			banner := panel.CutTop(bannerHeight)
			u.Banner(banner, t.Colour(r.Rounds[r.round].Sides[side].Seat))
			r.names(u, t, banner, side)
			r.army(u, t, panel, side)
		}
		area = area.Inset(panelGap, 0)
	}
	u.Panel(area)
	area = area.Inset(ui.Padding, 12)
	area.CutBottom(4)
	title := area.CutTop(34)
	if len(r.Rounds) > 0 {
		watch := ui.Button{Icon: "eye", Weight: ui.Flat, Key: "Q", Help: words.T("Watch battles on the battle screen.")}
		if u.Button("battle/watch", title.CutRight(title.H), watch) || u.Key(ebiten.KeyQ) {
			on.Shell.Settings.QuickBattles, r.watched = false, true
		}
		title.CutRight(ui.Gap)
	}
	r.title(u, t, title)
	r.strikes(u, &area)
	buttons := 48.0
	if r.thrown && r.crowded(t, area.W) {
		buttons = twoRows
	}
	closed = r.choices(on, area.CutBottom(buttons))
	switch {
	case r.thrown:
		if line := area.CutBottom(36); r.dueDesk(t) == nil {
			r.status(u, t, line, on.Odds)
		}
		r.quickTray(on, area)
		free := r.room
		if r.atTop {
			free.CutTop(r.area.H + ui.Gap)
		} else {
			free.CutBottom(r.area.H + ui.Gap)
		}
		r.showDesk(on, free, r.room)
	case len(r.Rounds) > 0:
		r.status(u, t, area.CutBottom(44), on.Odds)
		area = area.Middle(area.W, 94)
		squeeze(u, area.CutBottom(32), r.shots(t), ui.Note.Centred())
		r.arithmetic(u, t, area)
	}
	return closed
}

// quickTray rolls the dice and reads the tables in a moment.
func (r *Report) quickTray(on Screen, area ui.Rect) {
	const haste = 3.0 / ebiten.DefaultTPS
	u := on.Shell.UI
	tray := r.tray(u, on.Table)
	if r.opened == 0 {
		r.opened = u.Tick
	}
	if !on.Shell.Settings.ReducedMotion && r.rolled(r.round) >= r.unseen {
		tray.elapsed = float64(u.Tick-r.opened) * haste
	}
	area.CutTop(4)
	tray.show(area, tray.round.Lookups)
}

func (r *Report) title(u *ui.UI, t *table.Table, line ui.Rect) {
	if len(r.Rounds) == 0 {
		u.Text(line, words.T("Strike on {0}", t.Place(r.To)), ui.Title.Sized(22))
		return
	}
	label, width := words.T("Round {0}", words.Int(r.round+1)), 150.0
	switch {
	case line.W < 380:
		label, width = words.Int(r.round+1), 88
	case r.thrown:
		label = r.roundName()
		width = min(line.W/2, u.Width(label, ui.Number.Sized(20))+90)
	}
	if len(r.Rounds) > 1 {
		stepper := ui.Stepper{Value: r.round, High: len(r.Rounds) - 1, Label: label, Icons: [2]string{"left", "right"}}
		r.round = u.Stepper("battle/round", line.CutRight(width).Inset(0, 3), stepper)
	} else {
		u.Text(line.CutRight(width-70), label, ui.Number.Sized(20).Right())
	}
	squeeze(u, line.Inset(0, -5), r.battleName(t), ui.Title.Sized(22))
}

const strikeIcon = 32

func (r *Report) strikesHeight(u *ui.UI, width float64) float64 {
	height := 0.0
	for _, strike := range r.Strikes {
		height += u.Height(strike.Text, width-strikeIcon, ui.Body) + ui.Gap + float64(len(strike.Throws))*noteDice
	}
	return height
}

func (r *Report) strikes(u *ui.UI, area *ui.Rect) {
	for _, strike := range r.Strikes {
		line := area.CutTop(u.Height(strike.Text, area.W-strikeIcon, ui.Body)+ui.Gap).Moved(0, 4)
		icon := strike.Icon
		if strike.Strike.Detonated > 0 {
			icon = "radioactive"
		}
		u.Icon(ui.Rect{X: line.X, Y: line.Y, W: 24, H: 24}, icon, 22, ui.Tint(icon))
		line.CutLeft(strikeIcon)
		u.Paragraph(&line, strike.Text, ui.Body)
		for _, throw := range strike.Throws {
			line := area.CutTop(noteDice)
			line.CutLeft(strikeIcon)
			pips.Line(u, line, throw, pips.Look{})
		}
	}
}

// status tells how the battle ended, or the odds of going on.
func (r *Report) status(u *ui.UI, t *table.Table, line ui.Rect, odds engine.Odds) {
	if r.End != nil {
		if style := ui.Strong.In(r.endColour(t)).Centred(); u.Width(r.End.Text, style) < line.W {
			u.Labelled(line, r.End.Icon, r.End.Text, style)
		} else {
			squeeze(u, line, r.End.Text, style)
		}
		return
	}
	engagement := r.engagement(t)
	if engagement == nil {
		return
	}
	parts := []words.Text{engagement.Note}
	for _, chance := range odds.Chances {
		parts = append(parts, words.Join(" ", words.Chance(chance.P), chance.Label))
	}
	squeeze(u, line, joined("  ·  ", parts...), ui.Strong.In(paint.Action).Centred())
}

// endColour says whether the battle ended well for the seat that looks on.
func (r *Report) endColour(t *table.Table) color.RGBA {
	if r.thrown && !r.Involves(t.Seat()) {
		return paint.Action
	}
	if r.captured() == (r.Attacker == t.Seat()) {
		return paint.Good
	}
	return paint.Danger
}
