package main

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
)

func TestEveryFileHasARecipeAndEveryRecipeAFile(t *testing.T) {
	var made []string
	for _, r := range recipes {
		made = append(made, "sounds/"+r.name+".ogg")
	}
	slices.Sort(made)
	if shipped, err := fs.Glob(assets.BuiltIn(), "sounds/*/*"); err != nil || !slices.Equal(made, shipped) {
		t.Errorf("the recipes make %q, but the assets hold %q (%v)", made, shipped, err)
	}
}

func TestLoudnessOfTheStandardsReferenceTone(t *testing.T) {
	// ITU-R BS.1770: 997 Hz at full scale in one channel reads -3.01.
	reference := make(wave, rate)
	for i := range reference {
		reference[i] = math.Sin(2 * math.Pi * 997 * float64(i) / rate)
	}
	if got := loudness([]wave{reference}, rate); math.Abs(got+3.01) > 0.05 {
		t.Errorf("got %.2f LUFS", got)
	}
}

func TestRecipeGivesTheSameSoundEachTimeAndRefusesToClip(t *testing.T) {
	r := recipe{name: "weapons/rifle", loudness: -21, effect: rifle}
	first, err := r.render()
	if again, _ := r.render(); err != nil || !slices.Equal(first[0], again[0]) {
		t.Errorf("two renderings differ (%v)", err)
	}
	r.loudness = 0
	if _, err := r.render(); err == nil || !strings.Contains(err.Error(), "peaks") {
		t.Errorf("at 0 LUFS: %v", err)
	}
}

func TestUnknownSoundIsNamed(t *testing.T) {
	if err := run(t.TempDir(), []string{"weapons/sling"}); err == nil || !strings.Contains(err.Error(), "weapons/sling") {
		t.Errorf("got %v", err)
	}
}
