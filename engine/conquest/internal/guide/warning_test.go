package guide_test

import (
	"fmt"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

func TestAnAttackOnRadioactiveLandIsWarnedOf(t *testing.T) {
	s := front(t, "3 rifle", "1 pistol")
	warned := func() bool {
		return strings.Contains(fmt.Sprint(guideOf(s, blue).Odds(t.Context(), s.Attack("poland", "germany", "3 rifle")).Warnings), "Radioactive")
	}
	stage.Equal(t, "a warning on clean land", warned(), false)
	s.Irradiate(50, "germany")
	stage.Equal(t, "a warning on a ruin", warned(), true)
}

func TestALiveTurnCountsItsLastDayDown(t *testing.T) {
	s := stage.New(t, rules, stage.Setup(2, engine.Live, nil))
	s.Do(blue, play.BeginTurn{})
	countdown := func() string {
		for _, gauge := range guideOf(s, blue).Gauges() {
			if gauge.Icon == "warning" {
				return gauge.Label.String()
			}
		}
		return ""
	}
	s.Wait(23)
	stage.Equal(t, "after 23 hours", countdown(), "")
	s.Wait(7)
	stage.Equal(t, "after 30 of 48", countdown(), "Turn ends in 18 h")
}
