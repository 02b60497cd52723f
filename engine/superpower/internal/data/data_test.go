package data_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/stage"
)

var builtIn = stage.Open(assets.BuiltIn())

func TestTheUnitsAreThoseOfTheRuleBook(t *testing.T) {
	r, light := builtIn.Rules(t), combat.Profile{Fire: 1, Toughness: 3}
	stage.Equal(t, "on land", r.Arm(false), combat.Arm{Light: light, Heavy: combat.Profile{Fire: 5, Toughness: 8}})
	stage.Equal(t, "at sea", r.Arm(true), combat.Arm{Light: light, Heavy: combat.Profile{Fire: 6, Toughness: 10}})
	stage.Equal(t, "the edge, the store and the top level", [3]int{r.Combat.EdgeStep, r.Store, r.TopTech()}, [3]int{3, 12, 5})
}

func TestSuperpowersAreAboutEqualAndNoneIsSelfSufficient(t *testing.T) {
	r := builtIn.Rules(t)
	stage.Equal(t, "superpowers", len(r.Powers), 6)
	for id, power := range r.Powers {
		yield := r.HomeYield(data.PowerID(id))
		resources := yield[data.Oil:]
		slices.Sort(resources)
		if !slices.Equal(resources, []int{0, 3, 3}) || yield[data.Money] < 45 || yield[data.Money] > 55 || len(power.Homes) < 4 || len(power.Homes) > 6 {
			t.Errorf("%s has %d homes that yield %v", power.Key, len(power.Homes), yield)
		}
		if !slices.ContainsFunc(r.LandsBy(power.Waters), func(land board.ID) bool { return slices.Contains(power.Homes, land) }) {
			t.Errorf("%s does not border its waters", power.Key)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"units", "toughness = 10", "toughness = 13", "boomer.toughness is 13"},
		{"units", "load = 2", "", "tank.load is missing"},
		{"units", "tech = 2", "tech = 9", "technology ends at 5"},
		{"rules", "edge_step = 3", "edge_step = 0", "edge_step is 0"},
		{"rules", "ceiling = 20", "ceiling = 2", "must be above the floor"},
		{"rules", "resources = 4", "resources = 13", "start.resources is 13"},
		{"powers", `"orel"`, `"france"`, "a home already"},
		{"powers", `"orel"`, `"oriel"`, `did you mean "orel"`},
		{"powers", `"sz-barents"`, `"poland"`, "must be a sea"},
		{"yields", "nigeria =", "nigera =", `did you mean "nigeria"`},
		{"yields", "oil = 2", "oil = -2", "oil is -2"},
	} {
		files := fstest.MapFS{}
		for name, text := range builtIn.Rules(t).Files {
			if name == "rules/superpower/"+c.file+".toml" {
				text = strings.Replace(text, c.old, c.new, 1)
			}
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if _, err := data.Load(files); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.file+".toml:") {
			t.Errorf("%q: got %v, want %q", c.new, err, c.want)
		}
	}
}
