package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

// Topic is what a Question is about.
type Topic int

// The topics, each with the order that answers it. Those up to Boarding have an "ask me" switch.
const (
	Losses     Topic = iota // Casualties: of a battle, a bombardment or AA fire
	Dive                    // Withdraw: defending subs
	Intercept               // Consent: send the fighters up
	Ditch                   // Divert: aircraft that lost their carrier
	Reply                   // Retaliate
	Fallout                 // Casualties: half the units, to a Chinese missile
	Britain                 // Casualties: when Great Britain falls
	Lend                    // Consent: US units in NATO's attacks this turn
	Satellites              // Consent: use them in NATO's attack
	Boarding                // Consent: the ally's units on the seat's ships this turn
	Onward                  // Press, Retreat, or Withdraw subs: the attacker, after a round
	HitAndRun               // Withdraw: Chinese cruisers
	Pursuit                 // Chase: helicopters after subs
)

// Topics is a set of topics.
type Topics int

// Switches holds the topics that a seat can ask to be asked about.
const Switches Topics = 1<<(Boarding+1) - 1

// Has reports whether the set holds a topic.
func (t Topics) Has(topic Topic) bool { return t>>topic&1 != 0 }

// With adds one.
func (t Topics) With(topic Topic) Topics { return t | 1<<topic }

// Question is a choice that waits for a seat. State.Default gives the usual answer.
type Question struct {
	Topic Topic       `json:"topic"`
	Seat  engine.Seat `json:"seat"`
	// Space is where it arises. For Pursuit it is where the subs went, and for Reply what was aimed at.
	Space board.ID `json:"space"`
	// Pool holds the units to choose from, or that the choice is about.
	Pool []UnitID `json:"pool,omitempty"`
	// Hits are to be taken, and Volley holds the dice that scored them.
	Hits   Hits   `json:"hits"`
	Volley Volley `json:"volley,omitzero"`
	// Quarry holds the subs of a Pursuit, or the flight to Intercept.
	Quarry []UnitID `json:"quarry,omitempty"`
	// Budget is the most that the targets of the USA's Reply may be worth. Any Reply aims at the active seat.
	Budget int `json:"budget,omitempty"`
	// Move waits for consent to Lend or Boarding.
	Move Move `json:"move,omitzero"`
}

// Question returns the one that the game waits for, or nil. The caller must not change it.
func (s *State) Question() *Question {
	if len(s.Questions) == 0 {
		return nil
	}
	return &s.Questions[0]
}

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
		toEnd := s.Battle != nil && s.Battle.ToEnd
		if !standing.AutoLosses && !toEnd {
			return s.casualtiesVary(q)
		}
		_, atStake := s.Sparing()
		return atStake && (!toEnd || s.Battle.Wary)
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
