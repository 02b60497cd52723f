package ui

import (
	"image/color"
	"math"
	"strconv"

	"coldfront/engine/words"
	"coldfront/game/paint"
)

// Slider sets a whole number from 0 to most by dragging, the wheel or the arrow keys.
func (u *UI) Slider(id string, r Rect, value, most int, c color.RGBA) int {
	const knob = 18
	t := u.Touch(id, r, most == 0)
	track := r.Middle(r.W-knob, 7)
	if t.Held {
		value = int(math.Round((u.in.X - track.X) / track.W * float64(most)))
	}
	value = min(most, max(0, value+u.nudge(t)+u.WheelSteps(r)))

	share := float64(value) / float64(max(1, most))
	u.Bar(track, share, c)
	handle := paint.Box{Radius: knob / 2, Fill: paint.Mix(paint.Bright, paint.Dim, 0.3), Shadow: shadow, Blur: 5, Drop: 1}
	if t.Lit() || t.Held {
		handle.Fill = paint.White
	}
	u.Box(paint.Around(track.X+share*track.W, r.MidY(), knob, knob), handle)
	return value
}

// WheelSteps takes the wheel's turn inside r as a step up or down, or ten with Shift.
func (u *UI) WheelSteps(r Rect) int {
	wheel := u.Wheel(r)
	if wheel == 0 {
		return 0
	}
	return int(math.Copysign(1, wheel)) * u.stride()
}

func (u *UI) stride() int {
	if u.in.Shift {
		return 10
	}
	return 1
}

// Stepper describes a number between a minus and a plus button.
type Stepper struct {
	Value, Low, High int
	Label            words.Text // shown in place of the number
	Icons            [2]string  // in place of minus and plus
	AtHigh           error      // why it goes no higher
}

// Stepper returns the new value. Shift steps by ten, and a held button repeats.
func (u *UI) Stepper(id string, r Rect, s Stepper) int {
	less, more := Button{Icon: "minus", Repeats: true}, Button{Icon: "plus", Repeats: true}
	if s.Icons[0] != "" {
		less.Icon, more.Icon = s.Icons[0], s.Icons[1]
	}
	if s.Value <= s.Low {
		less.Refusal = words.Errorf("It goes no lower.")
	}
	if s.Value >= s.High {
		if more.Refusal = s.AtHigh; more.Refusal == nil {
			more.Refusal = words.Errorf("It goes no higher.")
		}
	}
	value := s.Value
	if u.Button(id+"/less", r.CutLeft(r.H), less) {
		value -= u.stride()
	}
	if u.Button(id+"/more", r.CutRight(r.H), more) {
		value += u.stride()
	}
	style := Number.Sized(20).Centred()
	if s.Label.IsZero() {
		if s.Label = words.Int(s.Value); s.Value == 0 {
			style.Colour = paint.Faint
		}
	}
	u.Text(r.Inset(2, 0), s.Label, style)
	return min(s.High, max(s.Low, value))
}

// Choice shows a row of buttons of which one is on, and returns its index.
func (u *UI) Choice(id string, r Rect, labels []words.Text, chosen int) int {
	picked := chosen
	for i, label := range labels {
		b := Button{Label: label, Size: 15}
		if i == chosen {
			b.Weight = Chosen
		}
		if u.Button(id+"/"+strconv.Itoa(i), r.Column(i, len(labels), 4), b) {
			picked = i
		}
	}
	return picked
}

// Switch is a Choice of off and on.
func (u *UI) Switch(id string, r Rect, on bool) bool {
	chosen := 0
	if on {
		chosen = 1
	}
	return u.Choice(id, r, []words.Text{words.T("Off"), words.T("On")}, chosen) == 1
}

// checkSize is the side of a check box.
const checkSize = 22

// Check paints a check box in the middle of r. The caller says what can be clicked.
func (u *UI) Check(r Rect, on bool, t Touch, disabled bool) {
	box, ink := paint.Box{Radius: 5, Fill: paint.Ink, Border: paint.Mix(paint.PanelEdge, paint.Dim, 0.5), Width: 1.5}, paint.Ink
	switch {
	case disabled:
		box.Border, ink = paint.Fade(paint.Faint, 0.45), paint.Faint
	case on:
		box.Fill, box.Border = paint.Action, paint.Action
	}
	if t.Lit() && !disabled {
		box.Border = paint.White
	}
	if u.Box(r.Middle(checkSize, checkSize), box); on {
		u.Icon(r, "check", checkSize-6, ink)
	}
}
