package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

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
		w.Click(id("sheet/done/0"))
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
	w.Wait(text("Next battle"))
	w.Click(id("turn"))
	w.Wait(text("Battle for South Korea"))
	w.Until("the end of the battle", func(s robot.Screen) bool {
		if s.Has(id("battle/skip")) || s.Has(text("Take losses")) {
			w.Press(ebiten.KeyEnter)
		}
		return s.Has(id("battle/close"))
	})
	w.Wait(text("WARSAW takes South Korea."))
}
