package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// roll draws any plan left to the dice, fights the battle, and deals all damage
// that nobody need be asked about.
func (g *Game) roll() {
	b, f := g.Battle, &g.Rules.Figures
	terrain, conditions := g.Terrain(b.Country), g.Conditions(g.Active, b.Country)
	conditions.FailedSurprise = b.Surprise == Failed
	event := Fought{Front: b.front(), Weather: conditions.Weather}
	for side := range b.Sides {
		party := &b.Sides[side]
		if party.Plan == combat.AnyPlan {
			party.Plan = combat.Plan(g.Secrets.Dice.Between(int(combat.Storm), int(combat.Ambush)))
		}
		conditions.Sides[side].Plan, event.Plans[side] = party.Plan, party.Plan
	}
	event.Terms = conditions.Terms(f)
	var armies [2]combat.Army
	for side, trait := range [...]data.Trait{terrain.Attack(), terrain.Defence()} {
		units := g.Listed(b.Sides[side].Units)
		armies[side] = combat.Army{Value: Sum(units, trait), Supply: TotalCost(units), Threshold: combat.Threshold(f, event.Terms, combat.Side(side))}
		event.Units[side] = copies(units)
		for _, u := range units {
			if !u.Fresh {
				u.Experience++
				u.Battles[trait]++
			}
		}
	}
	event.Report = combat.Fight(f, &g.Secrets.Dice, armies)
	b.Rolled, b.Winner = true, event.Report.Winner
	event.Overrun, event.Loot = g.spoils(f.Victory[event.Report.VictoryRow])
	event.Hits = g.deal(event.Report.Damage)
	g.tell(b.parties(), event)
	g.concludeIfShared()
}

// spoils is what a victory brings besides damage.
func (g *Game) spoils(row data.VictoryRow) (overrun []engine.UnitID, loot data.Points) {
	b, most := g.Battle, g.Rules.Morale.Most
	if seat := b.Sides[b.Winner.Other()].Seat; seat != Militia {
		loser := &g.Players[seat]
		loot = loser.Pool * data.Points(row.Loot) / 100
		loser.Pool, loser.Morale = loser.Pool-loot, max(-most, loser.Morale-1)
	}
	if seat := b.Sides[b.Winner].Seat; seat != Militia {
		winner := &g.Players[seat]
		winner.Pool, winner.Morale = min(mostPool, winner.Pool+loot), min(most, winner.Morale+1)
	}
	for _, u := range g.Listed(b.Sides[b.Winner.Other()].Units) {
		if row.Recruits && u.Fresh {
			overrun = append(overrun, u.ID)
		}
	}
	g.destroy(b.Winner.Other(), overrun)
	return overrun, loot
}

func (g *Game) destroy(side combat.Side, ids []engine.UnitID) {
	g.remove(ids)
	party := &g.Battle.Sides[side]
	party.Units = IDs(g.Listed(party.Units))
}

// Targets lists the units among which a side shares its damage.
func (s *State) Targets(side combat.Side) []*Unit {
	return s.Listed(s.Battle.Sides[side.Other()].Units)
}

func (s *State) capacity(side combat.Side) (left data.Points) {
	for _, u := range s.Targets(side) {
		left += u.Left()
	}
	return left
}

// deal returns the hits that needed nobody's choice, on both sides.
func (g *Game) deal(taken [2]data.Points) (hits []Hit) {
	b := g.Battle
	for side := range combat.Defender + 1 {
		party, capacity := &b.Sides[side], g.capacity(side)
		party.Dealt = min(taken[side.Other()], capacity)
		hasChoice := party.Dealt > 0 && party.Dealt < capacity && len(g.Targets(side)) > 1
		betweenSeats := party.Seat != Militia && b.Sides[side.Other()].Seat != Militia
		party.Asked = hasChoice && betweenSeats && !g.Players[party.Seat].Standing.Share
		if !party.Asked && party.Dealt > 0 {
			share := g.proposal(side)
			hits = append(hits, share.Hits...)
			g.inflict(side, share)
		}
	}
	return hits
}

func (s *State) proposal(side combat.Side) (order Share) {
	units := s.Targets(side)
	targets := make([]combat.Target, len(units))
	for i, u := range units {
		targets[i] = combat.Target{Worth: u.Cost(), Left: u.Left()}
	}
	for i, damage := range combat.Share(targets, s.Battle.Sides[side].Dealt) {
		if damage > 0 {
			order.Hits = append(order.Hits, Hit{units[i].ID, damage})
		}
	}
	return order
}

func (o Share) check(s *State, seat engine.Seat) error {
	side, asked := s.Battle.asks(seat)
	if !asked || !s.Battle.Rolled {
		return words.Errorf("You have no damage to share out.")
	}
	var total data.Points
	for i, hit := range o.Hits {
		if !slices.Contains(s.Battle.Sides[side.Other()].Units, hit.Unit) {
			return words.Errorf("Damage goes only to the enemy's units in this battle.")
		}
		switch u := s.Unit(hit.Unit); {
		case slices.ContainsFunc(o.Hits[:i], func(other Hit) bool { return other.Unit == hit.Unit }):
			return words.Errorf("{0} is named twice.", u.Label(s.Rules))
		case hit.Damage < 0 || hit.Damage > u.Left():
			return words.Errorf("{0} can take from 0 to {1} damage.", u.Label(s.Rules), u.Left().Text())
		}
		total += hit.Damage
	}
	if dealt := s.Battle.Sides[side].Dealt; total != dealt {
		return words.Errorf("You must share out exactly {0} damage, not {1}.", dealt.Text(), total.Text())
	}
	return nil
}

func (o Share) apply(g *Game, seat engine.Seat) {
	b := g.Battle
	side, _ := b.asks(seat)
	event := Damaged{Front: b.front(), Weather: g.Countries[b.Country].Weather, By: side, Hits: slices.Clone(o.Hits)}
	for side, party := range b.Sides {
		event.Units[side] = copies(g.Listed(party.Units))
	}
	g.tell(b.parties(), event)
	g.inflict(side, o)
	g.concludeIfShared()
}

func (g *Game) inflict(side combat.Side, o Share) {
	b := g.Battle
	var destroyed []*Unit
	for _, hit := range o.Hits {
		u := g.Unit(hit.Unit)
		if u.Damage += hit.Damage; u.Left() == 0 {
			destroyed = append(destroyed, u)
		}
	}
	g.destroy(side.Other(), IDs(destroyed))
	b.Sides[side].Asked, b.Sides[side].Dealt = false, 0
}

func (g *Game) concludeIfShared() {
	if sides := g.Battle.Sides; !sides[combat.Attacker].Asked && !sides[combat.Defender].Asked {
		g.conclude()
	}
}

func (g *Game) finishByDefault() {
	for g.Battle != nil {
		decision := g.Pending()[0]
		decision.Default.(order).apply(g, decision.Seat)
	}
}

// conclude moves a winning attacker in.
func (g *Game) conclude() {
	b := g.Battle
	attacker, defender := b.Sides[combat.Attacker], b.Sides[combat.Defender]
	captured := b.Winner == combat.Attacker && len(attacker.Units) > 0
	g.tell(engine.Everyone, BattleEnded{b.front(), captured})
	if captured {
		g.fallBack()
		for _, u := range g.Listed(attacker.Units) {
			u.Country = b.Country
		}
		g.Countries[b.Country].Owner, g.Countries[b.Country].Fortification = attacker.Seat, 0
	}
	g.Battle = nil
	if defender.Seat != Militia && len(g.Holdings(defender.Seat)) == 0 {
		g.putOut(defender.Seat, false)
	}
	g.findWinner()
}

func (g *Game) fallBack() {
	from := g.Battle.Country
	survivors := g.Garrison(from)
	if len(survivors) == 0 {
		return
	}
	refuges := slices.DeleteFunc(slices.Clone(g.Rules.Board.Neighbours(from)), func(id board.ID) bool {
		return g.Countries[id].Owner != g.Countries[from].Owner
	})
	if len(refuges) == 0 {
		g.tell(g.Battle.parties(), FellBack{From: from, To: from, Units: copies(survivors), Lost: true})
		g.remove(IDs(survivors))
		return
	}
	to := slices.MinFunc(refuges, func(a, b board.ID) int { return cmp.Compare(g.ForeignBorders(a), g.ForeignBorders(b)) })
	for _, u := range survivors {
		u.Country = to
	}
	g.tell(g.Battle.parties(), FellBack{From: from, To: to, Units: copies(survivors)})
}
