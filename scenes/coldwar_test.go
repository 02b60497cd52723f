package scenes

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

func TestTroopsAreLoadedShippedAndLandedWithOneOrder(t *testing.T) {
	t.Parallel()
	saved := tabletest.SaveWhen(t, "coldwar", func(*table.Table) bool { return true })
	c := newComputer(t)
	must(save.NewStore(c.path("saves")).Save("opening", saved))(t)
	w := c.launch(program{})
	w.Click(id("continue"), id("curtain"), id("hint/off"), id("sheet/place/0"))
	for _, next := range []string{"attempts left", "Research", "nuclear missile"} {
		w.Wait(text(next))
		if w.Click(id("sheet/done/0")); next == "Research" {
			w.Wait(text("You still have"))
			w.Click(id("message/confirm"))
		}
	}

	// South Korea has no border with WARSAW, so the troops need the fleet.
	w.Wait(text("You must attack"))
	w.Click(country("soviet-far-east"))
	w.Settle()
	w.Click(country("south-korea"))
	w.Wait(text("Land in South Korea"), text("Carried by"), text("to take it"), text("This means war with NATO and USA."))
	w.Click(id("order/confirm"), robot.Button("Send"))
	w.Wait(text("To battle"))
	w.Click(id("turn"))
	// Fought out, the battle asks only before the last land unit falls.
	w.Click(id("sheet/to-end/0"), id("sheet/next/0"))
	w.Wait(text("Battle for South Korea"))
	w.Until("the end of the battle", func(s robot.Screen) bool {
		if s.Has(id("sheet/confirm/0")) {
			w.Click(id("sheet/confirm/0"))
		} else if s.Has(id("battle/skip")) { // a click on the field skips, and does nothing once the battle is over
			w.Click(text("Battle for South Korea"))
		}
		return s.Has(id("battle/close"))
	})
	// The dice decide how it ends, but a landing cannot end in a retreat.
	w.Until("the outcome", func(s robot.Screen) bool {
		return slices.ContainsFunc([]string{
			"WARSAW takes South Korea.", "beats off WARSAW in South Korea.", "Both sides are destroyed in South Korea.", "destroys the defenders of South Korea",
		}, func(outcome string) bool { return s.Has(text(outcome)) })
	})
}

func TestThePlayersNameFollowsThePerson(t *testing.T) {
	t.Parallel()
	for _, humanFirst := range []bool{true, false} {
		players := engine.Seated(engine.Human, engine.Normal)
		players[0].Name = "Player"
		clicks := []func(){func() { players[0].Level = engine.Normal }, func() { players[1].Level = engine.Human }}
		if humanFirst {
			slices.Reverse(clicks)
		}
		for _, click := range clicks {
			click()
			passName(players, "Player")
		}
		if names := (engine.Setup{Players: players}).Names(); !slices.Equal(names, []string{engine.DefaultName(0), "Player"}) {
			t.Errorf("the names are %q", names)
		}
	}
}
