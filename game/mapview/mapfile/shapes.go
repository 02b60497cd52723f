package mapfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// geometry delays its coordinates until their type is known. Reading them
// straight into orb's types takes one pass, where orb/geojson takes several.
type geometry struct {
	Type        string
	Coordinates json.RawMessage
}

func (g geometry) polygons() (orb.MultiPolygon, error) {
	shape := make(orb.MultiPolygon, 1)
	switch g.Type {
	case "Polygon":
		return shape, json.Unmarshal(g.Coordinates, &shape[0])
	case "MultiPolygon":
		err := json.Unmarshal(g.Coordinates, &shape)
		return shape, err
	}
	return nil, fmt.Errorf("the geometry is %q, not a Polygon or MultiPolygon", g.Type)
}

func (m *Map) parseShapes(data []byte, ids []string) error {
	var file struct {
		Features []struct {
			Properties struct{ ID string }
			Geometry   geometry
		}
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	m.Shapes = make([]orb.MultiPolygon, len(ids))
	points := 0
	for _, feature := range file.Features {
		t := slices.Index(ids, feature.Properties.ID)
		if t < 0 {
			continue
		}
		shape, err := feature.Geometry.polygons()
		if err == nil {
			err = closeRings(shape, &points)
		}
		if err != nil {
			return fmt.Errorf("territory %q: %w", ids[t], err)
		}
		m.Shapes[t] = append(m.Shapes[t], shape...)
	}
	for t, shape := range m.Shapes {
		if len(shape) == 0 {
			return fmt.Errorf("no feature has the id property %q and a shape", ids[t])
		}
	}
	if m.Layout.Size == (orb.Point{}) {
		m.fit()
	}
	return m.checkPlacement(ids)
}

func closeRings(shape orb.MultiPolygon, points *int) error {
	for _, polygon := range shape {
		if len(polygon) == 0 {
			return errors.New("a polygon has no ring")
		}
		for i, ring := range polygon {
			if len(ring) > 0 && ring[0] != ring[len(ring)-1] {
				ring = append(ring, ring[0])
			}
			if size := ring.Bound(); len(ring) < 4 || size.Min[0] == size.Max[0] || size.Min[1] == size.Max[1] {
				return errors.New("a ring needs at least 3 corners around some area")
			}
			if err := checkLine(ring, points); err != nil {
				return err
			}
			polygon[i] = slices.Clone(ring) // drops the decoder's spare capacity
		}
	}
	return nil
}

func checkLine(line []orb.Point, points *int) error {
	if *points += len(line); *points > maxPoints {
		return fmt.Errorf("the file has more than %d points", maxPoints)
	}
	for _, p := range line {
		if max(math.Abs(p[0]), math.Abs(p[1])) > maxCoordinate {
			return fmt.Errorf("the point %v has a coordinate beyond %.0f", p, maxCoordinate)
		}
	}
	return nil
}

// fit centres shapes that came without a layout in a 1920x1080 map, with room
// around them for the panels.
func (m *Map) fit() {
	const width, height, share = 1920, 1080, 0.86
	m.Layout.Size = orb.Point{width, height}
	all := m.Shapes[0].Bound()
	for _, shape := range m.Shapes {
		all = all.Union(shape.Bound())
	}
	scale := share * min(width/(all.Max[0]-all.Min[0]), height/(all.Max[1]-all.Min[1]))
	centre := all.Center()
	for _, polygon := range slices.Concat(m.Shapes...) {
		for _, ring := range polygon {
			for i, p := range ring {
				ring[i] = orb.Point{width/2 + (p[0]-centre[0])*scale, height/2 + (p[1]-centre[1])*scale}
			}
		}
	}
}

func (m *Map) checkPlacement(ids []string) error {
	for t, shape := range m.Shapes {
		for _, ring := range slices.Concat(shape...) {
			if i := slices.IndexFunc(ring, m.Layout.outside); i >= 0 {
				return fmt.Errorf("territory %q: the point %v lies outside the map's size %v", ids[t], ring[i], m.Layout.Size)
			}
		}
	}
	return nil
}

func (m *Map) parseGraticule(data []byte) error {
	var file geometry
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	if file.Type != "MultiLineString" {
		return fmt.Errorf("the file holds a %q, not a MultiLineString", file.Type)
	}
	if err := json.Unmarshal(file.Coordinates, &m.Graticule); err != nil {
		return err
	}
	points := 0
	for _, line := range m.Graticule {
		if err := checkLine(line, &points); err != nil {
			return err
		}
	}
	return nil
}
