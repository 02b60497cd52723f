package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// perDie is what a raider's die costs the enemy.
const perDie = 350

// raid weighs sending a squad against a factory whose owner has some cash left to lose. It returns how many should go, and what each gains.
func (p *planner) raid(q *squad, id board.ID, cash int) (n, gain int) {
	s, u := &p.spots[id], q.members[0].Unit
	if q.kind != data.Bomber || q.lent || !p.style.raids {
		return 0, 0
	}
	harm, loss, seen := perDie*p.plain.Attack(u).Dice, 0, !u.Is(play.Stealth)
	if s.gun && seen {
		loss = (q.price + harm) * p.Rules.Battle.AANeed / 6
	}
	if n = min(len(q.members), cash/max(1, harm)); n > 0 && s.fighters && seen {
		if !p.style.bombs {
			return 0, 0
		}
		f := p.interception(id, q, n)
		loss += (f.lost + f.lost*harm/max(1, q.price) - f.killed + (100-f.chance)*harm*n/100) / n
	}
	if gain = harm*p.boldness/100 - loss - cents; gain <= 0 {
		return 0, 0
	}
	return n, gain
}

// interception judges the fight of so many bombers with the fighters of a territory.
func (p *planner) interception(id board.ID, q *squad, n int) forecast {
	var bombers, fighters force
	for range n {
		bombers.enlist(&q.members[0].Unit, play.Fire{Need: p.Rules.Battle.BomberInAir, Dice: 1, Kills: 1}, q.price)
	}
	for _, u := range p.In(id) {
		if u.Kind == data.Fighter && p.foe(u.Owner) {
			fighters.enlist(&u, play.Fire{Need: p.Rules.Battle.AgainstBombers, Dice: 1, Kills: 1}, p.price(&u))
		}
	}
	return clash(&bombers, &fighters)
}

// factories lists those of the enemy that bombers could raid.
func (p *planner) factories() (all []board.ID) {
	for _, id := range p.Rules.Lands {
		if len(p.spots[id].comers) > 0 && p.AtWar(p.me, p.Spaces[id].Owner) && p.Has(id, data.Factory) {
			all = append(all, id)
		}
	}
	return all
}

// weighRaids notes what each bomber would gain by a raid, which an attack must then beat.
func (p *planner) weighRaids() {
	for _, id := range p.factories() {
		for _, q := range p.comers(id) {
			n, gain := p.raid(q, id, p.Players[p.Spaces[id].Owner].Cash*cents)
			q.spare = max(q.spare, gain*n/len(q.members))
		}
	}
}

// raids sends idle bombers against factories while the owner has cash to lose, the safest raids first.
func (p *planner) raids() {
	for _, guarded := range []bool{false, true} {
		for _, id := range p.factories() {
			owner := p.Spaces[id].Owner
			for _, q := range p.comers(id) {
				if guarded != (p.spots[id].fighters && !q.members[0].Is(play.Stealth)) {
					continue
				}
				harm := perDie * p.plain.Attack(q.members[0].Unit).Dice
				if n, _ := p.raid(q, id, p.Players[owner].Cash*cents-p.drained[owner]); n > 0 {
					p.drained[owner] += harm * p.send(q, n, play.Move{To: id, Raid: true}, p.whyRaid(id))
				}
			}
		}
	}
}

// standOff flies a bomber next to a dearer target for the cruise missile than any that is in range.
func (p *planner) standOff() {
	const better = 3 * cents
	if !p.Players[p.me].Techs.Has(play.CruiseMissiles) {
		return
	}
	_, target := p.bestShot()
	dearest := make([]int, len(p.Spaces))
	for u := range p.Units {
		if u.Kind != data.Factory && p.AtWar(p.me, u.Owner) {
			dearest[u.Space] = max(dearest[u.Space], p.price(&u))
		}
	}
	var best *squad
	post, aim, most := board.None, board.None, better
	if target.ID != 0 {
		most += p.price(&target)
	}
	homeward := p.homeward(play.Unit{Owner: p.me, Kind: data.Bomber})
	for _, q := range p.squads(func(u *play.Unit) bool { return u.Kind == data.Bomber && u.Owner == p.me }) {
		u := q.members[0].Unit
		q.ways = slices.Clone(p.flies(u, p.MovesLeft(u), p.clearSky(u, true)))
		for _, w := range q.ways {
			if w.cost+homeward[w.space] > p.MovesLeft(u) || p.spots[w.space].hostile || !p.Rules.Sea(w.space) && !p.Welcome(p.me, w.space) {
				continue
			}
			for _, id := range p.Rules.Neighbours(w.space) {
				if worth := dearest[id] - w.cost; worth > most {
					best, post, aim, most = q, w.space, id, worth
				}
			}
		}
	}
	if best != nil {
		p.send(best, 1, play.Move{To: post}, p.whyStandOff(post, aim))
	}
}
