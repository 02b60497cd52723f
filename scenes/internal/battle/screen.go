package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/field"
	"coldfront/scenes/internal/table"
)

const stripHeight = 40

// trayShare is the part of a width that a battle's throws take.
func trayShare(width float64) float64 {
	if width < 1400 {
		return 0.58
	}
	return 0.48
}

// Screen is what the battle screen needs besides its report.
type Screen struct {
	Shell  *game.Shell
	Table  *table.Table
	Odds   engine.Odds // of fighting on, once they are known
	Before engine.Odds // of the attack as it was ordered, if they are known
	Site   ui.Rect     // the battle's place on the map, if that is in view
	Menu   func()      // opens the game's menu, if there is one
	Hurry  bool        // a clock runs for the answer that the battle waits for
}

// FillsScreen reports whether the report is to be shown by Stage rather than over the map.
// One with missiles in it starts on the map, which is where they fly.
func (r *Report) FillsScreen(shell *game.Shell) bool {
	return len(r.Rounds) > 0 && !shell.Settings.QuickBattles && (len(r.Strikes) == 0 || r.watched || r.continued(shell.UI.Tick) != nil)
}

// layout is where the parts of the battle screen lie.
type layout struct {
	compact                     bool
	field, heading, strip, sums ui.Rect
	banners, armies             [2]ui.Rect
}

func layOut(screen ui.Rect, thrown bool) layout {
	l := layout{compact: screen.W < 1400 || screen.H < 760}
	margin, gap, banner, panels, centre := 22.0, 18.0, ui.Rect{W: min(420, screen.W*0.24), H: 102}, 206.0, 0.39
	if l.compact {
		margin, gap, banner, panels, centre = 8, 8, ui.Rect{W: screen.W * 0.27, H: 68}, 178, 0.38
	}
	if thrown {
		panels, centre = max(212, min(320, screen.H*0.3)), trayShare(screen.W)
	}
	inner := screen.Inset(margin, margin)
	top, bottom := inner.CutTop(banner.H), inner.CutBottom(panels)
	l.banners = [2]ui.Rect{top.CutLeft(banner.W), top.CutRight(banner.W)}
	l.heading = top.Inset(gap, 0)
	bottom = bottom.Middle(min(bottom.W, 2100), bottom.H)
	l.strip = ui.Rect{X: bottom.X, Y: bottom.Y - stripHeight, W: bottom.W, H: stripHeight - 6}
	side := bottom.W*(1-centre)/2 - gap
	l.armies = [2]ui.Rect{bottom.CutLeft(side), bottom.CutRight(side)}
	l.sums = bottom.Inset(gap, 0)
	l.field = ui.Rect{W: screen.W, H: l.strip.Y}
	return l
}

// Stage describes the battle screen, over all that was described before.
// It reports whether the player has finished with it.
func (r *Report) Stage(on Screen) (closed bool) {
	shell, t, u := on.Shell, on.Table, on.Shell.UI
	s, l := r.stage(on), layOut(u.Screen, r.thrown)
	u.Modal()
	u.Fill(u.Screen, field.Night)

	ready, fault := s.field.Prepare(u, l.field, l.heading.Bottom(), s.moment(shell, t, r))
	warnOfArt(shell, fault)
	if ready {
		// Under a dialog the battle waits.
		act := s.act()
		moving := u.Listening() && s.run(on, r)
		if s.act().Cast == act.Cast {
			s.field.Show(u, s.moment(shell, t, r), moving)
		}
	}
	return r.panels(on, l, ready)
}

// panels describes all that stands before the field, and reports whether the player has finished with it.
func (r *Report) panels(on Screen, l layout, ready bool) (closed bool) {
	shell, t, u, s := on.Shell, on.Table, on.Shell.UI, r.show
	// The buttons change only in the next tick, so the press that skips cannot reach them.
	playing := s.playing()
	skipped := playing && u.Hovering(l.field) && u.Input().Pressed && !u.Doubled()
	if !playing {
		s.odds = on.Odds
	}
	if r.round = s.at; ready && !playing {
		r.explainFigure(u, t, s.moment(shell, t, r))
	}

	r.heading(u, t, l)
	r.strip(on, l)
	for side := range l.armies {
		r.strengthBanner(u, t, l, side)
		u.Panel(l.armies[side])
		r.army(u, t, l.armies[side].Inset(0, 3), side)
	}
	u.Panel(l.sums)
	sums, buttons := l.sums.Inset(ui.Padding, 16), 54.0
	if l.compact {
		if sums, buttons = l.sums.Inset(10, 8), 46; sums.W < 520 {
			buttons = twoRows
		}
	}
	if r.thrown {
		if sums, buttons = l.sums.Inset(12, 10), 42; r.crowded(t, sums.W) {
			buttons = twoRows
		}
	}
	if line := sums.CutBottom(buttons); playing {
		button := ui.Button{Label: words.T("Skip"), Icon: "skip", Key: "Space", Help: words.T("Go straight to the result.")}
		skipped = u.Button("battle/skip", mainButton(&line), button) || u.Key(ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyEscape) || skipped
		u.Text(line, words.T("A click or Space skips ahead."), ui.Note.In(paint.Faint).Centred())
	} else {
		closed = r.choices(on, line)
	}
	if r.thrown {
		sums.CutBottom(6)
		r.showThrows(on, l, sums, playing)
	} else {
		r.arithmetic(u, t, sums)
	}
	if skipped {
		s.skip()
	}
	return closed
}

// showThrows fills the tray. Tables, and notes that it has no room for, stand in the sky if there is any, and a due desk over the field.
func (r *Report) showThrows(on Screen, l layout, area ui.Rect, playing bool) {
	u := on.Shell.UI
	tray := r.tray(u, on.Table)
	lookups, sky := tray.round.Lookups, l.field
	sky.CutTop(l.heading.Bottom() + ui.Gap)
	sky.CutBottom(ui.Gap)
	deciding := !playing && r.dueDesk(on.Table) != nil
	if !l.compact && len(lookups) <= len(l.banners) {
		for i := range lookups {
			tray.card(ui.Rect{X: l.banners[i].X, Y: sky.Y, W: l.banners[i].W, H: sky.H * 0.56}, i)
		}
		lookups = nil
	}
	if !l.compact && !deciding && !tray.holdsNotes(area) {
		tray.float(ui.Rect{X: l.heading.X, Y: sky.Y + 44, W: l.heading.W, H: sky.H * 0.45})
		tray.notes = nil
	}
	if tray.show(area, lookups); deciding {
		sky.H += stripHeight
		above := u.Screen.Inset(ui.Gap, ui.Gap)
		r.showDesk(on, sky, above.CutTop(sky.Bottom()-ui.Gap), u.Screen.Inset(ui.Gap, ui.Gap))
	}
}

// strip holds the tools that lie between the field and the panels.
func (r *Report) strip(on Screen, l layout) {
	u, s, settings, line := on.Shell.UI, r.show, &on.Shell.Settings, l.strip
	tool := func(id string, area ui.Rect, icon string, help words.Text, key string) bool {
		return u.Button(id, area, ui.Button{Icon: icon, Weight: ui.Flat, Help: help, Key: key})
	}
	if on.Menu != nil {
		if tool("bar/menu", line.CutRight(line.H), "settings", words.T("Save, load, settings and the way out."), "") {
			on.Menu()
		}
		if tool("battle/quick", line.CutRight(line.H), "map", words.T("Quick battles: fight on the map, without this screen."), "Q") || u.Key(ebiten.KeyQ) {
			settings.QuickBattles = true
		}
	}
	speed := ui.Button{
		Label: words.T("×{0}", words.Decimal(float64(settings.Speed)/100, 1)), Icon: "clock", Weight: ui.Flat, Key: "V",
		Help: words.T("The speed of battles, and of other players' turns."),
	}
	if u.Button("battle/speed", line.CutRight(86), speed) || u.Key(ebiten.KeyV) {
		settings.Speed = nextSpeed(settings.Speed)
	}

	// Until the rounds have played, their number would tell how the battle goes.
	if left := line.CutLeft(l.strip.Right() - line.Right()); !s.playing() {
		last := len(r.Rounds) - 1
		if tool("battle/again", left.CutLeft(left.H), "undo", words.T("Watch this battle again."), "R") || u.Key(ebiten.KeyR) {
			defer s.play(0, last)
		}
		for i, step := range [...]struct {
			id, icon string
			help     words.Text
		}{{"less", "left", words.T("Watch the round before.")}, {"more", "right", words.T("Watch the round after.")}} {
			area := left.CutLeft(left.H)
			if round := s.at + 2*i - 1; round >= 0 && round <= last && tool("battle/round/"+step.id, area, step.icon, step.help, "") {
				defer s.play(round, round)
			}
		}
	}
	if line = line.Inset(ui.Gap, 0); r.verdictIsLow(on.Table, l) {
		r.verdict(u, on.Table, line)
	} else if !s.playing() {
		u.Text(line, r.shots(on.Table), ui.Note.Sized(17).Centred())
	}
}

// nextSpeed doubles a speed, and goes from the fastest to the slowest.
func nextSpeed(percent int) int {
	for speed := game.SlowestSpeed; speed <= game.FastestSpeed; speed *= 2 {
		if speed > percent {
			return speed
		}
	}
	return game.SlowestSpeed
}

// explainFigure gives the figure under the cursor a tooltip, and shows its stack's arithmetic.
func (r *Report) explainFigure(u *ui.UI, t *table.Table, m field.Moment) {
	part, outline := r.show.field.Pointed(u, m)
	if part == nil {
		return
	}
	for i, row := range m.Act.Round.Sides[part.Side].Rows {
		if row.Unit != part.Unit {
			continue
		}
		r.side, r.row = part.Side, i
		tip := r.stackTip(t, row)
		if units := part.Units - part.Lost; units > 1 {
			tip.Text = words.N(units, "This figure stands for {0} unit.", "This figure stands for {0} units.")
		}
		u.Tip(outline, tip)
	}
}
