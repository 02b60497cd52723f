package main

import (
	"fmt"
	"math"

	"coldfront/engine/conquest/internal/arena"
)

// ratings prints the table of starts for rules.toml: from duels of the first
// two players, and from games of them all.
func ratings(c *arena.Contest) error {
	c.Rules.Start.Draws, c.Rules.Start.Ratings = 1, nil
	var columns [2][]float64
	for column, entrants := range [...][]arena.Entrant{c.Entrants[:2], c.Entrants} {
		c.Entrants = entrants
		played, err := c.Run(*games)
		if err != nil {
			return err
		}
		columns[column] = fit(played, c.Rules.Board.Len())
	}
	fmt.Printf("[start.ratings.%s]\n", c.Rules.Map)
	for id := range c.Rules.Board.All {
		fmt.Printf("%s = [%d, %d]\n", c.Rules.Board.Territory(id).Key, int(math.Round(100*columns[0][id])), int(math.Round(100*columns[1][id])))
	}
	return nil
}

// fit finds the ratings that make the winners likeliest, by gradient ascent.
func fit(played []*arena.Game, countries int) []float64 {
	const (
		steps = 200
		doubt = 2 // pulls the rating of a start that was seldom drawn toward 0
	)
	rating := make([]float64, countries)
	for range steps {
		surplus, drawn := make([]float64, countries), make([]float64, countries)
		for _, g := range played {
			if g.Winner() < 0 {
				continue
			}
			odds, sum := make([]float64, len(g.Starts)), 0.0
			for seat, prospects := range g.Prospects(g.Starts) {
				odds[seat] = math.Exp(rating[g.Starts[seat]] + float64(prospects)/100)
				sum += odds[seat]
			}
			surplus[g.Starts[g.Winner()]]++
			for seat, id := range g.Starts {
				surplus[id] -= odds[seat] / sum
				drawn[id]++
			}
		}
		for id := range rating {
			rating[id] += (surplus[id] - doubt*rating[id]) / (drawn[id]/2 + doubt)
		}
	}
	return rating
}
