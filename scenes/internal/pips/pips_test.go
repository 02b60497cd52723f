package pips

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine"
)

func TestDiceStayInsideTheirArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 400).Draw(t, "count")
		width, height := rapid.Float64Range(20, 900).Draw(t, "width"), rapid.Float64Range(10, 200).Draw(t, "height")
		size, columns := grid(count, width, height, usualSize)
		rows := (count + columns - 1) / columns
		if size <= 0 || size > usualSize || float64(columns)*size*pitch > width+0.01 || float64(rows)*size*pitch > height+0.01 {
			t.Fatalf("%d by %d dice of size %.1f", columns, rows, size)
		}
	})
}

func TestThreeHundredCoinsAreDrawnOneByOne(t *testing.T) {
	if size, _ := grid(300, 300, 70, usualSize); size < smallest(2) {
		t.Errorf("they measure %.1f", size)
	}
}

func TestLikeFacesAreCounted(t *testing.T) {
	got, want := heaps(engine.Throw{Count: 6, Faces: []int{2, 1, 2, 2}}), []heap{{1, 1}, {2, 3}, {0, 2}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachFaceShowsItsPips(t *testing.T) {
	for face := range 7 {
		picture, dark := die{sides: 6, face: face, size: 40}.render(), 0
		for spot := range 9 {
			if picture.RGBAAt(11+spot%3*9, 10+spot/3*9).R < 0x40 {
				dark++
			}
		}
		if dark != face {
			t.Errorf("face %d has %d pips", face, dark)
		}
	}
}
