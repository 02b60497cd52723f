package ai

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// column lines a country's ready fighters up in the order that they set out:
// the best attackers first, so that the best defenders are the ones who stay.
type column []engine.Stack

func (s *survey) column(id board.ID) column {
	troops := s.Countries[id].Troops
	line := make(column, 0, len(troops)+1)
	for _, troop := range troops {
		if troop.Moves > 0 && s.Rules.Units[troop.Unit].Fights() {
			line = append(line, engine.Stack{Unit: troop.Unit, Count: troop.Count})
		}
	}
	edge := func(stack engine.Stack) int {
		return s.Rules.Units[stack.Unit].AttackLand - s.Rules.Units[stack.Unit].DefendLand
	}
	slices.SortStableFunc(line, func(a, b engine.Stack) int { return cmp.Compare(edge(b), edge(a)) })
	// Aircraft capture nothing, so a land unit leads.
	if i := slices.IndexFunc(line, func(stack engine.Stack) bool { return s.Rules.Units[stack.Unit].Kind == data.Land }); i > 0 {
		line[i].Count--
		line = slices.Insert(line, 0, engine.Stack{Unit: line[i].Unit, Count: 1})
	}
	return line
}

// might sums up the first units of the column.
func (c column) might(table estimate.Table, count int) estimate.Might {
	var might estimate.Might
	for _, stack := range c {
		taken := min(count, stack.Count)
		might.Add(&table[stack.Unit], int64(taken))
		count -= taken
	}
	return might
}

// force lists the first units of the column.
func (c column) force(count int) engine.Force {
	var force engine.Force
	for _, stack := range c {
		if taken := min(count, stack.Count); taken > 0 {
			force = force.With(stack.Unit, force.Count(stack.Unit)+taken)
			count -= taken
		}
	}
	return force
}

// attack finds the most valuable attack, if any is worth making.
func (n *normal) attack() engine.Order {
	best, most := play.Attack{}, int64(0)
	for _, from := range n.borders {
		if n.garrisons[from].ready == 0 {
			continue
		}
		line := n.column(from)
		for _, to := range n.Rules.Board.Neighbours(from) {
			if n.mine(to) {
				continue
			}
			if count, value := n.weighAttack(from, to, line); value > most {
				if force := line.force(count); n.CanAssault(force, to) {
					best, most = play.Attack{From: from, To: to, Units: force}, value
				}
			}
		}
	}
	if most == 0 {
		return nil
	}
	return best
}

// weighAttack finds how many of a column to send, and the value of sending
// them: the spoils, and how much better or worse the player stands afterwards.
func (n *normal) weighAttack(from, to board.ID, line column) (best int, most int64) {
	here, there, field := &n.garrisons[from], &n.garrisons[to], n.Field(to)
	if there.nukes > 0 && n.winterLooms(1) {
		return 0, 0
	}
	var before int64
	last := here.ready + 1
	for _, count := range [...]int{here.ready, here.ready - 2, here.ready * 3 / 4, here.ready / 2, here.ready / 4, here.ready / 8, 1} {
		if count < 1 || count >= last {
			continue
		}
		last = count
		force := line.might(n.table, count)
		o := estimate.Battle(&force, &there.all, field, n.RoundLimit())
		value := n.spoils(to, &force, o)
		if value <= 0 {
			break
		}
		if count == here.ready {
			n.scout(&n.home, from, to)
			n.scout(&n.away, to, board.None)
			// The target is left out of the prospects, or it would pay to keep it for later.
			before = n.home.prospect(&here.all) - n.post(from).danger(&here.all) - here.all.Cost*n.home.dose/one
		}
		rest := here.all
		rest.Add(&force, -1)
		force.Scale(one - o.Lost)
		value += o.Capture * (n.home.value(&rest) + n.away.value(&force) - before) / one
		if there.nukes > 0 {
			value -= o.Capture * estimate.Strike(n.Rules, there.nukes, here.sdi) / one * (rest.Cost + n.home.worth) / one
		}
		if value > most {
			best, most = count, value
		}
		if o.Capture < one/2 {
			break
		}
	}
	return best, most
}

// spoils is what an attack wins less what it loses.
func (n *normal) spoils(to board.ID, force *estimate.Might, o estimate.Outcome) int64 {
	prize, defenders := n.prize(to), &n.garrisons[to].all
	gain := o.Capture * prize
	if n.rival(to) {
		gain += o.Killed * defenders.Cost * killPercent / 100
	} else {
		// Barbarians get no reinforcements, so what a siege kills stays dead.
		gain += (one - o.Capture) * o.Killed / one * prize * siegePercent / 100
	}
	return (gain - o.Lost*force.Cost) / one
}

// fightsOn goes on with a battle while the rest of it promises more than it costs.
func (n *normal) fightsOn(v *play.View, battle *play.Battle) engine.Order {
	n.update(v)
	clash := v.ClashUnderway(battle)
	force := n.table.Of(clash.Attack)
	o := estimate.Battle(&force, &n.garrisons[battle.To].all, clash.Field, clash.Rounds)
	if n.spoils(battle.To, &force, o) > 0 {
		return play.FightOn{}
	}
	return play.Stop{}
}
