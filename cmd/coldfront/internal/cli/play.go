package cli

import (
	"math/rand/v2"

	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

type titleCommand struct{}

func (titleCommand) Run(p *program) error { return p.window(Launch{Version: p.version}) }

type playCommand struct {
	Players   string  `placeholder:"LIST" help:"Who takes each seat: human, or a computer's level. The default is you and three normal computers."`
	Seed      *uint64 `placeholder:"N" help:"The seed of the dice. The default is a random one."`
	Load      *string `placeholder:"FILE" help:"Play on from a save."`
	gameFlags `embed:""`
}

// Run finds every mistake in the flags before it opens a window.
func (c playCommand) Run(p *program) error {
	prepare := func() (Launch, error) {
		return c.newGame(p, true, engine.Human, engine.Normal, engine.Normal, engine.Normal)
	}
	if c.Load != nil {
		prepare = c.savedGame
	}
	launch, err := prepare()
	if err != nil {
		return err
	}
	launch.Version = p.version
	return p.window(launch)
}

// newGame seats the usual players, as far as the rule set allows, unless the flags name others.
func (c playCommand) newGame(p *program, window bool, usual ...engine.Level) (Launch, error) {
	rules, err := c.openFor(p, window)
	if err != nil {
		return Launch{}, err
	}
	info := rules.Info()
	levels := info.Fit(usual[:min(len(usual), rules.Board().Len())]...) // a mod's map may be tiny
	if c.Players != "" {
		if levels, err = parseLevels(c.Players, append([]engine.Level{engine.Human}, info.Levels...)); err != nil {
			return Launch{}, err
		}
	}
	setup := engine.Setup{Players: info.Seated(levels...), Seed: rand.Uint64(), Pace: c.pace()}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	if setup.Options, err = c.options(); err != nil {
		return Launch{}, err
	}
	if err := info.Check(setup); err != nil {
		return Launch{}, err
	}
	// Only the rules know which options go together.
	if _, _, err := rules.New(setup); err != nil {
		return Launch{}, err
	}
	return Launch{Rules: rules, Setup: &setup}, nil
}

func (c playCommand) savedGame() (Launch, error) {
	if c.Players != "" || c.Seed != nil || c.Pace != "" || len(c.Option) > 0 {
		return Launch{}, words.Errorf("A save brings its own players, seed, pace and options, so --load goes without those flags.")
	}
	saved, err := save.Open(*c.Load, rulesets.Open)
	if err != nil {
		return Launch{}, words.Errorf("{0}: {1}", words.Raw(*c.Load), words.Of(err))
	}
	if info := saved.Rules.Info(); c.Rules != "" && fold(c.Rules) != info.ID {
		return Launch{}, words.Errorf("{0} is a game of {1}, not of “{2}”.", words.Raw(*c.Load), info.Name, words.Raw(c.Rules))
	}
	return Launch{Saved: saved}, nil
}
