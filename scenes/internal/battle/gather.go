package battle

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table"
)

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
	case story.Round != nil && earlier.Round != nil && script.Thrown(earlier.Round):
		return story.Round.Number < earlier.Round.Number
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

func turns(story engine.Story) bool {
	return story.Cue == engine.CueTurn || story.Cue == engine.CueTurnEnd
}

// trace lists the stories of an attack, back from the latest.
func trace(t *table.Table, last int) []table.Item {
	first := t.Story(last)
	items, adjoining := []table.Item{{Story: first, Index: last}}, true
	for index := last - 1; index >= 0; index-- {
		earlier := t.Story(index)
		// At the Live pace, other seats' events can fall between two rounds, or before the attacker stops.
		paused := first.Cue == engine.CueHeld || first.Cue == engine.CueRound && first.Round.Number > 1
		if !partOfBattle(earlier) || front(earlier) != front(first) {
			if adjoining = false; turns(earlier) && !paused {
				break
			}
			continue
		}
		if opens(first, earlier) || !adjoining && !paused && (earlier.Round == nil || !script.Thrown(earlier.Round)) {
			break
		}
		first, adjoining, items = earlier, true, append(items, table.Item{Story: earlier, Index: index})
	}
	slices.Reverse(items)
	return items
}

// Gather reports the attack whose latest story stands at a place in the
// history. It returns nil if there was nothing to it but walking in.
func Gather(t *table.Table, last int) *Report {
	if !partOfBattle(t.Story(last)) {
		return nil
	}
	items := trace(t, last)
	first := items[0]
	r := &Report{From: front(first.Story)[0], To: front(first.Story)[1], Attacker: first.Actor, opening: first.Index, closing: last}
	if first.Reply {
		r.Attacker = first.Subject
	}
	for _, item := range items {
		switch item.Cue {
		case engine.CueStrike:
			r.Strikes = append(r.Strikes, item.Story)
		case engine.CueRound:
			r.Rounds, r.places = append(r.Rounds, item.Round), append(r.places, item.Index)
		default:
			r.End = &item.Story
		}
	}
	if len(r.Rounds)+len(r.Strikes) == 0 {
		return nil
	}
	r.round, r.thrown = len(r.Rounds)-1, slices.ContainsFunc(r.Rounds, script.Thrown)
	// A battle that is taken up again has had its earlier rounds seen.
	if r.End == nil && len(r.Rounds) > 0 {
		r.unseen = r.rolled(r.round)
	}
	if len(r.Rounds) > 0 {
		r.gatherRules(t)
	}
	return r
}

// gatherRules gives each special rule to the round that it led up to, or else to the last.
func (r *Report) gatherRules(t *table.Table) {
	from, to := r.opening, r.closing
	beside := func(index int) bool {
		story := t.Story(index)
		return story.To == r.To && (story.Cue == engine.CueRule || story.Cue == engine.CueNone)
	}
	for from > 0 && beside(from-1) {
		from--
	}
	for to+1 < len(t.History()) && beside(to+1) {
		to++
	}
	r.rules = make([][]engine.Story, len(r.Rounds))
	for index := from; index <= to; index++ {
		if story := t.Story(index); story.Cue == engine.CueRule && story.To == r.To {
			round, _ := slices.BinarySearch(r.places, index)
			round = min(round, len(r.Rounds)-1)
			r.rules[round] = append(r.rules[round], story)
		}
	}
}

// rolled is the round whose dice stand for another: itself, unless it only tells their losses.
func (r *Report) rolled(round int) int {
	for round > 0 && sequel(r.Rounds[round-1], r.Rounds[round]) {
		round--
	}
	return round
}

func sequel(round, next *engine.Round) bool {
	return next.Number == round.Number && script.Thrown(round) && !script.Rolls(next)
}

// Since reports the attacks that have a story from a place in the history on, in the order that they last had one.
func Since(t *table.Table, since int) (reports []*Report) {
	for index := len(t.History()) - 1; index >= since; index-- {
		story := t.Story(index)
		if !partOfBattle(story) || slices.ContainsFunc(reports, func(r *Report) bool {
			return front(story) == [2]board.ID{r.From, r.To} && index >= r.opening
		}) {
			continue
		}
		if r := Gather(t, index); r != nil {
			if r.thrown {
				r.seenBefore(since)
			}
			reports = append(reports, r)
		}
	}
	slices.Reverse(reports)
	return reports
}

func (r *Report) seenBefore(index int) {
	r.unseen, _ = slices.BinarySearch(r.places, index)
	r.unseen = r.rolled(min(r.unseen, len(r.Rounds)-1))
}

// Engaged reports the battle that waits for the seat. It is nil if there is none, or if it has had no round yet.
func Engaged(t *table.Table) *Report {
	engagement := t.Guide().Engagement()
	if engagement == nil {
		return nil
	}
	for index := range slices.Backward(t.History()) {
		if story := t.Story(index); partOfBattle(story) && front(story)[1] == engagement.To {
			if r := Gather(t, index); r != nil && r.End == nil && len(r.Rounds) > 0 {
				return r
			}
			break
		}
	}
	return nil
}

// Same reports whether another report is of the same attack.
func (r *Report) Same(other *Report) bool { return r.opening == other.opening }

// Further reports the same attack with all that has been told of it since. It is nil if that is nothing.
func (r *Report) Further(t *table.Table) *Report {
	now := around(t, r.closing)
	if now == nil || !now.Same(r) || now.closing == r.closing {
		return nil
	}
	if now.thrown {
		now.seenBefore(r.closing + 1)
	}
	return now
}

// Involves reports whether a seat leads either side.
func (r *Report) Involves(seat engine.Seat) bool {
	return seat != engine.Neutral && (r.Attacker == seat || len(r.Rounds) > 0 && r.Rounds[0].Sides[1].Seat == seat)
}
