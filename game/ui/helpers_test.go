package ui

import (
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/game/paint"
)

var sharedKit = sync.OnceValues(func() (*paint.Kit, error) { return paint.NewKit(assets.BuiltIn()) })

var window = image.Pt(800, 600)

// rig runs a scene tick by tick, with no window.
type rig struct {
	*UI
	scene func(*UI)
	scale float64
	x, y  float64 // of the mouse, in pixels
}

// newRig has shown the scene once, as input goes by the last frame.
func newRig(t testing.TB, scene func(*UI)) *rig {
	t.Helper()
	kit, err := sharedKit()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{UI: New(kit), scene: scene, scale: 1, x: -1, y: -1}
	r.tick(Input{})
	return r
}

func (r *rig) tick(in Input) {
	in.X, in.Y = r.x, r.y
	r.Begin(in, window, r.scale)
	r.scene(r.UI)
	r.End()
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(Input{})
	}
}

func (r *rig) point(at Rect) { r.x, r.y = at.MidX()*r.scale, at.MidY()*r.scale }

// click is so quick that it begins and ends within a tick.
func (r *rig) click(at Rect) {
	r.point(at)
	r.tick(Input{Pressed: true, Released: true})
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.tick(Input{Keys: []ebiten.Key{key}})
	}
}

// row is the place of the nth control in a list.
func row(n int) Rect { return Rect{X: 10, Y: float64(10 + 50*n), W: 200, H: 40} }

// clicks notes which buttons were clicked.
type clicks []string

func (c *clicks) button(u *UI, id string, r Rect) {
	if u.Button(id, r, Button{}) {
		*c = append(*c, id)
	}
}

// want checks the clicks since the last check.
func (c *clicks) want(t *testing.T, after string, want ...string) {
	t.Helper()
	if !slices.Equal(*c, want) {
		t.Errorf("after %s, %q were clicked, want %q", after, *c, want)
	}
	*c = nil
}
