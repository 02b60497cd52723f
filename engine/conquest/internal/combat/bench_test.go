package combat_test

import (
	"testing"

	"coldfront/engine/conquest/internal/combat"
)

func siege(attack, defence string) combat.Clash {
	return combat.Clash{Attack: force(attack), Defence: force(defence), Field: combat.Open, Rounds: 2}
}

var thirtyAgainstThirty = siege(
	"10 rifle, 5 artillery, 3 anti-air, 6 heavy-tank, 3 bomber, 3 fighter",
	"12 pistol, 6 anti-tank, 3 advanced-anti-air, 5 heavy-tank, 1 bomber, 3 fighter")

var threeHundredEach = siege(
	"100 rifle, 50 artillery, 30 anti-air, 60 heavy-tank, 30 bomber, 30 fighter",
	"110 pistol, 30 anti-tank, 30 advanced-anti-air, 80 heavy-tank, 20 bomber, 30 fighter")

// Close battles are the slowest to estimate, and long ones most of all.
var benchmarks = []struct {
	name  string
	clash combat.Clash
}{
	{"30v30", thirtyAgainstThirty},
	{"30v30-even-one-kind", siege("30 chariot", "30 phalanx")},
	{"30v30-even-land", siege("14 rifle, 6 artillery, 10 light-tank", "18 pistol, 12 light-tank")},
	{"30v30-even-capture", siege("15 heavy-tank, 10 artillery, 5 bomber", "10 chariot, 10 phalanx, 10 anti-tank")},
	{"30v30-even-armored", siege(
		"5 rifle, 4 artillery, 4 advanced-anti-air, 6 heavy-tank, 6 stealth-bomber, 5 stealth-fighter",
		"7 pistol, 5 advanced-anti-air, 6 heavy-tank, 6 stealth-bomber, 6 stealth-fighter")},
	// The sizes that TripleA's calculator was timed with.
	{"34v32", siege("16 rifle, 6 artillery, 7 light-tank, 2 bomber, 3 fighter", "20 pistol, 3 artillery, 5 light-tank, 1 anti-air, 3 fighter")},
	{"300v300", threeHundredEach},
}

// BenchmarkBattle fights to the end.
func BenchmarkBattle(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			trial := combat.NewTrial(rules, c.clash)
			for b.Loop() {
				trial.Run(1)
			}
		})
	}
}

// BenchmarkPreview works the odds out as finely as the screen does.
func BenchmarkPreview(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				estimate(b, c.clash)
			}
		})
	}
}

// BenchmarkSketch gives the screen's first answer.
func BenchmarkSketch(b *testing.B) {
	for b.Loop() {
		if _, _, err := combat.Sketch(b.Context(), rules, threeHundredEach, shownError); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSideBySide works out as many previews at once as there are cores.
func BenchmarkSideBySide(b *testing.B) {
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if _, err := combat.Estimate(b.Context(), rules, thirtyAgainstThirty, shownError); err != nil {
				b.Error(err)
			}
		}
	})
}
