package odds

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/play"
)

// Shot is one die that is about to be rolled.
type Shot struct {
	Source      play.Source
	Need, Kills int
}

// Toll is how many of some units one roll can be expected to destroy.
func Toll(victims []play.Victim, shots []Shot) (toll engine.Expectation) {
	var bySource [len(play.Hits{})]tally
	for _, shot := range shots {
		// Hits that every victim can take need not be told apart.
		if !slices.ContainsFunc(victims, func(v play.Victim) bool { return !v.Takes(shot.Source) }) {
			shot.Source = play.BySurface
		}
		bySource[shot.Source] = bySource[shot.Source].plus(play.Fire{Need: shot.Need, Dice: 1, Kills: shot.Kills})
	}
	squares := 0.0
	for _, s := range scoresOf(bySource[:]...) {
		lost := float64(len(victims) - len(suffer(victims, s.hits)))
		toll.Mean, squares = toll.Mean+s.chance*lost, squares+s.chance*lost*lost
	}
	toll.Variance = max(0, squares-toll.Mean*toll.Mean)
	return toll
}
