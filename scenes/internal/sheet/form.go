// Package sheet draws the panels that a rule set describes, such as a market or
// a roster, and keeps what the player fills in.
package sheet

import (
	"image/color"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/scenes/internal/dialog"
)

// Table is the side of a match that a sheet belongs to.
type Table interface {
	View() engine.View
	Guide() engine.Guide
	Colour(engine.Seat) color.RGBA
	Emblem(engine.Seat) string
	Submit(engine.Order)
	Waiting() bool
	CheckUndo() error
	Undo()
}

// Screen is where a sheet is shown, and where its orders go.
type Screen struct {
	Shell *game.Shell
	Table Table
}

// Give submits an action's order, once the player has confirmed its Warning or Doubt if
// it has one. Then it calls given, which may be nil.
func (on Screen) Give(action engine.Action, given func()) {
	if action.Refusal != nil || on.Table.Waiting() {
		return
	}
	give := func() {
		if action.Order != nil {
			on.Table.Submit(action.Order)
		}
		if given != nil {
			given()
		}
	}
	worry := Lines(action.Warning, action.Doubt)
	if worry.IsZero() || action.Order == nil {
		give()
		return
	}
	question := &dialog.Message{Title: words.T("Are you sure?"), Text: worry, Confirm: action.Label, Confirmed: give, Harmless: action.Warning.IsZero()}
	if action.Label.IsZero() {
		question.Confirm = words.T("Do it")
	}
	on.Shell.Push(question)
}

// Outcome is what the player did with a form, beyond filling it in and giving its orders.
type Outcome struct {
	Closed  bool
	Opens   engine.DeskID
	Sets    map[engine.Field]int // for the desk that it Opens
	Pointed board.ID             // the place of the line under the cursor, or board.None
}

// Form keeps the Draft of some sections.
type Form struct {
	// ID begins the IDs of its controls, which go on with their field's name and index.
	ID    string
	Draft engine.Draft

	edits, sent int // count the changes to the draft: all, and those before the last order
	outcome     Outcome
	pointed     *board.ID
	// given is the control whose order is on its way, and givenAt the view that it was given in.
	given   *engine.Control
	givenAt engine.View
}

// Set changes a number in the draft.
func (f *Form) Set(field engine.Field, value int) {
	f.fill(f.Draft.With(map[engine.Field]int{field: value}))
}

func (f *Form) fill(draft engine.Draft) { f.Draft, f.edits = draft, f.edits+1 }

// Unsent reports whether anything has been filled in since the last order, besides the site.
func (f *Form) Unsent() bool {
	_, sited := f.Draft.Numbers[engine.Site]
	return f.edits > f.sent && (len(f.Draft.Texts) > 0 || len(f.Draft.Numbers) > 1 || len(f.Draft.Numbers) == 1 && !sited)
}

// Outcome reports what has been done since it was last asked.
func (f *Form) Outcome() Outcome {
	outcome := f.outcome
	if outcome.Pointed = board.None; f.pointed != nil {
		outcome.Pointed = *f.pointed
	}
	f.outcome, f.pointed = Outcome{}, nil
	return outcome
}

func (f *Form) click(on Screen, c engine.Control) {
	switch {
	case len(c.Sets) > 0:
		f.fill(f.Draft.With(c.Sets))
	case c.Shape == engine.Tick && c.Order == nil && c.On:
		f.Set(c.Field, 0)
	case c.Shape == engine.Tick && c.Order == nil:
		f.Set(c.Field, 1)
	}
	on.Give(c.Action, func() {
		f.outcome = Outcome{Closed: c.Closes, Opens: c.Opens, Sets: c.Sets}
		if c.Order != nil {
			f.given, f.givenAt, f.sent = &c, on.Table.View(), f.edits
		}
	})
}

// settle empties the draft once its order has been carried out, and not before: one that is refused loses nothing.
func (f *Form) settle(t Table) {
	if f.given == nil || t.Waiting() {
		return
	}
	if site, sited := f.Draft.Numbers[engine.Site]; !f.given.Keeps && t.View() != f.givenAt {
		if f.fill(engine.Draft{}); sited {
			f.Set(engine.Site, site)
		}
	}
	f.given, f.givenAt = nil, nil
}

// Ink is the colour of text in a tone.
func Ink(tone engine.Tone) color.RGBA {
	switch tone {
	case engine.Good:
		return paint.Good
	case engine.Bad:
		return paint.Danger
	case engine.Muted:
		return paint.Mix(paint.Faint, paint.Dim, 0.4)
	}
	return paint.Bright
}
