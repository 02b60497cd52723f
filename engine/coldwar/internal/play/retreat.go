package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// grounded lists the attackers that retreat to a space: troops on land, and ships at sea.
func (s *State) grounded() []Unit {
	b := s.Battle
	return only(s.Find(b.Sides[Attacker]), func(u Unit) bool { return isShip(u) || b.Kind == LandBattle && isTroop(u) })
}

// Retreats lists where the attackers of the battle can retreat to. For aircraft alone that is board.None.
func (s *State) Retreats() (places []board.ID) {
	b := s.Battle
	if b == nil || b.NoRetreat {
		return nil
	}
	units := s.grounded()
	if len(units) == 0 {
		return []board.ID{board.None}
	}
	for _, u := range units {
		if u.From == board.None || slices.Contains(places, u.From) || s.Rules.Sea(u.From) != (b.Kind == SeaBattle) {
			continue
		}
		if b.Kind == SeaBattle && s.calm(s.Active, b.Space, u.From) || b.Kind == LandBattle && s.Welcome(u.Owner, u.From) && !s.crowds(u.From) {
			places = append(places, u.From)
		}
	}
	return places
}

// crowds reports whether a retreat would leave too many marines in a territory.
func (s *State) crowds(id board.ID) bool {
	marines := count(s.grounded(), ofKind(data.Marine))
	return marines > 0 && marines+s.marinesIn(id) > s.Rules.Room.Marines
}

// calm reports whether a seat's ships can slip from one zone into the next.
func (s *State) calm(seat engine.Seat, from, to board.ID) bool {
	return !s.Hostile(seat, to) && s.Navigable(seat, from, to)
}

func (o Press) check(s *State, seat engine.Seat) error {
	_, err := s.asked(seat, Onward)
	return err
}

func (o Press) apply(g *Game, _ engine.Seat) {
	g.answered()
	g.Battle.ToEnd, g.Battle.Wary = o.ToEnd, o.Wary
}

func (o Retreat) check(s *State, seat engine.Seat) error {
	switch _, err := s.asked(seat, Onward); {
	case err != nil:
		return err
	case s.Battle.NoRetreat:
		return words.Errorf("Nobody retreats once an attacker has come by sea or by airlift.")
	case s.Rules.Has(o.To) && s.crowds(o.To):
		return s.tooManyMarines()
	case !slices.Contains(s.Retreats(), o.To):
		return words.Errorf("Attackers retreat to a friendly place that some of them came from.")
	}
	return nil
}

func (o Retreat) apply(g *Game, _ engine.Seat) {
	g.answered()
	g.retreat(o.To, RuleBattle)
	g.finish(Retreated)
}

func (g *Game) retreat(to board.ID, rule Rule) {
	b := g.Battle
	units := g.Find(b.Sides[Attacker])
	if b.Kind == AirBattle {
		g.leave(Attacker, units, g.turnBack(units, b.Space), RuleIntercept)
		return
	}
	if to != board.None {
		g.shift(g.grounded(), to)
	}
	g.mark(only(units, isAir), Repulsed)
	g.leave(Attacker, units, to, rule)
}

// shift moves units out of a battle with what they carry, which then lands nowhere.
func (g *Game) shift(units []Unit, to board.ID) {
	g.change(g.withCargo(units), func(u *Unit) {
		if u.Space, u.Target = to, board.None; isAir(*u) {
			u.Marks |= Rode
		} else if g.commands(*u) {
			u.Marks |= Spent
		}
	})
}

// leave takes units off a side's list. A SEAL that attacks from one of them goes too.
func (g *Game) leave(side Side, units []Unit, to board.ID, rule Rule) {
	b := g.Battle
	if seal, ok := g.Unit(SealID); ok && holds(units, seal.Carrier) && !holds(units, SealID) && slices.Contains(b.Sides[side], SealID) {
		units = plus(units, seal)
	}
	b.Sides[side], b.Fled[side] = without(b.Sides[side], IDs(units)...), true
	g.tell(Withdrew{b.Clash, side, pieces(units), to, rule})
}

// dismissAircraft sends home the attacking aircraft that have only deep subs before them.
func (g *Game) dismissAircraft() {
	b := g.Battle
	if len(b.Deep) == 0 || len(b.Sides[Defender]) == 0 || len(without(b.Sides[Defender], b.Deep...)) > 0 {
		return
	}
	air := only(g.Find(b.Sides[Attacker]), isAir)
	if len(air) > 0 {
		g.leave(Attacker, air, board.None, RuleRunDeep)
	}
	for _, u := range air {
		path := []board.ID{u.Space}
		if found := g.haven(u); u.Is(Airborne) && found != nil {
			path = found
		}
		u.Space, u.Moved, u.Marks = path[len(path)-1], u.Moved+g.PathCost(u, path), u.Marks|Spent|Repulsed
		if g.Put(u); len(path) > 1 {
			g.tellMoved(Moved{Seat: g.Active, Way: Fly, Path: path, Rule: RuleRunDeep}, []Unit{u})
			g.land([]Unit{u})
		}
	}
}

func (g *Game) offerHitAndRun() {
	b := g.Battle
	if b.Round > 1 || b.Kind != SeaBattle || g.Active != data.China {
		return
	}
	cruisers := only(g.Find(b.Sides[Attacker]), func(u Unit) bool { return u.Kind == data.Cruiser && len(g.getaways(u)) > 0 })
	if len(cruisers) > 0 {
		g.ask(Question{Topic: HitAndRun, Seat: g.Active, Space: b.Space, Pool: IDs(cruisers)})
	}
}

// getaways lists where a Chinese cruiser can run to.
func (s *State) getaways(u Unit) []board.ID {
	left := s.Rules.Types[u.Kind].Move(u.Owner) - u.Moved
	if left <= 0 || u.From == board.None || !s.calm(u.Owner, u.Space, u.From) {
		return nil
	}
	return only(s.Rules.Seas, func(zone board.ID) bool {
		return zone != u.Space && s.seaway(u.Owner, u.From, zone, nil, left-1) != nil && !s.Hostile(u.Owner, zone)
	})
}

func (g *Game) offerDive() {
	b := g.Battle
	if len(b.Sides[Attacker]) == 0 {
		return
	}
	for _, subs := range groups(only(g.Find(b.Sides[Defender]), ofKind(data.Sub)), ownerOf) {
		if len(g.boltholes(subs[0])) > 0 {
			g.ask(Question{Topic: Dive, Seat: subs[0].Owner, Space: b.Space, Pool: IDs(subs)})
		}
	}
}

// boltholes lists where a defending sub can withdraw to, those with most friendly ships first.
func (s *State) boltholes(sub Unit) []board.ID {
	zones := only(s.Rules.SeasBy(sub.Space), func(zone board.ID) bool {
		return s.calm(sub.Owner, sub.Space, zone) && !slices.Contains(s.Turn.Fronts, Front{SeaBattle, zone})
	})
	friends := func(zone board.ID) int {
		return count(s.In(zone), func(u Unit) bool { return isShip(u) && data.Friendly(sub.Owner, u.Owner) })
	}
	slices.SortStableFunc(zones, func(a, b board.ID) int { return friends(b) - friends(a) })
	return zones
}

// Leavers lists the units that a Withdraw may name now.
func (s *State) Leavers() []Unit {
	switch q := s.Question(); {
	case q == nil:
		return nil
	case q.Topic == Onward:
		return only(s.Find(s.Battle.Sides[Attacker]), ofKind(data.Sub))
	case q.Topic == Dive || q.Topic == HitAndRun:
		return s.Find(q.Pool)
	default:
		return nil
	}
}

// Refuges lists where some of the Leavers can withdraw to together.
func (s *State) Refuges(ids []UnitID) []board.ID {
	leavers := s.Leavers()
	units, err := s.distinct(ids)
	if err != nil || len(units) == 0 || slices.ContainsFunc(ids, func(id UnitID) bool { return !holds(leavers, id) }) {
		return nil
	}
	switch s.Question().Topic {
	case Onward:
		return only(s.Retreats(), s.Rules.Has)
	case Dive:
		return s.boltholes(units[0])
	default:
		return only(s.getaways(units[0]), func(zone board.ID) bool {
			return !slices.ContainsFunc(units[1:], func(u Unit) bool { return !slices.Contains(s.getaways(u), zone) })
		})
	}
}

func (s *State) usualDive(q *Question) Withdraw {
	b, field := s.Battle, s.battleField()
	subs, refuges := s.Find(q.Pool), s.Refuges(q.Pool)
	if len(refuges) == 0 || len(b.Sides[Attacker]) <= len(b.Sides[Defender]) &&
		s.strikes(&field, Defender, subs[0], s.victims(&field, b.Space, s.targets(Attacker))) {
		return Withdraw{}
	}
	return Withdraw{q.Pool, refuges[0]}
}

func (o Withdraw) check(s *State, seat engine.Seat) error {
	q, err := s.asked(seat, Onward, Dive, HitAndRun)
	switch {
	case err != nil:
		return err
	case len(o.Units) == 0 && q.Topic == Onward:
		return words.Errorf("Choose some units first.")
	case len(o.Units) > 0 && !slices.Contains(s.Refuges(o.Units), o.To):
		return words.Errorf("Those units cannot withdraw there.")
	}
	return nil
}

func (o Withdraw) apply(g *Game, seat engine.Seat) {
	q, units := g.answered(), g.Find(o.Units)
	if len(units) == 0 {
		if q.Topic == HitAndRun && !g.Battle.ToEnd || q.Topic == Dive && g.asks(&q) {
			g.tell(Answered{Seat: seat, Topic: q.Topic, Space: q.Space})
		}
		return
	}
	side, rule := Attacker, RuleSubs
	switch q.Topic {
	case Dive:
		side = Defender
	case HitAndRun:
		rule = RuleHitAndRun
	}
	g.shift(units, o.To)
	g.leave(side, units, o.To, rule)
	// Those who stay are asked again, since they may go elsewhere.
	if q.Pool = without(q.Pool, o.Units...); len(q.Pool) > 0 || q.Topic == Onward && len(g.Battle.Sides[Attacker]) > 0 {
		g.askFirst(q)
	}
	if side == Defender {
		g.offerChase(units, o.To)
	}
}

func (g *Game) offerChase(subs []Unit, zone board.ID) {
	hunters := only(g.Find(g.Battle.Sides[Attacker]), func(u Unit) bool {
		if u.Kind != data.Helicopter || g.MovesLeft(u) < 1 {
			return false
		}
		p := planner{State: &g.State, Move: Move{Units: []UnitID{u.ID}, To: zone}}
		_, ashore := g.landingCost(u, zone, g.MovesLeft(u)-1)
		_, afloat := p.deckCost([]Unit{u}, g.MovesLeft(u)-1, nil)
		return ashore || afloat
	})
	if len(hunters) > 0 {
		g.askFirst(Question{Topic: Pursuit, Seat: g.Active, Space: zone, Pool: IDs(hunters), Quarry: IDs(subs)})
	}
}

func (o Chase) check(s *State, seat engine.Seat) error {
	q, err := s.asked(seat, Pursuit)
	if err != nil {
		return err
	}
	if _, err := s.distinct(o.Units); err != nil {
		return err
	}
	if len(without(o.Units, q.Pool...)) > 0 {
		return words.Errorf("Only helicopters of the battle that can still land may follow the subs.")
	}
	return nil
}

func (o Chase) apply(g *Game, seat engine.Seat) {
	q, b, field := g.answered(), g.Battle, g.battleField()
	if len(o.Units) == 0 {
		g.tell(Answered{Seat: seat, Topic: Pursuit, Space: q.Space})
		return
	}
	hunters := g.change(g.Find(o.Units), func(u *Unit) {
		u.Space, u.From, u.Carrier, u.Moved, u.Marks = q.Space, b.Space, 0, u.Moved+1, u.Marks|Airborne|Repulsed
	})
	g.leave(Attacker, hunters, q.Space, RuleChase)
	subs := g.Find(q.Quarry)
	volley := Volley{Clash: b.Clash, Salvo: Hunt, Side: Attacker, Sides: [2][]Piece{pieces(hunters), pieces(subs)}}
	hits := g.shoot(&volley, hunters, field.Attack)
	if dead := g.withCargo(g.Find(DefaultCasualties(g.victims(&field, q.Space, subs), hits))); len(dead) > 0 {
		g.Remove(dead...)
		g.tell(Lost{Clash: b.Clash, Side: Defender, Units: pieces(dead), Rule: RuleChase})
	}
}
