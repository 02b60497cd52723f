package scenes

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

func TestKilledGameContinuesFromItsAutosave(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, _ := c.quickGame()
	endTurn(w)
	awaitDay(w, 2)
	last := c.autosave(w, 2)
	w.Kill()

	w = c.launch(program{})
	w.Click(id("continue"))
	w.Wait(id("turn"), text("Day 2"), text("Since your last turn"))
	if resumed := c.saveAs(w, "a"); !bytes.Equal(resumed.Snapshot, last.Snapshot) {
		t.Errorf("the game goes on from\n%s\nwant\n%s", resumed.Snapshot, last.Snapshot)
	}
}

func TestQuittingSavesTheTurnSoFar(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.quickGame()
	buyOne(w, start.cheapest())
	w.Click(id("bar/menu"))
	if code, message := w.ClickToExit(id("menu/quit")); code != 0 || message != "" {
		t.Errorf("quitting gave exit code %d and the message %q", code, message)
	}
	home := start.capital()
	if got, want := c.open(c.saves()[0].Path).army(home), start.army(home)+1; got != want {
		t.Errorf("the newest save has %d units, want %d with the one just bought", got, want)
	}
}

func TestDamagedSavesAreExplainedAndKept(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, _ := c.quickGame()
	c.saveAs(w, "a")
	w.Kill()

	// The named save is the newest, so Continue has to pass it over.
	path := c.saves()[0].Path
	whole := must(os.ReadFile(path))(t)
	flipped := slices.Clone(whole)
	flipped[len(flipped)-40] ^= 1
	damaged := map[string][]byte{
		filepath.Base(path): flipped,
		"half.cfsave":       whole[:len(whole)/2],
		"letter.cfsave":     []byte("Dear general,"),
	}
	for name, content := range damaged {
		c.write(filepath.Join("saves", name), content)
	}

	w = c.launch(program{})
	w.Click(id("load"))
	w.Wait(text("This save is cut off"), text("not a Cold Front save"))
	w.Click(button("a"))
	w.Wait(text("This save is damaged"))
	w.Click(id("dialog/close/Load a game"), id("continue"))
	w.Wait(id("turn"), text("passed over"))

	c.saveAs(w, "a")
	w.Until("a second save of that name", func(robot.Screen) bool { return len(c.saves()) == len(damaged)+2 })
	w.Click(id("bar/menu"))
	w.ClickToExit(id("menu/quit"))
	for name, content := range damaged {
		if !bytes.Equal(must(os.ReadFile(c.path(filepath.Join("saves", name))))(t), content) {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestFailedAutosaveWarnsAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	// A file in the folder's place stops even a user who may write anywhere.
	c.write("saves", nil)
	w := c.launch(program{Seed: 1})
	w.Click(id("quick"))
	w.Wait(text("could not be saved"), id("turn"))
	endTurn(w)
	awaitDay(w, 2)

	if err := os.Remove(c.path("saves")); err != nil {
		t.Fatal(err)
	}
	endTurn(w)
	awaitDay(w, 3)
	c.autosave(w, 3)
}

func TestPanicLeavesAnEmergencySaveAndALog(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.quickGame()
	buyOne(w, start.cheapest())
	code, message := w.PressToExit(faultKey)

	entries, logs := c.saves(), must(filepath.Glob(c.path("logs/*")))(t)
	i := slices.IndexFunc(entries, func(e save.Entry) bool { return e.Emergency })
	if code == 0 || i < 0 || len(logs) != 1 {
		t.Fatalf("exit code %d, saves %+v, logs %v; want a failure, an emergency save and a log\n%s", code, entries, logs, message)
	}
	wantIn(t, message, plantedFault, entries[i].Path, logs[0])
	wantIn(t, string(must(os.ReadFile(logs[0]))(t)), plantedFault, "faultyScene.Update")
	home := start.capital()
	if got, want := c.open(entries[i].Path).army(home), start.army(home)+1; got != want {
		t.Errorf("the emergency save has %d units, want %d with the one just bought", got, want)
	}
}

func TestMissingDisplayIsNamed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have a display")
	}
	t.Parallel()
	for name, c := range map[string]struct {
		display, wayland string
		want             []string
	}{
		"none":    {want: []string{"DISPLAY is not set", "simulate"}},
		"wayland": {wayland: "wayland-0", want: []string{"DISPLAY is not set", "xwayland"}},
		"dead":    {display: deadDisplay(t), want: []string{"cannot open a window", "running X server", "libx11-6"}},
	} {
		t.Run(name, func(t *testing.T) {
			command := program{Role: shipped}.command(t, t.TempDir())
			command.Env = append(command.Env, "DISPLAY="+c.display, "WAYLAND_DISPLAY="+c.wayland)
			output, _ := command.CombinedOutput()
			if code := command.ProcessState.ExitCode(); code != 1 || bytes.Contains(output, []byte("goroutine")) {
				t.Errorf("exit code %d, want 1 and no stack trace:\n%s", code, output)
			}
			wantIn(t, string(output), append(c.want, c.display)...)
		})
	}
}

// deadDisplay takes a display's socket, and hangs up on whoever calls.
func deadDisplay(t *testing.T) string {
	for number := robot.FirstDisplay; number <= robot.LastDisplay; number++ {
		listener, err := net.Listen("unix", fmt.Sprint("@/tmp/.X11-unix/X", number))
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = listener.Close() })
		go func() {
			for caller, err := listener.Accept(); err == nil; caller, err = listener.Accept() {
				_ = caller.Close()
			}
		}()
		return fmt.Sprint(":", number)
	}
	robot.Unavailable(t, errors.New("every display number is taken"))
	return ""
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from:\n%s", part, got)
		}
	}
}
