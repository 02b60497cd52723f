package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

// The weights of the normal player. Worths are in resources.
var (
	landWorth       int64 = 4   // of any country
	goalWorth       int64 = 12  // more, where countries win the game
	yieldDays       int64 = 6   // of yield that a country is worth
	rivalPercent    int64 = 130 // of a country's worth, when it passes between rivals
	huntPercent     int64 = 50  // of a rival army's cost, as a prize to march on
	resistPercent   int64 = 200 // of the defenders' strength that it takes to think of attacking
	bestPercent     int64 = 60  // of the best prize next to a post
	otherPercent    int64 = 20  // of the others
	fearPercent     int64 = 60  // of the harm that rivals could do
	raidPercent     int64 = 25  // of the harm that each barbarian neighbour could do
	siegePercent    int64 = 60  // of a barbarian country's worth that lies in killing its defenders
	killPercent     int64 = 110 // of the cost of a rival's units killed
	haste           int64 = 12  // the less, the more distance counts
	researchPercent int64 = 30  // of income
	researchTurns   int64 = 8   // to the top tech, below which no more scientists are hired
	factoryIncome   int64 = 16  // for each factory
	landPercent     int64 = 50  // of the army's cost, at least
	nukeIncome      int64 = 40  // for each nuke kept
)

type normal struct {
	survey
	seed       uint64
	home, away post // scratch for weighing an attack
}

// Normal returns the default opponent. Its seed varies the starts that it picks.
func Normal(seed uint64) engine.Computer { return computer{&normal{seed: seed}} }

// act brings up the reserves, fights, regroups, and last of all spends, when it knows where the front lies.
func (n *normal) act(v *play.View) engine.Order {
	n.update(v)
	if n.spending() {
		return n.spend()
	}
	for _, stage := range [...]func(*normal) engine.Order{
		(*normal).bringUp, (*normal).launch, (*normal).attack, (*normal).regroup, (*normal).escort, (*normal).spend,
	} {
		if order := stage(n); order != nil {
			return order
		}
	}
	return nil
}

// spending reports whether the turn has come to its last stage.
func (n *normal) spending() bool {
	for _, id := range n.held {
		if country := &n.Countries[id]; country.Placed > 0 || country.NewFactory {
			return true
		}
	}
	return false
}

// pick favours rich country, near the player's other starts and away from its rivals'.
func (n *normal) pick(v *play.View) board.ID {
	const sight, whim = 4, 10
	b, best, most := v.Rules.Board, board.None, 0
	for _, id := range v.Held(play.Barbarians) {
		score := 0
		for other := range b.All {
			closeness := sight - b.Distance(id, other)
			switch owner := v.Countries[other].Owner; {
			case closeness <= 0:
			case other == id:
				score += 24 * v.Yield(id)
			case owner == play.Barbarians:
				score += v.Yield(other) * max(0, closeness-1)
			case owner == v.Viewer:
				score += 10 * closeness
			default:
				score -= 30 * closeness
			}
		}
		d := dice.New(n.seed, uint64(id))
		if score += d.Below(4 * whim); best == board.None || score > most {
			best, most = id, score
		}
	}
	return best
}
