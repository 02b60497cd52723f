package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/world"
)

// playScene waits for the map, and then shows the match on it.
type playScene struct {
	*app
	match  *match.Match
	world  *world.Scene
	paused bool
}

func (p *playScene) Update(shell *game.Shell) {
	if p.world == nil && !p.enter() {
		shell.UI.Fill(shell.UI.Screen, paint.DeepOcean)
		shell.UI.Text(shell.UI.Screen, words.T("Unrolling the map…"), ui.Heading.Sized(20).Centred())
		return
	}
	onTop := shell.OnTop(p)
	if p.paused == onTop {
		p.paused = !onTop
		p.match.SetPaused(p.paused)
	}
	select {
	case err := <-p.crashes:
		p.showTitle()
		shell.Push(&messageDialog{title: words.T("Something went wrong"), text: words.Of(err)})
	default:
	}
	shell.Sound.Music(sound.GameMusic)
	if shell.Hidden(p) {
		return
	}
	p.world.Update(onTop)
	p.helpKeys(p.match.Rules())
	if shell.UI.Shortcut(ebiten.KeyS) {
		shell.Push(newSaveDialog(p.app))
	}
}

func (p *playScene) enter() bool {
	p.atlas.want(p.files, p.match.Rules().Board())
	view, err := p.atlas.get(p.shell.UI.Kit())
	if err != nil {
		p.showTitle()
		p.shell.Warn(words.Errorf("This game's map cannot be shown. {0}", words.Of(err)))
	}
	if view == nil {
		return false
	}
	seats := table.Sit(p.match)
	p.world = world.New(p.shell, seats, view, world.Exits{
		Menu:       func() { p.shell.Push(&gameMenu{app: p.app, table: seats}) },
		Leave:      p.showTitle,
		Reference:  func() { p.openReference(seats.Rules) },
		History:    func() { p.openHistory(seats) },
		Calculator: func(preset *engine.Duel) { p.openCalculator(seats.Rules, preset) },
	})
	return true
}
