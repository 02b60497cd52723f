package play

import (
	"encoding/json"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// Game is a State and the secrets that only the host holds.
type Game struct {
	State
	Secrets Secrets `json:"secrets"`

	notices  []engine.Notice // of the order being applied
	outlooks [engine.MaxSeats]outlook
}

// Secrets never leave the host.
type Secrets struct {
	Dice dice.Dice `json:"dice"`
	// Weather seeds the weather and the forecasts of every period.
	Weather uint64 `json:"weather,string"`
}

// Check implements engine.Game.
func (g *Game) Check(seat engine.Seat, o engine.Order) error { return g.check(seat, o) }

func (s *State) check(seat engine.Seat, o engine.Order) error {
	known, ok := o.(order)
	switch {
	case !ok:
		return words.Errorf("That is not an order of Conquest.")
	case s.Outcome != nil:
		return words.Errorf("The game is over.")
	case !s.Seated(seat):
		return words.Errorf("Spectators cannot give orders.")
	case s.Players[seat].Out:
		return words.Errorf("You are out of the game.")
	}
	return known.check(s, seat)
}

// Apply implements engine.Game.
func (g *Game) Apply(seat engine.Seat, o engine.Order) (engine.Result, error) {
	if err := g.check(seat, o); err != nil {
		return engine.Result{}, err
	}
	before, turns := g.Secrets.Dice, g.Players[seat].Turns
	o.(order).apply(g, seat)
	g.settle()
	player := &g.Players[seat]
	sameTurn := player.InTurn && player.Turns == turns && g.Outcome == nil
	// Nobody is told that they are out, and then brought back.
	final := slices.ContainsFunc(g.notices, func(n engine.Notice) bool { return n.Event.EventKind() == WentOut{}.EventKind() })
	return g.result(sameTurn && !final && g.Secrets.Dice.Same(before)), nil
}

func (g *Game) emit(event engine.Event) {
	// Conquest has no fog: whatever happens, happens in public.
	g.notices = append(g.notices, engine.Notice{Event: event, To: engine.Everyone})
}

func (g *Game) result(undoable bool) engine.Result {
	result := engine.Result{Notices: g.notices, Undoable: undoable}
	g.notices = nil
	return result
}

// Pending implements engine.Game and engine.View.
func (s *State) Pending() []engine.Decision {
	if s.Outcome != nil {
		return nil
	}
	if s.Picking {
		free := slices.IndexFunc(s.Countries, func(c Country) bool { return c.Owner == Barbarians })
		return []engine.Decision{{Seat: s.Picker(), Prompt: s.pickPrompt(), Default: Pick{board.ID(free)}}}
	}
	var pending []engine.Decision
	for seat, player := range s.Seats {
		switch {
		case player.Battle != nil:
			pending = append(pending, engine.Decision{Seat: seat, Prompt: words.T("Fight on, or stop the attack"), Default: Stop{}})
		case player.InTurn:
			pending = append(pending, engine.Decision{Seat: seat, Prompt: words.T("Click one of your countries"), Default: EndTurn{}})
		case s.Options.Pace == engine.Live && s.Hour >= s.NextTurnAt(seat):
			pending = append(pending, engine.Decision{Seat: seat, Prompt: words.T("You may begin your turn"), Default: BeginTurn{}, Optional: true})
		}
	}
	return pending
}

// Snapshot implements engine.Game.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g) }

// Clone implements engine.Game.
func (g *Game) Clone() engine.Game { return &Game{State: g.clone(), Secrets: g.Secrets} }
