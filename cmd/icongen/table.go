package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"coldfront/engine/datafile"
)

//go:embed icons.toml
var table []byte

// icon is one entry of icons.toml, which explains the fields.
type icon struct {
	From   string
	Author string
	Bold   float64
	Draw   []layer
	Turn   float64
	Size   float64
}

type layer struct {
	Fill   string
	Line   string
	Width  float64
	Cut    bool
	Around int
}

func loadTable() (map[string]icon, error) {
	var icons map[string]icon
	err := datafile.Decode("icons.toml", table, &icons)
	return icons, err
}

// iconSet is an Iconify collection of 512x512 pictures.
type iconSet struct {
	Icons map[string]struct{ Body string }
}

func loadIconSet(path string) (iconSet, error) {
	const limit = 32 << 20
	file, err := os.Open(path)
	if err != nil {
		return iconSet{}, err
	}
	defer func() { _ = file.Close() }()
	var set iconSet
	if err := json.NewDecoder(io.LimitReader(file, limit)).Decode(&set); err != nil {
		return iconSet{}, fmt.Errorf("%s is not an Iconify collection of at most 32 MiB: %w", path, err)
	}
	return set, nil
}

// svg returns the icon in white, with its cuts in black, on a grid of
// 100 units scaled to fill the middle half of the sketch.
func (i icon) svg(set iconSet) (string, error) {
	// The renderer applies no transform to stroke widths, so they are scaled by hand.
	const scale = sketchSize / 2 / 100.0
	var doc strings.Builder
	fmt.Fprintf(&doc, `<svg><g transform="translate(%d %[1]d) scale(%g %[2]g) rotate(%g 50 50)">`, sketchSize/4, scale, i.Turn)
	if i.From != "" {
		picture, ok := set.Icons[i.From]
		if !ok {
			return "", fmt.Errorf("the source has no picture named %q", i.From)
		}
		stroke := "none"
		if i.Bold > 0 {
			stroke = "white"
		}
		fmt.Fprintf(&doc, `<g stroke=%q stroke-width="%g" stroke-linejoin="round" transform="scale(%g %[3]g)">%s</g>`,
			stroke, i.Bold*scale, 100.0/512, strings.ReplaceAll(picture.Body, "currentColor", "white"))
	}
	for _, l := range i.Draw {
		paint := "white"
		if l.Cut {
			paint = "black"
		}
		path, fill, stroke := l.Line, "none", "none"
		if l.Fill != "" {
			path, fill = l.Fill, paint
		}
		if l.Width > 0 {
			stroke = paint
		}
		copies := max(l.Around, 1)
		for n := range copies {
			fmt.Fprintf(&doc, `<path d=%q fill=%q stroke=%q stroke-width="%g" stroke-linecap="round" stroke-linejoin="round" transform="rotate(%g 50 50)"/>`,
				path, fill, stroke, l.Width*scale, 360*float64(n)/float64(copies))
		}
	}
	return doc.String() + "</g></svg>", nil
}
