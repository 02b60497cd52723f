package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// strike launches nukes where they destroy more than they cost and the answer
// would, but never if the strike or its answer could bring nuclear winter.
func (h *hard) strike() engine.Order {
	best, most := play.Attack{}, int64(0)
	for _, from := range h.borders {
		here := &h.garrisons[from]
		if here.nukes == 0 {
			continue
		}
		ready, force := h.readyOf(from, data.Nuke).Size(), h.column(from).might(h.table, here.ready)
		for _, to := range h.Rules.Board.Neighbours(from) {
			there := &h.garrisons[to]
			if !h.grounds[to].rival || h.winterLooms(1+min(1, there.nukes)) {
				continue
			}
			// What the army could take anyway is not worth a ruin.
			stake := there.all.Cost + h.value(to)/2 + h.scholars(to)
			stake = times(stake, one-estimate.Battle(&force, &there.all, h.Field(to), h.rounds).Capture)
			answer := times(here.all.Cost+h.value(from)/2, estimate.Strike(h.Rules, there.nukes, here.sdi))
			for count := 1; count <= min(ready, mostSalvo); count++ {
				// Nukes that are not destroyed would be fired sooner or later, so only half of the answer counts.
				value := times(stake-answer/2, estimate.Strike(h.Rules, count, there.sdi)) - percent(h.missile, h.Missile)*int64(count)
				if value > most {
					best, most = play.Attack{From: from, To: to, Nukes: count}, value
				}
			}
		}
	}
	if most == 0 {
		return nil
	}
	return best
}

const mostSalvo = 50

// stockpile buys a nuke or an SDI at the factory where it is worth most, if that is more than its price.
func (h *hard) stockpile() engine.Order {
	nuke, sdi := cheapest(h.Rules, data.Nuke, h.me.Tech), cheapest(h.Rules, data.SDI, h.me.Tech)
	if nuke == noUnit && sdi == noUnit {
		return nil
	}
	var nukes, shields int64
	for _, id := range h.held {
		nukes, shields = nukes+int64(h.garrisons[id].nukes), shields+int64(h.garrisons[id].sdi)
	}
	var best engine.Order
	var most int64
	offer := func(id board.ID, unit engine.UnitID, value int64) {
		if value -= h.table[unit].Cost; value > most && h.Rules.Units[unit].Cost <= h.me.Resources() {
			best, most = purchase(h.View, id, unit, 1), value
		}
	}
	for _, id := range h.held {
		if !h.Countries[id].Producing() || h.Room(id) == 0 {
			continue
		}
		// Each one in stock leaves less for the next to do.
		if nuke != noUnit && !h.winterLooms(1+int(nukes)) {
			_, value := h.bestStrike(id, 1, 0)
			offer(id, nuke, percent(value, h.Arsenal)*2/(2+nukes))
		}
		if sdi != noUnit {
			_, value := h.bestCover(id, 1, 0)
			offer(id, sdi, percent(value, h.Shield)*3/(3+shields))
		}
	}
	return best
}
