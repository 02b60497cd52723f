package ui

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"coldfront/engine/words"
)

// repainted returns what has become dirty since the last call.
func (r *rig) repainted() image.Rectangle {
	dirty := r.dirty
	r.dirty = image.Rectangle{}
	return dirty
}

func TestOnlyWhatChangedIsPaintedAgain(t *testing.T) {
	version := uint64(0)
	picture := Rect{X: 400, Y: 300, W: 100, H: 100}
	r := newRig(t, func(u *UI) {
		u.Picture(picture, version, func(*ebiten.Image) {})
		for i, id := range []string{"a", "b", "c"} {
			u.Button(id, row(i), Button{Label: words.Raw(id)})
		}
		u.Field("name", row(4), "text", 10)
	})
	whole := image.Rectangle{Max: window}
	want := func(after string, area image.Rectangle) {
		t.Helper()
		const slack = 4
		if got := r.repainted(); !area.In(got) || !got.In(area.Inset(-slack)) {
			t.Errorf("after %s, %v is painted, want %v", after, got, area)
		}
	}
	want("the first frame", whole)

	r.point(row(1))
	r.wait(1)
	want("pointing at a button", row(1).Pixels())

	// Two ticks may pass between two draws.
	r.point(row(9))
	r.wait(1)
	version++
	r.wait(1)
	want("leaving it, and a new picture", row(1).Pixels().Union(picture.Pixels()))

	r.click(row(4))
	r.press(ebiten.KeyEnd)
	r.repainted()
	if r.wait(120); !r.repainted().Empty() {
		t.Error("an idle screen with a caret is painted again")
	}

	r.scale = 1.5
	r.wait(1)
	want("a change of scale", whole)
}

// A pixel can keep its colour only if the same commands touch it, in the same order.
func TestEveryPixelOutsideTheDirtyAreaHasTheSameCommands(t *testing.T) {
	const cells = 6
	frames := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) command {
		x := rapid.IntRange(0, cells-1).Draw(t, "x")
		return command{bounds: image.Rect(x, 0, x+rapid.IntRange(1, 2).Draw(t, "width"), 1), version: rapid.Uint64Range(0, 1).Draw(t, "look")}
	}), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		first, last := frames.Draw(t, "first"), frames.Draw(t, "last")
		before, after := slices.Concat(first, frames.Draw(t, "old"), last), slices.Concat(first, frames.Draw(t, "new"), last)
		dirty := changed(before, after)
		for x := range cells + 1 {
			pixel := image.Pt(x, 0)
			touching := func(all []command) []command {
				return slices.DeleteFunc(slices.Clone(all), func(c command) bool { return !pixel.In(c.bounds) })
			}
			if !pixel.In(dirty) && !slices.Equal(touching(before), touching(after)) {
				t.Fatalf("pixel %d changes, but only %v is painted", x, dirty)
			}
		}
	})
}
