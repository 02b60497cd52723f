package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coldfront/engine/board/shapes"
	"coldfront/game/mapfile"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/simplify"
	"github.com/pelletier/go-toml/v2"
)

func (b *board) writeVectors(outlines []orb.MultiPolygon, dir string) error {
	// A feature a line keeps the differences between versions readable.
	features := make([]string, len(outlines))
	for country, shape := range outlines {
		coordinates, err := json.Marshal(shape)
		if err != nil {
			return err
		}
		features[country] = fmt.Sprintf(`{"type":"Feature","properties":{"id":%q},"geometry":{"type":"MultiPolygon","coordinates":%s}}`,
			b.ids[country], coordinates)
	}
	for _, lane := range b.Layout.Lanes {
		last := len(lane.Route) - 1
		if lane.Canal {
			lane.Route[0], lane.Route[last] = rounded(b.project(lane.Route[0]), 10), rounded(b.project(lane.Route[last]), 10)
			continue
		}
		lane.Route[0] = nearestPoint(outlines[slices.Index(b.ids, lane.From)], lane.Route[0])
		lane.Route[last] = nearestPoint(outlines[slices.Index(b.ids, lane.To)], lane.Route[last])
	}
	layout, errLayout := toml.Marshal(b.Layout)
	grid, errGrid := json.Marshal(b.graticule())
	if err := errors.Join(errLayout, errGrid); err != nil {
		return err
	}
	write := func(name, format string, content string) error {
		return os.WriteFile(filepath.Join(dir, name), fmt.Appendf(nil, format, content), 0o644)
	}
	if len(b.water) == 0 { // among sea zones, its lines would be taken for boundaries
		if err := write(mapfile.GraticuleFile, "{\"type\":\"MultiLineString\",\"coordinates\":%s}\n", string(grid)); err != nil {
			return err
		}
	}
	return errors.Join(
		write(shapes.File, "{\"type\":\"FeatureCollection\",\"features\":[\n%s\n]}\n", strings.Join(features, ",\n")),
		write(shapes.LayoutFile, "# Written by cmd/mapgen.\n%s", string(layout)),
	)
}

func nearestPoint(shape orb.MultiPolygon, to orb.Point) orb.Point {
	var outlines []orb.Point
	for _, polygon := range shape {
		outlines = append(outlines, polygon[0]...)
	}
	return closest(outlines, to)
}

// graticule runs past the poles and the date line, so that it fades into the
// dark of the sea before it ends.
func (p projection) graticule() orb.MultiLineString {
	const west, east, south, north, spacing = -270.0, 285.0, -105.0, 135.0, 15
	var lines orb.MultiLineString
	add := func(a, b orb.Point) {
		line := simplify.DouglasPeucker(tolerance).LineString(p.projectLine([]orb.Point{a, b}))
		for i, at := range line {
			line[i] = rounded(at, 100)
		}
		lines = append(lines, line)
	}
	for lon := west; lon <= east; lon += spacing {
		add(orb.Point{lon, south}, orb.Point{lon, north})
	}
	for lat := south; lat <= north; lat += spacing {
		add(orb.Point{west, lat}, orb.Point{east, lat})
	}
	return lines
}
