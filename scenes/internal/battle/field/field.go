package field

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/lean"
)

// The line of the backdrop that lies on the bottom of the field's area, and the least of it that stays in view.
const bottomLine, leastHeight = 812, 620

// Night is the colour that the foot of every backdrop fades to, whatever the theme.
var Night = paint.Hex(0x050E1B)

// view maps the backdrop to a field of some size in pixels, at the top left of the window.
type view struct {
	size    image.Point
	ceiling int // what lies above it is behind banners
}

func (v view) across() float64 { return float64(v.size.X) / art.BackdropWidth }

func (v view) down() float64 {
	height := float64(v.size.Y)
	return max(min(v.across(), height/leastHeight), height/bottomLine)
}

// zoom is the scale of figures and effects.
func (v view) zoom() float64 { return min(v.across(), v.down()) }

// density is the scale that figures are painted at: beyond it they would only fill memory.
func (v view) density() float64 { return min(v.zoom(), 1.5) }

func (v view) pixel(p script.Point) (x, y float64) {
	// In a low window the sky is pressed together, to keep the aircraft in view.
	const highest, lowest, aircraft = 265, 450, 55
	line := func(y float64) float64 { return float64(v.size.Y) - (bottomLine-y)*v.down() }
	hidden := min(float64(v.ceiling)+aircraft*v.zoom(), line(lowest)) - line(highest)
	return p.X * v.across(), line(p.Y) + max(0, hidden)*script.Progress(p.Y, lowest, highest)
}

// part is what shows of the backdrop, and backdrop where it lies in the window.
func (v view) part() image.Rectangle {
	side := int(art.BackdropWidth * (1 - v.zoom()/v.down()) / 2)
	return image.Rect(side, bottomLine-int(float64(v.size.Y)/v.down()), art.BackdropWidth-side, art.BackdropHeight)
}

func (v view) backdrop() image.Rectangle {
	_, bottom := v.pixel(script.Point{Y: art.BackdropHeight})
	return image.Rect(0, 0, v.size.X, int(bottom))
}

// Moment is all that decides what the field looks like.
type Moment struct {
	Act *script.Act
	// Before is the act that ended as this one began, if its smoke is still to clear.
	Before *script.Act
	// Time is below 0 while the armies march on.
	Time float64
	// Waited is how long Time has stood still for the dice, while the smoke of Before went on clearing.
	Waited float64
	// Ending runs from 0 to 1 as the attackers move in, if they Won, or withdraw.
	Ending float64
	Won    bool
	// Wind is the time of the weather and the smoke.
	Wind          float64
	Calm, NoFlash bool
	Colours       [2]color.RGBA
	Owners        Palette
}

// Palette holds the colour of Neutral, and then that of each seat.
type Palette [engine.MaxSeats + 1]color.RGBA

// Entrance is how long the armies take to march on.
const Entrance = 0.6

// Field holds the textures of one battle. Its zero value has none.
type Field struct {
	textures *textures
	baking   *bake
	view     view
	painted  Moment
	version  uint64

	// Figures are copied pixel for pixel; whatever is turned or stretched is filtered.
	crisp, soft, scratch batch
}

// Prepare has the pictures for a moment painted, off the drawing goroutine, and
// reports whether there are any to show yet. Aircraft stay under the ceiling. A fault is returned once.
func (f *Field) Prepare(u *ui.UI, area ui.Rect, ceiling float64, m Moment) (ready bool, fault error) {
	size := u.Pixels(area).Size()
	f.view = view{image.Pt(max(1, size.X), max(1, size.Y)), int(ceiling * u.Scale())}
	if done := f.baking; done != nil && done.upload() {
		f.baking = nil
		f.Release()
		f.textures, fault = &done.textures, done.fault
	}
	wanted := order{m.Act.Cast, m.Act.Round.Terrain, m.Act.Round.Weather, m.Colours, m.Owners, f.view, u.Kit().Edition()}
	if f.baking == nil && (f.textures == nil || f.textures.order != wanted) {
		lean.MakeRoom()
		f.baking = startBake(u.Kit().Files(), wanted)
	}
	return f.textures != nil && f.textures.cast == wanted.cast, fault
}

// Release frees the textures.
func (f *Field) Release() {
	if f.textures != nil {
		f.textures.free()
	}
	if f.baking != nil {
		f.baking.free()
	}
	f.textures, f.baking = nil, nil
	f.version++
}

// Show describes a field that is ready. While it is moving, only the backdrop
// lies on the UI's canvas, so that no panel need be painted again for a frame.
func (f *Field) Show(u *ui.UI, m Moment, moving bool) {
	still := m
	if moving {
		still = Moment{}
		u.AmbientBehind(func(dst *ebiten.Image) { f.paintAction(u, dst, m) })
		below := u.Screen
		_, top := u.Units(f.view.size)
		below.CutTop(top)
		u.Shelter(below)
	}
	if still != f.painted {
		f.painted = still
		f.version++
	}
	place := f.view.backdrop()
	width, height := u.Units(place.Max)
	u.Picture(ui.Rect{W: width, H: height}, f.version, func(dst *ebiten.Image) {
		if f.textures == nil {
			return
		}
		op, size := ebiten.DrawImageOptions{}, f.textures.backdrop.Bounds().Size()
		op.GeoM.Scale(float64(place.Dx())/float64(size.X), float64(place.Dy())/float64(size.Y))
		if dst.DrawImage(f.textures.backdrop, &op); !moving {
			f.paintAction(u, dst.SubImage(image.Rectangle{Max: f.view.size}).(*ebiten.Image), m)
		}
	})
}

func (f *Field) paintAction(u *ui.UI, dst *ebiten.Image, m Moment) {
	if f.textures == nil || dst.Bounds().Empty() {
		return
	}
	f.crisp.reset()
	f.soft.reset()
	p := painter{f, m}
	p.armies()
	if m.Before != nil {
		p.fire(m.Before, m.Time+m.Waited+script.RoundLength)
	}
	p.fire(m.Act, m.Time)
	p.weather()
	f.crisp.draw(dst, f.textures.atlas, ebiten.FilterNearest, &f.scratch)
	f.soft.draw(dst, f.textures.atlas, ebiten.FilterLinear, &f.scratch)
	if m.Before != nil {
		p.labels(u, dst, m.Before, m.Time+m.Waited+script.RoundLength)
	}
	p.labels(u, dst, m.Act, m.Time)
	if dark := 1 - script.Progress(m.Time, -Entrance, -Entrance/2); dark > 0 {
		u.Kit().Box(dst, paint.Rect{W: float64(f.view.size.X), H: float64(f.view.size.Y)}, paint.Box{Fill: paint.Fade(Night, dark)})
	}
}

// Pointed finds the nearest standing figure under the cursor, and its outline.
func (f *Field) Pointed(u *ui.UI, m Moment) (*script.Part, ui.Rect) {
	for _, part := range slices.Backward(m.Act.Parts) {
		if part.Dies > 0 && m.Time >= part.Dies {
			continue
		}
		place, _ := m.stand(part)
		x, y := f.view.pixel(place)
		width, height := float64(part.Look.Spacing)*part.Scale*f.view.zoom(), part.Height()*f.view.zoom()
		if outline := (ui.Rect{X: x - width/2, Y: y - height, W: width, H: height}).Scaled(1 / u.Scale()); u.Hovering(outline) {
			return part, outline
		}
	}
	return nil, ui.Rect{}
}

// scatter is a fixed number from 0 to 1 that looks random.
func scatter(i int, salt float64) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(float64(i)*12.9898+salt*78.233)) * 43758.5453)
	return fraction
}
