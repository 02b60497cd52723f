package history

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/match"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

func reelOf(t *table.Table) *reel {
	r := &reel{chronicle: newChronicle(t), filter: unfiltered}
	r.follow()
	return r
}

// watched has computers play up to a round, and calls see after each step.
func watched(t testing.TB, round int, see func(*table.Table)) *table.Table {
	at := table.Sit(tabletest.Start(t, tabletest.Rules(t), engine.Easy, engine.Easy, engine.Easy, engine.Easy))
	tabletest.PlayUntil(t, at, func() bool {
		see(at)
		return at.View().Status().Round >= round || at.View().Status().Outcome != nil
	})
	return at
}

func shown(territory func(board.ID) engine.Territory, b *board.Board) (all string) {
	for id := range b.All {
		t := territory(id)
		all += fmt.Sprintln(t.Owner, t.Units, t.Factory, t.Radioactive, t.Weather)
	}
	return all
}

func TestAnyMomentIsShownAsItWas(t *testing.T) {
	was := map[int]string{}
	at := watched(t, 12, func(at *table.Table) { was[len(at.History())-1] = shown(at.Guide().Territory, at.Rules.Board()) })
	r := reelOf(at)
	if len(r.keys) < 3 || len(was) < 100 {
		t.Fatalf("only %d whole maps and %d moments", len(r.keys), len(was))
	}
	for index, want := range was {
		tableau := r.mapAt(index)
		if got := shown(func(id board.ID) engine.Territory { return tableau.Territories[id] }, at.Rules.Board()); got != want {
			t.Fatalf("after event %d the map is\n%s\nwant\n%s", index, got, want)
		}
	}
	turns := 0
	for index, e := range r.entries {
		if e.cue == engine.CueTurn && e.actor == 0 {
			turns++
		}
		if (e.cue == engine.CueTurn || e.cue == engine.CueTurnEnd) && r.roundOf(index) != turns {
			t.Errorf("event %d is dated day %d, want %d", index, r.roundOf(index), turns)
		}
		if got := r.eventAt(r.share(index)); got != index {
			t.Errorf("the place of event %d on the timeline leads to %d", index, got)
		}
		if replayed := battle.Replay(at, index) != nil; replayed != e.battle {
			t.Errorf("event %d, %q: offered for replay %v, replayed %v", index, at.Story(index).Text, e.battle, replayed)
		}
	}
}

func TestFollowingThroughUndosEqualsReadingAfresh(t *testing.T) {
	at := table.Sit(tabletest.Start(t, tabletest.Rules(t), engine.Human, engine.Easy))
	kept, d, undone := reelOf(at), dice.New(5), 0
	var luck ledger
	for step := range 250 {
		// Several steps at once can leave a different history of the same length.
		for range 1 + d.Below(3) {
			if at.CheckUndo() == nil && d.Chance(1, 2) {
				at.Undo()
				undone++
			} else if offers := at.View().Offers(&d); len(offers) > 0 {
				at.Submit(offers[d.Below(len(offers))])
			}
			tabletest.PlayUntil(t, at, func() bool {
				_, due := at.Decision()
				return !at.Waiting() && (due || at.View().Status().Outcome != nil)
			})
		}
		luck.cut(kept.follow())
		luck.readOn(kept.chronicle, time.Hour)
		fresh := reelOf(at)
		if fresh.version = kept.version; fmt.Sprint(*kept.chronicle, kept.rows, kept.at) != fmt.Sprint(*fresh.chronicle, fresh.rows, fresh.at) {
			t.Fatalf("they differ after step %d", step)
		}
	}
	var whole ledger
	if whole.readOn(kept.chronicle, time.Hour); whole != luck || whole.of(1).rounds == 0 || undone < 20 {
		t.Errorf("after %d undos the luck is %+v, want %+v", undone, luck, whole)
	}
}

// script is a link that tells only what a test puts into it.
type script struct {
	match.Link
	updates []match.Update
}

func (s *script) Poll() (updates []match.Update) {
	updates, s.updates = s.updates, nil
	return updates
}

// repeated is a table whose history is another's, many times over.
func repeated(of *table.Table, times int) (*table.Table, *script) {
	link, round := &script{updates: []match.Update{{View: of.View()}}}, 0
	events := &link.updates[0].Events
	for range times {
		told := 0
		for _, frame := range of.Frames() {
			if frame.Round > 0 {
				round++
				frame.Round = round
			}
			*events, told = append(append(*events, of.History()[told:frame.After]...), frame.Frame), frame.After
		}
	}
	return table.New(of.Rules, of.Setup, link), link
}

func TestHistoryThatIsTakenBackWhollyIsEmpty(t *testing.T) {
	at, link := repeated(watched(t, 4, func(*table.Table) {}), 1)
	r := reelOf(at)
	var luck ledger
	luck.readOn(r.chronicle, time.Hour)
	link.updates = []match.Update{{View: at.View(), Undone: 1 << 20}}
	at.Next()
	luck.cut(r.follow())
	r.move(1)
	r.nextDay()
	r.dayBefore()
	if len(r.rows)+len(r.days)+r.at+r.eventAt(0.5) != 0 || luck != (ledger{}) || r.entry().battle || r.mapAt(0).Round != 0 {
		t.Errorf("left over: %+v, %+v", r, luck)
	}
}

func TestFiltersAndSteps(t *testing.T) {
	story := func(cue engine.Cue, actor, subject engine.Seat, from, to board.ID) engine.Story {
		return engine.Story{Cue: cue, Actor: actor, Subject: subject, From: from, To: to}
	}
	const nobody, none = engine.Neutral, board.None
	r := reelOf(tabletest.Told(t,
		story(engine.CueBuild, 0, nobody, none, 1),
		engine.Story{Cue: engine.CueRound, Actor: 0, Subject: 1, Involved: engine.Only(3), From: 1, To: 2},
		story(engine.CueMove, 2, nobody, 5, 6),
		story(engine.CueCapture, 0, 1, 1, 2),
		story(engine.CueCapture, 0, 2, 2, 3), // walks in
		engine.Story{Cue: engine.CueOut, Weight: engine.Headline, Actor: 1, Subject: nobody, From: none, To: none},
	))
	for f, want := range map[filter][]int{
		{battles, nobody, none}: {1, 3}, {orders, nobody, none}: {0, 2}, {headlines, nobody, none}: {3, 4, 5},
		{everything, 2, none}: {2, 4}, {everything, nobody, 2}: {1, 3, 4}, {headlines, 1, 1}: {3}, {battles, 2, none}: {},
		{everything, 3, none}: {1, 3}, // an ally of the defender
	} {
		r.sift(f)
		r.move(-99)
		visited := []int{}
		for range r.rows {
			visited = append(visited, r.at)
			r.move(1)
		}
		if !slices.Equal(visited, want) || !r.atEnd() {
			t.Errorf("%+v steps through %v, want %v", f, visited, want)
		}
	}
}

func TestPlayingKeepsThePlayersSpeed(t *testing.T) {
	r := reelOf(watched(t, 5, func(*table.Table) {}))
	for _, c := range []struct{ pace, speed, want int }{{0, 100, 2}, {0, 50, 1}, {1, 400, 32}, {3, 400, min(512, len(r.rows)-1)}} {
		p := player{pace: c.pace}
		r.move(len(r.rows))
		p.toggle(r)
		for tick := range 61 {
			if p.tick(r, c.speed); tick == 59 && r.at >= c.want {
				break // rounding may put the last event a tick later
			}
		}
		if r.at != c.want || p.playing == r.atEnd() {
			t.Errorf("%+v: a second from the start reaches event %d, playing %v", c, r.at, p.playing)
		}
	}
}

func TestGraphsHoldEachDaysFiguresAndThePresent(t *testing.T) {
	var want [][]int
	at := watched(t, 8, func(at *table.Table) {
		if at.View().Status().Round > len(want) {
			want = append(want, at.Guide().Trends()[2].Values)
		}
	})
	if len(want) != 8 {
		t.Fatalf("%d days were seen", len(want))
	}
	want = append(want, at.Guide().Trends()[2].Values)
	got := make([][]int, len(want))
	for _, values := range readCharts(reelOf(at).chronicle)[2].values {
		for day, value := range values {
			got[day] = append(got[day], value)
		}
	}
	// The table may have joined in the middle of the first day.
	if !reflect.DeepEqual(got[1:], want[1:]) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkLongHistory(b *testing.B) {
	game := watched(b, 300, func(*table.Table) {})
	at, _ := repeated(game, 50_000/len(game.History())+1)
	r := reelOf(at)
	b.Log(len(r.entries), "events")
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			reelOf(at)
		}
	})
	b.Run("scrub", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			r.mapAt(r.eventAt(float64(i*37%1000) / 1000))
		}
	})
	b.Run("filter", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			r.sift(filter{topic(i % len(topics)), 1, board.None})
		}
	})
	b.Run("luck", func(b *testing.B) {
		for b.Loop() {
			new(ledger).readOn(r.chronicle, time.Hour)
		}
	})
}
