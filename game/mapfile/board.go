package mapfile

import (
	"io/fs"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
)

// ReadBoard reads a board's map, with a lane for each of the board's.
func ReadBoard(fsys fs.FS, b *board.Board) (*Map, error) {
	m, err := readMap(fsys, b.Folder(), b.Territories())
	if err != nil {
		return nil, err
	}
	m.matchLanes(b)
	return m, nil
}

// Find is ReadBoard for a game that may have begun with other mods. If the files
// no longer fit the board, the outlines that it brought along stand in, or else the built-in map.
func Find(fsys fs.FS, b *board.Board) (*Map, error) {
	surveyed := b.Look().Survey != ""
	if !surveyed || shapes.Modded(fsys, b.Folder()) {
		if m, err := ReadBoard(fsys, b); err == nil {
			return m, nil
		}
	}
	if !surveyed {
		return ReadBoard(assets.BuiltIn(), b)
	}
	survey, err := shapes.ParseSurvey(b.Look().Survey, b.Len())
	if err != nil {
		return nil, err
	}
	land := survey.Land()
	m := &Map{Layout: Layout{Size: land.Size}, Shapes: land.Shapes, Seas: seas(b.Territories())}
	m.matchLanes(b)
	return m, nil
}

// matchLanes drops the lanes that cannot be travelled, and routes those that the layout leaves out.
func (m *Map) matchLanes(b *board.Board) {
	drawn := map[[2]board.ID]bool{}
	m.Layout.Lanes = slices.DeleteFunc(m.Layout.Lanes, func(lane Lane) bool {
		from, to := b.Find(lane.From), b.Find(lane.To)
		drawn[[2]board.ID{from, to}], drawn[[2]board.ID{to, from}] = true, true
		return !b.Adjacent(from, to)
	})
	for _, ends := range b.Look().Lanes {
		if from, to := ends[0], ends[1]; !drawn[ends] && len(m.Layout.Lanes) < maxLanes {
			drawn[ends], drawn[[2]board.ID{to, from}] = true, true
			m.Layout.Lanes = append(m.Layout.Lanes, Lane{From: b.Territory(from).Key, To: b.Territory(to).Key, Route: crossing(m.Shapes[from], m.Shapes[to])})
		}
	}
}

// crossing is about the shortest way from one shape's largest part to another's.
func crossing(from, to orb.MultiPolygon) []orb.Point {
	route, least := make([]orb.Point, 2), math.Inf(1)
	ends := coast(to)
	for _, a := range coast(from) {
		for _, b := range ends {
			if d := planar.DistanceSquared(a, b); d < least {
				route[0], route[1], least = a, b, d
			}
		}
	}
	return route
}

func coast(shape orb.MultiPolygon) []orb.Point {
	const samples = 64
	var ring orb.Ring
	largest := -1.0
	for _, polygon := range shape {
		if area := math.Abs(planar.Area(polygon[0])); area > largest {
			ring, largest = polygon[0], area
		}
	}
	points := make([]orb.Point, samples)
	for i := range points {
		// A shape of few corners also offers the points between them.
		corner, along := math.Modf(float64(i*(len(ring)-1)) / samples)
		a, b := ring[int(corner)], ring[int(corner)+1]
		points[i] = orb.Point{a[0] + (b[0]-a[0])*along, a[1] + (b[1]-a[1])*along}
	}
	return points
}
