package guidekit

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Action is a button for an order, disabled for the reason that the view gives.
func Action(view engine.View, label words.Text, icon string, help words.Text, order engine.Order) engine.Action {
	return engine.Action{Label: label, Icon: icon, Help: help, Order: order, Refusal: view.Check(order)}
}

// Push is a control that gives an action's order.
func Push(field engine.Field, action engine.Action) engine.Control {
	return engine.Control{Field: field, Action: action}
}

// Tick is a check box that turns its own field on and off.
func Tick(field engine.Field, label, help words.Text, on bool) engine.Control {
	return engine.Control{
		Shape: engine.Tick, Field: field, Action: engine.Action{Label: label, Help: help},
		On: on, Sets: map[engine.Field]int{field: Bit(!on)},
	}
}

// Segment is one of a row that chooses the number in the field of a name.
func Segment(name string, value, chosen int, label, help words.Text) engine.Control {
	return engine.Control{
		Shape: engine.Segment, Field: engine.Field{Name: name + "/choice", Index: value}, Action: engine.Action{Label: label, Help: help},
		On: value == chosen, Sets: map[engine.Field]int{{Name: name}: value},
	}
}

// Bit is a flag as a Draft holds it.
func Bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// About starts a story of one seat in one place, or in board.None.
func About(seat engine.Seat, place board.ID, cue engine.Cue, weight engine.Weight, icon string, text words.Text) engine.Story {
	return engine.Story{Cue: cue, Weight: weight, Icon: icon, Text: text, Actor: seat, Subject: engine.Neutral, From: board.None, To: place}
}

// Trend follows one figure of so many seats.
func Trend(seats int, icon string, label, help words.Text, of func(engine.Seat) int) engine.Trend {
	values := make([]int, seats)
	for seat := range values {
		values[seat] = of(engine.Seat(seat))
	}
	return engine.Trend{Icon: icon, Label: label, Help: help, Values: values}
}
