package sheet

import (
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	controlHeight = 30
	controlGap    = 6
	stepperWidth  = 100
	entryWidth    = 210
)

func captionStyle() ui.Style { return ui.Body.Sized(16) }

// piece is one control, or a run of segments.
type piece struct {
	controls []engine.Control
	widths   []float64
	width    float64
	area     ui.Rect // from the corner of what holds it
}

func (p piece) first() engine.Control { return p.controls[0] }

// cut sorts controls into pieces, none wider than room.
func cut(u *ui.UI, controls []engine.Control, room float64) []piece {
	var pieces []piece
	for i, c := range controls {
		width := min(room, controlWidth(u, c))
		if n := len(pieces) - 1; n < 0 || !joins(pieces[n].controls, controls[i:]) || pieces[n].width+width > room {
			pieces = append(pieces, piece{})
		}
		p := &pieces[len(pieces)-1]
		p.controls, p.widths, p.width = append(p.controls, c), append(p.widths, width), p.width+width
	}
	return pieces
}

// joins reports whether the first of rest goes on with a run of segments.
func joins(run, rest []engine.Control) bool {
	last, isOn := run[len(run)-1], func(c engine.Control) bool { return c.On && c.Shape == engine.Segment }
	if last.Shape != engine.Segment || rest[0].Shape != engine.Segment {
		return false
	}
	return last.Field.Name == rest[0].Field.Name || len(run) == 1 ||
		run[0].Field.Name != last.Field.Name && (!slices.ContainsFunc(run, isOn) || !slices.ContainsFunc(rest, isOn))
}

func button(c engine.Control) ui.Button {
	b := ui.Button{Label: c.Label, Icon: c.Icon, Size: 14, Help: c.Help, Refusal: c.Refusal}
	if !c.Warning.IsZero() {
		b.Weight, b.Help = ui.Grave, Lines(c.Warning, c.Help)
	}
	if c.On {
		b.Weight = ui.Chosen
	}
	return b
}

// Lines joins those of the texts that are not empty, each on a line of its own.
func Lines(texts ...words.Text) words.Text {
	return words.Join("\n", slices.DeleteFunc(texts, words.Text.IsZero)...)
}

// labelledWidth is the room for a text and its icon, either of which may be missing.
func labelledWidth(u *ui.UI, icon string, text words.Text, style ui.Style) float64 {
	switch {
	case icon == "":
		return u.Width(text, style)
	case text.IsZero():
		return style.Size * 1.25
	}
	return style.Size*1.25 + ui.Gap + u.Width(text, style)
}

func captionWidth(u *ui.UI, c engine.Control) float64 {
	if c.Icon == "" && c.Label.IsZero() {
		return 0
	}
	return labelledWidth(u, c.Icon, c.Label, captionStyle()) + ui.Gap
}

func controlWidth(u *ui.UI, c engine.Control) float64 {
	switch {
	case c.Shape == engine.Tick:
		return controlHeight + captionWidth(u, c)
	case c.Shape == engine.Counter:
		return stepperWidth + captionWidth(u, c)
	case c.Shape == engine.Entry:
		return entryWidth + captionWidth(u, c)
	case c.Label.IsZero():
		return controlHeight + 4
	}
	return u.ButtonWidth(button(c)) - ui.Padding + 2
}

func span(pieces []piece) float64 {
	width := 0.0
	for _, p := range pieces {
		width += p.width + controlGap
	}
	return max(0, width-controlGap)
}

// flow sets pieces in rows from the top of area, and returns their height. With stretch, each row is filled.
func flow(pieces []piece, area ui.Rect, stretch bool) float64 {
	y := area.Y
	for len(pieces) > 0 {
		n := 1
		for n < len(pieces) && span(pieces[:n+1]) <= area.W {
			n++
		}
		x, spare := area.X, 0.0
		if stretch {
			spare = (area.W - span(pieces[:n])) / float64(n)
		}
		for i := range pieces[:n] {
			p := &pieces[i]
			p.area = ui.Rect{X: x, Y: y, W: p.width + min(spare, max(p.width, 220)), H: controlHeight}
			x = p.area.Right() + controlGap
		}
		pieces, y = pieces[n:], y+controlHeight+controlGap
	}
	return y - area.Y
}

func (f *Form) id(c engine.Control) string {
	return f.ID + "/" + c.Field.Name + "/" + strconv.Itoa(c.Field.Index)
}

func (f *Form) showPiece(on Screen, p piece, corner ui.Rect) {
	u, r, c := on.Shell.UI, p.area.Moved(corner.X, corner.Y), p.first()
	switch c.Shape {
	case engine.Tick:
		f.showTick(on, c, r, r)
	case engine.Counter:
		stepper := ui.Stepper{Value: c.Value, Low: c.Low, High: c.High, AtHigh: c.AtHigh}
		if c.Refusal != nil {
			stepper.Low, stepper.High, stepper.AtHigh = c.Value, c.Value, c.Refusal
		}
		u.Tip(r, ui.Tip{Text: Lines(c.Help, words.T("With Shift, a click counts ten."))})
		area := r.CutRight(stepperWidth)
		showCaption(u, r.Moved(-ui.Gap/2, 0), c, captionStyle().Right())
		// A value beyond the range stays as the guide gave it, until it is clicked.
		if value := u.Stepper(f.id(c), area, stepper); value != min(stepper.High, max(stepper.Low, c.Value)) {
			f.Set(c.Field, value)
		}
	case engine.Entry:
		u.Tip(r, ui.Tip{Text: c.Help})
		showCaption(u, r.CutLeft(min(r.W/2, captionWidth(u, c))), c, captionStyle())
		if text := u.Entry(f.id(c), r, c.Text, ui.Entry{Limit: c.High, Hint: words.T("Type here")}); text != c.Text {
			f.fill(f.Draft.WithText(c.Field, text))
		}
	case engine.Segment:
		f.showSegments(on, p, r)
	default:
		if u.Button(f.id(c), r, button(c)) {
			f.click(on, c)
		}
	}
}

func showCaption(u *ui.UI, r ui.Rect, c engine.Control, style ui.Style) {
	if c.Refusal != nil {
		style.Colour = paint.Faint
	}
	u.Labelled(r, c.Icon, c.Label, style)
}

// showTick draws a tick in r. A click anywhere in reach works it.
func (f *Form) showTick(on Screen, c engine.Control, r, reach ui.Rect) {
	u := on.Shell.UI
	touch := u.Touch(f.id(c), reach, c.Refusal != nil)
	u.Explain(touch, reach, ui.Tip{Text: Lines(c.Warning, c.Help), Refusal: words.Of(c.Refusal)})
	u.Check(r.CutLeft(controlHeight), c.On, touch, c.Refusal != nil)
	showCaption(u, r.Moved(3, 0), c, captionStyle())
	if touch.Clicked {
		f.click(on, c)
	}
}

func (f *Form) showSegments(on Screen, p piece, r ui.Rect) {
	u, spare := on.Shell.UI, (r.W-p.width)/float64(len(p.controls))
	u.Box(r, paint.Box{Radius: 7, Fill: paint.Ink, Border: paint.PanelEdge, Width: 1})
	for i, c := range p.controls {
		b := button(c)
		if !c.On {
			b.Weight = ui.Flat
		} else if b.Refusal != nil {
			// The one that holds must still show as such.
			b.Help, b.Refusal = Lines(b.Help, words.Of(b.Refusal)), nil
		}
		if u.Button(f.id(c), r.CutLeft(p.widths[i]+spare), b) && !c.On {
			f.click(on, c)
		}
	}
}

// slots gives each piece of each line its column, and returns the columns' widths. Controls
// of one name share a column, unless there are so many names that most columns would be empty.
func slots(lines [][]piece) (columns [][]int, widths []float64) {
	type key struct {
		name string
		nth  int
	}
	keyOf := func(line []piece, i int) key {
		k := key{name: line[i].first().Field.Name}
		for _, before := range line[:i] {
			if before.first().Field.Name == k.name {
				k.nth++
			}
		}
		return k
	}
	var keys []key
	most := 0
	for _, line := range lines {
		most = max(most, len(line))
		after := -1
		for i := range line {
			if !slices.Contains(keys, keyOf(line, i)) {
				keys = slices.Insert(keys, after+1, keyOf(line, i))
			}
			after = slices.Index(keys, keyOf(line, i))
		}
	}
	named := len(keys) <= most+most/3
	if widths = make([]float64, most); named {
		widths = make([]float64, len(keys))
	}
	for _, line := range lines {
		own := make([]int, len(line))
		for i, p := range line {
			if own[i] = i; named {
				own[i] = slices.Index(keys, keyOf(line, i))
			}
			widths[own[i]] = max(widths[own[i]], p.width)
		}
		columns = append(columns, own)
	}
	return columns, widths
}
