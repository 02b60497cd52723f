package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
	"coldfront/scenes/internal/table"
)

// twoRows is the height at which the main button gets a row to itself.
const twoRows = 82

// mainButton cuts the place of the likeliest choice off a line.
func mainButton(line *ui.Rect) ui.Rect {
	if line.H >= twoRows {
		area := line.CutBottom(42)
		line.CutBottom(6)
		return area
	}
	area := line.CutRight(min(300, line.W*0.42))
	line.CutRight(ui.Gap)
	return area
}

// crowded reports whether the seat's choices need two rows.
func (r *Report) crowded(t *table.Table, width float64) bool {
	return !r.Playing() && r.engagement(t) != nil && float64(len(t.Guide().Choices())-1)*130 > width-300
}

// dueDesk is where the battle's decision is answered, unless that is by a choice.
func (r *Report) dueDesk(t *table.Table) *sheet.Desk {
	if r.engagement(t) == nil {
		r.desk = nil
	} else if view := t.View(); r.asked != view {
		r.asked = view
		desks := t.Guide().Desks()
		if due := slices.IndexFunc(desks, func(d engine.Desk) bool { return d.Due }); due < 0 {
			r.desk = nil
		} else if r.desk == nil || r.desk.Desk.ID != desks[due].ID {
			r.desk = sheet.Open(desks[due], r.To)
			r.desk.Fixed = true
		} else {
			r.desk.Desk = desks[due]
		}
	}
	return r.desk
}

// TakeOver carries on from an earlier report of the battle: a draft stays, and dice that lie are not rolled again.
func (r *Report) TakeOver(earlier *Report) {
	if r.desk = earlier.desk; len(r.Rounds) > 0 && r.rolled(r.round) < len(earlier.Rounds) {
		r.opened = earlier.opened
	}
}

// showDesk stands the due desk in the first room that has the height for it.
func (r *Report) showDesk(on Screen, rooms ...ui.Rect) {
	const enough = 400
	desk, at := r.dueDesk(on.Table), on.sheet()
	if desk == nil {
		return
	}
	room := rooms[len(rooms)-1]
	_, height := desk.Size(at, room)
	if i := slices.IndexFunc(rooms, func(room ui.Rect) bool { return room.H >= min(height, enough) }); i >= 0 {
		room = rooms[i]
	}
	width, height := desk.Size(at, room)
	desk.Odds, desk.Fresh = on.Odds, len(on.Odds.Chances) > 0
	// Over the map it keeps to the side that the battle is not on.
	if on.Site.W > 0 && on.Site.MidX() > room.MidX() {
		room = room.CutLeft(width)
	} else if on.Site.W > 0 {
		room = room.CutRight(width)
	}
	// It stands on the floor of its room, so that its button is in the same place round after round.
	room = room.Middle(width, room.H)
	if desk.Show(at, room.CutBottom(height)); len(desk.Sheet(at).Buttons) > 0 && on.Shell.UI.Key(ebiten.KeySpace) {
		desk.Press(at, desk.Sheet(at).Buttons[0].Label)
	}
}

// Preview is the order whose odds the report shows, or nil.
func (r *Report) Preview(on Screen) engine.Order {
	if desk := r.dueDesk(on.Table); desk != nil && desk.Sheet(on.sheet()).Preview != nil {
		return desk.Sheet(on.sheet()).Preview
	}
	if engagement := r.engagement(on.Table); engagement != nil {
		return engagement.Next
	}
	return nil
}

func (on Screen) sheet() sheet.Screen { return sheet.Screen{Shell: on.Shell, Table: on.Table} }

// awaited is the other seat that an unfinished battle waits for, if there is one.
func (r *Report) awaited(t *table.Table) (engine.Seat, bool) {
	pending := t.View().Pending()
	if _, due := t.Decision(); due || !r.thrown || r.End != nil || r.replay || len(pending) == 0 {
		return 0, false
	}
	return pending[0].Seat, true
}

func (r *Report) choices(on Screen, line ui.Rect) (closed bool) {
	u, t := on.Shell.UI, on.Table
	if r.dueDesk(t) != nil {
		decision, _ := t.Decision()
		squeeze(u, line, decision.Prompt, ui.Strong.In(paint.Action).Centred())
		return false
	}
	first := mainButton(&line)
	if r.engagement(t) == nil {
		button, keys := ui.Button{Label: words.T("Continue"), Weight: ui.Primary, Size: 20}, []ebiten.Key{ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeySpace}
		if seat, waits := r.awaited(t); waits {
			u.Labelled(line, "clock", words.T("Waiting for {0}…", t.Guide().SeatName(seat)), ui.Body.In(paint.Dim).Centred())
			if !t.Local(seat) {
				button, keys = ui.Button{Label: words.T("Back to the map"), Key: "Esc"}, keys[:1]
			}
		}
		// It takes the place of the button that was just clicked, so the second half of a double click must not count.
		clicked := u.Button("battle/close", first, button) && !u.Doubled()
		return clicked || u.Key(keys...)
	}
	choices := t.Guide().Choices()
	for i, choice := range choices {
		area, button := first, ui.Button{Label: choice.Label, Help: choice.Help, Refusal: choice.Refusal}
		pressed := false
		if i == 0 {
			button.Weight, button.Size, button.Key = ui.Primary, 20, "Enter"
			pressed = u.Key(ebiten.KeyEnter, ebiten.KeySpace)
		} else {
			area = line.Column(len(choices)-1-i, len(choices)-1, ui.Gap)
			if r.thrown && area.W > 260 {
				area = ui.Rect{X: line.Right() + ui.Gap - float64(i)*(260+ui.Gap), Y: line.Y, W: 260, H: line.H}
			}
			// Among throws the last choice need not be a harmless stop.
			if i == len(choices)-1 && !r.thrown {
				button.Key, pressed = "Esc", u.Key(ebiten.KeyEscape)
			}
		}
		if u.Button(fmt.Sprint("battle/choice/", i), area, button) || pressed && choice.Refusal == nil {
			on.sheet().Give(choice, nil)
		}
	}
	return false
}
