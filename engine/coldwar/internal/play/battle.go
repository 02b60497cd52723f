package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

func (s Side) other() Side { return 1 - s }

// chooser is who picks casualties among defenders: the territory's owner, or else the power with most of them.
func (s *State) chooser(at board.ID, units []Unit) engine.Seat {
	powers := only(units, func(u Unit) bool { return !isNeutral(u) })
	switch owner := s.Spaces[at].Owner; {
	case len(powers) == 0:
		return engine.Neutral
	case owner != engine.Neutral && !s.Players[owner].Out && data.Friendly(owner, powers[0].Owner):
		return owner
	default:
		return mostLike(powers, ownerOf)
	}
}

func (g *Game) begin(f Front, attackers, defenders []Unit) {
	b := &Battle{
		Clash: Clash{Front: f, From: board.None, Attacker: g.Active, Defender: g.chooser(f.Space, defenders), Round: 1},
		Sides: [2][]UnitID{IDs(attackers), IDs(defenders)}, Sonar: f.Kind == SeaBattle && noisy(attackers, defenders),
	}
	g.Battle = b
	if f.Kind == AirBattle {
		path := g.Turn.Flights[g.flightOf(attackers[0].ID)].Path
		b.From = path[slices.Index(path, f.Space)-1]
		g.expose(g.withCargo(attackers))
		return
	}
	if came := only(attackers, func(u Unit) bool { return u.From != board.None }); len(came) > 0 {
		b.From = mostLike(came, func(u Unit) board.ID { return u.From })
	}
	b.NoRetreat = slices.ContainsFunc(attackers, marked(Landed|Airlifted))
	g.change(attackers, func(u *Unit) {
		if u.Marks |= Fought; !isAir(*u) {
			u.Marks |= Spent
		}
	})
}

// noisy reports whether attacking subs give NATO's defenders their bonus.
func noisy(attackers, defenders []Unit) bool {
	return slices.ContainsFunc(defenders, func(u Unit) bool { return u.Owner == data.NATO }) &&
		slices.ContainsFunc(attackers, func(u Unit) bool {
			return u.Kind == data.Sub && (u.Owner == data.China || u.Owner == data.Warsaw && !u.Is(Stealth))
		})
}

func (s *State) standing() [2][]Unit {
	return [2][]Unit{s.Find(s.Battle.Sides[Attacker]), s.Find(s.Battle.Sides[Defender])}
}

// fight takes the battle one step on.
func (g *Game) fight() {
	b := g.Battle
	step := b.Step
	b.Step++
	switch step {
	case Bombarding:
		g.announce()
		g.runDeep()
		g.bombard()
		g.over()
	case SubsFire:
		g.tell(RoundBegan{b.Clash, bothPieces(g.standing())})
		g.volley(Torpedoes, Attacker, only(g.Find(b.Sides[Attacker]), ofKind(data.Sub)))
	case AttackersFire:
		g.volley(Gunfire, Attacker, only(g.Find(b.Sides[Attacker]), func(u Unit) bool { return u.Kind != data.Sub }))
	case CruisersLeave:
		g.offerHitAndRun()
	case DefendersFire:
		g.volley(Gunfire, Defender, g.Find(b.Sides[Defender]))
	case Clearing:
		g.clear(true)
		g.tellRound()
		g.over()
	case Deciding:
		// An attacker that can no longer hit back should get the chance to leave.
		if b.ToEnd = b.ToEnd && g.canHit(Attacker); !b.ToEnd {
			g.ask(Question{Topic: Onward, Seat: g.Active, Space: b.Space})
		}
	case Diving:
		g.offerDive()
	default:
		if !g.over() {
			b.Round, b.Step = b.Round+1, SubsFire
		}
	}
}

func (g *Game) announce() {
	sides, field := g.standing(), g.battleField()
	began := BattleBegan{Clash: g.Battle.Clash, Sides: bothPieces(sides)}
	for side, units := range sides {
		for _, u := range units {
			if rule := field.Fire(Side(side), u).Rule; rule != 0 && !slices.Contains(began.Rules, rule) {
				began.Rules = append(began.Rules, rule)
			}
		}
	}
	all := slices.Concat(sides[Attacker], sides[Defender])
	began.Cargo = pieces(only(g.withCargo(all)[len(all):], visible))
	g.tell(began)
}

func (g *Game) runDeep() {
	b, sides := g.Battle, g.standing()
	if b.Kind != SeaBattle || !slices.ContainsFunc(sides[Attacker], isAir) {
		return
	}
	volley := Volley{Clash: b.Clash, Salvo: RunDeep, Side: Defender, Sides: bothPieces(sides)}
	g.shoot(&volley, only(sides[Defender], ofKind(data.Sub)), func(Unit) Fire { return Fire{g.Rules.Battle.DeepNeed, 1, 1, RuleRunDeep} })
	for _, shot := range volley.Shots {
		if shot.Kills > 0 {
			b.Deep = plus(b.Deep, shot.By.ID)
		}
	}
}

// bombarders lists the battleships that support a landing from some zones.
func (s *State) bombarders(zones func(board.ID) bool, id board.ID) (ships []Unit) {
	for _, zone := range only(s.Rules.SeasBy(id), zones) {
		ships = append(ships, only(s.In(zone), func(u Unit) bool {
			return u.Kind == data.Battleship && s.commands(u) && !u.Is(Damaged|Fought) && (u.Owner != data.USA || s.Active != data.USA || !u.Is(Lent))
		})...)
	}
	return ships
}

func (g *Game) bombard() {
	if b := g.Battle; b.Kind == LandBattle {
		landed := only(g.Find(b.Sides[Attacker]), marked(Landed))
		from := func(zone board.ID) bool {
			return slices.ContainsFunc(landed, func(u Unit) bool { return u.From == zone })
		}
		g.volley(Bombardment, Attacker, g.mark(g.bombarders(from, b.Space), Fought|Spent))
	}
}

// shoot rolls the units' dice and tells of them, if there are any.
func (g *Game) shoot(volley *Volley, units []Unit, fire func(Unit) Fire) (hits Hits) {
	for _, u := range units {
		f := fire(u)
		for range f.Dice {
			shot := Shot{By: u.Piece(), Need: f.Need, Die: g.roll(), Rule: f.Rule}
			if shot.Die <= f.Need {
				shot.Kills = f.Kills
				hits[SourceOf(u.Kind)] += f.Kills
			}
			volley.Shots = append(volley.Shots, shot)
		}
	}
	if len(volley.Shots) > 0 {
		g.tell(*volley)
	}
	return hits
}

// targets lists a side's units that can still be hit. Escorts shield their bombers.
func (s *State) targets(side Side) []Unit {
	units := s.Find(s.Battle.Sides[side])
	if s.Battle.Kind == AirBattle && side == Attacker && !unescorted(units) {
		return only(units, func(u Unit) bool { return u.Kind != data.Bomber })
	}
	return units
}

func unescorted(air []Unit) bool { return count(air, ofKind(data.Bomber)) == len(air) }

func (g *Game) volley(salvo Salvo, firing Side, units []Unit) {
	b, field := g.Battle, g.battleField()
	if len(units) == 0 || len(b.Sides[firing.other()]) == 0 {
		return
	}
	volley := Volley{Clash: b.Clash, Salvo: salvo, Side: firing, Sides: bothPieces(g.standing())}
	hits := g.shoot(&volley, units, func(u Unit) Fire {
		if salvo == Bombardment {
			return Fire{g.Rules.Battle.Bombard, 1, 1, RuleAmphibious}
		}
		return field.Fire(firing, u)
	})
	if hits == (Hits{}) {
		return
	}
	seat := b.Defender
	if firing == Defender {
		seat = b.Attacker
	}
	g.ask(Question{Topic: Losses, Seat: seat, Space: b.Space, Pool: IDs(g.targets(firing.other())), Hits: hits, Volley: volley})
}

// wounds is how many hits a unit has marked in this round.
func (b *Battle) wounds(id UnitID) int {
	return count(b.Marked, func(hit UnitID) bool { return hit == id })
}

func lives(u Unit) int {
	if u.Kind == data.Battleship && !u.Is(Damaged) {
		return 2
	}
	return 1
}

// doomed adds to units what goes down with them. Aircraft that are in the battle do not.
func (s *State) doomed(units []Unit) []Unit {
	return only(s.withCargo(units), func(u Unit) bool {
		return holds(units, u.ID) || !isAir(u) || !slices.Contains(s.Battle.Sides[Attacker], u.ID) && !slices.Contains(s.Battle.Sides[Defender], u.ID)
	})
}

// markHits notes the casualties that a side has chosen.
func (g *Game) markHits(side Side, hits []UnitID) {
	b := g.Battle
	b.Marked = plus(b.Marked, hits...)
	var dead, damaged []Unit
	for _, u := range g.Find(slices.Compact(slices.Sorted(slices.Values(hits)))) {
		if b.wounds(u.ID) >= lives(u) {
			dead = append(dead, u)
		} else {
			damaged = append(damaged, u)
		}
	}
	if len(hits) > 0 {
		g.tell(Lost{b.Clash, side, pieces(g.doomed(dead)), pieces(damaged), RuleBattle})
	}
}

// clear removes the dead. Damage counts only when the round ends.
func (g *Game) clear(roundEnds bool) {
	b := g.Battle
	hit := g.Find(slices.Compact(slices.Sorted(slices.Values(b.Marked))))
	dead := g.doomed(only(hit, func(u Unit) bool { return b.wounds(u.ID) >= lives(u) }))
	adrift := g.withCargo(dead)[len(dead):]
	g.Remove(dead...)
	g.change(adrift, func(u *Unit) {
		if u.Carrier = 0; g.commands(*u) {
			u.Marks |= Airborne
		}
	})
	gone := IDs(dead)
	b.Sides, b.Marked = [2][]UnitID{without(b.Sides[Attacker], gone...), without(b.Sides[Defender], gone...)}, without(b.Marked, gone...)
	if roundEnds {
		g.mark(g.Find(b.Marked), Damaged)
		b.Marked = nil
	}
}

// strikes reports whether a unit of a side could hit any of the other's.
func (s *State) strikes(field *Field, side Side, u Unit, victims []Victim) bool {
	return field.Fire(side, u).Dice > 0 && slices.ContainsFunc(victims, func(v Victim) bool { return v.Takes(SourceOf(u.Kind)) })
}

func (s *State) canHit(side Side) bool {
	field := s.battleField()
	victims := s.victims(&field, s.Battle.Space, s.targets(side.other()))
	return slices.ContainsFunc(s.Find(s.Battle.Sides[side]), func(u Unit) bool { return s.strikes(&field, side, u, victims) })
}

// over ends the battle if a side is gone or neither can hit, and reports whether it did.
func (g *Game) over() bool {
	b := g.Battle
	g.dismissAircraft()
	attackers, defenders := len(b.Sides[Attacker]) > 0, len(b.Sides[Defender]) > 0
	switch {
	case attackers && defenders && (b.Kind == LandBattle || g.canHit(Attacker) || g.canHit(Defender)):
		return false
	case attackers && defenders:
		if retreats := g.Retreats(); len(retreats) > 0 {
			g.retreat(retreats[0], RuleStalemate)
		}
		g.finish(Stalemate)
	case !attackers && b.Fled[Attacker]:
		g.finish(Retreated)
	default:
		g.finish(resultOf(attackers, defenders || !attackers && b.Fled[Defender]))
	}
	return true
}

func resultOf(attackers, defenders bool) Result {
	switch {
	case defenders:
		return Held
	case attackers:
		return Won
	default:
		return Destroyed
	}
}

func (g *Game) finish(result Result) {
	b, sides := g.Battle, g.standing()
	g.Battle = nil
	taken := b.Kind == LandBattle && result == Won && slices.ContainsFunc(sides[Attacker], isTroop)
	g.tell(BattleEnded{b.Clash, result, taken, bothPieces(sides)})
	g.closeFront(b.Front)
	switch {
	case taken:
		g.capture(b.Space, RuleCapture, true)
	case b.Kind == LandBattle && g.Neutral(b.Space):
		g.record(Assault{Space: b.Space})
	case g.Phase == NonCombat:
		g.hideSeal()
	}
	if b.Kind == LandBattle && b.Space == g.Turn.Truce {
		g.Turn.Truce = board.None
	}
}
