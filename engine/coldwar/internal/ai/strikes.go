package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// influence courts the neutral that promises most for its price.
func (p *planner) influence() {
	if len(p.Turn.Courted) >= p.style.courtships {
		return
	}
	best, bestGain := play.Courtship{}, 0
	for _, terms := range p.Courtships(p.me) {
		worth := p.dowry(terms.Space)
		for _, other := range p.turnsAgainst(terms.Space) {
			worth -= p.dowry(other) / 2
		}
		if gain := worth*terms.Need/6 - terms.Price*cents; gain > bestGain && p.Check(p.me, play.Influence{Space: terms.Space}) == nil {
			best, bestGain = terms, gain
		}
	}
	if bestGain > 0 {
		p.conclude(play.Influence{Space: best.Space}, p.whyInfluence(best))
	}
}

// secrets lists the thefts open to a spy, the most useful first.
func (p *planner) secrets() (thefts []play.Steal) {
	for _, tech := range []play.Tech{play.HeavyBombing, play.InfraRed, play.Industry, play.CruiseMissiles, play.Phalanx, play.StealthTech} {
		from := slices.IndexFunc(p.Players[:], func(other play.Player) bool { return other.Techs.Has(tech) })
		if from >= 0 && !p.Players[p.me].Techs.Has(tech) {
			thefts = append(thefts, play.Steal{From: engine.Seat(from), Tech: tech})
		}
	}
	return thefts
}

// strikes sends the spies and then the missile. The last spy is kept for theft,
// and defections cost more than they bring.
func (p *planner) strikes() {
	if p.SpiesReady() > 0 {
		for _, theft := range p.secrets() {
			p.conclude(theft, p.whySteal(theft))
		}
		for _, id := range p.Rules.Lands {
			if owner := p.Spaces[id].Owner; p.Players[p.me].Spies > 1 && p.AtWar(p.me, owner) && p.Players[owner].Cash >= 6 && p.Has(id, data.Factory) {
				p.conclude(play.Sabotage{Space: id}, p.whySabotage(id))
			}
		}
	}
	if target, gain := p.bestStrike(); gain > p.style.launch*cents {
		p.conclude(play.Launch{Space: target}, p.whyMissile(target))
	}
}

// blast is what a detonation destroys in a territory, with the income lost.
func (p *planner) blast(id board.ID) (harm int) {
	const horizon = 14
	units, value := p.In(id), p.Spaces[id].Value
	for i := range units {
		harm += p.price(&units[i])
	}
	for turn := range horizon {
		regained := min(max(0, turn+1-p.Rules.Missiles.ClosedRounds), max(0, p.Rules.Spaces[id].Value-p.Rules.Missiles.LastingLoss))
		harm += max(0, value-regained) * cents
	}
	return harm
}

// tempting is roughly the garrison that is worth a missile and the reply to it. The USA too seldom launches to count.
func (p *planner) tempting(id board.ID) int {
	const missile, perValue = 50, 6
	for _, seat := range []engine.Seat{data.Warsaw, data.China} {
		if p.foes[seat] && p.Players[seat].Missiles > 0 {
			return (missile + perValue*p.Spaces[id].Value) * cents
		}
	}
	return 0
}

// bestStrike finds the target that gains most by a missile, after its price and the reply.
func (p *planner) bestStrike() (best board.ID, bestGain int) {
	price, figures := p.Price(p.me, data.Missile)*cents, &p.Rules.Missiles
	if price == 0 {
		return board.None, 0
	}
	homes, harm := p.exposedLand(p.me)
	frailty := max(p.frailty(), p.style.dread)
	best = board.None
	for _, id := range p.Rules.Lands {
		owner := p.Spaces[id].Owner
		if !p.AtWar(p.me, owner) || p.Closed(id) {
			continue
		}
		gain := p.blast(id)*p.boldness/100*figures.Need/6 - price
		if gain <= bestGain || !p.reaches(p.me, id) || p.overruns(id) {
			continue
		}
		for _, home := range p.reprisal(owner, p.Spaces[id].Value, homes, harm) {
			gain -= harm[home] * frailty / 100 * figures.Need / 6
		}
		if gain > bestGain {
			best, bestGain = id, gain
		}
	}
	return best, bestGain
}

// overruns reports whether the troops next to a territory would take it anyway.
func (p *planner) overruns(id board.ID) bool {
	var attack force
	for _, home := range p.Rules.LandsBy(id) {
		for _, u := range p.In(home) {
			if u.Owner == p.me && u.Kind.Troop() {
				attack.merge(p.attackOf(u))
			}
		}
	}
	f := clash(&attack, &p.spots[id].theirs)
	return f.chance >= p.style.odds && f.lost < f.killed/2+p.spots[id].prize
}

// reprisal lists the territories of the launcher that a victim best replies to, after a strike on a territory of some value.
func (p *planner) reprisal(victim engine.Seat, value int, homes []board.ID, harm []int) (targets []board.ID) {
	if data.Eastern(victim) {
		homes = slices.DeleteFunc(slices.Clone(homes), func(id board.ID) bool { return !p.reaches(victim, id) })
		return homes[:min(1, len(homes))]
	}
	// The USA's targets share a budget, so it takes those first that lose most for their value.
	homes = slices.DeleteFunc(slices.Clone(homes), func(id board.ID) bool { return p.Spaces[id].Value == 0 || p.Players[data.USA].Out })
	slices.SortStableFunc(homes, func(a, b board.ID) int { return harm[b]*p.Spaces[a].Value - harm[a]*p.Spaces[b].Value })
	for _, id := range homes {
		if worth := p.Spaces[id].Value; worth <= value {
			targets, value = append(targets, id), value-worth
		}
	}
	return targets
}

// exposedLand lists a seat's territories, those first that a missile would hurt most, and gives that harm by space.
func (p *planner) exposedLand(seat engine.Seat) (homes []board.ID, harm []int) {
	homes, harm = p.Holdings(seat), make([]int, len(p.Spaces))
	for _, id := range homes {
		harm[id] = p.blast(id)
	}
	slices.SortStableFunc(homes, func(a, b board.ID) int { return harm[b] - harm[a] })
	return homes, harm
}

func (p *planner) reaches(seat engine.Seat, target board.ID) bool {
	return seat != data.China || slices.ContainsFunc(p.Rules.Lands, func(id board.ID) bool {
		return p.Spaces[id].Owner == seat && p.Spaces[id].Value > 0 && p.Rules.Distance(id, target) <= p.Rules.Missiles.ChinaRange
	})
}

// retaliate answers a missile where that hurts most, unless it would start a war.
func (p *planner) retaliate(q *play.Question) {
	if p.Enemy(p.me, p.Active) {
		homes, harm := p.exposedLand(p.Active)
		if targets := p.reprisal(p.me, q.Budget, homes, harm); len(targets) > 0 {
			p.conclude(play.Retaliate{Targets: targets}, p.whyRetaliate(targets[0]))
		}
	}
}

// frailty is how much more a loss hurts the seat than its foes, in per cent, because it earns less.
func (p *planner) frailty() int {
	ours, theirs := 1, 0
	for seat := range engine.Seat(data.Powers) {
		if income, _ := p.Income(seat); p.foes[seat] {
			theirs += income
		} else if data.Friendly(p.me, seat) {
			ours += income
		}
	}
	return min(max(100*theirs/ours, 100), 300)
}
