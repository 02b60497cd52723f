// Package mapfile reads the files that say what a map looks like: its shapes,
// its layout and its relief. docs/map.md describes them.
package mapfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/paulmach/orb"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
	"coldfront/engine/datafile"
)

// GraticuleFile holds a map's grid of lines, if it has one.
const GraticuleFile = "graticule.geojson"

const maxTerritories = 1000

// Map is the checked content of a map's folder.
type Map struct {
	Layout    Layout             // its Size is always set
	Shapes    []orb.MultiPolygon // in the order of the ids asked for; rings are closed
	Seas      []bool             // which of them are water; they may reach under the land
	Graticule orb.MultiLineString
	Shade     image.Image // nil if the map has none
	Colour    image.Image // likewise

	// Skipped tells of the relief or graticule that the map has to do without,
	// and Unused of what belongs to no territory.
	Skipped, Unused []datafile.Fault
}

// Read reads the map in dir, which must have a shape for each of ids. Whatever
// belongs to other ids is left out, so that a mod can remove a territory.
func Read(fsys fs.FS, dir string, ids []string) (*Map, error) {
	territories := make([]board.Territory, len(ids))
	for t, id := range ids {
		territories[t].Key = id
	}
	return readMap(fsys, dir, territories)
}

func readMap(fsys fs.FS, dir string, territories []board.Territory) (*Map, error) {
	if len(territories) == 0 || len(territories) > maxTerritories {
		return nil, fmt.Errorf("%s: a map needs 1 to %d territories, not %d", dir, maxTerritories, len(territories))
	}
	m := &Map{Seas: seas(territories)}
	layout, err := readLayout(fsys, path.Join(dir, shapes.LayoutFile), &m.Layout)
	if err != nil {
		return nil, err
	}
	var extras sync.WaitGroup
	var skipped [3][]datafile.Fault
	extras.Go(func() { m.Shade, skipped[0] = layout.relief(fsys, "shade", m.Layout.Relief.Shade) })
	extras.Go(func() { m.Colour, skipped[1] = layout.relief(fsys, "colour", m.Layout.Relief.Colour) })
	extras.Go(func() {
		name := path.Join(dir, GraticuleFile)
		lines, err := readGraticule(fsys, name)
		m.Graticule, skipped[2] = lines, datafile.Faults(name, err)
	})
	land, err := shapes.Read(fsys, dir, territories, m.Layout.Size)
	if extras.Wait(); err != nil {
		return nil, err
	}
	m.Shapes, m.Skipped = land.Shapes, slices.Concat(skipped[:]...)
	for _, line := range m.Graticule {
		for i := range line {
			line[i] = land.Place(line[i])
		}
	}
	if err := layout.place(land); err != nil {
		return nil, err
	}
	m.Unused = slices.Concat(land.Unused, layout.keepOnly(territories))
	return m, nil
}

func seas(territories []board.Territory) []bool {
	water := make([]bool, len(territories))
	for t, territory := range territories {
		water[t] = territory.Sea
	}
	return water
}

func (f *layoutFile) relief(fsys fs.FS, key, name string) (image.Image, []datafile.Fault) {
	if name == "" {
		return nil, nil
	}
	picture, err := assets.ReadPicture(fsys, path.Join(path.Dir(f.name), name))
	if err == nil && min(picture.Bounds().Dx(), picture.Bounds().Dy()) < 2 {
		err = errors.New("a relief needs at least 2 pixels a side")
	}
	if err != nil {
		return nil, []datafile.Fault{f.fault(fmt.Sprintf("%s: %v", name, err), "relief", key)}
	}
	return picture, nil
}

func readGraticule(fsys fs.FS, name string) (orb.MultiLineString, error) {
	text, err := shapes.ReadJSON(fsys, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var file struct {
		Type        string
		Coordinates orb.MultiLineString
	}
	if err := json.Unmarshal(text, &file); file.Type != "MultiLineString" || err != nil {
		return nil, errors.New("the file is not a MultiLineString")
	}
	points := 0
	for _, line := range file.Coordinates {
		if err := shapes.CheckLine(line, &points); err != nil {
			return nil, err
		}
	}
	return file.Coordinates, nil
}
