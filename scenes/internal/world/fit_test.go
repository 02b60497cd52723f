package world

import (
	"flag"
	"fmt"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game/ui"
)

var fitSteps = flag.Int("fit.steps", 100, "orders of self-play through which the panels are checked")

// The panels of every rule set must fit the smallest screen, at each kind of decision and as the game grows.
func TestPanelsFit(t *testing.T) {
	languages := []*words.Catalogue{nil, must(words.Load(assets.BuiltIn(), "pl"))}
	for _, id := range rulesets.IDs() {
		t.Run(id, func(t *testing.T) {
			r, seen, faults := newRig(t, id), map[string]bool{}, map[string]bool{}
			check := func(what string) {
				for _, language := range languages {
					r.ui.SetCatalogue(language)
					r.tick(ui.Input{})
					r.tick(ui.Input{})
					for _, fault := range r.ui.Misfits() {
						if !faults[fault] {
							t.Errorf("%s: %s", what, fault)
						}
						faults[fault] = true
					}
				}
			}
			computers := map[engine.Seat]engine.Computer{}
			for step := 0; step < *fitSteps && len(r.game.Pending()) > 0; step++ {
				decision := r.game.Pending()[0]
				if kind := fmt.Sprint(decision.Prompt.Pattern, step/100); !seen[kind] {
					seen[kind] = true
					r.sit()
					r.tour(check)
				}
				if computers[decision.Seat] == nil {
					computers[decision.Seat] = must(r.rules.Computer(engine.Easy, 1))
				}
				must(r.game.Apply(decision.Seat, computers[decision.Seat].Decide(r.game.View(decision.Seat))))
			}
		})
	}
}

// tour opens every desk, the cards of the most mixed armies, and a move and an attack from each of those.
func (r *rig) tour(check func(what string)) {
	check("the start")
	for _, desk := range r.office.desks {
		r.openDesk(desk.ID)
		check("desk " + string(desk.ID))
	}
	r.closePanels()
	type kind struct{ sea, own, ready bool }
	var kinds []kind
	largest := map[kind]board.ID{}
	for id := range r.rules.Board().All {
		t := r.territories[id]
		k := kind{r.rules.Board().Territory(id).Sea, t.Owner == r.seat, len(t.Ready) > 0}
		if best, known := largest[k]; !known || len(t.Units) > len(r.territories[best].Units) {
			if largest[k] = id; !known {
				kinds = append(kinds, k)
			}
		}
	}
	for _, k := range kinds {
		r.choose(largest[k])
		check("the card of " + r.table.Place(largest[k]).String())
		aimed := map[bool]bool{}
		for _, target := range r.selection.targets {
			if !aimed[target.Hostile] {
				aimed[target.Hostile] = true
				r.aimAt(target.ID)
				check("an order for " + r.table.Place(target.ID).String())
			}
		}
	}
}
