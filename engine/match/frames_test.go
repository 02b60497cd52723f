package match_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

// checkFrames replays a spectator's frames, and compares them with its view.
func checkFrames(t *testing.T, rules engine.RuleSet, watcher *screen, when string) {
	t.Helper()
	watcher.read()
	tableau, guide := engine.NewTableau(rules.Board()), rules.Guide(watcher.last.View, []string{"a", "b", "c"})
	for _, event := range watcher.events {
		if frame, ok := event.(engine.Frame); ok {
			tableau.Apply(frame)
		}
	}
	equal(t, when+": the round", tableau.Round, watcher.last.View.Status().Round)
	for id := range rules.Board().All {
		got, want := tableau.Territories[id], guide.Territory(id)
		if got.Owner != want.Owner || !slices.Equal(got.Units, want.Units) || got.Factory != want.Factory || got.Radioactive != want.Radioactive || got.Weather != want.Weather {
			t.Fatalf("%s: the frames leave %+v in territory %d, want %+v", when, got, id, want)
		}
	}
	last, framed := watcher.events[len(watcher.events)-1].(engine.Frame)
	if !framed {
		t.Fatalf("%s: the last step has no frame", when)
	}
	for i, figures := range last.Figures {
		equal(t, when+": a trend", figures, guide.Trends()[i].Values)
	}
}

func reloaded(t *testing.T, m *match.Match, cfg match.Config) *match.Match {
	t.Helper()
	path, err := save.NewStore(t.TempDir()).Save("frames", capture(t, m))
	var saved *save.Game
	if err == nil {
		saved, err = save.Open(path, rulesets.Open)
	}
	if err == nil {
		m, err = match.Resume(saved, cfg)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func TestFramesShowWhatASpectatorSawAtEveryStep(t *testing.T) {
	rules, err := rulesets.Open(rulesets.Default, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	undone, captures := 0, 0
	for seed, pace := range []engine.Pace{engine.Rounds, engine.Rounds, engine.Live} {
		synctest.Test(t, func(t *testing.T) {
			d, hours := dice.New(uint64(seed)), make(chan time.Time, 1)
			setup := engine.Setup{Players: engine.Seated(human, human, human), Seed: uint64(seed), Pace: pace, Options: engine.Options{"tech": fmt.Sprint(1 + seed%2*4)}}
			m := start(t, rules, setup, match.Config{Hours: hours})
			for part := range 3 {
				watcher, seats := join(t, m, engine.Neutral), []*screen{join(t, m, 0), join(t, m, 1), join(t, m, 2)}
				for step := range 150 {
					checkFrames(t, rules, watcher, fmt.Sprintf("seed %d, part %d, step %d", seed, part, step))
					pending := watcher.last.View.Pending()
					if pace == engine.Live && (len(pending) == 0 || d.Chance(1, 3)) {
						hours <- time.Time{}
						continue
					} else if len(pending) == 0 {
						break
					}
					actor := seats[pending[d.Below(len(pending))].Seat]
					if actor.read(); actor.last.CanUndo && d.Chance(1, 3) {
						equal(t, "undo", actor.undo(), nil)
						undone++
					} else {
						offers := actor.last.View.Offers(&d)
						actor.give(offers[d.Below(len(offers))])
					}
				}
				for _, event := range watcher.events {
					if rules.Guide(watcher.last.View, setup.Names()).Tell(event).Cue == engine.CueCapture {
						captures++
					}
				}
				watcher.read()
				hours = make(chan time.Time, 1)
				m = reloaded(t, m, match.Config{Hours: hours})
				equal(t, "the events after loading", len(join(t, m, engine.Neutral).events), len(watcher.events))
			}
		})
	}
	if undone < 30 || captures == 0 {
		t.Errorf("the games had only %d undos and %d captures", undone, captures)
	}
}
