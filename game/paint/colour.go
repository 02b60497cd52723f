package paint

import (
	"image/color"

	"coldfront/game/paint/theme"
)

// The palette, as the theme sets it. Colours are premultiplied, as color.RGBA requires.
var (
	Ink, White, Bright, Dim, Faint          color.RGBA
	Accent, Action, Danger, Good, Radiation color.RGBA
	PanelTop, PanelBottom, PanelEdge        color.RGBA
	Ocean, DeepOcean, Neutral               color.RGBA

	// Players lists the owner colours.
	Players [8]color.RGBA
)

var (
	current   *theme.Theme
	followers []func()
)

func init() { SetTheme(theme.BuiltIn()) }

// Theme holds all the colours, also those that the palette leaves out. It is immutable.
func Theme() *theme.Theme { return current }

// SetTheme changes the palette. Like the palette, it belongs to the game's goroutine.
func SetTheme(t *theme.Theme) {
	current = t
	Ink, White, Bright, Dim, Faint = t.Text.Ink.RGBA, t.Text.White.RGBA, t.Text.Bright.RGBA, t.Text.Dim.RGBA, t.Text.Faint.RGBA
	Accent, Action, Danger = t.Marks.Accent.RGBA, t.Marks.Action.RGBA, t.Marks.Danger.RGBA
	Good, Radiation = t.Marks.Good.RGBA, t.Marks.Radiation.RGBA
	PanelTop, PanelBottom, PanelEdge = t.Panel.Top.RGBA, t.Panel.Bottom.RGBA, t.Panel.Edge.RGBA
	Ocean, DeepOcean, Neutral = t.Map.Ocean.RGBA, t.Map.DeepOcean.RGBA, t.Map.Neutral.RGBA
	p := t.Players
	Players = [...]color.RGBA{p.First.RGBA, p.Second.RGBA, p.Third.RGBA, p.Fourth.RGBA, p.Fifth.RGBA, p.Sixth.RGBA, p.Seventh.RGBA, p.Eighth.RGBA}
	for _, follow := range followers {
		follow()
	}
}

// Follow runs a function now and after each change of theme. A package whose
// variables are made from the palette sets them in one, from its init.
func Follow(set func()) {
	followers = append(followers, set)
	set()
}

// Hex turns 0xRRGGBB into an opaque colour.
func Hex(rgb uint32) color.RGBA {
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

// Fade scales a colour's opacity by alpha, from 0 to 1.
func Fade(c color.RGBA, alpha float64) color.RGBA { return Mix(color.RGBA{}, c, alpha) }

// Mix blends from a (at 0) to b (at 1).
func Mix(a, b color.RGBA, t float64) color.RGBA {
	t = min(1, max(0, t))
	blend := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*t + 0.5) }
	return color.RGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: blend(a.A, b.A)}
}

// On returns white or ink, whichever reads better on background.
func On(background color.RGBA) color.RGBA {
	if 299*int(background.R)+587*int(background.G)+114*int(background.B) > 132_000 {
		return Ink
	}
	return White
}
