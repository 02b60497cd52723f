package world

import (
	"image"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/ui"
)

// asTheUSA has the other powers play until the last seat's turn has begun.
func asTheUSA(t *testing.T) *rig {
	t.Helper()
	const usa = 3
	r := newRig(t, "coldwar")
	r.window = image.Pt(1600, 900)
	r.view.SetBounds(image.Rectangle{Max: r.window}, 1)
	for r.game.View(usa).Status().Seats[usa].Turns == 0 {
		decision := r.game.Pending()[0]
		must(r.game.Apply(decision.Seat, decision.Default))
	}
	r.sit()
	return r
}

// pushed is how far the map will come to rest from the middle of the window.
func (r *rig) pushed() image.Point {
	anchor, _ := r.view.Resting(0)
	return anchor.Sub(r.view.Anchor(0)) // the rig never moves the camera
}

func (r *rig) nextPhase() {
	r.table.Submit(r.game.Pending()[0].Default)
	r.tick(ui.Input{})
	r.tick(ui.Input{})
}

func TestDesksLeaveTheSeatsHomeInView(t *testing.T) {
	r := asTheUSA(t)
	for range 2 {
		if r.office.open == nil {
			t.Fatal("no desk is open")
		}
		if hidden := r.hidden(r.office.area, r.home()); hidden > 0 || !r.office.right || r.pushed() != (image.Point{}) {
			t.Errorf("%s stands at %v, hides %d capitals and pushes the map by %v", r.office.open.Desk.ID, r.office.area, hidden, r.pushed())
		}
		for _, fault := range r.ui.Misfits() {
			t.Error(fault)
		}
		r.nextPhase()
	}
	if home := r.table.Place(r.home()).String(); home != "Eastern United States" {
		t.Errorf("the USA is at home in %s", home)
	}
}

func TestSelectingNeverMovesTheWholeMap(t *testing.T) {
	r := asTheUSA(t)
	for len(r.idle.Armies) == 0 {
		r.nextPhase()
	}
	r.closePanels()
	for _, id := range r.idle.Armies {
		r.choose(id)
		for range 2 { // its card, and an order from it
			if r.tick(ui.Input{}); r.pushed() != (image.Point{}) {
				t.Fatalf("%v pushes the map by %v", r.table.Place(id), r.pushed())
			}
			for _, fault := range r.ui.Misfits() {
				t.Errorf("%v: %s", r.table.Place(id), fault)
			}
			r.nextTarget()
		}
	}
}

func TestTheMapComesBackWhenNoClickIsAimed(t *testing.T) {
	r := asTheUSA(t)
	push := func() {
		t.Helper()
		if r.frame(ui.Rect{W: 500, H: 900}, r.home()); r.pushed() == (image.Point{}) {
			t.Fatal("the map has not made way")
		}
	}
	push()
	if r.nextPhase(); r.pushed() != (image.Point{}) {
		t.Error("it stays aside in the next phase")
	}
	push()
	r.office.close()
	r.pointer.hovered = r.home()
	if r.returnCamera(); r.pushed() == (image.Point{}) {
		t.Error("it slides from under the pointer")
	}
	r.pointer.hovered = board.None
	if r.returnCamera(); r.pushed() != (image.Point{}) {
		t.Error("it stays aside for a desk that has gone")
	}
}

func TestADefenderIsHurriedToItsQuestionAndLedBackToItsBattle(t *testing.T) {
	r := asTheUSA(t)
	r.exits.Company = &absentees{}
	r.openDesk("standing")
	r.tick(ui.Input{})
	r.press("sheet/standing/1") // ask me about casualties
	r.playOn(func([]engine.Story) bool {
		decision, due := r.table.Decision()
		asked := due && decision.Reply
		if r.hurried() != asked {
			t.Fatalf("at %q it is hurried: %v", decision.Prompt, r.hurried())
		}
		return asked && r.table.Guide().Engagement() != nil
	})
	r.staging.battles.sought = nil
	r.nextBattle()
	left := r.report
	if left == nil {
		t.Fatal("no battle is shown")
	}
	r.playOn(func([]engine.Story) bool { _, due := r.table.Decision(); return !due })
	r.staging.battles.left[r.seat] = left
	r.tick(ui.Input{})
	if r.press("battle/return"); r.report != left {
		t.Error("the notice does not lead back to the battle")
	}
}
