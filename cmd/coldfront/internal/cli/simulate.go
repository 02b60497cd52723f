package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"coldfront/engine"
	"coldfront/engine/match"
)

type simulateCommand struct {
	Players   string `required:"" placeholder:"LIST" help:"The computer players, such as normal,easy."`
	Games     int    `required:"" placeholder:"N" help:"How many games to play."`
	Seed      uint64 `default:"1" placeholder:"N" help:"The seed of the series. The default is 1."`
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
	Fallbacks      int            `json:"fallbacks"`
	Digest         string         `json:"digest"`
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
	advance, finish := showProgress(c.Games)
	tally, err := match.Simulate(context.Background(), rules, series, advance)
	finish()
	if err != nil {
		return err
	}
	report := seriesReport{
		Games: tally.Games, Players: series.Players, Wins: tally.Wins, Draws: tally.Draws,
		NuclearWinters: tally.Catastrophes, Unfinished: tally.Unfinished, MedianRounds: tally.MedianRounds,
		SlowestTurnMS: float64(tally.SlowestTurn.Microseconds()) / 1000, Fallbacks: tally.Fallbacks, Digest: tally.Digest,
	}
	if c.JSON {
		return printJSON(p.out, report)
	}
	report.print(p.out)
	return nil
}

// showProgress draws a bar on standard error, if that is a terminal.
func showProgress(games int) (advance, finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || games < 1 {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(games,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("Games"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that can't be drawn is no reason to stop the games.
	return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() }
}

func (r seriesReport) print(out io.Writer) {
	share := func(label string, count int) []string {
		return []string{label, strconv.Itoa(count), percent(float64(count) / float64(r.Games))}
	}
	rows := [][]string{{"Games", strconv.Itoa(r.Games)}}
	for i, level := range r.Players {
		rows = append(rows, share(fmt.Sprintf("Wins of player %d (%s)", i+1, level), r.Wins[i]))
	}
	printRows(out, append(rows, share("Draws", r.Draws), share("Nuclear winters", r.NuclearWinters), share("Unfinished", r.Unfinished)))
	fmt.Fprintln(out)
	rows = [][]string{
		{"Median length", fmt.Sprintf("%g rounds", r.MedianRounds)},
		{"Slowest turn", fmt.Sprintf("%.1f ms", r.SlowestTurnMS)},
	}
	if r.Fallbacks > 0 {
		rows = append(rows, []string{"Fallbacks", strconv.Itoa(r.Fallbacks)})
	}
	printRows(out, append(rows, []string{"Digest", r.Digest}))
}
