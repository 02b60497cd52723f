package game

import (
	"fmt"
	"image"
	"math"
	"runtime/debug"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/sound"
	"coldfront/game/ui"
)

// Panic is a fault in the program, caught so that the game can be saved first.
type Panic struct {
	Cause error
	Stack []byte
}

func (p *Panic) Error() string { return p.Cause.Error() }

func (s *Shell) catch() {
	if cause := recover(); cause != nil {
		s.fault = &Panic{Cause: fmt.Errorf("%v", cause), Stack: debug.Stack()}
	}
}

// loop is the shell as Ebitengine sees it.
type loop struct{ *Shell }

func (s loop) Update() error {
	if s.fault == nil {
		s.update()
	}
	switch {
	case s.fault != nil:
		return s.fault
	case s.quit:
		return ebiten.Termination
	}
	return nil
}

func (s *Shell) update() {
	defer s.catch()
	if s.BeforeFrame != nil {
		s.BeforeFrame()
	}
	in := ui.ReadInput()
	if slices.Contains(in.Keys, ebiten.KeyF11) || in.Alt && slices.Contains(in.Keys, ebiten.KeyEnter) {
		s.Settings.Fullscreen = !s.Settings.Fullscreen
	}
	s.paste(&in)
	s.UI.Begin(in, s.window, Scale(s.window, s.Settings.Scale))
	for _, scene := range s.stack {
		scene.Update(s)
	}
	s.showNotices()
	s.UI.End()
	s.applySettings()
	if clicked, refused := s.UI.Feedback(); clicked {
		s.Sound.Play(sound.Click, 0)
	} else if refused {
		s.Sound.Play(sound.Refuse, 0)
	}

	shape := ebiten.CursorShapeDefault
	if s.UI.Pointing() {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
	if s.AfterFrame != nil {
		s.AfterFrame()
	}
}

// Draw leaves the screen alone unless something changed, which is what lets
// Ebitengine, and the processor, rest.
func (s loop) Draw(screen *ebiten.Image) {
	defer s.catch()
	if s.fault != nil || ebiten.IsWindowMinimized() {
		return
	}
	if s.canvas != screen { // it is made anew, and empty, for each size of the window
		s.canvas = screen
		s.UI.Invalidate()
	}
	// A window that is never drawn to stays black after being restored, so it gets a frame a second.
	stale := s.UI.Tick-s.presented >= ebiten.DefaultTPS
	if s.UI.Paint(screen) || s.UI.Animating() || s.animated || stale {
		// Ebitengine presents only a screen that has been drawn to, if only with nothing.
		screen.DrawImage(s.blank(), nil)
		s.presented, s.animated = s.UI.Tick, s.UI.Animating()
	}
}

func (s *Shell) blank() *ebiten.Image {
	if s.nothing == nil {
		s.nothing = ebiten.NewImage(1, 1)
	}
	return s.nothing
}

// DrawFinalScreen puts the animation straight on the window, which spares each frame a copy of the canvas.
func (s loop) DrawFinalScreen(window ebiten.FinalScreen, canvas *ebiten.Image, place ebiten.GeoM) {
	defer s.catch()
	ebiten.DefaultDrawFinalScreen(window, canvas, place)
	if dst, ok := window.(*ebiten.Image); ok && s.fault == nil && !ebiten.IsWindowMinimized() {
		s.UI.PaintAmbient(dst, canvas)
	}
}

// LayoutF makes the screen as large as the window is in physical pixels.
func (s loop) LayoutF(width, height float64) (float64, float64) {
	factor := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		factor = monitor.DeviceScaleFactor()
	}
	s.window = image.Pt(max(1, int(math.Round(width*factor))), max(1, int(math.Round(height*factor))))
	return float64(s.window.X), float64(s.window.Y)
}

// Layout is never called, as LayoutF exists.
func (s loop) Layout(width, height int) (int, int) { return width, height }
