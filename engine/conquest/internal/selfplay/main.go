// Selfplay measures Conquest's balance and its computer players, and tunes the
// hard one. Run it from the top of the repository; docs/computer-players.md
// explains it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/conquest/internal/arena"
	"coldfront/engine/conquest/internal/data"
)

const usage = `usage: selfplay [flags] COMMAND PLAYER PLAYER...

  strength   how often the first player wins, from every seat of each start
  balance    wins by seat and by start, tech levels, units bought and length
  ratings    how good each start is, as a table for rules.toml
  tune       better weights for hard, in the place of the first player

Players: easy, normal, hard, chariots, scientists, still, nukes.
`

var (
	games   = flag.Int("games", 400, "games to play")
	seed    = flag.Uint64("seed", 1, "seed of the starts and the dice")
	folder  = flag.String("data", "assets", "folder of the rule data")
	options = engine.Options{}
)

func main() {
	flag.Func("option", "a custom game's `key=value`; may be repeated", func(pair string) error {
		key, value, _ := strings.Cut(pair, "=")
		options[key] = value
		return nil
	})
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage+"\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	// Games make much garbage and keep little.
	debug.SetGCPercent(1000)
	if flag.NArg() < 3 || flag.NArg() > 1+engine.MaxSeats || *games < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0), flag.Args()[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "selfplay:", err)
		os.Exit(1)
	}
}

func run(command string, players []string) error {
	rules, err := data.Load(os.DirFS(*folder))
	if err != nil {
		return err
	}
	contest := &arena.Contest{Rules: rules, Options: options, Seed: *seed}
	for _, name := range players {
		player := entrant(name)
		// The tuner makes its own hard players.
		if command == "tune" && engine.Level(name) == engine.Hard {
			player = nil
		} else if player == nil {
			return fmt.Errorf("there is no player %q", name)
		}
		contest.Entrants = append(contest.Entrants, player)
	}
	switch command {
	case "strength":
		return strength(contest)
	case "balance":
		return balance(contest)
	case "tune":
		return tune(contest)
	case "ratings":
		return ratings(contest)
	}
	return errors.New("the commands are strength, balance, ratings and tune")
}

func entrant(name string) arena.Entrant {
	switch engine.Level(name) {
	case engine.Easy:
		return func(uint64) engine.Computer { return ai.Easy() }
	case engine.Normal:
		return ai.Normal
	case engine.Hard:
		return ai.Hard
	default:
		return ai.Notions[name]
	}
}
