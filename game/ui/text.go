package ui

import (
	"image/color"
	"strings"
	"unicode"

	"coldfront/engine/words"
	"coldfront/game/paint"
)

// Style is a look of text, in design units.
type Style struct {
	paint.Style
	capitals bool
}

// In returns the style in another colour.
func (s Style) In(c color.RGBA) Style {
	s.Colour = c
	return s
}

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Centred returns the style aligned to the middle.
func (s Style) Centred() Style {
	s.Align = paint.Centre
	return s
}

// Right returns the style aligned to the right.
func (s Style) Right() Style {
	s.Align = paint.Right
	return s
}

// Outlined returns the style with an ink halo, for text on pictures.
func (s Style) Outlined() Style {
	s.Halo = 1.5
	return s
}

// Leading is the distance between the lines of a paragraph.
func (s Style) Leading() float64 { return s.Size * 1.32 }

func (u *UI) spell(text words.Text, s Style) string {
	if s.capitals {
		return strings.ToUpper(u.Say(text))
	}
	return u.Say(text)
}

func (u *UI) scaled(s Style) paint.Style {
	s.Size, s.Spacing, s.Halo = s.Size*u.scale, s.Spacing*u.scale, s.Halo*u.scale
	return s.Style
}

func (u *UI) width(line string, s Style) float64 { return u.kit.Width(line, u.scaled(s)) / u.scale }

// Width measures a line of text.
func (u *UI) Width(text words.Text, s Style) float64 { return u.width(u.spell(text, s), s) }

// Text sets one line in r, centred from top to bottom, and returns its width.
// A line that is too long is set smaller, and at last cut short.
func (u *UI) Text(r Rect, text words.Text, s Style) float64 { return u.line(r, u.spell(text, s), s) }

func (u *UI) line(r Rect, line string, s Style) float64 {
	const (
		smallest = 0.72 // of the asked size
		slack    = 0.5  // for rounding in the layout
	)
	if line == "" {
		return 0
	}
	whole, size := line, s.Size
	width := u.width(line, s)
	for width > r.W+slack && s.Size > size*smallest {
		s.Size -= size * 0.04
		s.Spacing *= 0.7
		width = u.width(line, s)
	}
	for runes := []rune(whole); width > r.W+slack && len(runes) > 0; width = u.width(line, s) {
		runes = runes[:len(runes)-1]
		line = string(runes) + "…"
	}
	area := Rect{X: r.X + (r.W-width)*float64(s.Align)/2, Y: r.MidY() - s.Size/2, W: width, H: s.Size}
	s.Align = paint.Left
	u.add(command{kind: textCommand, text: line, style: u.scaled(s)}, area, s.Size*0.4+s.Halo)
	if u.clip.Intersect(area).H > 0 || u.clip == u.Screen {
		u.frame.texts = append(u.frame.texts, Line{Text: whole, Area: area, Cut: line != whole, placing: u.placing()})
	}
	return width
}

// Run sets text at the left of r, and cuts it and a gap off r.
func (u *UI) Run(r *Rect, text words.Text, s Style, gap float64) {
	if !text.IsZero() {
		r.CutLeft(u.Text(*r, text, s) + gap)
	}
}

// Labelled sets a line with an icon before it, and returns the width of both.
func (u *UI) Labelled(r Rect, icon string, text words.Text, s Style) float64 {
	if icon == "" {
		return u.Text(r, text, s)
	}
	size := s.Size * 1.25
	width := min(r.W, size+Gap+u.Width(text, s))
	r.X, r.W = r.X+(r.W-width)*float64(s.Align)/2, width
	tint := s.Colour
	if tint == paint.Bright || tint == paint.Dim {
		tint = Tint(icon)
	}
	u.Icon(r.CutLeft(size), icon, size, tint)
	r.CutLeft(Gap)
	u.Text(r, text, s)
	return width
}

const tied = "\u00a0×\u00a0"

func (u *UI) wrap(text words.Text, width float64, s Style) []string {
	var lines []string
	for paragraph := range strings.Lines(u.spell(text, s)) {
		line := ""
		// A count stays with what it counts.
		for word := range strings.FieldsFuncSeq(strings.ReplaceAll(paragraph, " × ", tied), breaks) {
			word = strings.ReplaceAll(word, tied, " × ")
			if longer := strings.TrimPrefix(line+" "+word, " "); line == "" || u.width(longer, s) <= width {
				line = longer
			} else {
				lines, line = append(lines, line), word
			}
			// A word wider than the paragraph, such as a path, breaks anywhere.
			for u.width(line, s) > width && len([]rune(line)) > 1 {
				runes := []rune(line)
				fits := max(1, min(len(runes)-1, int(float64(len(runes))*width/u.width(line, s))-1))
				lines, line = append(lines, string(runes[:fits])), string(runes[fits:])
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Height measures a paragraph of the given width.
func (u *UI) Height(text words.Text, width float64, s Style) float64 {
	return float64(len(u.wrap(text, width, s))) * s.Leading()
}

// Paragraph sets wrapped text at the top of r, and cuts it off r.
func (u *UI) Paragraph(r *Rect, text words.Text, s Style) {
	for _, line := range u.wrap(text, r.W, s) {
		u.line(r.CutTop(s.Leading()), line, s)
	}
}

// Block sets wrapped text in the middle of r, from top to bottom.
func (u *UI) Block(r Rect, text words.Text, s Style) {
	r = r.Middle(r.W, u.Height(text, r.W, s))
	u.Paragraph(&r, text, s)
}

// Squeeze sets one line if a little shrinking lets it fit, and otherwise as many smaller ones as r has room for.
func (u *UI) Squeeze(r Rect, text words.Text, s Style) {
	const leading, least = 1.08, 9
	if u.Width(text, s)*0.76 <= r.W {
		u.Text(r, text, s)
		return
	}
	small := s.Sized(max(least, s.Size*0.85))
	small.Spacing /= 2
	fits := func() bool {
		return u.Narrowest(text, small) <= r.W && float64(len(u.wrap(text, r.W, small)))*small.Size*leading <= r.H
	}
	for ; !fits(); small.Size-- {
		if small.Size < least+1 {
			u.Text(r, text, s)
			return
		}
	}
	lines := u.wrap(text, r.W, small)
	r = r.Middle(r.W, float64(len(lines))*small.Size*leading)
	for _, line := range lines {
		u.line(r.CutTop(small.Size*leading), line, small)
	}
}

// Narrowest is the width of a text's longest word, below which it cannot be wrapped.
func (u *UI) Narrowest(text words.Text, s Style) float64 {
	width := 0.0
	for word := range strings.FieldsFuncSeq(u.spell(text, s), breaks) {
		width = max(width, u.width(word, s))
	}
	return width
}

// Metrics is what the sizes of text depend on. A layout holds for as long as it is equal.
type Metrics struct {
	catalogue *words.Catalogue
	scale     float64
}

// Metrics returns those in force.
func (u *UI) Metrics() Metrics { return Metrics{u.catalogue, u.scale} }

// breaks reports whether a line may end at a character.
func breaks(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }
