package scenes

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// position is a saved game as one seat sees it. Scripts learn from it where to
// click, so that they outlive changes to the starting places.
type position struct {
	engine.Guide
	*save.Game
	t    testing.TB
	seat engine.Seat
}

// awaitSave waits for a save of some kind, and opens the newest.
func (c *computer) awaitSave(w *robot.Window, what string, wanted func(save.Entry) bool) position {
	c.t.Helper()
	var path string
	w.Until(what, func(robot.Screen) bool {
		entries := c.saves()
		if i := slices.IndexFunc(entries, wanted); i >= 0 {
			path = entries[i].Path
		}
		return path != ""
	})
	return c.open(path)
}

// autosave waits for the autosave of a day.
func (c *computer) autosave(w *robot.Window, day int) position {
	c.t.Helper()
	return c.awaitSave(w, fmt.Sprint("the autosave of day ", day), func(e save.Entry) bool { return e.Auto && e.Round == day })
}

// saveAs saves the game by keyboard, and opens what was written.
func (c *computer) saveAs(w *robot.Window, name string) position {
	c.t.Helper()
	w.Press(ebiten.KeyControl, ebiten.KeyS)
	w.Wait(id("save/name"))
	w.Type(name)
	w.Press(ebiten.KeyEnter)
	return c.awaitSave(w, "a save called "+name, func(e save.Entry) bool { return e.Name == name })
}

func (c *computer) saves() []save.Entry {
	c.t.Helper()
	return must(save.NewStore(c.path("saves")).List())(c.t)
}

func (c *computer) open(path string) position {
	c.t.Helper()
	return position{Game: must(save.Open(path, rulesets.Open))(c.t), t: c.t}.of(0)
}

func (p position) of(seat engine.Seat) position {
	p.t.Helper()
	view := must(p.Rules.Load(p.Snapshot))(p.t).View(seat)
	p.Guide, p.seat = p.Rules.Guide(view, p.Setup.Names()), seat
	return p
}

// capital is the seat's first country with a factory.
func (p position) capital() board.ID {
	p.t.Helper()
	for place := range p.Rules.Board().All {
		if territory := p.Territory(place); territory.Owner == p.seat && territory.Factory {
			return place
		}
	}
	p.t.Fatalf("seat %d has no factory", p.seat)
	return board.None
}

// toughest is the best defended neighbour of a country, where a battle lasts longest.
func (p position) toughest(from board.ID) board.ID {
	return slices.MaxFunc(p.Rules.Board().Neighbours(from), func(a, b board.ID) int { return p.army(a) - p.army(b) })
}

func (p position) army(place board.ID) int { return p.Territory(place).Units.Size() }

func (p position) funds() int { return p.Shop(p.capital(), nil).Funds }

// cheapest is the ware that costs least in the capital.
func (p position) cheapest() engine.Ware {
	wares := slices.DeleteFunc(p.Shop(p.capital(), nil).Wares, func(ware engine.Ware) bool { return ware.Locked })
	return slices.MinFunc(wares, func(a, b engine.Ware) int { return a.Price - b.Price })
}

func (p position) country(place board.ID) country {
	return country(p.Rules.Board().Territory(place).Key)
}

func (p position) name(place board.ID) string { return p.Rules.Board().Territory(place).Name }

// quickGame launches the game and starts a quick one.
func (c *computer) quickGame() (*robot.Window, position) {
	c.t.Helper()
	w := c.launch(program{Seed: 1})
	w.Click(id("quick"))
	w.Wait(id("turn"))
	return w, c.autosave(w, 1)
}

// buyOne buys a unit in the selected country.
func buyOne(w *robot.Window, ware engine.Ware) {
	w.Click(id("card/buy"), id(fmt.Sprint("shop/unit/", ware.Unit, "/more")), id("shop/buy"))
	w.Wait(id("undo"))
}

// endTurn ends the turn, with a second click if the game asks for one.
func endTurn(w *robot.Window) {
	w.Click(id("turn"))
	if w.Look().Has(text("Press again")) {
		w.Click(id("turn"))
	}
}

// awaitDay skips the other players' moves until it is the player's turn on a day.
func awaitDay(w *robot.Window, day int) {
	w.Until(fmt.Sprint("day ", day), func(s robot.Screen) bool {
		if s.Has(id("skip")) {
			w.Press(ebiten.KeySpace)
		}
		return s.Has(id("turn"), text(fmt.Sprint("Day ", day, " ")))
	})
}
