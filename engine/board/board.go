// Package board is a map as a graph of territories.
package board

import (
	"fmt"
	"slices"
)

// ID is a territory's index on its board.
type ID int

// None stands where there is no territory.
const None ID = -1

// Unreachable is the distance to a territory that no path leads to.
const Unreachable = 1 << 20

// Territory is one space on the board.
type Territory struct {
	Key  string // its name in data files and shapes
	Name string
	Sea  bool
}

// Board is immutable once built.
type Board struct {
	folder      string
	territories []Territory
	neighbours  [][]ID
	// distances holds a row for each territory. The computer players ask too often for a search.
	distances []uint16
	look      Look
}

// Look is what the screen needs to know of a board, besides the files in its folder.
type Look struct {
	Lanes  [][2]ID // the borders that cross the sea
	Canals [][2]ID // the borders between sea zones that pass through land
	// Survey holds the outlines of a map that is not built in, as package shapes writes them.
	Survey string
}

// New builds a board whose pictures lie in the given asset folder. Each border
// works both ways, and every territory must be reachable from every other.
func New(folder string, territories []Territory, borders [][2]ID) (*Board, error) {
	b := &Board{folder: folder, territories: territories, neighbours: make([][]ID, len(territories))}
	for _, border := range borders {
		from, to := border[0], border[1]
		if from == to {
			return nil, fmt.Errorf("%s borders itself", territories[from].Key)
		}
		b.neighbours[from] = append(b.neighbours[from], to)
		b.neighbours[to] = append(b.neighbours[to], from)
	}
	for id, list := range b.neighbours {
		slices.Sort(list)
		b.neighbours[id] = slices.Compact(list)
	}
	b.distances = make([]uint16, 0, b.Len()*b.Len())
	for from := range b.All {
		distances := b.Spread([]ID{from}, nil)
		if cut := slices.Index(distances, Unreachable); cut >= 0 {
			return nil, fmt.Errorf("no borders lead from %s to %s", territories[from].Key, territories[cut].Key)
		}
		for _, distance := range distances {
			b.distances = append(b.distances, uint16(distance))
		}
	}
	return b, nil
}

// Folder is the asset folder that holds the board's shapes.
func (b *Board) Folder() string { return b.folder }

// WithLook returns the board with a look.
func (b *Board) WithLook(look Look) *Board {
	seen := *b
	seen.look = look
	return &seen
}

// Look says how the board is drawn. The caller must not change it.
func (b *Board) Look() Look { return b.look }

// Territories lists them all by ID. The caller must not change it.
func (b *Board) Territories() []Territory { return b.territories }

// Len is the number of territories.
func (b *Board) Len() int { return len(b.territories) }

// All yields every ID in order.
func (b *Board) All(yield func(ID) bool) {
	for id := range ID(len(b.territories)) {
		if !yield(id) {
			return
		}
	}
}

// Has reports whether id is on the board.
func (b *Board) Has(id ID) bool { return id >= 0 && int(id) < len(b.territories) }

// Territory returns a territory's names.
func (b *Board) Territory(id ID) Territory { return b.territories[id] }

// Find returns the territory with the given key, or None.
func (b *Board) Find(key string) ID {
	return ID(slices.IndexFunc(b.territories, func(t Territory) bool { return t.Key == key }))
}

// Neighbours lists the adjacent territories in order. The caller must not change it.
func (b *Board) Neighbours(id ID) []ID { return b.neighbours[id] }

// Adjacent reports whether two territories share a border.
func (b *Board) Adjacent(from, to ID) bool { return b.Distance(from, to) == 1 }

// Distance is the fewest borders between two territories.
func (b *Board) Distance(from, to ID) int { return int(b.distances[int(from)*b.Len()+int(to)]) }

// Spread returns each territory's distance from the nearest source, entering
// only those that open allows. A nil open allows all.
func (b *Board) Spread(sources []ID, open func(ID) bool) []int {
	distances := slices.Repeat([]int{Unreachable}, len(b.territories))
	queue := append(make([]ID, 0, len(b.territories)), sources...)
	for _, id := range sources {
		distances[id] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range b.neighbours[queue[i]] {
			if distances[next] == Unreachable && (open == nil || open(next)) {
				distances[next] = distances[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
