package world

import "coldfront/engine/board"

// Subject is the territory that the player's attention is on, if any.
func (s *Scene) Subject() board.ID { return s.subject() }
