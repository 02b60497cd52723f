package history

import (
	"image"

	"coldfront/scenes/internal/mapview"
)

// bookmark is where a camera was, as told by the two badges that lie furthest apart.
type bookmark struct {
	window      image.Rectangle
	west, east  int
	left, right image.Point
}

func mark(atlas *mapview.View, territories int, window image.Rectangle) *bookmark {
	b := &bookmark{window: window}
	for id := range territories {
		if atlas.Anchor(id).X < atlas.Anchor(b.west).X {
			b.west = id
		}
		if atlas.Anchor(id).X > atlas.Anchor(b.east).X {
			b.east = id
		}
	}
	b.left, b.right = atlas.Anchor(b.west), atlas.Anchor(b.east)
	return b
}

// restore leaves the whole map in view if the window has changed its size meanwhile.
func (b *bookmark) restore(atlas *mapview.View, window image.Rectangle) {
	// New bounds put the camera at its goal at once.
	arrive := func() {
		atlas.SetBounds(window.Inset(1), 1)
		atlas.SetBounds(window, 1)
	}
	atlas.Reset()
	arrive()
	left, right := atlas.Anchor(b.west), atlas.Anchor(b.east)
	if window != b.window || left.X == right.X || left == b.left && right == b.right {
		return
	}
	atlas.ZoomAt(window.Size().Div(2), float64(b.right.X-b.left.X)/float64(right.X-left.X))
	arrive()
	by := b.left.Add(b.right).Sub(atlas.Anchor(b.west)).Sub(atlas.Anchor(b.east))
	atlas.Pan(float64(by.X)/2, float64(by.Y)/2)
}
