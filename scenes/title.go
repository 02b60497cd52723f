package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/board"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/world"
)

// title is the first screen.
type title struct {
	*app
	latest  *sequel // nil if there is nothing to continue
	covered bool    // by a dialog, which may change the saves
	dressed dressing
}

// dressing is what the scenery was laid out for.
type dressing struct {
	view    *mapview.View
	edition int
}

func newTitle(a *app) *title {
	return &title{app: a, covered: true}
}

func (t *title) Update(shell *game.Shell) {
	onTop := shell.OnTop(t)
	if onTop && t.covered {
		t.latest = t.sequel()
	}
	t.covered = !onTop
	t.atlas.want(t.mods.Files, t.rules.Board())
	shell.Sound.Music(sound.MenuMusic)
	shell.Sound.Weather("")
	if shell.Hidden(t) {
		return
	}
	t.showScenery()
	if !onTop {
		return
	}

	u := shell.UI
	compact := u.Screen.H < 820
	logo, rows := 250.0, titleRows{large: 58, small: ui.ButtonHeight, gap: 12}
	if compact {
		logo, rows = 142, titleRows{large: 42, small: 36, gap: 7}
	}
	r := u.Screen.Middle(420, logo+5*(rows.large+rows.gap)+2*(rows.small+rows.gap)+8)
	u.Box(r.Inset(-40, 10), paint.Box{Radius: 200, Shadow: paint.Fade(paint.DeepOcean, 0.8), Blur: 260})
	t.showLogo(r.CutTop(logo), compact)
	u.Shelter(r)
	t.showButtons(r, rows)
	t.helpKeys(t.chosen())

	footer := u.Screen.Inset(ui.Margin, 12)
	footer = footer.CutBottom(22)
	u.Text(footer, words.T("Version {0}", words.Raw(t.version)), ui.Note.In(paint.Faint))
	u.Text(footer, words.T("Map: Natural Earth · Icons: game-icons.net"), ui.Note.In(paint.Faint).Right())
}

func (t *title) showScenery() {
	u := t.shell.UI
	view, err := t.atlas.get(u.Kit())
	// The first frames go without the map, so that the menu shows at once.
	if view == nil || u.Tick < 3 {
		u.Box(u.Screen, paint.Box{Fill: paint.Ocean, FillBottom: paint.DeepOcean})
		u.Text(ui.Rect{Y: ui.Margin, W: u.Screen.W, H: 24}, words.Of(err), ui.Body.In(paint.Danger).Centred())
		return
	}
	if now := (dressing{view, u.Kit().Edition()}); now != t.dressed {
		t.dressed = now
		view.SetLabels(false)
		view.SetTerritories(scenery(t.rules.Board()))
		view.SetHighlights(mapview.Highlights{Selected: mapview.None, Hovered: mapview.None, ArrowFrom: mapview.None, ArrowTo: mapview.None})
		view.Reset()
	}
	world.Backdrop(t.shell, view)
	u.Box(u.Screen, paint.Box{Fill: paint.Fade(paint.DeepOcean, 0.15), FillBottom: paint.Fade(paint.DeepOcean, 0.55)})
}

// scenery shares any board out among a few empires that lie far apart.
func scenery(b *board.Board) []mapview.Territory {
	const empires, reach = 6, 2
	capitals := []board.ID{0}
	for len(capitals) < empires {
		distances, farthest := b.Spread(capitals, nil), board.ID(0)
		for id := range b.All {
			if distances[id] > distances[farthest] {
				farthest = id
			}
		}
		capitals = append(capitals, farthest)
	}
	territories := make([]mapview.Territory, b.Len())
	for id := range b.All {
		territories[id].Neutral = true
		nearest := reach + 1
		for empire, capital := range capitals {
			if distance := b.Distance(capital, id); distance < nearest {
				nearest, territories[id] = distance, mapview.Territory{Colour: paint.Players[empire]}
			}
		}
		// The cold front itself, around the first capital.
		if b.Distance(capitals[0], id) <= reach {
			territories[id].Weather = mapview.Snow
		}
	}
	return territories
}

func (t *title) showLogo(r ui.Rect, compact bool) {
	u, size := t.shell.UI, 104.0
	r = r.Middle(u.Screen.W, r.H)
	r.CutBottom(26)
	if compact {
		size = 72
	}
	u.Text(r.CutBottom(30), t.rules.Info().Summary, ui.Body.Sized(22).In(paint.Accent).Centred().Outlined())
	line := r.CutBottom(size * 1.2)
	u.Icon(r, "logo", min(r.H, 70), paint.Accent)

	bold := ui.Title.Sized(size)
	bold.Spacing = size / 14
	light := bold.In(paint.Accent)
	light.Font = paint.TitleRegular
	cold, front := words.Raw("Cold"), words.Raw("Front")
	line = line.Middle(u.Width(cold, bold)+size/3+u.Width(front, light)+1, line.H)
	u.Shelter(line)
	u.Run(&line, cold, bold, size/3)
	u.Text(line, front, light)
}

// titleRows are the heights of the rows of buttons.
type titleRows struct{ large, small, gap float64 }

func (t *title) showButtons(r ui.Rect, rows titleRows) {
	u := t.shell.UI
	row := func(height, size float64, entries ...menuEntry) {
		line := r.CutTop(height)
		r.CutTop(rows.gap)
		for i, entry := range entries {
			entry.button.Size = size
			if u.Button(entry.id, line.Column(i, len(entries), rows.gap), entry.button) || entry.button.Weight == ui.Primary && u.Key(ebiten.KeyEnter) {
				entry.do()
			}
		}
	}
	resume := ui.Button{Label: words.T("Continue"), Refusal: save.ErrNoGame}
	quick := ui.Button{Label: words.T("Quick game"), Weight: ui.Primary, Help: words.T("You against three computer players, on the standard rules.")}
	// Whoever has no game yet is most likely new.
	learn := ui.Button{Label: words.T("Learn to play"), Icon: "lightbulb", Weight: ui.Chosen, Help: words.T("A guided first game of about five minutes.")}
	if t.latest != nil {
		resume.Refusal, resume.Help = nil, t.latest.about
		resume.Weight, quick.Weight, learn.Weight = ui.Primary, ui.Plain, ui.Plain
	}
	row(rows.large, 23, menuEntry{"continue", resume, func() { t.latest.open() }})
	row(rows.large, 23, menuEntry{"quick", quick, func() { t.shell.Warn(t.start(t.rules, t.quickGame(t.rules))) }})
	row(rows.large, 23, menuEntry{"learn", learn, t.startGuidedGame})
	row(rows.large, 23,
		menuEntry{"new", ui.Button{Label: words.T("New game"), Help: words.T("Choose a rule set, the players and the options.")}, func() { t.shell.Push(newSetup(t.app)) }},
		menuEntry{"load", ui.Button{Label: words.T("Load")}, func() { t.shell.Push(newLoadDialog(t.app)) }})
	row(rows.large, 23,
		menuEntry{"host", ui.Button{Label: words.T("Host"), Icon: "network", Help: words.T("Open a game for others on this network.")}, func() { t.shell.Push(t.venue.HostDialog(t.chosen())) }},
		menuEntry{"join", ui.Button{Label: words.T("Join"), Icon: "person", Help: words.T("Find a game on this network.")}, func() { t.shell.Push(t.venue.JoinDialog()) }})
	row(rows.small, 17,
		menuEntry{"reference", ui.Button{Label: words.T("Rule book"), Icon: "book"}, func() { t.openReference(t.chosen()) }},
		menuEntry{"calculator", ui.Button{Label: words.T("Calculator"), Icon: "calculator"}, func() { t.openCalculator(t.chosen(), nil) }})
	row(rows.small, 17,
		menuEntry{"settings", ui.Button{Label: words.T("Settings"), Icon: "settings"}, func() { t.shell.Push(&settingsDialog{}) }},
		menuEntry{"mods", ui.Button{Label: words.T("Mods"), Icon: "map", Help: words.T("Other looks, units, rules and maps.")}, t.openMods},
		menuEntry{"quit", ui.Button{Label: words.T("Quit"), Icon: "close"}, t.shell.Quit})
}
