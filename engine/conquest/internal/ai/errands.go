package ai

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
)

// Limits on the choices that are weighed.
const (
	mostGoals = 3 // posts beyond this turn's reach, for each country
	mostReach = 3 // borders crossed in one order
)

// errand is one thing that units could do with their turn.
type errand struct {
	aim    board.ID // the country that they make for, or attack
	stop   board.ID // where they end the turn, or attack from
	edge   int      // of stop that they attack across, or -1
	onward bool     // they would have a move left after the attack
	goal   board.ID // the post that they will serve
	timely int64    // the share of their use that the road to it leaves
}

// squad is the like units of one country that have the same move points.
type squad struct {
	home    board.ID
	unit    engine.UnitID
	count   int
	errands []errand // the first is to stay
	sent    []int    // how many are on each
}

// errandTo finds the errand that has an aim, or else the one to stay.
func (q *squad) errandTo(aim board.ID) int {
	for i := range q.errands {
		if q.errands[i].aim == aim {
			return i
		}
	}
	return 0
}

// timely is the share of its use that an army keeps over a road.
func (h *hard) timely(borders, speed int) int64 {
	return one * h.Haste / (h.Haste + 100*int64(borders)/int64(speed))
}

// goal is a post, and how loudly it calls.
type goal struct {
	post board.ID
	call int64
}

func louder(a, b goal) int { return cmp.Or(cmp.Compare(b.call, a.call), cmp.Compare(a.post, b.post)) }

// goals ranks the posts that units in a country could reach with their moves, and the loudest few beyond.
func (h *hard) goals(from board.ID, moves int) []goal {
	route, far := h.route(from), make([]goal, 0, mostGoals+1)
	h.ranked = h.ranked[:0]
	for _, id := range h.borders {
		if route[id] == board.Unreachable {
			continue
		}
		if g := (goal{id, h.call(route, id)}); route[id] <= moves {
			h.ranked = append(h.ranked, g)
		} else if len(far) < mostGoals || g.call > far[mostGoals-1].call {
			far = append(far, g)
			slices.SortFunc(far, louder)
			far = far[:min(mostGoals, len(far))]
		}
	}
	h.ranked = append(h.ranked, far...)
	slices.SortFunc(h.ranked, louder)
	return h.ranked
}

// call is a post's need of units, as heard from the start of a route.
func (h *hard) call(route []int, post board.ID) int64 {
	return h.grounds[post].need / int64(1+route[post])
}

// waiting is the errand of units that end their turn in a country, with no further plan.
func (h *hard) waiting(id board.ID, speed int) errand {
	e := errand{aim: id, stop: id, edge: -1, goal: id, timely: one}
	if !h.grounds[id].post {
		route, most := h.route(id), int64(-1)
		for _, post := range h.borders {
			if route[post] != board.Unreachable && h.call(route, post) > most {
				e.goal, most = post, h.call(route, post)
			}
		}
		e.timely = h.timely(route[e.goal], speed)
	}
	return e
}

// errandsFrom lists what units in a country could do with their move points.
func (h *hard) errandsFrom(from board.ID, moves, speed int) []errand {
	start, route := len(h.errands), h.route(from)
	moves = min(moves, mostReach)
	h.errands = append(h.errands, h.waiting(from, speed))
	for _, ranked := range h.goals(from, moves) {
		goal := ranked.post
		if goal != from {
			stop := from
			for range min(moves, route[goal]) {
				stop = h.step(stop, goal)
			}
			h.errands = append(h.errands, errand{aim: goal, stop: stop, edge: -1, goal: goal, timely: h.timely(route[goal]-route[stop], speed)})
		}
		if route[goal] < moves {
			h.attacksFrom(goal, start, moves-route[goal] > 1)
		}
	}
	// A step back from a rival keeps an army out of its reach.
	if g := &h.grounds[from]; slices.ContainsFunc(h.Rules.Board.Neighbours(from), h.rival) {
		for i := range g.edges {
			if back := g.edges[i].to; h.grounds[back].held && !h.grounds[back].post {
				h.errands = append(h.errands, errand{aim: back, stop: back, edge: -1, goal: from, timely: h.timely(1, speed)})
				break
			}
		}
	}
	return h.errands[start:]
}

// attacksFrom adds the attacks from a post to the errands listed since start.
// Of several ways to a target it keeps the direct one, or else the one by the largest army.
func (h *hard) attacksFrom(post board.ID, start int, onward bool) {
	for i, next := range h.Rules.Board.Neighbours(post) {
		if h.grounds[next].held || h.garrisons[next].nukes > 0 && h.winterLooms(1) {
			continue
		}
		attack, listed := errand{aim: next, stop: post, edge: i, onward: onward}, h.errands[start:]
		home := listed[0].stop
		switch known := slices.IndexFunc(listed, func(e errand) bool { return e.aim == next }); {
		case known < 0:
			h.errands = append(h.errands, attack)
		case post == home || listed[known].stop != home && h.garrisons[post].ready > h.garrisons[listed[known].stop].ready:
			listed[known] = attack
		}
	}
}

// draft starts a plan in which everybody stays where they are.
func (h *hard) draft() {
	h.look()
	h.total, h.buying = 0, false
	for id := range h.spots {
		h.spots[id] = spot{scores: scores{left: one}}
	}
	h.keep()
	for _, id := range h.held {
		s, here := h.touch(id, staleForce), &h.garrisons[id]
		s.hold, s.present = one, here.all
		s.present.Add(&here.fighters, -1)
		stay, speed := errand{}, -1
		for _, troop := range h.Countries[id].Troops {
			if unit := &h.Rules.Units[troop.Unit]; unit.Fights() {
				if unit.Move != speed {
					stay, speed = h.waiting(id, unit.Move), unit.Move
				}
				h.send(&h.table[troop.Unit], troop.Count, &stay)
			}
		}
	}
	h.reckon()
	h.keep()
}

// mobilise makes squads of the fighters in some countries that can still move.
func (h *hard) mobilise(homes []board.ID) {
	h.squads, h.errands, h.counts = h.squads[:0], h.errands[:0], h.counts[:0]
	h.work = 1 // the draft
	for _, id := range homes {
		first := len(h.squads)
		for _, troop := range h.Countries[id].Troops {
			if troop.Moves > 0 && h.Rules.Units[troop.Unit].Fights() {
				h.enlist(first, squad{home: id, unit: troop.Unit, count: troop.Count}, troop.Moves)
			}
		}
	}
}

// enlist adds a squad. It shares the errands of an equally fast one since first.
func (h *hard) enlist(first int, q squad, moves int) {
	speed := h.Rules.Units[q.unit].Move
	if last := len(h.squads) - 1; last >= first && h.gait == [2]int{moves, speed} {
		q.errands = h.squads[last].errands
	} else {
		q.errands, h.gait = h.errandsFrom(q.home, moves, speed), [2]int{moves, speed}
	}
	start := len(h.counts)
	h.counts = append(h.counts, make([]int, len(q.errands))...)
	q.sent = h.counts[start:]
	q.sent[0] = q.count
	h.squads = append(h.squads, q)
}

func (h *hard) mightOf(q *squad) *estimate.Might { return &h.table[q.unit] }
