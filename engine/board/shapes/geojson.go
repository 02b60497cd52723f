package shapes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"

	"coldfront/engine/datafile"
	"coldfront/engine/internal/nesting"
)

const (
	maxFileBytes  = 32 << 20
	maxNesting    = 16
	maxFeatures   = 20_000
	maxPoints     = 300_000
	maxCoordinate = 1e8 // metres, in any projection of the Earth
)

// ReadJSON returns the text of a GeoJSON file that is within the limits.
func ReadJSON(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err == nil && len(text) > maxFileBytes {
		err = fmt.Errorf("the file is larger than the limit of %d MiB", maxFileBytes>>20)
	}
	if err == nil {
		text, err = datafile.Clean(text)
	}
	if err == nil && nesting.Depth(text) > maxNesting {
		err = fmt.Errorf("brackets nest more than %d deep", maxNesting)
	}
	if err != nil {
		return nil, datafile.Faults(name, err)[0]
	}
	return text, nil
}

// feature delays its coordinates until their type is known. Reading them
// straight into orb's types takes one pass, where orb/geojson takes several.
type feature struct {
	ID         json.RawMessage
	Properties map[string]json.RawMessage
	Geometry   struct {
		Type        string
		Coordinates json.RawMessage
	}
	line int
}

// names lists what the feature is called, the likeliest first.
func (f *feature) names() []string {
	var values []json.RawMessage
	keys := slices.Sorted(maps.Keys(f.Properties))
	for _, wanted := range []string{"id", "name"} {
		for _, key := range keys {
			if strings.EqualFold(strings.TrimSpace(key), wanted) {
				values = append(values, f.Properties[key])
			}
		}
	}
	var names []string
	for _, value := range append(values, f.ID) {
		name := string(value) // a number stays as it was written
		if _ = json.Unmarshal(value, &name); name != "" && name != "null" {
			names = append(names, name)
		}
	}
	return names
}

var errNoCollection = errors.New(`this is not a GeoJSON FeatureCollection: it has no list of "features"`)

func parseFeatures(text []byte) ([]feature, error) {
	features, err := walk(text)
	if err == nil {
		return features, nil
	}
	// Only the whole text gives a fault's place.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &struct{}{})); ok {
		return nil, datafile.Fault{Place: datafile.Place{Line: datafile.LineAt(text, int(syntax.Offset)-1)}, Cause: syntax.Error()}
	}
	return nil, err
}

func walk(text []byte) ([]feature, error) {
	in := json.NewDecoder(bytes.NewReader(text))
	if token, _ := in.Token(); token != json.Delim('{') {
		return nil, errNoCollection
	}
	for in.More() {
		key, err := in.Token()
		if name, _ := key.(string); strings.EqualFold(name, "features") {
			return walkFeatures(in, text)
		}
		if cmp.Or(err, in.Decode(new(json.RawMessage))) != nil {
			break
		}
	}
	return nil, errNoCollection
}

func walkFeatures(in *json.Decoder, text []byte) (features []feature, err error) {
	if token, _ := in.Token(); token != json.Delim('[') {
		return nil, errNoCollection
	}
	for line, counted := 1, 0; in.More(); {
		if len(features) == maxFeatures {
			return nil, fmt.Errorf("the file has more than %d features", maxFeatures)
		}
		start := len(text) - len(bytes.TrimLeft(text[in.InputOffset():], ", \t\n"))
		line, counted = line+bytes.Count(text[counted:start], []byte("\n")), start
		f := feature{line: line}
		if err := in.Decode(&f); err != nil {
			return nil, datafile.Fault{Place: datafile.Place{Line: line}, Cause: "a feature needs a table of properties and a geometry"}
		}
		features = append(features, f)
	}
	if _, err := in.Token(); err != nil {
		return nil, err
	}
	return features, nil
}

// polygons returns the feature's shape, with closed rings and without the slivers that have no area.
func (f *feature) polygons(points *int) (orb.MultiPolygon, error) {
	written := make(orb.MultiPolygon, 1)
	var err error
	switch kind := f.Geometry.Type; strings.ToLower(kind) {
	case "polygon":
		err = json.Unmarshal(f.Geometry.Coordinates, &written[0])
	case "multipolygon":
		err = json.Unmarshal(f.Geometry.Coordinates, &written)
	default:
		return nil, fmt.Errorf("the geometry is %.40q, not a Polygon or MultiPolygon", kind)
	}
	if err != nil {
		return nil, fmt.Errorf("the coordinates are not those of a %s: rings of points, each a list of numbers", f.Geometry.Type)
	}
	var shape orb.MultiPolygon
	for _, polygon := range written {
		for i, ring := range polygon {
			if err := CheckLine(ring, points); err != nil {
				return nil, err
			}
			if len(ring) > 0 && ring[0] != ring[len(ring)-1] {
				ring = append(ring, ring[0])
			}
			polygon[i] = slices.Clone(ring) // drops the decoder's spare capacity
		}
		if len(polygon) > 0 && !sliver(polygon[0]) {
			shape = append(shape, slices.DeleteFunc(polygon, sliver))
		}
	}
	if shape == nil {
		return nil, errors.New("it has no ring with at least 3 corners around some area")
	}
	return shape, nil
}

func sliver(ring orb.Ring) bool {
	size := ring.Bound()
	return len(ring) < 4 || size.Min[0] == size.Max[0] || size.Min[1] == size.Max[1]
}

// CheckLine holds a line to the limits. It adds to points, the count of a file's points so far.
func CheckLine(line []orb.Point, points *int) error {
	if *points += len(line); *points > maxPoints {
		return fmt.Errorf("the file has more than %d points; simplify its shapes", maxPoints)
	}
	for _, p := range line {
		if max(math.Abs(p[0]), math.Abs(p[1])) > maxCoordinate {
			return fmt.Errorf("the point %v has a coordinate beyond %.0f", p, maxCoordinate)
		}
	}
	return nil
}
