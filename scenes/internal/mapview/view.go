package mapview

import (
	"image"
	"math"
	"slices"

	"coldfront/game/paint"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

// View shows a map. It belongs to the game's goroutine.
type View struct {
	m           *Map
	kit         *paint.Kit
	scale       float64
	camera      camera
	territories []Territory
	highlights  Highlights
	look        raster.Look // replaced, never edited: a rendering goroutine may hold it
	labelled    bool
	animated    bool
	translate   func(string) string
	version     uint64
	shown       detail
	room        room
	growth      float64 // of the badges, at this zoom
	busy        int     // updates for which KeepBusy holds

	sweeps  []sweep
	stirs   uint64
	skies   []sky
	turning bool // some sky is between two weathers

	ground  ground
	badges  []badge
	texts   []mapText
	arrow   arrow
	weather particles
	shade   shade
}

// New returns a view of m with every territory neutral. It shows nothing until
// SetBounds is called.
func New(m *Map, kit *paint.Kit) *View {
	v := &View{
		m: m, kit: kit, scale: 1, growth: 1, labelled: true,
		camera:      camera{size: m.world.Size},
		territories: slices.Repeat([]Territory{{Neutral: true}}, len(m.ids)),
		highlights:  Highlights{Selected: None, Hovered: None, ArrowFrom: None, ArrowTo: None},
		translate:   func(text string) string { return text },
		ground:      ground{world: m.world, overview: sheet{plate: m.overview}},
		skies:       make([]sky, len(m.ids)),
		badges:      make([]badge, len(m.ids)),
	}
	v.camera.resize(image.Rectangle{})
	v.layTexts()
	v.restyle()
	return v
}

// SetBounds gives the whole window, and the pixels per design unit of badges and text.
func (v *View) SetBounds(screen image.Rectangle, scale float64) {
	if !(scale > 0) || screen == v.camera.screen && scale == v.scale {
		return
	}
	v.scale = scale
	v.camera.resize(screen)
	v.grow()
	v.layTexts()
	v.restyle()
	v.version++
}

// SetTerritories says what stands where. It is cheap when nothing has changed.
func (v *View) SetTerritories(territories []Territory) {
	if n := min(len(territories), len(v.territories)); !slices.Equal(territories[:n], v.territories[:n]) {
		// Rain that has yet to fade in changes nothing else, but its clouds need laying out.
		v.changed(!slices.EqualFunc(territories[:n], v.territories[:n], func(a, b Territory) bool { return a.Weather == b.Weather }))
		copy(v.territories, territories)
		if !v.animated {
			v.turnSkies(1)
		}
		v.restyle()
	}
}

// SetHighlights replaces the highlights. It is cheap when nothing has changed.
func (v *View) SetHighlights(h Highlights) {
	if h.ArrowFrom == h.ArrowTo || !v.has(h.ArrowFrom) || !v.has(h.ArrowTo) {
		h.ArrowFrom, h.ArrowTo, h.ArrowAttack = None, None, false
	}
	old := v.highlights
	sameArrow := h.ArrowFrom == old.ArrowFrom && h.ArrowTo == old.ArrowTo && h.ArrowAttack == old.ArrowAttack &&
		slices.Equal(h.Route, old.Route) && slices.Equal(h.Origins, old.Origins)
	if sameArrow && h.Selected == old.Selected && h.Hovered == old.Hovered &&
		slices.Equal(h.Moves, old.Moves) && slices.Equal(h.Attacks, old.Attacks) && slices.Equal(h.Near, old.Near) {
		return
	}
	h.Moves, h.Attacks, h.Route, h.Origins = slices.Clone(h.Moves), slices.Clone(h.Attacks), slices.Clone(h.Route), slices.Clone(h.Origins)
	h.Near = slices.Clone(h.Near)
	v.highlights = h
	v.changed(!sameArrow)
	v.restyle()
}

// SetLabels shows or hides names, badges and the texts on the map.
func (v *View) SetLabels(shown bool) {
	v.changed(shown != v.labelled)
	v.labelled = shown
}

// SetAnimated says who draws rain and snow: DrawWeather if true, else Draw, as a still.
func (v *View) SetAnimated(animated bool) {
	v.changed(animated != v.animated && slices.ContainsFunc(v.territories, func(t Territory) bool { return t.Weather != Clear }))
	if v.animated = animated; !animated && v.turnSkies(1) {
		v.restyle()
	}
}

// SetTranslator gives the function that translates ocean names and captions.
func (v *View) SetTranslator(translate func(string) string) {
	if translate != nil {
		v.translate = translate
		v.changed(v.layTexts() && v.labelled)
	}
}

// Update eases the camera, the weather and sweeps, and takes in a finished sharp picture. Call it each tick.
func (v *View) Update() {
	before := v.camera.frame()
	v.camera.step()
	v.changed(v.camera.frame() != before)
	step := 1.0
	if v.animated {
		step /= turnTicks
	}
	if tinted, grown := v.turnSkies(step), v.grow(); tinted || grown {
		v.restyle()
	}
	v.stepSweeps()
	v.busy = max(0, v.busy-1)
	if !v.camera.screen.Empty() {
		v.changed(v.ground.update(v.shot(), v.camera.easing(), v.look))
	}
}

// Version changes when Draw would paint something different.
func (v *View) Version() uint64 { return v.version }

// Settled reports whether the camera is at rest, its sharp picture is in, and nothing is changing over.
func (v *View) Settled() bool {
	return !v.camera.easing() && v.ground.next == nil && v.ground.shot == v.shot() && len(v.sweeps) == 0 && !v.turning && v.busy == 0
}

// Draw paints everything that is still. dst is the window or a SubImage of it.
func (v *View) Draw(dst *ebiten.Image) {
	if !dst.Bounds().Overlaps(v.camera.screen) {
		return
	}
	v.ground.draw(dst, v.shot(), v.camera.frame(), v.look)
	v.arrow.set(v.arrowPlan())
	if !v.animated {
		v.drawParticles(dst, 0, nil)
	}
	ends := []int{v.highlights.ArrowFrom, v.highlights.ArrowTo}
	for _, t := range [...]int{v.highlights.Selected, v.highlights.Hovered} {
		if v.m.zoned && !slices.Contains(ends, t) { // it may have no room of its own
			ends = append(ends, t)
		}
	}
	v.drawTexts(dst)
	for t := range v.badges {
		if !slices.Contains(ends, t) {
			v.drawBadge(dst, t)
		}
	}
	v.arrow.draw(dst)
	v.uncoverCounts(dst)
	for _, t := range ends {
		v.drawBadge(dst, t)
	}
}

// At returns the territory at p, or None. Badges and names win over land, and
// coasts have a few pixels of slack.
func (v *View) At(p image.Point) int {
	if !p.In(v.camera.screen) {
		return None
	}
	if t := v.labelAt(p); t != None {
		return t
	}
	frame := v.camera.frame()
	return v.m.world.At(frame.Invert(orb.Point{float64(p.X) + 0.5, float64(p.Y) + 0.5}), 7*v.scale/frame.Scale)
}

// Anchor returns the centre of a territory's badge.
func (v *View) Anchor(t int) image.Point {
	if !v.has(t) {
		return image.Point{}
	}
	return v.onScreen(v.m.badges[t])
}

// Extent returns the box around a territory's main landmass and its badge.
func (v *View) Extent(t int) image.Rectangle {
	if !v.has(t) {
		return image.Rectangle{}
	}
	return v.camera.frame().Box(v.m.mainland[t]).Union(v.badges[t].whole().Add(v.Anchor(t)))
}

// Dispose frees the view's pictures at once. Drawing again would rebuild them.
func (v *View) Dispose() {
	v.ground.dispose()
	v.arrow.dispose()
	v.weather.sheet.drop()
	v.dropLabels()
}

func (v *View) dropLabels() {
	for i := range v.badges {
		v.badges[i].sprite.drop()
	}
	for i := range v.texts {
		v.texts[i].sprite.drop()
	}
}

// grow sizes the badges by the room that the land gives them, and reports
// whether that changed. It goes in steps, since every size costs a set of glyphs.
func (v *View) grow() bool {
	was, shown := v.growth, v.shown
	v.shown = v.detail()
	room := v.camera.goal.Scale * v.m.world.Size[0] / 1920 / v.scale
	if v.m.zoned { // it has three times the spaces
		room /= 1.8
	}
	switch {
	case room < 1 || v.m.crowding > 0:
		v.growth = 0.85
	case room < 1.6:
		v.growth = 1
	case room < 3:
		v.growth = 1.18
	default:
		v.growth = 1.36
	}
	return v.shareRoom() || v.growth != was || v.shown != shown
}

func (v *View) has(t int) bool { return t >= 0 && t < len(v.territories) }

func (v *View) changed(did bool) {
	if did {
		v.version++
	}
}

func (v *View) onScreen(p orb.Point) image.Point { return nearest(v.camera.frame().Apply(p)) }

func nearest(p orb.Point) image.Point { return image.Pt(int(math.Round(p[0])), int(math.Round(p[1]))) }

// shot describes the sharp picture for where the camera is going. Lines widen
// far more slowly than the land grows.
func (v *View) shot() shot {
	unit := func(zoom float64) float64 { return v.scale * math.Pow(zoom, 0.3) }
	// The margin is the same at every zoom, so that one picture's memory fits the next.
	return shot{v.camera.screen, snap(v.camera.goal), unit(v.camera.zoom()), 2 + int(raster.Reach*unit(maxZoom))}
}
