package play

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
)

// mostMoney keeps every sum far from overflow.
const mostMoney = 1_000_000

func (Proceed) check(s *State, seat engine.Seat) error {
	if s.Phase == Redeploying && s.Active == seat {
		return nil
	}
	return s.Until(Moving, seat)
}

func (Proceed) apply(g *Game, _ engine.Seat) {
	if g.Phase == Moving {
		g.Phase = Building
	} else {
		g.Phase = Moving
	}
}

func (EndTurn) check(s *State, seat engine.Seat) error { return s.Until(Building, seat) }

func (EndTurn) apply(g *Game, seat engine.Seat) {
	g.tell(TurnEnded{seat})
	g.drift()
	g.nextTurn()
}

func (g *Game) nextTurn() {
	for next := g.Active + 1; ; next++ {
		if int(next) == len(g.Players) {
			if g.Round == g.Limit {
				g.endByWorth()
				return
			}
			next, g.Round = 0, g.Round+1
			g.notePrices()
		}
		if !g.Players[next].Out {
			g.beginTurn(next)
			return
		}
	}
}

func (g *Game) beginTurn(seat engine.Seat) {
	g.Active, g.Phase, g.Attacks, g.Barred = seat, Trading, 0, nil
	for id := range g.Spaces {
		g.Spaces[id].Moved = Troops{}
	}
	player, estate := &g.Players[seat], g.Estate(seat)
	player.Turns++
	began := TurnBegan{Seat: seat, Income: estate.Yield}
	began.Wasted = g.receive(player, estate.Yield)
	unpaid := g.disband(seat, g.Salary(estate.Units)-player.Goods[data.Money])
	for _, gone := range unpaid {
		estate.Units = estate.Units.Minus(gone.Units)
	}
	began.Salaries = g.Salary(estate.Units)
	player.Goods[data.Money] -= began.Salaries
	g.tell(began)
	for _, gone := range unpaid {
		g.tell(Disbanded{gone})
	}
}

// receive returns what there was no room for.
func (s *State) receive(player *Player, goods data.Goods) (wasted data.Goods) {
	for good, most := range s.most() {
		wasted[good] = max(0, player.Goods[good]+goods[good]-most)
	}
	player.Goods = player.Goods.Plus(goods).Minus(wasted)
	return wasted
}

func (s *State) most() data.Goods {
	return data.Goods{mostMoney, s.Rules.Store, s.Rules.Store, s.Rules.Store}
}

// disband saves a sum in salaries, one unit at a time from the largest stack that is paid.
// Cargo leaves before its ships do.
func (g *Game) disband(seat engine.Seat, short int) (gone []Posting) {
	if short <= 0 {
		return nil
	}
	held := g.Held(seat)
	lost := make([]Troops, len(held))
	for short > 0 {
		largest, most := 0, 0
		for i, id := range held {
			if units := g.Spaces[id].Units; units.Count() > most && g.Salary(units) > 0 {
				largest, most = i, units.Count()
			}
		}
		units, kind := &g.Spaces[held[largest]].Units, data.Army
		for units[kind] == 0 {
			kind++
		}
		units[kind]--
		lost[largest][kind]++
		short -= g.Rules.Units[kind].Salary
	}
	for i, units := range lost {
		if !units.Empty() {
			gone = append(gone, Posting{seat, held[i], units})
		}
	}
	return gone
}
