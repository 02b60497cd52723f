package scenes

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/scenes/internal/robot"
)

// standoff has the player in W. Russia with tanks and nukes, beside the rival's last country.
func standoff(t *testing.T) (*scenario, *computer) {
	s := newScenario(t, engine.Normal)
	s.evict(0)
	s.evict(1)
	s.put(0, "w-russia", map[string]int{"heavy-tank": 200, "nuke": 9})
	s.put(1, "c-russia", map[string]int{"pistol": 1})
	c := newComputer(t).lit()
	c.write("settings.toml", fmt.Appendf(nil, "width = %d\nheight = %d\nanimate_weather = false\nquick_battles = true\nspeed = 400\n", windowWidth, windowHeight))
	return s, c
}

// ground is the colour of the land a little below a country's badge.
func ground(w *robot.Window, key string) (red, green, blue int) {
	at := w.Settle().Badges[key]
	c := w.Screenshot().RGBAAt(at.X, at.Y+30)
	return int(c.R), int(c.G), int(c.B)
}

func TestMapModesByKeyAndMouse(t *testing.T) {
	t.Parallel()
	s, c := standoff(t)
	w := s.play(c)
	for mode, entry := range []string{"Factory", "Jungle", "of every attack", "% sure.", "yields in a day", "In danger"} {
		w.Press(ebiten.KeyDigit1 + ebiten.Key(mode))
		w.Wait(text(entry), id("legend/close"))
	}
	w.Click(id("mode/2"))
	w.Wait(text("Jungle"))
	if red, green, _ := ground(w, "c-russia"); green < red {
		t.Errorf("by terrain, the forest of C. Russia has red %d and green %d", red, green)
	}
	w.Click(id("mode/2"))
	w.WaitGone(id("legend/close"))
	if red, green, _ := ground(w, "c-russia"); red < green {
		t.Errorf("by owner, the red player's C. Russia has red %d and green %d", red, green)
	}
}

func TestQuickBattleColoursTheCountryAndWins(t *testing.T) {
	t.Parallel()
	s, c := standoff(t)
	w := s.play(c)
	w.Click(country("c-russia"), id("order/other"), id("battle/close"))
	w.Wait(text("Victory"))
	w.Click(id("ending/stay"))
	if red, _, blue := ground(w, "c-russia"); blue < red+40 {
		t.Errorf("the country that blue took has red %d and blue %d", red, blue)
	}
}

func TestNuclearWinterFreezesTheWorld(t *testing.T) {
	t.Parallel()
	s, c := standoff(t)
	s.countries[s.game.Rules.Board().Find("algeria")] = garrison{Owner: 1}
	s.irradiate(24)
	w := s.play(c)
	w.Click(country("c-russia"))
	for range 5 {
		w.Click(id("order/dial/more"))
	}
	w.Click(id("order/confirm"), id("battle/close"))
	w.Wait(text("smoke hides the sun"))
	w.Click(id("ending/stay"))
	if red, green, blue := ground(w, "algeria"); blue < red || green < 140 {
		t.Errorf("red Algeria is %d, %d, %d, want ice", red, green, blue)
	}
}
