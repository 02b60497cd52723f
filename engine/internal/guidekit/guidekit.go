// Package guidekit holds what the guides of all rule sets share.
package guidekit

import (
	"coldfront/engine"
	"coldfront/engine/board"
)

// Bare answers for the parts of a Guide that a rule set may do without. A guide embeds it.
type Bare struct{}

func (Bare) Forecast(board.ID) engine.Forecast              { return engine.Forecast{} }
func (Bare) LastCall() engine.Fact                          { return engine.Fact{} }
func (Bare) Petitions() []engine.Petition                   { return nil }
func (Bare) Shop(board.ID, engine.Force) engine.Shop        { return engine.Shop{} }
func (Bare) Desks() []engine.Desk                           { return nil }
func (Bare) Sheet(engine.DeskID, engine.Draft) engine.Sheet { return engine.Sheet{} }
func (Bare) Phases() []engine.Phase                         { return nil }
func (Bare) Hints() []engine.Hint                           { return nil }
