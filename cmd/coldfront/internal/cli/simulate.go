package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"coldfront/engine"
	"coldfront/engine/match"
)

type simulateCommand struct {
	Players   string `required:"" placeholder:"LIST" help:"The computer players, such as normal,easy."`
	Games     int    `required:"" placeholder:"N" help:"How many games to play."`
	Seed      uint64 `default:"1" placeholder:"N" help:"The seed of the series. The default is 1."`
	Within    *int   `placeholder:"N" help:"Also count the games that ended within N rounds, and who won them."`
	JSON      bool   `help:"Print JSON."`
	gameFlags `embed:""`
}

// seriesReport is the JSON that scripts depend on.
type seriesReport struct {
	Games          int            `json:"games"`
	Players        []engine.Level `json:"players"`
	Wins           []int          `json:"wins"`
	Draws          int            `json:"draws"`
	NuclearWinters int            `json:"nuclear_winters"`
	Unfinished     int            `json:"unfinished"`
	MedianRounds   float64        `json:"median_rounds"`
	SlowestTurnMS  float64        `json:"slowest_turn_ms"`
	MedianTurnMS   float64        `json:"median_turn_ms"`
	EndedWithin    *int           `json:"ended_within,omitempty"`
	GamesBySide    map[string]int `json:"games_by_side,omitempty"`
	WinsBySide     map[string]int `json:"wins_by_side,omitempty"`
	WinsWithin     map[string]int `json:"wins_within_by_side,omitempty"`
	Fallbacks      int            `json:"fallbacks"`
	Digest         string         `json:"digest"`

	within      int
	gamesWithin map[string]int
}

func (c simulateCommand) Run(p *program) error {
	rules, err := c.open(p)
	if err != nil {
		return err
	}
	series := match.Series{Games: c.Games, Seed: c.Seed, Pace: c.pace()}
	if series.Players, err = parseLevels(c.Players, rules.Info().Levels); err != nil {
		return err
	}
	if series.Options, err = c.options(); err != nil {
		return err
	}
	report := seriesReport{Players: series.Players, GamesBySide: map[string]int{}, WinsBySide: map[string]int{}, gamesWithin: map[string]int{}}
	if c.Within != nil {
		report.EndedWithin, report.WinsWithin, report.within = new(0), map[string]int{}, *c.Within
	}
	series.Each = func(game match.Played) { report.count(game.Final.Status()) }
	advance, finish := showProgress(c.Games)
	tally, err := match.Simulate(context.Background(), rules, series, advance)
	finish()
	if err != nil {
		return err
	}
	report.Games, report.Wins, report.Draws, report.NuclearWinters = tally.Games, tally.Wins, tally.Draws, tally.Catastrophes
	report.Unfinished, report.MedianRounds, report.Fallbacks, report.Digest = tally.Unfinished, tally.MedianRounds, tally.Fallbacks, tally.Digest
	report.SlowestTurnMS, report.MedianTurnMS = milliseconds(tally.SlowestTurn), milliseconds(tally.MedianTurn)
	if c.JSON {
		return printJSON(p.out, report)
	}
	report.print(p.out)
	return nil
}

// count takes in a game's end. A side that several seats play counts once for each.
func (r *seriesReport) count(final engine.Status) {
	within := final.Outcome != nil && r.EndedWithin != nil && final.Round <= r.within
	if within {
		*r.EndedWithin++
	}
	for seat, standing := range final.Seats {
		if standing.Side == "" {
			continue
		}
		wins := 0
		if final.Outcome != nil && final.Outcome.Ending == engine.Victory && slices.Contains(final.Outcome.Winners, engine.Seat(seat)) {
			wins++
		}
		r.WinsBySide[standing.Side] += wins
		r.GamesBySide[standing.Side]++
		if within {
			r.WinsWithin[standing.Side] += wins
			r.gamesWithin[standing.Side]++
		}
	}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func (r seriesReport) print(out io.Writer) {
	share := func(label string, count int) []string {
		return []string{label, strconv.Itoa(count), percent(float64(count) / float64(r.Games))}
	}
	rows := [][]string{{"Games", strconv.Itoa(r.Games)}}
	for i, level := range r.Players {
		rows = append(rows, share(fmt.Sprintf("Wins of player %d (%s)", i+1, level), r.Wins[i]))
	}
	rows = append(rows, share("Draws", r.Draws), share("Nuclear winters", r.NuclearWinters), share("Unfinished", r.Unfinished))
	if r.EndedWithin != nil {
		rows = append(rows, share(fmt.Sprintf("Ended within %d rounds", r.within), *r.EndedWithin))
	}
	bySide := func(suffix string, wins, games map[string]int) {
		for _, side := range slices.Sorted(maps.Keys(games)) {
			won, played := wins[side], games[side]
			rows = append(rows, []string{"Wins as " + side + suffix, fmt.Sprintf("%d of %d", won, played), percent(float64(won) / float64(played))})
		}
	}
	bySide("", r.WinsBySide, r.GamesBySide)
	bySide(fmt.Sprintf(" within %d rounds", r.within), r.WinsWithin, r.gamesWithin)
	printRows(out, rows)
	fmt.Fprintln(out)
	rows = [][]string{
		{"Median length", fmt.Sprintf("%g rounds", r.MedianRounds)},
		{"Median turn", fmt.Sprintf("%.1f ms", r.MedianTurnMS)},
		{"Slowest turn", fmt.Sprintf("%.1f ms", r.SlowestTurnMS)},
	}
	if r.Fallbacks > 0 {
		rows = append(rows, []string{"Fallbacks", strconv.Itoa(r.Fallbacks)})
	}
	printRows(out, append(rows, []string{"Digest", r.Digest}))
}
