package scenes

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// army counts units by their keys.
type army map[string]int

// front is a position in which the player can attack a neighbour.
type front struct {
	attack, defence army
	weather         engine.Weather
	from, to        string // the keys of the two countries
}

// lay saves a game with a front in it, in which attacks have no limit on rounds.
func (c *computer) lay(f front) {
	c.t.Helper()
	rules := must(rulesets.Open(rulesets.Default, assets.BuiltIn()))(c.t)
	setup := engine.Setup{Players: engine.Seated(engine.Human, engine.Easy), Seed: 1, Options: engine.Options{"attacks": "blitz"}}
	game, _, err := rules.New(setup)
	if err != nil {
		c.t.Fatal(err)
	}
	guide := rules.Guide(game.View(0), setup.Names())
	type object = map[string]json.RawMessage
	var state object
	var countries []object
	if json.Unmarshal(must(game.Snapshot())(c.t), &state) != nil || json.Unmarshal(state["countries"], &countries) != nil {
		c.t.Fatal("the snapshot has no countries")
	}
	raw := func(value any) json.RawMessage { return must(json.Marshal(value))(c.t) }
	for place := range rules.Board().All {
		for seat, key := range [...]string{f.from, f.to} {
			if rules.Board().Territory(place).Key != key {
				continue
			}
			var troops []map[string]int
			units := [...]army{f.attack, f.defence}[seat]
			for unit := engine.UnitID(0); len(troops) < len(units); unit++ {
				if count := units[guide.Unit(unit).Icon]; count > 0 {
					troops = append(troops, map[string]int{"unit": int(unit), "count": count, "moves": 1})
				}
			}
			countries[place] = object{"owner": raw(seat), "troops": raw(troops), "weather": raw(f.weather)}
		}
	}
	state["countries"] = raw(countries)
	laid := &save.Game{ID: save.NewID(), Rules: rules, Setup: setup, Snapshot: raw(state), Status: game.Status()}
	must(save.NewStore(c.path("saves")).Save("front", laid))(c.t)
}

// aim opens the game at a front, with the attack ready to be confirmed.
func (c *computer) aim(f front) *robot.Window {
	c.t.Helper()
	c.lay(f)
	w := c.launch(program{})
	w.Click(id("continue"))
	w.Wait(id("turn"))
	w.RightClick(country(f.from))
	w.Click(country(f.to))
	w.Wait(id("order/confirm"))
	return w
}

// evenFront lasts for many rounds, whatever the dice.
var evenFront = front{
	attack:  army{"rifle": 26, "heavy-tank": 8, "artillery": 8, "fighter": 4, "bomber": 4},
	defence: army{"pistol": 22, "light-tank": 10, "anti-tank": 10, "anti-air": 4, "fighter": 4},
	weather: engine.Snow, from: "sw-us", to: "mexico",
}

func TestBattleScreenKeepsTheOutcomeUntilItIsShown(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.settings("speed = 50")
	w := c.aim(front{attack: army{"heavy-tank": 40}, defence: army{"scientist": 1}, from: "sw-us", to: "mexico"})
	w.Click(id("order/confirm"))
	if opening := w.Wait(id("battle/skip")); !opening.Has(text("/ 1 1 Mexico")) || opening.Has(text("takes Mexico")) || opening.Has(id("battle/close")) {
		t.Errorf("the outcome shows before the first shot: %s", opening)
	}
	w.Wait(text("takes Mexico"), text("/ 1 0 Mexico"), id("battle/close"))

	w.Click(id("battle/speed"))
	w.Wait(text("×1 "))
	w.Press(ebiten.KeyEnter)
	w.Wait(id("turn"))
}

func TestBattleIsSkippedRewatchedAndMovedToTheMap(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.settings("speed = 50")
	w := c.aim(evenFront)
	w.Click(id("order/confirm"))
	skips := []func(){
		func() { w.Click(robot.Pixel{X: windowWidth / 2, Y: windowHeight / 3}) },
		func() { w.Press(ebiten.KeyEscape) },
	}
	for i, skip := range skips {
		round := text(fmt.Sprint("Round ", i+1, " "))
		w.Wait(round, id("battle/skip"))
		if skip(); !w.Rest(2).Has(round, id("battle/choice/0"), text("No limit on rounds")) {
			t.Fatalf("skip %d does not lead to the choices: %s", i, w.Look())
		}
		if i == 0 {
			w.Press(ebiten.KeyEnter)
		}
	}
	w.Click(id("battle/round/less"))
	w.Wait(text("Round 1 "), id("battle/skip"))

	w.Press(ebiten.KeyQ)
	w.Wait(text("Round 2 "), id("battle/watch"), id("battle/choice/0"))
	w.Click(id("battle/watch"))
	w.Wait(text("Round 2 "), id("battle/quick"))
}

// A still battle lies on the canvas that is kept, so it must be painted there, and again under whatever goes away.
func TestBattleAtRestLooksAsIfPaintedAfresh(t *testing.T) {
	t.Parallel()
	c := newComputer(t).lit()
	c.settings("speed = 50")
	w := c.aim(evenFront)
	w.Click(id("order/confirm"), id("battle/skip"))
	w.Until("a figure's tooltip", func(robot.Screen) bool {
		for x := 440; x < 560; x += 15 {
			if w.Hover(robot.Pixel{X: x, Y: 470}); w.Rest(30).Has(text("Shots that missed")) {
				return true
			}
		}
		return false
	})
	w.Hover(offTheMap)
	w.Wait(text("to take it"))
	before := w.Screenshot()
	if colours := coloursInRow(before, 470); colours < 200 {
		t.Errorf("a row of the field has only %d colours", colours)
	}
	w.Press(repaintKey)
	if differing := differingPixels(before, w.Screenshot()); differing > 0 {
		t.Errorf("%d pixels change when the window is painted afresh", differing)
	}
}
