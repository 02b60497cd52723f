package lan

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// playedOut has eight easy computers play for so many rounds, or to the
// end, and returns the game as one between people.
func playedOut(rules engine.RuleSet, rounds int, options engine.Options) *save.Game {
	setup := seated(slices.Repeat([]engine.Level{easy}, engine.MaxSeats)...)
	setup.Options = options
	m := must(match.Start(rules, setup, match.Config{}))
	for link := m.Join(engine.Neutral); ; time.Sleep(time.Millisecond) {
		if updates := link.Poll(); len(updates) > 0 {
			if status := updates[len(updates)-1].View.Status(); status.Round > rounds || status.Outcome != nil {
				break
			}
		}
	}
	_ = m.Close()
	saved := must(m.Capture())
	saved.Setup.Players = engine.Seated(slices.Repeat([]engine.Level{human}, engine.MaxSeats)...)
	return saved
}

// merciful rules refuse the order that would put a player out, so that all eight fight on for 100 rounds.
type merciful struct{ engine.RuleSet }

type mercifulGame struct{ engine.Game }

func (r merciful) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	game, opening, err := r.RuleSet.New(setup)
	return mercifulGame{game}, opening, err
}

func (g mercifulGame) Apply(seat engine.Seat, order engine.Order) (engine.Result, error) {
	decision, _ := engine.DecisionOf(g.Pending(), seat)
	trial := g.Clone()
	if _, err := trial.Apply(seat, order); err == nil && order.OrderKind() != decision.Default.OrderKind() {
		if now := trial.Status(); now.Outcome != nil || !slices.Equal(now.Seats, g.Status().Seats) {
			return engine.Result{}, errors.New("mercy")
		}
	}
	return g.Game.Apply(seat, order)
}

// crowd seats eight players, and adds 32 spectators who do no more than read their lines.
func crowd(b *testing.B, host *process) (players []*screen, spectators []*peer) {
	for seat := range engine.MaxSeats {
		players = append(players, connect(b, JoinConfig{Address: host.address, Name: engine.DefaultName(seat), Folder: b.TempDir()}))
	}
	for _, s := range players {
		s.awaitPhase(Playing)
		s.poll()
	}
	for n := range 32 {
		p := newPeer(b, must(dial(b.Context(), host.address)))
		p.say(hello(n, `,"watch":true`))
		p.await("sync")
		spectators = append(spectators, p)
	}
	return players, spectators
}

func reportMemory(b *testing.B, host *process) {
	fmt.Fprintln(host.in)
	b.ReportMetric(must(strconv.ParseFloat(host.line(), 64))/1e6, "host-MB")
}

func percentile[T int | time.Duration](values []T, share float64) float64 {
	slices.Sort(values)
	return float64(values[int(share*float64(len(values)-1))])
}

// BenchmarkOrder times an order from Submit until all 40 guests have its step.
// The host is a process of its own. Run it with -benchtime 1500x: a game is not endless.
func BenchmarkOrder(b *testing.B) {
	host := spawn(b, eightPeople(b, 1, nil))
	players, spectators := crowd(b, host)
	computer := must(conquest().Computer(easy, 1))
	var times []time.Duration
	var sizes []int
	for beaten := time.Now(); b.Loop(); {
		pending := players[0].last.View.Pending()
		if len(pending) == 0 {
			b.Fatalf("the game ended after %d orders", len(times))
		}
		actor := players[pending[0].Seat]
		order, began, size := computer.Decide(actor.last.View), time.Now(), 0
		actor.Link().Submit(actor.last.Seq, order)
		for _, s := range players {
			s.await("the step", func(State) bool { return len(s.poll()) > 0 })
		}
		equal(b, "the refusal", actor.last.Refusal, nil)
		for _, p := range spectators {
			var line []byte
			for !bytes.HasPrefix(line, []byte(`{"step"`)) {
				line = must(p.lines.ReadBytes('\n'))
			}
			size = len(line)
		}
		times, sizes = append(times, time.Since(began)), append(sizes, size)
		if time.Since(beaten) > wire.BeatEvery {
			beaten = time.Now()
			for _, p := range spectators {
				_ = p.SetDeadline(beaten.Add(patience))
				p.say(`{"beat":{}}`)
			}
		}
	}
	b.ReportMetric(percentile(times, 0.5)/1e6, "p50-ms")
	b.ReportMetric(percentile(times, 0.99)/1e6, "p99-ms")
	b.ReportMetric(percentile(sizes, 0.5), "p50-bytes")
	b.ReportMetric(percentile(sizes, 0.99), "p99-bytes")
	b.ReportMetric(percentile(sizes, 1), "max-bytes")
	reportMemory(b, host)
	host.kill()
	busy := host.cmd.ProcessState.UserTime() + host.cmd.ProcessState.SystemTime()
	b.ReportMetric(busy.Seconds()*1e3/float64(len(times)), "host-cpu-ms/op")
}

// BenchmarkRejoin times a restarted program's way into a game of 100 rounds and 40
// guests: from Join to the first Poll, with the host's rule data and all of the history.
func BenchmarkRejoin(b *testing.B) {
	saved := playedOut(merciful{conquest()}, 100, nil)
	if saved.Status.Round < 100 {
		b.Fatalf("the game ended in round %d", saved.Status.Round)
	}
	file := filepath.Join(b.TempDir(), "long"+save.Extension)
	equal(b, "Write", save.Write(file, saved), nil)
	host := spawn(b, file)
	crowd(b, host)
	var events int
	for b.Loop() {
		s := connect(b, JoinConfig{Address: host.address, Watch: true, Open: rulesets.Open})
		s.awaitPhase(Playing)
		s.poll()
		events = len(s.events)
		s.Close()
	}
	b.ReportMetric(float64(events), "events")
	reportMemory(b, host)
}

// BenchmarkSync is the disk's part of an order, to hold BenchmarkOrder against.
func BenchmarkSync(b *testing.B) {
	file, entry := must(os.Create(filepath.Join(b.TempDir(), "journal"))), make([]byte, 8<<10)
	defer func() { _ = file.Close() }()
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		must(file.Write(entry))
		equal(b, "Sync", file.Sync(), nil)
		times = append(times, time.Since(began))
	}
	b.ReportMetric(percentile(times, 0.99)/1e6, "p99-ms")
}
