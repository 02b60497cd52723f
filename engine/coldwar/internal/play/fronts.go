package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func (s *State) frontAt(id board.ID) Front {
	if s.Rules.Sea(id) {
		return Front{SeaBattle, id}
	}
	return Front{LandBattle, id}
}

// Attackers lists the active seat's units that would fight at a front, with those still aboard for it.
func (s *State) Attackers(f Front) []Unit {
	attackers := only(s.In(f.Space), func(u Unit) bool {
		switch carrier, _ := s.Unit(u.Carrier); {
		case !s.commands(u), u.ID != SealID && (s.standsOff(u) || s.standsOff(carrier)):
			return false
		case f.Kind == Raid:
			return u.Kind == data.Bomber && u.Is(Raiding) && !u.Is(Repulsed)
		case isAir(u):
			return !u.Is(Ferry | Raiding | Repulsed)
		case f.Kind == SeaBattle:
			return isShip(u) || u.Target == f.Space
		default:
			return isTroop(u) && !carrier.Is(Repulsed)
		}
	})
	if f.Kind == Raid {
		return attackers
	}
	return append(attackers, s.boundFor(f.Space)...)
}

// standsOff reports whether a ship has sent its SEAL against the zone where it began the turn, and so stays out.
func (s *State) standsOff(ship Unit) bool {
	if !isShip(ship) || ship.From != board.None {
		return false
	}
	seal, _ := s.Unit(SealID)
	return seal.Carrier == ship.ID && seal.Target == ship.Space
}

// Defenders lists the units that would fight the active seat at a front.
func (s *State) Defenders(f Front) []Unit {
	switch f.Kind {
	case Raid:
		return nil
	case SeaBattle:
		neutrals := slices.Contains(s.Turn.Engaged, f.Space)
		return only(s.In(f.Space), func(u Unit) bool { return !isLand(u) && (s.Enemy(s.Active, u.Owner) || neutrals && isNeutral(u)) })
	default:
		return only(s.In(f.Space), s.defends)
	}
}

// contested reports whether there is anything to do at a front.
func (s *State) contested(f Front) bool {
	attackers := s.Attackers(f)
	switch {
	case len(attackers) == 0:
		return false
	case f.Kind == Raid:
		return s.enemyFactory(f.Space) == nil
	case f.Kind == SeaBattle:
		sent := func(u Unit) bool { return !isAir(u) || u.Is(Airborne) }
		return slices.ContainsFunc(attackers, sent) && len(s.Defenders(f)) > 0 && s.MayAttack(s.Active) == nil
	case s.Welcome(s.Active, f.Space):
		return len(s.boundFor(f.Space)) > 0
	default:
		// Guests whose host is no longer neutral attack nobody by staying.
		sent := func(u Unit) bool {
			return u.From != board.None || u.Target != board.None || slices.Contains(s.Turn.Engaged, f.Space)
		}
		return slices.ContainsFunc(attackers, sent) &&
			(slices.ContainsFunc(attackers, isTroop) || len(s.Defenders(f)) > 0 || s.japanese(f.Space))
	}
}

// Fronts lists the raids and battles to fight, in the order of their kinds.
// Before the combat move is confirmed, they are those that it would give.
func (s *State) Fronts() (fronts []Front) {
	if s.Phase > CombatMove {
		return s.Turn.Fronts
	}
	note := func(f Front) {
		if !slices.Contains(fronts, f) {
			fronts = append(fronts, f)
		}
	}
	for u := range s.Units {
		switch {
		case !s.commands(u):
		case u.Is(Raiding):
			note(Front{Raid, u.Space})
		case u.Target != board.None && isLand(u):
			note(s.frontAt(u.Target))
		case s.Rules.Sea(u.Space) || !s.Welcome(s.Active, u.Space):
			note(s.frontAt(u.Space))
		}
	}
	fronts = only(fronts, s.contested)
	slices.SortStableFunc(fronts, func(a, b Front) int { return int(a.Kind - b.Kind) })
	return fronts
}

// confirm ends the combat move.
func (g *Game) confirm() {
	if slices.ContainsFunc(g.Fronts(), func(f Front) bool { return g.japanese(f.Space) }) {
		g.rouseJapan()
	}
	g.mark(g.Select(func(u Unit) bool {
		return g.commands(u) && !isAir(u) && (u.Moved > 0 || u.Is(Boarded) || u.Target != board.None && !u.Is(Covert))
	}), Spent)
	g.open(g.Fronts())
}

// open adds fronts, and shows the SEAL if it is at one.
func (g *Game) open(fronts []Front) {
	g.Turn.Fronts = plus(g.Turn.Fronts, fronts...)
	for _, f := range fronts {
		if g.japanese(f.Space) {
			g.rouseJapan()
		}
		if g.expose(g.Attackers(f)); f.Kind == LandBattle && !g.Welcome(g.Active, f.Space) {
			g.discover(f.Space)
		}
	}
}

func (g *Game) closeFront(f Front) { g.Turn.Fronts = without(g.Turn.Fronts, f) }

// clearFront settles a front that needs no battle, and reports whether there was one.
func (g *Game) clearFront() bool {
	fronts := g.Turn.Fronts
	for _, f := range fronts {
		if !g.contested(f) {
			g.closeFront(f)
			return true
		}
	}
	if len(fronts) == 0 || fronts[0].Kind != LandBattle {
		return false
	}
	// All land together, so that the National Guard is called before any battle.
	for _, f := range fronts {
		if g.disembark(f.Space) {
			return true
		}
	}
	for _, f := range fronts {
		troops := only(g.Attackers(f), isTroop)
		switch {
		case len(troops) > 0 && g.rollsIn(f.Space):
			g.join(joining{f.Space, g.Active, RuleRollIn})
			g.record(Assault{Space: f.Space, Taken: true, RollIn: true})
		case len(g.Defenders(f)) > 0:
			continue
		case len(troops) > 0:
			g.mark(g.Attackers(f), Fought)
			g.capture(f.Space, RuleCapture, false)
		}
		g.closeFront(f)
		return true
	}
	return false
}

// disembark lands the cargo and drops the passengers bound for a territory, and reports whether there were any.
func (g *Game) disembark(id board.ID) bool {
	waiting := only(g.Attackers(Front{LandBattle, id}), func(u Unit) bool { return isLand(u) && u.Carrier != 0 })
	arrived := false
	for _, group := range groups(waiting, func(u Unit) board.ID { return u.Space }) {
		from, mark := group[0].Space, Landed
		switch {
		case from == id:
			mark = Airlifted
		case g.Hostile(g.Active, from):
			g.change(group, func(u *Unit) { u.Target, u.Marks = board.None, u.Marks|Spent })
			g.ruled(RuleAmphibious, g.Active, id)
			continue
		}
		landed := g.change(group, func(u *Unit) {
			if u.Space, u.Carrier, u.Target, u.Marks = id, 0, board.None, u.Marks|mark|Spent; mark == Landed {
				u.From = from
			}
		})
		if arrived = true; mark == Landed {
			g.tellMoved(Moved{Seat: g.Active, Way: Unload, Path: []board.ID{from, id}, Attack: !g.Welcome(g.Active, id)}, landed)
		}
	}
	if arrived {
		g.enter(id)
	}
	return len(waiting) > 0
}

func (g *Game) capture(id board.ID, rule Rule, fought bool) {
	from, owner := g.Spaces[id].Owner, g.Active
	if original := g.Rules.Spaces[id].Owner; data.Friendly(original, owner) && !g.Players[original].Out {
		owner = original
	}
	g.Spaces[id].Owner = owner
	booty := g.change(only(g.In(id), func(u Unit) bool { return u.Kind.Fixture() }), func(u *Unit) { u.Owner, u.Marks = owner, Spent })
	g.tell(Captured{g.Active, id, from, owner, pieces(booty), fought, rule})
	if from == engine.Neutral && rule != RuleFreeIsland {
		g.record(Assault{Space: id, Taken: true})
	}
	if id == g.Turn.Truce {
		g.Turn.Truce = board.None
	}
	if data.Western(from) {
		g.tribute(id)
	}
}

func (o Fight) check(s *State, seat engine.Seat) error {
	switch err := s.during(Combat, seat); {
	case err != nil:
		return err
	case !slices.Contains(s.Turn.Fronts, o.Front):
		return words.Errorf("There is no such battle to fight.")
	case o.Kind != s.Turn.Fronts[0].Kind:
		return words.Errorf("Raids come first, then sea battles, then land battles.")
	case o.Satellites && seat != data.USA:
		return words.Errorf("Only the USA has spy satellites.")
	case o.Satellites && !s.SatellitesHelp(o.Front):
		return words.Errorf("Satellites help US infantry and marines, in one land battle a round.")
	}
	return nil
}

// SatellitesHelp reports whether the USA could use its satellites at a front.
func (s *State) SatellitesHelp(f Front) bool {
	return f.Kind == LandBattle && s.Story.Satellites != s.Round && slices.ContainsFunc(s.Attackers(f), watched)
}

func (o Fight) apply(g *Game, seat engine.Seat) {
	g.Turn.CruiseOver = true
	if o.Kind == Raid {
		g.raid(o.Space)
		return
	}
	g.begin(o.Front, g.Attackers(o.Front), g.Defenders(o.Front))
	if g.Battle.ToEnd, g.Battle.Wary = o.ToEnd, o.Wary; o.Satellites {
		g.useSatellites()
	} else if seat == data.NATO && g.SatellitesHelp(o.Front) {
		g.ask(Question{Topic: Satellites, Seat: data.USA, Space: o.Space})
	}
}

func (g *Game) useSatellites() {
	g.Battle.Satellites, g.Story.Satellites = true, g.Round
	g.ruled(RuleSatellites, data.USA, g.Battle.Space)
}

func (g *Game) raid(id board.ID) {
	front := Front{Raid, id}
	bombers, field, dice := g.mark(g.Attackers(front), Fought), g.Field(front), 0
	for _, u := range bombers {
		dice += max(1, field.Attack(u).Dice)
	}
	raid := Raided{Seat: g.Active, Victim: g.Spaces[id].Owner, Space: id, Bombers: pieces(bombers)}
	raid.Dice, raid.Amount = g.rollMany(dice)
	raid.Amount = g.take(raid.Victim, raid.Amount)
	g.tell(raid)
	g.closeFront(front)
}
