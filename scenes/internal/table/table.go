// Package table is this machine's side of a match: the seats played here, the
// one whose view is on screen, and the steps that wait to be shown.
package table

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/words"
	"coldfront/game/paint"
)

// Table belongs to the drawing goroutine.
type Table struct {
	Rules engine.RuleSet
	Setup engine.Setup
	// Trouble is a warning that the match had before anybody sat down.
	Trouble error

	feeds  []*feed
	active *feed
	guide  engine.Guide
	// planner is made when it is first asked for.
	planner engine.Guide
}

// feed is what one seat has been shown so far, and what it has yet to see.
type feed struct {
	link    match.Link
	shown   match.Update
	history []engine.Event
	frames  []Frame
	queue   []match.Update
	waiting bool // for the answer to an order
	// given is the last order, and givenAt the view that it was given in.
	given   engine.Order
	givenAt engine.View
}

// Absence tells of a LAN player who is offline.
type Absence struct {
	Outlook  words.Text // what will become of their turn
	HandOver func()     // gives their seat to the computer; nil for all but the host
}

// Sit joins every seat that a person plays, or watches if there is none.
func Sit(m *match.Match) *Table {
	var links []match.Link
	for seat, player := range m.Setup().Players {
		if player.Level == engine.Human {
			links = append(links, m.Join(engine.Seat(seat)))
		}
	}
	if len(links) == 0 {
		links = append(links, m.Join(engine.Neutral))
	}
	return New(m.Rules(), m.Setup(), links...)
}

// New lays a table for links that have their first update ready.
func New(rules engine.RuleSet, setup engine.Setup, links ...match.Link) *Table {
	t := &Table{Rules: rules, Setup: setup}
	for _, link := range links {
		f := &feed{link: link}
		f.queue = f.link.Poll()
		t.Trouble = cmp.Or(t.Trouble, f.next().Warning)
		t.feeds = append(t.feeds, f)
	}
	t.activate(t.feeds[0])
	if seat, ok := t.Successor(); ok {
		t.Switch(seat)
	}
	return t
}

func (f *feed) next() match.Update {
	f.shown, f.queue = f.file(f.queue[0]), f.queue[1:]
	f.waiting = f.waiting && !f.shown.Answer
	return f.shown
}

func (f *feed) catchUp() {
	for f.queue = append(f.queue, f.link.Poll()...); len(f.queue) > 0; {
		f.next()
	}
}

func (t *Table) activate(f *feed) {
	t.active, t.guide, t.planner = f, t.Rules.Guide(f.shown.View, t.Setup.Names()), nil
}

// Next moves the screen on by one step of the game, if there is one.
func (t *Table) Next() (match.Update, bool) {
	for _, f := range t.feeds {
		if f != t.active {
			f.catchUp()
		}
	}
	// Asking only when the queue is empty lets the match see how far the screen has got.
	if len(t.active.queue) == 0 {
		t.active.queue = t.active.link.Poll()
	}
	if len(t.active.queue) == 0 {
		return match.Update{}, false
	}
	update := t.active.next()
	t.activate(t.active)
	return update, true
}

// Asked reports whether the game, as far as it has come and not only as it is shown, waits for a reply of the seat's.
func (t *Table) Asked() bool {
	f := t.active
	latest := f.shown
	if f.queue = append(f.queue, f.link.Poll()...); len(f.queue) > 0 {
		latest = f.queue[len(f.queue)-1]
	}
	decision, due := engine.DecisionOf(latest.View.Pending(), t.Seat())
	return due && decision.Reply
}

// Backlog is the number of steps that are known to wait.
func (t *Table) Backlog() int { return len(t.active.queue) }

// View is what the screen shows.
func (t *Table) View() engine.View { return t.active.shown.View }

// Guide explains the View.
func (t *Table) Guide() engine.Guide { return t.guide }

// Planner is the Guide that sizes orders up, which it does also while the seat waits for its turn.
func (t *Table) Planner() engine.Guide {
	if planner, ok := t.guide.(engine.Planner); ok && t.planner == nil {
		t.planner = planner.Ahead()
	}
	return cmp.Or(t.planner, t.guide)
}

// Seat is the seat whose view is shown.
func (t *Table) Seat() engine.Seat { return t.View().Seat() }

// History lists the events that the seat has been shown. The caller must not keep it.
func (t *Table) History() []engine.Event { return t.active.history }

// Decision is what the game waits for from the seat.
func (t *Table) Decision() (engine.Decision, bool) {
	return engine.DecisionOf(t.View().Pending(), t.Seat())
}

// Waiting reports whether an order still has to be answered.
func (t *Table) Waiting() bool { return t.active.waiting }

// Submit gives an order, unless the last is unanswered: a hasty second click does nothing.
func (t *Table) Submit(order engine.Order) {
	if f := t.active; !f.waiting {
		f.waiting, f.given, f.givenAt = true, order, f.shown.View
		f.link.Submit(f.shown.Seq, order)
	}
}

// Given is the seat's last order, and the view that it was given in.
func (t *Table) Given() (engine.Order, engine.View) { return t.active.given, t.active.givenAt }

// CheckUndo says why the last order cannot be taken back.
func (t *Table) CheckUndo() error {
	if !t.active.shown.CanUndo {
		return words.Errorf("Nothing to undo. Undo goes back as far as the last roll of the dice, or the start of your turn.")
	}
	return nil
}

// Undo takes the last order back.
func (t *Table) Undo() {
	if f := t.active; !f.waiting {
		f.waiting = true
		f.link.Undo(f.shown.Seq)
	}
}

// HotSeat reports whether several people share this screen.
func (t *Table) HotSeat() bool { return len(t.feeds) > 1 }

// Local reports whether a person at this screen plays the seat.
func (t *Table) Local(seat engine.Seat) bool { return seat != engine.Neutral && t.feedOf(seat) != nil }

func (t *Table) feedOf(seat engine.Seat) *feed {
	if i := slices.IndexFunc(t.feeds, func(f *feed) bool { return f.shown.View.Seat() == seat }); i >= 0 {
		return t.feeds[i]
	}
	return nil
}

// Beaten reports whether everybody who plays here is out of the game.
func (t *Table) Beaten() bool {
	seats := t.View().Status().Seats
	return t.Seat() != engine.Neutral && !slices.ContainsFunc(t.feeds, func(f *feed) bool { return !seats[f.shown.View.Seat()].Out })
}

// Successor is the person who should have the screen, if it is somebody else.
func (t *Table) Successor() (engine.Seat, bool) {
	if _, due := t.Decision(); due || t.Waiting() {
		return 0, false
	}
	for _, decision := range t.View().Pending() {
		if t.Local(decision.Seat) {
			return decision.Seat, true
		}
	}
	return 0, false
}

// Switch gives the screen to another person.
func (t *Table) Switch(seat engine.Seat) {
	f := t.feedOf(seat)
	f.catchUp()
	t.activate(f)
}

// Name is what a seat is called. Neutral has no name here: the Guide gives it one.
func (t *Table) Name(seat engine.Seat) words.Text {
	if !t.seated(seat) {
		return words.Text{}
	}
	return t.Rules.Info().SeatName(seat, t.Setup.Players[seat])
}

// Colour is a seat's colour.
func (t *Table) Colour(seat engine.Seat) color.RGBA {
	if !t.seated(seat) {
		return paint.Mix(paint.Neutral, paint.White, 0.25)
	}
	return paint.Players[t.Setup.Players[seat].Colour]
}

// Emblem is the icon that marks what a seat owns.
func (t *Table) Emblem(seat engine.Seat) string {
	if !t.seated(seat) {
		return ""
	}
	return Emblem(t.Setup.Players[seat].Colour)
}

func (t *Table) seated(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(t.Setup.Players) }

// Emblem is the icon that goes with a colour.
func Emblem(colour int) string { return fmt.Sprintf("emblem-%d", colour+1) }

// Names lists players by name.
func Names(info engine.Info, players []engine.Player) words.Text {
	var names []words.Text
	for seat, player := range players {
		name := words.Raw(player.Name)
		switch {
		case seat >= len(info.Roles):
		case player.Name == engine.DefaultName(player.Colour):
			name = info.Roles[seat].Name
		default:
			name = words.T("{0} ({1})", info.Roles[seat].Name, name)
		}
		names = append(names, name)
	}
	return words.Join(", ", names...)
}
