package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// View is what one seat knows. It is immutable.
type View struct {
	State
	Viewer engine.Seat `json:"viewer"`
	// Bands holds, by country, the band that its units' total supply cost lies in.
	Bands []Band `json:"bands"`
}

var _ engine.View = (*View)(nil)

// Band counts the limits of intelligence that an army is larger than.
type Band int

// Sees reports whether a seat knows exactly what stands in a country.
func (s *State) Sees(seat engine.Seat, id board.ID) bool {
	held := func(id board.ID) bool { return s.Countries[id].Owner == seat }
	return s.Seated(seat) && (held(id) || s.Terrain(id) != data.Forest && slices.ContainsFunc(s.Rules.Board.Neighbours(id), held))
}

// View implements engine.Game. It starts empty, and adds what the seat may know.
func (g *Game) View(seat engine.Seat) engine.View {
	if !g.Seated(seat) {
		seat = engine.Neutral
	}
	v := &View{Viewer: seat, State: State{
		Rules: g.Rules, Options: g.Options, Turn: g.Turn, Phase: g.Phase, Active: g.Active, Outcome: g.Outcome,
		Players: make([]Player, len(g.Players)), Countries: slices.Clone(g.Countries), Battle: g.Battle.seenBy(seat),
	}}
	for other, player := range g.Players {
		if engine.Seat(other) != seat {
			player = Player{
				Force: player.Force, Turns: player.Turns, Out: player.Out, Done: player.Done,
				Morale: player.Morale, Air: player.Air && g.Phase == Fighting,
			}
		}
		v.Players[other] = player
	}
	g.scout(v)
	return v
}

func (g *Game) scout(v *View) {
	seen, costs := make([]bool, len(g.Countries)), make([]data.Points, len(g.Countries))
	for id := range g.Rules.Board.All {
		seen[id] = g.Sees(v.Viewer, id)
	}
	var engaged []engine.UnitID
	if b := v.Battle; b != nil {
		engaged = slices.Concat(b.Sides[combat.Attacker].Units, b.Sides[combat.Defender].Units)
	}
	known := g.Select(func(u *Unit) bool {
		if u.Fresh && g.Phase != Fighting && u.Owner != v.Viewer {
			return false
		}
		costs[u.Country] += u.Cost()
		return seen[u.Country] || slices.Contains(engaged, u.ID)
	})
	v.Units, v.Bands = make([]Unit, len(known)), make([]Band, len(costs))
	for i, u := range known {
		v.Units[i] = *u
	}
	for id, cost := range costs {
		for _, limit := range g.Rules.Intelligence.Bands {
			if cost > data.Whole(limit) {
				v.Bands[id]++
			}
		}
	}
}

func (b *Battle) seenBy(seat engine.Seat) *Battle {
	if b == nil {
		return nil
	}
	seen, involved := &Battle{Country: b.Country, From: b.From, Surprise: b.Surprise, Rolled: b.Rolled, Winner: b.Winner}, b.parties().Has(seat)
	for side, party := range b.Sides {
		seen.Sides[side] = Party{Seat: party.Seat, Asked: party.Asked}
		if involved {
			seen.Sides[side].Units, seen.Sides[side].Dealt = party.Units, party.Dealt
		}
		if involved && (b.Rolled || party.Seat == seat) {
			seen.Sides[side].Plan = party.Plan
		}
	}
	return seen
}

// Estimate bounds the total supply cost in a country. The last band is open,
// and is given as reaching twice its start.
func (v *View) Estimate(id board.ID) (low, high data.Points) {
	limits, band := v.Rules.Intelligence.Bands, int(v.Bands[id])
	if band > 0 {
		low = data.Whole(limits[band-1])
	}
	if band == len(limits) {
		return low, 2 * low
	}
	return low, data.Whole(limits[band])
}

// Seat implements engine.View.
func (v *View) Seat() engine.Seat { return v.Viewer }

// Pending implements engine.View. Other seats' defaults are blank, and show only their kind.
func (v *View) Pending() []engine.Decision { return v.pending(engine.Only(v.Viewer)) }

// Check implements engine.View.
func (v *View) Check(o engine.Order) error { return v.check(v.Viewer, o) }
