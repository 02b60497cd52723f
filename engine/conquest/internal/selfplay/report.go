package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/arena"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// share gives a count as a percentage, with Wilson's 95% interval.
func share(count, of int) string {
	const z = 1.96
	p, n := float64(count)/float64(of), float64(of)
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 100 / (1 + z*z/n)
	return fmt.Sprintf("%5.1f%% (%.1f to %.1f)", 100*p, max(0, centre-margin)*scale, (centre+margin)*scale)
}

func shareOf(played []*arena.Game, test func(*arena.Game) bool) string {
	count := 0
	for _, g := range played {
		if test(g) {
			count++
		}
	}
	return share(count, len(played))
}

func strength(c *arena.Contest) error {
	c.Rotate = true
	played, err := c.Run(*games)
	if err != nil {
		return err
	}
	fmt.Println("wins           ", share(arena.Wins(played), len(played)))
	endings(played)
	var turns []time.Duration
	for _, g := range played {
		turns = append(turns, g.Turns[g.First]...)
	}
	if slices.Sort(turns); len(turns) > 0 {
		fmt.Printf("a turn          median %v, slowest %v\n", turns[len(turns)/2], turns[len(turns)-1])
	}
	return nil
}

func endings(played []*arena.Game) {
	fmt.Println("unfinished     ", shareOf(played, func(g *arena.Game) bool { return g.Outcome == nil }))
	fmt.Println("nuclear winter ", shareOf(played, func(g *arena.Game) bool { return g.Outcome != nil && g.Outcome.Ending == engine.Catastrophe }))
	var rounds []int
	for _, g := range played {
		rounds = append(rounds, g.Status().Round)
	}
	slices.Sort(rounds)
	fmt.Printf("rounds          median %d, 80%% from %d to %d\n", rounds[len(rounds)/2], rounds[len(rounds)/10], rounds[len(rounds)*9/10])
}

func balance(c *arena.Contest) error {
	played, err := c.Run(*games)
	if err != nil {
		return err
	}
	endings(played)
	anybody := func(test func(play.Player) bool) string {
		return shareOf(played, func(g *arena.Game) bool { return slices.ContainsFunc(g.Players, test) })
	}
	fmt.Println("nuke launched  ", anybody(func(p play.Player) bool { return p.Ledger.Launched > 0 }))
	for tech := 2; tech <= c.Rules.TopTech(); tech++ {
		fmt.Printf("tech %d reached  %s\n", tech, anybody(func(p play.Player) bool { return p.Tech >= tech }))
	}
	for seat := range engine.Seat(len(c.Entrants)) {
		fmt.Printf("seat %d wins     %s\n", seat+1, shareOf(played, func(g *arena.Game) bool { return g.Winner() == seat }))
	}
	purchases(c.Rules, played)
	starts(c.Rules.Board, played)
	return nil
}

func purchases(r *data.Rules, played []*arena.Game) {
	fmt.Println("\nunit                bought a game   games that buy it")
	for id, unit := range r.Units {
		total := 0
		buyers := shareOf(played, func(g *arena.Game) bool {
			before := total
			for _, player := range g.Players {
				total += player.Ledger.Bought.Count(engine.UnitID(id))
			}
			return total > before
		})
		fmt.Printf("%-19s %13.1f   %s\n", unit.Name, float64(total)/float64(len(played)), buyers)
	}
}

func starts(b *board.Board, played []*arena.Game) {
	drawn, won := make([]int, b.Len()), make([]int, b.Len())
	for _, g := range played {
		for seat, id := range g.Starts {
			if drawn[id]++; g.Winner() == engine.Seat(seat) {
				won[id]++
			}
		}
	}
	ids := slices.DeleteFunc(slices.Collect(b.All), func(id board.ID) bool { return drawn[id] == 0 })
	slices.SortStableFunc(ids, func(x, y board.ID) int { return cmp.Compare(won[y]*drawn[x], won[x]*drawn[y]) })
	fmt.Println("\nstart               drawn   wins")
	for _, id := range ids {
		fmt.Printf("%-19s %5d   %s\n", b.Territory(id).Name, drawn[id], share(won[id], drawn[id]))
	}
}
