package robot

import (
	"fmt"
	"image"

	"github.com/jezek/xgb/xproto"

	"coldfront/game/ui"
)

// X11's numbers for the mouse buttons.
const (
	leftButton  = 1
	rightButton = 3
	wheelUp     = 4
	wheelDown   = 5
)

// nowhere stands for the mouse's place after the window has moved under it.
var nowhere = image.Pt(-1, -1)

type click struct {
	at   image.Point
	tick int
}

// Hover moves the mouse onto a target, and follows it if that makes it move.
func (w *Window) Hover(target Target) Screen {
	w.t.Helper()
	return w.Until(fmt.Sprint("the mouse to reach ", target), func(s Screen) bool {
		w.t.Helper()
		at, found := target.find(s)
		if found && at != w.pointer {
			w.must(w.display.movePointer(at))
			w.pointer = at
		}
		return found && s.Pointer == at
	})
}

// Click clicks each target in turn. No two clicks make a double click.
func (w *Window) Click(targets ...Target) {
	w.t.Helper()
	for _, target := range targets {
		w.aim(target)
		w.click(leftButton)
	}
}

// ClickToExit clicks what ends the program, and returns its exit code and standard error.
func (w *Window) ClickToExit(target Target) (code int, message string) {
	w.t.Helper()
	w.aim(target)
	return w.exit(event{xproto.ButtonPress, leftButton}, event{xproto.ButtonRelease, leftButton})
}

// DoubleClick makes a double click.
func (w *Window) DoubleClick(target Target) {
	w.t.Helper()
	w.aim(target)
	w.click(leftButton)
	w.click(leftButton)
}

// RightClick clicks with the right button.
func (w *Window) RightClick(target Target) {
	w.t.Helper()
	w.Hover(target)
	w.click(rightButton)
}

// Clicks counts the clicks since the window opened.
func (w *Window) Clicks() int { return w.clicks }

// aim hovers over a target until a press there would not be the second of a double click.
func (w *Window) aim(target Target) {
	w.t.Helper()
	near := image.Rect(-32, -32, 32, 32).Add(w.lastClick.at)
	for s := w.Hover(target); w.clicks > 0 && s.Pointer.In(near) && s.Tick-w.lastClick.tick <= ui.DoubleClickTicks; {
		s = w.Hover(target)
	}
}

func (w *Window) click(button byte) {
	w.t.Helper()
	s := w.send(2, event{xproto.ButtonPress, button}, event{xproto.ButtonRelease, button})
	w.lastClick = click{s.Pointer, s.Tick}
	w.clicks++
}

// Drag holds the left button from a target over so many pixels, in steps of a tick or more.
func (w *Window) Drag(from Target, by image.Point) {
	w.t.Helper()
	const steps = 8
	w.aim(from)
	start := w.send(1, event{xproto.ButtonPress, leftButton}).Pointer
	for step := 1; step <= steps; step++ {
		w.Hover(Pixel(start.Add(by.Mul(step).Div(steps))))
	}
	w.send(1, event{xproto.ButtonRelease, leftButton})
}

// Wheel turns the wheel over a target: away from the player for positive notches.
func (w *Window) Wheel(over Target, notches int) {
	w.t.Helper()
	button := byte(wheelUp)
	if notches < 0 {
		button, notches = wheelDown, -notches
	}
	w.Hover(over)
	for range notches {
		w.send(1, event{xproto.ButtonPress, button}, event{xproto.ButtonRelease, button})
	}
}

// send gives the display some events, and waits until the game has counted so many more inputs.
func (w *Window) send(inputs int, events ...event) Screen {
	w.t.Helper()
	inputs += w.Look().Inputs
	w.must(w.display.send(events...))
	return w.Until("the input to arrive", func(s Screen) bool { return s.Inputs >= inputs })
}

// Resize drags the window's corner to a size in pixels.
func (w *Window) Resize(width, height int) {
	w.t.Helper()
	size := image.Pt(width, height)
	w.must(w.display.resize(size))
	w.pointer = nowhere
	w.Until(fmt.Sprint("the size ", size), func(s Screen) bool { return s.Size == size })
}

// SetFocused gives the keyboard to the window, or takes it away.
func (w *Window) SetFocused(focused bool) {
	w.t.Helper()
	w.must(w.display.focus(focused))
	w.Until("the focus to change", func(s Screen) bool { return s.Focused == focused })
}
