package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// Labels of the dice streams that a game's seed gives rise to.
const (
	streamRules = iota
	streamWeather
	streamForecast
)

// New sets a game up. The caller has checked the seats.
func New(r *data.Rules, setup engine.Setup) (*Game, engine.Result, error) {
	options, err := parseOptions(r, setup)
	if err != nil {
		return nil, engine.Result{}, err
	}
	g := &Game{
		State: State{
			Rules: r, Options: options, Picking: options.Pick,
			Players: make([]Player, len(setup.Players)), Countries: make([]Country, len(r.Countries)),
		},
		Secrets: drawSecrets(setup.Seed),
	}
	for seat, player := range g.Seats {
		player.Tech, player.Computer = options.Tech, setup.Players[seat].Level != engine.Human
		if options.Pace == engine.Rounds {
			player.Treasury = int(seat) * r.Start.SeatBonus * data.Day
		}
	}
	for id := range r.Board.All {
		g.Countries[id] = Country{Owner: Barbarians, Troops: g.horde(), Weather: g.weather(id, 0)}
	}
	if !options.Pick {
		draws := r.Start.Draws
		// A rival that only sleeps needs no fair start.
		if slices.ContainsFunc(setup.Players, func(p engine.Player) bool { return p.Level == engine.Passive }) {
			draws = 1
		}
		g.drawStarts(draws)
	}
	g.settle()
	return g, g.result(false), nil
}

func drawSecrets(seed uint64) Secrets {
	weather := dice.New(seed, streamWeather)
	return Secrets{Dice: dice.New(seed, streamRules), Weather: weather.Uint64()}
}

// Rescue gives the state in a view new secrets. All else is public, but for the other seats' marches, which halt.
func Rescue(v *View, seed uint64) *Game { return &Game{State: v.clone(), Secrets: drawSecrets(seed)} }

// horde rolls the barbarians of one country.
func (g *Game) horde() Troops {
	unit, _ := g.Rules.UnitByKey(g.Rules.Barbarians.Units[g.Options.Tech-1])
	return tidy(Troops{{Unit: unit, Count: g.Secrets.Dice.Between(g.Rules.Barbarians.Fewest, g.Rules.Barbarians.Most)}})
}

// StartingUnits is the army that a player would start with in a country.
func (s *State) StartingUnits(id board.ID) engine.Force {
	start := &s.Rules.Start
	unit, _ := s.Rules.UnitByKey(start.Units[s.Options.Tech-1])
	hundredths := (start.UnitsBase - s.Rules.Countries[id].Resources[data.Medium]) * start.UnitsPercent[s.Options.Units]
	return engine.Force{}.With(unit, max(1, (hundredths+50)/100))
}

func (g *Game) settleIn(seat engine.Seat, id board.ID) {
	country, units := &g.Countries[id], g.StartingUnits(id)
	country.Factory = len(g.Held(seat)) == 0
	country.Owner, country.Troops = seat, TroopsOf(units, 0)
	g.emit(Settled{seat, id, units})
}

func (g *Game) drawStarts(draws int) {
	spacing := g.Rules.Start.Spacing
	if len(g.Players) >= g.Rules.Start.CrowdedFrom {
		spacing = g.Rules.Start.CrowdedSpacing
	}
	for seat, id := range g.drawCapitals(spacing, draws) {
		g.settleIn(engine.Seat(seat), id)
	}
	for pick := len(g.Players); pick < len(g.Players)*g.Options.Countries; pick++ {
		seat := g.pickerAt(pick)
		g.settleIn(seat, g.drawFurther(seat, spacing))
	}
}

// drawCapitals draws one country for each seat, all at least spacing borders
// apart, or less where the map forces it. Of so many draws it keeps the fairest.
func (g *Game) drawCapitals(spacing, draws int) []board.ID {
	// Enough to search a map of our size through, and a bound for any other.
	const budget = 200_000
	candidates := g.Held(Barbarians)
	dice.Shuffle(&g.Secrets.Dice, candidates)
	for ; ; spacing-- {
		steps := budget
		if capitals := spread(g.Rules.Board, candidates, len(g.Players), spacing, &steps); capitals != nil {
			for gap := g.unfairness(capitals); draws > 1 && steps > 0; draws-- {
				dice.Shuffle(&g.Secrets.Dice, candidates)
				if other := spread(g.Rules.Board, candidates, len(g.Players), spacing, &steps); other != nil {
					if otherGap := g.unfairness(other); otherGap < gap {
						capitals, gap = other, otherGap
					}
				}
			}
			// The search favours its earlier finds, which must not favour a seat.
			dice.Shuffle(&g.Secrets.Dice, capitals)
			return capitals
		}
	}
}

// spread finds the first n candidates that lie spacing apart, or returns nil.
func spread(b *board.Board, candidates []board.ID, n, spacing int, steps *int) []board.ID {
	if n == 0 {
		return []board.ID{}
	}
	for i := 0; i+n <= len(candidates) && *steps > 0; i++ {
		*steps--
		first := candidates[i]
		apart := slices.DeleteFunc(slices.Clone(candidates[i+1:]), func(id board.ID) bool { return b.Distance(first, id) < spacing })
		if rest := spread(b, apart, n-1, spacing, steps); rest != nil {
			return append(rest, first)
		}
	}
	return nil
}

// drawFurther draws another country for a seat, as far from its rivals as
// spacing asks, or else as far as there is room for.
func (g *Game) drawFurther(seat engine.Seat, spacing int) board.ID {
	var rivals, best []board.ID
	for other := range g.Seats {
		if other != seat {
			rivals = append(rivals, g.Held(other)...)
		}
	}
	distances, farthest := g.Rules.Board.Spread(rivals, nil), 0
	for _, id := range g.Held(Barbarians) {
		switch distance := min(distances[id], spacing); {
		case distance > farthest:
			best, farthest = []board.ID{id}, distance
		case distance == farthest:
			best = append(best, id)
		}
	}
	return best[g.Secrets.Dice.Below(len(best))]
}
