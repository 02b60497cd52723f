package main

import (
	"math"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/conquest/internal/arena"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/dice"
)

func TestShareGivesWilsonsInterval(t *testing.T) {
	stage.Equal(t, "half", share(50, 100), " 50.0% (40.4 to 59.6)")
	stage.Equal(t, "all", share(100, 100), "100.0% (96.3 to 100.0)")
}

func TestRatingsGiveTheOddsOfWinning(t *testing.T) {
	r := stage.MustLoad(assets.BuiltIn())
	r.Start.Ratings = nil
	var played []*arena.Game
	for number := range 1000 {
		// The first start wins three games in four.
		outcome := &engine.Outcome{Winners: []engine.Seat{engine.Seat(number % 4 / 3)}}
		played = append(played, &arena.Game{Game: &play.Game{State: play.State{Rules: r, Outcome: outcome}}, Starts: []board.ID{0, 1}})
	}
	if rating := fit(played, 3); math.Abs(rating[0]-rating[1]-math.Log(3)) > 0.02 || rating[2] != 0 {
		t.Errorf("got %v", rating)
	}
}

func TestWeightsSurviveTheirLogarithms(t *testing.T) {
	stage.Equal(t, "weights", logsOf(ai.Tuned).weights(), ai.Tuned)
}

func TestATrialPrefersSoundWeights(t *testing.T) {
	c := arena.Contest{Rules: stage.MustLoad(assets.BuiltIn()), Entrants: []arena.Entrant{nil, ai.Normal}}
	timid := ai.Tuned
	timid.Blood = 100_000
	var scores [2]float64
	for i, w := range []ai.Weights{ai.Tuned, timid} {
		for seed := range uint64(3) {
			score, err := trial(c, dice.New(seed), w, ai.Tuned)
			if err != nil {
				t.Fatal(err)
			}
			scores[i] += score
		}
	}
	if scores[0] <= scores[1] {
		t.Errorf("the tuned weights score %.2f, and those that dare no loss %.2f", scores[0], scores[1])
	}
}
