package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// siege is the danger that a rival takes all of its home territories. One of them is then held in strength.
type siege struct {
	citadel, invader board.ID // None if there is no danger
	garrison         play.Troops
	short            bool // the citadel needs more than it has
}

func (t *turn) homes() []board.ID { return t.Rules.Powers[t.me.Power].Homes }

func (t *turn) fromHome(id board.ID) int {
	steps := board.Unreachable
	for _, home := range t.homes() {
		steps = min(steps, t.Rules.Distance(id, home))
	}
	return steps
}

// intruder reports whether a rival has an army in a territory near its homes.
func (t *turn) intruder(id board.ID) bool {
	space := &t.Spaces[id]
	return t.Caution > 0 && space.Owner != engine.Neutral && !t.mine(id) && !t.sea(id) && space.Units.Count() > 2 && t.fromHome(id) <= 2
}

func (t *turn) findSiege() siege {
	s := siege{citadel: board.None, invader: board.None}
	if t.Caution == 0 {
		return s
	}
	// The homes are counted, and not their garrisons, so that the danger stays the same while it moves.
	held, largest := t.HomesHeld(t.Viewer), 0
	var forces [engine.MaxSeats]int
	for _, id := range t.rivals {
		owner := t.Spaces[id].Owner
		spare := t.Allowance(owner) - held
		if size := t.size(t.Spaces[id].Units, false); spare >= 0 && size > 1 && t.fromHome(id) <= t.Rules.Movement.Land+1+spare {
			if forces[owner] += size; size > largest {
				s.invader, largest = id, size
			}
		}
	}
	if s.invader == board.None {
		return s
	}
	most := -1
	for _, home := range t.homes() {
		if !t.mine(home) {
			continue
		}
		near := t.defence(home)
		for _, id := range t.stacks {
			if t.Rules.Distance(id, home) <= t.Rules.Movement.Land {
				near += 2 * t.size(t.Spaces[id].Fresh(), false)
			}
		}
		if near += 2 * t.defence(home); near > most {
			s.citadel, most = home, near
		}
	}
	need := max(1, forces[t.Spaces[s.invader].Owner]*t.Caution/100)
	for _, kind := range [...]data.Kind{data.Army, data.Tank} {
		fire := t.Rules.Units[kind].Fire
		s.garrison[kind] = min(t.Spaces[s.citadel].Units[kind], (max(0, need)+fire-1)/fire)
		need -= s.garrison[kind] * fire
	}
	s.short = need > 0
	return s
}

// rally calls the largest stack within reach to a citadel that is short of units.
func (t *turn) rally() (best step) {
	if !t.siege.short {
		return best
	}
	most := 0
	for _, from := range t.stacks {
		units := t.spare(from)
		if t.sea(from) {
			units = t.Spaces[from].Units.Land()
		}
		if size := t.size(units, false); size > most && t.Rules.Distance(from, t.siege.citadel) <= t.Rules.Movement.Land {
			if s := moving(from, t.siege.citadel, units, toRally); t.Check(s.order) == nil {
				best, most = s, size
			}
		}
	}
	return best
}
