package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// loadSupply opens a game of Supply Lines that computers have played up to a decision. People take the first seats.
func (c *computer) loadSupply(people int, reached func(engine.Game, engine.Decision) bool) (*robot.Window, position) {
	c.t.Helper()
	rules := must(rulesets.Open("supply", assets.BuiltIn()))(c.t)
	levels := slices.Concat(slices.Repeat([]engine.Level{engine.Human}, people), []engine.Level{engine.Passive, engine.Passive})[:2]
	setup := engine.Setup{Players: engine.Seated(levels...), Seed: 1}
	game, _, err := rules.New(setup)
	player := must(rules.Computer(engine.Normal, 1))(c.t)
	for err == nil && len(game.Pending()) > 0 && !reached(game, game.Pending()[0]) {
		decision := game.Pending()[0]
		order := player.Decide(game.View(decision.Seat))
		if order.OrderKind() == "stand" {
			order = decision.Default
		}
		_, err = game.Apply(decision.Seat, order)
	}
	if err != nil || len(game.Pending()) == 0 {
		c.t.Fatalf("the game did not get there: %v", err)
	}
	saved := &save.Game{ID: "staged", Rules: rules, Setup: setup, Snapshot: must(game.Snapshot())(c.t), Status: game.Status()}
	if err := save.Write(c.path("saves/staged"+save.Extension), saved); err != nil {
		c.t.Fatal(err)
	}
	w := c.launch(program{Unpainted: true})
	w.Click(id("continue"))
	return w, position{Game: saved, t: c.t}.of(game.Pending()[0].Seat)
}

func (p position) units() (n int) {
	for place := range p.Rules.Board().All {
		if p.Territory(place).Owner == p.seat {
			n += p.army(place)
		}
	}
	return n
}

func TestATurnOfSupplyLines(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.loadSupply(1, func(game engine.Game, d engine.Decision) bool { return game.Status().Round == 3 && d.Seat == 0 })
	w.Click(id("hint/off"), id("sheet/to-recruit/0"), id("sheet/count/0/more"), id("sheet/request/2"), id("sheet/recruit/0"))
	w.Wait(text("is raised in"), text("City attack"))
	w.Click(id("bulletin/close"), id("sheet/to-roster/0"), id("sheet/pay-units/0"))
	w.Wait(button("End turn"))

	paid := c.saveAs(w, "a")
	if got, want := paid.units(), start.units()+1; got != want {
		t.Fatalf("%d units after recruiting, want %d", got, want)
	}
	from := paid.Idle().Armies[0]
	target := paid.Targets(from, paid.Territory(from).Ready)[0].ID
	w.Click(paid.country(from), paid.country(target), id("order/plan/choice/1"))
	w.Wait(text("Threshold"), text("to win"))
	w.Click(id("order/confirm"))
	w.Wait(text("Battle for "+paid.name(target)), text("Attack · Storm"))
	w.Press(ebiten.KeySpace)
	w.Wait(text("Winner deals"), text("Loser deals"))
	w.Click(id("battle/close"))
	w.Wait(button("End turn"))
	endTurn(w)
	w.Until("turn 4", func(s robot.Screen) bool {
		if s.Has(id("skip")) {
			w.Press(ebiten.KeySpace)
		}
		return s.Has(text("Turn 4"), id("sheet/pay-units/0"))
	})
}

func TestADefenceGoesOnFromASave(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.loadSupply(2, func(_ engine.Game, d engine.Decision) bool { return d.Default.OrderKind() == "defend" })
	battle := start.Engagement()
	w.Click(id("curtain"))
	w.Wait(text("Defend "+start.name(battle.To)), text("to hold"))
	w.Click(id("sheet/plan/choice/3"), id("sheet/defend/0"))
	w.Wait(text("Defence · Ambush"))
}
