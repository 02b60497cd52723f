package mapview

import (
	"image/color"
	"slices"

	"coldfront/engine"
	"coldfront/game/paint"
	"coldfront/scenes/internal/mapview/internal/raster"
)

// role is the part a territory plays in the highlights. Later ones lie on top.
type role uint8

const (
	plain role = iota
	moveTarget
	attackTarget
	selected
)

func (h Highlights) role(t int) role {
	switch {
	case t == h.Selected:
		return selected
	case slices.Contains(h.Attacks, t):
		return attackTarget
	case slices.Contains(h.Moves, t):
		return moveTarget
	}
	return plain
}

var (
	// moveColour is the accent, deepened so that it is not taken for the white of a selection.
	moveColour color.RGBA
	outlines   [selected + 1]raster.Outline
)

func init() {
	paint.Follow(func() {
		moveColour = paint.Mix(paint.Accent, paint.Hex(0x3FF0FF), 0.6)
		outlines = [...]raster.Outline{
			plain:        {Colour: paint.Hex(0xDCE8F2), Width: 1.5, Glow: 0.15}, // only under the cursor
			moveTarget:   {Colour: moveColour, Width: 2.8, Glow: 0.8, Casing: 0.9},
			attackTarget: {Colour: paint.Action, Width: 2, Glow: 0.6, Casing: 0.7},
			selected:     {Colour: paint.White, Width: 2.3, Glow: 0.5},
		}
	})
}

// restyle works out how land and badges should look, and notes any difference.
func (v *View) restyle() {
	v.shareRoom()
	look := raster.Look{Styles: make([]raster.Style, len(v.territories))}
	var byRole [len(outlines)][]raster.Outline
	for t, territory := range v.territories {
		part, hovered := v.highlights.role(t), t == v.highlights.Hovered
		look.Styles[t] = landStyle(territory, v.skies[t], part, hovered)
		if territory.ruin() && !territory.Frozen {
			look.Outlines = append(look.Outlines, raster.Outline{Territory: t, Colour: paint.Radiation, Width: 0.6, Glow: 0.45})
		}
		if part != plain || hovered {
			outline := outlines[part]
			outline.Territory = t
			byRole[part] = append(byRole[part], outline)
		}
		territory.Weather, territory.Season, territory.Frozen = Clear, engine.Seasonless, false // the land shows these, not the badge
		v.changed(v.badges[t].set(v.kit, v.fit(t, badgeFace{territory, part, v.Scale(), v.scale * max(v.growth, smallestName)})) && v.labelled)
	}
	look.Outlines, look.Sweeps = append(look.Outlines, slices.Concat(byRole[:]...)...), v.fronts()
	v.changed(!slices.Equal(look.Styles, v.look.Styles) || !slices.Equal(look.Outlines, v.look.Outlines))
	v.look = look
}

func landStyle(t Territory, above sky, part role, hovered bool) raster.Style {
	s := raster.Style{Colour: t.Colour, Season: t.Season, Wet: above.tint(Rain), Frost: above.tint(Snow)}
	switch {
	case t.Reading.Colour.A > 0:
		s.Colour, s.Season = t.Reading.Colour, engine.Seasonless
	case t.ruin():
		s.Colour = paint.Mix(paint.Radiation, paint.Ink, 0.08)
	case t.Neutral:
		s.Colour, s.Muted = paint.Neutral, true
	}
	if t.ruin() {
		s.Fallout = 1
	} else if t.Radioactive {
		s.Fallout = 0.62
	}
	if t.Frozen {
		s.Ice = 0.86 - 0.22*s.Fallout
	}
	if part == moveTarget {
		s.Target = moveColour
	}
	if part != plain {
		s.Lift = 0.03
	}
	if hovered {
		s.Lift += 0.07
	}
	return s
}
