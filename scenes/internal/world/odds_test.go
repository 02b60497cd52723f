package world

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
)

const oneFrame = time.Second / 60

type numberedView struct {
	engine.View
	n int
}

type numberedOrder struct {
	engine.Order
	n int
}

// slowGuide sketches a point too high at once, and takes two seconds to do better.
type slowGuide struct {
	engine.Guide
	chance  float64
	working *atomic.Int32
}

func chanceOf(p float64) engine.Odds {
	return engine.Odds{Chances: []engine.Chance{{Label: words.Raw("to win"), P: p}}}
}

func (g slowGuide) SketchOdds(context.Context, engine.Order) (engine.Odds, bool) {
	return chanceOf(g.chance + 0.01), false
}

func (g slowGuide) Odds(ctx context.Context, _ engine.Order) engine.Odds {
	g.working.Add(1)
	defer g.working.Add(-1)
	select {
	case <-time.After(2 * time.Second):
		return chanceOf(g.chance)
	case <-ctx.Done():
		return engine.Odds{}
	}
}

// watcher hovers over an order, and fails unless it sees what it expects, in that order.
type watcher struct {
	*testing.T
	preview preview
	guide   slowGuide
	view    numberedView
	order   numberedOrder
	live    bool // the view changes in every frame
}

func watching(t *testing.T, play func(*watcher)) {
	synctest.Test(t, func(t *testing.T) { play(&watcher{T: t, guide: slowGuide{chance: 0.6, working: new(atomic.Int32)}}) })
}

func (w *watcher) sees(frames int, want string) {
	w.Helper()
	var seen, last string
	for range frames {
		if w.live {
			w.view.n++
		}
		now := "nothing"
		if odds, fresh := w.preview.ask(w.view, w.guide, w.order); fresh {
			now = words.Join(" ", words.Chance(odds.Chances[0].P), odds.Chances[0].Label).String()
		}
		if now != last {
			seen, last = seen+"["+now+"]", now
		}
		time.Sleep(oneFrame)
	}
	if seen != want {
		w.Errorf("saw %s, want %s", seen, want)
	}
}

func (w *watcher) working(want int32) {
	w.Helper()
	if synctest.Wait(); w.guide.working.Load() != want {
		w.Errorf("%d calculations are running, want %d", w.guide.working.Load(), want)
	}
}

func TestOddsAreRefinedOnceWhileTheViewKeepsChanging(t *testing.T) {
	watching(t, func(w *watcher) {
		w.live = true
		w.sees(300, "[nothing][61% to win…][60% to win]")
		w.working(0)
		w.guide.chance = 0.3
		w.sees(300, "[60% to win][31% to win…][30% to win]")
	})
}

func TestWorkOnOddsStopsWhenThePointerMovesOn(t *testing.T) {
	watching(t, func(w *watcher) {
		w.sees(5, "[nothing][61% to win…]")
		w.working(1)
		w.order.n++
		w.sees(1, "[nothing]")
		w.working(0)
		w.sees(5, "[61% to win…]")
		w.working(1)
		time.Sleep(unwatched)
		w.working(0)
		w.sees(300, "[nothing][61% to win…][60% to win]")
	})
}

func TestOldOddsAreNotShownOnComingBack(t *testing.T) {
	watching(t, func(w *watcher) {
		w.sees(300, "[nothing][61% to win…][60% to win]")
		time.Sleep(time.Minute)
		w.view.n, w.guide.chance = 1, 0.3
		w.sees(300, "[nothing][31% to win…][30% to win]")
	})
}

func TestConquestSketchesItsOdds(t *testing.T) {
	rules, err := rulesets.Open(rulesets.Default, assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := rules.New(engine.Setup{Players: []engine.Player{{Name: "Blue", Level: engine.Human}, {Name: "Red", Colour: 1, Level: engine.Human}}})
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := rules.Guide(game.View(0), []string{"Blue", "Red"}).(sketcher); !ok {
		t.Error("its guide is no sketcher, so large armies would get no first answer")
	}
}
