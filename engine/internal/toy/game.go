package toy

import (
	"encoding/json"
	"slices"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// State is the public part of a game.
type State struct {
	Goal    int `json:"-"`
	Live    bool
	Hour    int
	Players []Player
	Outcome *engine.Outcome
}

// Player is one seat's part of the State.
type Player struct {
	engine.SeatStatus
	Points   int
	Rolls    int // in this turn
	InTurn   bool
	Asked    int `json:",omitempty"` // replies that it owes
	NextTurn int // the hour from which it may begin one
}

// Game implements engine.Game.
type Game struct {
	State
	Dice dice.Dice
}

// View implements engine.View.
type View struct {
	State
	Viewer engine.Seat
}

const day = 24

func (r Rules) New(setup engine.Setup) (engine.Game, engine.Result, error) {
	g := &Game{State{Goal: r.Goal, Live: setup.Pace == engine.Live, Players: make([]Player, len(setup.Players))}, dice.New(setup.Seed)}
	if g.Live {
		return g, engine.Result{}, nil
	}
	return g, g.begin(0), nil
}

func (s *State) Status() engine.Status {
	status := engine.Status{Round: s.Hour/day + 1, Hour: s.Hour, Outcome: s.Outcome}
	for _, player := range s.Players {
		status.Seats = append(status.Seats, player.SeatStatus)
	}
	return status
}

func (s *State) Pending() []engine.Decision {
	var pending []engine.Decision
	for seat, player := range s.Players {
		switch {
		case s.Outcome != nil || player.Out:
		case player.Asked > 0:
			pending = append(pending, engine.Decision{Seat: engine.Seat(seat), Default: Reply{}, Reply: true})
		case slices.ContainsFunc(s.Players, func(p Player) bool { return p.Asked > 0 }):
		case player.InTurn:
			pending = append(pending, engine.Decision{Seat: engine.Seat(seat), Default: End{}})
		case s.Live && s.Hour >= player.NextTurn:
			pending = append(pending, engine.Decision{Seat: engine.Seat(seat), Default: Begin{}, Optional: true})
		}
	}
	return pending
}

func (s *State) Check(seat engine.Seat, order engine.Order) error {
	decision, due := engine.DecisionOf(s.Pending(), seat)
	add, adding := order.(Add)
	switch {
	case order == Resign{}:
	case !due || decision.Optional != (order == Begin{}) || decision.Reply != (order == Reply{}):
		return words.Errorf("It is not your turn.")
	case adding && (add.Points < 1 || add.Points > 3):
		return words.Errorf("Add 1 to 3 points.")
	}
	return nil
}

func (g *Game) Apply(seat engine.Seat, order engine.Order) (engine.Result, error) {
	if err := g.Check(seat, order); err != nil {
		return engine.Result{}, err
	}
	switch player := &g.Players[seat]; order := order.(type) {
	case Begin:
		return g.begin(seat), nil
	case Add:
		return engine.Result{Notices: g.score(seat, order.Points), Undoable: g.Outcome == nil}, nil
	case Roll:
		player.Rolls++
		return engine.Result{Notices: g.score(seat, g.Dice.Between(1, 6))}, nil
	case Stash:
		player.Points++
		whisper := Whispered{player.Points}
		if order.Peeking {
			whisper.Points = g.Players[0].Points
		}
		return engine.Result{Notices: []engine.Notice{{Event: whisper, To: engine.Only(seat)}}, Undoable: true}, nil
	case Ask:
		g.Players[(int(seat)+1)%len(g.Players)].Asked = order.Times
	case Reply:
		player.Asked--
	case Finish:
		g.Outcome = &engine.Outcome{Ending: order.Ending}
	case Explode:
		player.Points = -1
		panic("the toy exploded")
	case Resign:
		player.Out = true
		return g.end(seat), nil
	case End:
		return g.end(seat), nil
	}
	return engine.Result{}, nil
}

func (g *Game) begin(seat engine.Seat) engine.Result {
	player := &g.Players[seat]
	player.Turns, player.Rolls, player.InTurn, player.NextTurn = player.Turns+1, 0, true, g.Hour+1
	return engine.Result{Notices: []engine.Notice{{Event: Began{seat}, To: engine.Everyone}}}
}

func (g *Game) end(seat engine.Seat) engine.Result {
	passes := g.Players[seat].InTurn && !g.Live
	g.Players[seat].InTurn = false
	for i := 1; passes && i <= len(g.Players); i++ {
		next := (int(seat) + i) % len(g.Players)
		if next == 0 {
			g.Hour += day
		}
		if !g.Players[next].Out {
			return g.begin(engine.Seat(next))
		}
	}
	return engine.Result{}
}

func (g *Game) score(seat engine.Seat, points int) []engine.Notice {
	if g.Players[seat].Points += points; g.Players[seat].Points >= g.Goal {
		g.Outcome = &engine.Outcome{Ending: engine.Victory, Winners: []engine.Seat{seat}}
	}
	return []engine.Notice{{Event: Scored{seat}, To: engine.Everyone}, {Event: Whispered{points}, To: engine.Only(seat)}}
}

func (g *Game) Advance(hours int) (engine.Result, error) {
	if !g.Live {
		return engine.Result{}, words.Errorf("Time follows the turns.")
	}
	g.Hour += hours
	return engine.Result{}, nil
}

func (s *State) clone() State {
	copied := *s
	copied.Players = slices.Clone(s.Players)
	return copied
}

func (g *Game) View(seat engine.Seat) engine.View { return &View{g.clone(), seat} }
func (g *Game) Snapshot() ([]byte, error)         { return json.Marshal(g) }
func (g *Game) Clone() engine.Game                { return &Game{g.clone(), g.Dice} }

func (v *View) Seat() engine.Seat                { return v.Viewer }
func (v *View) Check(order engine.Order) error   { return v.State.Check(v.Viewer, order) }
func (v *View) Offers(*dice.Dice) []engine.Order { return nil }
