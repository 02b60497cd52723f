package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// decisive reports whether a capital is the last that some seat lacks, and which.
func (p *position) decisive(id board.ID) (seat engine.Seat, ok bool) {
	seat = play.Militia
	for _, other := range p.capitals {
		if owner := p.Countries[other].Owner; other != id {
			if owner == play.Militia || seat != play.Militia && owner != seat {
				return seat, false
			}
			seat = owner
		}
	}
	return seat, p.Countries[id].Capital && seat != play.Militia
}

// prize is what it is worth to hold a country rather than leave it to its owner, or lose it to a rival.
func (p *position) prize(id board.ID) worth {
	prize := worthOf(p.Yield(id)) * yieldTurns / sure
	if p.Recruits(p.Viewer, id) || p.Terrain(id) == data.City {
		prize += worthOf(data.One) * siteWorth
	}
	if p.Countries[id].Owner != play.Militia {
		prize = prize * contested / sure
	}
	if p.Countries[id].Capital {
		prize += worthOf(data.One) * capitalWorth
		if _, ok := p.decisive(id); ok {
			prize += worthOf(data.One) * gameWorth
		}
	}
	return prize
}

// attract draws units toward rich land, rivals' capitals, and those of the seat's own that are in danger.
func (p *position) attract() {
	far := p.Rules.Board.Spread(slices.DeleteFunc(slices.Clone(p.capitals), p.mine), nil)
	for id := range p.goals {
		p.goals[id] = board.None
	}
	for goal := range p.Rules.Board.All {
		pull := worth(p.Yield(goal))*yieldDraw/10 - capitalDraw*worth(min(far[goal], len(far)))
		if p.mine(goal) {
			if !p.Countries[goal].Capital || !p.outnumbered(goal) {
				continue
			}
			pull = homeDraw
		}
		for id := range p.Rules.Board.All {
			if draw := pull - marchDraw*worth(p.Rules.Board.Distance(id, goal)); p.goals[id] == board.None || draw > p.draw[id] {
				p.draw[id], p.goals[id] = draw, goal
			}
		}
	}
}

// outnumbered reports whether rivals have more near a country than the seat has nearer still.
func (p *position) outnumbered(id board.ID) bool {
	const near = 3
	var lead data.Points
	for other := range p.Rules.Board.All {
		if distance := p.Rules.Board.Distance(id, other); p.mine(other) && distance < near {
			lead += p.spots[other].force.cost()
		} else if p.rivals(other) && distance <= near && p.Bands[other] > 0 {
			lead -= p.spots[other].force.cost()
		}
	}
	return lead < 0
}
