package engine

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Historian is the part of a Guide that looks back. It is safe on any goroutine, as Tell is.
type Historian interface {
	// Date names a round of the game.
	Date(round int) words.Text
	// Trends are the public figures that are graphed, the most telling first.
	Trends() []Trend
	// Expect gives the losses that the attacker and the defender had to expect
	// as a battle round began. For other events they are zero.
	Expect(Event) [2]Expectation
}

// Trend is a figure of each seat that is followed through a game.
type Trend struct {
	Icon        string
	Label, Help words.Text
	Values      []int // by seat
}

// Expectation is the mean and the variance of a number that dice decide.
type Expectation struct{ Mean, Variance float64 }

// Frame is the event that the match adds to each step: what a spectator saw
// change. The frames of a history give the map at any moment, without the seed
// and without playing the rules again. Every RuleSet.DecodeEvent must take it.
type Frame struct {
	Changes []Change `json:"changes,omitempty"`
	// Weather holds that of every territory, if any has turned.
	Weather []Weather `json:"weather,omitempty"`
	// Round is set if one begins, and Figures then holds the values of each Trend.
	Round   int     `json:"round,omitempty"`
	Figures [][]int `json:"figures,omitempty"`
}

// EventKind implements Event.
func (Frame) EventKind() string { return "frame" }

// Change is what now stands in a territory.
type Change struct {
	ID          board.ID `json:"id"`
	Owner       Seat     `json:"owner"`
	Units       Force    `json:"units,omitempty"`
	Factory     bool     `json:"factory,omitempty"`
	Radioactive bool     `json:"radioactive,omitempty"`
	Marks
}

// Tableau is the map as a series of frames leaves it.
type Tableau struct {
	Round       int
	Territories []Territory
}

// NewTableau returns the empty map that comes before the first frame.
func NewTableau(b *board.Board) Tableau {
	return Tableau{Territories: slices.Repeat([]Territory{{Owner: Neutral}}, b.Len())}
}

// Clone returns a tableau that can be changed by itself.
func (t Tableau) Clone() Tableau { return Tableau{t.Round, slices.Clone(t.Territories)} }

// Apply moves the tableau on by a frame.
func (t *Tableau) Apply(f Frame) {
	t.Round = max(t.Round, f.Round)
	for _, c := range f.Changes {
		now := &t.Territories[c.ID]
		now.Owner, now.Units, now.Factory, now.Radioactive, now.Marks = c.Owner, c.Units, c.Factory, c.Radioactive, c.Marks
	}
	for id := range min(len(f.Weather), len(t.Territories)) {
		t.Territories[id].Weather = f.Weather[id]
	}
}

// FrameTo returns the frame that leads from the tableau to what a guide shows in a round.
func (t Tableau) FrameTo(guide Guide, round int) Frame {
	var f Frame
	weather, turned := make([]Weather, len(t.Territories)), false
	for id, was := range t.Territories {
		now := guide.Territory(board.ID(id))
		weather[id], turned = now.Weather, turned || now.Weather != was.Weather
		if now.Owner != was.Owner || now.Factory != was.Factory || now.Radioactive != was.Radioactive || now.Marks != was.Marks || !slices.Equal(now.Units, was.Units) {
			change := Change{ID: board.ID(id), Owner: now.Owner, Factory: now.Factory, Radioactive: now.Radioactive, Marks: now.Marks}
			if len(now.Units) > 0 {
				change.Units = now.Units
			}
			f.Changes = append(f.Changes, change)
		}
	}
	if turned {
		f.Weather = weather
	}
	if round > t.Round {
		f.Round = round
		for _, trend := range guide.Trends() {
			f.Figures = append(f.Figures, trend.Values)
		}
	}
	return f
}

// IsZero reports whether the frame changes nothing.
func (f Frame) IsZero() bool { return len(f.Changes) == 0 && len(f.Weather) == 0 && f.Round == 0 }
