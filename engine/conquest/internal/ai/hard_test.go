package ai

import (
	"reflect"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

func TestHardRunsTanksThroughTwoCountries(t *testing.T) {
	p := row(t, place{units: "10 heavy-tank"}, place{owner: them}, place{owner: them}, place{owner: them})
	p.turn(Hard(1))
	if held := p.Held(us); len(held) != 3 {
		t.Errorf("we hold %v", held)
	}
}

func TestHardGathersTanksBeforeItAttacks(t *testing.T) {
	p := row(t, place{units: "12 heavy-tank"}, place{units: "4 heavy-tank"}, place{owner: them, units: "5 pistol"}, place{owner: them})
	if attacks := only[play.Attack](p.turn(Hard(1))); len(attacks) == 0 || attacks[0].Units.Size() < 12 {
		t.Errorf("got %+v", attacks)
	}
}

func TestHardWaitsOutTheSnow(t *testing.T) {
	// Some army is large enough to attack under a clear sky, but waits a day in snow; none does the opposite.
	waited := false
	for size := 4; size <= 30; size++ {
		var attacks [2]bool
		for i, weather := range []engine.Weather{engine.Clear, engine.Snow} {
			p := row(t, place{units: "1 rifle"}, place{owner: them, units: "10 pistol"})
			p.Countries[0].Troops[0].Count, p.Countries[1].Weather = size, weather
			_, attacks[i] = p.next(Hard(1)).(play.Attack)
		}
		if attacks[1] && !attacks[0] {
			t.Errorf("%d rifles attack only in snow", size)
		}
		waited = waited || attacks[0] && !attacks[1]
	}
	if !waited {
		t.Error("snow never puts an attack off")
	}
}

func TestHardCountersAnAirForce(t *testing.T) {
	flak := map[string]int{}
	for _, enemy := range []string{"20 bomber", "20 heavy-tank"} {
		p := row(t, place{units: "10 heavy-tank", factory: true}, place{owner: them, units: enemy}).with(5, 12)
		p.turn(Hard(1))
		for _, stack := range p.me.Ledger.Bought {
			flak[enemy] += stack.Count * p.Rules.Units[stack.Unit].DefendAir
		}
	}
	if flak["20 bomber"] < 2*flak["20 heavy-tank"] || flak["20 bomber"] == 0 {
		t.Errorf("the defence against air that it buys: %v", flak)
	}
}

func TestHardLaunchesUnlessWinterLooms(t *testing.T) {
	for fallout, want := range map[int]bool{4: true, 5: false} {
		places := []place{{units: "1 nuke, 2 pistol"}, {owner: them, units: "40 heavy-tank"}}
		for range fallout {
			places = append(places, ruins)
		}
		attack, _ := row(t, places...).with(5, 0).next(Hard(1)).(play.Attack)
		if attack.Nukes > 0 != want {
			t.Errorf("with %d ruins: got %+v", fallout, attack)
		}
	}
}

func TestHardTurnsOnTheLeader(t *testing.T) {
	const third engine.Seat = 2
	for leader, want := range map[engine.Seat]board.ID{them: 2, third: 4} {
		guarded := func(owner engine.Seat) place { return place{owner: owner, units: "3 pistol"} }
		realm := place{owner: leader, units: "100 pistol", yield: 50}
		p := row(t, realm, wall, guarded(them), place{units: "9 rifle"}, guarded(third), wall, realm)
		p.Players = append(p.Players, play.Player{Tech: 1})
		if attack, ok := p.next(Hard(1)).(play.Attack); !ok || attack.To != want {
			t.Errorf("with seat %d ahead: got %+v", leader, attack)
		}
	}
}

// The search changes a plan piece by piece, and must arrive at the value of the whole.
func TestAPlansValueIsThatOfWorkingItOutAfresh(t *testing.T) {
	for seed := range uint64(10) {
		d := dice.New(seed)
		g, _, err := play.New(modded(t, &d), engine.Setup{Players: engine.Seated(engine.Hard, engine.Hard), Seed: seed, Options: engine.Options{"tech": "3"}})
		if err != nil {
			t.Fatal(err)
		}
		for player := Hard(1); g.Outcome == nil && g.Hour < 10*data.Day; {
			seat := g.Pending()[0].Seat
			searched, afresh := newHard(1, Tuned), newHard(1, Tuned)
			for _, h := range []*hard{searched, afresh} {
				h.begin(g.View(seat).(*play.View))
				h.draft()
			}
			searched.mobilise(searched.held)
			searched.improve()
			for i := range searched.squads {
				q := &searched.squads[i]
				afresh.send(afresh.mightOf(q), -q.count, &q.errands[0])
				for n, count := range q.sent {
					afresh.send(afresh.mightOf(q), count, &q.errands[n])
				}
			}
			if want := afresh.reckon(); searched.total != want {
				t.Fatalf("seed %d, hour %d: got %d, want %d", seed, g.Hour, searched.total, want)
			}
			if _, err := g.Apply(seat, player.Decide(g.View(seat))); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryWeightIsPositive(t *testing.T) {
	for field, value := range reflect.ValueOf(Tuned).Fields() {
		if value.Int() <= 0 {
			t.Errorf("%s is %d, which tuning cannot scale", field.Name, value.Int())
		}
	}
}
