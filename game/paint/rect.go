package paint

import (
	"image"
	"math"
)

// Rect is a rectangle by its top left corner and size. The Cut methods lay
// out a panel by slicing pieces off its sides.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of the given size centred on x, y.
func Around(x, y, w, h float64) Rect { return Rect{x - w/2, y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX is the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY is the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Contains reports whether the point lies inside.
func (r Rect) Contains(x, y float64) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Intersect returns the part that lies in both; it has no area if there is none.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

// Overlaps reports whether the two share any area.
func (r Rect) Overlaps(o Rect) bool {
	shared := r.Intersect(o)
	return shared.W > 0 && shared.H > 0
}

// Inset shrinks the rectangle by dx at each side and dy at top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved returns the rectangle shifted by dx, dy.
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Middle returns the rectangle of the given size with the same centre.
func (r Rect) Middle(w, h float64) Rect { return Around(r.MidX(), r.MidY(), w, h) }

// Scaled multiplies every coordinate by factor.
func (r Rect) Scaled(factor float64) Rect {
	return Rect{r.X * factor, r.Y * factor, r.W * factor, r.H * factor}
}

// Pixels rounds each edge to a whole pixel.
func (r Rect) Pixels() image.Rectangle {
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}

// CutTop removes a strip from the top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns the i-th of n equal columns that stand gap apart.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}
