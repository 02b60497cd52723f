// Package robot plays the game for tests, as a person would. The game runs in
// a process of its own, in a real window on a virtual X display. The robot
// works that display's mouse and keyboard, and reads the screen through a Probe.
//
// Every action waits until its target is there, and until the game has taken
// its input in. Whatever does not come about fails the test, with the
// screen's text and, unless the display is dark, a screenshot.
package robot

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// These end a wait that is in vain, and measure nothing. Waits are counted in the
// game's ticks, which slow down with a busy machine; the clock is for a game that hangs.
const (
	patientTicks = 30 * ebiten.DefaultTPS
	patience     = 3 * time.Minute
)

// Window is a running game. Each has a display to itself, so any number can be open.
type Window struct {
	// Launched is when the process was started.
	Launched time.Time

	t       testing.TB
	display *Display
	process *exec.Cmd
	ask     io.Writer
	screens chan Screen // closed when the process has ended
	stderr  bytes.Buffer

	pointer   image.Point
	lastClick click
	clicks    int
}

// Open starts a program that runs a Probe, on a display, and waits for its first frame.
func Open(t testing.TB, display *Display, program *exec.Cmd) *Window {
	t.Helper()
	w := &Window{t: t, display: display, process: program, screens: make(chan Screen, 1), pointer: nowhere}
	program.Env = append(program.Environ(), display.Environ()...)
	program.Stderr = &w.stderr
	ask, errIn := program.StdinPipe()
	answers, errOut := program.StdoutPipe()
	w.must(errors.Join(errIn, errOut))
	w.ask, w.Launched = ask, time.Now()
	w.must(program.Start())
	go w.listen(answers)
	t.Cleanup(func() {
		if t.Failed() {
			w.leaveScreenshot()
		}
		w.Kill()
	})

	w.Look()
	w.must(display.adopt())
	return w
}

func (w *Window) listen(answers io.Reader) {
	defer close(w.screens)
	for decoder := gob.NewDecoder(answers); ; {
		var screen Screen
		if decoder.Decode(&screen) != nil {
			_ = w.process.Wait() // exit reports the outcome
			return
		}
		w.screens <- screen
	}
}

func (w *Window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// Look returns what the next tick shows.
func (w *Window) Look() Screen {
	w.t.Helper()
	_, _ = w.ask.Write([]byte{'?'}) // a process that has ended is noticed below
	select {
	case screen, running := <-w.screens:
		if !running {
			w.t.Fatalf("the game has ended (%v):\n%s", w.process.ProcessState, &w.stderr)
		}
		return screen
	case <-time.After(patience):
		w.t.Fatal("the game has stopped answering")
		return Screen{}
	}
}

// Until waits for a condition, and returns the screen that met it.
func (w *Window) Until(what string, met func(Screen) bool) Screen {
	w.t.Helper()
	screen := w.Look()
	for lastTick, deadline := screen.Tick+patientTicks, time.Now().Add(patience); !met(screen); screen = w.Look() {
		if screen.Tick > lastTick || time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s\n%v", what, screen)
		}
	}
	return screen
}

// Wait waits until all of the targets are on screen together.
func (w *Window) Wait(targets ...Target) Screen {
	w.t.Helper()
	return w.Until(fmt.Sprint(targets), func(s Screen) bool { return s.Has(targets...) })
}

// WaitGone waits until a target is not on screen.
func (w *Window) WaitGone(target Target) Screen {
	w.t.Helper()
	return w.Until(fmt.Sprint(target, " to go"), func(s Screen) bool { return !s.Has(target) })
}

// Rest lets some ticks of the game pass.
func (w *Window) Rest(ticks int) Screen {
	w.t.Helper()
	end := w.Look().Tick + ticks
	return w.Until("time to pass", func(s Screen) bool { return s.Tick >= end })
}

// Kill ends the process without warning, as a power cut would.
func (w *Window) Kill() {
	_ = w.process.Process.Kill() // it may have ended already
	for running := true; running; {
		_, running = <-w.screens
	}
}

// exit sends the last events, and waits for the process to end. Unlike send it asks
// nothing after them, since the game may be gone before the question reaches it.
func (w *Window) exit(events ...event) (code int, message string) {
	w.t.Helper()
	w.Look()
	w.must(w.display.send(events...))
	select {
	case <-w.screens:
	case <-time.After(patience):
		w.t.Fatal("the game is still running")
	}
	return w.process.ProcessState.ExitCode(), w.stderr.String()
}

// Settle waits until the map, which must be in sight, is at rest and sharp.
func (w *Window) Settle() Screen {
	w.t.Helper()
	return w.Until("the map to settle", func(s Screen) bool { return len(s.Badges) > 0 && !s.Moving })
}

// Screenshot returns the window's pixels, as the X server has them.
func (w *Window) Screenshot() *image.RGBA {
	w.t.Helper()
	// Ebitengine runs up to five ticks for one frame, and shows a frame while it makes the next.
	picture, err := w.display.picture(w.Rest(12).Size)
	w.must(err)
	return picture
}

// SaveScreenshot writes a Screenshot as a PNG file.
func (w *Window) SaveScreenshot(path string) {
	w.t.Helper()
	w.must(writePNG(path, w.Screenshot()))
}

func (w *Window) leaveScreenshot() {
	size, err := w.display.windowSize()
	if err != nil {
		return // the window has closed
	}
	name := strings.ReplaceAll(w.t.Name(), "/", "-") + strings.ReplaceAll(w.display.name, ":", "-")
	path := filepath.Join(os.TempDir(), "coldfront-failures", name+".png")
	picture, err := w.display.picture(size)
	if err == nil {
		err = writePNG(path, picture)
	}
	if err != nil {
		w.t.Log("no screenshot:", err)
		return
	}
	w.t.Log("screenshot:", path)
}
