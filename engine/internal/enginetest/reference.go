package enginetest

import (
	"context"
	"encoding/json"
	"math"

	"coldfront/engine"
)

// Read goes through all that a rule set tells without a game. Its error is the first *Breach.
func (s Suite) Read() (err error) {
	r := s.newRun(engine.Setup{})
	defer r.catch(&err)
	info, book, form := r.Rules.Info(), r.Rules.Book(), r.Rules.DuelForm()
	r.checkTexts(info, r.Rules.Primer(), book, form)
	r.require(len(info.Roles) == 0 || len(info.Roles) == info.MaxSeats, Told, "%d roles for %d seats", len(info.Roles), info.MaxSeats)
	for _, table := range book {
		for _, row := range table.Rows {
			r.require(len(row) == len(table.Columns), Told, "%q has a row of %d cells under %d columns", table.Title, len(row), len(table.Columns))
		}
		r.require(len(table.Help) == 0 || len(table.Help) == len(table.Columns), Told, "%q has help for only some columns", table.Title)
		r.require(len(table.Icons) == 0 || len(table.Icons) == len(table.Rows), Told, "%q has icons for only some rows", table.Title)
		for _, icon := range table.Icons {
			r.checkIcon(icon)
		}
	}
	encoded, err := r.Rules.BookJSON()
	r.require(err == nil && json.Valid(encoded), Encoded, "BookJSON: %v", err)

	r.checkDuel(form.Example)
	for _, c := range form.Conditions {
		r.require(c.Index(nil) >= 0, Usable, "the condition %q does not offer its default", c.Key)
		r.require(len(c.Facts) == 0 || len(c.Facts) == len(c.Choices), Told, "the condition %q has facts for only some choices", c.Key)
		for _, choice := range []engine.Choice{c.Choices[0], c.Choices[len(c.Choices)-1]} {
			duel := form.Example
			duel.Options = engine.Options{c.Key: choice.Value}
			r.checkDuel(duel)
		}
	}
	return nil
}

func (r *run) checkDuel(duel engine.Duel) {
	duel.Trials = 7
	verdict, err := r.Rules.Duel(context.Background(), duel)
	r.require(err == nil, Offered, "the calculator refuses %+v: %v", duel, err)
	r.checkTexts(verdict)
	sum := 0.0
	for _, outcome := range verdict.Outcomes {
		r.checkChance(outcome.Label, outcome.Chance)
		sum += outcome.Chance
	}
	r.require(math.Abs(sum-1) < 1e-9, Told, "the outcomes of %+v add up to %v", duel, sum)
}
