package game

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestScaleFollowsTheWindow(t *testing.T) {
	for _, c := range []struct {
		window  image.Point
		percent int
		want    float64
	}{
		{image.Pt(1920, 1080), 100, 1},
		{image.Pt(1920, 1080), 150, 1.5},
		{image.Pt(3840, 2160), 100, 2},
		{image.Pt(3440, 1080), 100, 1},
	} {
		if got := Scale(c.window, c.percent); got != c.want {
			t.Errorf("Scale(%v, %d) = %v, want %v", c.window, c.percent, got, c.want)
		}
	}
}

func TestEveryScaleLeavesRoomForTheSmallestLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		window := image.Pt(rapid.IntRange(640, 8000).Draw(t, "width"), rapid.IntRange(360, 5000).Draw(t, "height"))
		scale := Scale(window, rapid.IntRange(SmallestScale, LargestScale).Draw(t, "percent"))
		if width, height := float64(window.X)/scale, float64(window.Y)/scale; width < smallestWidth-0.01 || height < smallestHeight-0.01 {
			t.Fatalf("the screen is %.1f by %.1f units", width, height)
		}
	})
}
