package play_test

import (
	"flag"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/dice"
)

var damages = flag.Int("damage.tries", 25, "how many damaged copies of each save to load")

func TestADamagedSaveIsRefusedOrPlaysOn(t *testing.T) {
	r, d, refused := builtIn(t), dice.New(*randomSeed), 0
	// Owners and values of the spaces are most of a save, and the least likely to break anything.
	number := regexp.MustCompile(`"(?:owner|held|value)":-?\d+|(-?\d+)[,\]}]`)
	for _, g := range rareDecisions(r) {
		saved, _ := g.Snapshot()
		spots := slices.DeleteFunc(number.FindAllSubmatchIndex(saved, -1), func(found []int) bool { return found[2] < 0 })
		for range *damages {
			spot, wild := spots[d.Below(len(spots))], []int{-1, 0, 1, 2, 3, 5, 9, 12, 170, 1 << 20}
			damaged := slices.Concat(saved[:spot[2]], []byte(strconv.Itoa(wild[d.Below(len(wild))])), saved[spot[3]:])
			loaded, err := play.Load(r, damaged)
			if err != nil {
				refused++
				continue
			}
			for step := 0; step < 8 && loaded.Outcome == nil; step++ {
				decision := loaded.Pending()[0]
				if _, err := loaded.Apply(decision.Seat, decision.Default); err != nil {
					t.Fatalf("with %s at %s the game is stuck: %v", damaged[spot[2]:spot[2]+8], saved[max(0, spot[2]-60):spot[3]], err)
				}
			}
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}
