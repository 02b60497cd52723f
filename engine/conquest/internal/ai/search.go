package ai

import (
	"cmp"
	"slices"

	"coldfront/engine/board"
)

const (
	passes    = 2
	shortList = 2 // errands
	// mostWork bounds the plans that are weighed for one order.
	mostWork = 1500
	// trifle is the least gain worth changing a plan for.
	trifle = one / 32
)

// improve searches for a better plan: first with whole armies, which can
// achieve what none of their parts would dare, and then with their parts.
func (h *hard) improve() {
	// The largest armies choose first.
	slices.SortStableFunc(h.squads, func(a, b squad) int {
		return cmp.Or(cmp.Compare(h.garrisons[b.home].fighters.Cost, h.garrisons[a.home].fighters.Cost), cmp.Compare(a.home, b.home))
	})
	for pass := range passes {
		before := h.total
		for rest := h.squads; len(rest) > 0; {
			size := 1
			for size < len(rest) && rest[size].home == rest[0].home {
				size++
			}
			if pass == 0 || h.work < mostWork {
				h.direct(rest[:size])
			}
			rest = rest[size:]
		}
		if pass == 0 {
			h.converge()
		}
		for i := range h.squads {
			// The second look is for those who can reach the front.
			if q := &h.squads[i]; pass == 0 || h.depth[q.home] == 1 {
				h.detach(q)
			}
		}
		if h.total == before {
			return
		}
	}
}

// recall takes all of a squad off its errands.
func (h *hard) recall(q *squad) {
	for i, count := range q.sent {
		if count > 0 {
			h.send(h.mightOf(q), -count, &q.errands[i])
		}
	}
}

// try weighs the plan with whole squads sent to one aim, and keeps it if it is better.
func (h *hard) try(squads []*squad, aim board.ID) {
	before := h.total
	for _, q := range squads {
		if to := q.errandTo(aim); q.sent[to] < q.count {
			h.recall(q)
			h.send(h.mightOf(q), q.count, &q.errands[to])
		}
	}
	if h.reckon() <= before+trifle {
		h.revert()
		return
	}
	h.keep()
	for _, q := range squads {
		clear(q.sent)
		q.sent[q.errandTo(aim)] = q.count
	}
}

// direct finds the best errand for all the squads of a country together.
func (h *hard) direct(army []squad) {
	h.party = h.party[:0]
	widest := army[0].errands
	for i := range army {
		if h.party = append(h.party, &army[i]); len(army[i].errands) > len(widest) {
			widest = army[i].errands
		}
	}
	for i := range widest {
		h.try(h.party, widest[i].aim)
	}
}

// converge tries all who can reach a country against it, or in its defence.
func (h *hard) converge() {
	h.visit++
	for i := range h.errands {
		h.seen[h.errands[i].aim] = h.visit
	}
	for _, aim := range h.near {
		if g, s := &h.grounds[aim], &h.spots[aim]; h.seen[aim] != h.visit || g.held && s.danger < one || !g.held && s.hold > one*7/8 || h.work > mostWork {
			continue
		}
		h.party = h.party[:0]
		for i := range h.squads {
			q := &h.squads[i]
			if e := &q.errands[q.errandTo(aim)]; e.aim == aim && (e.edge >= 0 || e.stop == aim) {
				h.party = append(h.party, q)
			}
		}
		if len(h.party) > 1 && h.party[0].home != h.party[len(h.party)-1].home {
			h.try(h.party, aim)
		}
	}
}

// detach tries parts of a squad on other errands. Only the first part is
// tried on all of them, and the rest on those where it did best.
func (h *hard) detach(q *squad) {
	for from := range q.sent {
		if q.sent[from] == 0 || h.work > mostWork {
			continue
		}
		h.choices = h.choices[:0]
		for i := range q.errands {
			if i != from {
				h.choices = append(h.choices, choice{errand: i})
			}
		}
		last := 0
		for _, part := range [...]int{2, 1, 5, q.count} {
			if count := (q.sent[from] + part - 1) / part; count > 0 && count != last && len(h.choices) > 0 {
				h.reassign(q, from, count)
				last = count
			}
		}
	}
}

// choice is an errand, and the plan's value with it.
type choice struct {
	errand int
	value  int64
}

// reassign moves units of a squad from one errand to the best of the choices, and cuts those down to a few.
func (h *hard) reassign(q *squad, from, count int) {
	unit := h.mightOf(q)
	for i := range h.choices {
		h.send(unit, -count, &q.errands[from])
		h.send(unit, count, &q.errands[h.choices[i].errand])
		h.choices[i].value = h.reckon()
		h.revert()
	}
	slices.SortStableFunc(h.choices, func(a, b choice) int { return cmp.Compare(b.value, a.value) })
	h.choices = h.choices[:min(shortList, len(h.choices))]
	if best := h.choices[0]; best.value > h.total+trifle {
		h.send(unit, -count, &q.errands[from])
		h.send(unit, count, &q.errands[best.errand])
		h.reckon()
		h.keep()
		q.sent[from] -= count
		q.sent[best.errand] += count
	}
}
