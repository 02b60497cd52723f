package play

import (
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

const (
	fewestRounds = 5
	mostRounds   = 200
)

// OptionList describes the options for the New game screen.
func OptionList() []engine.Option {
	return []engine.Option{
		{
			Key: "powers", Label: words.T("Superpowers"), Default: "pick",
			Choices: []engine.Choice{{Value: "draw", Label: words.T("Drawn")}, {Value: "pick", Label: words.T("Picked")}},
			Help:    words.T("Players pick theirs as the game opens, and whoever moves last picks first. Or they are drawn by lot."),
		},
		{
			Key: "victory", Label: words.T("Victory"), Default: "last",
			Choices: []engine.Choice{{Value: "last", Label: words.T("Last player")}, {Value: "worth", Label: words.T("Net worth")}},
			Help:    words.T("Play until one superpower is left, or let net worth decide after a number of turns."),
		},
		{
			Key: "turns", Label: words.T("Turns"), Default: "20", Choices: rulekit.Numbers(fewestRounds, mostRounds), WhenKey: "victory", WhenValue: "worth",
			Help: words.T("When everybody has had this many turns, the highest net worth wins."),
		},
	}
}

// New starts a game. The seats have been checked.
func New(r *data.Rules, setup engine.Setup) (*Game, engine.Result, error) {
	options, err := setup.Options.Resolve(OptionList())
	if err != nil {
		return nil, engine.Result{}, err
	}
	usual := data.Goods{data.Oil: r.Market.Usual, data.Grain: r.Market.Usual, data.Minerals: r.Market.Usual}
	g := &Game{Secrets: Secrets{dice.New(setup.Seed)}, State: State{
		Rules: r, Round: 1, Active: engine.Seat(len(setup.Players) - 1), Prices: usual, Quotes: []data.Goods{usual},
	}}
	if options["victory"] == "worth" {
		g.Limit, _ = strconv.Atoi(options["turns"]) // it is one of the choices
	}
	for seat := range setup.Players {
		g.Players = append(g.Players, Player{
			Power:  data.NoPower,
			Goods:  data.Goods{r.Start.Money + seat*r.Start.PerSeat, r.Start.Resources, r.Start.Resources, r.Start.Resources},
			Levels: [Projects]int{ArmiesTech: r.Start.Tech, NavalTech: r.Start.Tech},
		})
	}
	for id := range r.All {
		space := Space{Owner: engine.Neutral}
		light, _ := data.Pair(r.Sea(id))
		space.Units[light] = r.Guards[id] + g.Secrets.Dice.Between(0, r.Neutrals.Extra)
		g.Spaces = append(g.Spaces, space)
	}
	for options["powers"] == "draw" && g.Phase == Choosing {
		free := g.FreePowers()
		Choose{free[g.Secrets.Dice.Below(len(free))]}.apply(g, g.Active)
	}
	return g, g.result(), nil
}

// FreePowers lists those that nobody has chosen.
func (s *State) FreePowers() (free []data.PowerID) {
	for power := range data.PowerID(len(s.Rules.Powers)) {
		if !slices.ContainsFunc(s.Players, func(p Player) bool { return p.Power == power }) {
			free = append(free, power)
		}
	}
	return free
}

func (o Choose) check(s *State, seat engine.Seat) error {
	switch {
	case s.Players[seat].Power != data.NoPower:
		return words.Errorf("You have a superpower already.")
	case s.Active != seat:
		return words.Errorf("It is not your turn to choose.")
	case !slices.Contains(s.FreePowers(), o.Power):
		return words.Errorf("That superpower is not free.")
	}
	return nil
}

func (o Choose) apply(g *Game, seat engine.Seat) {
	power, player := &g.Rules.Powers[o.Power], &g.Players[seat]
	player.Power = o.Power
	settle := func(id board.ID, units Troops) {
		g.Spaces[id] = Space{Owner: seat, Units: units, Policy: player.Policy}
	}
	for _, home := range power.Homes {
		settle(home, Troops{data.Army: g.Rules.Start.Armies})
	}
	settle(power.Waters, Troops{data.Navy: g.Rules.Start.Navies})
	g.tell(Chosen{seat, o.Power})
	g.nextChooser()
}

// nextChooser goes against the order of play, which makes up for moving late.
func (g *Game) nextChooser() {
	for g.Active >= 0 && (g.Players[g.Active].Out || g.Players[g.Active].Power != data.NoPower) {
		g.Active--
	}
	if g.Active < 0 {
		g.nextTurn()
	}
}
