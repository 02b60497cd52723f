package dice_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine/dice"
)

func TestRollsFollowTheirChances(t *testing.T) {
	const rolls = 60_000
	d, sixth := dice.New(1), 1.0/6
	for name, c := range map[string]struct {
		roll func() string
		want map[string]float64
	}{
		"Between":  {func() string { return fmt.Sprint(d.Between(3, 6)) }, map[string]float64{"3": 0.25, "4": 0.25, "5": 0.25, "6": 0.25}},
		"Chance":   {func() string { return fmt.Sprint(d.Chance(3, 10)) }, map[string]float64{"true": 0.3, "false": 0.7}},
		"Weighted": {func() string { return fmt.Sprint(d.Weighted([]int{0, 1, 0, 4, 0})) }, map[string]float64{"1": 0.2, "3": 0.8}},
		"Shuffle": {func() string {
			items := []byte("abc")
			dice.Shuffle(&d, items)
			return string(items)
		}, map[string]float64{"abc": sixth, "acb": sixth, "bac": sixth, "bca": sixth, "cab": sixth, "cba": sixth}},
	} {
		seen := map[string]float64{}
		for range rolls {
			seen[c.roll()] += 1.0 / rolls
		}
		for result, share := range seen {
			if p := c.want[result]; math.Abs(share-p) > 4.5*math.Sqrt(p*(1-p)/rolls) {
				t.Errorf("%s gives %s in %.4f of rolls, want %.4f", name, result, share, p)
			}
		}
	}
}

func TestNearbyKeysGiveDifferentStreams(t *testing.T) {
	streams := [][]uint64{{}, {0}, {0, 0}, {0, 0, 0}}
	for a := range uint64(60) {
		for b := range uint64(60) {
			streams = append(streams, []uint64{7, a, b})
		}
	}
	seen := map[uint64][]uint64{}
	for _, keys := range streams {
		d := dice.New(keys...)
		first := d.Uint64()
		if other, twice := seen[first]; twice {
			t.Fatalf("%v and %v roll alike", other, keys)
		}
		seen[first] = keys
	}
}

func TestCopiedAndStoredDiceRollOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dice.New(rapid.Uint64().Draw(t, "seed"))
		faces := rapid.IntRange(1, math.MaxInt32).Draw(t, "faces")
		copied, stored := d, dice.Dice{}
		text, _ := d.MarshalText()
		if err := stored.UnmarshalText(text); err != nil || !stored.Same(d) {
			t.Fatalf("stored dice differ: %v", err)
		}
		roll := d.Below(faces)
		if d.Same(copied) || roll < 0 || roll >= faces || copied.Below(faces) != roll || stored.Below(faces) != roll {
			t.Fatalf("roll %d of %d", roll, faces)
		}
	})
}

func TestDamagedStateIsRefused(t *testing.T) {
	for _, text := range []string{"", "zz", "7063673a00"} {
		if new(dice.Dice).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestAScriptComesFirstAndMustFit(t *testing.T) {
	d, plain := dice.New(1), dice.New(1)
	d.Script(5, 0)
	if got := []int{d.Between(1, 6), d.Scripted(), d.Below(6), d.Below(1000)}; !slices.Equal(got, []int{6, 1, 0, plain.Below(1000)}) {
		t.Errorf("got %v", got)
	}
	defer func() {
		if recover() == nil {
			t.Error("a 6 was rolled on faces 0 to 5")
		}
	}()
	d.Script(6)
	d.Below(6)
}

func TestTheWordsOfAHandfulAreEvenAndUnrelated(t *testing.T) {
	const handfuls, faces = 64_000, 8
	d := dice.New(1)
	for _, pair := range [][2]int{{0, 1}, {1, 3}, {7, 71}} {
		var seen [faces][faces]float64
		for range handfuls {
			h := d.Handful()
			seen[h.Word(pair[0])>>61][h.Word(pair[1])>>61]++
		}
		for _, row := range seen {
			for _, count := range row {
				if want := float64(handfuls) / faces / faces; math.Abs(count-want) > 4.5*math.Sqrt(want) {
					t.Errorf("words %v: a pair of rolls comes %v times, want %v", pair, count, want)
				}
			}
		}
	}
}

func TestSkippingMovesAHandfulsWordsForward(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := dice.Handful(rapid.Uint64().Draw(t, "handful"))
		n, i := rapid.IntRange(0, 1<<20).Draw(t, "skipped"), rapid.IntRange(0, 1<<20).Draw(t, "word")
		if got, want := h.Skip(n).Word(i), h.Word(n+i); got != want {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}
