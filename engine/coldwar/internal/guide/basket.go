package guide

import (
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
)

// basket is a number of units of each kind that is filled in with counters.
type basket struct {
	name   string
	offset int // of its fields' indexes
	kinds  []data.Kind
	// refusal says why the rules would not take some counts.
	refusal func(data.Counts) error
	counts  data.Counts
}

const mostInBasket = 200

func (b *basket) field(kind data.Kind) engine.Field {
	return engine.Field{Name: b.name, Index: b.offset + int(kind)}
}

// most is how many of a kind fit with the rest, up to a limit, and why no more do.
func (b *basket) most(kind data.Kind, limit int) (int, error) {
	for counts := b.counts; counts[kind] < limit; {
		counts[kind]++
		if err := b.refusal(counts); err != nil {
			return counts[kind] - 1, err
		}
	}
	return max(limit, b.counts[kind]), nil
}

// fill takes as much of the draft as fits, and then of the proposal for the kinds that it leaves open.
func (b *basket) fill(draft engine.Draft, proposed data.Counts) {
	for _, set := range [...]bool{true, false} {
		for _, kind := range b.kinds {
			if _, ok := draft.Numbers[b.field(kind)]; ok == set {
				b.counts[kind], _ = b.most(kind, min(draft.Number(b.field(kind), proposed[kind]), mostInBasket))
			}
		}
	}
}

func (g *guide) basketLine(b *basket, kind data.Kind) engine.Line {
	unit := lore.Unit(g.rules, kind, g.seat)
	counter := engine.Control{Shape: engine.Counter, Field: b.field(kind), Value: b.counts[kind]}
	counter.High, counter.AtHigh = b.most(kind, mostInBasket)
	return engine.Line{Icon: unit.Icon, Label: unit.Name, Help: unit.Role, Details: unit.Details, Controls: []engine.Control{counter}}
}
