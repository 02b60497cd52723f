package play

import (
	"encoding/json"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/words"
)

// Game is the whole State, and the secrets that only the host holds.
type Game struct {
	State
	Militias int     `json:"militias"` // raised so far
	Secrets  Secrets `json:"secrets"`

	notices []engine.Notice // of the order being applied
}

var _ engine.Game = (*Game)(nil)

// Secrets never leave the host.
type Secrets struct {
	Dice    dice.Dice `json:"dice"`
	Weather uint64    `json:"weather,string"` // seeds that of every turn
}

// Check implements engine.Game.
func (g *Game) Check(seat engine.Seat, o engine.Order) error { return g.check(seat, o) }

func (s *State) check(seat engine.Seat, o engine.Order) error {
	known, ok := o.(order)
	if !ok {
		return words.Errorf("That is not an order of Supply Lines.")
	}
	if s.Outcome != nil {
		return words.Errorf("The game is over.")
	}
	if !s.Seated(seat) {
		return words.Errorf("Spectators cannot give orders.")
	}
	if s.Players[seat].Out {
		return words.Errorf("You are out of the game.")
	}
	return known.check(s, seat)
}

// during requires that the game waits for the seat in a phase, and for no battle.
func (s *State) during(phase Phase, seat engine.Seat) error {
	switch {
	case s.Phase == Mustering && phase != Mustering:
		return words.Errorf("The forces are still mustering.")
	case s.Phase != Mustering && phase == Mustering:
		return words.Errorf("The muster is over.")
	case s.Phase < phase:
		return words.Errorf("Nobody moves or fights until all have spent their supply.")
	case s.Phase > phase:
		return words.Errorf("That must wait for the next turn's supply.")
	case phase == Fighting && s.Active != seat:
		return words.Errorf("It is not your turn.")
	case s.Players[seat].Done:
		return words.Errorf("You have finished, and must wait for the others.")
	case s.Battle != nil:
		return words.Errorf("The battle must be finished first.")
	}
	return nil
}

// Apply implements engine.Game.
func (g *Game) Apply(seat engine.Seat, o engine.Order) (engine.Result, error) {
	if err := g.check(seat, o); err != nil {
		return engine.Result{}, err
	}
	before, ownTurn := g.Secrets.Dice, g.during(g.Phase, seat) == nil
	o.(order).apply(g, seat)
	g.proceed()
	result := g.result()
	switch o.(type) {
	case Recruit, RecruitMany, Fortify, BuyAir, Promote, PromoteMany, Found, Move, Rename, Stand:
		result.Undoable = ownTurn && g.Secrets.Dice.Same(before)
	}
	return result, nil
}

// Advance implements engine.Game.
func (g *Game) Advance(int) (engine.Result, error) {
	return engine.Result{}, words.Errorf("Supply Lines has no clock.")
}

func (g *Game) tell(to engine.Audience, event engine.Event) {
	g.notices = append(g.notices, engine.Notice{Event: event, To: to})
}

func (g *Game) result() (result engine.Result) {
	result.Notices, g.notices = g.notices, nil
	return result
}

// Pending implements engine.Game.
func (g *Game) Pending() []engine.Decision { return g.pending(engine.Everyone) }

// pending fills in the defaults of only some seats, since a default shows standing orders.
func (s *State) pending(known engine.Audience) (pending []engine.Decision) {
	if s.Outcome != nil {
		return nil
	}
	for seat := range s.Living {
		if prompt, answer := s.question(seat); answer != nil {
			if known.Has(seat) {
				answer = s.usual(seat, answer)
			}
			pending = append(pending, engine.Decision{Seat: seat, Prompt: prompt, Default: answer, Reply: s.Phase == Fighting && seat != s.Active})
		}
	}
	return pending
}

// question says what a seat is asked, if anything, with a blank of the order that answers it.
func (s *State) question(seat engine.Seat) (words.Text, engine.Order) {
	switch _, asked := s.Battle.asks(seat); {
	case asked && !s.Battle.Rolled:
		return words.T("Defend {0}", s.Rules.CountryName(s.Battle.Country)), Defend{}
	case asked:
		return words.T("Share out the damage"), Share{}
	case s.during(s.Phase, seat) != nil:
		return words.Text{}, nil
	case s.Phase == Mustering:
		return words.T("Muster your force"), Muster{Force: s.Players[seat].Force}
	case s.Phase == Supplying:
		return words.T("Spend your supply"), Supply{}
	default:
		return words.T("Move and attack"), EndTurn{}
	}
}

func (s *State) usual(seat engine.Seat, blank engine.Order) engine.Order {
	switch blank.(type) {
	case Supply:
		return Supply{Store: s.Players[seat].Standing.Store}
	case Defend:
		return s.standingDefence()
	case Share:
		side, _ := s.Battle.asks(seat)
		return s.proposal(side)
	default:
		return blank
	}
}

// Snapshot implements engine.Game.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g) }

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game {
	return &Game{State: g.clone(), Militias: g.Militias, Secrets: g.Secrets}
}

func checkPlan(plan combat.Plan) error {
	if !plan.Exists() {
		return words.Errorf("There is no such plan.")
	}
	return nil
}
