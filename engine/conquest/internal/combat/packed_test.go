package combat_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/dice"
)

// modded draws rules whose units have any figures that a mod may give them.
func modded(t *rapid.T) *data.Rules {
	r := &data.Rules{Units: slices.Clone(rules.Units)}
	for i := range r.Units {
		unit := &r.Units[i]
		for _, strength := range []*int{&unit.AttackLand, &unit.AttackAir, &unit.DefendLand, &unit.DefendAir} {
			*strength = rapid.IntRange(0, 10).Draw(t, "strength")
		}
		unit.Armor, unit.Deployment = rapid.IntRange(0, 9).Draw(t, "armor"), rapid.IntRange(1, 10).Draw(t, "deployment")
		unit.Kind = rapid.SampledFrom([]data.Kind{data.Land, data.Air}).Draw(t, "kind")
	}
	return r
}

// sameEitherWay fights by Round, which follows the rule book, and by Fight,
// a few rounds at a time and with a Round now and then.
func sameEitherWay(t rapid.TB, r *data.Rules, clash combat.Clash, seed uint64) {
	var told, silent combat.Battle
	told.Set(r, clash.Attack, clash.Defence, clash.Field)
	silent.Set(r, clash.Attack, clash.Defence, clash.Field)
	d, twin := dice.New(seed), dice.New(seed)
	for rounds := 1; !silent.Over(); rounds++ {
		for i := 0; i < rounds && !told.Over(); i++ {
			told.Round(&d)
		}
		if rounds%3 == 0 {
			silent.Round(&twin)
			silent.Fight(&twin, rounds-1)
		} else {
			silent.Fight(&twin, rounds)
		}
		attack, defence := told.Dead()
		if a, b := silent.Dead(); !slices.Equal(a, attack) || !slices.Equal(b, defence) || !d.Same(twin) || told.Captured() != silent.Captured() {
			t.Fatalf("Fight kills %v and %v, Round %v and %v", a, b, attack, defence)
		}
	}
}

func TestFightKillsTheSameUnitsAsRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, d := rules, dice.New(rapid.Uint64().Draw(t, "seed"))
		if rapid.Bool().Draw(t, "modded") {
			r = modded(t)
		}
		army := func() (army engine.Force) {
			most, percent := []int{2, 20, 150}[d.Below(3)], d.Between(10, 100)
			for id := range r.Units {
				if d.Chance(percent, 100) {
					army = army.With(engine.UnitID(id), d.Between(1, most))
				}
			}
			return army
		}
		for range 5 {
			field := combat.Field{Weather: min(100, d.Between(10, 200)), Terrain: min(100, d.Between(10, 200))}
			sameEitherWay(t, r, combat.Clash{Attack: army(), Defence: army(), Field: field}, d.Uint64())
		}
	})
}

func TestFightAtTheLimitOfPacking(t *testing.T) {
	// The first of these weighs 32,766 in deployment.
	for _, defence := range []string{"3270 rifle, 6 fighter, 6 sdi", "3270 rifle, 6 fighter, 7 sdi", "3276 fighter", "7000 rifle"} {
		sameEitherWay(t, rules, siege("3000 heavy-tank, 276 stealth-fighter", defence), 1)
	}
}

func TestABattleAllocatesNothing(t *testing.T) {
	var battle combat.Battle
	d, clash := dice.New(1), thirtyAgainstThirty
	stage.Equal(t, "allocations", testing.AllocsPerRun(10, func() {
		battle.Set(rules, clash.Attack, clash.Defence, clash.Field)
		battle.Fight(&d, combat.Unlimited)
	}), 0)
}
