package ui

import (
	"image/color"

	"coldfront/game/paint"
)

// The styles of text.
var Title, Heading, Number, Strong, Body, Note, caption Style

var (
	hairline, shadow color.RGBA
	iconTints        map[string]color.RGBA
)

func init() { paint.Follow(followTheme) }

func followTheme() {
	Title = Style{paint.Style{Font: paint.TitleSemiBold, Size: 28, Colour: paint.Bright, Spacing: 1.5}, true}
	Heading = Style{paint.Style{Font: paint.TitleMedium, Size: 14, Colour: paint.Dim, Spacing: 1.2}, true}
	Number = Style{paint.Style{Font: paint.TitleSemiBold, Size: 24, Colour: paint.Bright}, false}
	Strong = Style{paint.Style{Font: paint.SemiBold, Size: 18, Colour: paint.Bright}, false}
	Body = Style{paint.Style{Font: paint.Regular, Size: 18, Colour: paint.Bright}, false}
	Note = Style{paint.Style{Font: paint.Regular, Size: 16, Colour: paint.Dim}, false}
	caption = Style{paint.Style{Font: paint.TitleMedium, Size: 18, Spacing: 1.4, Align: paint.Centre}, true}

	hairline, shadow = paint.Fade(paint.Accent, 0.14), paint.Fade(paint.Theme().Panel.Shadow.RGBA, 0.6)
	iconTints = map[string]color.RGBA{
		"resources": paint.Action, "clear": paint.Action, "summer": paint.Action, "trophy": paint.Action, "warning": paint.Action,
		"snow": paint.White, "spring": paint.Good, "forest": paint.Good, "radioactive": paint.Radiation, "skull": paint.Danger,
	}
	for icon, tint := range paint.Theme().Tints {
		iconTints[icon] = tint.RGBA
	}
}

// The sizes that layouts share.
const (
	Margin       = 24
	Padding      = 18
	Gap          = 8
	ButtonHeight = 42
	Radius       = 10
)

// Panel paints a panel, and keeps the mouse off what lies behind it.
func (u *UI) Panel(r Rect) {
	u.Cover(r)
	u.Box(r, paint.Box{
		Radius: Radius, Fill: paint.PanelTop, FillBottom: paint.PanelBottom, Border: paint.PanelEdge, Width: 1,
		Shadow: shadow, Blur: 22, Drop: 5,
	})
}

// Banner paints the top of a panel in an owner's colour.
func (u *UI) Banner(r Rect, c color.RGBA) {
	outer := u.clip
	u.clip = outer.Intersect(r)
	u.Box(Rect{X: r.X, Y: r.Y, W: r.W, H: r.H + Radius}, paint.Box{Radius: Radius, Fill: paint.Mix(paint.PanelTop, c, 0.48), FillBottom: paint.Mix(paint.PanelTop, c, 0.2)})
	u.clip = outer.Intersect(Rect{X: r.X, Y: r.Y, W: r.W, H: 4})
	u.Box(r, paint.Box{Radius: Radius, Fill: c})
	u.clip = outer
}

// Pill paints a small dark label that floats over the map.
func (u *UI) Pill(r Rect, edge color.RGBA) {
	u.Box(r, paint.Box{Radius: min(r.H/2, 20), Fill: paint.Fade(paint.Ink, 0.95), Border: edge, Width: 1.5, Shadow: shadow, Blur: 12, Drop: 2})
}

// Tile paints a slightly raised area within a panel.
func (u *UI) Tile(r Rect, lit bool) {
	if lit {
		u.Box(r, paint.Box{Radius: 7, Fill: paint.Fade(paint.Accent, 0.13), Border: paint.Fade(paint.Accent, 0.5), Width: 1})
		return
	}
	u.Box(r, paint.Box{Radius: 7, Fill: paint.Fade(paint.Accent, 0.055), Border: paint.Fade(paint.Accent, 0.1), Width: 1})
}

// Rule paints a hairline across the middle of r, along its longer side.
func (u *UI) Rule(r Rect) {
	if r.W > r.H {
		u.Fill(r.Middle(r.W, 1), hairline)
	} else {
		u.Fill(r.Middle(1, r.H), hairline)
	}
}

// Bar paints how much of a whole is done.
func (u *UI) Bar(r Rect, share float64, c color.RGBA) {
	u.Box(r, paint.Box{Radius: r.H / 2, Fill: paint.Ink, Border: paint.PanelEdge, Width: 1})
	if share > 0 {
		r.W = max(r.H, r.W*min(1, share))
		u.Box(r, paint.Box{Radius: r.H / 2, Fill: c, FillBottom: paint.Mix(c, paint.Ocean, 0.35)})
	}
}

// Dim darkens the screen, and takes all input from what was described before.
func (u *UI) Dim(alpha float64) {
	u.Modal()
	u.Fill(u.Screen, paint.Fade(paint.DeepOcean, alpha))
}

// Tint is the colour that an icon has wherever it stands for a fact.
func Tint(icon string) color.RGBA {
	if tint, ok := iconTints[icon]; ok {
		return tint
	}
	return paint.Accent
}
