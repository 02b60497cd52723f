package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

// The weights of the normal player. Worths are in resources.
const (
	landWorth       = 4   // of any country
	goalWorth       = 12  // more, where countries win the game
	yieldDays       = 6   // of yield that a country is worth
	rivalPercent    = 130 // of a country's worth, when it passes between rivals
	huntPercent     = 50  // of a rival army's cost, as a prize to march on
	resistPercent   = 200 // of the defenders' strength that it takes to think of attacking
	bestPercent     = 60  // of the best prize next to a post
	otherPercent    = 25  // of the others
	fearPercent     = 60  // of the harm that rivals could do
	raidPercent     = 25  // of the harm that each barbarian neighbour could do
	siegePercent    = 60  // of a barbarian country's worth that lies in killing its defenders
	killPercent     = 110 // of the cost of a rival's units killed
	haste           = 12  // the less, the more distance counts
	researchPercent = 30  // of income
	researchAfter   = 30  // resources earned, which all go into the first conquests
	researchTurns   = 8   // to the top tech, below which no more scientists are hired
	factoryIncome   = 18  // for each factory
	landPercent     = 50  // of the army's units, below which it buys no aircraft
	nukeIncome      = 40  // for each nuke kept, and for each two SDI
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
		// A captured country still bears the marks of its last owner's turn.
		if country := &n.Countries[id]; !country.Captured && (country.Placed > 0 || country.NewFactory) {
			return true
		}
	}
	return false
}

// pick favours a rich region, near the player's other starts and away from its rivals'.
func (n *normal) pick(v *play.View) board.ID {
	const (
		sight = 4  // borders
		whim  = 40 // the most that the seed adds to a score
	)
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
		if score += d.Below(whim); best == board.None || score > most {
			best, most = id, score
		}
	}
	return best
}
