package sheet

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	graphWidth   = 380
	plotHeight   = 132
	legendHeight = 26
)

// dashes tell curves apart without colour.
var dashes = [][]float64{nil, {4, 1.8}, {1, 1.6}}

func curveColour(graph *engine.Graph, i int) color.RGBA {
	if tint := ui.Tint(graph.Curves[i].Icon); tint != paint.Accent || i == 0 {
		return tint
	}
	return paint.Players[i%len(paint.Players)]
}

// legend places each curve's name and latest value, from the graph's corner.
func legend(u *ui.UI, graph *engine.Graph, width float64) (places []ui.Rect, height float64) {
	place := ui.Rect{H: legendHeight}
	for _, curve := range graph.Curves {
		place.X = place.Right()
		place.W = min(width, labelledWidth(u, curve.Icon, curve.Label, captionStyle())+cellGap)
		if place.Right() > width {
			place.X, place.Y = 0, place.Bottom()
		}
		places = append(places, place)
	}
	return places, place.Bottom()
}

func graphHeight(u *ui.UI, graph *engine.Graph, width float64) float64 {
	_, height := legend(u, graph, width)
	return height + plotHeight + ui.Gap
}

// plot places steps and values in a rectangle.
type plot struct {
	ui.Rect
	steps, low, high int
}

func (p plot) at(step, value int) paint.Point {
	return paint.Point{X: p.X + p.W*float64(step)/float64(max(1, p.steps-1)), Y: p.Bottom() - p.H*float64(value-p.low)/float64(p.high-p.low)}
}

func showGraph(u *ui.UI, r ui.Rect, graph *engine.Graph) {
	p, version := plot{high: max(graph.High, 1)}, uint64(0)
	places, height := legend(u, graph, r.W)
	for i, curve := range graph.Curves {
		u.Labelled(places[i].Moved(r.X, r.Y), curve.Icon, curve.Label, captionStyle().In(curveColour(graph, i)))
		p.steps = max(p.steps, len(curve.Values))
		for _, value := range curve.Values {
			p.low, p.high, version = min(p.low, value), max(p.high, value), version*1099511628211+uint64(value)+1
		}
	}
	r.CutTop(height)
	r.CutBottom(ui.Gap)
	u.Box(r, paint.Box{Radius: 7, Fill: paint.Fade(paint.Ink, 0.6), Border: paint.Fade(paint.Accent, 0.12), Width: 1})
	figure := ui.Note.Sized(13).Right()
	p.Rect = r.Inset(12, 12)
	axis := p.CutLeft(max(u.Width(words.Int(p.low), figure), u.Width(words.Int(p.high), figure)) + ui.Gap)
	rung := paint.SpacedOut(float64(p.high-p.low) / 5)
	for value := p.high - (p.high%rung+rung)%rung; value >= p.low; value -= rung {
		y := p.at(0, value).Y
		u.Rule(ui.Rect{X: p.X, Y: y, W: p.W})
		u.Text(ui.Rect{X: axis.X, Y: y, W: axis.W - ui.Gap}, words.Int(value), figure)
	}
	scale := u.Scale()
	u.Picture(r, version^uint64(p.low<<32+p.high), func(dst *ebiten.Image) {
		var mesh paint.Mesh
		for i, curve := range graph.Curves {
			var points []paint.Point
			for step := range max(2, p.steps) {
				if value, ok := valueAt(curve, p.steps, min(step, p.steps-1)); ok {
					at := p.at(step, value)
					// Equal values are set a hair apart, or one curve would hide the rest.
					at.Y += (float64(i) - float64(len(graph.Curves)-1)/2) * 2
					points = append(points, paint.Point{X: at.X * scale, Y: at.Y * scale})
				}
			}
			mesh.Line(points, 2.4*scale, dashes[i%len(dashes)], curveColour(graph, i))
		}
		mesh.Draw(dst)
	})
	showReading(u, r, p, graph)
}

// valueAt reads a curve. All of them end at the present.
func valueAt(curve engine.Curve, steps, step int) (int, bool) {
	if i := step - steps + len(curve.Values); i >= 0 {
		return curve.Values[i], true
	}
	return 0, false
}

// showReading marks the latest values or, with a tooltip, those under the cursor.
func showReading(u *ui.UI, r ui.Rect, p plot, graph *engine.Graph) {
	step := p.steps - 1
	if u.Hovering(r) {
		step = min(step, max(0, int(math.Round((u.Input().X-p.X)/p.W*float64(step)))))
	}
	rule := ui.Rect{X: p.at(step, 0).X, Y: p.Y, W: 1, H: p.H}
	tip := ui.Tip{Title: words.T("Now")}
	if step < p.steps-1 {
		tip.Title = words.N(p.steps-1-step, "{0} step back", "{0} steps back")
	} else {
		rule.X = p.Right()
	}
	if u.Hovering(r) {
		u.Fill(rule, paint.Fade(paint.Action, 0.7))
	}
	for i, curve := range graph.Curves {
		if value, ok := valueAt(curve, p.steps, step); ok {
			u.Box(paint.Around(rule.X, p.at(step, value).Y, 10, 10), paint.Box{Radius: 5, Fill: curveColour(graph, i), Border: paint.Ink, Width: 1.5})
			tip.Rows = append(tip.Rows, ui.TipRow{Icon: curve.Icon, Label: curve.Label, Value: words.Int(value)})
		}
	}
	u.Tip(r, tip)
}
