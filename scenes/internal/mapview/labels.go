package mapview

import (
	"image"
	"slices"
	"strings"

	"coldfront/game/paint"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/paulmach/orb"
)

// sprite is a small picture that is painted when it first comes into view.
type sprite struct{ picture *ebiten.Image }

// draw shows the sprite, which fills box as measured from anchor. If it has
// no picture yet, render paints one with the anchor at x, y.
func (s *sprite) draw(dst *ebiten.Image, anchor image.Point, box image.Rectangle, render func(onto *ebiten.Image, x, y float64)) {
	at := box.Add(anchor)
	if !at.Overlaps(dst.Bounds()) {
		return
	}
	if s.picture == nil {
		// On an atlas, painting each sprite between draws of the others would
		// allocate a whole new atlas page for it.
		s.picture = ebiten.NewImageWithOptions(image.Rectangle{Max: box.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
		render(s.picture, float64(-box.Min.X), float64(-box.Min.Y))
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
	dst.DrawImage(s.picture, &op)
}

func (s *sprite) drop() {
	if s.picture != nil {
		s.picture.Deallocate()
		s.picture = nil
	}
}

// mapText is an ocean's name or a caption.
type mapText struct {
	lines     []string
	style     paint.Style
	at        orb.Point
	territory int
	box       image.Rectangle // in pixels from at
	sprite    sprite
}

const lineSpacing = 1.6

// layTexts translates and measures the texts, and reports whether any changed.
func (v *View) layTexts() bool {
	s := v.scale
	var texts []mapText
	for _, ocean := range v.m.layout.Oceans {
		texts = append(texts, mapText{
			lines: strings.Fields(strings.ToUpper(v.translate(ocean.Text))), at: ocean.At, territory: None,
			style: paint.Style{Font: paint.TitleRegular, Size: 15 * s, Colour: paint.Fade(paint.Theme().Map.OceanNames.RGBA, 0.3), Spacing: 7 * s, Align: paint.Centre},
		})
	}
	for _, caption := range v.m.layout.Captions {
		texts = append(texts, mapText{
			lines: []string{v.translate(caption.Text)}, at: caption.At, territory: slices.Index(v.m.ids, caption.Territory),
			style: paint.Style{Font: paint.Medium, Size: max(10, 13*s), Colour: paint.Hex(0xCFDEE9), Halo: 1.2 * s, Align: paint.Centre},
		})
	}
	if slices.EqualFunc(texts, v.texts, func(a, b mapText) bool { return a.style == b.style && slices.Equal(a.lines, b.lines) }) {
		return false
	}
	for i := range texts {
		text, width := &texts[i], 0.0
		for _, line := range text.lines {
			width = max(width, v.kit.Width(line, text.style))
		}
		text.box = paint.Around(0, 0, min(width+4*s, 600*s), float64(len(text.lines))*text.style.Size*lineSpacing).Pixels()
	}
	for i := range v.texts {
		v.texts[i].sprite.drop()
	}
	v.texts = texts
	return true
}

func (v *View) drawTexts(dst *ebiten.Image) {
	if !v.labelled {
		return
	}
	for i := range v.texts {
		text := &v.texts[i]
		text.sprite.draw(dst, v.onScreen(text.at), text.box, func(onto *ebiten.Image, x, y float64) {
			for row, line := range text.lines {
				offset := float64(row) - float64(len(text.lines)-1)/2
				v.kit.Text(onto, line, x, y+offset*text.style.Size*lineSpacing, text.style)
			}
		})
	}
}

// labelAt returns the territory whose badge is at p, else whose name or caption is.
func (v *View) labelAt(p image.Point) int {
	if !v.labelled {
		return None
	}
	for hit := range len(badge{}.hits) {
		for t := len(v.badges) - 1; t >= 0; t-- {
			if p.Sub(v.Anchor(t)).In(v.badges[t].hits[hit]) {
				return t
			}
		}
	}
	for _, text := range v.texts {
		if text.territory != None && p.Sub(v.onScreen(text.at)).In(text.box) {
			return text.territory
		}
	}
	return None
}

// appendLabelBoxes adds the screen boxes of the labels that overlap area.
func (v *View) appendLabelBoxes(boxes []image.Rectangle, area image.Rectangle) []image.Rectangle {
	add := func(box image.Rectangle) {
		if v.labelled && box.Overlaps(area) {
			boxes = append(boxes, box)
		}
	}
	for t := range v.badges {
		anchor := v.Anchor(t)
		for _, hit := range v.badges[t].hits {
			add(hit.Add(anchor))
		}
	}
	for i := range v.texts {
		add(v.texts[i].box.Add(v.onScreen(v.texts[i].at)))
	}
	return boxes
}
