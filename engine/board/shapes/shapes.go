// Package shapes reads a map's GeoJSON, lays it flat, and works out which
// territories touch. docs/map.md describes the files.
package shapes

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"

	"github.com/paulmach/orb"

	"coldfront/engine/board"
	"coldfront/engine/datafile"
)

// The files of a map's folder that say where its land lies.
const (
	File       = "shapes.geojson"
	LayoutFile = "layout.toml"
)

// The limits on a map's size.
const (
	MinSide = 100
	MaxSide = 20_000
)

const maxFaults = 20

// Land is the shapes of a map, with x to the right and y down.
type Land struct {
	Size   orb.Point
	Shapes []orb.MultiPolygon // by territory; rings are closed
	// Place turns a point as the map's files give it into one of the Land's.
	Place func(orb.Point) orb.Point
	// Unused tells of the features that are no territory's.
	Unused []datafile.Fault
}

// Read finds each territory's shape by its key or its name. With a size, the
// shapes are flat already and must lie inside it. Without, they are as a GIS
// saves them, and are projected.
func Read(files fs.FS, folder string, territories []board.Territory, size orb.Point) (*Land, error) {
	name := path.Join(folder, File)
	text, err := ReadJSON(files, name)
	if err != nil {
		return nil, err
	}
	features, err := parseFeatures(text)
	if err != nil {
		return nil, datafile.Faults(name, err)[0]
	}
	land := &Land{Size: size, Shapes: make([]orb.MultiPolygon, len(territories)), Place: func(p orb.Point) orb.Point { return p }}
	if err := land.gather(name, features, territories); err != nil {
		return nil, err
	}
	if size == (orb.Point{}) {
		land.project()
		land.cutEnclaves()
	}
	return land, nil
}

func (l *Land) gather(file string, features []feature, territories []board.Territory) error {
	byName := map[string]int{}
	for t, territory := range territories {
		byName[datafile.Fold(territory.Name)] = t
	}
	for t, territory := range territories {
		byName[datafile.Fold(territory.Key)] = t
	}
	delete(byName, "")
	fault := func(line int, cause string) datafile.Fault {
		return datafile.Fault{Place: datafile.Place{File: file, Line: line}, Cause: cause}
	}

	var faults []error
	var spare []string
	named, points, lines := make([]bool, len(territories)), 0, map[string]int{}
	for _, f := range features {
		names := f.names()
		i := slices.IndexFunc(names, func(name string) bool { _, ok := byName[datafile.Fold(name)]; return ok })
		if i < 0 {
			l.Unused = append(l.Unused, fault(f.line, unused(names)))
			for _, name := range names {
				spare, lines[name] = append(spare, name), f.line
			}
			continue
		}
		t := byName[datafile.Fold(names[i])]
		shape, err := f.polygons(&points)
		if err == nil {
			err = l.holds(shape)
		}
		if err != nil {
			faults = append(faults, fault(f.line, fmt.Sprintf("territory %q: %v", territories[t].Key, err)))
		}
		if len(faults) == maxFaults || points > maxPoints {
			return errors.Join(faults...)
		}
		l.Shapes[t], named[t] = append(l.Shapes[t], shape...), true
	}
	for t, territory := range territories {
		if !named[t] && len(faults) < maxFaults {
			line, cause := 0, fmt.Sprintf("no feature has the id or name %q", territory.Key)
			if territory.Name != "" && datafile.Fold(territory.Name) != datafile.Fold(territory.Key) {
				cause += fmt.Sprintf(" or %q", territory.Name)
			}
			likely, ok := datafile.Suggest(territory.Key, spare)
			if !ok {
				likely, ok = datafile.Suggest(territory.Name, spare)
			}
			if ok {
				line, cause = lines[likely], fmt.Sprintf("%s; is %q meant to be it?", cause, likely)
			} else if len(l.Unused) > 0 {
				line, cause = l.Unused[0].Line, cause+"; "+l.Unused[0].Cause
			}
			faults = append(faults, fault(line, cause))
		}
	}
	return errors.Join(faults...)
}

func unused(names []string) string {
	if len(names) == 0 {
		return "a feature has no id or name property, so it is not drawn"
	}
	return fmt.Sprintf("the feature %.60q is not in the map's table, so it is not drawn", names[0])
}

func (l *Land) holds(shape orb.MultiPolygon) error {
	if l.Size == (orb.Point{}) {
		return nil
	}
	for p := range corners(shape) {
		if !(orb.Bound{Max: l.Size}).Contains(*p) {
			return fmt.Errorf("the point %v lies outside the map's size %v; for longitudes and latitudes, leave the size out of %s", *p, l.Size, LayoutFile)
		}
	}
	return nil
}

func corners(shapes ...orb.MultiPolygon) func(yield func(*orb.Point) bool) {
	return func(yield func(*orb.Point) bool) {
		for _, polygon := range slices.Concat(shapes...) {
			for _, ring := range polygon {
				for i := range ring {
					if !yield(&ring[i]) {
						return
					}
				}
			}
		}
	}
}

func (l *Land) bound(place func(orb.Point) orb.Point) orb.Bound {
	first := place(l.Shapes[0][0][0][0])
	all := orb.Bound{Min: first, Max: first}
	for p := range corners(l.Shapes...) {
		all = all.Extend(place(*p))
	}
	return all
}

// project centres the shapes in a 1920x1080 map, north up, with room around them for the panels.
func (l *Land) project() {
	const width, height, share = 1920, 1080, 0.8
	flatten := l.flattening()
	all := l.bound(flatten)
	scale := share * min(width/max(all.Max[0]-all.Min[0], 1e-12), height/max(all.Max[1]-all.Min[1], 1e-12))
	centre := all.Center()
	l.Size, l.Place = orb.Point{width, height}, func(p orb.Point) orb.Point {
		p = flatten(p)
		return orb.Point{width/2 + (p[0]-centre[0])*scale, height/2 - (p[1]-centre[1])*scale}
	}
	for p := range corners(l.Shapes...) {
		*p = l.Place(*p)
	}
}

// flattening leaves alone what cannot be degrees. For those it picks a
// cylindrical projection that is true to shape at the map's middle latitude.
func (l *Land) flattening() func(orb.Point) orb.Point {
	const slack = 1e-6 // some exports overshoot the pole by a rounding error
	written := l.bound(l.Place)
	if globe := (orb.Bound{Min: orb.Point{-540, -90}, Max: orb.Point{540, 90}}).Pad(slack); globe.Union(written) != globe {
		return l.Place
	}
	// A map of the Pacific is in one piece only if the seam lies at Greenwich.
	unwrap := func(p orb.Point) orb.Point {
		if p[0] < 0 {
			p[0] += 360
		}
		return p
	}
	span := func(b orb.Bound) float64 { return b.Max[0] - b.Min[0] }
	if pacific := span(l.bound(unwrap)); pacific > 270 || pacific > span(written)-slack {
		unwrap = l.Place
	}
	const radians, miller = math.Pi / 180, 0.8
	middle := written.Center()[1] * radians
	stretch := max(math.Cos(middle), 0.05) / math.Cos(miller*middle)
	return func(p orb.Point) orb.Point {
		return orb.Point{unwrap(p)[0] * radians * stretch, math.Asinh(math.Tan(miller*p[1]*radians)) / miller}
	}
}
