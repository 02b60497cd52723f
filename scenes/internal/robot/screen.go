package robot

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"coldfront/game/ui"
)

// Screen is what one tick showed. Areas are in design units, and points in pixels.
type Screen struct {
	Tick     int
	Size     image.Point
	Scale    float64 // pixels in a design unit
	Controls []ui.Control
	Lines    []ui.Line
	Misfits  []string
	Badges   map[string]image.Point // by territory key; empty while the map loads
	Moving   bool                   // the camera has yet to settle

	Pointer image.Point
	Focused bool
	Inputs  int // presses, releases and turns of the wheel so far
}

// Has reports whether all of the targets are there.
func (s Screen) Has(targets ...Target) bool {
	return !slices.ContainsFunc(targets, func(target Target) bool {
		_, found := target.find(s)
		return !found
	})
}

// Control finds a control that is not behind a dialog.
func (s Screen) Control(id string) (ui.Control, bool) {
	i := slices.IndexFunc(s.Controls, func(c ui.Control) bool { return c.ID == id && !c.Covered })
	if i < 0 {
		return ui.Control{}, false
	}
	return s.Controls[i], true
}

// Text is all that can be read, with a space after each line, so that wrapping does not matter.
func (s Screen) Text() string {
	var text strings.Builder
	for _, line := range s.Lines {
		text.WriteString(line.Text + " ")
	}
	return text.String()
}

func (s Screen) String() string {
	var ids []string
	for _, c := range s.Controls {
		if !c.Covered {
			ids = append(ids, c.ID)
		}
	}
	return fmt.Sprintf("controls: %s\ntext: %s", strings.Join(ids, " "), s.Text())
}

func (s Screen) middle(r ui.Rect) image.Point {
	return image.Pt(int(r.MidX()*s.Scale), int(r.MidY()*s.Scale))
}

// Target is something to look for, or to point at.
type Target interface {
	fmt.Stringer
	find(Screen) (at image.Point, found bool)
}

// ID is a control that can be used: enabled, in view and not behind a dialog.
type ID string

func (id ID) String() string { return fmt.Sprintf("control %q", string(id)) }

func (id ID) find(s Screen) (image.Point, bool) {
	c, found := s.Control(string(id))
	return s.middle(c.Area), found && !c.Disabled && !c.Hidden
}

// Button is a control that can be used, known by a whole line of text on it, in any letter case.
type Button string

func (b Button) String() string { return fmt.Sprintf("button %q", string(b)) }

func (b Button) find(s Screen) (image.Point, bool) {
	for _, line := range slices.Backward(s.Lines) {
		if !strings.EqualFold(line.Text, string(b)) {
			continue
		}
		for _, c := range slices.Backward(s.Controls) {
			if at, usable := ID(c.ID).find(s); usable && c.Area.Contains(line.Area.MidX(), line.Area.MidY()) {
				return at, true
			}
		}
	}
	return image.Point{}, false
}

// Text is any part of what can be read, in any letter case. It may run over several lines.
type Text string

func (t Text) String() string { return fmt.Sprintf("text %q", string(t)) }

func (t Text) find(s Screen) (image.Point, bool) {
	wanted, rest := strings.ToLower(string(t)), ""
	for _, line := range slices.Backward(s.Lines) {
		if rest = strings.ToLower(line.Text) + " " + rest; strings.Contains(rest, wanted) {
			return s.middle(line.Area), true
		}
	}
	return image.Point{}, false
}

// Country is a territory's badge, by key, once the camera is at rest. A panel may lie over it.
type Country string

func (c Country) String() string { return fmt.Sprintf("country %q", string(c)) }

func (c Country) find(s Screen) (image.Point, bool) {
	at, found := s.Badges[string(c)]
	return at, found && !s.Moving && at.In(image.Rectangle{Max: s.Size})
}

// Pixel is a fixed place in the window.
type Pixel image.Point

func (p Pixel) String() string { return "pixel " + image.Point(p).String() }

func (p Pixel) find(s Screen) (image.Point, bool) {
	return image.Point(p), image.Point(p).In(image.Rectangle{Max: s.Size})
}
