package ai

import (
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/combat"
)

// menace is what could strike a post before the next turn.
type menace struct {
	army   estimate.Might
	from   board.ID // the largest part of the army
	nukes  int
	horde  estimate.Might // the largest band of barbarians
	hordes int64
}

// menace sums up what the plan leaves of a post's enemies.
func (h *hard) menace(id board.ID, m *menace) {
	g := &h.grounds[id]
	var largest estimate.Might
	for i := range g.edges {
		e := &g.edges[i]
		next, s, there := &h.grounds[e.to], &h.spots[e.to], &h.garrisons[e.to]
		if next.held || s.hold == one {
			continue
		}
		left := times(s.left, one-s.hold)
		if !next.rival {
			// Barbarians leave one unit at home.
			if size := there.fighters.Size(); times(size, left) > one {
				m.hordes++
				if share := left - one*one/size; times(there.fighters.Cost, share) > m.horde.Cost {
					m.horde = estimate.Might{}
					m.horde.AddShare(&there.fighters, share)
				}
			}
			continue
		}
		var army estimate.Might
		army.AddShare(&there.fighters, left)
		if e.behind.Cost > 0 {
			army.AddShare(&e.behind, one-s.hold)
		}
		if army.Cost > largest.Cost {
			army, largest, m.from = largest, army, e.to
		}
		if army.Cost > 0 {
			m.army.AddShare(&army, percent(one, min(100, h.Pincer)))
		}
		if s.hold < one/2 {
			m.nukes += there.nukes
		}
	}
	m.army.Add(&largest, 1)
}

// replies is what a country stands to lose before the next turn, and how well its army stands after that.
func (h *hard) replies(id board.ID) (danger, standing int64) {
	g, s := &h.grounds[id], &h.spots[id]
	if s.hold == 0 {
		return 0, 0
	}
	danger = times(s.present.Cost, g.dose)
	if !g.post {
		return times(danger, s.hold), 0
	}
	var m menace
	h.menace(id, &m)
	force := s.present
	force.Add(&s.back, 1)
	army := force.Cost
	if !h.buying {
		force.Add(&g.backstop, 1)
	}
	if m.army.Cost > 0 {
		o := estimate.Battle(&m.army, &force, g.field, h.rivalRounds)
		harm := times(g.stake, o.Capture) + times(force.Cost, o.Killed) - percent(times(m.army.Cost, o.Lost), h.Deter)
		if nukes := h.garrisons[id].nukes; nukes > 0 && g.held {
			// Its nukes would answer an attack that looks like winning.
			harm -= times(times(h.value(m.from), estimate.Strike(h.Rules, nukes, h.garrisons[m.from].sdi)), o.Capture)
		}
		danger += percent(times(max(0, harm), h.grounds[m.from].focus), h.Fear)
	}
	if m.nukes > 0 {
		danger += h.blast(id, m.nukes, army)
	}
	if m.hordes > 0 && force.Cost < 2*m.horde.Cost {
		// Barbarians attack only after winning their trial battles.
		chance := estimate.Battle(&m.horde, &force, g.field, combat.Unlimited).Capture
		danger += percent(times(times(g.stake, chance), chance), h.Raid) * min(3, m.hordes)
	}
	standing = percent(s.coming.Cost+s.back.Cost, h.Pull)
	if m.army.Add(&g.looming, 1); m.army.Cost > 0 {
		force = s.coming
		force.Add(&s.back, 1)
		force.AddShare(h.guards[h.Viewer], one/2)
		standing -= percent(times(g.stake, estimate.Promise(&m.army, &force, g.field, h.pace, percent(one, h.RivalEdge))), h.Worry)
	}
	return times(danger, s.hold), times(standing, s.hold)
}

// blast is the harm that a rival would think worth its missiles.
func (h *hard) blast(id board.ID, nukes int, army int64) int64 {
	if h.winterLooms(1) {
		return 0
	}
	sdi := 0
	if h.grounds[id].held {
		sdi = h.garrisons[id].sdi
	}
	return percent(max(0, times(army, estimate.Strike(h.Rules, nukes, sdi))-h.missile), h.Blast)
}
