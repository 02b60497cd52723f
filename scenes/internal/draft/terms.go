// Package draft holds the controls that a game is set up with, at one screen or in a lobby.
package draft

import (
	"maps"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

// Terms are what a game is played by, apart from its seats.
type Terms struct {
	Options engine.Options // only those that differ from the standard game
	Pace    engine.Pace
	Day     time.Duration // at the Live pace
	Timer   time.Duration // for a turn at the Rounds pace; 0 is none
	Reply   time.Duration // for a decision in another's turn
}

// Equal reports whether nothing differs.
func (t Terms) Equal(o Terms) bool {
	return maps.Equal(t.Options, o.Options) && t.Pace == o.Pace && t.Day == o.Day && t.Timer == o.Timer && t.Reply == o.Reply
}

// Form shows Terms.
type Form struct {
	ID   string
	Info engine.Info
	// Timed offers a turn timer.
	Timed bool
	// RulesFixed and ClockFixed show their rows without controls.
	RulesFixed, ClockFixed bool
}

var (
	days = []time.Duration{
		24 * time.Second, 36 * time.Second, 48 * time.Second, time.Minute, 90 * time.Second, 2 * time.Minute, 3 * time.Minute,
		5 * time.Minute, 10 * time.Minute, 30 * time.Minute, time.Hour, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour,
	}
	replies = []time.Duration{10 * time.Second, 15 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute, time.Hour, 12 * time.Hour, 24 * time.Hour}
	timers  = []time.Duration{0, 30 * time.Second, time.Minute, 90 * time.Second, 2 * time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, time.Hour, 24 * time.Hour}
)

// Length names a length of time in the largest unit that it is a whole number of.
func Length(d time.Duration) words.Text {
	switch {
	case d == 0:
		return words.T("None")
	case d%time.Hour == 0:
		return words.T("{0} h", words.Int(int(d.Hours())))
	case d%time.Minute == 0:
		return words.T("{0} min", words.Int(int(d.Minutes())))
	default:
		return words.T("{0} s", words.Int(int(d.Seconds())))
	}
}

// Show returns the terms as the player leaves them.
func (f Form) Show(u *ui.UI, r ui.Rect, terms Terms) Terms {
	chosen := engine.Options{}
	maps.Copy(chosen, terms.Options)
	heading, title := r.CutTop(36), words.T("Rules: the standard game")
	if len(chosen) > 0 {
		title = words.T("Rules: a custom game")
		reset := ui.Button{Label: words.T("Reset"), Icon: "undo", Size: 14, Help: words.T("Go back to the standard game.")}
		if !f.RulesFixed && u.Button(f.ID+"/standard", heading.CutRight(u.ButtonWidth(reset)).Inset(0, 4), reset) {
			clear(chosen)
		}
	}
	u.Text(heading.Inset(4, 0), title, ui.Heading.Sized(16))
	u.Scroll(f.ID+"/options", r, func(list *ui.Rect) {
		f.showClock(u, list, &terms)
		for _, option := range f.Info.Options {
			value := option.Default
			if option.WhenKey == "" || chosen[option.WhenKey] == option.WhenValue {
				value = f.option(u, list, option, chosen)
			}
			if chosen[option.Key] = value; value == option.Default {
				delete(chosen, option.Key)
			}
		}
	})
	terms.Options = chosen
	return terms
}

func (f Form) option(u *ui.UI, list *ui.Rect, option engine.Option, chosen engine.Options) string {
	area := dialog.Labelled(u, list, option.Label, option.Help)
	if !f.RulesFixed {
		return dialog.Option(u, f.ID+"/option/"+option.Key, area, option, chosen)
	}
	choice := option.Choices[max(0, option.Index(chosen))]
	u.Text(area, choice.Label, ui.Strong)
	return choice.Value
}

func (f Form) showClock(u *ui.UI, list *ui.Rect, terms *Terms) {
	if slices.Contains(f.Info.Paces, engine.Live) {
		pace := engine.Option{
			Key: "pace", Label: words.T("Pace"), Default: string(engine.Rounds),
			Help:    words.T("In Rounds, players take turns. In Live, everyone plays at once against a running clock."),
			Choices: []engine.Choice{{Value: string(engine.Rounds), Label: words.T("Rounds")}, {Value: string(engine.Live), Label: words.T("Live")}},
		}
		if picked := engine.Pace(f.option(u, list, pace, engine.Options{pace.Key: string(terms.Pace)})); (picked == engine.Live) != (terms.Pace == engine.Live) {
			terms.Pace = picked
		}
	}
	switch {
	case terms.Pace == engine.Live:
		area := dialog.Labelled(u, list, words.T("A day lasts"), words.T("In real time. Each player gets about one turn a day."))
		terms.Day = f.length(u, "day", area, days, terms.Day)
	case f.Timed:
		terms.Timer, terms.Reply = f.Timers(u, list, terms.Timer, terms.Reply)
	}
}

// Timers cuts the rows of the turn timer and of the time to answer off a list.
func (f Form) Timers(u *ui.UI, list *ui.Rect, turn, reply time.Duration) (_, _ time.Duration) {
	area := dialog.Labelled(u, list, words.T("Turn timer"), words.T("A turn ends by itself after this long."))
	turn = f.length(u, "timer", area, timers, turn)
	if f.Info.Replies {
		area = dialog.Labelled(u, list, words.T("Time to answer"), words.T("For a decision in another player's turn, such as a defender's. After it, the usual choice is made."))
		reply = f.length(u, "reply", area, replies, reply)
	}
	return turn, reply
}

func (f Form) length(u *ui.UI, id string, r ui.Rect, lengths []time.Duration, now time.Duration) time.Duration {
	if f.ClockFixed {
		u.Text(r, Length(now), ui.Strong)
		return now
	}
	index, _ := slices.BinarySearch(lengths, now)
	index = min(index, len(lengths)-1)
	if stepped := u.Stepper(f.ID+"/"+id, r, ui.Stepper{Value: index, High: len(lengths) - 1, Label: Length(now)}); stepped != index {
		return lengths[stepped]
	}
	return now
}
