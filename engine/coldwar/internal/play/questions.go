package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func (g *Game) ask(q Question) { g.Questions = plus(g.Questions, q) }

func (g *Game) askFirst(q Question) { g.Questions = append([]Question{q}, g.Questions...) }

// answered takes the first question off the list.
func (g *Game) answered() Question {
	q := g.Questions[0]
	if g.Questions = g.Questions[1:]; len(g.Questions) == 0 {
		g.Questions = nil
	}
	return q
}

// asks reports whether the first question waits for its seat, or is settled by the default.
func (s *State) asks(q *Question) bool {
	if q.Seat == engine.Neutral || s.Players[q.Seat].Out || s.Players[q.Seat].Resigned {
		return false
	}
	switch standing := s.Players[q.Seat].Standing; {
	case q.Topic == Onward:
		return len(s.Retreats()) > 0
	case q.Topic > Onward:
		return !s.Battle.ToEnd
	case q.Topic == Losses && q.Seat == s.Active:
		return !standing.AutoLosses && (s.Battle == nil || !s.Battle.ToEnd) && s.casualtiesVary(q)
	case !standing.Ask.Has(q.Topic):
		return false
	case q.Topic.kills():
		return s.casualtiesVary(q)
	case q.Topic == Ditch:
		return len(s.Diversions()) > 1
	default:
		return true
	}
}

// asked returns the waiting question, if it is the seat's and on one of the topics.
func (s *State) asked(seat engine.Seat, topics ...Topic) (*Question, error) {
	q := s.Question()
	if q == nil || q.Seat != seat || !slices.Contains(topics, q.Topic) {
		return nil, words.Errorf("You are not being asked that.")
	}
	return q, nil
}

func (s *State) prompt() words.Text {
	q := s.Question()
	if q == nil {
		return s.Phase.Name()
	}
	switch place := s.Rules.Name(q.Space); q.Topic {
	case Losses, Fallout:
		return words.T("Choose casualties in {0}", place)
	case Britain:
		return words.T("{0} has fallen: choose units to disband", place)
	case Dive:
		return words.T("Withdraw subs from {0}?", place)
	case Intercept:
		return words.T("Intercept over {0}?", place)
	case Ditch:
		return words.T("Land an aircraft from {0}", place)
	case Reply:
		return words.T("Answer the missile aimed at {0}?", place)
	case Lend:
		return words.T("Lend units to NATO's attack on {0}?", place)
	case Satellites:
		return words.T("Use the satellites in {0}?", place)
	case Boarding:
		return words.T("Take allied units aboard in {0}?", place)
	case HitAndRun:
		return words.T("Hit and run from {0}?", place)
	case Pursuit:
		return words.T("Chase the subs into {0}?", place)
	default:
		return words.T("Fight on in {0}?", place)
	}
}

func (s *State) usualAnswer(q *Question) engine.Order {
	switch q.Topic {
	case Losses, Fallout, Britain:
		return s.usualCasualties(q)
	case Dive:
		return s.usualDive(q)
	case Ditch:
		return Divert{append(s.Diversions(), board.None)[0]}
	case Reply:
		return s.usualReply(q)
	case Intercept, Boarding:
		return Consent{true}
	case Lend:
		return Consent{s.Players[data.USA].Standing.Lend}
	case Satellites:
		return Consent{}
	case HitAndRun:
		return Withdraw{}
	case Pursuit:
		// Helicopters stay while there is more to fight.
		if len(s.Battle.Sides[Defender]) > 0 {
			return Chase{}
		}
		return Chase{q.Pool}
	default:
		if retreats := s.Retreats(); len(retreats) > 0 && !s.canHit(Attacker) {
			return Retreat{retreats[0]}
		}
		return Press{}
	}
}

func (Consent) check(s *State, seat engine.Seat) error {
	_, err := s.asked(seat, Intercept, Lend, Satellites, Boarding)
	return err
}

func (o Consent) apply(g *Game, seat engine.Seat) {
	asked := g.asks(g.Question())
	q := g.answered()
	if asked {
		g.tell(Answered{seat, q.Topic, q.Space, o.Yes})
	}
	switch {
	case q.Topic == Intercept && o.Yes:
		g.begin(Front{AirBattle, q.Space}, g.Find(q.Quarry), g.Find(q.Pool))
	case q.Topic == Satellites && o.Yes:
		g.useSatellites()
	case q.Topic == Intercept || q.Topic == Satellites:
	case o.Yes:
		g.Turn.Agreed = g.Turn.Agreed.With(q.Topic)
		q.Move.apply(g, g.Active)
	default:
		g.Turn.Refused = g.Turn.Refused.With(q.Topic)
	}
}

func (o Divert) check(s *State, seat engine.Seat) error {
	if _, err := s.asked(seat, Ditch); err != nil {
		return err
	}
	if !slices.Contains(s.Diversions(), o.To) {
		return words.Errorf("The aircraft cannot land there.")
	}
	return nil
}

func (o Divert) apply(g *Game, _ engine.Seat) {
	air := g.Find(g.answered().Pool)
	switch from := air[0].Space; o.To {
	case board.None:
		g.destroy(air, RuleDeck)
	case from:
		g.Berth(air)
		g.tellMoved(Moved{Seat: air[0].Owner, Way: Fly, Path: []board.ID{from, from}, Rule: RuleDeck}, air)
	default:
		g.change(air, func(u *Unit) { u.Space = o.To })
		g.tellMoved(Moved{Seat: air[0].Owner, Way: Fly, Path: []board.ID{from, o.To}, Rule: RuleDeck}, air)
	}
}
