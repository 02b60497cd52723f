package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// battles gives the next order of the combat phase.
func (p *planner) battles() {
	if p.cruise() {
		return
	}
	fronts := p.Turn.Fronts
	if len(fronts) == 0 {
		if p.Turn.Wave == play.WaveOpen {
			p.secondAttack()
		}
		p.conclude(play.Exploit{}, p.whyExploit())
		return
	}
	// The largest battle goes first, and so gets the satellites.
	fight, most := play.Fight{}, -1
	for _, f := range fronts {
		if n := len(p.Attackers(f)); f.Kind == fronts[0].Kind && n > most {
			fight, most = play.Fight{Front: f, ToEnd: !p.style.retreats}, n
		}
	}
	fight.Satellites = p.me == data.USA && p.SatellitesHelp(fight.Front)
	p.conclude(fight, p.whyFight(fight))
}

// cruise fires the free missile at the dearest unit in range.
func (p *planner) cruise() bool {
	shot, target := p.bestShot()
	return shot.From != 0 && p.conclude(shot, p.whyCruise(target))
}

func (p *planner) bestShot() (shot play.Cruise, target play.Unit) {
	for _, shooter := range slices.CompactFunc(p.CruiseShooters(), func(a, b play.Unit) bool { return a.Space == b.Space && a.Kind == b.Kind }) {
		for _, u := range p.CruiseTargets(shooter) {
			if u.Kind != data.Factory && (shot.From == 0 || p.price(&u) > p.price(&target)) {
				shot, target = play.Cruise{From: shooter.ID, At: u.ID}, u
			}
		}
	}
	return shot, target
}

// secondAttack uses WARSAW's extra attack of round 1, if it gains anything.
func (p *planner) secondAttack() {
	p.look()
	var best assault
	for _, from := range p.Holdings(p.me) {
		var squads []*squad
		for _, u := range p.In(from) {
			if u.Kind.Troop() && p.CanMove(u) == nil {
				squads = append(squads, &squad{
					kind: u.Kind, from: from, members: []member{{Unit: u}}, attack: p.attackOf(u), defence: p.defenceOf(u), price: p.price(&u),
				})
			}
		}
		for _, id := range p.Rules.LandsBy(from) {
			if a := p.weighAssault(assault{target: id, beach: board.None, squads: squads}); p.prey(id) && a.gain > best.gain {
				best = a
			}
		}
	}
	if best.gain <= 0 {
		return
	}
	move := play.Move{To: best.target, Declare: true}
	for i, q := range best.squads {
		if best.counts[i] > 0 {
			move.Units = append(move.Units, q.members[0].ID)
		}
	}
	p.score(&best, best.counts)
	p.conclude(move, p.whyAttack(&best).between(best.squads[0].from, best.target))
}

// answer settles the questions on which it can do better than the usual answer.
func (p *planner) answer(q *play.Question) {
	switch {
	case q.Topic == play.Onward:
		p.pressOn()
	case q.Topic == play.Losses && p.Battle != nil && p.Battle.Kind == play.LandBattle && p.Active == p.me:
		p.spareLastTroop()
	case q.Topic == play.Intercept:
		if f := p.odds(play.Front{Kind: play.AirBattle, Space: q.Space}, q.Quarry, q.Pool); f.killed > f.lost {
			p.conclude(play.Consent{}, p.whyStayDown(q.Space))
		}
	case q.Topic == play.Reply:
		p.retaliate(q)
	case q.Topic == play.Lend:
		p.conclude(play.Consent{Yes: true}, p.whyLend(q.Space))
	}
}

// odds judges a battle between units, by the values that apply in it.
func (p *planner) odds(front play.Front, attackers, defenders []play.UnitID) forecast {
	var sides [2]force
	field := p.Field(front)
	field.Unescorted = front.Kind == play.AirBattle && !slices.ContainsFunc(p.Find(attackers), func(u play.Unit) bool { return u.Kind != data.Bomber && u.Kind.Air() })
	for side, ids := range [][]play.UnitID{attackers, defenders} {
		for _, u := range p.Find(ids) {
			sides[side].enlist(&u, field.Fire(play.Side(side), u), p.price(&u))
		}
	}
	return clash(&sides[play.Attacker], &sides[play.Defender])
}

// pressOn retreats from a battle that is likely to be lost, and to cost more than it kills.
func (p *planner) pressOn() {
	const poor = 40
	b := p.Battle
	if _, stuck := p.Default().(play.Retreat); stuck {
		return
	}
	f, retreats := p.odds(b.Front, b.Sides[play.Attacker], b.Sides[play.Defender]), p.Retreats()
	if p.style.retreats && len(retreats) > 0 && f.chance < poor && f.lost > f.killed {
		to := slices.MaxFunc(retreats, func(a, b board.ID) int { return len(p.In(a)) - len(p.In(b)) })
		p.conclude(play.Retreat{To: to}, p.whyRetreat(b.Space, f))
	}
	p.conclude(play.Press{}, p.whyPress(b.Space, f))
}

// spareLastTroop gives up an aircraft rather than the last unit that can take a major territory.
func (p *planner) spareLastTroop() {
	usual, ok := p.Default().(play.Casualties)
	if !ok || len(usual.Units) == 0 || p.Rules.Spaces[p.Battle.Space].Value < p.Rules.Defeat.MajorValue {
		return
	}
	left := slices.DeleteFunc(p.Victims(), func(v play.Victim) bool { return slices.Contains(usual.Units, v.ID) })
	last, _ := p.Unit(usual.Units[len(usual.Units)-1])
	if len(left) == 0 || !last.Kind.Troop() || slices.ContainsFunc(left, func(v play.Victim) bool { return v.Kind.Troop() }) {
		return
	}
	usual.Units[len(usual.Units)-1] = slices.MinFunc(left, play.CasualtyOrder).ID
	p.conclude(usual, p.whySpare(p.Battle.Space))
}
