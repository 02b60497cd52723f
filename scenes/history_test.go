package scenes

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

// weekOld continues a game of so many players on its eighth day, and returns a table with the same history.
func (c *computer) weekOld(players int) (*robot.Window, *table.Table) {
	c.t.Helper()
	rules, levels := tabletest.Rules(c.t), slices.Repeat([]engine.Level{engine.Easy}, players)
	levels[0] = engine.Human
	m := tabletest.Start(c.t, rules, levels...)
	at, standIn := table.Sit(m), must(rules.Computer(engine.Easy, 1))(c.t)
	tabletest.PlayUntil(c.t, at, func() bool {
		_, due := at.Decision()
		if due && !at.Waiting() {
			if at.View().Status().Round == 8 {
				return true
			}
			at.Submit(standIn.Decide(at.View()))
		}
		return false
	})
	if err := save.NewStore(c.path("saves")).Autosave(must(m.Capture())(c.t)); err != nil {
		c.t.Fatal(err)
	}
	w := c.launch(program{})
	w.Click(id("continue"), id("news/close"))
	return w, at
}

func TestHistoryStepsFiltersAndReplays(t *testing.T) {
	t.Parallel()
	w, at := newComputer(t).weekOld(3)
	events, firstRound := len(at.History()), 0
	for at.Story(firstRound).Round == nil {
		firstRound++
	}
	event := func(index int) robot.Target { return text(fmt.Sprint("Event ", index+1, " of ", events)) }
	told := func(index int) robot.Target { return text(at.Story(index).Text.String()) }

	w.Click(id("bar/history"))
	w.Wait(event(events-1), told(events-1), text("Day 8 Event"))
	for _, step := range []struct {
		key  ebiten.Key
		want robot.Target
	}{
		{ebiten.KeyArrowLeft, event(events - 2)}, {ebiten.KeyArrowUp, event(events - 3)}, {ebiten.KeyArrowDown, event(events - 2)},
		{ebiten.KeyHome, event(0)}, {ebiten.KeyPageDown, text("Day 2 Event")}, {ebiten.KeyPageUp, event(0)}, {ebiten.KeyF, event(firstRound)},
	} {
		w.Press(step.key)
		w.Wait(step.want)
	}
	if w.Wait(told(firstRound)).Has(text("ends the turn")) {
		t.Error("the list of battles holds the end of a turn")
	}
	w.Press(ebiten.KeyEnter)
	w.WaitGone(id("history/play"))
	w.Wait(text("Battle for " + at.Place(at.Story(firstRound).To).String()))
	w.Click(id("battle/close"))
	w.Wait(event(firstRound))

	w.Click(id("history/topic/0"), id("history/ribbon"))
	w.Wait(text("Day 4 Event"))
	w.Click(id("history/pace"), id("history/pace"), id("history/pace"), id("history/play"))
	w.Wait(event(events - 1))

	home := at.Story(0).To
	w.Click(country(at.Rules.Board().Territory(home).Key))
	w.Wait(button(at.Place(home).String()))
	w.Press(ebiten.KeyHome)
	if w.Wait(event(0), told(0)).Has(told(1)) {
		t.Error("one country's list holds another player's start")
	}

	w.Press(ebiten.KeyDigit2)
	armies := at.Guide().Trends()[2].Values
	w.Wait(text(fmt.Sprint("Now ", slices.Max(armies), " ")))
	w.Hover(id("history/plot/0"))
	w.Wait(text("Day 5 "))
	w.WaitGone(text("Now "))
	w.Press(ebiten.KeyEnter)
	w.Wait(text("Day 5 Event"))
}

func TestHistoryGivesTheCameraBack(t *testing.T) {
	t.Parallel()
	w, _ := newComputer(t).weekOld(2)
	for _, notches := range []int{0, 4} {
		w.Wheel(country("india"), notches)
		before := w.Settle().Badges
		w.Press(ebiten.KeyH)
		w.Wait(id("history/play"))
		w.Wheel(country("brazil"), 2)
		w.Drag(country("brazil"), image.Pt(60, -40))
		w.Press(ebiten.KeyEscape)
		w.Wait(id("turn"))
		for key, now := range w.Settle().Badges {
			if off := now.Sub(before[key]); max(off.X, -off.X, off.Y, -off.Y) > notches {
				t.Fatalf("zoomed by %d notches, %s has moved by %v", notches, key, off)
			}
		}
	}
}

func TestHistoryOfEightFitsTheSmallestScreen(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.settings("scale = 200")
	w, _ := c.weekOld(engine.MaxSeats)
	w.Press(ebiten.KeyH)
	for _, step := range []struct {
		key  ebiten.Key
		want robot.Target
	}{
		{ebiten.KeyF, text("of the battle for")}, {ebiten.KeyArrowLeft, id("history/replay")}, {ebiten.KeyC, id("history/place")},
		{ebiten.KeyDigit2, text("Income")}, {ebiten.KeyDigit3, text("expected")},
	} {
		w.Press(step.key)
		w.Wait(step.want)
		if misfits := w.Rest(2).Misfits; len(misfits) > 0 {
			t.Errorf("after %v: %q", step.key, misfits)
		}
	}
}
