package table_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
	"coldfront/engine/words"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

func sit(t *testing.T, levels ...engine.Level) *table.Table {
	return table.Sit(tabletest.Start(t, tabletest.Rules(t), levels...))
}

func awaitAnswer(t *testing.T, at *table.Table) {
	t.Helper()
	tabletest.PlayUntil(t, at, func() bool { return !at.Waiting() })
}

// endTurn plays on until it is another person's turn, and returns who that is.
func endTurn(t *testing.T, at *table.Table) (next engine.Seat) {
	t.Helper()
	at.Submit(at.Guide().Choices()[0].Order)
	tabletest.PlayUntil(t, at, func() (due bool) {
		next, due = at.Successor()
		return due
	})
	return next
}

func purchase(t *testing.T, at *table.Table) engine.Order {
	t.Helper()
	home := at.Guide().Idle().Armies[0]
	for _, ware := range at.Guide().Shop(home, nil).Wares {
		if ware.Most > 0 {
			return at.Guide().Shop(home, engine.Force{}.With(ware.Unit, 1)).Buy.Order
		}
	}
	t.Fatal("nothing can be bought")
	return nil
}

func TestScreenGoesRoundThePeople(t *testing.T) {
	at := sit(t, engine.Human, engine.Easy, engine.Human)
	if !at.HotSeat() || !at.Local(0) || at.Local(1) || !at.Local(2) {
		t.Error("seats 0 and 2, and no other, should share the screen")
	}
	for _, want := range []engine.Seat{2, 0, 2} {
		if next, due := at.Successor(); due {
			t.Fatalf("seat %d is called in the middle of seat %d's turn", next, at.Seat())
		}
		before := at.Seat()
		if next := endTurn(t, at); next != want || at.Seat() != before {
			t.Fatalf("after seat %d, seat %d is called and %d shown; want %d called and no change of view yet", before, next, at.Seat(), want)
		}
		at.Switch(want)
		// The match tells the seats one after another, so this one's news may be a moment behind.
		tabletest.PlayUntil(t, at, func() bool {
			_, due := at.Decision()
			return due
		})
		if at.Seat() != want {
			t.Fatalf("seat %d is shown, want %d", at.Seat(), want)
		}
	}
}

func TestLoadedGameOpensWithThePersonWhoseTurnItIs(t *testing.T) {
	m := tabletest.Start(t, tabletest.Rules(t), engine.Human, engine.Human)
	endTurn(t, table.Sit(m))
	saved, err := m.Capture()
	if err != nil {
		t.Fatal(err)
	}
	if m, err = match.Resume(saved, match.Config{}); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = m.Close() }()
	if seat := table.Sit(m).Seat(); seat != 1 {
		t.Errorf("seat %d is shown, want 1", seat)
	}
}

func TestNobodyHumanMeansWatching(t *testing.T) {
	at := sit(t, engine.Easy, engine.Easy)
	tabletest.PlayUntil(t, at, func() bool { return at.View().Status().Round > 2 })
	if _, due := at.Decision(); due || at.Seat() != engine.Neutral || at.HotSeat() || at.Beaten() {
		t.Errorf("a spectator sits in seat %d: due %v, hot-seat %v, beaten %v", at.Seat(), due, at.HotSeat(), at.Beaten())
	}
}

func TestBeatenOnlyWhenEveryPersonIsOut(t *testing.T) {
	at := sit(t, engine.Human, engine.Human, engine.Easy, engine.Easy)
	for seat, want := range []bool{false, true} {
		at.Switch(engine.Seat(seat))
		at.Submit(at.Guide().Resign().Order)
		if awaitAnswer(t, at); at.Beaten() != want {
			t.Errorf("after seat %d resigns, Beaten is %v", seat, at.Beaten())
		}
	}
}

func TestHastySecondOrderDoesNothingAndUndoShortensTheHistory(t *testing.T) {
	at := sit(t, engine.Human, engine.Easy)
	before, order := slices.Clone(at.History()), purchase(t, at)
	if at.CheckUndo() == nil {
		t.Error("there is something to undo before any order")
	}
	at.Submit(order)
	at.Submit(order)
	if awaitAnswer(t, at); len(at.History()) != len(before)+1 || at.CheckUndo() != nil {
		t.Fatalf("a purchase added %d events, and undo says %v", len(at.History())-len(before), at.CheckUndo())
	}
	at.Undo()
	if awaitAnswer(t, at); !reflect.DeepEqual(at.History(), before) {
		t.Errorf("after undo the history is %v, want %v", at.History(), before)
	}
}

func TestLossesAreNamed(t *testing.T) {
	const me, red = 0, 1
	attack := func(cue engine.Cue, to board.ID, round *engine.Round) engine.Story {
		story := engine.Story{Cue: cue, Weight: engine.Personal, Actor: red, Subject: me, From: 1, To: to, Round: round}
		if round != nil {
			story.Weight = engine.Routine
		}
		return story
	}
	round := func(forfeit string, rows ...engine.Row) *engine.Round {
		r := &engine.Round{Cast: map[engine.UnitID]engine.Unit{1: {Name: words.Raw("Wolves")}, 2: {Name: words.Raw("Tank")}}}
		if r.Sides = [2]engine.Side{{Seat: red, Rows: []engine.Row{{Stack: engine.Stack{Unit: 1, Count: 9}, Lost: len(rows) - 1, Hurt: len(rows) - 1}}}, {Seat: me, Rows: rows}}; forfeit != "" {
			r.Sides[1].Forfeit = words.Raw(forfeit)
		}
		return r
	}
	row := func(unit engine.UnitID, lost int) engine.Row {
		return engine.Row{Stack: engine.Stack{Unit: unit, Count: 3}, Lost: lost}
	}
	news := tabletest.Told(t, []engine.Story{
		0: attack(engine.CueRound, 2, round("", row(1, 0))),
		1: attack(engine.CueHeld, 2, nil),
		2: attack(engine.CueRound, 2, round("", row(2, 1))),
		3: attack(engine.CueHeld, 2, nil),
		4: attack(engine.CueRound, 2, round("9 supply", row(1, 1), row(2, 1))),
		5: attack(engine.CueRound, 2, round("", row(2, 1))),
		6: attack(engine.CueCapture, 2, nil),
		7: {Weight: engine.Personal, Setback: true, Actor: me, Subject: engine.Neutral, From: board.None, To: 2},
		8: attack(engine.CueCapture, 3, nil),
	}...).News()
	var got []string
	for _, item := range news.Losses {
		got = append(got, fmt.Sprint(item.Index, item.Toll.String(), item.Dealt.String()))
	}
	if want := []string{"3You lost: Tank.They lost nothing.", "6You lost: Wolves, 2 × Tank, 9 supply.They lost: Wolves, 1 unit damaged.", "7", "8"}; !slices.Equal(got, want) {
		t.Errorf("the losses are %q, want %q", got, want)
	}
	if held := news.Yours; len(held) != 1 || !held[0].Fought || held[0].Toll.String() != "You lost nothing." {
		t.Errorf("the attack that cost nothing is told as %+v", held)
	}
	if walkIn := news.Losses[3]; !walkIn.Attack || walkIn.Fought {
		t.Errorf("walking in is told as %+v", walkIn)
	}
	if left := news.Since(7).All(); len(left) != 2 {
		t.Errorf("%d items are left of the last two", len(left))
	}
}

func TestNewsIsWhatTheSeatMissed(t *testing.T) {
	const me, red, gold, nobody = 0, 1, 2, engine.Neutral
	alone := func(cue engine.Cue, weight engine.Weight, actor engine.Seat) engine.Story {
		return engine.Story{Cue: cue, Weight: weight, Actor: actor, Subject: nobody, From: board.None, To: board.None}
	}
	attack := func(cue engine.Cue, actor, subject engine.Seat) engine.Story {
		return engine.Story{Cue: cue, Weight: engine.Personal, Actor: actor, Subject: subject, From: 1, To: 2}
	}
	answer := engine.Story{Cue: engine.CueStrike, Weight: engine.Headline, Actor: me, Subject: red, From: 2, To: 1, Reply: true}
	news := tabletest.Told(t, []engine.Story{
		0:  attack(engine.CueCapture, red, me), // before the last turn ended
		1:  alone(engine.CueTurnEnd, engine.Routine, me),
		2:  alone(engine.CueTurn, engine.Personal, red),
		3:  alone(engine.CueBuild, engine.Routine, red),
		4:  attack(engine.CueHeld, red, me),
		5:  answer,
		6:  attack(engine.CueHeld, red, gold),
		7:  attack(engine.CueCapture, red, gold),
		8:  alone(engine.CueOut, engine.Headline, gold),
		9:  alone(engine.CueTurnEnd, engine.Routine, red),
		10: alone(engine.CueWeather, engine.Headline, nobody),
		11: alone(engine.CueTurn, engine.Personal, me),
		12: attack(engine.CueCapture, me, red), // seen as it happened
	}...).News()
	for _, section := range []struct {
		name  string
		items []table.Item
		want  []int
	}{{"Headlines", news.Headlines, []int{8}}, {"Yours", news.Yours, []int{4, 5, 11}}, {"Elsewhere", news.Elsewhere, []int{7, 10}}} {
		var got []int
		for _, item := range section.items {
			got = append(got, item.Index)
		}
		if !slices.Equal(got, section.want) {
			t.Errorf("%s has the stories %v, want %v", section.name, got, section.want)
		}
	}
}
