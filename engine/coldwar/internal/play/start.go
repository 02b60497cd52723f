package play

import (
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/dice"
	"coldfront/engine/words"
)

// LimitOption is the key of the round limit.
const LimitOption = "rounds"

// OptionList describes the choices for a new game.
func OptionList() []engine.Option {
	limit := engine.Option{
		Key: LimitOption, Label: words.T("Round limit"), Default: "off",
		Help:    words.T("After this round, the power whose income has grown most wins."),
		Choices: []engine.Choice{{Value: "off", Label: words.T("Off")}},
	}
	for _, rounds := range []int{5, 10, 15, 20, 30, 40, 60} {
		limit.Choices = append(limit.Choices, engine.Choice{Value: strconv.Itoa(rounds), Label: words.Int(rounds)})
	}
	return []engine.Option{limit}
}

// New starts a game.
func New(r *data.Rules, setup engine.Setup) (*Game, engine.Result, error) {
	if len(setup.Players) != data.Powers {
		return nil, engine.Result{}, words.Errorf("NATO vs. Warsaw takes four players.")
	}
	options, err := setup.Options.Resolve(OptionList())
	if err != nil {
		return nil, engine.Result{}, err
	}
	g := &Game{State: setUp(r), Secrets: Secrets{Dice: dice.New(setup.Seed)}}
	g.Limit, _ = strconv.Atoi(options[LimitOption])
	g.Players[data.USA].Standing.Lend = setup.Players[data.USA].Level != engine.Human
	g.beginTurn()
	g.advanceFrom(Opening)
	return g, g.Resume(), nil
}

func setUp(r *data.Rules) State {
	s := State{Rules: r, Round: 1, Spaces: make([]Space, r.Len()), NextID: SealID + 1}
	for i, printed := range r.Spaces {
		id := board.ID(i)
		s.Spaces[id] = Space{Owner: printed.Owner, Value: printed.Value}
		s.Put(s.newUnits(printed.Owner, printed.Units, id)...)
		if r.Sea(id) {
			s.Spaces[id].Owner = engine.Neutral
			s.Berth(only(s.In(id), isAir))
		}
	}
	for seat := range engine.Seat(data.Powers) {
		s.Players[seat] = Player{Cash: StartingIncome(r, seat), Missiles: r.Missiles.Start[seat]}
	}
	s.Players[data.Warsaw].Spies = r.Spies.Start
	return s
}

// StartingIncome is the printed value of a power's original territories.
func StartingIncome(r *data.Rules, seat engine.Seat) (income int) {
	for i := range r.Spaces {
		if r.Spaces[i].Owner == seat {
			income += r.Spaces[i].Value
		}
	}
	return income
}
