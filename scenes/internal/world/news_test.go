package world

import (
	"fmt"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/table"
)

// playOn has computers play the game and shows each step, until there is enough. The shown seat only does what it must.
func (r *rig) playOn(enough func(stories []engine.Story) bool) {
	r.t.Helper()
	computers := map[engine.Seat]engine.Computer{}
	for step := 0; step < 3000 && len(r.game.Pending()) > 0; step++ {
		seat, order := r.game.Pending()[0].Seat, r.game.Pending()[0].Default
		if computers[seat] == nil {
			computers[seat] = must(r.rules.Computer(engine.Normal, 1))
		}
		if seat != r.seat {
			order = computers[seat].Decide(r.game.View(seat))
		}
		update, stories := match.Update{}, []engine.Story{}
		for _, notice := range must(r.game.Apply(seat, order)).Notices {
			if notice.To.Has(r.seat) {
				update.Events = append(update.Events, notice.Event)
			}
		}
		update.View = r.game.View(r.seat)
		r.updates, r.playback.skipping = []match.Update{update}, true
		r.play()
		r.report, r.staging.battles.queue = nil, nil
		for _, event := range update.Events {
			stories = append(stories, r.table.Guide().Tell(event))
		}
		if enough(stories) {
			return
		}
	}
	r.t.Fatal("the game did not get there")
}

func TestAnAttackLeavesANoticeWithItsBattle(t *testing.T) {
	for _, id := range rulesets.IDs() {
		t.Run(id, func(t *testing.T) {
			r := newRig(t, id)
			r.sit()
			var attack table.Item
			r.playOn(func(stories []engine.Story) bool {
				for i := range stories {
					if item := r.table.Item(len(r.table.History()) - 1 - i); item.Fought && item.Strike == nil {
						attack = item
					}
				}
				return attack.Fought
			})
			r.closePanels()
			r.briefing.owed = false
			for range 3 {
				r.tick(ui.Input{})
			}
			if attack.Toll.IsZero() || attack.Dealt.IsZero() || battle.Replay(r.table, attack.Index) == nil {
				t.Errorf("%v has the tolls %q and %q, or no battle", attack.Text, attack.Toll, attack.Dealt)
			}
			if !r.has(fmt.Sprint("bulletin/watch/", attack.Index)) {
				t.Errorf("no notice offers to show %v", attack.Text)
			}
			r.openNews()
			if r.tick(ui.Input{}); !r.has(fmt.Sprint("news/watch/", attack.Index)) {
				t.Errorf("the news does not offer to show %v", attack.Text)
			}
		})
	}
}

func TestTheNewsAndADueDeskAreBothShown(t *testing.T) {
	r := newRig(t, "superpower")
	r.window.X, r.window.Y = 1600, 900
	r.sit()
	r.playOn(func([]engine.Story) bool { return r.turns() == 2 })
	if r.tick(ui.Input{}); !r.office.shows("market") || !r.has("news/close") {
		t.Errorf("the market is open: %v, and the news: %v", r.office.shows("market"), r.has("news/close"))
	}
}

// In Supply Lines others move between a seat's paying and its own moves.
func TestCapturesElsewhereAreToldBeforeTheSeatMoves(t *testing.T) {
	r := newRig(t, "supply")
	r.sit()
	r.playOn(func(stories []engine.Story) bool {
		unread := r.table.News().Since(r.briefing.read)
		if r.briefing.owed {
			r.tick(ui.Input{})
		}
		moves := slices.ContainsFunc(stories, func(s engine.Story) bool { return s.Cue == engine.CueTurn && s.Actor == r.seat })
		if !moves || r.turns() < 2 || len(unread.Elsewhere) == 0 || len(unread.Elsewhere) < len(unread.All()) {
			r.news = nil
			return false
		}
		if !r.has("news/close") {
			t.Errorf("the seat is not told that %v", unread.Elsewhere[0].Text)
		}
		return true
	})
}

func TestADeskNeverChangesItsKey(t *testing.T) {
	for _, id := range rulesets.IDs() {
		r, keys := newRig(t, id), map[engine.DeskID]int{}
		r.sit()
		r.playOn(func([]engine.Story) bool {
			taken := map[int]bool{}
			for i, desk := range r.office.desks {
				key := r.office.key(i)
				if was, known := keys[desk.ID]; known && was != key || taken[key] || key >= deskKeys {
					t.Fatalf("%s: %s has the key %d, after %v", id, desk.ID, key, keys)
				}
				keys[desk.ID], taken[key] = key, true
			}
			return r.turns() == 3
		})
	}
}

// absentees is a company in which everybody is offline.
type absentees struct{ handed []engine.Seat }

func (*absentees) Presence(engine.Seat) engine.Fact { return engine.Fact{} }
func (*absentees) Timed() bool                      { return true }
func (*absentees) ShowBar(*ui.Rect)                 {}
func (*absentees) Back() bool                       { return false }

func (a *absentees) Absence(seat engine.Seat) *table.Absence {
	return &table.Absence{Outlook: words.Raw("Soon."), HandOver: func() { a.handed = append(a.handed, seat) }}
}

func TestTheSeatThatIsAwaitedOfflineCanBeHandedOver(t *testing.T) {
	r, company := newRig(t, "conquest"), &absentees{}
	r.sit()
	r.playOn(func([]engine.Story) bool { return r.game.Pending()[0].Seat == 2 })
	r.exits.Company, r.playback = company, playback{}
	r.tick(ui.Input{})
	if _, text, _ := r.prompt(); text.String() != "Waiting for "+r.setup.Players[2].Name+", who is offline" {
		t.Errorf("the prompt is %q", text)
	}
	if r.press("absence/computer"); !slices.Equal(company.handed, []engine.Seat{2}) {
		t.Errorf("the seats %v were handed over", company.handed)
	}
}

func TestAGameWithALimitEndsOnItsLastDay(t *testing.T) {
	r := newRig(t, "conquest")
	r.setup.Options = engine.Options{"victory": "resources", "days": "5"}
	var err error
	if r.game, _, err = r.rules.New(r.setup); err != nil {
		t.Fatal(err)
	}
	r.sit()
	r.playOn(func([]engine.Story) bool {
		if day := r.game.Status().Round; !r.over() && r.isLastRound() != (day == 5) {
			t.Fatalf("on day %d the warning is %q", day, r.lastCall.Label)
		}
		return r.over()
	})
	if day, hour := r.table.Guide().Clock(); day.String() != "Day 5" || hour.String() != "24:00" {
		t.Errorf("it ends on %v at %v", day, hour)
	}
	outcome := r.game.Status().Outcome
	winner := outcome.Winners[0]
	best := r.standings[winner].Score
	want := fmt.Sprintf("%s wins. The most resources when time ran out: %d a day.", r.setup.Players[winner].Name, best)
	if got := r.table.Story(len(r.table.History()) - 1).Text.String(); got != want {
		t.Errorf("the last line is %q, want %q", got, want)
	}
}
