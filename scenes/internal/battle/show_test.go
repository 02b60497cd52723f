package battle

import (
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/game"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table/tabletest"
)

func TestAReplayTakesInTheWholeAttack(t *testing.T) {
	const first, second = "seat 0, 3 to 4: 2 strikes, rounds [1 2], ended true", "seat 0, 3 to 4: 0 strikes, rounds [1], ended true"
	at := tabletest.Told(t, strike, mine.answer(), mine.round(1), elsewhere.round(1), mine.round(2), held, mine.story(engine.CueMove), mine.round(1), captured, captured)
	for index, want := range map[int]string{
		-1: "none", 0: first, 1: first, 2: first, 3: "seat 2, 7 to 8: 0 strikes, rounds [1], ended false", 4: first, 5: first,
		6: "none", 7: second, 8: second, 9: "none", 10: "none",
	} {
		if got := summary(around(at, index)); got != want || (Replay(at, index) == nil) != (want == "none") {
			t.Errorf("event %d: got %s; want %s", index, got, want)
		}
	}
}

func TestARoundTakesTwoSecondsAndNoFightDrags(t *testing.T) {
	for rounds := 1; rounds <= 300; rounds++ {
		s := show{director: &script.Director{Acts: make([]*script.Act, rounds)}}
		for i := range rounds {
			s.director.Acts[i] = &script.Act{Round: &engine.Round{Number: i + 1}}
		}
		s.play(0, rounds-1)
		ticks, seen := 0, map[int]bool{}
		for ; s.playing(); ticks++ {
			if seen[s.at] = true; s.ending > 0 {
				t.Fatalf("the end of %d rounds shows in round %d", rounds, s.at+1)
			}
			s.advance(1.0/60, true)
		}
		if rounds <= 2 && (ticks < 118*rounds || ticks > 122*rounds) || ticks > 10*60 {
			t.Errorf("%d rounds take %d ticks", rounds, ticks)
		}
		if !seen[0] || !seen[rounds-1] || rounds <= 9 && len(seen) != rounds {
			t.Errorf("of %d rounds, these were played: %v", rounds, seen)
		}
	}
}

type ear struct {
	sound.Silence
	heard []string
}

func (e *ear) Play(name sound.Name, pan float64) {
	e.heard = append(e.heard, string(name)+map[bool]string{true: " left", false: " right"}[pan < 0])
}

func TestEachWeaponAndOutcomeIsHeardFromItsSide(t *testing.T) {
	const artillery, rifle = 0, 1
	stack := func(unit engine.UnitID, hit engine.Hit) engine.Side {
		return engine.Side{Rows: []engine.Row{{Stack: engine.Stack{Unit: unit, Count: 1}, Fire: engine.Fire{Hits: []engine.Hit{hit}}}}}
	}
	s := show{sounded: map[sound.Name]int{}, director: script.NewDirector(1, func(id engine.UnitID) *art.Unit {
		look, _ := art.Describe(assets.BuiltIn(), []string{"artillery", "rifle"}[id])
		return &look
	})}
	s.director.Stage(&engine.Round{Sides: [2]engine.Side{
		stack(artillery, engine.Hit{Unit: rifle, Killed: 1}), stack(rifle, engine.Hit{Unit: artillery, Saved: 1}),
	}})
	listener := &ear{}
	shell := &game.Shell{UI: ui.New(nil), Sound: listener, Settings: game.Settings{Speed: 100}}
	for s.run(Screen{Shell: shell}, &Report{}) {
		shell.UI.Tick++
	}
	want := []string{"battle/armor left", "battle/fall right", "weapons/artillery left", "weapons/rifle right"}
	if slices.Sort(listener.heard); !slices.Equal(listener.heard, want) {
		t.Errorf("heard %v, want %v", listener.heard, want)
	}
}

func TestARoundIsHurriedWhileAClockRuns(t *testing.T) {
	ticks := func(hurry bool) (count int) {
		s := show{sounded: map[sound.Name]int{}, director: script.NewDirector(1, nil)}
		s.director.Stage(&engine.Round{})
		shell := &game.Shell{UI: ui.New(nil), Sound: sound.Silence{}, Settings: game.Settings{Speed: 100}}
		for ; s.playing(); count++ {
			s.run(Screen{Shell: shell, Hurry: hurry}, &Report{})
		}
		return count
	}
	if usual, hurried := ticks(false), ticks(true); hurried > 60 || 3*hurried > usual {
		t.Errorf("a round takes %d ticks, and %d in a hurry", usual, hurried)
	}
}
