package combat_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/dice"
)

var (
	rules      = stage.MustLoad(assets.BuiltIn())
	snowyHills = combat.FieldOf(rules, data.Hills, engine.Snow)
)

func force(list string) engine.Force { return stage.Force(rules, list) }

// volleys plays a first round many times over, and hands each to see.
func volleys(n int, attack, defence string, field combat.Field, see func(attack, defence []engine.Fire)) {
	var battle combat.Battle
	battle.Set(rules, force(attack), force(defence), field)
	d := dice.New(1)
	for range n {
		battle.Reset()
		see(battle.Round(&d))
	}
}

func TestTheWorkedExamplesOfStrength(t *testing.T) {
	const shots = 40_000
	for _, c := range []struct {
		shooter, target string
		terrain         data.Terrain
		weather         engine.Weather
		hundredths      int // of a point of strength
	}{
		{"rifle", "pistol", data.Plains, engine.Snow, 335},
		{"bomber", "pistol", data.Plains, engine.Rain, 560},
		{"heavy-tank", "pistol", data.Forest, engine.Clear, 469},
		{"heavy-tank", "fighter", data.Forest, engine.Clear, 300},
		{"rifle", "pistol", data.Hills, engine.Snow, 268},
		{"artillery", "pistol", data.Plains, engine.Clear, 700},
		{"artillery", "fighter", data.Plains, engine.Clear, 300},
		// The rest follow from the tables.
		{"rifle", "pistol", data.Jungle, engine.Clear, 335},
		{"rifle", "sdi", data.Mountains, engine.Clear, 250},
		{"bomber", "pistol", data.Mountains, engine.Clear, 700},
		{"fighter", "bomber", data.Mountains, engine.Snow, 335},
		{"anti-air", "bomber", data.Mountains, engine.Rain, 400},
	} {
		field, what := combat.FieldOf(rules, c.terrain, c.weather), fmt.Sprint(c)
		shooter, target := &rules.Units[force("1 " + c.shooter)[0].Unit], &rules.Units[force("1 " + c.target)[0].Unit]
		chance := field.HitChance(combat.Strengths(shooter, true)[combat.ClassOf(target)], combat.ClassOf(shooter), combat.ClassOf(target))
		stage.Equal(t, what, chance*1000, c.hundredths*combat.Certain)

		hits := 0
		volleys(shots, "1 "+c.shooter, "1 "+c.target, field, func(attack, _ []engine.Fire) { hits += 1 - attack[0].Misses })
		stage.Often(t, what, hits, shots, float64(c.hundredths)/1000)
	}
}

func TestArmorSavesAndTheDeadFireBackWithoutPenalties(t *testing.T) {
	const rounds = 40_000
	var saved, killed, hitBack, hitBackDying int
	volleys(rounds, "1 rifle", "1 anti-tank", snowyHills, func(attack, defence []engine.Fire) {
		s, k := attack[0].Total()
		saved, killed = saved+s, killed+k
		hitBack += 1 - defence[0].Misses
		hitBackDying += k * (1 - defence[0].Misses)
	})
	stage.Often(t, "armor 3", saved, saved+killed, 0.3)
	stage.Often(t, "defence 4", hitBack, rounds, 0.4)
	stage.Often(t, "defence 4 of the dying", hitBackDying, killed, 0.4)
}

func TestAimFollowsNumbersAndStrengthsAndVictimsFollowDeployment(t *testing.T) {
	const shots = 100_000
	hits := map[string]int{}
	volleys(shots, "1 artillery", "2 rifle, 1 artillery, 1 nuke, 1 bomber, 1 fighter", snowyHills, func(attack, _ []engine.Fire) {
		for _, hit := range attack[0].Hits {
			hits[rules.Units[hit.Unit].Key]++
		}
	})
	// It aims 4 x 7 to 2 x 3, before any penalty.
	land, air := 28.0/34*0.7*0.67*0.8, 6.0/34*0.3*0.67
	for unit, chance := range map[string]float64{
		"rifle": land * 20 / 24, "artillery": land * 3 / 24, "nuke": land / 24, "bomber": air * 5 / 15, "fighter": air * 10 / 15,
	} {
		stage.Often(t, unit, hits[unit], shots, chance)
	}
}

func TestARoundStepByStep(t *testing.T) {
	var battle combat.Battle
	battle.Set(rules, force("2 chariot, 1 rifle"), force("1 phalanx, 1 fighter"), combat.Open)
	d := dice.New(1)
	// The first chariot kills the phalanx, which leaves the second no target and the rifle only the fighter.
	// The phalanx still kills the rifle, last by deployment, and the fighter misses.
	d.Script(slices.Concat(stage.Kill, stage.Saved, stage.Rolls{0, 20, 4}, stage.Miss)...)
	attack, defence := battle.Round(&d)
	id := func(key string) engine.UnitID { return force("1 " + key)[0].Unit }
	want := [][]engine.Fire{
		{{Unit: id("chariot"), Hits: []engine.Hit{{Unit: id("phalanx"), Killed: 1}}}, {Unit: id("rifle"), Hits: []engine.Hit{{Unit: id("fighter"), Saved: 1}}}},
		{{Unit: id("phalanx"), Hits: []engine.Hit{{Unit: id("rifle"), Killed: 1}}}, {Unit: id("fighter"), Misses: 1}},
	}
	if got := [][]engine.Fire{attack, defence}; !reflect.DeepEqual(got, want) || d.Scripted() > 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	stage.Equal(t, "over, with chariots against a fighter", battle.Over(), true)
}

func TestNukesAndScientistsNeverFire(t *testing.T) {
	volleys(100, "1 rifle, 1 nuke", "1 scientist, 1 nuke", combat.Open, func(attack, defence []engine.Fire) {
		for _, fire := range []engine.Fire{attack[1], defence[0], defence[1]} {
			stage.Equal(t, "shots", fire.Misses+len(fire.Hits), 0)
		}
	})
}

func TestEveryBattleEndsAndItsReportsAddUp(t *testing.T) {
	armies := rapid.Custom(func(t *rapid.T) engine.Force {
		var army engine.Force
		for range rapid.IntRange(1, 4).Draw(t, "stacks") {
			army = army.With(engine.UnitID(rapid.IntRange(0, 16).Draw(t, "unit")), rapid.IntRange(1, 9).Draw(t, "count"))
		}
		return army
	})
	rapid.Check(t, func(t *rapid.T) {
		attack, defence := armies.Draw(t, "attack"), armies.Draw(t, "defence")
		var told, silent combat.Battle
		told.Set(rules, attack, defence, snowyHills)
		silent.Set(rules, attack, defence, snowyHills)
		d := dice.New(rapid.Uint64().Draw(t, "seed"))
		twin := d
		silent.Fight(&twin, combat.Unlimited)

		for !told.Over() {
			out, back := told.Round(&d)
			attack, defence = attack.Minus(killedBy(back)), defence.Minus(killedBy(out))
		}
		if attack.Size() != silent.Attackers() || defence.Size() != silent.Defenders() || combat.CanHit(rules, attack, defence) {
			t.Fatalf("the reports leave %v and %v, the battle %d and %d", attack, defence, silent.Attackers(), silent.Defenders())
		}
	})
}

func killedBy(volley []engine.Fire) (dead engine.Force) {
	for _, fire := range volley {
		for _, hit := range fire.Hits {
			dead = dead.Plus(engine.Force{{Unit: hit.Unit, Count: hit.Killed}})
		}
	}
	return dead
}
