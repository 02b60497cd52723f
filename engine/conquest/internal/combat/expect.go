package combat

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

const (
	// mostExactSteps bounds shots times states, which grow with each kind of victim.
	mostExactSteps = 60_000
	// volleyTrials leaves an error of a twentieth of what the real dice scatter by.
	volleyTrials = 400
)

// Expect returns the losses of the attacker and the defender in one round. They
// are exact, unless the armies are so large and mixed that the round is sampled.
func Expect(r *data.Rules, attack, defence engine.Force, field Field) [2]engine.Expectation {
	var b Battle
	b.Set(r, attack, defence, field)
	b.attack.muster()
	b.defence.muster()
	d := dice.New(keysOf(attack, defence, field)...)
	return [2]engine.Expectation{b.defence.expectKills(&d, &b.attack), b.attack.expectKills(&d, &b.defence)}
}

func keysOf(attack, defence engine.Force, field Field) []uint64 {
	keys := []uint64{uint64(field.Weather), uint64(field.Terrain)}
	for _, force := range [...]engine.Force{attack, defence} {
		for _, stack := range force {
			keys = append(keys, uint64(stack.Unit), uint64(stack.Count))
		}
	}
	return keys
}

func (a *army) expectKills(d *dice.Dice, enemy *army) engine.Expectation {
	shots, states := 0, 1
	for i := range a.rows {
		shots += a.rows[i].firing
	}
	// A state is the number of dead in each enemy stack, as the digits of one number.
	strides := []int{1}
	for i := range enemy.rows {
		if states *= min(shots, enemy.rows[i].start) + 1; states*shots > mostExactSteps {
			return a.sampleKills(d, enemy)
		}
		strides = append(strides, states)
	}
	chances := make([]float64, states)
	chances[0] = 1
	for i := range a.rows {
		for range a.rows[i].firing {
			a.rows[i].shoot(enemy, chances, strides)
		}
	}
	var sum, squares float64
	for state, chance := range chances {
		dead := float64(enemy.enter(state, strides))
		sum, squares = sum+chance*dead, squares+chance*dead*dead
	}
	enemy.reset()
	return engine.Expectation{Mean: sum, Variance: max(0, squares-sum*sum)}
}

// enter puts the army into a state, and returns its dead.
func (a *army) enter(state int, strides []int) (dead int) {
	a.alive, a.weight = [2]int{}, [2]int{}
	for i := range a.rows {
		row := &a.rows[i]
		row.alive = row.start - state%strides[i+1]/strides[i]
		a.alive[row.class] += row.alive
		a.weight[row.class] += row.alive * row.deployment
		dead += row.start - row.alive
	}
	return dead
}

// shoot moves the chance of each state on by one shot. A kill leads to a higher
// state, so going downward lets it work in place.
func (shooter *row) shoot(enemy *army, chances []float64, strides []int) {
	for state := len(chances) - 1; state >= 0; state-- {
		chance := chances[state]
		if chance == 0 {
			continue
		}
		enemy.enter(state, strides)
		aim := [2]int{enemy.alive[Land] * shooter.strength[Land], enemy.alive[Air] * shooter.strength[Air]}
		for i := range enemy.rows {
			victim := &enemy.rows[i]
			if victim.alive*victim.deployment == 0 || aim[victim.class] == 0 {
				continue
			}
			kill := chance * share(aim[victim.class], aim[Land]+aim[Air]) * share(shooter.chance[victim.class], Certain) *
				share(victim.alive*victim.deployment, enemy.weight[victim.class]) * (1 - share(victim.armor, 10))
			chances[state] -= kill
			chances[state+strides[i]] += kill
		}
	}
}

func share(part, whole int) float64 { return float64(min(part, whole)) / float64(whole) }

func (a *army) sampleKills(d *dice.Dice, enemy *army) engine.Expectation {
	whole := enemy.alive[Land] + enemy.alive[Air]
	var sum, squares float64
	for range volleyTrials {
		a.volley(d, enemy, nil)
		dead := float64(whole - enemy.alive[Land] - enemy.alive[Air])
		sum, squares = sum+dead, squares+dead*dead
		enemy.reset()
	}
	mean := sum / volleyTrials
	return engine.Expectation{Mean: mean, Variance: max(0, squares-sum*mean) / (volleyTrials - 1)}
}
