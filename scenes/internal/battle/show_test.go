package battle

import (
	"testing"

	"coldfront/engine"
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
