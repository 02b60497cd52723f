package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// occupy sends one unit into the best territory that nobody defends.
func (t *turn) occupy() (best step) {
	most := 0
	var reach []board.ID
	for _, from := range t.stacks {
		scout := one(t.Spaces[from].Units)
		if !t.sea(from) {
			scout = one(t.spare(from))
		}
		if scout.Empty() {
			continue
		}
		reach = t.Reach(reach[:0], from)
		for _, to := range reach {
			if t.mine(to) || t.sea(to) || t.sea(from) && !t.Rules.Adjacent(from, to) {
				continue
			}
			// A unit that lands may be stranded, and a tank is missed.
			worth := t.prize(to) - t.Rules.Distance(from, to)
			if t.sea(from) || scout[data.Tank] > 0 {
				worth -= 2 * t.cost(scout)
			}
			if worth > most {
				best, most = moving(from, to, scout, toOccupy), worth
			}
		}
	}
	return best
}

func (t *turn) redeploy() step {
	to := t.Claim()
	for _, from := range t.Reserves() {
		units := one(t.Spaces[from].Units.Minus(t.garrison(from)))
		if t.sea(to) {
			units = t.escort(t.Spaces[from].Units)
		}
		if order := (play.Redeploy{From: from, Units: units}); t.Check(order) == nil {
			return step{order, from, to, toRedeploy}
		}
	}
	return anywhere(play.Proceed{}, toRedeploy)
}

// embark puts units aboard whose route leads over the sea.
func (t *turn) embark() step {
	for _, from := range t.stacks {
		if t.sea(from) || t.spare(from).Empty() {
			continue
		}
		if to := t.port(from); to != board.None && t.mine(to) {
			s := moving(from, to, t.Stow(t.spare(from), t.Room(t.Spaces[to].Units)), toBoard)
			if t.Check(s.order) == nil {
				return s
			}
		}
	}
	return step{}
}

// march brings every unit that has not fought nearer to where it is needed.
func (t *turn) march() step {
	if s := t.embark(); s.found() {
		return s
	}
	for _, from := range t.stacks {
		move := t.advance
		if t.sea(from) {
			move = t.sail
		}
		if s := move(from); s.found() && t.Check(s.order) == nil {
			return s
		}
	}
	return step{}
}

func (t *turn) advance(from board.ID) step {
	units := t.spare(from)
	if units.Empty() {
		return step{}
	}
	to, why := t.onward(from), toAdvance
	if t.Wary > 0 && t.exposure(to, t.with(from, to, units)) > 0 {
		to, why = t.shelter(from, units), toShelter
	}
	if to == from {
		return step{}
	}
	return moving(from, to, units, why)
}

// with is what would stand in a space once some units have come from another.
func (t *turn) with(from, to board.ID, units play.Troops) play.Troops {
	if from == to {
		return t.Spaces[to].Units
	}
	return t.Spaces[to].Units.Plus(units)
}

func (t *turn) sail(from board.ID) step {
	cargo, next := t.Spaces[from].Units.Land(), t.ways().next[from]
	if !cargo.Empty() && next != board.None && !t.sea(next) && t.Open(t.Viewer, next) {
		return moving(from, next, cargo, toAdvance)
	}
	convoy := t.convoy(from)
	switch {
	case convoy.Empty():
		return step{}
	case !convoy.Land().Empty():
		if to := t.onward(from); to != from {
			return moving(from, to, convoy, toAdvance)
		}
		return step{}
	}
	var wanted []board.ID
	for _, c := range t.crossings() {
		if !c.waiting.Empty() || c.blocked != board.None {
			wanted = append(wanted, c.at)
		}
	}
	if len(wanted) == 0 || slices.Contains(wanted, from) {
		return step{}
	}
	steps, to := t.Rules.Spread(wanted, func(id board.ID) bool { return t.sea(id) && t.Open(t.Viewer, id) }), from
	for _, id := range t.Reach(nil, from) {
		if t.sea(id) && steps[id] < steps[to] {
			to = id
		}
	}
	if to == from {
		return step{}
	}
	return moving(from, to, convoy, toFerry)
}
