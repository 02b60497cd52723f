package combat

import "slices"

const (
	// mostFlowSteps keeps an exact calculation to a few milliseconds.
	mostFlowSteps = 3e6
	// negligible chances are left where they are. All together come to less than one of the parts.
	negligible = 1e-11
)

// states numbers what can be left of an army, with the living of each row as a
// digit. So a death leads to a lower state, and the last is the whole army.
type states struct {
	strides []int
	alive   []int     // by state and row
	classes [][2]int  // the living, by state
	kills   []float64 // the chance that a shot kills, by enemy row, state and row
	after   []float64 // the chance of each state after a volley
}

func (a *army) countStates() float64 {
	n := 1.0
	for i := range a.rows {
		n *= float64(a.rows[i].start + 1)
	}
	return n
}

func newStates(a, enemy *army) *states {
	s, n, rows := &states{}, 1, len(a.rows)
	for i := range a.rows {
		s.strides = append(s.strides, n)
		n *= a.rows[i].start + 1
	}
	s.alive, s.classes = make([]int, n*rows), make([][2]int, n)
	s.kills, s.after = make([]float64, len(enemy.rows)*n*rows), make([]float64, n)
	for state := range n {
		alive, living := s.alive[state*rows:], &s.classes[state]
		var weight [2]int
		for i := range a.rows {
			row := &a.rows[i]
			alive[i] = state / s.strides[i] % (row.start + 1)
			living[row.class] += alive[i]
			weight[row.class] += alive[i] * row.deployment
		}
		for j := range enemy.rows {
			shooter := &enemy.rows[j]
			aim := [2]int{living[Land] * shooter.strength[Land], living[Air] * shooter.strength[Air]}
			for i := range a.rows {
				if row := &a.rows[i]; aim[row.class] > 0 {
					s.kills[(j*n+state)*rows+i] = float64(aim[row.class]) / float64(aim[Land]+aim[Air]) *
						float64(alive[i]*row.deployment) / float64(weight[row.class]) *
						float64(shooter.chance[row.class]*(fullArmor-row.armor)) / (Certain * fullArmor)
				}
			}
		}
	}
	return s
}

// suffer returns the chance of each state after a volley of the enemy in its state.
func (s *states) suffer(from int, enemy *states, enemyState int) []float64 {
	after, rows, guns := s.after[:from+1], len(s.strides), len(enemy.strides)
	clear(after)
	after[from] = 1
	for gun, shots := range enemy.alive[enemyState*guns:][:guns] {
		kills := s.kills[gun*len(s.after)*rows:]
		for range shots {
			for state, chance := range after {
				if chance == 0 {
					continue
				}
				for i, kill := range kills[state*rows:][:rows] {
					if kill > 0 {
						after[state] -= chance * kill
						after[state-s.strides[i]] += chance * kill
					}
				}
			}
		}
	}
	return after
}

// exactly lets the chances flow down from the whole armies, if they have few enough states.
func (b *Battle) exactly(rounds int) (mean outcome, ok bool) {
	if b.Over() {
		return outcomeOf(b.attack.alive, b.Defenders()), true
	}
	a, d := b.attack.countStates(), b.defence.countStates()
	steps := a * d * (float64(b.Attackers()*len(b.defence.rows))*d + float64(b.Defenders()*len(b.attack.rows))*a + a*d) / 4
	passes := 1
	if rounds < Unlimited {
		passes = rounds
	}
	// The first of several passes starts from a single state, and costs next to nothing.
	if steps*float64(max(1, passes-1)) > mostFlowSteps {
		return mean, false
	}
	attack, defence := newStates(&b.attack, &b.defence), newStates(&b.defence, &b.attack)
	width := len(defence.after)
	reached := make([]float64, len(attack.after)*width)
	reached[len(reached)-1] = 1
	if rounds < Unlimited {
		// Going upward, a state is left before anything flows into it, so a pass is one round.
		for range passes {
			for at := range reached {
				flow(reached, at, attack, defence, false)
			}
		}
	} else {
		for at := range slices.Backward(reached) {
			flow(reached, at, attack, defence, true)
		}
	}
	for at, chance := range reached {
		defenders := defence.classes[at%width]
		mean.add(outcomeOf(attack.classes[at/width], defenders[Land]+defenders[Air]), chance)
	}
	return mean, true
}

// flow moves the chance of one pair of states on by a round, or by as many as it takes for somebody to die.
func flow(reached []float64, at int, attack, defence *states, untilDeath bool) {
	chance, width := reached[at], len(defence.after)
	if chance < negligible {
		return
	}
	a, d := at/width, at%width
	defenders := defence.suffer(d, attack, a)
	if defenders[d] == 1 {
		return // no attacker can hit
	}
	attackers := attack.suffer(a, defence, d)
	if untilDeath {
		chance /= 1 - attackers[a]*defenders[d]
	}
	reached[at] = 0
	for i, p := range attackers {
		if p *= chance; p > 0 {
			row := reached[i*width:][:len(defenders)]
			for j, q := range defenders {
				row[j] += p * q
			}
		}
	}
	if untilDeath {
		reached[at] = 0
	}
}
