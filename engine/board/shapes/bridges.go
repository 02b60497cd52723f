package shapes

import (
	"math"
	"slices"

	"coldfront/engine/board"
)

// Bridges returns the shortest sea lanes that join up whatever the borders leave apart.
func (s *Survey) Bridges(borders [][2]board.ID) [][2]board.ID {
	count := len(s.Outlines)
	neighbours := make([][]board.ID, count)
	for _, b := range borders {
		neighbours[b[0]], neighbours[b[1]] = append(neighbours[b[0]], b[1]), append(neighbours[b[1]], b[0])
	}
	coasts := make([]coast, count)
	for t, outline := range s.Outlines {
		coasts[t] = coastOf(unfold(outline[0][0]))
	}

	// This is Prim's algorithm, with each landmass joining at once.
	var bridges [][2]board.ID
	joined, left := make([]bool, count), count
	gaps, nearest := slices.Repeat([]int{math.MaxInt}, count), make([]board.ID, count)
	for next := board.ID(0); ; bridges = append(bridges, pairOf(nearest[next], next)) {
		landmass := []board.ID{next}
		joined[next] = true
		for i := 0; i < len(landmass); i++ {
			for _, other := range neighbours[landmass[i]] {
				if !joined[other] {
					landmass, joined[other] = append(landmass, other), true
				}
			}
		}
		if left -= len(landmass); left == 0 {
			return bridges
		}
		next = board.None
		for t := range board.ID(count) {
			if joined[t] {
				continue
			}
			for _, from := range landmass {
				if gap := coasts[from].gap(&coasts[t], gaps[t]); gap < gaps[t] {
					gaps[t], nearest[t] = gap, from
				}
			}
			if next == board.None || gaps[t] < gaps[next] {
				next = t
			}
		}
	}
}

// coast is a few points around a territory's largest part.
type coast struct {
	points    [][2]int
	low, high [2]int
}

func coastOf(ring [][2]int) coast {
	const samples = 16
	c := coast{low: ring[0], high: ring[0]}
	for i := range min(samples, len(ring)) {
		p := ring[i*len(ring)/min(samples, len(ring))]
		c.points = append(c.points, p)
		c.low, c.high = [2]int{min(c.low[0], p[0]), min(c.low[1], p[1])}, [2]int{max(c.high[0], p[0]), max(c.high[1], p[1])}
	}
	return c
}

// gap is the square of the distance between two coasts, or limit if it is no less.
func (c *coast) gap(other *coast, limit int) int {
	square := func(x, y int) int { return x*x + y*y }
	apart := func(axis int) int { return max(0, c.low[axis]-other.high[axis], other.low[axis]-c.high[axis]) }
	if square(apart(0), apart(1)) >= limit {
		return limit
	}
	for _, a := range c.points {
		for _, b := range other.points {
			limit = min(limit, square(a[0]-b[0], a[1]-b[1]))
		}
	}
	return limit
}
