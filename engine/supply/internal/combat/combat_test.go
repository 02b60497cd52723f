package combat

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/data"
)

func figures(t testing.TB) *data.Figures {
	t.Helper()
	r, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return &r.Figures
}

func army(value, supply float64, threshold int) Army {
	return Army{data.Points(2 * value), data.Points(2 * supply), threshold}
}

// fight scripts the faces of all dice, and 1 or 2 for a coin that favours the attacker or the defender.
func fight(t *testing.T, f *data.Figures, attacker, defender Army, faces ...int) Report {
	t.Helper()
	d := dice.New(1)
	script := slices.Clone(faces)
	for i := range script {
		script[i]--
	}
	d.Script(script...)
	report := Fight(f, &d, [2]Army{attacker, defender})
	if !d.Same(dice.New(1)) {
		t.Fatalf("%+v did not take exactly the dice %v", report, faces)
	}
	return report
}

func TestTheSourcesBattle(t *testing.T) {
	r := fight(t, figures(t), army(18, 100, 80), army(11, 100, 110), slices.Repeat([]int{2}, 29)...)
	if r.Rolls[0].Total() != 36 || r.Rolls[1].Total() != 22 || r.Winner != Attacker || r.Victory != 84 || r.Defence != -49 ||
		r.Damage != [2]data.Points{data.Whole(20), data.Whole(75)} {
		t.Errorf("got %+v, want 36 to 22, 84 and -49, and damage of 20 and 75", r)
	}
}

func TestTwelveAndAHalfIsThirteenDiceLessOne(t *testing.T) {
	for face, want := range map[int]int{1: 12, 2: 25} {
		r := fight(t, figures(t), army(12.5, 1, 100), army(0, 1, 100), slices.Repeat([]int{face}, 13)...)
		if roll := r.Rolls[Attacker]; roll.Dice != 13 || roll.Total() != want {
			t.Errorf("all %ds: %+v, want %d", face, roll, want)
		}
	}
}

func TestBothEdgesOfEveryVictoryRow(t *testing.T) {
	f := figures(t)
	for _, c := range []struct {
		low, high, damage int
		recruits          bool
		loot              int
	}{
		{-30, 0, 10, false, 0}, {1, 25, 25, false, 0}, {26, 45, 33, true, 0}, {46, 65, 50, true, 0},
		{66, 85, 75, true, 0}, {86, 99, 90, true, 50}, {100, 5000, 100, true, 100},
	} {
		for _, value := range []int{c.low, c.high} {
			v := Judge(f, [2]Army{army(1, 100, 100), army(1, 100, 130)}, [2]int{100, 130 + value}, Defender)
			if row := f.Victory[v.VictoryRow]; v.Victory != value || v.Damage[Attacker] != data.Whole(c.damage) || row.Recruits != c.recruits || row.Loot != c.loot {
				t.Errorf("victory value %d: %+v in %+v, want %+v", value, v, row, c)
			}
		}
	}
}

func TestBothEdgesOfEveryDefenceRow(t *testing.T) {
	f := figures(t)
	for _, c := range [][3]int{{-130, -101, 0}, {-100, -60, 10}, {-59, -21, 20}, {-20, -1, 33}, {0, 19, 50}, {20, 30, 65}} {
		for _, value := range c[:2] {
			threshold := min(130, max(70, 50-value))
			v := Judge(f, [2]Army{army(1, 100, 100), army(1, 100, threshold)}, [2]int{100, value + threshold}, Attacker)
			if v.Defence != value || v.Damage[Attacker] != data.Whole(c[2]) {
				t.Errorf("defence strength %d: %+v, want %d%% damage", value, v, c[2])
			}
		}
	}
}

func TestTiesZeroesAndRounding(t *testing.T) {
	f := figures(t)
	for name, c := range map[string]struct {
		attacker, defender Army
		faces              []int
		winner             Side
		victory, defence   int
		damage             [2]float64
	}{
		"a tie goes to a lower attacker":  {army(1, 100, 95), army(1, 100, 96), []int{1, 1}, Attacker, 5, 4, [2]float64{50, 25}},
		"a tie goes to a lower defender":  {army(1, 100, 101), army(1, 100, 100), []int{2, 2}, Defender, 0, -1, [2]float64{10, 33}},
		"the coin favours the attacker":   {army(1, 100, 100), army(1, 100, 100), []int{1, 1, 1}, Attacker, 0, 0, [2]float64{50, 10}},
		"the coin favours the defender":   {army(1, 100, 100), army(1, 100, 100), []int{1, 1, 2}, Defender, 0, 0, [2]float64{10, 50}},
		"a loser with 0 is destroyed":     {army(1, 10, 130), army(0.5, 2.5, 100), []int{1, 1}, Attacker, 100, -100, [2]float64{1, 2.5}},
		"0 against 0 is 1 against 1":      {army(0.5, 100, 90), army(0, 100, 110), []int{1}, Attacker, 10, -10, [2]float64{33, 25}},
		"a loser deals at most its cost":  {army(2, 300, 100), army(1, 2, 100), []int{2, 2, 1}, Attacker, 300, -75, [2]float64{2, 2}},
		"12.5% and 2.5 damage round up":   {army(4, 25, 100), army(1, 50, 100), []int{2, 2, 2, 2, 1}, Attacker, 700, -87, [2]float64{3, 50}},
		"33.3% and 2.4 damage round down": {army(2, 24, 100), army(1, 50, 100), []int{2, 1, 1}, Attacker, 200, -67, [2]float64{2, 50}},
	} {
		r := fight(t, f, c.attacker, c.defender, c.faces...)
		damage := [2]float64{float64(r.Damage[0]) / 2, float64(r.Damage[1]) / 2}
		if r.Winner != c.winner || r.Victory != c.victory || r.Defence != c.defence || damage != c.damage {
			t.Errorf("%s: got %+v, want %+v", name, r.Verdict, c)
		}
	}
}

func TestTypicalRollsTheMean(t *testing.T) {
	// 24 dice average 36, and 15 average 22.5.
	if v := Typical(figures(t), [2]Army{army(24, 1, 80), army(15, 1, 110)}); v.Victory != 84 || v.Defence != -49 {
		t.Errorf("got %+v, want 84 and -49", v)
	}
}

func TestThresholds(t *testing.T) {
	f := figures(t)
	sides := func(attacker, defender Bearing) Conditions { return Conditions{Sides: [2]Bearing{attacker, defender}} }
	for _, c := range []struct {
		Conditions
		attacker, defender int
	}{
		{Conditions{}, 100, 100},
		{sides(Bearing{Plan: Storm}, Bearing{Plan: Outflank}), 95, 105},
		{sides(Bearing{Plan: Outflank}, Bearing{Plan: Ambush}), 95, 105},
		{sides(Bearing{Plan: Storm}, Bearing{Plan: Ambush}), 105, 95},
		{sides(Bearing{Plan: Ambush}, Bearing{Plan: Ambush}), 100, 100},
		{sides(Bearing{Plan: Ambush}, Bearing{}), 100, 100},
		{sides(Bearing{}, Bearing{Plan: Storm}), 100, 100},
		{Conditions{Fortification: 1}, 105, 103},
		{Conditions{Fortification: 2}, 115, 108},
		{Conditions{Fortification: 3}, 125, 113},
		{sides(Bearing{Air: true}, Bearing{}), 91, 118},
		{sides(Bearing{}, Bearing{Air: true}), 118, 91},
		{sides(Bearing{Air: true}, Bearing{Air: true}), 100, 100},
		{sides(Bearing{Morale: 2}, Bearing{Morale: 1}), 98, 106},
		{sides(Bearing{Morale: -1}, Bearing{Morale: -2}), 92, 104},
		{Conditions{Weather: engine.Rain}, 104, 100},
		{Conditions{Weather: engine.Snow}, 108, 100},
		{Conditions{FailedSurprise: true}, 110, 100},
		{Conditions{Fortification: 3, Weather: engine.Snow}, 130, 113},
		{sides(Bearing{Storm, true, 3}, Bearing{Outflank, false, -3}), 76, 130},
	} {
		terms := c.Terms(f)
		if a, d := Threshold(f, terms, Attacker), Threshold(f, terms, Defender); a != c.attacker || d != c.defender {
			t.Errorf("%+v: got %d and %d", c, a, d)
		}
	}
	if got := Threshold(f, []Term{{Change: [2]int{-31, 0}}}, Attacker); got != 70 {
		t.Errorf("the lowest threshold is %d, want 70", got)
	}
}

// enumerate goes through every way that the dice can fall, by the source's
// tables as it prints them. Values are in halves, and supply costs whole.
func enumerate(values, supply, thresholds [2]int) (wins float64, damage [2]float64) {
	percent := func(value int, tops, percents []int) int {
		row, _ := slices.BinarySearch(tops, value)
		return percents[row]
	}
	round := func(x float64) int { return int(math.Floor(x + 0.5 + 1e-9)) }
	n := [2]int{(values[0] + 1) / 2, (values[1] + 1) / 2}
	ways := uint(1) << (n[0] + n[1] + 1)
	for way := range ways {
		coin, faces := int(way&1), [2]uint{way >> 1 & (1<<n[0] - 1), way >> (1 + n[0])}
		var total [2]float64
		for side := range total {
			total[side] = float64(n[side] + bits.OnesCount(faces[side]) - values[side]%2)
		}
		w := coin
		if total[0] != total[1] {
			w = slices.Index(total[:], max(total[0], total[1]))
		} else if thresholds[0] != thresholds[1] {
			w = slices.Index(thresholds[:], min(thresholds[0], thresholds[1]))
		}
		l := 1 - w
		if total[w] == 0 {
			total = [2]float64{1, 1}
		}
		lost := 100
		if total[l] > 0 {
			lost = percent(round(100*total[w]/total[l])-thresholds[w], []int{0, 25, 45, 65, 85, 99}, []int{10, 25, 33, 50, 75, 90, 100})
		}
		paid := percent(round(100*total[l]/total[w])-thresholds[l], []int{-101, -60, -21, -1, 19}, []int{0, 10, 20, 33, 50, 65})
		wins += float64(l) / float64(ways)
		damage[l] += float64(round(float64(supply[l]*lost)/100)) / float64(ways)
		damage[w] += float64(min(supply[l], round(float64(supply[w]*paid)/100))) / float64(ways)
	}
	return wins, damage
}

func TestExactOddsAgainstEnumeration(t *testing.T) {
	f, d := figures(t), dice.New(7)
	for halves := range 13 * 13 {
		values, supply := [2]int{halves / 13, halves % 13}, [2]int{d.Between(1, 90), d.Between(1, 90)}
		for _, thresholds := range [][2]int{{100, 100}, {d.Between(70, 130), d.Between(70, 130)}} {
			wins, damage := enumerate(values, supply, thresholds)
			odds := Exact(f, [2]Army{
				{data.Points(values[0]), data.Whole(supply[0]), thresholds[0]}, {data.Points(values[1]), data.Whole(supply[1]), thresholds[1]},
			}, 0)
			if gap := math.Abs; gap(odds.Wins[0]-wins)+gap(odds.Wins[1]-1+wins)+gap(odds.Damage[0]-damage[0])+gap(odds.Damage[1]-damage[1]) > 1e-9 {
				t.Errorf("%v halves, %v supply at %v: got %+v, want %v and %v", values, supply, thresholds, odds, wins, damage)
			}
		}
	}
}

// Equal armies of n dice tie with the chance C(2n, n) / 4^n, and share the rest.
func TestExactOddsOfLargeArmies(t *testing.T) {
	const n = 2001
	top, _ := math.Lgamma(2*n + 1)
	half, _ := math.Lgamma(n + 1)
	want := (1 + math.Exp(top-2*half-n*math.Log(4))) / 2
	if got := Exact(figures(t), [2]Army{army(n, n, 99), army(n, n, 100)}, 0).Wins[Attacker]; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShareDestroysTheMostWorth(t *testing.T) {
	d := dice.New(3)
	for range 500 {
		targets := make([]Target, d.Between(1, 7))
		var capacity data.Points
		for i := range targets {
			worth := d.Between(1, 30)
			targets[i] = Target{data.Points(worth), data.Points(d.Between(1, worth))}
			capacity += targets[i].Left
		}
		damage := data.Points(d.Between(0, int(capacity)))
		var want, got, total data.Points
		for subset := range 1 << len(targets) {
			var worth, needed data.Points
			for i, target := range targets {
				if subset>>i&1 == 1 {
					worth, needed = worth+target.Worth, needed+target.Left
				}
			}
			if needed <= damage {
				want = max(want, worth)
			}
		}
		for i, share := range Share(targets, damage) {
			if total += share; share >= targets[i].Left {
				got += targets[i].Worth
			}
			if share > targets[i].Left {
				t.Fatalf("%d on %v overkills target %d", damage, targets, i)
			}
		}
		if got != want || total != damage {
			t.Fatalf("%d on %v: %d destroys %d, want %d", damage, targets, total, got, want)
		}
	}
}

func BenchmarkExact(b *testing.B) {
	f := figures(b)
	for b.Loop() {
		Exact(f, [2]Army{army(200, 200, 100), army(180, 200, 100)}, 0)
	}
}
