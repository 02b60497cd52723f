// Package game is the Ebitengine shell: the window, the stack of scenes, the
// settings and the notices that float over everything.
package game

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
)

// Scene is one screen, or a dialog over one.
type Scene interface {
	// Update handles a tick's input and describes the scene to the shell's UI.
	Update(*Shell)
}

// Shell runs the scenes. Every scene on its stack is updated, bottom first.
type Shell struct {
	UI       *ui.UI
	Settings Settings
	Sound    sound.Player
	// BeforeFrame and AfterFrame, if set, are called before and after each frame is described.
	BeforeFrame, AfterFrame func()

	store *settingsFile
	// spoken and fullscreen are the settings as last applied; language is what spoken came to.
	spoken, language string
	fullscreen       bool
	stack            []Scene
	reports          chan error
	pasted           chan string
	notices          []notice
	window           image.Point
	canvas, nothing  *ebiten.Image
	quit             bool
	fault            *Panic
	// presented is the tick of the last draw, and animated whether it had an animation on top.
	presented int
	animated  bool
}

// NewShell returns a shell with the settings kept in folder.
func NewShell(kit *paint.Kit, folder string) *Shell {
	s := &Shell{UI: ui.New(kit), Sound: sound.Silence{}, reports: make(chan error, mostNotices), pasted: make(chan string, 1)}
	var err error
	s.store, s.Settings, err = openSettings(folder)
	s.Warn(err)
	s.speak()
	return s
}

// Reload reads the fonts, the icons and the language again, and paints everything afresh.
func (s *Shell) Reload() {
	s.Warn(s.UI.Kit().Reload())
	s.speak()
	s.UI.Invalidate()
}

// Show replaces every scene with one.
func (s *Shell) Show(scene Scene) { s.stack = []Scene{scene} }

// Push lays a scene over the others.
func (s *Shell) Push(scene Scene) { s.stack = append(slices.Clip(s.stack), scene) }

// Pop removes the top scene.
func (s *Shell) Pop() { s.stack = s.stack[:len(s.stack)-1] }

// OnTop reports whether nothing lies over the scene.
func (s *Shell) OnTop(scene Scene) bool { return s.stack[len(s.stack)-1] == scene }

// Opaque is a scene that fills the window.
type Opaque interface {
	Scene
	Opaque()
}

// Hidden reports whether an Opaque scene lies over the scene, which then need describe nothing.
func (s *Shell) Hidden(scene Scene) bool {
	return slices.ContainsFunc(s.stack[slices.Index(s.stack, scene)+1:], func(over Scene) bool {
		_, opaque := over.(Opaque)
		return opaque
	})
}

// Quit closes the window after this tick.
func (s *Shell) Quit() { s.quit = true }

// Ambient reports whether animation that only decorates should run.
func (s *Shell) Ambient() bool {
	return s.Settings.Weather && !s.Settings.ReducedMotion && ebiten.IsFocused()
}
