package scenes

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/scenes/internal/robot"
	"coldfront/scenes/internal/world"
)

// settings adds lines to the usual settings.
func (c *computer) settings(lines string) {
	c.write("settings.toml", append(must(os.ReadFile(c.path("settings.toml")))(c.t), lines+"\n"...))
}

// follow does what the ring and the instruction say, and reports whether there was a ring.
func follow(w *robot.Window, screen robot.Screen) bool {
	ring, ok := screen.Control(world.CoachMark)
	if !ok || screen.Moving {
		return false
	}
	at := robot.Pixel(image.Pt(int(ring.Area.MidX()*screen.Scale), int(ring.Area.MidY()*screen.Scale)))
	switch {
	case screen.Has(text("Double-click")):
		w.DoubleClick(at)
	case screen.Has(text("Right-click")):
		w.RightClick(at)
	default:
		w.Click(at)
	}
	return true
}

func TestTheGuidedGameLeadsThroughEveryLessonToVictory(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.settings("speed = 400")
	w := c.launch(program{})
	w.Click(id("learn"))

	const lessons, mostClicks = 6, 80
	seen, firstWin := map[int]bool{}, 0
	for screen := w.Look(); !screen.Has(id("ending/leave")); screen = w.Look() {
		for lesson := 1; lesson <= lessons; lesson++ {
			seen[lesson] = seen[lesson] || screen.Has(text(fmt.Sprintf(" %d / %d ", lesson, lessons)), id("coach/close"))
		}
		if firstWin == 0 && screen.Has(text("Player takes")) {
			firstWin = w.Clicks()
		}
		if w.Clicks() > mostClicks {
			t.Fatalf("no end after %d clicks: %s", mostClicks, screen)
		}
		if follow(w, screen) {
			continue
		}
		w.Until("the next instruction", func(s robot.Screen) bool {
			_, ringed := s.Control(world.CoachMark)
			return ringed && !s.Moving || s.Has(id("ending/leave"))
		})
	}
	w.Wait(text("Victory"))
	for lesson := 1; lesson <= lessons; lesson++ {
		if !seen[lesson] {
			t.Errorf("lesson %d was never shown", lesson)
		}
	}
	if firstWin == 0 || firstWin > 6 {
		t.Errorf("the first battle was won at click %d, want 1 to 6", firstWin)
	}
}

func TestATurnCanBePlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.settings("quick_battles = true")
	w := c.launch(program{Seed: 1})
	focus := func(control string) {
		w.Wait(id(control))
		for range 60 {
			if found, _ := w.Look().Control(control); found.Focused {
				return
			}
			w.Press(ebiten.KeyTab)
		}
		t.Fatalf("Tab never reaches %s", control)
	}
	focus("quick")
	w.Press(ebiten.KeyEnter)
	w.Wait(id("card/buy"))
	start := c.autosave(w, 1)

	w.Press(ebiten.KeyB)
	focus(fmt.Sprint("shop/unit/", start.cheapest().Unit, "/more"))
	w.Press(ebiten.KeySpace)
	focus("shop/buy")
	w.Press(ebiten.KeyEnter)
	w.Wait(id("undo"))

	w.Press(ebiten.KeyT)
	w.Wait(id("order/confirm"))
	for w.Press(ebiten.KeyEnter); !w.Look().Has(id("turn"), id("bar/menu")) || w.Look().Has(id("order/confirm")); w.Rest(10) {
		w.Press(ebiten.KeyEnter)
	}

	// The arrows and Space reach a country that no order could.
	w.Press(ebiten.KeyEscape)
	if w.Look().Has(id("menu/resume")) {
		w.Press(ebiten.KeyEscape)
	}
	for range 3 {
		w.Press(ebiten.KeyArrowLeft)
	}
	w.Press(ebiten.KeySpace)
	w.Press(ebiten.KeyF)
	w.Wait(id("forecast/close"))

	w.Press(ebiten.KeyE)
	if w.Look().Has(text("Press again")) {
		w.Press(ebiten.KeyE)
	}
	awaitDay(w, 2)
	played := c.autosave(w, 2)
	if facts := played.Standing(0).Facts; facts[4].Value.String() == "0" && facts[5].Value.String() == "0" {
		t.Error("nobody fell, so no battle was fought")
	}
	if w.Clicks() != 0 {
		t.Errorf("the mouse was clicked %d times", w.Clicks())
	}
}
