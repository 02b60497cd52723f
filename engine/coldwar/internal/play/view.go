package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/dice"
)

// View is what one seat knows: everything but the dice and the USA's SEAL. It is immutable.
type View struct {
	State
	Viewer engine.Seat `json:"viewer"`
}

var _ engine.View = (*View)(nil)

// View implements engine.Game.
func (g *Game) View(seat engine.Seat) engine.View {
	if !data.IsPower(seat) {
		seat = engine.Neutral
	}
	v := &View{State: g.clone(), Viewer: seat}
	if g.keepsFrom(seat) {
		v.conceal()
	}
	return v
}

func (s *State) keepsFrom(seat engine.Seat) bool {
	seal, exists := s.Unit(SealID)
	return seat != data.USA && (exists && seal.Hidden() || s.Turn.Stock[data.Seal] > 0)
}

// seenBy returns the state as a seat knows it, only to be read.
func (g *Game) seenBy(seat engine.Seat) *State {
	if !g.keepsFrom(seat) {
		return &g.State
	}
	seen := g.clone()
	seen.conceal()
	return &seen
}

// conceal removes the SEAL, and its traces on what has carried it.
func (s *State) conceal() {
	s.Remove(Unit{ID: SealID})
	s.Turn.Stock[data.Seal] = 0
	if s.Active != data.USA {
		return
	}
	s.change(s.Select(marked(Covert)), func(u *Unit) { u.Marks, u.Target = u.Marks&^(Covert|Ferry), board.None })
	s.Questions = slices.Clone(s.Questions)
	for i := range s.Questions {
		move := &s.Questions[i].Move
		move.Units = without(move.Units, SealID)
	}
}

// expose shows the SEAL to all, if it is among the units.
func (g *Game) expose(units []Unit) bool {
	seal, _ := g.Unit(SealID)
	if !seal.Hidden() || !holds(units, SealID) {
		return false
	}
	g.mark([]Unit{seal}, Exposed)
	g.change(g.Select(marked(Covert)), func(u *Unit) { u.Marks &^= Covert })
	g.revealed = true
	return true
}

// discover lets the active seat find the SEAL in a territory that it enters by force.
func (g *Game) discover(id board.ID) {
	if !data.Western(g.Active) && g.expose(g.In(id)) {
		g.ruled(RuleSealFound, g.Active, id)
	}
}

func (g *Game) hideSeal() {
	if seal, _ := g.Unit(SealID); seal.Is(Exposed) {
		seal.Marks &^= Exposed
		g.Put(seal)
	}
}

// Seat implements engine.View.
func (v *View) Seat() engine.Seat { return v.Viewer }

// Pending implements engine.View. Another seat's default is left blank.
func (v *View) Pending() []engine.Decision { return v.pending(v.Viewer == v.Waiting()) }

// Check implements engine.View.
func (v *View) Check(o engine.Order) error { return v.check(v.Viewer, o) }

// Rescue gives the state in a view new dice. A computer player can try its
// orders on the game that results. Only the USA's view brings the SEAL along.
func Rescue(v *View, seed uint64) *Game {
	return &Game{State: v.clone(), Secrets: Secrets{Dice: dice.New(seed)}}
}

// Private reports whether events of a kind may be kept from some seats.
func Private(kind string) bool {
	return slices.ContainsFunc([]engine.Event{StandingSet{}, Bought{}, Placed{}, Moved{}}, func(e engine.Event) bool { return e.EventKind() == kind })
}
