// Package battle shows a battle, on a screen of its own or in a panel over the
// map: both armies, the dice or the arithmetic behind their fire, and the seat's choices.
package battle

import (
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/sheet"
	"coldfront/scenes/internal/table"
)

// Report gathers the stories of one attack.
type Report struct {
	From, To board.ID
	Attacker engine.Seat
	Strikes  []engine.Story
	Rounds   []*engine.Round
	End      *engine.Story

	// The places in the history of its first story, of its last, and of each round.
	opening, closing int
	places           []int
	rules            [][]engine.Story // that took effect, by round
	unseen           int              // the first round that is new to the seat
	thrown           bool             // its rounds are told by their throws

	desk      *sheet.Desk // that its decision is answered at
	asked     engine.View // that the desk was opened for
	room      ui.Rect     // over the map
	opened    int         // the tick at which the panel over the map first showed it
	show      *show       // nil unless it is on the battle screen
	watched   bool        // the battle screen was asked for
	replay    bool        // it is only looked at, so it offers no orders
	area      ui.Rect
	atTop     bool
	round     int // the one shown
	side, row int // whose arithmetic is shown
}

// lost is what a stack has been seen to lose in the shown round.
func (r *Report) lost(side int, row engine.Row) int {
	if r.show == nil || r.show.time >= script.RoundLength {
		return row.Lost
	}
	if r.show.rolling > 0 {
		return 0
	}
	// Counting in steps spares the panels a repainting for every shot.
	const step = 0.2
	return r.show.act().Losses(side, row.Unit, math.Floor(r.show.time/step)*step)
}

// engagement is the decision that the report's battle waits for, if it does.
func (r *Report) engagement(t *table.Table) *engine.Engagement {
	if e := t.Guide().Engagement(); e != nil && r.End == nil && !r.replay && e.To == r.To {
		return e
	}
	return nil
}

// strength counts a side's units before the attack and as the shown round stands.
func (r *Report) strength(side int) (left, start int) {
	// Some join late, such as those who land after a bombardment.
	fallen := 0
	for _, round := range r.Rounds[:r.round+1] {
		standing, before := 0, fallen
		for _, row := range round.Sides[side].Rows {
			standing, fallen = standing+row.Count, fallen+row.Lost
		}
		start = max(start, standing+before)
	}
	// Those who leave, such as a ship that has fired its one shot, have not fallen.
	left = start - fallen
	for _, row := range r.Rounds[r.round].Sides[side].Rows {
		left += row.Lost - r.lost(side, row)
	}
	return left, start
}

// unit describes a unit as it was in the battle.
func (r *Report) unit(t *table.Table, id engine.UnitID) engine.Unit {
	for _, round := range slices.Backward(r.Rounds[:r.round+1]) {
		if unit, ok := round.Cast[id]; ok {
			return unit
		}
	}
	return r.Rounds[len(r.Rounds)-1].Unit(t.Guide(), id)
}

// Thrown reports whether the battle is told by throws of dice, and not shot by shot.
func (r *Report) Thrown() bool { return r.thrown }

// place names where a side comes from. An attack may have no one origin, and then bears its seat's name.
func (r *Report) place(t *table.Table, side int) words.Text {
	if !r.placed() {
		return t.Guide().SeatName(r.Rounds[r.round].Sides[side].Seat)
	}
	return t.Place([...]board.ID{r.From, r.To}[side])
}

func (r *Report) placed() bool { return r.From != board.None && r.From != r.To }
