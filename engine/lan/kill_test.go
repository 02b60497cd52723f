package lan

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// With this variable set, the test program is a host of the file that it names.
const hostedFile = "COLDFRONT_TEST_HOST"

// hostAsProcess prints its address, and then its peak memory for each line of its input.
func hostAsProcess(file string) {
	server := must(Host(HostConfig{Listen: "127.0.0.1:0", Resume: file, File: file, Open: rulesets.Open, StartWhenFull: true}))
	fmt.Println(server.Addresses()[0])
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Println(peakMemory())
	}
	_ = server.Close()
}

// peakMemory is the resident set on Linux, and elsewhere what Go has taken from the system.
func peakMemory() uint64 {
	status, _ := os.ReadFile("/proc/self/status")
	if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
		return must(strconv.ParseUint(strings.Fields(peak)[0], 10, 64)) << 10
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys
}

type process struct {
	cmd     *exec.Cmd
	in      io.Writer
	out     *bufio.Reader
	address string
}

func spawn(t testing.TB, file string) *process {
	p := &process{cmd: exec.Command(must(os.Executable()))}
	p.cmd.Env, p.cmd.Stderr = append(os.Environ(), hostedFile+"="+file), os.Stderr
	p.in, p.out = must(p.cmd.StdinPipe()), bufio.NewReader(must(p.cmd.StdoutPipe()))
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.kill)
	p.address = p.line()
	return p
}

func (p *process) line() string { return strings.TrimSpace(must(p.out.ReadString('\n'))) }

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// eightPeople writes the start of a game of Conquest.
func eightPeople(t testing.TB, seed uint64, options engine.Options) string {
	setup := seated(human, human, human, human, human, human, human, human)
	setup.Seed, setup.Options = seed, options
	game, opening, err := conquest().New(setup)
	equal(t, "New", err, nil)
	file := filepath.Join(t.TempDir(), "game"+save.Extension)
	equal(t, "Write", save.Write(file, &save.Game{
		ID: "eight", Rules: conquest(), Setup: setup, Snapshot: must(game.Snapshot()), Status: game.Status(),
		History: save.History{}.With(save.Record{Seat: engine.Neutral, Round: 1, Notices: opening.Notices}),
	}), nil)
	return file
}

// frail is a socket that breaks in mid-line, after so many bytes in one direction.
type frail struct {
	net.Conn
	reads, writes int
	cuts          *atomic.Int64
}

func (f *frail) spend(left *int, transfer func([]byte) (int, error), p []byte) (int, error) {
	n, err := transfer(p[:min(len(p), *left)])
	if *left -= n; *left == 0 && f.Close() == nil {
		f.cuts.Add(1)
	}
	return n, err
}

func (f *frail) Read(p []byte) (int, error)  { return f.spend(&f.reads, f.Conn.Read, p) }
func (f *frail) Write(p []byte) (int, error) { return f.spend(&f.writes, f.Conn.Write, p) }

var gameDays = flag.Int("days", 6, "the length of the games of eight bots, up to 200")

func TestEightBotsOutlastCutsAndKills(t *testing.T) {
	days, kills := *gameDays, *gameDays/3
	for seed := range uint64(2) {
		file := eightPeople(t, seed, engine.Options{"victory": "resources", "days": strconv.Itoa(days)})
		var current atomic.Pointer[process]
		var cuts atomic.Int64
		current.Store(spawn(t, file))
		join := func(n uint64, cfg guest.Config) *screen {
			chance := rand.New(rand.NewPCG(seed, n))
			cfg.Open, cfg.Folder = open, t.TempDir()
			cfg.Dial = func(ctx context.Context, _ string) (net.Conn, error) {
				socket, err := dial(ctx, current.Load().address)
				return &frail{socket, 1 + chance.IntN(250_000), 1 + chance.IntN(2000), &cuts}, err
			}
			s := &screen{Client: &Client{guest.Join(cfg)}, t: t}
			t.Cleanup(s.Close)
			return s
		}
		watcher := join(8, guest.Config{Watch: true})
		var bots []*screen
		for n := range uint64(8) {
			bots = append(bots, join(n, guest.Config{Bot: easy}))
		}

		for kill := range kills {
			watcher.await("the next round", func(s State) bool { return watcher.guest.State().Round > 3*kill || s.Outcome != nil })
			time.Sleep(rand.N(20 * time.Millisecond))
			current.Load().kill()
			onDisk := must(save.Open(file, open))
			for _, bot := range bots {
				if state := bot.guest.State(); state.View != nil && state.Seq > onDisk.Seqs[state.Room.You.Seat] {
					t.Errorf("order %d of seat %d was acknowledged, and is lost", state.Seq, state.Room.You.Seat)
				}
			}
			current.Store(spawn(t, file))
		}

		watcher.await("the end", func(s State) bool { return s.Outcome != nil })
		final, seats := must(save.Open(file, open)), map[engine.Seat]bool{}
		watcher.poll()
		watcher.agrees(final)
		for _, bot := range bots {
			end := bot.awaitPhase(Ended)
			seat := end.Seat
			equal(t, "why a bot ended", end.Reason.String(), final.Status.Outcome.Reason.String())
			seats[seat] = true
			equal(t, "a bot's view", string(bot.guest.State().View), viewOf(final, seat))
		}
		equal(t, "the seats played", len(seats), 8)
		t.Logf("%d records, %d cuts", final.History.Len(), cuts.Load())
		if cuts.Load() < 8 {
			t.Errorf("only %d connections were cut", cuts.Load())
		}
	}
}
