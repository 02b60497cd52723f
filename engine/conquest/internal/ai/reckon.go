package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
)

// spot is a country as the plan would leave it. The plan's value is the sum of
// the spots' values, and a change to it works out only the spots that it touches.
type spot struct {
	stale staleness
	scores
	forces
}

type scores struct {
	hold     int64 // the chance that it is ours
	lost     int64 // the share of its attackers
	left     int64 // the share of its defenders, if it is not taken
	spoils   int64 // of the attack on it
	danger   int64 // from the replies
	standing int64 // of the army here, in later turns
	prospect int64 // of taking it later
}

type forces struct {
	present estimate.Might // at the end of the turn
	coming  estimate.Might // in the turns after, discounted by the wait
	back    estimate.Might // home from attacks that fail
	onward  estimate.Might // the attackers that would have a move left
}

type staleness uint8

const (
	staleBattle staleness = 1 << iota
	staleForce
	staleDanger
	staleProspect
	saved // in the journal
)

// journal holds what a trial has overwritten.
type journal struct {
	ids    []board.ID
	scores []scores
	forces []overwritten
	total  int64
}

type overwritten struct {
	at  *estimate.Might
	was estimate.Might
}

// touch marks a spot to be worked out again.
func (h *hard) touch(id board.ID, stale staleness) *spot {
	s := &h.spots[id]
	if s.stale == 0 {
		h.undo.ids, h.undo.scores = append(h.undo.ids, id), append(h.undo.scores, s.scores)
	}
	s.stale |= stale | saved
	return s
}

// change notes a force in the journal, and returns it for changing.
func (h *hard) change(force *estimate.Might) *estimate.Might {
	n := len(h.undo.forces)
	h.undo.forces = slices.Grow(h.undo.forces, 1)[:n+1]
	h.undo.forces[n].at, h.undo.forces[n].was = force, *force
	return force
}

// keep makes the changes since the last keep or revert part of the plan.
func (h *hard) keep() {
	u := &h.undo
	for _, id := range u.ids {
		h.spots[id].stale = 0
	}
	u.ids, u.scores, u.forces, u.total = u.ids[:0], u.scores[:0], u.forces[:0], h.total
}

// revert takes them back.
func (h *hard) revert() {
	u := &h.undo
	for i, id := range u.ids {
		h.spots[id].scores = u.scores[i]
	}
	for i := len(u.forces) - 1; i >= 0; i-- {
		*u.forces[i].at = u.forces[i].was
	}
	h.total = u.total
	h.keep()
}

// send gives so many of a unit an errand or, if count is negative, takes them off it.
func (h *hard) send(unit *estimate.Might, count int, e *errand) {
	n := int64(count)
	if e.edge < 0 {
		h.change(&h.touch(e.stop, staleDanger).present).Add(unit, n)
		var share estimate.Might
		share.AddShare(unit, e.timely)
		h.change(&h.touch(e.goal, staleForce).coming).Add(&share, n)
		return
	}
	h.change(&h.grounds[e.stop].edges[e.edge].wave).Add(unit, n)
	h.touch(e.stop, staleForce)
	if target := h.touch(e.aim, staleBattle); e.onward {
		h.change(&target.onward).Add(unit, n)
	}
}

// reckon brings the touched spots up to date, and returns the plan's value.
func (h *hard) reckon() int64 {
	h.work++
	// Each step may touch more spots, for the steps after it.
	for _, id := range h.undo.ids {
		if h.spots[id].stale&staleBattle != 0 {
			h.reckonBattle(id)
		}
	}
	for _, id := range h.undo.ids {
		if h.spots[id].stale&staleForce != 0 {
			h.reckonForce(id)
		}
	}
	for _, id := range h.undo.ids {
		s := &h.spots[id]
		if s.stale&staleDanger != 0 {
			h.total += s.danger - s.standing
			s.danger, s.standing = h.replies(id)
			h.total -= s.danger - s.standing
		}
		if s.stale&staleProspect != 0 {
			h.total -= s.prospect
			s.prospect = h.prospect(id)
			h.total += s.prospect
		}
		s.stale = saved
	}
	return h.total
}

// reckonBattle fights the planned attack on a country.
func (h *hard) reckonBattle(id board.ID) {
	g, there := &h.grounds[id], &h.garrisons[id]
	s := h.touch(id, staleForce|staleProspect)
	var attack estimate.Might
	home, largest := board.None, int64(0)
	for i := range g.edges {
		e := &g.edges[i]
		next := &h.grounds[e.to]
		if wave := &next.edges[e.back].wave; next.held && wave.Cost > 0 {
			attack.Add(wave, 1)
			h.touch(e.to, staleForce)
			if wave.Cost > largest {
				home, largest = e.to, wave.Cost
			}
		} else if next.post && h.spots[e.to].hold > 0 {
			h.touch(e.to, staleDanger)
		}
	}
	h.total -= s.spoils
	s.hold, s.lost, s.left, s.spoils = 0, 0, one, 0
	if largest == 0 {
		return
	}
	// Waves attack one after another, and the defenders fire at each.
	defence, fire := there.all, one+percent(one*(attack.Cost-largest)/largest, h.Waves)
	defence.Defend = [2]int64{times(defence.Defend[0], fire), times(defence.Defend[1], fire)}
	o := estimate.Battle(&attack, &defence, h.Field(id), h.rounds)
	s.hold, s.lost, s.left = o.Capture, o.Lost, survivors(o, &defence)
	*h.change(&s.present) = estimate.Might{}
	s.present.AddShare(&attack, one-o.Lost)
	*h.change(&s.coming) = s.present
	s.spoils = h.gains(id, &attack, o)
	if s.onward.Cost > 0 && o.Capture > one/4 {
		s.spoils += times(h.chain(id), o.Capture)
	}
	if there.nukes > 0 && h.me.Battle == nil {
		s.spoils -= times(h.answer(home, id, largest), min(one, 2*o.Capture))
	}
	h.total += s.spoils
}

// survivors is the share of the defenders that is left when an attack fails.
func survivors(o estimate.Outcome, defence *estimate.Might) int64 {
	return max(one-o.Killed, min(one, one*one/max(1, defence.Size())))
}

// gains is what an attack wins less what it loses.
func (h *hard) gains(id board.ID, attack *estimate.Might, o estimate.Outcome) int64 {
	g, defence := &h.grounds[id], &h.garrisons[id].all
	prize, weakened := g.prize+percent(g.beyond, h.Opening), times(one-o.Capture, one-survivors(o, defence))
	gain := times(prize, o.Capture) - percent(times(attack.Cost, o.Lost), h.Blood)
	if g.rival {
		return gain + times(times(defence.Cost, o.Capture+weakened), g.spite)
	}
	// Barbarians get no reinforcements, so what a siege kills stays dead.
	return gain + percent(times(prize, weakened), h.Siege)
}

// chain is the value of going on from a captured country in the same turn.
func (h *hard) chain(id board.ID) int64 {
	var force estimate.Might
	force.AddShare(&h.spots[id].onward, one-h.spots[id].lost)
	var best int64
	for _, next := range h.Rules.Board.Neighbours(id) {
		if h.grounds[next].away > 1 {
			best = max(best, h.gains(next, &force, estimate.Battle(&force, &h.garrisons[next].all, h.Field(next), h.rounds)))
		}
	}
	return percent(best, h.Chain)
}

// answer is what a defender's nukes would destroy in the attackers' home.
func (h *hard) answer(home, target board.ID, gone int64) int64 {
	here := &h.garrisons[home]
	return times(max(0, here.all.Cost-gone)+h.value(home), estimate.Strike(h.Rules, h.garrisons[target].nukes, here.sdi))
}

// reckonForce adds up the attackers who would come home to a country.
func (h *hard) reckonForce(id board.ID) {
	g, s := &h.grounds[id], h.touch(id, staleDanger)
	if !g.post {
		return
	}
	if s.back.Cost != 0 {
		*h.change(&s.back) = estimate.Might{}
	}
	for i := range g.edges {
		e := &g.edges[i]
		if h.grounds[e.to].held {
			continue
		}
		if target := h.touch(e.to, staleProspect); e.wave.Cost > 0 {
			if share := times(one-target.hold, one-target.lost); times(e.wave.Cost, share) > 0 {
				h.change(&s.back).AddShare(&e.wave, share)
			}
		}
	}
}

// prospect is the value of the armies that could attack a country in the turns to come.
func (h *hard) prospect(id board.ID) int64 {
	g, s := &h.grounds[id], &h.spots[id]
	if s.hold == one {
		return 0
	}
	var pool estimate.Might
	for i := range g.edges {
		e := &g.edges[i]
		if next := &h.spots[e.to]; next.hold > 0 {
			share := times(h.grounds[e.to].edges[e.back].share, next.hold)
			if next.coming.Cost > 0 {
				pool.AddShare(&next.coming, share)
			}
			if next.back.Cost > 0 {
				pool.AddShare(&next.back, share)
			}
		}
	}
	if pool.Cost <= 0 {
		return 0
	}
	defence := g.backing
	defence.AddShare(&h.garrisons[id].all, s.left)
	prize, edge := percent(g.prize+g.beyond, h.Hope), h.Edge
	if g.rival {
		army := times(times(h.garrisons[id].all.Cost, s.left), g.spite)
		prize, edge = percent(g.prize+g.beyond+percent(army, h.Hunt), h.Ambition), h.RivalEdge
	}
	// Aircraft capture nothing.
	boots := pool.Units[combat.Land]
	prize = prize * (boots + one/8) / (boots + one/2)
	return times(times(prize, one-s.hold), estimate.Promise(&pool, &defence, g.later, h.pace, percent(one, edge)))
}
