// Package mapfile reads the files that say what a map looks like: its shapes,
// its layout and its relief. docs/map.md describes them.
package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // relief formats
	_ "image/png"
	"io"
	"io/fs"
	"path"

	"github.com/paulmach/orb"
	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The files of a map's folder. Only the shapes are required.
const (
	ShapesFile    = "shapes.geojson"
	LayoutFile    = "layout.toml"
	GraticuleFile = "graticule.geojson"
)

const (
	maxTerritories = 1000
	maxFileBytes   = 8 << 20
	maxLayoutBytes = 256 << 10
	maxNesting     = 16
	maxPoints      = 300_000
	maxCoordinate  = 1e6
	maxImageSide   = 8192
	maxImagePixels = 24_000_000
)

// Map is the checked content of a map's folder.
type Map struct {
	Layout    Layout             // its Size is always set
	Shapes    []orb.MultiPolygon // in the order of the ids asked for; rings are closed
	Graticule orb.MultiLineString
	Shade     image.Image // nil if the map has none
	Colour    image.Image // likewise
}

// Read reads the map in dir, which must have a shape for each of ids. Whatever
// belongs to other ids is left out, so that a mod can remove a territory.
func Read(fsys fs.FS, dir string, ids []string) (*Map, error) {
	if len(ids) == 0 || len(ids) > maxTerritories {
		return nil, fmt.Errorf("%s: a map needs 1 to %d territories, not %d", dir, maxTerritories, len(ids))
	}
	m := &Map{}
	from := folder{fsys, dir}
	if err := from.optional(LayoutFile, maxLayoutBytes, m.Layout.parse); err != nil {
		return nil, err
	}
	var group errgroup.Group
	group.Go(func() error { return from.picture(m.Layout.Relief.Shade, &m.Shade) })
	group.Go(func() error { return from.picture(m.Layout.Relief.Colour, &m.Colour) })
	group.Go(func() error { return from.optional(GraticuleFile, maxFileBytes, m.parseGraticule) })
	group.Go(func() error {
		return from.text(ShapesFile, maxFileBytes, func(data []byte) error { return m.parseShapes(data, ids) })
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	m.Layout.keepOnly(ids)
	return m, nil
}

type folder struct {
	fsys fs.FS
	dir  string
}

// read hands a file to parse, and puts the file's name on any error.
func (f folder) read(name string, limit int, parse func([]byte) error) error {
	name = path.Join(f.dir, name)
	file, err := f.fsys.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err == nil && len(data) > limit {
		err = fmt.Errorf("the file is larger than %d KB", limit>>10)
	}
	if err == nil {
		err = parse(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (f folder) text(name string, limit int, parse func([]byte) error) error {
	return f.read(name, limit, func(data []byte) error {
		data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		if err != nil {
			return err
		}
		if nesting(data) > maxNesting {
			return fmt.Errorf("brackets nest more than %d deep", maxNesting)
		}
		return parse(data)
	})
}

func (f folder) optional(name string, limit int, parse func([]byte) error) error {
	if err := f.text(name, limit, parse); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f folder) picture(name string, into *image.Image) error {
	if name == "" {
		return nil
	}
	return f.read(name, maxFileBytes, func(data []byte) error {
		size, _, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			return fmt.Errorf("not a PNG or JPEG picture: %w", err)
		}
		if w, h := size.Width, size.Height; min(w, h) < 2 || max(w, h) > maxImageSide || w*h > maxImagePixels {
			return fmt.Errorf("the picture is %dx%d; it may have 2 to %d pixels a side and %d in all", w, h, maxImageSide, maxImagePixels)
		}
		*into, _, err = image.Decode(bytes.NewReader(data))
		return err
	})
}

// nesting returns how deep brackets go. Those in strings count too, which
// spares knowing the syntax and matters to no real file.
func nesting(data []byte) int {
	depth, deepest := 0, 0
	for _, c := range data {
		switch c {
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(0, depth-1)
		}
	}
	return deepest
}
