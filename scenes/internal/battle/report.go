// Package battle shows a battle, on a screen of its own or in a panel over the
// map: both armies, the arithmetic behind their fire, and the attacker's choices.
package battle

import (
	"math"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table"
)

// Report gathers the stories of one attack.
type Report struct {
	From, To board.ID
	Attacker engine.Seat
	Strikes  []engine.Story
	Rounds   []*engine.Round
	End      *engine.Story

	opening   int   // the place in the history of its first story
	show      *show // nil unless it is on the battle screen
	watched   bool  // the battle screen was asked for
	replay    bool  // it is only looked at, so it offers no orders
	area      ui.Rect
	atTop     bool
	round     int // the one shown
	side, row int // whose arithmetic is shown
}

func partOfBattle(story engine.Story) bool {
	switch story.Cue {
	case engine.CueStrike, engine.CueRound, engine.CueHeld, engine.CueCapture:
		return true
	default:
		return false
	}
}

func ends(story engine.Story) bool {
	return story.Cue == engine.CueHeld || story.Cue == engine.CueCapture
}

// opens reports whether nothing of its own attack can come before a story, if earlier does.
func opens(story, earlier engine.Story) bool {
	switch {
	case ends(earlier):
		return true
	case story.Cue == engine.CueStrike:
		return !story.Reply
	case story.Cue == engine.CueRound && story.Round.Number == 1:
		return earlier.Cue != engine.CueStrike
	default:
		return false
	}
}

// front returns the attacking and the defending territory of a story.
func front(story engine.Story) [2]board.ID {
	if story.Reply {
		return [2]board.ID{story.To, story.From}
	}
	return [2]board.ID{story.From, story.To}
}

// Gather reports the attack whose latest story stands at a place in the
// history. It returns nil if there was nothing to it but walking in.
func Gather(t *table.Table, last int) *Report {
	stories, opening := []engine.Story{t.Story(last)}, last
	if !partOfBattle(stories[0]) {
		return nil
	}
	for index := last - 1; index >= 0; index-- {
		earlier := t.Story(index)
		// At the Live pace, other seats' events can fall between two rounds, or before the attacker stops.
		paused := stories[0].Cue == engine.CueHeld || stories[0].Cue == engine.CueRound && stories[0].Round.Number > 1
		if paused && front(earlier) != front(stories[0]) {
			continue
		}
		if !partOfBattle(earlier) || front(earlier) != front(stories[0]) || opens(stories[0], earlier) {
			break
		}
		stories, opening = append([]engine.Story{earlier}, stories...), index
	}

	r := &Report{From: front(stories[0])[0], To: front(stories[0])[1], Attacker: stories[0].Actor, opening: opening}
	if stories[0].Reply {
		r.Attacker = stories[0].Subject
	}
	for _, story := range stories {
		switch story.Cue {
		case engine.CueStrike:
			r.Strikes = append(r.Strikes, story)
		case engine.CueRound:
			r.Rounds = append(r.Rounds, story.Round)
		default:
			r.End = &story
		}
	}
	if len(r.Rounds)+len(r.Strikes) == 0 {
		return nil
	}
	r.round = len(r.Rounds) - 1
	return r
}

// Latest reports the seat's own last attack among the events from a place in the history on.
func Latest(t *table.Table, since int) *Report {
	for index := len(t.History()) - 1; index >= since; index-- {
		story := t.Story(index)
		if attacker := story.Actor == t.Seat() != story.Reply; partOfBattle(story) && attacker {
			return Gather(t, index)
		}
	}
	return nil
}

// lost is what a stack has been seen to lose in the shown round.
func (r *Report) lost(side int, row engine.Row) int {
	if r.show == nil || r.show.time >= script.RoundLength {
		return row.Lost
	}
	// Counting in steps spares the panels a repainting for every shot.
	const step = 0.2
	return r.show.act().Losses(side, row.Unit, math.Floor(r.show.time/step)*step)
}

// engagement is the decision that the report's battle waits for, if it does.
func (r *Report) engagement(t *table.Table) *engine.Engagement {
	if e := t.Guide().Engagement(); e != nil && r.End == nil && !r.replay {
		return e
	}
	return nil
}

// strength counts a side's units before the attack and as the shown round stands.
func (r *Report) strength(side int) (left, start int) {
	for _, row := range r.Rounds[0].Sides[side].Rows {
		start += row.Count
	}
	for _, row := range r.Rounds[r.round].Sides[side].Rows {
		left += row.Count - r.lost(side, row)
	}
	return left, max(start, left)
}
