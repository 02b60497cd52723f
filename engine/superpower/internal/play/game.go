package play

import (
	"encoding/json"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// Game is the whole State, and the secrets that only the host holds.
type Game struct {
	State
	Secrets Secrets `json:"secrets"`

	notices []engine.Notice // of the order being applied
}

var _ engine.Game = (*Game)(nil)

// Secrets never leave the host.
type Secrets struct {
	Dice dice.Dice `json:"dice"`
}

// Check implements engine.Game.
func (g *Game) Check(seat engine.Seat, o engine.Order) error { return g.check(seat, o) }

func (s *State) check(seat engine.Seat, o engine.Order) error {
	switch known, ok := o.(order); {
	case !ok:
		return words.Errorf("That is not an order of Superpower.")
	case s.Outcome != nil:
		return words.Errorf("The game is over.")
	case !s.Seated(seat):
		return words.Errorf("Spectators cannot give orders.")
	case s.Players[seat].Out:
		return words.Errorf("You are out of the game.")
	default:
		return known.check(s, seat)
	}
}

// Until requires that it is the seat's turn, and that the turn has not passed a phase.
func (s *State) Until(phase Phase, seat engine.Seat) error {
	switch {
	case s.Outcome != nil:
		return words.Errorf("The game is over.")
	case s.Phase == Choosing:
		return words.Errorf("The superpowers are still being chosen.")
	case s.Active != seat:
		return words.Errorf("It is not your turn.")
	case s.Phase == Redeploying:
		return words.Errorf("First decide whether to redeploy.")
	case s.Phase > phase && phase == Trading:
		return words.Errorf("The market is closed until your next turn.")
	case s.Phase > phase:
		return words.Errorf("Moves and attacks are over for this turn.")
	}
	return nil
}

// Apply implements engine.Game.
func (g *Game) Apply(seat engine.Seat, o engine.Order) (engine.Result, error) {
	if err := g.check(seat, o); err != nil {
		return engine.Result{}, err
	}
	ownTurn, living := g.Active == seat, g.living()
	o.(order).apply(g, seat)
	result := g.result()
	switch o.(type) {
	case Trade, Proceed, Move, Build, Develop, SetStatus, SetPriority:
		result.Undoable = ownTurn && g.living() == living
	}
	return result, nil
}

// Advance implements engine.Game.
func (g *Game) Advance(int) (engine.Result, error) {
	return engine.Result{}, words.Errorf("Superpower has no clock.")
}

func (g *Game) tell(event engine.Event) {
	g.notices = append(g.notices, engine.Notice{Event: event, To: engine.Everyone})
}

func (g *Game) result() (result engine.Result) {
	result.Notices, g.notices = g.notices, nil
	return result
}

// Pending implements engine.Game and engine.View.
func (s *State) Pending() []engine.Decision {
	if s.Outcome != nil {
		return nil
	}
	decision := engine.Decision{Seat: s.Active, Default: EndTurn{}}
	switch s.Phase {
	case Choosing:
		decision.Prompt, decision.Default = words.T("Choose your superpower"), Choose{s.FreePowers()[0]}
	case Trading:
		decision.Prompt = words.T("Buy and sell")
	case Moving:
		decision.Prompt = words.T("Move and attack")
	case Redeploying:
		decision.Prompt, decision.Default = words.T("Redeploy to {0}?", s.Rules.Name(s.Claim())), Proceed{}
	case Building:
		decision.Prompt = words.T("Build")
	}
	return []engine.Decision{decision}
}

// Snapshot implements engine.Game.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g) }

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game { return &Game{State: g.clone(), Secrets: g.Secrets} }
