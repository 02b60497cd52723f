package scenes

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

func TestFirstBattleIsWithinSixClicks(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w := c.launch(program{Seed: 1})
	title := w.Wait(button("Quick game"), button("New game"), button("Load"))
	if resume, shown := title.Control("continue"); !shown || !resume.Disabled {
		t.Errorf("with no save, Continue is %+v, want it shown and disabled", resume)
	}
	w.Click(button("Quick game"))
	start := c.autosave(w, 1)
	target := start.toughest(start.capital())
	w.Click(start.country(target), id("order/confirm"))
	w.Wait(text("Battle for "+start.name(target)), text("Round 1"))
	if w.Clicks() > 6 {
		t.Errorf("the first battle took %d clicks, want at most 6", w.Clicks())
	}
}

func TestBattleGoesOnFromASave(t *testing.T) {
	t.Parallel()
	const name = "Зима 冬 ż"
	c := newComputer(t)
	w, start := c.quickGame()
	home, ware := start.capital(), start.cheapest()
	target := start.toughest(home)
	buyOne(w, ware)
	w.Click(start.country(target), id("order/confirm"))
	w.Wait(text("Round 1"), id("battle/choice/0"))

	saved := c.saveAs(w, name)
	if battle := saved.Engagement(); battle == nil || battle.From != home || battle.To != target {
		t.Fatalf("the save holds the battle %+v, want one from %d to %d", battle, home, target)
	}
	if got, want := saved.funds(), start.funds()-ware.Price; got != want {
		t.Errorf("the save holds %d resources, want %d after the purchase", got, want)
	}
	fightOn := func(w *robot.Window, name string) position {
		w.Click(id("battle/choice/0"))
		w.Wait(text("Round 2"))
		return c.saveAs(w, name)
	}
	unbroken := fightOn(w, "a")
	w.Click(id("bar/menu"))
	if code, message := w.ClickToExit(id("menu/quit")); code != 0 {
		t.Fatalf("quitting gave exit code %d: %s", code, message)
	}

	w = c.launch(program{})
	w.Click(id("load"), button(name))
	w.Wait(text("Battle for "+start.name(target)), text("Round 1"))
	if resumed := fightOn(w, "b"); !bytes.Equal(resumed.Snapshot, unbroken.Snapshot) {
		t.Errorf("the second round went differently after loading:\n%s\nwant\n%s", resumed.Snapshot, unbroken.Snapshot)
	}
}

func TestUndoTakesAPurchaseBackButNoAttack(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, start := c.quickGame()
	home := start.capital()
	buyOne(w, start.cheapest())
	if got, want := c.saveAs(w, "a").army(home), start.army(home)+1; got != want {
		t.Fatalf("%d units after buying one, want %d", got, want)
	}
	w.Click(id("undo"))
	spent := w.Until("nothing left to undo", func(s robot.Screen) bool {
		undo, _ := s.Control("undo")
		return undo.Disabled
	})
	w.Click(robot.Pixel(spent.Pointer))
	w.Wait(text("Nothing to undo"))
	if undone := c.saveAs(w, "b"); !bytes.Equal(undone.Snapshot, start.Snapshot) {
		t.Errorf("after undo the game is\n%s\nwant\n%s", undone.Snapshot, start.Snapshot)
	}

	buyOne(w, start.cheapest())
	w.Click(start.country(start.toughest(home)), id("order/other"))
	w.Wait(id("battle/close"))
	w.Press(ebiten.KeyEnter)
	if undo, _ := w.Wait(id("turn")).Control("undo"); !undo.Disabled {
		t.Error("Undo is offered after the dice were rolled")
	}
}

func TestHotSeatHidesTheGameBehindACurtain(t *testing.T) {
	t.Parallel()
	c := newComputer(t).lit()
	players := engine.Seated(engine.Human, engine.Human)
	w := c.launch(program{Setup: &engine.Setup{Players: players, Seed: 1}})
	start := c.autosave(w, 1)
	for turn, seat := range []engine.Seat{0, 1, 0} {
		curtain := w.Wait(id("curtain"), text(players[seat].Name))
		if len(curtain.Controls) != 1 || curtain.Has(text(players[1-seat].Name)) {
			t.Errorf("turn %d: the curtain shows more than whose turn it is\n%v", turn, curtain)
		}
		if colours := coloursInRow(w.Screenshot(), windowHeight/6); colours > 8 {
			t.Errorf("turn %d: a row of the curtain has %d colours, so the map shows through", turn, colours)
		}
		w.Click(id("curtain"))
		w.RightClick(start.country(start.of(seat).capital()))
		w.Wait(id("card/buy"))
		if colours := coloursInRow(w.Screenshot(), windowHeight/6); colours < 100 {
			t.Errorf("turn %d: a row of the map has only %d colours", turn, colours)
		}
		if turn < 2 {
			endTurn(w)
		}
	}
	w.Wait(text("Day 2"))
}

func coloursInRow(picture *image.RGBA, y int) int {
	colours := map[[4]byte]bool{}
	for pixel := range slices.Chunk(picture.Pix[y*picture.Stride:][:picture.Stride], 4) {
		colours[[4]byte(pixel)] = true
	}
	return len(colours)
}

func TestCustomGameIsPlayedToVictory(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w := c.launch(program{Seed: 1})
	w.Click(id("new"), id("setup/seat/3/remove"), id("setup/seat/1/remove"), id("setup/seat/0/name"))
	w.Type("Ωμέγα")
	w.Click(button("Blitz"), button("Hold countries"))
	// Dragging the slider beyond its left end asks for the fewest countries: two.
	w.Drag(id("setup/option/hold/slider"), image.Pt(-300, 0))
	w.Click(id("setup/start"))

	start := c.autosave(w, 1)
	wantPlayers := []engine.Player{{Name: "Ωμέγα", Colour: 0, Level: engine.Human}, {Name: engine.DefaultName(2), Colour: 2, Level: engine.Easy}}
	wantOptions := engine.Options{"attacks": "blitz", "victory": "countries", "hold": "2"}
	if !slices.Equal(start.Setup.Players, wantPlayers) || fmt.Sprint(start.Setup.Options) != fmt.Sprint(wantOptions) {
		t.Fatalf("the game began with %+v, want %+v and %v", start.Setup, wantPlayers, wantOptions)
	}
	w.Click(start.country(start.toughest(start.capital())), id("order/other"))
	w.Wait(id("battle/close"))
	w.Press(ebiten.KeyEnter)
	w.Wait(text("Victory"), text("hold 2 countries"), id("ending/stay"))

	w.Click(id("ending/stay"), id("result"), id("ending/leave"))
	if w.Wait(id("quick")).Has(id("continue")) {
		t.Error("Continue offers a game that has ended")
	}
	end := c.awaitSave(w, "the last autosave", func(e save.Entry) bool { return e.Over })
	if winners := end.Status.Outcome.Winners; !slices.Equal(winners, []engine.Seat{0}) {
		t.Errorf("the winners are %v, want the player", winners)
	}
}

func TestPlayerWhoNeverMovesIsDefeated(t *testing.T) {
	t.Parallel()
	options := engine.Options{"victory": "resources", "days": "3"}
	w := newComputer(t).launch(program{Setup: &engine.Setup{Players: engine.Seated(engine.Human, engine.Normal), Seed: 1, Options: options}})
	for day := 1; day <= 3; day++ {
		awaitDay(w, day)
		if day > 1 {
			w.Wait(text("Since your last turn"))
		}
		endTurn(w)
	}
	w.Wait(text("Defeat"), text(engine.DefaultName(1)+" wins"), id("ending/leave"))
	w.Click(id("ending/again"))
	awaitDay(w, 1)
	w.Wait(text("most income wins"))
}

// Only what changes is painted, so a wrong bound would leave crumbs of old frames behind.
func TestWindowLooksAsIfPaintedAfresh(t *testing.T) {
	t.Parallel()
	c := newComputer(t).lit()
	w, start := c.quickGame()
	target := start.country(start.toughest(start.capital()))
	check := func(after string) {
		t.Helper()
		w.Settle()
		w.Rest(30) // for a tooltip that is on its way
		before := w.Screenshot()
		w.Press(repaintKey)
		if differing := differingPixels(before, w.Screenshot()); differing > 0 {
			t.Errorf("after %s, %d pixels change when the window is painted afresh", after, differing)
		}
	}
	buyOne(w, start.cheapest())
	w.Hover(id("undo"))
	w.Wait(text("Ctrl+Z"))
	w.Hover(id("turn"))
	check("a purchase and tooltips")

	w.Resize(1000, 640)
	w.DoubleClick(target)
	w.Wait(text("Forecast"))
	w.Press(ebiten.KeyEscape)
	w.Hover(id("order/confirm"))
	w.Hover(robot.Pixel{X: 990, Y: 320})
	check("a resize, a forecast and an order")
}

func differingPixels(a, b *image.RGBA) int {
	count := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			count++
		}
	}
	return count
}

func TestSavingAgainReplacesNothingUnasked(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	w, _ := c.quickGame()
	saveAsOffered := func() {
		w.Press(ebiten.KeyControl, ebiten.KeyS)
		w.Click(id("save/confirm"))
	}
	for _, name := range []string{"Conquest, Day 1", "Conquest, Day 1 (2)"} {
		saveAsOffered()
		c.awaitSave(w, "a save called "+name, func(e save.Entry) bool { return e.Name == name })
		w.WaitGone(id("save/name"))
	}
	c.saveAs(w, "a")
	w.WaitGone(id("save/name"))
	saveAsOffered()
	w.Wait(text("saved as “a” will be gone"))
	w.Click(id("message/confirm"))
	w.WaitGone(id("save/name"))
}
