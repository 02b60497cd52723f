package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Timings, in ticks.
const (
	// DoubleClickTicks is the longest gap between the presses of a double click.
	DoubleClickTicks = 24
	repeatDelay      = 24
	repeatEvery      = 3
)

// Input is what the player did in one tick. A quick click is both Pressed and Released.
type Input struct {
	X, Y                    float64
	Down, Pressed, Released bool // the left button
	RightPressed            bool
	MiddleDown              bool
	Wheel                   float64
	Keys                    []ebiten.Key // pressed just now
	Repeats                 []ebiten.Key // held long enough to act again
	Held                    []ebiten.Key
	Typed                   []rune
	Shift, Control, Alt     bool
}

// ReadInput asks Ebitengine for this tick's input, in window pixels.
func ReadInput() Input {
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in := Input{
		X: float64(x), Y: float64(y), Wheel: wheel,
		Down:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released:     inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		RightPressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		MiddleDown:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Keys:         inpututil.AppendJustPressedKeys(nil),
		Held:         inpututil.AppendPressedKeys(nil),
		Typed:        ebiten.AppendInputChars(nil),
	}
	// A modifier counts even if it was tapped and let go within this tick.
	down := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(key ebiten.Key) bool {
			return slices.Contains(in.Held, key) || slices.Contains(in.Keys, key) || inpututil.IsKeyJustReleased(key)
		})
	}
	in.Shift = down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	in.Control = down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	in.Alt = down(ebiten.KeyAltLeft, ebiten.KeyAltRight)
	for _, key := range in.Held {
		if repeats(inpututil.KeyPressDuration(key)) {
			in.Repeats = append(in.Repeats, key)
		}
	}
	return in
}

func repeats(held int) bool { return held >= repeatDelay && held%repeatEvery == 0 }

type press struct {
	tick    int
	x, y    float64
	control string // that it went down on
	refused Rect   // of that control, if it was disabled
}

func (u *UI) notePress() {
	if !u.in.Pressed {
		return
	}
	const slack = 8
	last := u.lastPress
	u.doubled = !u.doubled && last.tick > 0 && u.Tick-last.tick <= DoubleClickTicks && math.Hypot(u.in.X-last.x, u.in.Y-last.y) < slack
	u.lastPress, u.firstOfDouble = press{tick: u.Tick, x: u.in.X, y: u.in.Y}, last.control
	u.focus = focus{}
}

// Input is this tick's input, with the cursor in design units.
func (u *UI) Input() Input { return u.in }

// Doubled reports whether the latest press was the second of a double click.
func (u *UI) Doubled() bool { return u.doubled }

// Strayed reports whether the latest press was the second of a double click
// that began on a control which is no longer under the cursor.
func (u *UI) Strayed() bool { return u.doubled && u.firstOfDouble != u.lastPress.control }

// Hovering reports whether the cursor is inside r with nothing in front.
func (u *UI) Hovering(r Rect) bool {
	return u.depth() >= u.topmost && r.Contains(u.in.X, u.in.Y) && u.clip.Contains(u.in.X, u.in.Y)
}

// Wheel takes this tick's turn of the wheel, if the cursor is inside r.
func (u *UI) Wheel(r Rect) float64 {
	if !u.Hovering(r) {
		return 0
	}
	wheel := u.in.Wheel
	u.in.Wheel = 0
	return wheel
}

// Listening reports whether keys reach what is being described.
func (u *UI) Listening() bool { return u.depth() >= u.keyDepth }

// Key takes a press of any of the keys, made without Control. While a text
// field has the focus, only Escape and Enter get through.
func (u *UI) Key(keys ...ebiten.Key) bool {
	if !u.Listening() || u.in.Control || u.in.Alt {
		return false
	}
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool {
		if key == ebiten.KeyEnter {
			return !u.focus.takesEnter() && u.take(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
		}
		if key == ebiten.KeyEscape && u.focus.takesEnter() && u.keyDepth == 0 && u.take(key) {
			// The first Escape hands the keys back to the map.
			u.focus = focus{}
			return false
		}
		taken := (key == ebiten.KeyEscape || !u.focus.typing) && (key != ebiten.KeySpace || u.focus.id == "") && u.take(key)
		if taken {
			u.in.Typed = nil // a key that opens a field must not type in it
		}
		return taken
	})
}

// Shortcut takes a press of the key with Control, or Command on a Mac.
func (u *UI) Shortcut(key ebiten.Key) bool { return u.Listening() && u.in.Control && u.take(key) }

// Holding reports whether a key is down that no control has a use for.
func (u *UI) Holding(key ebiten.Key) bool {
	return u.Listening() && u.focus.id == "" && !u.in.Control && (slices.Contains(u.in.Held, key) || slices.Contains(u.in.Keys, key))
}

// Arrow takes a press or a repeat of an arrow key that no control has a use for.
func (u *UI) Arrow(key ebiten.Key) bool {
	return u.Listening() && u.focus.id == "" && u.takeRepeating(key)
}

// take uses a key press up, so that only one thing answers it.
func (u *UI) take(keys ...ebiten.Key) bool {
	i := slices.IndexFunc(u.in.Keys, func(key ebiten.Key) bool { return slices.Contains(keys, key) })
	if i >= 0 {
		u.in.Keys = slices.Delete(slices.Clone(u.in.Keys), i, i+1)
	}
	return i >= 0
}

func (u *UI) takeRepeating(key ebiten.Key) bool {
	return u.take(key) || slices.Contains(u.in.Repeats, key)
}
