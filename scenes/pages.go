package scenes

import (
	"coldfront/engine"
	"coldfront/scenes/internal/calculator"
	"coldfront/scenes/internal/history"
	"coldfront/scenes/internal/reference"
	"coldfront/scenes/internal/shelf"
	"coldfront/scenes/internal/table"
)

// others are the rule sets that the rule book and the calculator can change to. In a game there are none.
func (a *app) others() *shelf.Shelf {
	if a.match != nil {
		return nil
	}
	return &a.shelf
}

func (a *app) openReference(rules engine.RuleSet) { a.shell.Push(reference.New(rules, a.others())) }

// openCalculator starts from the preset, which may be nil.
func (a *app) openCalculator(rules engine.RuleSet, preset *engine.Duel) {
	a.shell.Push(calculator.New(rules, preset, a.others()))
}

// openHistory borrows the map of the game that is being shown.
func (a *app) openHistory(t *table.Table) { a.shell.Push(history.New(t, a.atlas.view)) }
