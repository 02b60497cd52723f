// Package mapview draws a map of territories with their armies, and moves a
// camera over it. It knows nothing of rules. Territories are indexes into the
// board given to Load, and screen coordinates are physical pixels.
package mapview

import (
	"image"
	"io/fs"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"coldfront/engine/board"
	"coldfront/game/fxart"
	"coldfront/game/mapfile"
	"coldfront/game/paint/theme"
	"coldfront/scenes/internal/mapview/internal/raster"
)

// None stands for no territory.
const None = raster.None

// Map is a loaded map. Any number of views may show it, all on one goroutine.
type Map struct {
	world    *raster.World
	layout   mapfile.Layout
	ids      []string
	badges   []orb.Point
	mainland []orb.Bound
	crowding float64
	zoned    bool // it has sea zones
	// overview is the whole map at low resolution. It fills in wherever a moving
	// camera has left the sharp picture behind.
	overview *raster.Plate
	clouds   *image.Alpha
}

// Load reads a board's map. The board's own outlines stand in for a map that is not among the files.
// It does no graphics work, so it may run on any goroutine. docs/map.md gives the limits.
func Load(fsys fs.FS, b *board.Board) (*Map, error) {
	file, err := mapfile.Find(fsys, b)
	if err != nil {
		return nil, err
	}
	if file.Shade == nil {
		file.Shade = raster.Hills(file.Layout.Size)
	}
	var ids []string
	for _, territory := range b.Territories() {
		ids = append(ids, territory.Key)
	}
	return build(fsys, file, ids), nil
}

func build(fsys fs.FS, file *mapfile.Map, ids []string) *Map {
	m := &Map{world: raster.NewWorld(file), layout: file.Layout, ids: ids, overview: &raster.Plate{}}
	// The palette belongs to the game's goroutine.
	if colours, err := theme.Load(fsys); err == nil {
		m.world.Wear(colours)
	}
	for t, shape := range m.world.Shapes {
		badge, placed := m.layout.Badges[ids[t]]
		if !placed {
			badge = shape.Heart()
		}
		m.world.Tether(t, badge)
		m.badges, m.mainland = append(m.badges, badge), append(m.mainland, shape.Mainland.Bound())
	}
	if m.zoned = slices.Contains(file.Seas, true); !m.zoned {
		m.crowding = crowding(m.badges, m.world.Size)
	}

	clouds, _ := fxart.Read(fsys, fxart.Clouds) // the effects warn of a broken picture
	m.clouds = cloudCover(clouds)

	// The margins reach to where the sea has faded to one colour. At this size the
	// world just fits a texture of 1024x512, and Ebitengine rounds textures up to powers of two.
	const side, marginX, marginY, unit = 540, 0.2, 0.34, 0.3
	scale := side / max(m.world.Size[0], m.world.Size[1])
	w, h := m.world.Size[0]*scale, m.world.Size[1]*scale
	size := image.Pt(int(w*(1+2*marginX)), int(h*(1+2*marginY)))
	m.overview.Render(m.world, size, raster.Frame{Scale: scale, X: w * marginX, Y: h * marginY}, unit)
	return m
}

// wrap returns where the way from one territory to another leaves the map and
// where it comes back, if it does.
func (m *Map) wrap(from, to int) (out, in orb.Point, ok bool) {
	if a, b, width := m.badges[from], m.badges[to], m.world.Size[0]; m.layout.Wrap && math.Abs(a[0]-b[0]) > width/2 {
		before, after := min(a[0], width-a[0]), min(b[0], width-b[0])
		y := raster.Between(a, b, before/max(1, before+after))[1]
		exits := m.world.Exits(mapfile.Lane{Route: []orb.Point{{a[0], y}, {b[0], y}}})
		return exits[0], exits[1], true
	}
	for _, lane := range m.layout.Lanes {
		switch {
		case !lane.Wrap:
		case lane.From == m.ids[from] && lane.To == m.ids[to]:
			exits := m.world.Exits(lane)
			return exits[0], exits[1], true
		case lane.From == m.ids[to] && lane.To == m.ids[from]:
			exits := m.world.Exits(lane)
			return exits[1], exits[0], true
		}
	}
	return out, in, false
}
