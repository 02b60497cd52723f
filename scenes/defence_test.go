package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/save"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

func TestAGameSavedInMidBattleShowsItToBothSides(t *testing.T) {
	t.Parallel()
	var attacker, defender string
	saved := tabletest.SaveWhen(t, "supply", func(at *table.Table) bool {
		report := battle.Engaged(at)
		if report == nil || len(at.View().Pending()) < 2 {
			return false
		}
		sides := report.Rounds[0].Sides
		attacker, defender = at.Name(sides[0].Seat).String(), at.Name(sides[1].Seat).String()
		return true
	})
	c := newComputer(t)
	must(save.NewStore(c.path("saves")).Save("battle", saved))(t)
	w := c.launch(program{})
	w.Click(id("continue"))

	// Each side shares out its damage, once it has seen the dice and both tables.
	for range 2 {
		w.Click(id("curtain"))
		if rolling := w.Wait(id("battle/skip")); rolling.Has(text("Deal damage")) {
			t.Errorf("the damage is asked for before the dice have fallen:\n%v", rolling)
		}
		w.Press(ebiten.KeySpace)
		w.Wait(text("Attacker: "+attacker), text("Defender: "+defender), text("Winner deals"), text("Deal damage"))
		w.Press(ebiten.KeyEnter)
		w.Click(id("battle/skip"))
		w.Wait(id("battle/close"))
		w.Press(ebiten.KeyEnter)
	}
	w.WaitGone(id("battle/close"))
}
