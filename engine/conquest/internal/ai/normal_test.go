package ai

import (
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

func TestNormalTakesTheRicherOfTwoNeighbours(t *testing.T) {
	p := row(t, place{owner: barbarians, units: "4 phalanx", yield: 1}, place{units: "20 chariot"},
		place{owner: barbarians, units: "4 phalanx", yield: 8}, place{owner: barbarians}, place{owner: them})
	if got, ok := p.next(Normal(1)).(play.Attack); !ok || got.To != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestNormalAndHardMakeNoHopelessAttack(t *testing.T) {
	for _, player := range []engine.Computer{Normal(1), Hard(1)} {
		p := row(t, place{units: "10 chariot"}, place{owner: them, units: "10 pistol", terrain: data.Mountains})
		if attacks := only[play.Attack](p.turn(player)); len(attacks) > 0 {
			t.Errorf("got %+v", attacks)
		}
	}
}

func TestNormalKeepsAttackingAfterItTakesACountryWhereARivalHadBought(t *testing.T) {
	p := row(t, place{units: "10 heavy-tank"}, place{owner: them}, place{owner: them}, place{owner: them})
	p.Countries[1].Placed, p.Countries[1].Factory, p.Countries[1].NewFactory = 1, true, true
	p.turn(Normal(1))
	if held := p.Held(us); len(held) != 3 {
		t.Errorf("tanks should take two countries, but we hold %v", held)
	}
}

func TestNormalAndHardStopOnlyABattleThatHasTurned(t *testing.T) {
	for defenders, want := range map[string]engine.Order{"1 phalanx": play.FightOn{}, "30 pistol": play.Stop{}} {
		p := row(t, place{units: "8 chariot"}, place{owner: them, units: defenders})
		p.Countries[0].Troops[0].Attacking = true
		p.me.Battle = &play.Battle{Front: play.Front{Attacker: us, Defender: them, From: 0, To: 1}, Rounds: 1}
		for _, player := range []engine.Computer{Normal(1), Hard(1)} {
			if got := p.next(player); got != want {
				t.Errorf("against %s: got %#v, want %#v", defenders, got, want)
			}
		}
	}
}

func TestNormalDoesNotStripAThreatenedFactory(t *testing.T) {
	for rival, least := range map[string]int{"12 rifle": 8, "1 scientist": 0} {
		p := row(t, place{owner: barbarians, units: "3 phalanx"}, place{units: "10 pistol", factory: true, yield: 8},
			place{owner: them, units: rival, terrain: data.Mountains}, place{owner: them})
		p.turn(Normal(1))
		if left := p.count(1, data.Land); left < least || least == 0 && left > 5 {
			t.Errorf("next to %s, %d of 10 stay", rival, left)
		}
	}
}

func TestNormalReinforcesTheThreatenedBorder(t *testing.T) {
	p := row(t, place{owner: them, units: "14 rifle"}, place{units: "4 pistol", factory: true}, place{units: "6 pistol"},
		place{units: "4 pistol", factory: true}, place{owner: them, units: "1 phalanx", terrain: data.Mountains}).with(2, 15)
	p.turn(Normal(1))
	if got := p.count(1, data.Land); got < 13 {
		t.Errorf("the threatened factory has %d units, want its 4, the 6 in reserve and most of the 5 bought", got)
	}
}

func TestNormalGarrisonsAgainstBarbarians(t *testing.T) {
	p := row(t, place{factory: true}, place{}, place{}, place{yield: 8}, place{owner: barbarians, units: "4 phalanx"}).with(1, 2)
	p.turn(Normal(1))
	p.holds(3, "1 phalanx")
}

func TestNormalResearchesBehindTheFront(t *testing.T) {
	p := row(t, place{factory: true}, place{}, place{units: "10 phalanx", factory: true}, place{owner: them, units: "10 chariot"}).with(1, 100)
	p.turn(Normal(1))
	if hired := p.bought(data.Scientist); hired < 4 || p.count(0, data.Scientist) != hired {
		t.Errorf("%d scientists were hired, %d of them in the rear", hired, p.count(0, data.Scientist))
	}
}

func TestNormalHiresNoScientistThatCannotPay(t *testing.T) {
	for name, change := range map[string]func(*position){
		"at the top tech":   func(p *position) { p.me.Tech = 5 },
		"on the last day":   func(p *position) { p.Options.Victory, p.Options.Goal = play.MostResources, 1 },
		"one advance short": func(p *position) { p.me.Tech, p.me.Research = 4, 119*data.Day },
	} {
		p := row(t, place{factory: true, units: "1 scientist"}, place{units: "5 phalanx"}, place{owner: barbarians, units: "6 heavy-tank"}).with(1, 100)
		change(p)
		if p.turn(Normal(1)); p.bought(data.Scientist) > 0 {
			t.Errorf("%s, it hired %d", name, p.bought(data.Scientist))
		}
	}
}

func TestNormalMovesScientistsOutOfHarmsWay(t *testing.T) {
	p := row(t, place{}, place{units: "5 scientist"}, place{owner: them, units: "10 rifle"})
	p.turn(Normal(1))
	p.holds(0, "5 scientist")
}

func TestNormalBuildsAFactoryNearAFarFront(t *testing.T) {
	rich := place{yield: 8}
	p := row(t, place{factory: true}, rich, rich, rich, rich, place{units: "10 pistol"}, place{owner: them, units: "10 pistol"}).with(2, 30)
	if built := only[play.BuildFactory](p.turn(Normal(1))); len(built) != 1 || built[0].Country < 4 {
		t.Errorf("got %+v", built)
	}
	p = row(t, rich, rich, rich, rich, place{factory: true}, place{units: "10 pistol"}, place{owner: them, units: "10 pistol"}).with(2, 30)
	if built := only[play.BuildFactory](p.turn(Normal(1))); len(built) > 0 {
		t.Errorf("with a factory next to the front, got %+v", built)
	}
}

func TestNormalBuysAircraftAndTheAnswerToThem(t *testing.T) {
	for rival, want := range map[string]string{"12 heavy-tank": "1 stealth-bomber", "12 stealth-bomber": "1 stealth-fighter"} {
		p := row(t, place{units: "12 heavy-tank", factory: true}, place{owner: them, units: rival}).with(5, 12)
		p.Countries[0].Troops[0].Moves = 0
		if p.turn(Normal(1)); p.me.Ledger.Bought.Count(p.force(want)[0].Unit) == 0 {
			t.Errorf("against %s it bought %v, and not %s", rival, p.me.Ledger.Bought, want)
		}
	}
}

func TestNormalSendsALandUnitWithItsAircraft(t *testing.T) {
	p := row(t, place{units: "3 anti-tank, 12 stealth-bomber"}, place{owner: them, units: "3 pistol", terrain: data.Mountains}, place{owner: them})
	if p.turn(Normal(1)); p.Countries[1].Owner != us {
		t.Error("the mountains were not taken")
	}
}

func TestNormalBuysANukeOnlyForAWorthyTarget(t *testing.T) {
	for rival, want := range map[string]int{"40 heavy-tank": 1, "40 heavy-tank, 5 sdi": 0, "1 heavy-tank": 0} {
		p := row(t, place{factory: true}, place{units: "40 heavy-tank"}, place{owner: them, units: rival}).with(5, 30)
		p.Countries[1].Troops[0].Moves = 0
		if p.turn(Normal(1)); p.bought(data.Nuke) != want {
			t.Errorf("against %s it bought %d nukes, want %d", rival, p.bought(data.Nuke), want)
		}
	}
}

func TestNormalShieldsAnArmyFromNukes(t *testing.T) {
	for rival, want := range map[string]bool{"40 heavy-tank, 1 nuke, 5 sdi": true, "40 heavy-tank, 5 sdi": false} {
		p := row(t, place{units: "30 heavy-tank", factory: true}, place{owner: them, units: rival, terrain: data.Mountains}).with(5, 30)
		if p.turn(Normal(1)); p.count(0, data.SDI) > 0 != want {
			t.Errorf("against %s it has %d SDI", rival, p.count(0, data.SDI))
		}
	}
}

func TestNormalBringsNukesAndSDIToTheFront(t *testing.T) {
	p := row(t, place{units: "1 nuke, 1 sdi"}, place{units: "30 heavy-tank"}, place{owner: them, units: "30 heavy-tank, 1 nuke", terrain: data.Mountains})
	p.turn(Normal(1))
	p.holds(1, "30 heavy-tank, 1 nuke, 1 sdi")
}

func TestNormalLaunchesOnlyWhereItPaysAndWinterCannotFollow(t *testing.T) {
	for _, c := range []struct {
		name, ours, theirs string
		ruins              int
		launches           bool
	}{
		{"a great army", "1 nuke", "40 heavy-tank", 0, true},
		{"a small army", "1 nuke", "1 rifle", 0, false},
		{"a shielded army", "1 nuke", "40 heavy-tank, 4 sdi", 0, false},
		{"an army that tanks can beat", "60 heavy-tank, 1 nuke", "10 rifle", 0, false},
		{"an answer that would cost more", "40 anti-air, 1 nuke", "10 heavy-tank, 2 nuke", 0, false},
		{"the fifth ruin", "1 nuke", "40 heavy-tank", 4, true},
		{"the sixth ruin", "1 nuke", "40 heavy-tank", 5, false},
		{"an answer that would be the sixth", "1 nuke", "40 heavy-tank, 1 nuke", 4, false},
	} {
		places := []place{{units: c.ours}, {owner: them, units: c.theirs}}
		for range c.ruins {
			places = append(places, ruins)
		}
		attack, _ := row(t, places...).with(5, 0).next(Normal(1)).(play.Attack)
		if attack.Nukes > 0 != c.launches {
			t.Errorf("%s: it launches %d", c.name, attack.Nukes)
		}
	}
}

func TestNormalDoesNotProvokeNuclearWinter(t *testing.T) {
	for count, want := range map[int]bool{4: true, 5: false} {
		places := []place{{units: "30 heavy-tank"}, {owner: them, units: "2 rifle, 1 nuke", yield: 8}}
		for range count {
			places = append(places, ruins)
		}
		if _, attacks := row(t, places...).next(Normal(1)).(play.Attack); attacks != want {
			t.Errorf("with %d ruins, attacking a nuclear power is %v", count, attacks)
		}
	}
}

func TestNormalPicksAwayFromItsRival(t *testing.T) {
	free := place{owner: barbarians}
	p := row(t, place{owner: them}, free, free, free, free, free, free, free)
	p.Picking = true
	picked := map[board.ID]bool{}
	for seed := range uint64(20) {
		pick := p.next(Normal(seed)).(play.Pick)
		if picked[pick.Country] = true; pick.Country < 3 {
			t.Errorf("seed %d picks country %d", seed, pick.Country)
		}
	}
	if len(picked) < 2 {
		t.Errorf("every seed picks %v", picked)
	}
}
