package ai

import (
	"reflect"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

func TestEasySetsAFifthAsideForScientists(t *testing.T) {
	p := row(t, place{factory: true}, wall).with(1, 60)
	p.turn(Easy())
	p.holds(0, "3 scientist, 24 chariot") // 12 and 48 resources
}

func TestEasySavesItsFundFromTurnToTurn(t *testing.T) {
	p := row(t, place{factory: true}, wall)
	// 10 a turn puts 2 aside, and a scientist costs 4.
	for turn, units := range []string{"4 chariot", "1 scientist, 8 chariot", "1 scientist, 12 chariot", "2 scientist, 16 chariot"} {
		p.me.Treasury += 10 * data.Day
		p.me.Ledger.Earned += 10 * data.Day
		p.turn(Easy())
		p.holds(0, units)
		if want := 2 - turn%2*2; p.me.Resources() != want {
			t.Errorf("turn %d leaves %d resources, want %d", turn+1, p.me.Resources(), want)
		}
	}
}

func TestEasyStopsResearchAtTheTopTech(t *testing.T) {
	p := row(t, place{factory: true}, wall).with(5, 60)
	p.turn(Easy())
	p.holds(0, "15 heavy-tank")
}

func TestEasyBuysTheBestLandAttackerForItsCost(t *testing.T) {
	// Attack / (10 - armor) / cost: chariot 0.125, rifle 0.278, light tank 0.3,
	// artillery 0.389, heavy tank 0.583. The stealth bomber's 1.0 is not on land.
	for i, units := range []string{"3 scientist, 24 chariot", "3 scientist, 16 rifle", "3 scientist, 16 artillery", "3 scientist, 12 heavy-tank", "15 heavy-tank"} {
		p := row(t, place{factory: true}, wall).with(i+1, 60)
		p.turn(Easy())
		p.holds(0, units)
	}
}

func TestEasyPlacesUnitsAsNearTheFrontAsItMay(t *testing.T) {
	p := row(t, place{}, place{}, place{factory: true}, place{}, place{}, wall).with(1, 20)
	p.turn(Easy())
	p.holds(4, "1 chariot")
	p.holds(3, "1 chariot")
	p.holds(2, "6 chariot")
	p.holds(1, "")
	p.holds(0, "1 scientist")
}

func TestEasyAttacksItsBestOddsNeighbourWithEverything(t *testing.T) {
	p := row(t,
		place{owner: barbarians, units: "5 phalanx", yield: 8},
		place{units: "1 scientist, 7 chariot, 1 phalanx"},
		place{owner: them, units: "2 phalanx", yield: 1})
	want := play.Attack{From: 1, To: 2, Units: p.force("7 chariot, 1 phalanx"), FightOut: true}
	if got := p.next(Easy()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// duel is the exact chance that attackers outlive defenders, from each shot's chance to kill.
func duel(attackers, defenders int, blow, answer float64) float64 {
	kills := func(shots int, chance float64) []float64 {
		spread := []float64{1}
		for range shots {
			next := make([]float64, len(spread)+1)
			for k, p := range spread {
				next[k] += p * (1 - chance)
				next[k+1] += p * chance
			}
			spread = next
		}
		return spread
	}
	wins := map[[2]int]float64{}
	for a := 1; a <= attackers; a++ {
		wins[[2]int{a, 0}] = 1
		for d := 1; d <= defenders; d++ {
			dealt, taken, sum := kills(a, blow), kills(d, answer), 0.0
			for i, p := range dealt {
				for j, q := range taken {
					sum += p * q * wins[[2]int{max(0, a-j), max(0, d-i)}]
				}
			}
			wins[[2]int{a, d}] = sum / (1 - dealt[0]*taken[0])
		}
	}
	return wins[[2]int{attackers, defenders}]
}

func TestEasyAttacksAtSeventyPercentInAFightToTheEnd(t *testing.T) {
	const blur = 0.03 // three standard errors of its trials
	for _, terrain := range []struct {
		name   data.Terrain
		factor float64
	}{{data.Plains, 1}, {data.Mountains, 0.5}} {
		for phalanxes := 1; phalanxes <= 8; phalanxes++ {
			for chariots := 1; chariots <= 15; chariots++ {
				p := row(t, place{units: "1 chariot"}, place{owner: them, units: "1 phalanx", terrain: terrain.name})
				p.Countries[0].Troops[0].Count, p.Countries[1].Troops[0].Count = chariots, phalanxes
				// Both have strength 2 and armor 2.
				chance := duel(chariots, phalanxes, 0.2*terrain.factor*0.8, 0.2*0.8)
				if _, attacks := p.next(Easy()).(play.Attack); attacks && chance < 0.7-blur || !attacks && chance > 0.7+blur {
					t.Errorf("%d against %d in %s has a chance of %.3f, but attacking is %v", chariots, phalanxes, terrain.name, chance, attacks)
				}
			}
		}
	}
}

func TestEasyMarchesIdleUnitsTowardTheNearestBorder(t *testing.T) {
	p := row(t, wall, place{units: "2 phalanx"}, place{}, place{units: "1 scientist, 3 chariot"},
		place{}, place{units: "1 rifle, 1 light-tank"}, place{}, place{}, wall)
	p.turn(Easy())
	p.holds(1, "2 phalanx")
	p.holds(2, "3 chariot")
	p.holds(3, "1 scientist")
	p.holds(6, "1 rifle")
	p.holds(7, "1 light-tank")
}

func TestEasyFightsAnOpenBattleOut(t *testing.T) {
	p := row(t, place{units: "5 chariot"}, place{owner: them, units: "50 phalanx"})
	p.Countries[0].Troops[0].Attacking = true
	p.me.Battle = &play.Battle{Front: play.Front{Attacker: us, Defender: them, From: 0, To: 1}, Rounds: 1}
	if got := p.next(Easy()); got != engine.Order(play.FightOn{FightOut: true}) {
		t.Errorf("got %#v", got)
	}
}

func TestEasyPicksTheRichestFreeCountry(t *testing.T) {
	p := row(t, place{owner: barbarians}, place{owner: them, yield: 9}, place{owner: barbarians, yield: 5}, place{owner: barbarians, yield: 5})
	p.Picking = true
	if got := p.next(Easy()); got != engine.Order(play.Pick{Country: 2}) {
		t.Errorf("got %+v", got)
	}
}
