package script

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

func director(t *testing.T, guide engine.Guide, seed int) *Director {
	return NewDirector(uint64(seed), func(id engine.UnitID) *art.Unit {
		look, err := art.Describe(assets.BuiltIn(), guide.Unit(id).Icon)
		if err != nil {
			t.Fatal(err)
		}
		return &look
	})
}

// die is one way for a shot to come out. A miss has no victim.
type die struct {
	side            int
	shooter, victim engine.UnitID
	outcome         Outcome
}

func rolled(round *engine.Round) map[die]int {
	dice := map[die]int{}
	for side, army := range round.Sides {
		for _, row := range army.Rows {
			dice[die{side, row.Unit, 0, Missed}] += row.Fire.Misses
			for _, hit := range row.Fire.Hits {
				dice[die{side, row.Unit, hit.Unit, Saved}] += hit.Saved
				dice[die{side, row.Unit, hit.Unit, Killed}] += hit.Killed
			}
		}
	}
	maps.DeleteFunc(dice, func(_ die, count int) bool { return count == 0 })
	return dice
}

// verify holds an act against the dice of its round.
func verify(t *testing.T, act *Act) {
	t.Helper()
	shown, fired, told := map[die]int{}, map[*Part]int{}, map[Outcome]int{}
	for _, shot := range act.Shots {
		from, to := shot.From, shot.To
		d := die{from.Side, from.Unit, to.Unit, shot.Outcome}
		if shot.Outcome == Missed {
			d.victim = 0
		} else {
			told[shot.Outcome] += shot.Count
		}
		shown[d] += shot.Count
		switch fired[from] += shot.Count; {
		case from.Side == to.Side || shot.Count < 1 || fired[from] > from.Units:
			t.Errorf("a figure of %d units fires %d dice at side %d from side %d", from.Units, fired[from], to.Side, from.Side)
		case shot.Leaves <= 0 || shot.Lands <= shot.Leaves || shot.Lands >= RoundLength:
			t.Errorf("a shot flies from %.2f to %.2f", shot.Leaves, shot.Lands)
		case from.Dies > 0 && from.Dies <= shot.Leaves:
			t.Error("a figure fires when it is dead")
		case shot.Outcome != Missed && to.Dies > 0 && to.Dies < shot.Lands:
			t.Error("a figure is hit when it is dead")
		case shot.Outcome != Missed && (shot.End.X < 0 || shot.End.X > art.BackdropWidth):
			t.Errorf("a hit lands out of view, at %v", shot.End)
		}
	}
	if want := rolled(act.Round); !maps.Equal(shown, want) {
		t.Errorf("the shots show %v, but the dice were %v", shown, want)
	}
	for _, label := range act.Labels {
		told[label.Outcome] -= label.Count(RoundLength)
	}
	if told[Saved] != 0 || told[Killed] != 0 {
		t.Errorf("the labels leave out %d saves and %d deaths", told[Saved], told[Killed])
	}

	for side, army := range act.Round.Sides {
		for _, row := range army.Rows {
			before, after := 0, 0
			for _, p := range act.Parts {
				if p.Side != side || p.Unit != row.Unit {
					continue
				}
				before, after = before+p.Units, after+p.Units-p.Lost
				if fallen := p.Stance(RoundLength).Pose == art.Fallen; fallen != (p.Units == p.Lost) {
					t.Errorf("a figure that lost %d of %d units has fallen: %v", p.Lost, p.Units, fallen)
				}
				if p.Dies > 0 && !slices.ContainsFunc(act.Shots, func(s *Shot) bool { return s.To == p && s.Outcome == Killed && s.Lands == p.Dies }) {
					t.Error("a figure falls with no fatal shot")
				}
			}
			if lost := act.Losses(side, row.Unit, RoundLength); before != row.Count || before-after != row.Lost || lost != row.Lost || act.Losses(side, row.Unit, 0) != 0 {
				t.Errorf("a stack of %d that lost %d is shown going from %d to %d, and counted as losing %d", row.Count, row.Lost, before, after, lost)
			}
		}
	}
	for _, f := range act.Cast.Figures {
		if own := (middle - f.Home.X) * f.Facing(); own < 100 || own > middle-20 {
			t.Errorf("a figure of side %d stands at %v", f.Side, f.Home)
		}
	}
}

func TestRealBattlesAreShownAsTheDiceFell(t *testing.T) {
	rules := tabletest.Rules(t)
	staged, kinds := 0, map[art.Style]bool{}
	for tech := 1; tech <= 5; tech++ {
		setup := engine.Setup{Players: engine.Seated(engine.Easy, engine.Normal, engine.Easy), Seed: uint64(tech), Options: engine.Options{"tech": fmt.Sprint(tech), "units": "high", "countries": "8"}}
		m, err := match.Start(rules, setup, match.Config{})
		if err != nil {
			t.Fatal(err)
		}
		at := table.Sit(m)
		tabletest.PlayUntil(t, at, func() bool { status := at.View().Status(); return status.Round > 5 || status.Outcome != nil })
		_ = m.Close()
		var d *Director
		for index := range at.History() {
			round := at.Story(index).Round
			if round == nil {
				continue
			}
			if round.Number == 1 {
				d = director(t, at.Guide(), index)
				d.Calm = index%5 == 0
			}
			d.Stage(round)
			act := d.Acts[len(d.Acts)-1]
			verify(t, act)
			if act.Cast != d.Acts[0].Cast {
				t.Errorf("the survivors of round %d are drawn up anew", round.Number-1)
			}
			for _, f := range act.Cast.Figures {
				kinds[f.Look.Style] = true
			}
			staged++
		}
	}
	if staged < 100 || len(kinds) < 5 {
		t.Errorf("only %d rounds were staged, in the styles %v", staged, kinds)
	}
}

// fight rolls a round of its own, in which every unit can hit every other, and returns the survivors.
func fight(chance *rand.Rand, armies [2][]int) (*engine.Round, [2][]int) {
	round, left := &engine.Round{}, [2][]int{slices.Clone(armies[0]), slices.Clone(armies[1])}
	var fire [2][]engine.Fire
	for side, army := range armies {
		for _, count := range army {
			shots := engine.Fire{Hits: make([]engine.Hit, len(army))}
			for range count {
				victim := chance.IntN(len(army))
				switch hit := &shots.Hits[victim]; {
				case left[1-side][victim] == 0 || chance.IntN(3) == 0:
					shots.Misses++
				case chance.IntN(2) == 0:
					hit.Unit, hit.Saved = engine.UnitID(victim), hit.Saved+1
				default:
					hit.Unit, hit.Killed = engine.UnitID(victim), hit.Killed+1
					left[1-side][victim]--
				}
			}
			fire[side] = append(fire[side], shots)
		}
	}
	for side, army := range armies {
		for unit, count := range army {
			if count > 0 {
				row := engine.Row{Stack: engine.Stack{Unit: engine.UnitID(unit), Count: count}, Lost: count - left[side][unit], Fire: fire[side][unit]}
				round.Sides[side].Rows = append(round.Sides[side].Rows, row)
			}
		}
	}
	return round, left
}

func TestArmiesOfAnySizeAreShownAsTheDiceFell(t *testing.T) {
	const kinds = 17
	guide := table.Sit(tabletest.Start(t, tabletest.Rules(t), engine.Human, engine.Easy)).Guide()
	for seed, sizes := range [][2]int{{1, 1}, {1, 500}, {500, 3}, {50, 50}, {80, 81}, {500, 500}, {20000, 9000}} {
		chance, d := rand.New(rand.NewPCG(uint64(seed), 0)), director(t, guide, seed)
		armies := [2][]int{make([]int, kinds), make([]int, kinds)}
		for side, size := range sizes {
			for range size {
				armies[side][chance.IntN(kinds)]++
			}
		}
		for number := 0; number < 6 && min(slices.Max(armies[0]), slices.Max(armies[1])) > 0; number++ {
			if number == 3 {
				armies[1][0] += 2 // as can happen at the Live pace
			}
			var round *engine.Round
			round, armies = fight(chance, armies)
			d.Stage(round)
			verify(t, d.Acts[number])
		}
		figures := len(d.Acts[0].Cast.Figures)
		if small := max(sizes[0], sizes[1]) <= 80; small && figures != sizes[0]+sizes[1] || figures > 2*(80+kinds) {
			t.Errorf("armies of %v are shown by %d figures", sizes, figures)
		}
	}
}

func TestReducedMotionKeepsTheLivingInPlace(t *testing.T) {
	guide := table.Sit(tabletest.Start(t, tabletest.Rules(t), engine.Human, engine.Easy)).Guide()
	army := slices.Repeat([]int{2}, 17)
	round, _ := fight(rand.New(rand.NewPCG(1, 0)), [2][]int{army, army})
	for _, calm := range []bool{false, true} {
		d := director(t, guide, 1)
		d.Calm = calm
		d.Stage(round)
		if moved := slices.ContainsFunc(d.Acts[0].Parts, func(p *Part) bool { return p.Dies == 0 && p.Place(1) != p.Home }); moved == calm {
			t.Errorf("calm is %v, and moving %v", calm, moved)
		}
	}
}
