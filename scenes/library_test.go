package scenes

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/scenes/internal/table/tabletest"
)

func TestEveryPageOfTheRuleBookIsReachedByKeyboardAndFits(t *testing.T) {
	t.Parallel()
	c, rules := newComputer(t), tabletest.Rules(t)
	c.settings("scale = 200")
	w := c.launch(program{})
	w.Wait(id("quick"))
	w.Press(ebiten.KeyF1)
	read := func(opening string) {
		if misfits := w.Wait(text(opening)).Misfits; len(misfits) > 0 {
			t.Errorf("at %q: %q", opening, misfits)
		}
		w.Press(ebiten.KeyArrowRight)
	}
	for _, article := range rules.Primer() {
		read(article.Lead.String())
	}
	for _, table := range rules.Book() {
		read(table.Note.String() + " " + table.Columns[0].String())
	}
	w.Click(id("reference/page/0"))
	w.Hover(id("reference/figure/0"))
	w.Wait(text(rules.Primer()[0].Figures[0].Help.String()))
	w.Press(ebiten.KeyEscape)
	w.Wait(id("quick"))
}

func TestCalculatorWorksOutTypedArmies(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.quickGame()
	home := start.capital()
	target := start.toughest(home)
	w.Click(start.country(target))
	w.Wait(id("order/confirm"))
	w.Press(ebiten.KeyC)
	w.Wait(text("to take the country"), text(fmt.Sprint(start.army(target), " Defender")))

	unit := map[string]int{}
	for _, recruit := range start.Rules.DuelForm().Recruits {
		unit[recruit.Name.String()] = int(recruit.ID)
	}
	w.Press(ebiten.KeyX)
	w.Wait(text("Give the attacker some units."))
	w.Click(id("calculator/terrain/plains"), id("calculator/weather/clear"), id("calculator/rounds/less"))
	w.Click(id(fmt.Sprint("calculator/1/", unit["Phalanx"], "/more")))
	w.Press(ebiten.KeyA)
	for range unit["Chariot"] {
		w.Press(ebiten.KeyArrowDown)
	}
	w.Type("1")
	// In the one round, each kills the other with 0.2 x 0.8.
	w.Wait(text("13% Attacker wins 84% Defender holds 3% Both destroyed"))
	// A phalanx attacks and a chariot defends at 1, so each kills with 0.1 x 0.8.
	w.Press(ebiten.KeyS)
	if misfits := w.Wait(text("7% Attacker wins 92% Defender holds 1% Both destroyed")).Misfits; len(misfits) > 0 {
		t.Errorf("%q", misfits)
	}
	w.Press(ebiten.KeyEscape)
	w.Wait(id("order/confirm"))
}
