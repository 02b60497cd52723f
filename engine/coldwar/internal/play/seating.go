package play

import (
	"math"
	"slices"

	"coldfront/engine/board"
)

// berthing is a carrier as a flight's landing place.
type berthing struct {
	ship Unit
	room int
	// ways lead to the zones where it can meet the flight, the cheapest first.
	ways []airway
}

func (b berthing) cost() int {
	if len(b.ways) == 0 {
		return board.Unreachable
	}
	return b.ways[0].cost
}

func nearerDeck(a, b berthing) int { return a.cost() - b.cost() }

// deckCost is the movement that aircraft must keep to find room on carriers after the move.
func (p *planner) deckCost(wing []Unit, spare int, earlier []Leg) (int, bool) {
	u := wing[0]
	carriers := p.carriersFor(u)
	if len(carriers) == 0 || spare < 0 {
		return 0, false
	}
	ways := []airway{{space: p.To}}
	if p.Phase != NonCombat {
		ways = p.airways(u, p.To, board.None, spare, false, nil)
	}
	decks := make([]berthing, len(carriers))
	for i, ship := range carriers {
		decks[i] = berthing{ship, p.Deck(ship), only(ways, func(w airway) bool { return p.meets(ship, w.space) })}
		for _, leaving := range p.In(ship.Space) {
			if leaving.Carrier == ship.ID && isAir(leaving) && slices.Contains(p.Move.Units, leaving.ID) {
				decks[i].room += p.wingspan(leaving)
			}
		}
	}
	if slices.SortStableFunc(decks, nearerDeck); len(decks[0].ways) == 0 {
		return 0, false
	}
	search := seating{planner: p, wing: wing, decks: decks, tries: mostSeatings, fewest: math.MaxInt}
	if search.least = search.wingCost(); search.least == board.Unreachable {
		return 0, false
	}
	search.seat(p.deckBound(earlier), 0)
	return search.cost, search.cost != board.Unreachable
}

// mostSeatings bounds the search, which otherwise grows with the carriers to the power of the aircraft.
const mostSeatings = 500

// seating looks for the way to share the decks out that strands the fewest of
// the other aircraft, and then leaves a wing the nearest room.
type seating struct {
	*planner
	wing  []Unit
	decks []berthing
	least int // the wing's cost if it had all decks to itself
	tries int // that are left

	fewest, cost int // of the best way so far
}

// seat tries each rival on each deck, the farthest from the wing first. It reports whether the search is over.
func (s *seating) seat(rivals []Unit, stranded int) (over bool) {
	if stranded > s.fewest {
		s.tries--
		return s.tries <= 0
	}
	if len(rivals) == 0 {
		if cost := s.wingCost(); stranded < s.fewest || cost < s.cost {
			s.fewest, s.cost = stranded, cost
		}
		s.tries--
		return s.tries <= 0 || s.fewest == 0 && s.cost == s.least
	}
	rival, seated := rivals[0], false
	for i, d := range slices.Backward(s.decks) {
		if d.room < s.wingspan(rival) || !s.serves(d.ship, rival) || s.Rules.Distance(rival.Space, d.ship.Space) > s.MovesLeft(rival)+s.steams(d.ship) {
			continue
		}
		// A carrier has to meet all of its aircraft in one zone.
		ways := only(d.ways, func(w airway) bool { return s.Rules.Distance(rival.Space, w.space) <= s.MovesLeft(rival) })
		s.decks[i], seated = berthing{d.ship, d.room - s.wingspan(rival), ways}, true
		over = s.seat(rivals[1:], stranded)
		if s.decks[i] = d; over {
			return true
		}
	}
	return !seated && s.seat(rivals[1:], stranded+1)
}

// wingCost is the way to the farthest deck that the wing needs, as the room stands.
func (s *seating) wingCost() int {
	need := len(s.wing)
	for _, d := range slices.SortedStableFunc(slices.Values(s.decks), nearerDeck) {
		if need -= d.room / s.wingspan(s.wing[0]); need <= 0 {
			return d.cost()
		}
	}
	return board.Unreachable
}
