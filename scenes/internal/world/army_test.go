package world

import (
	"reflect"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/ui"
)

// fleets has units of three powers in every space, some of them cargo and some damaged.
type fleets struct{ engine.Guide }

type fleetRules struct{ engine.RuleSet }

func (r fleetRules) Guide(view engine.View, names []string) engine.Guide {
	return fleets{r.RuleSet.Guide(view, names)}
}

func (fleets) Territory(board.ID) engine.Territory {
	t := engine.Territory{Owner: engine.Neutral}
	for id := range engine.UnitID(12) {
		t.Units = t.Units.With(id, 1+int(id))
	}
	return t
}

func (fleets) Unit(id engine.UnitID) engine.Unit {
	unit := engine.Unit{Name: words.Raw("Atomowy okręt podwodny"), Icon: "submarine", Owner: new(engine.Seat(id % 3)), Aboard: id >= 9}
	if id%2 == 0 {
		unit.State = words.Raw("ciężko uszkodzony")
	}
	return unit
}

func TestFleetsAreGroupedByPowerAndFitTheCard(t *testing.T) {
	r := newRig(t, "conquest")
	r.rules = fleetRules{r.rules}
	r.sit()
	r.choose(0)
	r.tick(ui.Input{})
	r.tick(ui.Input{})
	if faults := r.ui.Misfits(); len(faults) > 0 {
		t.Error(strings.Join(faults, "; "))
	}
	groups := r.muster(r.territories[0]).groups
	if len(groups) != 6 {
		t.Fatalf("there are %d groups, want ships and cargo for each of three powers", len(groups))
	}
	for i, g := range groups {
		if g.aboard != (i%2 == 1) || g.owner != groups[i/2*2].owner || len(g.units) != 3-2*(i%2) {
			t.Errorf("group %d is %+v, want each power's three ships and then its cargo", i, g)
		}
	}
}

func TestHalfOfAnArmy(t *testing.T) {
	force := func(counts ...int) (f engine.Force) {
		for unit, count := range counts {
			f = f.With(engine.UnitID(unit), count)
		}
		return f
	}
	for _, c := range [][2]engine.Force{{force(5, 1, 2), force(3, 1, 1)}, {force(1, 1, 1, 1), force(1, 0, 1)}} {
		if got := half(c[0]); !reflect.DeepEqual(got, c[1]) {
			t.Errorf("half of %v is %v, want %v", c[0], got, c[1])
		}
	}
}
