package play

import (
	"encoding/json"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// Game is the whole State, and the secrets that only the host holds.
type Game struct {
	State
	Secrets Secrets `json:"secrets"`

	// These are of the order being applied.
	notices  []engine.Notice
	revealed bool
}

var _ engine.Game = (*Game)(nil)

// Secrets never leave the host.
type Secrets struct {
	Dice dice.Dice `json:"dice"`
}

// Check implements engine.Game. It knows no more than the seat, so no refusal betrays the SEAL.
func (g *Game) Check(seat engine.Seat, o engine.Order) error { return g.seenBy(seat).check(seat, o) }

func (s *State) check(seat engine.Seat, o engine.Order) error {
	known, ok := o.(order)
	switch {
	case !ok:
		return words.Errorf("That is not an order of NATO vs. Warsaw.")
	case s.Outcome != nil:
		return words.Errorf("The game is over.")
	case !data.IsPower(seat):
		return words.Errorf("Spectators cannot give orders.")
	case s.Players[seat].Out || s.Players[seat].Resigned:
		return words.Errorf("You are out of the game.")
	}
	return known.check(s, seat)
}

// acting requires that the game waits for the seat to go on with its turn.
func (s *State) acting(seat engine.Seat) error {
	switch q := s.Question(); {
	case q != nil && q.Seat == seat:
		return words.Errorf("There is a choice to make first.")
	case s.Active != seat:
		return words.Errorf("It is not your turn.")
	case q != nil:
		return words.Errorf("{0} has a choice to make first.", data.PowerName(q.Seat))
	}
	return nil
}

func (s *State) during(phase Phase, seat engine.Seat) error {
	if err := s.acting(seat); err != nil {
		return err
	}
	if s.Phase != phase {
		return words.Errorf("That belongs to another phase: {0}.", phase.Name())
	}
	return nil
}

// Apply implements engine.Game.
func (g *Game) Apply(seat engine.Seat, o engine.Order) (engine.Result, error) {
	if err := g.Check(seat, o); err != nil {
		return engine.Result{}, err
	}
	before, tick, phase, free := g.Secrets.Dice, g.Tick(), g.Phase, g.acting(seat) == nil
	o.(order).apply(g, seat)
	g.proceed()
	// Confirmed attacks stand, or they could be used to look for the SEAL.
	confirmed := phase == CombatMove && g.Phase == Combat
	undoable := free && !confirmed && !g.revealed && g.Secrets.Dice.Same(before) && g.Tick() == tick &&
		g.Outcome == nil && g.Question() == nil
	return g.result(undoable), nil
}

// Resume plays on from a staged position, up to the next decision.
func (g *Game) Resume() engine.Result {
	g.proceed()
	return g.result(false)
}

// proceed does all that needs no player.
func (g *Game) proceed() {
	for g.Outcome == nil {
		switch q := g.Question(); {
		case q != nil && g.asks(q):
			g.showDice(q)
			return
		case q != nil:
			g.obey(q.Seat)
		case g.Battle != nil:
			g.fight()
		case g.Phase != CombatMove && g.fly():
		case g.Phase == Combat && (g.clearFront() || g.ditch()):
		case g.Phase.endsItself() && g.seenBy(g.Active).Skips(g.Phase):
			g.advance()
		case g.Players[g.Active].Resigned:
			g.obey(g.Active)
		default:
			return
		}
	}
}

// obey carries out the default for a seat.
func (g *Game) obey(seat engine.Seat) { g.seenBy(seat).Default().(order).apply(g, seat) }

// Advance implements engine.Game.
func (g *Game) Advance(int) (engine.Result, error) {
	return engine.Result{}, words.Errorf("NATO vs. Warsaw has no clock.")
}

func (g *Game) roll() int { return g.Secrets.Dice.Between(1, 6) }

func (g *Game) rollMany(n int) (faces []int, sum int) {
	for range n {
		face := g.roll()
		faces, sum = append(faces, face), sum+face
	}
	return faces, sum
}

func (g *Game) tell(event engine.Event) {
	g.note(event)
	g.whisper(engine.Everyone, event)
}

func (g *Game) whisper(to engine.Audience, event engine.Event) {
	g.notices = append(g.notices, engine.Notice{Event: event, To: to})
}

const outsiders = engine.Everyone &^ (1 << (data.USA - engine.Neutral))

// tellOf tells of units, and leaves a hidden SEAL out for all but the USA.
func (g *Game) tellOf(units []Unit, event func([]Piece) engine.Event) {
	if count(units, Unit.Hidden) == 0 {
		g.tell(event(pieces(units)))
		return
	}
	g.whisper(engine.Only(data.USA), event(pieces(units)))
	if len(units) > 1 {
		g.whisper(outsiders, event(pieces(only(units, visible))))
	}
}

func visible(u Unit) bool { return !u.Hidden() }

func (g *Game) ruled(rule Rule, seat engine.Seat, at board.ID) {
	g.tell(Ruled{Rule: rule, Seat: seat, Space: at})
}

// rollFor rolls a die that succeeds from a face up.
func (g *Game) rollFor(rule Rule, seat engine.Seat, at board.ID, from int) bool {
	die := g.roll()
	g.tell(Ruled{Rule: rule, Seat: seat, Space: at, Die: die, Success: die >= from})
	return die >= from
}

func (g *Game) result(undoable bool) engine.Result {
	result := engine.Result{Notices: g.notices, Undoable: undoable}
	g.notices, g.revealed = nil, false
	return result
}

// take makes a forced payment, of at most the cash in hand.
func (s *State) take(from engine.Seat, amount int) int {
	amount = min(amount, s.Players[from].Cash)
	s.Players[from].Cash -= amount
	return amount
}

func (g *Game) pay(from, to engine.Seat, amount int, rule Rule) {
	if amount = g.take(from, amount); data.IsPower(to) {
		g.Players[to].Cash += amount
	}
	g.tell(Paid{from, to, amount, rule})
}

func (s *State) affords(seat engine.Seat, price int) error {
	if cash := s.Players[seat].Cash; price > cash {
		return words.Errorf("That costs {0}, and you have {1}.", words.Int(price), words.Int(cash))
	}
	return nil
}

// Waiting is the seat that the game waits for.
func (s *State) Waiting() engine.Seat {
	if q := s.Question(); q != nil {
		return q.Seat
	}
	return s.Active
}

// Pending implements engine.Game.
func (g *Game) Pending() []engine.Decision { return g.seenBy(g.Waiting()).pending(true) }

// pending leaves the default blank unless the state is as the waiting seat knows it.
func (s *State) pending(known bool) []engine.Decision {
	if s.Outcome != nil {
		return nil
	}
	decision := engine.Decision{Seat: s.Waiting(), Prompt: s.prompt(), Default: EndPhase{}, Reply: s.Waiting() != s.Active}
	if known {
		decision.Default = s.Default()
	}
	return []engine.Decision{decision}
}

// Snapshot implements engine.Game.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g) }

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game { return &Game{State: g.clone(), Secrets: g.Secrets} }

func (Stand) check(*State, engine.Seat) error { return nil }

func (o Stand) apply(g *Game, seat engine.Seat) {
	o.Ask &= Switches
	g.Players[seat].Standing = o.Standing
	g.whisper(engine.Only(seat), StandingSet{seat, o.Standing})
}
