package data_test

import (
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/stage"
)

var rules = stage.MustLoad(assets.BuiltIn())

func TestTheWorldHas96LandBordersAnd20SeaLanes(t *testing.T) {
	b, land, sea, ends := rules.Board, 0, 0, 0
	for from, list := range worldBorders {
		for to := range strings.FieldsSeq(list) {
			to, lane := strings.CutPrefix(to, "~")
			here, there := &rules.Countries[b.Find(from)], &rules.Countries[b.Find(to)]
			stage.Equal(t, from+" borders "+to, b.Adjacent(b.Find(from), b.Find(to)), true)
			stage.Equal(t, from+" to "+to+" is a lane", slices.Contains(here.Lanes, to) || slices.Contains(there.Lanes, from), lane)
			if lane {
				sea++
			} else {
				land++
			}
		}
	}
	for id := range b.All {
		ends += len(b.Neighbours(id))
	}
	stage.Equal(t, "land borders, lanes and all borders", [3]int{land, sea, ends / 2}, [3]int{96, 20, 116})
}

func TestTheWorldIsWellConnected(t *testing.T) {
	b, diameter := rules.Board, 0
	for id := range b.All {
		name, continent := rules.Countries[id].Name, rules.Countries[id].Continent
		if n := len(b.Neighbours(id)); n < 2 || n > 7 {
			t.Errorf("%s has %d neighbours", name, n)
		}
		without := b.Spread(b.Neighbours(id)[:1], func(other board.ID) bool { return other != id })
		within := b.Spread([]board.ID{id}, func(other board.ID) bool { return rules.Countries[other].Continent == continent })
		for other := range b.All {
			diameter = max(diameter, b.Distance(id, other))
			if other != id && without[other] == board.Unreachable {
				t.Errorf("losing %s splits the world", name)
			}
			if rules.Countries[other].Continent == continent && within[other] == board.Unreachable {
				t.Errorf("%s is not connected by itself", continent)
			}
		}
	}
	stage.Equal(t, "diameter", diameter, 13)
}

func TestTheWaysIntoEachContinent(t *testing.T) {
	entries := map[string][]string{}
	for id := range rules.Board.All {
		country := &rules.Countries[id]
		if slices.ContainsFunc(rules.Board.Neighbours(id), func(n board.ID) bool { return rules.Countries[n].Continent != country.Continent }) {
			entries[country.Continent] = append(entries[country.Continent], country.Name)
		}
	}
	for continent, want := range map[string]string{
		"North America": "Alaska, Greenland, Mexico",
		"South America": "Brazil, Colombia",
		"Europe":        "England, Germany, Greece, Spain, Ukraine",
		"Africa":        "Algeria, Egypt, Mali, S. Arabia",
		"Asia":          "E. Russia, Iran, Japan, Thailand, W. Russia",
		"Australia":     "Borneo, New Guinea",
	} {
		stage.Equal(t, continent, strings.Join(entries[continent], ", "), want)
	}
}
