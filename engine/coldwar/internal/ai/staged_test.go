package ai_test

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

func atEachLevel(t *testing.T, active engine.Seat, phase play.Phase, test func(*testing.T, stage.Position, *table)) {
	for _, level := range levels {
		t.Run(string(level), func(t *testing.T) {
			p := atWar(t, active, phase)
			test(t, p, seat(p.Game, level))
		})
	}
}

// atWar stages an empty board at war, in round 5 and without cash or missiles.
func atWar(t *testing.T, active engine.Seat, phase play.Phase) stage.Position {
	p := stage.Bare(rules(t), 5, active, phase)
	p.War(data.Warsaw, data.NATO, data.USA)
	for seat := range p.Players {
		p.Players[seat].Cash, p.Players[seat].Missiles = 0, 0
	}
	return p
}

func next(tb *table) engine.Order { return tb.computers[tb.Active].Decide(tb.View(tb.Active)) }

func TestItStormsBritainFromTheSea(t *testing.T) {
	atEachLevel(t, data.Warsaw, play.CombatMove, func(t *testing.T, p stage.Position, tb *table) {
		p.Add(data.NATO, "great-britain", "1 factory, 2 infantry")
		p.Add(data.Warsaw, "poland", "14 infantry")
		p.Add(data.Warsaw, "sz-baltic", "7 transport")
		p.Give(data.Warsaw, "germany", "france", "norway", "sweden", "finland")
		tb.turn(t)
		if owner := p.Spaces[p.At("great-britain")].Owner; owner != data.Warsaw {
			t.Errorf("Britain is held by seat %d", owner)
		}
	})
}

func TestItBuildsTransportsAndCrossesAnOcean(t *testing.T) {
	atEachLevel(t, data.USA, play.Purchase, func(t *testing.T, p stage.Position, tb *table) {
		p.Add(data.USA, "eastern-us", "1 factory, 8 infantry")
		p.Give(data.Warsaw, "great-britain")
		p.Players[data.USA].Cash = 28
		for range 5 {
			p.Active, p.Phase = data.USA, play.Purchase
			p.Turn = play.Turn{Truce: p.Turn.Truce}
			tb.turn(t)
		}
		if owner := p.Spaces[p.At("great-britain")].Owner; owner != data.NATO {
			t.Errorf("Britain is still held by seat %d", owner)
		}
	})
}

func TestItCourtsACheapNeutral(t *testing.T) {
	atEachLevel(t, data.NATO, play.Politics, func(t *testing.T, p stage.Position, tb *table) {
		p.Add(engine.Neutral, "congo", "4 infantry")
		p.Players[data.NATO].Cash = 2
		if got, want := next(tb), (play.Influence{Space: p.At("congo")}); got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	})
}

func TestItLaunchesAtAnArmyUnlessTheReplyIsWorse(t *testing.T) {
	atEachLevel(t, data.Warsaw, play.Strikes, func(t *testing.T, p stage.Position, tb *table) {
		p.Players[data.Warsaw].Missiles, p.Players[data.Warsaw].Spies = 1, 0
		p.Add(data.USA, "iceland", "60 infantry, 10 bomber")
		launch := play.Launch{Space: p.At("iceland")}
		if got := next(tb); got != launch {
			t.Errorf("got %#v, want %#v", got, launch)
		}
		p.Add(data.Warsaw, "komi", "80 bomber")
		if got := next(tb); got == launch {
			t.Error("it launched, though the reply can hit all of its bombers")
		}
	})
}

func TestItStealsATechnology(t *testing.T) {
	atEachLevel(t, data.Warsaw, play.Strikes, func(t *testing.T, p stage.Position, tb *table) {
		p.Players[data.USA].Techs = play.Techs(0).With(play.InfraRed)
		if got, want := next(tb), (play.Steal{From: data.USA, Tech: play.InfraRed}); got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	})
}

func TestItDefendsItsCapital(t *testing.T) {
	atEachLevel(t, data.Warsaw, play.NonCombat, func(t *testing.T, p stage.Position, tb *table) {
		p.Give(data.NATO, "white-russia")
		p.Add(data.NATO, "white-russia", "5 tank")
		p.Add(data.Warsaw, "russia", "1 factory")
		p.Add(data.Warsaw, "ural", "12 infantry")
		tb.turn(t)
		guards := slices.DeleteFunc(slices.Clone(p.In(p.At("russia"))), func(u play.Unit) bool { return !u.Kind.Troop() })
		if len(guards) < 6 {
			t.Errorf("%d infantry stand in Russia against 5 tanks", len(guards))
		}
	})
}
