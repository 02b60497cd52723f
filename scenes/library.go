package scenes

import (
	"coldfront/engine"
	"coldfront/scenes/internal/calculator"
	"coldfront/scenes/internal/history"
	"coldfront/scenes/internal/reference"
	"coldfront/scenes/internal/table"
)

func (a *app) openReference(rules engine.RuleSet) { a.shell.Push(reference.New(rules)) }

// openCalculator starts from the preset, which may be nil.
func (a *app) openCalculator(rules engine.RuleSet, preset *engine.Duel) {
	a.shell.Push(calculator.New(rules, preset))
}

// openHistory borrows the map of the game that is being shown.
func (a *app) openHistory(t *table.Table) { a.shell.Push(history.New(t, a.atlas.view)) }
