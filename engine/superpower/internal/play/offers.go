package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/superpower/internal/data"
)

// Offers implements engine.View.
func (v *View) Offers(d *dice.Dice) []engine.Order {
	if !v.Seated(v.Viewer) {
		return nil
	}
	coin := func() bool { return d.Chance(1, 2) }
	offers := []engine.Order{Proceed{}, EndTurn{}, Develop{Project(d.Below(int(Projects)))}, SetStatus{Everywhere, coin()}, SetPriority{Everywhere, coin()}}
	for _, power := range v.FreePowers() {
		offers = append(offers, Choose{power})
	}
	for _, good := range data.Resources {
		offers = append(offers, Trade{good, d.Between(-v.Players[v.Viewer].Goods[good], 3)})
	}
	held := v.Held(v.Viewer)
	dice.Shuffle(d, held)
	const sampled = 6
	for _, id := range held[:min(len(held), sampled)] {
		offers = append(offers, SetStatus{id, coin()}, SetPriority{id, coin()})
		offers = v.offersFrom(offers, id, d)
	}
	if v.Phase == Redeploying {
		for _, from := range v.Reserves() {
			offers = append(offers, Redeploy{from, some(v.Able(from, v.Claim()), d)})
		}
	}
	return slices.DeleteFunc(offers, func(o engine.Order) bool { return v.Check(o) != nil })
}

func (v *View) offersFrom(offers []engine.Order, id board.ID, d *dice.Dice) []engine.Order {
	light, heavy := data.Pair(v.Rules.Sea(id))
	var wanted Troops
	wanted[light], wanted[heavy] = d.Below(4), d.Below(2)
	offers = append(offers, Build{id, wanted})
	if reach := v.Reach(nil, id); len(reach) > 0 {
		to, movers := reach[d.Below(len(reach))], v.Movers(id)
		if !v.Rules.Sea(to) {
			movers = movers.Land()
		}
		offers = append(offers, Move{id, to, some(movers, d)})
	}
	for _, to := range v.Rules.Neighbours(id) {
		offers = append(offers, Attack{Move{id, to, some(v.Able(id, to), d)}, d.Chance(1, 2)})
	}
	return offers
}

// some draws a part of the units, and often all of them.
func some(units Troops, d *dice.Dice) Troops {
	if d.Chance(1, 2) {
		for kind, n := range units {
			units[kind] = d.Between(0, n)
		}
	}
	return units
}
