package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/game"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/reference"
	"coldfront/scenes/internal/table"
)

// Replay returns a scene to push, which shows the battle that the event at a place in
// the history belongs to and pops itself when closed. It is nil if there is no such battle.
func Replay(t *table.Table, index int) game.Scene {
	report := around(t, index)
	if report == nil {
		return nil
	}
	report.replay, report.unseen = true, 0
	if len(report.Rounds) > 0 {
		return staged{&replay{t, report}}
	}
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

var weatherSounds = map[engine.Weather]sound.Name{engine.Rain: sound.Rain, engine.Snow: sound.Snow}

type replay struct {
	table  *table.Table
	report *Report
}

// Update shows a strike that no battle followed in a panel, as there is nothing to stage.
func (r *replay) Update(shell *game.Shell) {
	u, on := shell.UI, Screen{Shell: shell, Table: r.table}
	show := r.report.Stage
	if len(r.report.Rounds) == 0 {
		u.Dim(0.7)
		r.report.Place(u, u.Screen.Inset(ui.Margin, ui.Margin), 0)
		show = r.report.Show
	}
	if show(on) {
		r.report.Close()
		shell.Sound.Weather("")
		shell.Pop()
	} else if len(r.report.Rounds) > 0 {
		shell.Sound.Weather(weatherSounds[r.report.Rounds[r.report.round].Weather])
	}
	if u.Key(ebiten.KeyF1) {
		shell.Push(reference.New(r.table.Rules, nil))
	}
}

// staged is a replay that fills the window.
type staged struct{ *replay }

func (staged) Opaque() {}
