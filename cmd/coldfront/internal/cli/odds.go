package cli

import (
	"context"
	"slices"

	"github.com/alecthomas/kong"

	"coldfront/engine"
	"coldfront/engine/words"
)

type oddsCommand struct {
	Attack    string `required:"" placeholder:"ARMY" help:"The attacking army, such as \"10 rifle, 2 heavy tank\"."`
	Defend    string `required:"" placeholder:"ARMY" help:"The defending army."`
	Trials    *int   `placeholder:"N" help:"Fight exactly N battles, in place of as many as accuracy needs."`
	JSON      bool   `help:"Print JSON."`
	rulesFlag `embed:""`
	// Plugins holds the flags of the conditions.
	kong.Plugins
	conditions conditionFlags
}

func (c oddsCommand) Run(p *program) error {
	rules, err := c.open(p)
	if err != nil {
		return err
	}
	duel := engine.Duel{Attack: c.Attack, Defend: c.Defend}
	if duel.Options, err = c.conditions.given(rules); err != nil {
		return err
	}
	if c.Trials != nil {
		if duel.Trials = *c.Trials; duel.Trials < 1 {
			return words.Errorf("The number of trials must be at least 1.")
		}
	}
	verdict, err := rules.Duel(context.Background(), duel)
	if err != nil {
		return err
	}
	chances, rows := map[string]float64{}, [][]string{}
	for _, figure := range slices.Concat(verdict.Outcomes, verdict.Risks) {
		chances[figure.Key] = figure.Chance
		rows = append(rows, []string{figure.Label.String(), percent(figure.Chance)})
	}
	if c.JSON {
		return printJSON(p.out, chances)
	}
	printRows(p.out, rows)
	return nil
}
