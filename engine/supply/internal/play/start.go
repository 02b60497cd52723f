package play

import (
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/words"
)

// Options are a game's settings. Their defaults make the standard game.
type Options struct {
	PickForces bool `json:"pick_forces,omitempty"`
	TurnLimit  int  `json:"turn_limit,omitempty"`
}

const mostTurns = 200

// OptionList describes the options for the New game screen.
func OptionList() []engine.Option {
	return []engine.Option{
		{
			Key: "forces", Label: words.T("Forces"), Default: "draw",
			Choices: []engine.Choice{{Value: "draw", Label: words.T("Drawn")}, {Value: "pick", Label: words.T("Picked")}},
			Help:    words.T("Drawn forces differ as far as they can. Otherwise each player picks any."),
		},
		{
			Key: "victory", Label: words.T("Victory"), Default: "capitals",
			Choices: []engine.Choice{{Value: "capitals", Label: words.T("Every capital")}, {Value: "income", Label: words.T("Most income")}},
			Help:    words.T("Holding every capital always wins. A turn limit can end the game sooner."),
		},
		{
			Key: "turns", Label: words.T("Turns to play"), Default: "30", Choices: rulekit.Numbers(1, mostTurns),
			Help:    words.T("After this many turns, the player with the most income wins."),
			WhenKey: "victory", WhenValue: "income",
		},
	}
}

// Labels of the dice streams that a game's seed gives rise to.
const (
	streamRules = iota
	streamWeather
)

// New sets a game up. The caller has checked the players' names, and the pace.
func New(r *data.Rules, setup engine.Setup) (*Game, engine.Result, error) {
	chosen, err := setup.Options.Resolve(OptionList())
	if err != nil {
		return nil, engine.Result{}, err
	}
	seats := len(setup.Players)
	if most := min(MaxSeats, r.Board.Len()); seats < MinSeats || seats > most {
		return nil, engine.Result{}, words.Errorf("This map takes {0} to {1} players, not {2}.", words.Int(MinSeats), words.Int(most), words.Int(seats))
	}
	weather := dice.New(setup.Seed, streamWeather)
	g := &Game{
		State:   State{Rules: r, Options: Options{PickForces: chosen["forces"] == "pick"}, Turn: 1, Players: make([]Player, seats)},
		Secrets: Secrets{Dice: dice.New(setup.Seed, streamRules), Weather: weather.Uint64()},
	}
	if chosen["victory"] == "income" {
		g.Options.TurnLimit, _ = strconv.Atoi(chosen["turns"]) // Resolve has matched it to a number
	}
	g.drawForces()
	g.drawMap()
	for _, id := range g.Holdings(Militia) {
		g.raiseMilitia(id)
	}
	g.turnWeather()
	return g, g.result(), nil
}

func (g *Game) drawForces() {
	forces := make([]data.ForceID, len(g.Rules.Forces))
	for i := range forces {
		forces[i] = data.ForceID(i)
	}
	dice.Shuffle(&g.Secrets.Dice, forces)
	for seat, player := range g.Living {
		player.Force = forces[int(seat)%len(forces)]
	}
}

// drawMap keeps the draw in which the seats' incomes differ least.
func (g *Game) drawMap() {
	var best []Country
	var least data.Points
	for range g.Rules.Start.Draws {
		g.settle(g.drawCapitals())
		var incomes []data.Points
		for seat := range g.Living {
			incomes = append(incomes, g.Income(seat))
		}
		if gap := slices.Max(incomes) - slices.Min(incomes); best == nil || gap < least {
			best, least = g.Countries, gap
		}
	}
	g.Countries = best
}

// drawCapitals crowds them only as far as it must. At a spacing of 1 any will do.
func (g *Game) drawCapitals() (capitals []board.ID) {
	ids := slices.Collect(g.Rules.Board.All)
	dice.Shuffle(&g.Secrets.Dice, ids)
	for spacing := g.Rules.Start.Spacing; len(capitals) < len(g.Players); spacing-- {
		capitals = nil
		for _, id := range ids {
			near := func(other board.ID) bool { return g.Rules.Board.Distance(id, other) < spacing }
			if len(capitals) < len(g.Players) && !slices.ContainsFunc(capitals, near) {
				capitals = append(capitals, id)
			}
		}
	}
	// Those found last lie on the edge of the map, where they are safer.
	dice.Shuffle(&g.Secrets.Dice, capitals)
	return capitals
}

func (g *Game) settle(capitals []board.ID) {
	g.Countries = slices.Repeat([]Country{{Owner: Militia}}, g.Rules.Board.Len())
	for seat, id := range capitals {
		g.Countries[id] = Country{Owner: engine.Seat(seat), Capital: true}
	}
	for seat, id := range capitals {
		for _, next := range g.Rules.Board.Neighbours(id) {
			if g.Countries[next].Owner == Militia {
				g.Countries[next].Owner = engine.Seat(seat)
			}
		}
	}
}

func (g *Game) raiseMilitia(id board.ID) {
	const most = 30 // however rich the country
	figures := g.Rules.Militia
	for range min(most, figures.Fewest+g.Rules.Countries[id].Resources/figures.PerResources+g.Secrets.Dice.Between(0, figures.Extra)) {
		g.Militias++
		g.enlist(Unit{
			ID: unitID(Militia, g.Militias), Owner: Militia, Country: id,
			Design: Stock(g.Rules, g.Rules.MilitiaType), Duty: Duty{Supplied: true},
		})
	}
}

func (o Muster) check(s *State, seat engine.Seat) error {
	if err := s.during(Mustering, seat); err != nil {
		return err
	}
	switch drawn := s.Players[seat].Force; {
	case o.Force < 0 || int(o.Force) >= len(s.Rules.Forces):
		return words.Errorf("There is no such force.")
	case !s.Options.PickForces && o.Force != drawn:
		return words.Errorf("Forces are drawn in this game, and yours is: {0}.", words.Name(s.Rules.Forces[drawn].Name))
	case len(o.Requests) > len(s.Rules.Forces[o.Force].Start):
		return words.Errorf("There are more bonus requests than starting units.")
	}
	for _, traits := range o.Requests {
		if err := s.checkRequests(traits); err != nil {
			return err
		}
	}
	return nil
}

func (o Muster) apply(g *Game, seat engine.Seat) {
	g.Players[seat].Force, g.Players[seat].Done = o.Force, true
	g.tell(engine.Everyone, Mustered{seat, o.Force})
	capital := slices.IndexFunc(g.Countries, func(c Country) bool { return c.Capital && c.Owner == seat })
	for i, id := range g.Rules.Forces[o.Force].Start {
		var traits []data.Trait
		if i < len(o.Requests) {
			traits = o.Requests[i]
		}
		g.raise(seat, board.ID(capital), Stock(g.Rules, id), traits, 0)
	}
}
