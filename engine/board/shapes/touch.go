package shapes

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"coldfront/engine/board"
)

// Shapes drawn by hand overlap or leave gaps, so they are also compared as a picture.
const (
	pictureSide = 1920
	widestGap   = 4 // pixels of sea that still count as a border
	// shortestBorder is more pixels than two corners meet in.
	shortestBorder = 8
	maxCrossings   = 4_000_000
)

type pair = [2]board.ID

func pairOf(a, b board.ID) pair { return pair{min(a, b), max(a, b)} }

// touching lists the territories that share an edge, or lie side by side for some length.
func (l *Land) touching() ([]pair, error) {
	contact, err := l.contacts()
	if err != nil {
		return nil, err
	}
	owners := map[[2]orb.Point]board.ID{}
	for t, shape := range l.Shapes {
		for _, ring := range slices.Concat(shape...) {
			for i := range len(ring) - 1 {
				edge := [2]orb.Point{ring[i], ring[i+1]}
				if before(edge[1], edge[0]) {
					edge[0], edge[1] = edge[1], edge[0]
				}
				if other, shared := owners[edge]; shared && edge[0] != edge[1] {
					contact[pairOf(other, board.ID(t))] = shortestBorder
				}
				owners[edge] = board.ID(t)
			}
		}
	}
	maps.DeleteFunc(contact, func(p pair, length int) bool { return p[0] == p[1] || length < shortestBorder })
	return slices.SortedFunc(maps.Keys(contact), func(a, b pair) int { return slices.Compare(a[:], b[:]) }), nil
}

func before(a, b orb.Point) bool { return slices.Compare(a[:], b[:]) < 0 }

// contacts counts the rows and columns of the picture in which two territories meet.
func (l *Land) contacts() (map[pair]int, error) {
	scale := pictureSide / max(l.Size[0], l.Size[1])
	width, height := int(l.Size[0]*scale)+1, int(l.Size[1]*scale)+1
	pixels := slices.Repeat([]int16{int16(board.None)}, width*height)
	// The small go last, so that one drawn inside another without a hole still shows.
	order, areas := make([]int, len(l.Shapes)), make([]float64, len(l.Shapes))
	for t, shape := range l.Shapes {
		b := shape.Bound()
		order[t], areas[t] = t, (b.Max[0]-b.Min[0])*(b.Max[1]-b.Min[1])
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(areas[b], areas[a]) })
	budget := maxCrossings
	for _, t := range order {
		for _, polygon := range l.Shapes[t] {
			found := crossings(polygon, scale, &budget)
			if budget < 0 {
				return nil, errors.New("the shapes are too intricate to find their borders; simplify them")
			}
			for i := 0; i+1 < len(found); i += 2 {
				row := pixels[found[i].y*width:][:width]
				for x := found[i].x; x < min(found[i+1].x, width); x++ {
					row[x] = int16(t)
				}
			}
		}
	}

	contact := map[pair]int{}
	scan := func(start, step, count int) {
		last, lastAt := board.None, 0
		for i := range count {
			if t := board.ID(pixels[start+i*step]); t != board.None {
				if t != last && last != board.None && i-lastAt <= widestGap+1 {
					contact[pairOf(t, last)]++
				}
				last, lastAt = t, i
			}
		}
	}
	for y := range height {
		scan(y*width, 1, width)
	}
	for x := range width {
		scan(x, width, height)
	}
	return contact, nil
}

type crossing struct{ y, x int }

// crossings lists where a polygon's edges cross the middles of the rows, in reading order.
func crossings(polygon orb.Polygon, scale float64, budget *int) []crossing {
	var found []crossing
	for _, ring := range polygon {
		for i := range len(ring) - 1 {
			top, bottom := ring[i], ring[i+1]
			if top[1] > bottom[1] {
				top, bottom = bottom, top
			}
			for y := math.Round(top[1] * scale); y < math.Round(bottom[1]*scale); y++ {
				if *budget--; *budget < 0 {
					return nil
				}
				along := min(1, max(0, ((y+0.5)/scale-top[1])/(bottom[1]-top[1])))
				found = append(found, crossing{int(y), int(math.Round((top[0] + along*(bottom[0]-top[0])) * scale))})
			}
		}
	}
	slices.SortFunc(found, func(a, b crossing) int { return cmp.Or(a.y-b.y, a.x-b.x) })
	return found
}
