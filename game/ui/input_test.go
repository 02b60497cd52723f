package ui

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
)

func TestClickNeedsPressAndReleaseOnOneButton(t *testing.T) {
	var got clicks
	r := newRig(t, func(u *UI) {
		got.button(u, "a", row(0))
		got.button(u, "b", row(1))
	})
	r.click(row(1))
	got.want(t, "a quick click", "b")

	r.point(row(0))
	r.tick(Input{Pressed: true, Down: true})
	got.want(t, "a press")
	r.tick(Input{Released: true})
	got.want(t, "its release", "a")

	r.tick(Input{Pressed: true, Down: true})
	r.point(row(1))
	r.tick(Input{Released: true})
	got.want(t, "a slip from one button to another")

	r.scale = 2
	r.click(row(1))
	got.want(t, "a click at twice the scale", "b")
}

func TestInputGoesToWhatIsInFront(t *testing.T) {
	var got clicks
	modal := false
	r := newRig(t, func(u *UI) {
		got.button(u, "under", row(0))
		got.button(u, "beside", row(1))
		if u.Key(ebiten.KeyE) || u.Shortcut(ebiten.KeyE) {
			got = append(got, "key")
		}
		if modal {
			u.Modal()
		}
		u.Cover(row(0))
		got.button(u, "over", row(0))
	})
	tryAll := func() {
		r.click(row(0))
		r.click(row(1))
		r.press(ebiten.KeyE)
		r.tick(Input{Keys: []ebiten.Key{ebiten.KeyE}, Control: true})
	}
	tryAll()
	got.want(t, "input to a panel", "over", "beside", "key", "key")

	modal = true
	r.wait(1)
	tryAll()
	got.want(t, "input to a modal panel", "over")
	controls, _ := r.Inspect()
	for _, c := range controls {
		if c.Covered != (c.ID != "over") {
			t.Errorf("Inspect says %+v", c)
		}
	}
}

func TestKeyAndWheelAreAnsweredOnce(t *testing.T) {
	var answers int
	var turned float64
	r := newRig(t, func(u *UI) {
		for range 2 {
			if u.Key(ebiten.KeyEnter) {
				answers++
			}
			turned += u.Wheel(row(0))
		}
	})
	r.press(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
	r.tick(Input{Keys: []ebiten.Key{ebiten.KeyEnter}, Alt: true}) // which is for full screen
	r.tick(Input{Wheel: 5})
	r.point(row(0))
	r.tick(Input{Wheel: 1})
	if answers != 2 || turned != 1 {
		t.Errorf("%d answers and %v turns, want 2 and 1", answers, turned)
	}
}

func TestDisabledButtonSaysWhyAtOnce(t *testing.T) {
	clicked := false
	r := newRig(t, func(u *UI) {
		clicked = u.Button("buy", row(3), Button{Refusal: words.Errorf("Too dear.")}) || clicked
	})
	r.click(row(3))
	if _, lines := r.Inspect(); !slices.ContainsFunc(lines, func(l Line) bool { return l.Text == "Too dear." }) {
		t.Errorf("the screen says %+v, want the reason", lines)
	}
	if r.press(ebiten.KeyTab, ebiten.KeyEnter); clicked {
		t.Error("a disabled button was clicked")
	}
}

func TestDoubleClick(t *testing.T) {
	r := newRig(t, func(*UI) {})
	for i, step := range []struct {
		after   int
		at      Rect
		doubled bool
	}{
		{1, row(0), false},
		{DoubleClickTicks, row(0), true},
		{1, row(0), false}, // the third begins anew
		{DoubleClickTicks + 1, row(0), false},
		{1, row(1), false},
	} {
		r.wait(step.after - 1)
		if r.click(step.at); r.Doubled() != step.doubled {
			t.Errorf("click %d: Doubled is %v", i+1, r.Doubled())
		}
	}
}

func TestTabGoesRoundTheControlsOfTheTopDialog(t *testing.T) {
	var got clicks
	modal := false
	r := newRig(t, func(u *UI) {
		got.button(u, "behind", row(0))
		if modal {
			u.Modal()
			got.button(u, "a", row(1))
			got.button(u, "b", row(2))
			got.button(u, "c", row(3))
		}
	})
	r.press(ebiten.KeyTab, ebiten.KeyEnter)
	got.want(t, "Tab and Enter", "behind")

	modal = true
	r.wait(1)
	r.press(ebiten.KeyEnter)
	got.want(t, "a dialog opened over the focus")
	for range 4 {
		r.press(ebiten.KeyTab, ebiten.KeySpace)
	}
	got.want(t, "four Tabs", "a", "b", "c", "a")

	r.tick(Input{Keys: []ebiten.Key{ebiten.KeyTab}, Shift: true})
	r.press(ebiten.KeyEnter, ebiten.KeyArrowUp, ebiten.KeyEnter)
	got.want(t, "Shift+Tab and the up arrow", "c", "b")

	r.click(row(9))
	r.press(ebiten.KeyEnter)
	got.want(t, "a click on nothing")
}

func TestScrolledControlsAreReachedByKeyButNotByMouse(t *testing.T) {
	var got clicks
	view := Rect{X: 10, Y: 10, W: 200, H: 100}
	r := newRig(t, func(u *UI) {
		u.Scroll("list", view, func(list *Rect) {
			for _, id := range []string{"a", "b", "c", "d"} {
				got.button(u, id, list.CutTop(50))
			}
		})
	})
	r.click(row(2))
	got.want(t, "a click below the list")

	r.press(ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab)
	r.wait(1)
	r.click(row(1))
	got.want(t, "tabbing to the end and a click on the last row", "d")

	r.tick(Input{Wheel: 100})
	r.click(row(0))
	got.want(t, "turning the wheel far up", "a")
}

func TestStepperAndSliderKeepTheirRange(t *testing.T) {
	count, share := 0, 0
	r := newRig(t, func(u *UI) {
		count = u.Stepper("count", row(0), Stepper{Value: count, High: 12})
		share = u.Slider("share", row(1), share, 10, Tint(""))
	})
	line := row(0)
	less, more := line.CutLeft(line.H), line.CutRight(line.H)
	var counts []int
	for _, step := range []struct {
		at    Rect
		shift bool
	}{{less, false}, {more, false}, {more, true}, {more, true}, {less, true}, {less, true}} {
		r.point(step.at)
		r.tick(Input{Pressed: true, Released: true, Shift: step.shift})
		counts = append(counts, count)
	}
	if want := []int{0, 1, 11, 12, 2, 0}; !slices.Equal(counts, want) {
		t.Errorf("the stepper went %v, want %v", counts, want)
	}

	r.point(row(1))
	r.tick(Input{Pressed: true, Down: true})
	shares := []int{share}
	for _, r.x = range []float64{700, -50} {
		r.tick(Input{Down: true})
		shares = append(shares, share)
	}
	if want := []int{5, 10, 0}; !slices.Equal(shares, want) {
		t.Errorf("the slider went %v, want %v", shares, want)
	}
}
