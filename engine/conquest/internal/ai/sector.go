package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/dice"
)

const (
	vastMap     = 120 // countries, above which armies are planned for by sector
	sectorSize  = 3   // armies
	sectorReach = 3   // borders from the first of them
)

func (h *hard) vast() bool { return len(h.Countries) > vastMap }

// bySector plans for a few neighbouring armies at a time, and returns the first orders that it finds.
// The view does not tell which armies have already chosen to stay. Starting
// from a different one for each order spares asking those again every time.
func (h *hard) bySector() []deed {
	h.unseen = h.unseen[:0]
	moves := 0
	for _, id := range h.held {
		before := moves
		for _, troop := range h.Countries[id].Troops {
			moves += troop.Moves * troop.Count
		}
		if moves > before {
			h.unseen = append(h.unseen, id)
		}
	}
	d := dice.New(uint64(h.Hour), uint64(moves))
	for len(h.unseen) > 0 {
		homes := h.sector(h.unseen[d.Below(len(h.unseen))])
		if deeds := h.campaign(homes); len(deeds) > 0 {
			return deeds
		}
		if order := h.escortFrom(homes); order != nil {
			return []deed{{order: order, motive: toEscort}}
		}
	}
	return nil
}

// sector takes a country and those nearest to it off the unseen ones.
func (h *hard) sector(centre board.ID) []board.ID {
	homes := make([]board.ID, 0, sectorSize)
	for distance := range sectorReach + 1 {
		h.unseen = slices.DeleteFunc(h.unseen, func(id board.ID) bool {
			joins := len(homes) < sectorSize && h.Rules.Board.Distance(centre, id) == distance
			if joins {
				homes = append(homes, id)
			}
			return joins
		})
	}
	return homes
}
