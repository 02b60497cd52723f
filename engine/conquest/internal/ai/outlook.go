package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
)

// sight is how many borders away a rival's army looms over a post.
const sight = 4

// ground is what the hard player knows of a country before it plans anything.
type ground struct {
	held, rival bool
	away        int // borders from the nearest held country
	edges       []edge

	// As a place to take.
	prize, beyond int64
	spite         int64 // the share of its owner's losses that counts as a gain
	appeal        int64 // its prize for the work
	focus         int64 // the share of its army's attention that one neighbour gets
	later         combat.Field
	backing       estimate.Might // what would join its defence

	// As a place to hold. A post is held, or could be taken now, and has foreign neighbours.
	post     bool
	stake    int64
	need     int64
	field    combat.Field
	dose     int64
	backstop estimate.Might // what could still be bought to defend it
	looming  estimate.Might // rivals' armies that are not yet next to it
}

// edge is a border, seen from one side.
type edge struct {
	to     board.ID
	back   int            // its index among the edges of the other side
	share  int64          // of an army here that would turn against the other side
	behind estimate.Might // fast units that could attack through the other side
	wave   estimate.Might // the units planned to attack across it
}

// power sums a player up, in resources.
type power struct{ income, army int64 }

// lay sets the grounds out for a new map.
func (h *hard) lay() {
	b := h.Rules.Board
	h.grounds, h.spots, h.seen = make([]ground, b.Len()), make([]spot, b.Len()), make([]int, b.Len())
	h.laidFor, h.horizon = h.Rules, horizon{}
	for id := range b.All {
		for _, next := range b.Neighbours(id) {
			h.grounds[id].edges = append(h.grounds[id].edges, edge{to: next, back: slices.Index(b.Neighbours(next), id)})
		}
	}
}

// look works the grounds out from a view.
func (h *hard) look() {
	if h.laidFor != h.Rules {
		h.lay()
	}
	h.sizeUp()
	b := h.Rules.Board
	h.horizon.update(b, h.held, h.abroad)
	away, contested := h.horizon.away, h.horizon.contested
	h.near, h.armies = h.near[:0], h.armies[:0]
	for id := range b.All {
		g := &h.grounds[id]
		*g = ground{edges: g.edges, held: h.mine(id), rival: h.rival(id), away: away[id], prize: h.value(id)}
		switch {
		case g.rival:
			g.spite = h.spite[h.Countries[id].Owner]
			g.prize += times(g.prize, g.spite) + times(h.scholars(id), g.spite)
		case !g.held:
			if g.prize += percent(one*int64(h.Yield(id)), h.Spoil); contested[id] <= 2 {
				g.prize = percent(g.prize, h.Contested)
			}
		}
		if g.rival && g.away <= sight+1 && h.garrisons[id].fighters.Cost > 0 {
			h.armies = append(h.armies, id)
		}
		if g.away <= 2 {
			h.near = append(h.near, id)
		}
	}
	h.lookBeyond()
	for _, id := range h.near {
		if !h.grounds[id].held {
			h.lookAtTarget(id)
		}
	}
	for _, id := range h.near {
		if h.grounds[id].away <= 1 {
			h.lookAtPost(id)
		}
	}
}

// sizeUp weighs the rivals. The stronger one is among them, the more its losses count.
func (h *hard) sizeUp() {
	h.powers, h.foes, h.own, h.abroad = [engine.MaxSeats]power{}, estimate.Might{}, estimate.Might{}, h.abroad[:0]
	for id := range h.Rules.Board.All {
		owner, fighters := h.Countries[id].Owner, &h.garrisons[id].fighters
		if h.Seated(owner) {
			h.powers[owner].income += int64(h.Yield(id))
			h.powers[owner].army += fighters.Cost / one
		}
		switch {
		case owner == h.Viewer:
			h.own.Add(fighters, 1)
		case h.Seated(owner):
			h.abroad = append(h.abroad, id)
			h.foes.Add(fighters, 1)
		default:
			h.foes.AddShare(fighters, one/4)
		}
	}
	rank := func(seat engine.Seat) int64 { return 1 + 4*h.powers[seat].income + h.powers[seat].army }
	var all int64
	for seat := range h.Seats {
		if seat != h.Viewer {
			all += rank(seat)
		}
	}
	for seat, player := range h.Seats {
		h.spite[seat] = percent(one, h.Crowd) + percent(one, h.Duel-h.Crowd)*min(all, rank(seat))/max(1, all)
		h.guards[seat] = h.guard(player.Tech)
	}
}

// guard is the land unit that a player of a tech level would defend with.
func (h *hard) guard(tech int) *estimate.Might {
	best, most := &estimate.Might{}, int64(0)
	for id := range h.Rules.Units {
		if unit := &h.Rules.Units[id]; unit.Kind == data.Land && unit.Tech <= tech && quality(unit, false, 0) > most {
			best, most = &h.table[id], quality(unit, false, 0)
		}
	}
	return best
}

// value is the worth of holding a country.
func (h *hard) value(id board.ID) int64 {
	value := percent(one, h.Land+h.Days*int64(h.Yield(id)))
	if h.racing() {
		value += one * goalWorth
	}
	if h.Countries[id].Factory {
		value += percent(one*int64(h.Rules.Economy.FactoryCost), h.Works)
	}
	return value
}

// scholars is what the scientists in a player's country are worth beyond their price.
func (h *hard) scholars(id board.ID) int64 {
	if h.garrisons[id].scientists == 0 || h.Players[h.Countries[id].Owner].Tech == h.Rules.TopTech() {
		return 0
	}
	g := &h.garrisons[id]
	return percent(g.all.Cost-g.fighters.Cost, h.Scholar)
}

// lookBeyond credits each foreign country with the land that it opens the way to.
func (h *hard) lookBeyond() {
	away := h.horizon.away
	for _, id := range h.horizon.inward {
		g, neighbours, ways := &h.grounds[id], h.Rules.Board.Neighbours(id), int64(0)
		for _, next := range neighbours {
			if away[next] < g.away {
				ways++
			}
		}
		weight := h.Beyond
		if g.rival {
			weight = h.Inroad
		}
		credit := percent(g.prize+g.beyond, min(90, weight)) / ways
		for _, next := range neighbours {
			if away[next] < g.away {
				h.grounds[next].beyond += credit
			}
		}
	}
}

// fieldIn is what an attack on a country is expected to meet in so many hours.
func (h *hard) fieldIn(id board.ID, hours int) combat.Field {
	const usual = 87 // percent, of weather that nobody has forecast
	field, forecast := h.Field(id), h.Forecast(id)
	if ahead := (h.Hour+hours)/h.Rules.Weather.PeriodHours - h.Period(); ahead > len(forecast) {
		field.Weather = usual
	} else if ahead > 0 {
		field.Weather = usual + (h.Rules.WeatherPercent(forecast[ahead-1])-usual)*int(min(100, h.Trust))/100
	}
	return field
}

func (h *hard) lookAtTarget(id board.ID) {
	g, owner := &h.grounds[id], h.Countries[id].Owner
	g.later = h.fieldIn(id, data.Day)
	// A token defender keeps an empty country from looking infinitely easy.
	g.backing = estimate.Might{Units: [2]int64{one / 4}, Health: [2]int64{one / 4}}
	others := int64(0)
	if g.rival {
		guard := h.guards[owner]
		g.backing.AddShare(guard, one/2)
		if h.Countries[id].Factory && guard.Cost > 0 {
			g.backing.AddShare(guard, percent(one*one*h.powers[owner].income/guard.Cost, h.Levy))
		}
		for i := range g.edges {
			if next := g.edges[i].to; h.Countries[next].Owner == owner {
				g.backing.AddShare(&h.garrisons[next].fighters, percent(one, h.Backing))
			} else {
				others++
			}
		}
	}
	g.focus = one * 100 / (100 + h.Distract*max(0, others-1))
	g.appeal = 1 + (g.prize+g.beyond)*int64(g.later.Terrain)/(2*one+h.garrisons[id].all.Hits()+g.backing.Hits())
}

func (h *hard) lookAtPost(id board.ID) {
	g := &h.grounds[id]
	g.stake, g.dose = h.value(id), h.dose(id)
	var appeal, shielded, spite int64
	h.visit++
	for i := range g.edges {
		e := &g.edges[i]
		e.wave = estimate.Might{}
		if next := &h.grounds[e.to]; !next.held {
			g.post, appeal, spite = true, appeal+next.appeal, max(spite, next.spite)
			g.need += (next.prize+next.beyond)/2 + times(h.garrisons[e.to].fighters.Cost, next.spite)
			h.lookBehind(id, e)
		} else if h.depth[e.to] > 1 {
			shielded += h.value(e.to) + h.scholars(e.to)
		}
	}
	if !g.post {
		return
	}
	g.stake += times(g.stake, spite) + percent(shielded, h.Gate)
	g.field = h.fieldIn(id, data.Day/2)
	for i := range g.edges {
		if next := &h.grounds[g.edges[i].to]; !next.held {
			g.edges[i].share = one * next.appeal / (next.appeal + percent(appeal-next.appeal, h.Split))
		}
	}
	for _, other := range h.armies {
		if distance := h.Rules.Board.Distance(id, other); distance > 1 && distance <= sight {
			share := int64(one)
			for range distance - 1 {
				share = percent(share, min(90, h.Looming))
			}
			g.looming.AddShare(&h.garrisons[other].fighters, share)
		}
	}
	if !g.held {
		return
	}
	g.stake += h.scholars(id)
	if guard, funds := h.guards[h.Viewer], one*int64(h.me.Resources()); h.Room(id) > 0 && guard.Cost > 0 && funds >= guard.Cost {
		g.backstop.AddShare(guard, percent(one, h.Militia))
		if h.Countries[id].Producing() {
			g.backstop.AddShare(guard, percent(one*funds/guard.Cost, h.Backstop))
		}
	}
}

// lookBehind finds the fast units that could attack a post through a rival's country, counting each once.
func (h *hard) lookBehind(id board.ID, e *edge) {
	e.behind = estimate.Might{}
	if !h.grounds[e.to].rival {
		return
	}
	for _, behind := range h.Rules.Board.Neighbours(e.to) {
		if h.seen[behind] != h.visit && h.Countries[behind].Owner == h.Countries[e.to].Owner && h.Rules.Board.Distance(behind, id) > 1 {
			h.seen[behind] = h.visit
			e.behind.Add(&h.garrisons[behind].fast, 1)
		}
	}
}
