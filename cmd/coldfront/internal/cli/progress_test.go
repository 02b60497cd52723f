package cli

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestProgressBarCoversWhatItDrewBefore(t *testing.T) {
	var out strings.Builder
	bar := &progressBar{out: &out, games: 10}
	for _, bar.played = range []int{0, 1, 9} {
		bar.draw(time.Duration(bar.played) * 8 * time.Second)
	}
	bar.erase()
	want := []string{
		"",
		"Games [                              ] 0/10",
		"Games [###                           ] 1/10, 1m12s left",
		"Games [###########################   ] 9/10, 8s left   ",
		"                                                       ",
		"",
	}
	if got := strings.Split(out.String(), "\r"); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
