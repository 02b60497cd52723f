package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"
)

const (
	gridScale             = 4 // cells in a design pixel
	gridWidth, gridHeight = designWidth * gridScale, designHeight * gridScale
	// underlap is how many cells a zone reaches under the land, which hides its
	// outline. So a zone needs few points, and leaves no gap at any coast.
	underlap = 10 * gridScale
	// smallestLake is in cells. Less water than this is a fjord that the grid has cut off.
	smallestLake = 12 * gridScale * gridScale
)

// What a cell holds, if not a sea zone.
const (
	unzoned = -1 - iota // lakes, and the ice that the fences leave to no zone
	open                // water that nothing has reached yet
	solid               // land or a fence
)

// chart is the map as a grid, on which the sea is divided.
type chart struct {
	cells []int16
	depth []uint8 // under the land
}

// addSeas gives each sea zone the water that its badge can reach without crossing a fence.
func (b *board) addSeas(shapes []orb.MultiPolygon) error {
	if len(b.water) == 0 {
		return nil
	}
	canvas := silhouette(shapes, gridWidth, gridHeight, gridScale)
	if err := b.drawFences(canvas, shapes); err != nil {
		return err
	}
	c := chart{slices.Repeat([]int16{open}, gridWidth*gridHeight), make([]uint8, gridWidth*gridHeight)}
	for i, cover := range canvas.AsMask().Pix {
		if cover > 160 {
			c.cells[i] = solid
		}
	}
	if err := b.seed(c); err != nil {
		return err
	}
	for i := range c.cells {
		if c.cells[i] != open {
			continue
		}
		if lake := c.flood(i, unzoned); len(lake) < smallestLake {
			for _, j := range lake {
				c.cells[j] = solid
			}
		}
	}
	c.creep()
	for zone, shape := range assemble(chain(thin(c.edges(), c.smooth)), len(b.ids)) {
		if b.water[zone] {
			shapes[zone] = shape
		}
	}
	return nil
}

func (b *board) seed(c chart) (faults error) {
	for zone, id := range b.ids {
		at := b.Layout.Badges[id]
		switch i := int(at[1]*gridScale)*gridWidth + int(at[0]*gridScale); {
		case !b.water[zone]:
		case !(orb.Bound{Max: orb.Point{designWidth - 1, designHeight - 1}}).Contains(at) || c.cells[i] == solid:
			faults = errors.Join(faults, fmt.Errorf("the badge of %s is not on the water", id))
		case c.cells[i] != open:
			faults = errors.Join(faults, fmt.Errorf("no fence parts %s from %s", id, b.ids[c.cells[i]]))
		default:
			c.flood(i, int16(zone))
		}
	}
	return faults
}

// beside returns a cell's neighbours. The sides join; at the top and bottom the cell stands in.
func beside(i int) [4]int {
	x, y := i%gridWidth, i/gridWidth
	return [4]int{i - x + (x+1)%gridWidth, i - x + (x+gridWidth-1)%gridWidth, max(0, y-1)*gridWidth + x, min(gridHeight-1, y+1)*gridWidth + x}
}

func (c chart) flood(from int, zone int16) []int {
	c.cells[from] = zone
	reached := []int{from}
	for n := 0; n < len(reached); n++ {
		for _, i := range beside(reached[n]) {
			if c.cells[i] == open {
				c.cells[i], reached = zone, append(reached, i)
			}
		}
	}
	return reached
}

// creep spreads all water evenly under the land and the fences.
func (c chart) creep() {
	var front []int
	for i, zone := range c.cells {
		if around := beside(i); zone != solid && slices.ContainsFunc(around[:], func(j int) bool { return c.cells[j] == solid }) {
			front = append(front, i)
		}
	}
	for n := 0; n < len(front); n++ {
		from := front[n]
		for _, i := range beside(from) {
			if c.cells[i] == solid {
				if c.cells[i], c.depth[i] = c.cells[from], c.depth[from]+1; c.depth[i] < underlap {
					front = append(front, i)
				}
			}
		}
	}
}

// edges outlines the zones, in cells.
func (c chart) edges() (edges []edge) {
	sides := [4]struct{ dx, dy int }{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	for i, zone := range c.cells {
		if zone < 0 {
			continue
		}
		x, y := i%gridWidth, i/gridWidth
		left, top := float64(x), float64(y)
		corners := [5]orb.Point{{left, top}, {left + 1, top}, {left + 1, top + 1}, {left, top + 1}, {left, top}}
		for n, side := range sides {
			if x, y := x+side.dx, y+side.dy; x < 0 || x == gridWidth || y < 0 || y == gridHeight || c.cells[y*gridWidth+x] != zone {
				edges = append(edges, edge{corners[n], corners[n+1], int(zone)})
			}
		}
	}
	return edges
}

// smooth turns a staircase of cells into a line of the design.
func (c chart) smooth(stairs orb.LineString) orb.LineString {
	const span, fine, coarse = 12, 0.12, 1.5
	onFrame := func(p orb.Point) bool { return p[0] == 0 || p[0] == gridWidth || p[1] == 0 || p[1] == gridHeight }
	line, slack := make(orb.LineString, len(stairs)), coarse
	for i, p := range stairs {
		reach := min(span, i, len(stairs)-1-i)
		if onFrame(p) {
			reach = 0
		} else if c.depth[int(p[1])*gridWidth+int(p[0])] < 2*coarse*gridScale {
			slack = fine
		}
		for _, q := range stairs[i-reach : i+reach+1] {
			line[i][0], line[i][1] = line[i][0]+q[0], line[i][1]+q[1]
		}
		share := float64((2*reach + 1) * gridScale)
		line[i] = orb.Point{line[i][0] / share, line[i][1] / share}
	}
	if slices.ContainsFunc(stairs[1:len(stairs)-1], onFrame) {
		slack = fine
	}
	return simplify.DouglasPeucker(slack).LineString(line)
}
