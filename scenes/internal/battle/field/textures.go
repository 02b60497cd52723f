// Package field paints a battle's choreography: the backdrop, the figures, their
// fire and the weather.
package field

import (
	"cmp"
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"coldfront/engine"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/lean"
)

type effect uint8

const (
	glow effect = iota
	shadow
	snow
	rain
	smoke
	dust
	flak
	tracer
	flash
	spark
	shell
	rocket
	bomb
	spear
	explosion // a row of explosionFrames
	effectCount

	explosionFrames = 12
)

var effectFiles = [effectCount]struct {
	name          string
	width, height int
}{
	{"glow", 64, 64}, {"shadow", 64, 16}, {"snow", 16, 16}, {"rain", 48, 4}, {"smoke", 64, 64}, {"dust", 64, 64},
	{"flak", 64, 64}, {"tracer", 128, 12}, {"flash", 96, 48}, {"spark", 96, 96}, {"shell", 32, 12},
	{"rocket", 64, 20}, {"bomb", 48, 20}, {"spear", 96, 12}, {"explosion", explosionFrames * 128, 128},
}

// order is all that the textures depend on.
type order struct {
	cast    *script.Cast
	terrain string
	weather engine.Weather
	colours [2]color.RGBA
	owners  Palette
	view    view
	edition int // of the files
}

func (o order) colour(f *script.Figure) color.RGBA {
	if f.Owner != nil && *f.Owner >= engine.Neutral && *f.Owner < engine.MaxSeats {
		return o.owners[*f.Owner-engine.Neutral]
	}
	return o.colours[f.Side]
}

// costume is one kind of figure at one size.
type costume struct {
	unit  engine.UnitID
	side  int
	scale float64
}

// sprite is a picture in the atlas, and where its corner lies from its origin.
type sprite struct {
	source image.Rectangle
	corner image.Point
}

// textures are painted at the very size that they are shown at, since a
// software renderer copies pixels several times faster than it filters them.
type textures struct {
	order
	backdrop, atlas *ebiten.Image
	effects         [effectCount]sprite
	explosion       [explosionFrames]sprite
	figures         map[costume]*[art.Poses]sprite
}

// bake is textures on their way to the graphics card.
type bake struct {
	textures
	fault error
	// pixels brings the atlas and then the backdrop. The one is uploaded while the
	// other is painted, so that they are never both in memory twice over.
	pixels chan *image.RGBA
}

// packed is a picture on its way into the atlas.
type packed struct {
	picture *image.RGBA
	sprite  *sprite
}

// startBake paints on another goroutine.
func startBake(files fs.FS, o order) *bake {
	b := &bake{textures: textures{order: o, figures: map[costume]*[art.Poses]sprite{}}, pixels: make(chan *image.RGBA, 2)}
	go func() {
		// Each step's scraps go before the next, or the program's peak of memory would be their sum.
		lean.Release()
		atlas := b.paintAtlas(files)
		lean.Release()
		b.pixels <- atlas
		backdrop, err := art.Backdrop(files, o.terrain, o.weather, o.view.part(), o.view.backdrop().Size())
		b.fault = cmp.Or(b.fault, err)
		lean.Release()
		b.pixels <- backdrop
	}()
	return b
}

func (b *bake) paintAtlas(files fs.FS) *image.RGBA {
	var all []packed
	for kind, file := range effectFiles {
		picture, err := art.Effect(files, file.name, image.Pt(file.width, file.height))
		if b.fault = cmp.Or(b.fault, err); effect(kind) != explosion {
			all = append(all, packed{picture, &b.effects[kind]})
			continue
		}
		for i := range b.explosion {
			frame := image.Rect(i*file.height, 0, (i+1)*file.height, file.height)
			all = append(all, packed{picture.SubImage(frame).(*image.RGBA), &b.explosion[i]})
		}
	}

	figures := slices.SortedStableFunc(slices.Values(b.cast.Figures), func(a, b *script.Figure) int { return cmp.Compare(a.Unit, b.Unit) })
	var sheet *art.Sheet
	for i, f := range figures {
		if i == 0 || f.Unit != figures[i-1].Unit {
			var err error
			sheet, err = art.Figure(files, *f.Look, f.Icon)
			b.fault = cmp.Or(b.fault, err)
		}
		if key := (costume{f.Unit, f.Side, f.Scale}); b.figures[key] == nil {
			b.figures[key] = new([art.Poses]sprite)
			for pose, picture := range sheet.Paint(f.Scale*b.view.density(), b.colour(f)) {
				all = append(all, packed{picture, &b.figures[key][pose]})
			}
		}
	}
	return pack(all)
}

// pack sets pictures on shelves, in an atlas that is no taller than wide.
func pack(all []packed) *image.RGBA {
	const gap = 2 // keeps a filter from reading the neighbour
	slices.SortStableFunc(all, func(a, b packed) int { return b.picture.Rect.Dy() - a.picture.Rect.Dy() })
	for width := 1024; ; width *= 2 {
		at, bottom, right := image.Pt(gap, gap), 0, 0
		for _, p := range all {
			size := p.picture.Rect.Size()
			if at.X+size.X+gap > width {
				at = image.Pt(gap, bottom)
			}
			*p.sprite = sprite{image.Rectangle{Min: at, Max: at.Add(size)}, p.picture.Rect.Min}
			at.X += size.X + gap
			bottom, right = max(bottom, at.Y+size.Y+gap), max(right, at.X)
		}
		if max(bottom, right) <= width {
			atlas := image.NewRGBA(image.Rect(0, 0, width, bottom))
			for _, p := range all {
				draw.Copy(atlas, p.sprite.source.Min, p.picture, p.picture.Rect, draw.Src, nil)
			}
			return atlas
		}
	}
}

// upload takes in a picture if one is ready, and reports whether that was the last.
func (b *bake) upload() (done bool) {
	select {
	case pixels := <-b.pixels:
		if b.atlas == nil {
			b.atlas = lean.Texture(pixels)
		} else {
			b.backdrop = lean.Texture(pixels)
		}
	default:
	}
	return b.backdrop != nil
}

func (t *textures) free() {
	for _, picture := range []*ebiten.Image{t.backdrop, t.atlas} {
		if picture != nil {
			picture.Deallocate()
		}
	}
}
