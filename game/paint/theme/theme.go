// Package theme reads the game's colours from the assets. It needs no display.
package theme

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"io/fs"
	"reflect"
	"strings"
	"sync"

	"coldfront/assets"
	"coldfront/engine/datafile"
)

// File explains each colour.
const File = "theme.toml"

// Theme mirrors the File.
type Theme struct {
	Text  struct{ Bright, Dim, Faint, Ink, White Colour }
	Marks struct{ Accent, Action, Danger, Good, Radiation Colour }
	Panel struct{ Top, Bottom, Edge, Tip, Shadow Colour }
	Map   struct {
		Ocean, Shallows, Surf, Lanes, Neutral Colour

		DeepOcean  Colour `toml:"deep_ocean"`
		OceanNames Colour `toml:"ocean_names"`
	}
	Players struct {
		First   Colour `toml:"1"`
		Second  Colour `toml:"2"`
		Third   Colour `toml:"3"`
		Fourth  Colour `toml:"4"`
		Fifth   Colour `toml:"5"`
		Sixth   Colour `toml:"6"`
		Seventh Colour `toml:"7"`
		Eighth  Colour `toml:"8"`
	}
	Buttons struct{ Plain, Primary, Chosen, Grave, Disabled Button }
	Tints   map[string]Colour // by icon
}

// Button is the colours of one kind of button.
type Button struct{ Top, Bottom, Edge Colour }

// Colour is opaque.
type Colour struct{ color.RGBA }

// UnmarshalText reads #RRGGBB or #RGB. Paint programs show a colour without its #, so that may be left out.
func (c *Colour) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(strings.TrimSpace(string(text)), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf(`%.20q is not a colour; write it as "#RRGGBB"`, text)
	}
	c.RGBA = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xFF}
	return nil
}

// BuiltIn returns the theme of no mods.
var BuiltIn = sync.OnceValue(func() *Theme {
	t, err := Load(assets.BuiltIn())
	if err != nil {
		panic(err)
	}
	return t
})

// Load reads the theme, which must give every colour.
func Load(files fs.FS) (*Theme, error) {
	text, err := datafile.Read(files, File)
	if err != nil {
		return nil, err
	}
	var t Theme
	if err := datafile.Decode(File, text, &t); err != nil {
		return nil, err
	}
	if lacksColour(reflect.ValueOf(t)) {
		return nil, fmt.Errorf("%s: a colour is missing; colours can be changed, but not removed", File)
	}
	tints := map[string]Colour{}
	for icon, tint := range t.Tints {
		tints[strings.ToLower(icon)] = tint
	}
	t.Tints = tints
	return &t, nil
}

func lacksColour(v reflect.Value) bool {
	if v.Type() == reflect.TypeFor[Colour]() {
		return v.IsZero()
	}
	if v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			if lacksColour(field) {
				return true
			}
		}
	}
	return false
}
