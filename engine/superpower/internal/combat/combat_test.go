package combat_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"coldfront/engine/dice"
	. "coldfront/engine/superpower/internal/combat" //nolint:revive,staticcheck // the cases read like the rule book
)

var (
	land = Arm{Light: Profile{Fire: 1, Toughness: 3}, Heavy: Profile{Fire: 5, Toughness: 8}}
	sea  = Arm{Light: Profile{Fire: 1, Toughness: 3}, Heavy: Profile{Fire: 6, Toughness: 10}}
)

func force(light, heavy int) Force { return Force{Light: light, Heavy: heavy} }

func battle(arm Arm, attacker, defender Party) Battle {
	attacker.Arm, defender.Arm = arm, arm
	return Battle{Parties: [2]Party{attacker, defender}, EdgeStep: 3}
}

func scripted(faces ...int) *dice.Dice {
	d := dice.New(1)
	rolls := make([]int, len(faces))
	for i, face := range faces {
		rolls[i] = face - 1
	}
	d.Script(rolls...)
	return &d
}

func TestARound(t *testing.T) {
	type reasons = []Reason
	five := force(5, 0)
	for name, c := range map[string]struct {
		arm                Arm
		attacker, defender Party
		dice               [2]reasons // besides the basic one
		edge               [2]int
		faces              []int
		lost               [2]Force
	}{
		"each side has one die, and equal forces earn none": {land, Party{Force: five}, Party{Force: five},
			[2]reasons{}, [2]int{}, []int{6, 3}, [2]Force{force(1, 0), force(2, 0)}},
		"a defender that has paid has a second": {land, Party{Force: five}, Party{Force: five, Supplied: true},
			[2]reasons{nil, {Defence}}, [2]int{}, []int{2, 5, 4}, [2]Force{force(3, 0), {}}},
		"the better technology earns one die, whatever the lead": {land, Party{Force: five, Tech: 5}, Party{Force: five, Tech: 1},
			[2]reasons{{Technology}}, [2]int{}, []int{1, 2, 1}, [2]Force{{}, force(1, 0)}},
		"equal technology and L-Stars earn none": {land, Party{Force: five, Tech: 2, LStars: 3}, Party{Force: five, Tech: 2, LStars: 3},
			[2]reasons{}, [2]int{}, []int{1, 2}, [2]Force{}},
		"more L-Stars earn a die": {land, Party{Force: five, LStars: 1}, Party{Force: five, LStars: 2},
			[2]reasons{nil, {LStars}}, [2]int{}, []int{1, 3, 3}, [2]Force{force(2, 0), {}}},
		"a defender can have five dice": {land, Party{Force: force(4, 0)}, Party{Force: five, Supplied: true, Tech: 1, LStars: 1},
			[2]reasons{nil, {Defence, Technology, LStars, LargerForce}}, [2]int{}, []int{1, 1, 1, 1, 1, 2}, [2]Force{force(2, 0), {}}},
		"without tanks or boomers there is no edge": {land, Party{Force: force(20, 0)}, Party{Force: five},
			[2]reasons{{LargerForce}}, [2]int{}, []int{1, 1, 1}, [2]Force{}},
		"a tank counts 5": {land, Party{Force: force(0, 1)}, Party{Force: five},
			[2]reasons{}, [2]int{}, []int{3, 6}, [2]Force{{}, force(1, 0)}},
		"a boomer counts 6": {sea, Party{Force: force(0, 1)}, Party{Force: five},
			[2]reasons{{LargerForce}}, [2]int{}, []int{3, 3, 6}, [2]Force{{}, force(2, 0)}},
		"a lead of 8 is 2 edge points, added to the dice": {land, Party{Force: force(3, 2)}, Party{Force: five},
			[2]reasons{{LargerForce}}, [2]int{2, 0}, []int{2, 2, 1}, [2]Force{{}, force(2, 0)}},
		"the smaller force's tank is enough for an edge": {land, Party{Force: force(0, 1)}, Party{Force: force(11, 0)},
			[2]reasons{nil, {LargerForce}}, [2]int{0, 2}, []int{1, 3, 3}, [2]Force{force(0, 1), {}}},
		"7 points remove no tank, and 8 do": {land, Party{Force: force(0, 1), Tech: 1}, Party{Force: force(0, 1), Supplied: true},
			[2]reasons{{Technology}, {Defence}}, [2]int{}, []int{3, 4, 4, 4}, [2]Force{force(0, 1), {}}},
		"9 points remove no boomer, and 10 do": {sea, Party{Force: force(0, 1), Tech: 1}, Party{Force: force(0, 1), Supplied: true},
			[2]reasons{{Technology}, {Defence}}, [2]int{}, []int{5, 5, 4, 5}, [2]Force{{}, force(0, 1)}},
		"heavy first takes the rest in armies, and light first spares the tank": {land, Party{Force: force(5, 1), Tech: 1, HeavyFirst: true}, Party{Force: force(5, 1), Supplied: true},
			[2]reasons{{Technology}, {Defence}}, [2]int{}, []int{6, 5, 6, 5}, [2]Force{force(3, 0), force(1, 1)}},
		"light first goes on to a tank, and heavy first falls back on armies": {land, Party{Force: force(1, 1), Tech: 1}, Party{Force: force(1, 1), Supplied: true, HeavyFirst: true},
			[2]reasons{{Technology}, {Defence}}, [2]int{}, []int{6, 5, 3, 4}, [2]Force{force(1, 0), force(1, 1)}},
		"one die goes for armies, whatever its aim": {land, Party{Force: force(2, 1), HeavyFirst: true}, Party{Force: force(2, 1)},
			[2]reasons{}, [2]int{}, []int{6, 1}, [2]Force{{}, force(2, 0)}},
		"if nobody could remove anything, both get a die": {land, Party{Force: force(0, 1)}, Party{Force: force(0, 1)},
			[2]reasons{{Stalemate}, {Stalemate}}, [2]int{}, []int{4, 4, 1, 1}, [2]Force{{}, force(0, 1)}},
	} {
		t.Run(name, func(t *testing.T) {
			b := battle(c.arm, c.attacker, c.defender)
			for side, hand := range b.Hands() {
				if want := append(reasons{Basic}, c.dice[side]...); !slices.Equal(hand.Reasons(), want) || hand.Edge != c.edge[side] {
					t.Errorf("side %d has %v and %d edge points, want %v and %d", side, hand.Reasons(), hand.Edge, want, c.edge[side])
				}
			}
			d := scripted(c.faces...)
			if round := b.Round(d); round.Lost != c.lost || d.Scripted() > 0 {
				t.Errorf("lost %v with %d dice left over, want %v", round.Lost, d.Scripted(), c.lost)
			}
		})
	}
}

func TestOneDieRemovesNoHeavyUnitHoweverWeak(t *testing.T) {
	frail := Arm{Light: land.Light, Heavy: Profile{Fire: 1, Toughness: 2}}
	b := battle(frail, Party{Force: force(1, 0), HeavyFirst: true}, Party{Force: force(0, 1)})
	if lost := b.Round(scripted(6, 1)).Lost; lost != [2]Force{} {
		t.Errorf("lost %v", lost)
	}
}

func TestTheForceDieChangesHandsAndPointsAreNotCarriedOver(t *testing.T) {
	b := battle(land, Party{Force: force(3, 0)}, Party{Force: force(2, 0)})
	d := scripted(1, 1, 6 /**/, 2, 1, 1 /**/, 6, 1, 2)
	want := []Round{
		{Rolls: [2]Roll{{Basic: 1, LargerForce: 1}, {Basic: 6}}, Lost: [2]Force{force(2, 0), {}}},
		{Rolls: [2]Roll{{Basic: 2}, {Basic: 1, LargerForce: 1}}},
		{Rolls: [2]Roll{{Basic: 6}, {Basic: 1, LargerForce: 2}}, Lost: [2]Force{force(1, 0), force(2, 0)}},
	}
	for i := range want {
		if got := b.Round(d); got != want[i] {
			t.Fatalf("round %d is %v, want %v", i+1, got, want[i])
		}
	}
	if !b.Over() || b.Result() != BothDestroyed {
		t.Errorf("it ends as %+v", b)
	}
}

func TestOddsWorkedOutByHand(t *testing.T) {
	// Each side hits with the chance a or d, and rounds without a hit are fought again.
	duel := func(a, d float64) [3]float64 {
		decisive := 1 - (1-a)*(1-d)
		return [3]float64{a * (1 - d) / decisive, (1 - a) * d / decisive, a * d / decisive}
	}
	army, tank := force(1, 0), force(0, 1)
	for name, c := range map[string]struct {
		battle Battle
		want   [3]float64
	}{
		"an army each":          {battle(land, Party{Force: army}, Party{Force: army}), duel(4./6, 4./6)},
		"against a warlord":     {battle(land, Party{Force: army}, Party{Force: army, Supplied: true}), duel(4./6, 35./36)},
		"a tank each":           {battle(land, Party{Force: tank}, Party{Force: tank}), duel(15./36, 15./36)},
		"a tank with an edge":   {battle(land, Party{Force: tank}, Party{Force: army, Supplied: true}), duel(1, 15./36)},
		"one die against tanks": {battle(land, Party{Force: tank}, Party{Force: tank, Supplied: true}), duel(0, 15./36)},
		"nobody defends":        {battle(land, Party{Force: army}, Party{}), duel(1, 0)},
	} {
		odds, _ := Reckon(t.Context(), c.battle)
		for result, want := range c.want {
			if math.Abs(odds.Results[result]-want) > 1e-12 {
				t.Errorf("%s: %v, want %v", name, odds.Results, c.want)
			}
		}
	}
}

func TestExactOddsAgreeWithRealBattles(t *testing.T) {
	const battles = 4000
	d := dice.New(7)
	for range 40 {
		party := func() Party {
			return Party{Force: force(d.Between(1, 9), d.Below(4)), Tech: d.Below(2), LStars: d.Below(2), HeavyFirst: d.Chance(1, 2)}
		}
		b := battle([]Arm{land, sea}[d.Below(2)], party(), party())
		b.Parties[Defender].Supplied = d.Chance(1, 2)
		exact, _ := Reckon(t.Context(), b)
		fought, _ := Sample(t.Context(), b, battles)
		sum := 0.0
		for result, p := range exact.Results {
			if sum += p; math.Abs(p-fought.Results[result]) > 4.5*math.Sqrt(p*(1-p)/battles)+1./battles {
				t.Errorf("%+v: exactly %v, but fought %v", b, exact.Results, fought.Results)
			}
		}
		if math.Abs(sum-1) > 1e-9 || math.Abs(exact.Losses[0]-fought.Losses[0]) > 0.25 || math.Abs(exact.Losses[1]-fought.Losses[1]) > 0.25 {
			t.Errorf("%+v: exactly %+v, but fought %+v", b, exact, fought)
		}
	}
}

func TestExpectedLosses(t *testing.T) {
	// One die removes 0, 0, 1, 1, 1 or 2 armies.
	b := battle(land, Party{Force: force(5, 0)}, Party{Force: force(5, 0)})
	if got := b.Expect()[Defender]; math.Abs(got.Mean-5./6) > 1e-12 || math.Abs(got.Variance-17./36) > 1e-12 {
		t.Errorf("got %+v", got)
	}
}

func TestOddsStopWhenNobodyWaits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, n := range []int{20, 500} {
		party := Party{Force: force(n, n), HeavyFirst: true}
		if _, err := Reckon(ctx, battle(land, party, party)); err == nil {
			t.Errorf("%d of each went on", n)
		}
	}
}

func BenchmarkReckon(b *testing.B) {
	party := Party{Force: force(30, 10), HeavyFirst: true, Supplied: true}
	for b.Loop() {
		if _, err := Reckon(b.Context(), battle(land, party, party)); err != nil {
			b.Fatal(err)
		}
	}
}
