package combat_test

import (
	"fmt"
	"math"
	"sync"
	"testing"

	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/stage"
)

func TestASampleIsTheSameOnAnyNumberOfCores(t *testing.T) {
	for _, c := range []struct {
		name      string
		clash     combat.Clash
		mostShots int
	}{
		{"settled", thirtyAgainstThirty, math.MaxInt},
		{"cut off", threeHundredEach, 300_000},
		{"too large to pack", siege("9000 rifle", "7000 pistol"), 500_000},
	} {
		survey := func(workers int) [6]float64 {
			return combat.Surveyed(lineUp(c.clash), combat.Unlimited, 1, shownError, c.mostShots, workers)
		}
		alone := survey(1)
		for _, workers := range []int{2, 3, 16} {
			stage.Equal(t, fmt.Sprint(c.name, ", workers: ", workers), survey(workers), alone)
		}
	}
}

func TestEstimatesSideBySideAreTheSameAndLeaveNoWorker(t *testing.T) {
	alone := estimate(t, thirtyAgainstThirty)
	var tallies [4]combat.Tally
	var all sync.WaitGroup
	for i := range tallies {
		all.Go(func() { tallies[i], _ = combat.Estimate(t.Context(), rules, thirtyAgainstThirty, shownError) })
	}
	all.Wait()
	for _, tally := range tallies {
		stage.Equal(t, "tally", tally, alone)
	}
	stage.Equal(t, "workers", combat.Working(), 0)
}
