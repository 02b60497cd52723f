package ai_test

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

// find returns the first event of a kind.
func find[E engine.Event](events []engine.Event) (found E, ok bool) {
	for _, event := range events {
		if found, ok = event.(E); ok {
			break
		}
	}
	return found, ok
}

func TestHardDropsParatroopersOnAnEmptyCapital(t *testing.T) {
	p := atWar(t, data.Warsaw, play.CombatMove)
	p.Add(data.Warsaw, "poland", "2 bomber, 2 paratrooper")
	seat(p.Game, engine.Hard).turn(t)
	if owner := p.Spaces[p.At("great-britain")].Owner; owner != data.Warsaw {
		t.Errorf("Britain is held by seat %d", owner)
	}
}

func TestHardRaidsPastAFewInterceptors(t *testing.T) {
	p := atWar(t, data.Warsaw, play.CombatMove)
	p.Players[data.Warsaw].Techs, p.Players[data.NATO].Cash = play.Techs(0).With(play.HeavyBombing), 70
	p.Add(data.Warsaw, "poland", "6 bomber")
	p.Add(data.NATO, "great-britain", "1 factory, 1 fighter, 60 infantry")
	// The first round of the interception hits nobody, so the bombers have to press on.
	p.Roll(6, 6, 6, 6, 6, 6, 6)
	events := seat(p.Game, engine.Hard).turn(t)
	if raid, ok := find[play.Raided](events); !ok || raid.Space != p.At("great-britain") {
		t.Errorf("no raid on Britain, but %+v", raid)
	}
}

func TestItFliesABomberOutForTheCruiseMissile(t *testing.T) {
	p := atWar(t, data.Warsaw, play.CombatMove)
	p.Players[data.Warsaw].Techs = play.Techs(0).With(play.CruiseMissiles)
	p.Add(data.Warsaw, "karelia", "1 bomber")
	p.Add(data.USA, "sz-north-atlantic", "1 battleship, 5 cruiser")
	if shot, ok := find[play.Cruised](seat(p.Game, engine.Hard).turn(t)); !ok || shot.Target.Kind != data.Battleship {
		t.Errorf("the shot is %+v", shot)
	}
}

func TestNATOLeadsAJointAttackOnlyWithStandingConsent(t *testing.T) {
	for _, consent := range []bool{true, false} {
		p := atWar(t, data.NATO, play.CombatMove)
		p.Players[data.USA].Standing.Lend = consent
		p.Give(data.Warsaw, "germany")
		p.Add(data.Warsaw, "germany", "1 factory, 9 infantry")
		p.Add(data.NATO, "france", "6 infantry, 2 tank")
		p.Add(data.USA, "france", "6 infantry, 5 tank, 2 fighter")
		events := seat(p.Game, engine.Normal).turn(t)
		joint := slices.ContainsFunc(events, func(e engine.Event) bool {
			moved, ok := e.(play.Moved)
			return ok && moved.Rule == play.RuleJoint && moved.Attack
		})
		if joint != consent {
			t.Errorf("with consent %v, a joint attack: %v", consent, joint)
		}
		if p.Has(p.At("germany"), data.Fighter) {
			t.Error("US fighters are left in Germany, where they cannot land")
		}
	}
}

func TestAnArmyAttacksWithOneOrder(t *testing.T) {
	atEachLevel(t, data.Warsaw, play.CombatMove, func(t *testing.T, p stage.Position, tb *table) {
		p.Add(data.Warsaw, "poland", "9 infantry, 4 tank, 2 fighter")
		p.Add(data.NATO, "germany", "1 factory, 8 infantry")
		var attacks []play.Move
		tb.see = func(_ engine.View, order engine.Order) {
			if move, ok := order.(play.Move); ok && move.To == p.At("germany") {
				attacks = append(attacks, move)
			}
		}
		if tb.turn(t); len(attacks) != 1 || len(attacks[0].Units) <= 9 {
			t.Errorf("the orders are %+v", attacks)
		}
	})
}

func TestHardResearchesHardUntilItHasHeavyStealthBombers(t *testing.T) {
	dice := func(techs play.Techs) int {
		p := atWar(t, data.USA, play.Purchase)
		p.Players[data.USA].Cash, p.Players[data.USA].Techs = 100, techs
		research, _ := next(seat(p.Game, engine.Hard)).(play.Research)
		return research.Dice
	}
	heavy := play.Techs(0).With(play.HeavyBombing)
	if none, one, both := dice(0), dice(heavy), dice(heavy.With(play.StealthTech)); none < 10 || one >= none || both >= one {
		t.Errorf("it buys %d dice, then %d and then %d", none, one, both)
	}
}
