package guide_test

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/stage"
)

func TestPlanIsSetUpForTheCalculator(t *testing.T) {
	s := front(t, "2 scientist, 5 rifle, 3 nuke, 1 sdi", "4 pistol")
	s.At("germany").Weather = engine.Snow
	plan := engine.Plan{From: s.ID("poland"), To: s.ID("germany"), Force: s.Force("2 scientist, 3 rifle"), Dial: 2}
	duel := guideOf(s, blue).Duel(plan)
	if !slices.Equal(duel.Forces[0], s.Force("3 rifle, 2 nuke, 1 sdi")) || !slices.Equal(duel.Forces[1], s.Force("4 pistol")) {
		t.Errorf("the armies are %v", duel.Forces)
	}
	stage.Equal(t, "weather", duel.Options["weather"], "snow")
	stage.Equal(t, "rounds", duel.Options["rounds"], "2")

	s.Put(blue, "germany", "")
	if duel := guideOf(s, blue).Duel(plan); duel != nil {
		t.Errorf("a move gives %+v", duel)
	}
}
