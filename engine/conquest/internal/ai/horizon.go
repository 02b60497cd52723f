package ai

import (
	"slices"

	"coldfront/engine/board"
)

// horizon holds the distances that change only when a country changes hands.
type horizon struct {
	held, abroad    []board.ID // that it was measured from
	away, contested []int      // borders from the nearest of each
	inward          []board.ID // the countries beyond the neighbours of those held, the farthest first
}

func (z *horizon) update(b *board.Board, held, abroad []board.ID) {
	if z.contested == nil || !slices.Equal(abroad, z.abroad) {
		z.abroad, z.contested = append(z.abroad[:0], abroad...), b.Spread(abroad, nil)
	}
	if z.away != nil && slices.Equal(held, z.held) {
		return
	}
	z.held, z.away, z.inward = append(z.held[:0], held...), b.Spread(held, nil), z.inward[:0]
	for ring := 2; ; ring++ {
		before := len(z.inward)
		for id, away := range z.away {
			if away == ring {
				z.inward = append(z.inward, board.ID(id))
			}
		}
		if len(z.inward) == before {
			break
		}
	}
	slices.Reverse(z.inward)
}
