package guide_test

import (
	"math"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/stage"
)

func TestOddsCanBeHadOutOfTurn(t *testing.T) {
	s := front(t, "1 chariot", "2 rifle")
	if guideOf(s, blue).(engine.Planner).Ahead() != nil || guideOf(s, engine.Neutral).(engine.Planner).Ahead() != nil {
		t.Error("only a seat that waits can look ahead")
	}
	waiting := guideOf(s, red)
	ahead := waiting.(engine.Planner).Ahead()
	from := s.ID("germany")
	proposal := ahead.Propose(engine.Plan{From: from, To: s.ID("poland"), Force: ahead.Territory(from).Ready})
	stage.Equal(t, "refusal", proposal.Refusal, nil)
	stage.Equal(t, "units", proposal.Force.Size(), 2)
	if p := ahead.Odds(t.Context(), proposal.Order).Chances[1].P; math.IsNaN(p) || p < 0.8 {
		t.Errorf("two rifles beat a chariot with chance %v", p)
	}
	stage.Equal(t, "really ready", waiting.Territory(from).Ready.Size(), 0)
}
