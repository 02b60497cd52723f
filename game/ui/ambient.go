package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// ambient is an animation that is painted on the window, over the finished canvas.
// The window cannot be clipped: OpenGL would turn a SubImage of it upside down.
type ambient struct {
	draw func(dst *ebiten.Image, covered []image.Rectangle)
	// mended is the first of the shelters that are put back from the canvas afterwards, or -1.
	mended int
}

// Ambient sets an animation that is painted over every finished frame, and keeps
// off the panels by itself. It must not draw on a SubImage of dst.
func (u *UI) Ambient(draw func(dst *ebiten.Image, covered []image.Rectangle)) {
	u.frame.ambient = &ambient{draw, -1}
}

// AmbientBehind sets an animation that passes behind the panels described after
// it. It must not draw on a SubImage of dst.
func (u *UI) AmbientBehind(draw func(dst *ebiten.Image)) {
	u.frame.ambient = &ambient{func(dst *ebiten.Image, _ []image.Rectangle) { draw(dst) }, len(u.frame.shelters)}
}

// Animating reports whether the frame has an ambient animation.
func (u *UI) Animating() bool { return u.frame.ambient != nil }

// PaintAmbient paints the frame's ambient animation on a window that shows the canvas.
func (u *UI) PaintAmbient(window, canvas *ebiten.Image) {
	a := u.frame.ambient
	if a == nil {
		return
	}
	covered := make([]image.Rectangle, len(u.frame.shelters))
	for i, shelter := range u.frame.shelters {
		covered[i] = u.Pixels(shelter)
	}
	if a.draw(window, covered); a.mended < 0 {
		return
	}
	for _, area := range covered[a.mended:] {
		if area = area.Intersect(canvas.Bounds()); !area.Empty() {
			op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
			op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
			window.DrawImage(canvas.SubImage(area).(*ebiten.Image), &op)
		}
	}
}
