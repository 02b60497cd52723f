package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// buildUp puts WARSAW's free units next to the richest targets of its opening attack.
func (p *planner) buildUp() {
	best, most := board.None, -1
	for _, id := range p.Rules.Lands {
		spoils := 0
		for _, target := range p.Rules.Targets {
			if p.Rules.Adjacent(id, target) {
				spoils += p.spots[target].prize
			}
		}
		if spoils > most && p.Frontier(id) {
			best, most = id, spoils
		}
	}
	if best != board.None {
		p.give(play.Place{Space: best, Lots: play.Lots(p.Turn.Stock)}, p.whyBuildUp(best))
	}
}

// deploy places the stock: ships first, since few factories can launch them.
func (p *planner) deploy() {
	if p.Turn.Stock.Total() == 0 {
		return
	}
	crossings := p.crossings()
	p.errands(p.squads(func(u *play.Unit) bool { return u.Kind.Land() }))
	p.launchShips(crossings)
	p.build(crossings)
	p.placeParatroopers()
	homes := p.Holdings(p.me)
	queues := make([]int, len(p.Spaces))
	for _, id := range homes {
		queues[id] = p.queue(id, crossings)
	}
	for _, kind := range []data.Kind{
		data.Guard, data.Spetsnaz, data.Marine, data.Seal, data.Paratrooper, data.Infantry,
		data.Tank, data.Fighter, data.Helicopter, data.Bomber,
	} {
		for placed := true; placed && p.Turn.Stock[kind] > 0; {
			placed = p.place(kind, homes, queues)
		}
	}
}

// place puts units of a kind where each is of most use.
func (p *planner) place(kind data.Kind, homes []board.ID, queues []int) bool {
	unit := p.recruit(kind)
	best, most, bestGain, saves := board.None, 0, hopeless, false
	for _, id := range homes {
		s, n := &p.spots[id], p.MostToPlace(id, kind)
		if n == 0 {
			continue
		}
		way := s.away
		if kind.Land() {
			way += 4 * queues[id]
		}
		if s.wanted > 0 && kind.Land() {
			way, n = min(way, 2*stride), min(n, s.wanted)
		}
		saved := -p.added(id, &unit, n) / n
		if gain := saved - unit.total().price*way*p.style.tempo/(100*stride); gain > bestGain {
			best, most, bestGain, saves = id, n, gain, saved > 0
		}
	}
	if best == board.None || !p.give(play.Place{Space: best, Lots: []play.Lot{{Kind: kind, Count: most}}}, p.whyPlace(best, saves)) {
		return false
	}
	p.spots[best].ours.add(&unit, most)
	p.spots[best].wanted -= most
	return true
}

// launchShips places ships near the crossings, the busiest first.
func (p *planner) launchShips(crossings []crossing) {
	for _, kind := range []data.Kind{data.Battleship, data.Cruiser, data.Carrier, data.Sub, data.Transport} {
		for p.Turn.Stock[kind] > 0 && len(crossings) > 0 {
			c, lacking := crossings[0], p.Turn.Stock[kind]
			if kind == data.Transport {
				short := func(c crossing) int { return c.waiting - c.lift }
				c = slices.MaxFunc(crossings[:min(2, len(crossings))], func(a, b crossing) int { return short(a) - short(b) })
			}
			budget := 0
			for kind := data.Battleship; kind <= data.Sub; kind++ {
				budget += p.Turn.Stock[kind] * p.Price(p.me, kind)
			}
			zone, _, _ := p.shipyard(c.zone, budget)
			if zone == board.None {
				return
			}
			n := min(lacking, p.MostToPlace(zone, kind))
			if n == 0 || !p.give(play.Place{Space: zone, Lots: []play.Lot{{Kind: kind, Count: n}}}, p.whyLaunchShips(zone, c.zone)) {
				break
			}
			p.spots[zone].ours.add(new(p.recruit(kind)), n)
		}
	}
}

// build places a new factory: at a busy port if it can, or else near the front.
func (p *planner) build(crossings []crossing) {
	if p.Turn.Stock[data.Factory] == 0 {
		return
	}
	site := board.None
	for _, c := range crossings[:min(2, len(crossings))] {
		if site == board.None {
			site = p.factorySite(p.Rules.LandsBy(c.zone), 2)
		}
	}
	if site == board.None {
		site = p.factorySite(p.Rules.Lands, 1)
	}
	if site != board.None {
		p.give(play.Place{Space: site, Lots: []play.Lot{{Kind: data.Factory, Count: 1}}}, p.whyFactory(site))
	}
}
