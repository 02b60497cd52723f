package ai

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// mostSalvo bounds the sizes of a launch that are weighed.
const mostSalvo = 50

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

// stockpile buys a nuke or an SDI. Each one in stock leaves less for the next to do.
func (h *hard) stockpile() engine.Order {
	return h.munition(func(kind data.Kind, stock, value int64) int64 {
		if kind == data.Nuke {
			return percent(value, h.Arsenal) * 2 / (2 + stock)
		}
		return percent(value, h.Shield) * 3 / (3 + stock)
	})
}
