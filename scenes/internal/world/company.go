package world

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/ui"
	"coldfront/scenes/internal/table"
)

// Company is the other people of a LAN game, as far as this screen shows them.
type Company interface {
	// Presence tells what is unusual about a seat, if anything is.
	Presence(engine.Seat) engine.Fact
	// Absence is nil unless a seat's player is offline, and nobody stands in.
	Absence(engine.Seat) *table.Absence
	// Timed reports whether a clock is running for this window's seat.
	Timed() bool
	// ShowBar cuts its buttons off the right of the top bar.
	ShowBar(bar *ui.Rect)
	// Back closes its panel, and reports whether that was open.
	Back() bool
}

// Subject is the territory that the player's attention is on, if any.
func (s *Scene) Subject() board.ID {
	if s.pointer.hovered != board.None {
		return s.pointer.hovered
	}
	return s.subject()
}

// KeepUp follows a game that does not wait, while another screen hides this one.
func (s *Scene) KeepUp() {
	_, wasDue := s.table.Decision()
	s.playback.skipping = true
	s.play()
	s.playback.skipping = false
	if _, due := s.table.Decision(); due && !wasDue {
		s.shell.Notify("flag", words.T("It is your turn."))
	}
}

// hurried reports whether the seat's time to answer is running out, even if the screen has yet to come to the question.
func (s *Scene) hurried() bool {
	return s.exits.Company != nil && s.exits.Company.Timed() && s.table.Asked()
}

func (s *Scene) presence(seat engine.Seat) engine.Fact {
	if s.exits.Company == nil {
		return engine.Fact{}
	}
	return s.exits.Company.Presence(seat)
}

func (s *Scene) absence(seat engine.Seat) *table.Absence {
	if s.exits.Company == nil {
		return nil
	}
	return s.exits.Company.Absence(seat)
}
