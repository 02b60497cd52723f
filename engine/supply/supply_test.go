package supply_test

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/internal/enginetest"
	"coldfront/engine/supply"
)

func open(t *testing.T, files fs.FS) engine.RuleSet {
	t.Helper()
	rules, err := supply.Open(files)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Random players seldom meet or live to be veterans, so these games are crowded, and promotions are quick.
func TestRandomPlayReachesEveryOrderAndEvent(t *testing.T) {
	t.Parallel()
	files, quick := fstest.MapFS{}, regexp.MustCompile(`(?m)^(promotion|founding|spacing) = \d+`)
	for name, text := range open(t, assets.BuiltIn()).Data() {
		files[name] = &fstest.MapFile{Data: []byte(quick.ReplaceAllString(text, "$1 = 1"))}
	}
	suite := enginetest.Suite{
		Rules: open(t, files), Dir: t.TempDir(), Steps: 600, Every: 300,
		Open: func(_ string, files fs.FS) (engine.RuleSet, error) { return supply.Open(files) },
	}
	missing := map[string]bool{}
	for kind := range strings.FieldsSeq(`muster recruit recruit_many fortify buy_air promote promote_many found supply move attack defend share
		end_turn rename stand resign mustered raised turn_began received fortified air_bought promoted founded paid moves_began moves_ended
		moved attacked fought damaged fell_back battle_ended renamed standing_set went_out game_ended`) {
		missing[kind] = true
	}
	for seed := uint64(0); seed < 30 && len(missing) > 0; seed++ {
		setup := engine.Setup{
			Players: engine.Seated(engine.Human, engine.Normal, engine.Human, engine.Easy, engine.Human), Seed: seed,
			Options: engine.Options{"victory": "income", "turns": "6"},
		}
		coverage, err := suite.Play(setup)
		if err != nil {
			t.Fatalf("%+v: %v", setup, err)
		}
		maps.DeleteFunc(missing, func(kind string, _ bool) bool { return coverage.Orders[kind]+coverage.Events[kind] > 0 })
	}
	if len(missing) > 0 {
		t.Errorf("no game saw %v", slices.Sorted(maps.Keys(missing)))
	}
}

func TestAnyMomentCanBeRescued(t *testing.T) {
	t.Parallel()
	rules := open(t, assets.BuiltIn())
	rescuer := rules.(engine.Rescuer)
	game, _, err := rules.New(engine.Setup{Players: engine.Seated(slices.Repeat([]engine.Level{engine.Normal}, 6)...), Seed: 2})
	if err != nil {
		t.Fatal(err)
	}
	computer, _ := rules.Computer(engine.Normal, 1)
	answers := 0
	for step := 0; step < 450 && len(game.Pending()) > 0; step++ {
		decision := game.Pending()[0]
		if seat := engine.Seat(step % 6); step%7 == 0 {
			rescue(t, rules, game.View(seat))
		}
		if decision.Reply {
			rescue(t, rules, game.View(decision.Seat))
			answers++
		}
		order := decision.Default
		if thought := computer.Decide(game.View(decision.Seat)); thought.OrderKind() != "stand" {
			order = thought
		}
		result, err := game.Apply(decision.Seat, order)
		if err != nil {
			t.Fatal(err)
		}
		for _, notice := range result.Notices {
			if kind := notice.Event.EventKind(); notice.To != engine.Everyone && !rescuer.Private(kind) {
				t.Fatalf("%s is kept from some seats, and is not private", kind)
			}
		}
	}
	if answers == 0 {
		t.Error("no game was rescued in mid-battle")
	}
}

// rescue requires a game that loads, goes on, and shows the seat its own countries as they were.
func rescue(t *testing.T, rules engine.RuleSet, view engine.View) {
	t.Helper()
	snapshot, err := rules.(engine.Rescuer).Rescue(view, 9).Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	game, err := rules.Load(snapshot)
	if err != nil {
		t.Fatalf("the game of seat %d does not load: %v", view.Seat(), err)
	}
	before, after := rules.Guide(view, nil), rules.Guide(game.View(view.Seat()), nil)
	for id := range rules.Board().All {
		was, now := before.Territory(id), after.Territory(id)
		if was.Owner != now.Owner || !slices.Equal(was.Units, now.Units) || was.Strength > 0 && was.Owner != engine.Neutral && was.Strength != now.Strength {
			t.Fatalf("country %d was %+v, and is %+v", id, was, now)
		}
	}
	for range 10 {
		if _, err := game.Apply(game.Pending()[0].Seat, game.Pending()[0].Default); err != nil {
			t.Fatal(err)
		}
	}
}
