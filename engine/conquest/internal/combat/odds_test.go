package combat_test

import (
	"math"
	"testing"

	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/stage"
)

// The exact calculation below shares no code or data with the engine.

type exactUnit struct {
	air               bool
	attack, defend    [2]float64 // against land and air
	armor, deployment float64
}

var (
	chariot   = exactUnit{false, [2]float64{2, 0}, [2]float64{1, 1}, 2, 10}
	phalanx   = exactUnit{false, [2]float64{1, 0}, [2]float64{2, 1}, 2, 7}
	rifle     = exactUnit{false, [2]float64{5, 1}, [2]float64{3, 2}, 4, 10}
	pistol    = exactUnit{false, [2]float64{3, 1}, [2]float64{5, 2}, 4, 7}
	lightTank = exactUnit{false, [2]float64{6, 2}, [2]float64{5, 2}, 5, 10}
	antiTank  = exactUnit{false, [2]float64{2, 1}, [2]float64{4, 2}, 3, 7}
	artillery = exactUnit{false, [2]float64{7, 3}, [2]float64{3, 2}, 4, 3}
	antiAir   = exactUnit{false, [2]float64{2, 5}, [2]float64{1, 7}, 4, 3}
	heavyTank = exactUnit{false, [2]float64{7, 3}, [2]float64{6, 2}, 7, 10}
	bomber    = exactUnit{true, [2]float64{7, 1}, [2]float64{6, 2}, 7, 5}
	fighter   = exactUnit{true, [2]float64{1, 5}, [2]float64{2, 4}, 6, 10}
	sdi       = exactUnit{false, [2]float64{0, 0}, [2]float64{0, 1}, 5, 1}
)

type exactStack struct {
	count int
	exactUnit
}

// exactArmy numbers its states in mixed radix, so a death always leads to a
// lower state, and state 0 has no survivors.
type exactArmy []exactStack

func (a exactArmy) stride(stack int) int {
	stride := 1
	for _, s := range a[:stack] {
		stride *= s.count + 1
	}
	return stride
}

func (a exactArmy) states() int { return a.stride(len(a)) }

func (a exactArmy) alive(state, stack int) int { return state / a.stride(stack) % (a[stack].count + 1) }

func class(u exactUnit) int {
	if u.air {
		return 1
	}
	return 0
}

// kills gives, for each state of the army and each stack, the chance that one shot kills there.
func (a exactArmy) kills(strength, penalty [2]float64) [][]float64 {
	table := make([][]float64, a.states())
	for state := range table {
		var aim, deployed [2]float64
		for i, s := range a {
			aim[class(s.exactUnit)] += float64(a.alive(state, i)) * strength[class(s.exactUnit)]
			deployed[class(s.exactUnit)] += float64(a.alive(state, i)) * s.deployment
		}
		table[state] = make([]float64, len(a))
		for i, s := range a {
			if c := class(s.exactUnit); aim[c] > 0 {
				table[state][i] = aim[c] / (aim[0] + aim[1]) * strength[c] * penalty[c] / 10 *
					float64(a.alive(state, i)) * s.deployment / deployed[c] * (1 - s.armor/10)
			}
		}
	}
	return table
}

// volley returns the chances of each state of the target after all shooters have fired.
func volley(shooters exactArmy, state int, kills [][][]float64, target exactArmy, from int) []float64 {
	chances := make([]float64, from+1)
	chances[from] = 1
	for shooter := range shooters {
		for range shooters.alive(state, shooter) {
			for at, p := range chances {
				for stack, kill := range kills[shooter][at] {
					if p*kill > 0 {
						chances[at] -= p * kill
						chances[at-target.stride(stack)] += p * kill
					}
				}
			}
		}
	}
	return chances
}

// exactOdds lets the chances flow down from the full armies, to the end.
func exactOdds(attack, defence exactArmy, weather, terrain float64) (won, bothDestroyed float64) {
	var out, back [][][]float64
	for _, s := range attack {
		penalty := [2]float64{weather * terrain, weather}
		if s.air {
			penalty[0] = weather
		}
		out = append(out, defence.kills(s.attack, penalty))
	}
	for _, s := range defence {
		back = append(back, attack.kills(s.defend, [2]float64{1, 1}))
	}
	width := defence.states()
	reached := make([]float64, attack.states()*width)
	reached[len(reached)-1] = 1
	for at := len(reached) - 1; at > 0; at-- {
		a, d := at/width, at%width
		if d == 0 {
			won += reached[at]
			continue
		}
		defenders := volley(attack, a, out, defence, d)
		if defenders[d] == 1 {
			continue // no attacker can hit
		}
		attackers := volley(defence, d, back, attack, a)
		flow := reached[at] / (1 - attackers[a]*defenders[d]) // a round without deaths is fought again
		for i, p := range attackers {
			for j, q := range defenders {
				reached[i*width+j] += flow * p * q
			}
		}
	}
	return won, reached[0]
}

func TestTheExactCalculationOnABattleDoneByHand(t *testing.T) {
	// A chariot kills a phalanx with 0.2 x 0.8, and the phalanx kills it with the same.
	won, both := exactOdds(exactArmy{{1, chariot}}, exactArmy{{1, phalanx}}, 1, 1)
	if decided := 1 - 0.84*0.84; math.Abs(won-0.16*0.84/decided) > 1e-12 || math.Abs(both-0.16*0.16/decided) > 1e-12 {
		t.Errorf("won %v, both destroyed %v", won, both)
	}
}

func TestOddsAgreeWithAnExactCalculation(t *testing.T) {
	for _, c := range []struct {
		attack, defence  string
		a, d             exactArmy
		weather, terrain int
	}{
		{"1 chariot", "1 phalanx", exactArmy{{1, chariot}}, exactArmy{{1, phalanx}}, 100, 100},
		{"8 chariot", "5 phalanx", exactArmy{{8, chariot}}, exactArmy{{5, phalanx}}, 80, 50},
		{"3 rifle, 2 artillery", "3 pistol, 2 anti-tank", exactArmy{{3, rifle}, {2, artillery}}, exactArmy{{3, pistol}, {2, antiTank}}, 100, 67},
		{"4 chariot, 2 anti-air", "2 phalanx, 1 fighter", exactArmy{{4, chariot}, {2, antiAir}}, exactArmy{{2, phalanx}, {1, fighter}}, 100, 100},
		{
			"2 heavy-tank, 2 bomber, 1 fighter", "2 anti-air, 1 heavy-tank, 1 fighter, 1 sdi",
			exactArmy{{2, heavyTank}, {2, bomber}, {1, fighter}}, exactArmy{{2, antiAir}, {1, heavyTank}, {1, fighter}, {1, sdi}}, 67, 50,
		},
	} {
		won, both := exactOdds(c.a, c.d, float64(c.weather)/100, float64(c.terrain)/100)
		field := combat.Field{Weather: c.weather, Terrain: c.terrain}
		trial := combat.NewTrial(rules, combat.Clash{Attack: force(c.attack), Defence: force(c.defence), Field: field, Rounds: combat.Unlimited})
		trial.Run(100_000)
		stage.Often(t, c.attack+" win", trial.Won, trial.Trials, won)
		stage.Often(t, c.attack+" die with the defenders", trial.BothDestroyed, trial.Trials, both)

		exact := estimate(t, combat.Clash{Attack: force(c.attack), Defence: force(c.defence), Field: field, Rounds: combat.Unlimited})
		within(t, c.attack+" win, worked out", exact.Share(exact.Won), won, 1e-6)
		within(t, c.attack+" die with the defenders, worked out", exact.Share(exact.BothDestroyed), both, 1e-6)
	}
}

func TestThePicturedBattle(t *testing.T) {
	won, _ := exactOdds(exactArmy{{10, rifle}, {3, artillery}, {3, heavyTank}}, exactArmy{{6, pistol}, {3, lightTank}, {3, antiTank}}, 0.67, 0.8)
	// The picture's 78% comes from a simulation, so it is good to about a point.
	if math.Abs(won-0.78) > 0.01 {
		t.Errorf("the exact chance is %v, want 78%%", won)
	}
	clash := combat.Clash{
		Attack: force("10 rifle, 3 heavy-tank, 3 artillery"), Defence: force("6 pistol, 3 light-tank, 3 anti-tank"), Field: snowyHills, Rounds: 2,
	}
	sampled := estimate(t, clash)
	within(t, "the estimate", sampled.Share(sampled.WonToTheEnd), won, 0.005)
	trial := combat.NewTrial(rules, clash)
	trial.Run(50_000)
	stage.Often(t, "won in the end", trial.WonToTheEnd, trial.Trials, won)
}

func TestOneAttackAndItsLosses(t *testing.T) {
	// A rifle kills a pistol with 0.5 x 0.6, and the pistol kills it with the same.
	trial := combat.NewTrial(rules, combat.Clash{Attack: force("1 rifle"), Defence: force("1 pistol"), Field: combat.Open, Rounds: 2})
	trial.Run(100_000)
	rounds := 1 + 0.7*0.7
	stage.Often(t, "captured", trial.Captured, trial.Trials, 0.3*0.7*rounds)
	stage.Often(t, "attackers lost", trial.Lost[0], trial.Trials, 0.3*rounds)
	stage.Often(t, "defenders lost", trial.Lost[1], trial.Trials, 0.3*rounds)
	stage.Often(t, "won in the end", trial.WonToTheEnd, trial.Trials, 0.21/0.51)
}

func TestAircraftWinButDoNotCapture(t *testing.T) {
	trial := combat.NewTrial(rules, combat.Clash{Attack: force("1 bomber"), Defence: force("1 scientist"), Field: combat.Open, Rounds: combat.Unlimited})
	trial.Run(100)
	stage.Equal(t, "won and captured", [2]int{trial.Won, trial.Captured}, [2]int{100, 0})
}
