package battle

import (
	"fmt"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

// attack makes the stories of one seat's attack on another.
type attack struct {
	actor, subject engine.Seat
	from, to       board.ID
}

func (a attack) story(cue engine.Cue) engine.Story {
	return engine.Story{Cue: cue, Actor: a.actor, Subject: a.subject, From: a.from, To: a.to}
}

func (a attack) round(number int) engine.Story {
	story := a.story(engine.CueRound)
	story.Round = &engine.Round{Number: number}
	return story
}

func (a attack) answer() engine.Story {
	story := attack{a.subject, a.actor, a.to, a.from}.story(engine.CueStrike)
	story.Reply = true
	return story
}

func summary(r *Report) string {
	if r == nil {
		return "none"
	}
	var rounds []int
	for _, round := range r.Rounds {
		rounds = append(rounds, round.Number)
	}
	return fmt.Sprintf("seat %d, %d to %d: %d strikes, rounds %v, ended %v", r.Attacker, r.From, r.To, len(r.Strikes), rounds, r.End != nil)
}

var (
	mine, theirs, elsewhere = attack{0, 1, 3, 4}, attack{1, 0, 4, 3}, attack{2, 1, 7, 8}
	strike, held, captured  = mine.story(engine.CueStrike), mine.story(engine.CueHeld), mine.story(engine.CueCapture)
)

func TestGatherFindsOneWholeAttack(t *testing.T) {
	for name, c := range map[string]struct {
		history []engine.Story
		want    string
	}{
		"under way":            {[]engine.Story{mine.round(1), mine.round(2)}, "seat 0, 3 to 4: 0 strikes, rounds [1 2], ended false"},
		"a second attack":      {[]engine.Story{mine.round(1), mine.round(2), held, mine.round(1), captured}, "seat 0, 3 to 4: 0 strikes, rounds [1], ended true"},
		"duds, then a battle":  {[]engine.Story{strike, mine.answer(), mine.round(1), held}, "seat 0, 3 to 4: 2 strikes, rounds [1], ended true"},
		"a strike and answer":  {[]engine.Story{strike, mine.answer()}, "seat 0, 3 to 4: 2 strikes, rounds [], ended false"},
		"a second strike":      {[]engine.Story{strike, mine.answer(), strike}, "seat 0, 3 to 4: 1 strikes, rounds [], ended false"},
		"a counter-attack":     {[]engine.Story{strike, theirs.round(1)}, "seat 1, 4 to 3: 0 strikes, rounds [1], ended false"},
		"others between":       {[]engine.Story{mine.round(1), elsewhere.round(1), mine.round(2)}, "seat 0, 3 to 4: 0 strikes, rounds [1 2], ended false"},
		"others before a stop": {[]engine.Story{mine.round(1), elsewhere.round(1), held}, "seat 0, 3 to 4: 0 strikes, rounds [1], ended true"},
		"walking in":           {[]engine.Story{mine.round(1), held, captured}, "none"},
		"a move":               {[]engine.Story{mine.round(1), mine.story(engine.CueMove)}, "none"},
	} {
		if got := summary(Gather(tabletest.Told(t, c.history...), len(c.history)-1)); got != c.want {
			t.Errorf("%s: got %s; want %s", name, got, c.want)
		}
	}
}

func TestEachAttackOfAStepIsReportedOnce(t *testing.T) {
	at := tabletest.Told(t, mine.round(1), held, theirs.story(engine.CueStrike), theirs.answer(), elsewhere.round(1))
	want := []string{
		"seat 0, 3 to 4: 0 strikes, rounds [1], ended true",
		"seat 1, 4 to 3: 2 strikes, rounds [], ended false",
		"seat 2, 7 to 8: 0 strikes, rounds [1], ended false",
	}
	for since, first := range []int{0, 0, 1, 1, 2, 3} {
		var got []string
		for _, report := range Since(at, since) {
			got = append(got, summary(report))
		}
		if !slices.Equal(got, want[first:]) {
			t.Errorf("since %d: got %q; want %q", since, got, want[first:])
		}
	}
}

func TestEveryRoundOfARealGameIsInOneReport(t *testing.T) {
	at := table.Sit(tabletest.Start(t, tabletest.Rules(t), engine.Easy, engine.Normal, engine.Easy))
	tabletest.PlayUntil(t, at, func() bool { return at.View().Status().Round > 10 })
	fought, reported := 0, 0
	for index := range at.History() {
		switch at.Story(index).Cue {
		case engine.CueRound:
			fought++
		case engine.CueHeld, engine.CueCapture:
			if report := Gather(at, index); report != nil {
				reported += len(report.Rounds)
			}
			if reported != fought {
				t.Fatalf("by event %d, %d rounds were fought and %d reported", index, fought, reported)
			}
		}
	}
	if fought < 20 {
		t.Errorf("only %d rounds were fought", fought)
	}
}
