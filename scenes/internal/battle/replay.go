package battle

import (
	"coldfront/engine"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

// Replay returns a scene to push, which shows the battle that the event at a place in
// the history belongs to and pops itself when closed. It is nil if there is no such battle.
func Replay(t *table.Table, index int) game.Scene {
	report := around(t, index)
	if report == nil {
		return nil
	}
	report.replay = true
	return &replay{t, report}
}

// around reports the whole attack that the story at a place in the history belongs to.
func around(t *table.Table, index int) *Report {
	if index < 0 || index >= len(t.History()) || !partOfBattle(t.Story(index)) {
		return nil
	}
	last := t.Story(index)
	for next := index + 1; next < len(t.History()) && !ends(last); next++ {
		story := t.Story(next)
		if !partOfBattle(story) || front(story) != front(last) {
			// Only between two rounds can others act.
			if last.Cue == engine.CueRound {
				continue
			}
			break
		}
		if opens(story, last) {
			break
		}
		index, last = next, story
	}
	return Gather(t, index)
}

type replay struct {
	table  *table.Table
	report *Report
}

func (r *replay) Update(shell *game.Shell) {
	u := shell.UI
	u.Dim(0.7)
	r.report.Place(u, u.Screen.Inset(ui.Margin, ui.Margin), 0)
	if r.report.Show(u, r.table, engine.Odds{}) {
		shell.Pop()
	}
}
