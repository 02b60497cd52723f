package scenes

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/scenes/internal/modkit"
	"coldfront/scenes/internal/mods"
	"coldfront/scenes/internal/party"
	"coldfront/scenes/internal/shelf"
)

// app is what outlives any one scene.
type app struct {
	version string
	home    save.Home
	store   *save.Store
	shell   *game.Shell
	rules   engine.RuleSet // of the title screen, and of quick and guided games
	shelf   shelf.Shelf
	atlas   atlas
	// drafts hold the New game screen's last state for each rule set, for the next visit.
	drafts map[string]*engine.Setup
	// seed gives each new game its seed.
	seed func() uint64

	library    *modkit.Library
	mods       *modkit.State // as the game has adopted them
	modsScreen *mods.Screen
	speakers   *sound.Device // nil if the game is silent

	venue party.Venue

	match    sitting    // nil on the title screen
	saveName string     // that the player last typed for the match
	crashes  chan error // from the match's goroutines
}

// sitting is a game in progress, at this screen or over the LAN.
type sitting interface {
	Capture() (*save.Game, error)
	Close() error
}

func newApp(launch Launch, home save.Home, reach party.Reach) (*app, error) {
	a := &app{
		version: launch.Version, home: home, library: modkit.OpenLibrary(modsFolder(home), home.Settings, launch.Mods),
		store: save.NewStore(home.Saves), seed: rand.Uint64, crashes: make(chan error, 1),
	}
	a.mods = a.library.Adopt()
	a.shelf.Chosen, a.drafts = rulesets.Default, map[string]*engine.Setup{}
	a.shelf.Stock(a.mods.Rules)
	var err error
	if a.rules, err = a.shelf.Rules(rulesets.Default); err != nil {
		return nil, err
	}
	first := a.rules
	if launch.Saved != nil {
		first = launch.Saved.Rules
	} else if launch.Rules != nil {
		if first, err = a.shelf.Rules(launch.Rules.Info().ID); err != nil {
			return nil, err
		}
	}
	// The map takes longest, so it loads while the fonts do and the window opens.
	a.atlas.want(a.mods.Files, first.Board())
	kit, err := paint.NewKit(a.library.Live())
	if err != nil {
		return nil, err
	}
	a.shell = game.NewShell(kit, home.Settings)
	a.shell.BeforeFrame = a.followMods
	a.shell.Warn(wearTheme(a.mods.Files))
	a.warnOfMods(nil)
	a.venue = party.Venue{
		Shell: a.shell, Version: a.version, Folder: lan.Folder(home), Store: a.store, Reach: reach, Shelf: &a.shelf,
		Seed: func() uint64 { return a.seed() }, Joined: a.joined,
	}
	switch {
	case launch.Join != nil:
		a.showTitle()
		a.venue.Join(*launch.Join)
	case launch.Saved != nil:
		err = a.resume(launch.Saved)
	case launch.Setup != nil:
		err = a.start(first, *launch.Setup)
	default:
		a.showTitle()
	}
	return a, err
}

func (a *app) config() match.Config {
	return match.Config{
		Autosave: a.store.Autosave,
		Day:      a.shell.Settings.Day(),
		Crashed: func(cause error, stack []byte, last *save.Game) {
			select {
			case a.crashes <- a.rescue(cause, stack, last):
			default:
			}
		},
	}
}

func (a *app) start(rules engine.RuleSet, setup engine.Setup) error {
	return a.sit(match.Start(rules, setup, a.config()))
}

func (a *app) resume(saved *save.Game) error { return a.sit(match.Resume(saved, a.config())) }

// sit leaves the present game, if there is one, for a match that has started.
func (a *app) sit(m *match.Match, err error) error {
	if err != nil {
		return err
	}
	a.shell.Warn(a.closeMatch())
	a.match, a.saveName, a.shelf.Chosen = m, "", m.Rules().Info().ID
	a.shell.Show(&playScene{app: a, rules: m.Rules(), local: m})
	return nil
}

// joined waits in a party's lobby, and then plays its game.
func (a *app) joined(p *party.Party) {
	a.showTitle()
	a.match, a.saveName = p, ""
	a.shell.Push(p.Lobby(a.showTitle, func() {
		a.shelf.Chosen = p.Rules().Info().ID
		a.shell.Show(&playScene{app: a, rules: p.Rules(), party: p})
	}))
}

// closeMatch ends the present match with a last autosave.
func (a *app) closeMatch() error {
	m := a.match
	if a.match = nil; m == nil {
		return nil
	}
	return m.Close()
}

func (a *app) showTitle() {
	a.shell.Warn(a.closeMatch())
	a.shell.Show(newTitle(a))
}

// chosen is the rule set that the player picked or played last.
func (a *app) chosen() engine.RuleSet {
	if rules, err := a.shelf.Rules(a.shelf.Chosen); err == nil {
		return rules
	}
	return a.rules
}

// quickGame seats one person, first, against three computers, or as many as the rule set takes.
func (a *app) quickGame(rules engine.RuleSet) engine.Setup {
	info, levels := rules.Info(), []engine.Level{engine.Human, engine.Normal, engine.Easy, engine.Normal}
	if len(info.Roles) > 0 {
		levels = levels[:1] // an easy ally would be no favour
	}
	players := info.Seated(info.Fit(levels[:min(len(levels), rules.Board().Len())]...)...) // a mod's map may be tiny
	players[0].Name = a.shell.UI.Say(words.T("Player"))
	return engine.Setup{Players: players, Seed: a.seed(), Options: engine.Options{}}
}

func (a *app) startGuidedGame() {
	setup := a.rules.Info().Tutorial.Setup
	setup.Players, setup.Options = slices.Clone(setup.Players), maps.Clone(setup.Options)
	setup.Players[0].Name = a.shell.UI.Say(words.T("Player"))
	if err := a.start(a.rules, setup); err != nil {
		a.shell.Warn(words.Errorf("The guided game does not suit this map or these mods. {0}", words.Of(err)))
	}
}

// helpKeys answers the keys that work on the title screen and in a game alike.
func (a *app) helpKeys(rules engine.RuleSet) {
	switch u := a.shell.UI; {
	case u.Key(ebiten.KeyF1):
		a.openReference(rules)
	case u.Key(ebiten.KeyF2):
		a.shell.Push(&keysDialog{})
	}
}
