package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// threat is the largest force that one rival could bring against a territory in its next turn, by distance alone.
func (t *turn) threat(at board.ID) (rival engine.Seat, force play.Troops) {
	var forces [engine.MaxSeats]play.Troops
	for _, id := range t.rivals {
		if space := &t.Spaces[id]; id != at && t.Rules.Distance(id, at) <= t.Rules.Movement.Land+1 && space.Units.Count() > 1 {
			forces[space.Owner] = forces[space.Owner].Plus(space.Units.Land())
			if t.size(forces[space.Owner], false) > t.size(force, false) {
				rival, force = space.Owner, forces[space.Owner]
			}
		}
	}
	return rival, force
}

// exposure is what a rival would gain, in money, by attacking some of its units in a territory.
func (t *turn) exposure(at board.ID, units play.Troops) int {
	seat, force := t.threat(at)
	if t.size(force, false) <= t.size(units, false)/2 {
		return 0
	}
	rival, arm := &t.Players[seat], t.Rules.Arm(false)
	tally := t.estimate(combat.Battle{EdgeStep: t.Rules.Combat.EdgeStep, Parties: [2]combat.Party{
		{Force: force.Force(false), Arm: arm, Tech: rival.Tech(false), LStars: rival.Levels[play.LStar]},
		{Force: units.Force(false), Arm: arm, Tech: t.me.Tech(false), LStars: t.me.Levels[play.LStar], Supplied: true},
	}})
	balance := t.cost(play.TroopsOf(tally.Lost[combat.Defender], false)) - t.cost(play.TroopsOf(tally.Lost[combat.Attacker], false))
	return max(0, balance/tally.Battles-t.Value(data.BattleCost))
}

// shelter is the territory within reach where a stack risks least, and is nearest to the front.
func (t *turn) shelter(from board.ID, units play.Troops) board.ID {
	const perToll = 2
	best, least := from, board.Unreachable*perToll*2
	for _, id := range append(t.Reach(nil, from), from) {
		if t.sea(id) {
			continue
		}
		if risk := perToll * t.ways().toll[id]; risk < least {
			if risk += t.exposure(id, t.with(from, id, units)); risk < least {
				best, least = id, risk
			}
		}
	}
	return best
}

// instruct saves the resources where a second die would buy nothing, so that no string of small attacks drains its oil.
func (t *turn) instruct() step {
	if t.Wary == 0 {
		return step{}
	}
	for _, id := range t.stacks {
		save := t.cost(t.Spaces[id].Units) < 2*t.Value(data.BattleCost)
		if save != t.Spaces[id].Policy.Save && t.near(id, 2*t.Rules.Movement.Land) {
			return step{play.SetStatus{At: id, Save: save}, board.None, id, toInstruct}
		}
	}
	return step{}
}
