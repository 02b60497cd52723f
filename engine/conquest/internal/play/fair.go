package play

import (
	"slices"

	"coldfront/engine/board"
)

// crowding is what each rival takes from a start's prospects, divided by its
// distance. It is fitted to games between computer players, as the ratings are.
const crowding = 920

// Prospects rates starts against each other, in hundredths of the logarithm of their odds to win.
func (s *State) Prospects(starts []board.ID) []int {
	prospects := make([]int, len(starts))
	for i, start := range starts {
		prospects[i] = s.Rules.Rating(start, len(s.Players))
		for _, other := range starts {
			if other != start {
				prospects[i] -= crowding / s.Rules.Board.Distance(start, other)
			}
		}
	}
	return prospects
}

// unfairness is the gap between the best and the worst of some starts.
func (s *State) unfairness(starts []board.ID) int {
	prospects := s.Prospects(starts)
	return slices.Max(prospects) - slices.Min(prospects)
}
