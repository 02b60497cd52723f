package ui

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/game/paint"
)

type commandKind uint8

const (
	boxCommand commandKind = iota
	textCommand
	iconCommand
	pictureCommand
)

// command is one thing to paint, in pixels. Equal commands paint the same.
type command struct {
	kind    commandKind
	area    Rect
	bounds  image.Rectangle // all that it may touch
	clip    image.Rectangle
	box     paint.Box
	style   paint.Style
	text    string
	painter int
	version uint64
}

func (u *UI) add(c command, r Rect, margin float64) {
	c.area, c.clip = r.Scaled(u.scale), u.Pixels(u.clip)
	c.bounds = u.Pixels(r.Inset(-margin, -margin)).Inset(-2).Intersect(c.clip)
	if !c.bounds.Empty() {
		u.frame.commands = append(u.frame.commands, c)
	}
}

// Box paints a rounded rectangle.
func (u *UI) Box(r Rect, b paint.Box) {
	margin := b.Blur + b.Drop
	b.Radius, b.Width, b.Blur, b.Drop = b.Radius*u.scale, b.Width*u.scale, b.Blur*u.scale, b.Drop*u.scale
	u.add(command{kind: boxCommand, box: b}, r, margin)
}

// Fill paints a plain rectangle, at least a pixel wide and high.
func (u *UI) Fill(r Rect, c color.RGBA) {
	r.W, r.H = max(r.W, 1/u.scale), max(r.H, 1/u.scale)
	u.Box(r, paint.Box{Fill: c})
}

// Icon paints an icon of the given size in the middle of r.
func (u *UI) Icon(r Rect, name string, size float64, tint color.RGBA) {
	if name != "" {
		u.add(command{kind: iconCommand, text: name, style: paint.Style{Colour: tint}}, r.Middle(size, size), 0)
	}
}

// Picture hands r over to a painter of its own, which works in window pixels.
// It is called again when the version changes or something over it does.
func (u *UI) Picture(r Rect, version uint64, painter func(dst *ebiten.Image)) {
	u.frame.painters = append(u.frame.painters, painter)
	u.add(command{kind: pictureCommand, painter: len(u.frame.painters) - 1, version: version}, r, 0)
}

// changed returns the part of the window in which two frames differ.
func changed(before, after []command) image.Rectangle {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	var area image.Rectangle
	for i := range max(len(before), len(after)) {
		if i < min(len(before), len(after)) && before[i] == after[i] {
			continue
		}
		if i < len(before) {
			area = area.Union(before[i].bounds)
		}
		if i < len(after) {
			area = area.Union(after[i].bounds)
		}
	}
	return area
}

// Invalidate has the whole window painted again.
func (u *UI) Invalidate() { u.dirty = u.Pixels(u.Screen) }

// Paint brings canvas up to date, and reports whether that changed anything.
// The canvas must keep its pixels from one call to the next.
func (u *UI) Paint(canvas *ebiten.Image) bool {
	dirty := u.dirty.Intersect(canvas.Bounds())
	u.dirty = image.Rectangle{}
	if dirty.Empty() {
		return false
	}
	// Whatever lies under an opaque box that fills the area need not be painted.
	commands := u.frame.commands
	for i, c := range slices.Backward(commands) {
		if c.kind == boxCommand && c.box.Fill.A == 0xFF && (c.box.FillBottom.A == 0xFF || c.box.FillBottom == color.RGBA{}) &&
			dirty.In(c.area.Inset(c.box.Radius, 0).Pixels().Intersect(c.clip)) {
			commands = commands[i:]
			break
		}
	}
	var dst *ebiten.Image
	for i := range commands {
		c := &commands[i]
		if !c.bounds.Overlaps(dirty) {
			continue
		}
		if clip := c.clip.Intersect(dirty); dst == nil || dst.Bounds() != clip {
			dst = canvas.SubImage(clip).(*ebiten.Image)
		}
		u.paint(dst, c)
	}
	return true
}

func (u *UI) paint(dst *ebiten.Image, c *command) {
	switch c.kind {
	case boxCommand:
		u.kit.Box(dst, c.area, c.box)
	case textCommand:
		u.kit.Text(dst, c.text, c.area.X, c.area.MidY(), c.style)
	case iconCommand:
		u.kit.Icon(dst, c.text, c.area.MidX(), c.area.MidY(), c.area.W, c.style.Colour)
	case pictureCommand:
		u.frame.painters[c.painter](dst)
	}
}
