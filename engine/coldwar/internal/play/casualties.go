package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// Victims describes the Pool of the waiting question, if Casualties answers it.
func (s *State) Victims() []Victim {
	q := s.Question()
	if q == nil || !q.Topic.kills() {
		return nil
	}
	field := Field{Rules: s.Rules, Kind: LandBattle}
	if s.Battle != nil {
		field = s.battleField()
	}
	return s.victims(&field, q.Space, s.Find(q.Pool))
}

func (t Topic) kills() bool { return t == Losses || t == Fallout || t == Britain }

// Toll is how many units the waiting question's Casualties must name.
func (s *State) Toll() int {
	if q := s.Question(); q != nil {
		return len(DefaultCasualties(s.Victims(), q.Hits))
	}
	return 0
}

// casualtiesVary reports whether the waiting question has answers that differ.
func (s *State) casualtiesVary(q *Question) bool {
	victims := only(s.Victims(), func(v Victim) bool {
		l := newLedger(q.Hits)
		return l.take(&v)
	})
	total := 0
	for _, v := range victims {
		total += v.Lives
	}
	if len(victims) < 2 || len(DefaultCasualties(victims, q.Hits)) == total {
		return false
	}
	first := victims[0]
	return slices.ContainsFunc(victims[1:], func(v Victim) bool {
		// Any ship of the USA might hold the SEAL, so that being asked tells nothing.
		if v.Lives > 1 || isShip(v.Unit) && isAmerican(v.Unit) {
			return true
		}
		return v.likeness() != first.likeness() || v.Worth != first.Worth || v.Deep != first.Deep
	})
}

// likeness leaves out what no choice of casualties depends on.
func (u Unit) likeness() Unit {
	if u.ID, u.Origin, u.Carrier = 0, 0, 0; !isAir(u) {
		u.Moved = 0
	}
	return u
}

func (s *State) usualCasualties(q *Question) Casualties {
	if q.Topic != Britain {
		return Casualties{DefaultCasualties(s.Victims(), q.Hits)}
	}
	distances := s.Rules.Spread(only(s.Rules.Lands, func(id board.ID) bool { return s.AtWar(data.NATO, s.Spaces[id].Owner) }), nil)
	stacks := groups(s.Find(q.Pool), func(u Unit) board.ID { return u.Space })
	var chosen []UnitID
	for range s.Toll() {
		best := -1
		for i, stack := range stacks {
			if len(stack) == 0 {
				continue
			}
			if best < 0 || slices.Compare([]int{distances[stack[0].Space], len(stack)}, []int{distances[stacks[best][0].Space], len(stacks[best])}) > 0 {
				best = i
			}
		}
		chosen, stacks[best] = append(chosen, stacks[best][0].ID), stacks[best][1:]
	}
	return Casualties{chosen}
}

// Sparing is the usual answer to the waiting question, but with the cheapest survivor lost in place of the
// attacker's last land unit. It reports false unless the usual answer loses that unit and another could fall.
func (s *State) Sparing() (Casualties, bool) {
	b, q := s.Battle, s.Question()
	if b == nil || q == nil || b.Kind != LandBattle || q.Topic != Losses || q.Volley.Side != Defender {
		return Casualties{}, false
	}
	victims := s.Victims()
	chosen := DefaultCasualties(victims, q.Hits)
	left := only(victims, func(v Victim) bool { return !slices.Contains(chosen, v.ID) })
	troops := only(victims, func(v Victim) bool { return isTroop(v.Unit) })
	if len(left) == 0 || len(troops) == 0 || slices.ContainsFunc(left, func(v Victim) bool { return isTroop(v.Unit) }) {
		return Casualties{}, false
	}
	return Casualties{plus(without(chosen, troops[len(troops)-1].ID), left[0].ID)}, true
}

// Routed reports whether every defender in the battle falls when this round ends.
func (s *State) Routed() bool {
	return s.Battle != nil && !slices.ContainsFunc(s.Find(s.Battle.Sides[Defender]), func(u Unit) bool { return s.Battle.wounds(u.ID) < lives(u) })
}

func (o Casualties) check(s *State, seat engine.Seat) error {
	q, err := s.asked(seat, Losses, Fallout, Britain)
	if err != nil {
		return err
	}
	if toll := s.Toll(); len(o.Units) != toll {
		return &words.Error{Text: words.N(toll, "Choose {0} casualty.", "Choose {0} casualties.")}
	}
	victims, l := s.Victims(), newLedger(q.Hits)
	for _, id := range o.Units {
		i := slices.IndexFunc(victims, func(v Victim) bool { return v.ID == id && v.Lives > 0 })
		if i < 0 {
			return words.Errorf("That unit cannot take a hit here.")
		}
		if victims[i].Lives--; !l.take(&victims[i]) {
			return words.Errorf("{0}: none of the remaining hits can fall on it.", s.Rules.KindName(victims[i].Kind))
		}
	}
	return nil
}

func (o Casualties) apply(g *Game, _ engine.Seat) {
	switch q := g.answered(); {
	case q.Topic == Fallout:
		g.destroy(g.Find(o.Units), RuleHalfStrike)
	case q.Topic == Britain:
		g.destroy(g.Find(o.Units), RuleBritainFalls)
	case q.Volley.Salvo == Flak:
		dead := g.withCargo(g.Find(o.Units))
		g.Remove(dead...)
		g.tell(Lost{Clash: q.Volley.Clash, Side: Attacker, Units: pieces(dead), Rule: RuleFlak})
	default:
		if g.markHits(q.Volley.Side.other(), o.Units); q.Volley.Salvo == Torpedoes {
			g.clear(false)
		}
	}
}

func bothPieces(sides [2][]Unit) [2][]Piece {
	return [2][]Piece{pieces(sides[Attacker]), pieces(sides[Defender])}
}

// somewhere is the Clash of a loss outside any battle.
func (s *State) somewhere(id board.ID) Clash {
	return Clash{Front: Front{LandBattle, id}, From: board.None, Attacker: s.Active, Defender: s.Spaces[id].Owner}
}

// destroy removes units outside any battle, and tells of it space by space.
func (g *Game) destroy(units []Unit, rule Rule) {
	g.revealed = g.revealed || holds(units, SealID)
	g.Remove(units...)
	for _, group := range groups(units, func(u Unit) board.ID { return u.Space }) {
		g.tell(Lost{Clash: g.somewhere(group[0].Space), Units: pieces(group), Rule: rule})
	}
}
