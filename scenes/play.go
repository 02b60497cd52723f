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
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/party"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/world"
)

// playScene waits for the map, and then shows the match on it.
type playScene struct {
	*app
	rules engine.RuleSet
	// The game is one of these two.
	local *match.Match
	party *party.Party

	world  *world.Scene
	table  *table.Table
	paused bool
}

func (p *playScene) Update(shell *game.Shell) {
	if p.world == nil && !p.enter() {
		shell.UI.Fill(shell.UI.Screen, paint.DeepOcean)
		shell.UI.Text(shell.UI.Screen, words.T("Unrolling the map…"), ui.Heading.Sized(20).Centred())
		return
	}
	onTop := shell.OnTop(p)
	if p.local != nil && p.paused == onTop {
		p.paused = !onTop
		p.local.SetPaused(p.paused)
	}
	select {
	case err := <-p.crashes:
		p.showTitle()
		shell.Push(&dialog.Message{Title: words.T("Something went wrong"), Text: words.Of(err)})
	default:
	}
	shell.Sound.Music(sound.GameMusic)
	if p.party != nil {
		p.party.Follow(p.table)
	}
	if shell.Hidden(p) {
		if p.party != nil {
			p.world.KeepUp()
			p.party.Relay()
		}
		return
	}
	p.world.Update(onTop || p.party != nil)
	if p.party != nil {
		p.party.ShowOver(p.world, p.showTitle)
	}
	p.helpKeys(p.rules)
	if shell.UI.Shortcut(ebiten.KeyS) {
		if shell.Warn(p.checkSave()); p.checkSave() == nil {
			shell.Push(newSaveDialog(p.app))
		}
	}
}

func (p *playScene) checkSave() error {
	if p.party == nil {
		return nil
	}
	return p.party.CheckSave()
}

func (p *playScene) enter() bool {
	p.atlas.want(p.mods.Files, p.rules.Board())
	view, err := p.atlas.get(p.shell.UI.Kit())
	if err != nil {
		p.showTitle()
		p.shell.Warn(words.Errorf("This game's map cannot be shown. {0}", words.Of(err)))
	}
	if view == nil {
		return false
	}
	if p.party != nil {
		p.table = p.party.Table()
	} else {
		p.table = table.Sit(p.local)
	}
	seats := p.table
	exits := world.Exits{
		Menu:       func() { p.shell.Push(&gameMenu{p}) },
		Leave:      p.showTitle,
		Reference:  func() { p.openReference(seats.Rules) },
		History:    func() { p.openHistory(seats) },
		Calculator: func(preset *engine.Duel) { p.openCalculator(seats.Rules, preset) },
	}
	if p.party != nil {
		exits.Company = p.party
	} else if setup := p.local.Setup(); !p.rules.Info().Tutorial.Guides(setup) {
		exits.Again = func() {
			setup.Seed = p.seed()
			p.shell.Warn(p.start(p.rules, setup))
		}
	}
	p.world = world.New(p.shell, seats, view, exits)
	return true
}
