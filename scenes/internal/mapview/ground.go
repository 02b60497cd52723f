package mapview

import (
	"image"
	"slices"

	"coldfront/game/paint"
	"coldfront/scenes/internal/lean"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

const (
	restTicks    = 3    // the camera's goal must hold this long before it is rendered
	patientTicks = 10   // unless the picture has been out of date for this long
	spareTicks   = 180  // how long a view rests before it hands spare memory back
	maxPlateSide = 8000 // within the texture size of older graphics cards
)

// shot is what a sharp picture depends on, besides the look.
type shot struct {
	screen image.Rectangle
	frame  raster.Frame
	unit   float64
	margin int // in which coasts just out of sight still cast their glow
}

func (s shot) render(plate *raster.Plate, world *raster.World) {
	box := s.screen.Inset(-s.margin)
	k := min(1, maxPlateSide/float64(max(box.Dx(), box.Dy())))
	frame := raster.Frame{Scale: s.frame.Scale * k, X: (s.frame.X - float64(box.Min.X)) * k, Y: (s.frame.Y - float64(box.Min.Y)) * k}
	plate.Render(world, image.Pt(int(float64(box.Dx())*k), int(float64(box.Dy())*k)), frame, s.unit*k)
}

// sheet is a plate with its coloured picture on the graphics card.
type sheet struct {
	plate   *raster.Plate // nil while it is lent to a rendering
	picture *ebiten.Image
	frame   raster.Frame // of the picture
	look    raster.Look  // what the picture shows
}

// stale returns the boxes in which the picture differs from look.
func (s *sheet) stale(look raster.Look) []image.Rectangle {
	if s.picture == nil {
		return []image.Rectangle{s.plate.Box}
	}
	outline := func(l raster.Look, t int) raster.Outline {
		if i := slices.IndexFunc(l.Outlines, func(o raster.Outline) bool { return o.Territory == t }); i >= 0 {
			return l.Outlines[i]
		}
		return raster.Outline{}
	}
	sweeping := func(t int) bool {
		here := func(s raster.Sweep) bool { return s.Territory == t }
		return !slices.Equal(look.Sweeps, s.look.Sweeps) && (slices.ContainsFunc(look.Sweeps, here) || slices.ContainsFunc(s.look.Sweeps, here))
	}
	var boxes []image.Rectangle
	var all image.Rectangle
	area := 0
	for t, style := range look.Styles {
		if style == s.look.Styles[t] && outline(look, t) == outline(s.look, t) && !sweeping(t) {
			continue
		}
		if box := s.plate.Extent(t); !box.Empty() {
			boxes, all, area = append(boxes, box), all.Union(box), area+box.Dx()*box.Dy()
		}
	}
	if area > all.Dx()*all.Dy() {
		return []image.Rectangle{all}
	}
	return boxes
}

func (s *sheet) write(pixels *image.RGBA) {
	if s.picture != nil && s.picture.Bounds() != s.plate.Box {
		s.drop()
	}
	if s.picture == nil {
		s.picture = ebiten.NewImageWithOptions(s.plate.Box, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.frame = s.plate.Frame
	lean.Upload(s.picture, pixels.Rect, pixels.Pix)
}

func (s *sheet) drop() {
	if s.picture != nil {
		s.picture.Deallocate()
		s.picture = nil
	}
}

// placement maps the plate's pixels to the screen's.
func (s *sheet) placement(frame raster.Frame) raster.Frame {
	k := frame.Scale / s.frame.Scale
	return raster.Frame{Scale: k, X: frame.X - s.frame.X*k, Y: frame.Y - s.frame.Y*k}
}

// covers returns the part of the screen that the sheet fills completely.
func (s *sheet) covers(frame raster.Frame) image.Rectangle {
	return s.placement(frame).Box(orb.Bound{Max: point(s.picture.Bounds().Max)}).Inset(2)
}

func (s *sheet) draw(dst *ebiten.Image, frame raster.Frame) {
	at := s.placement(frame)
	op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	if at.Scale != 1 {
		op.Filter = ebiten.FilterLinear
	}
	op.GeoM.Scale(at.Scale, at.Scale)
	op.GeoM.Translate(at.X, at.Y)
	dst.DrawImage(s.picture, &op)
}

// rendering is a sharp picture made on another goroutine.
type rendering struct {
	shot   shot
	look   raster.Look
	plate  *raster.Plate
	pixels *image.RGBA
	done   chan struct{}
}

// ground keeps the picture of sea and land.
type ground struct {
	world           *raster.World
	sharp, overview sheet
	shot            shot // of sharp

	next          *rendering
	scratch       []uint8
	goal          shot
	rested, early int // ticks since the goal changed, and since sharp last matched it
}

// update keeps a rendering for goal under way, and reports whether one came in.
func (g *ground) update(goal shot, easing bool, look raster.Look) bool {
	if g.rested++; goal != g.goal {
		g.goal, g.rested = goal, 0
	}
	if g.sharp.picture == nil {
		return false
	}
	if g.early++; g.shot == goal {
		g.early = 0
	}
	if g.next != nil {
		return g.collect(goal, easing)
	}
	switch {
	case g.shot != goal && (g.rested >= restTicks || g.early >= patientTicks):
		g.start(goal, look)
	case g.rested == spareTicks:
		go lean.Release() // an idle game allocates too little to start a collection
	}
	return false
}

// start renders into the sharp picture's own plate, as a second one would take ten
// bytes for each pixel of the window. Until it is back, that picture keeps its colours.
func (g *ground) start(goal shot, look raster.Look) {
	r := &rendering{shot: goal, look: look, plate: g.sharp.plate, done: make(chan struct{})}
	world := g.world
	g.next, g.sharp.plate = r, nil
	go lean.Release() // the picture needs memory in one piece, and would come on top of all the scraps
	go func() {
		defer close(r.done)
		r.shot.render(r.plate, world)
		r.pixels = r.plate.Paint(r.plate.Box, r.look, nil)
	}()
}

func (g *ground) collect(goal shot, easing bool) bool {
	r := g.next
	select {
	case <-r.done:
	default:
		return false
	}
	if easing && r.shot == goal && goal.frame.Scale > g.shot.frame.Scale {
		return false // until the camera arrives, the wider picture fills more of the window
	}
	g.next, g.early, g.rested = nil, 0, min(g.rested, restTicks)
	g.sharp.plate, g.sharp.look, g.shot = r.plate, r.look, r.shot
	g.sharp.write(r.pixels)
	return true
}

func (g *ground) draw(dst *ebiten.Image, goal shot, frame raster.Frame, look raster.Look) {
	if r := g.next; r != nil && g.sharp.picture == nil { // it was shelved meanwhile
		<-r.done
		g.next, g.sharp.plate, g.shot = nil, r.plate, r.shot
	}
	if g.sharp.picture == nil && g.sharp.plate == nil { // the first picture is worth waiting for
		go lean.Release() // of what loading has left
		g.sharp.plate, g.shot = &raster.Plate{}, goal
		goal.render(g.sharp.plate, g.world)
	}
	lean.Offer(g.shelve)
	if g.sharp.plate != nil {
		g.refresh(&g.sharp, look)
	}
	for _, gap := range around(dst.Bounds(), g.sharp.covers(frame)) {
		g.refresh(&g.overview, look)
		for _, beyond := range around(gap, g.overview.covers(frame)) {
			part(dst, beyond).Fill(paint.DeepOcean)
		}
		g.overview.draw(part(dst, gap), frame)
	}
	g.sharp.draw(dst, frame)
}

func (g *ground) refresh(s *sheet, look raster.Look) {
	const stripPixels = 128 << 10 // so that the scratch stays small
	for _, box := range s.stale(look) {
		for rows := max(1, stripPixels/box.Dx()); !box.Empty(); box.Min.Y += rows {
			strip := box
			strip.Max.Y = min(box.Max.Y, box.Min.Y+rows)
			pixels := s.plate.Paint(strip, look, g.scratch)
			s.write(pixels)
			g.scratch = pixels.Pix
		}
	}
	s.look = look
}

// probe returns the territory at a screen position and its distance from an edge.
func (g *ground) probe(frame raster.Frame, at orb.Point) (t int, depth float64) {
	at = frame.Invert(at)
	for _, plate := range [...]*raster.Plate{g.sharp.plate, g.overview.plate} {
		if plate == nil {
			continue
		}
		if t, depth, ok := plate.Probe(at); ok {
			return t, depth * frame.Scale / plate.Frame.Scale
		}
	}
	return None, 0
}

// shelve frees the pictures but keeps the plates, from which a frame's time brings them back.
func (g *ground) shelve() {
	g.overview.drop()
	g.sharp.drop()
	if r := g.next; r != nil { // its pixels go to the old one, which nothing keeps
		g.next = &rendering{shot: r.shot, plate: r.plate, done: r.done}
	}
}

func (g *ground) dispose() {
	lean.Offer(nil)
	g.sharp.drop()
	g.overview.drop()
	*g = ground{world: g.world, overview: g.overview}
}

// around returns the parts of box that lie outside hole.
func around(box, hole image.Rectangle) []image.Rectangle {
	if hole = hole.Intersect(box); hole.Empty() {
		return []image.Rectangle{box}
	}
	return slices.DeleteFunc([]image.Rectangle{
		image.Rect(box.Min.X, box.Min.Y, box.Max.X, hole.Min.Y),
		image.Rect(box.Min.X, hole.Max.Y, box.Max.X, box.Max.Y),
		image.Rect(box.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
		image.Rect(hole.Max.X, hole.Min.Y, box.Max.X, hole.Max.Y),
	}, image.Rectangle.Empty)
}

func part(of *ebiten.Image, box image.Rectangle) *ebiten.Image {
	return of.SubImage(box).(*ebiten.Image)
}
