package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// openSuperpower opens a game in which a passive player has taken Africa, and a person is to choose.
func (c *computer) openSuperpower() (*robot.Window, position) {
	c.t.Helper()
	rules := must(rulesets.Open("superpower", assets.BuiltIn()))(c.t)
	setup := engine.Setup{Players: engine.Seated(engine.Human, engine.Passive), Seed: 1}
	game, _, err := rules.New(setup)
	if err != nil {
		c.t.Fatal(err)
	}
	must(game.Apply(1, game.Pending()[0].Default))(c.t)
	saved := &save.Game{ID: "staged", Rules: rules, Setup: setup, Snapshot: must(game.Snapshot())(c.t), Status: game.Status()}
	if err := save.Write(c.path("saves/staged"+save.Extension), saved); err != nil {
		c.t.Fatal(err)
	}
	w := c.launch(program{Unpainted: true})
	w.Click(id("continue"))
	return w, position{Game: saved, t: c.t}.of(0)
}

func TestATurnOfSuperpower(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.openSuperpower()
	find := start.Rules.Board().Find
	ural, orel, kazak := find("ural"), find("orel"), find("kazak")

	w.Click(id("hint/off"), id("sheet/power/4"), id("sheet/buy/3"))
	w.Wait(text("Prices, turn by turn"), button("Buy $7"))
	w.Click(id("sheet/done/0"), start.country(orel), start.country(ural), id("order/confirm"))
	w.Click(start.country(ural), start.country(kazak))
	w.Wait(text("Larger force"), text("to win"))
	w.Click(id("order/confirm"))
	w.Wait(text("Battle for Kazak"))
	w.Press(ebiten.KeySpace)
	w.Wait(text("Basic die"), text("Force size"), text("takes Kazak"))
	w.Click(id("battle/close"), button("Go on to build"), id("sheet/units/0/more"), id("sheet/build/0"), id("sheet/technology/0"), id("sheet/develop/0"))
	w.Wait(text("2 / 5"))
	w.Click(id("desk/defence"), id("sheet/status/1"), id("sheet/close"))

	built := c.saveAs(w, "a")
	// It began with $40, earned 55 and paid 22; then it bought a mineral for 6, an army for 4 and a level for 30.
	if money := built.Gauges()[0].Value.String(); money != "33" || built.Territory(kazak).Owner != 0 || built.army(orel)+built.army(ural) > 1 {
		t.Errorf("$%s are left, and Kazak is %+v", money, built.Territory(kazak))
	}
	if conserve := built.Card(kazak).Sections[0].Lines[0].Controls[1]; !conserve.On {
		t.Error("Kazak does not conserve")
	}
	endTurn(w)
	w.Wait(text("Turn 2"), text("Your income"), text("Prices, turn by turn"), button("Done trading"))
}
