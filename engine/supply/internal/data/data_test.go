package data_test

import (
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
)

func load(t *testing.T, files fs.FS) *data.Rules {
	t.Helper()
	r, err := data.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// edited returns only the files that the rules were read from, each put through a change.
func edited(r *data.Rules, change func(name, text string) string) fs.FS {
	files := fstest.MapFS{}
	for name, text := range r.Files {
		files[name] = &fstest.MapFile{Data: []byte(change(name, text))}
	}
	return files
}

func TestTheWorldsTerrains(t *testing.T) {
	r := load(t, assets.BuiltIn())
	if r.Board.Len() != 59 {
		t.Errorf("%d countries, want 59", r.Board.Len())
	}
	for key, want := range map[string]data.Terrain{
		"bc": data.City, "france": data.City, "germany": data.City, // 5, 5 and 8 resources
		"ukraine": data.Forest, "borneo": data.Forest, "nw-us": data.Forest, // 4 each: forest, jungle, mountains
		"poland": data.Field, "austria": data.Field, // 4 each: plains, hills
	} {
		if got := r.Countries[r.Board.Find(key)].Terrain; got != want {
			t.Errorf("%s has terrain %d, want %d", key, got, want)
		}
	}
	alaska := r.Board.Find("alaska")
	for turn, snow := range map[int]int{1: 60, 4: 60, 5: 40, 13: 80, 16: 80, 17: 60} {
		if got := r.WeatherChances(alaska, turn)[2]; got != snow {
			t.Errorf("turn %d: %d%% snow in Alaska, want %d", turn, got, snow)
		}
	}
}

func TestRosters(t *testing.T) {
	r := load(t, assets.BuiltIn())
	barred := map[string]string{"regular-army": "partisans", "occupation-corps": "partisans", "partisans": "tanks", "warlords": "tanks"}
	if len(r.Forces) != len(barred) {
		t.Fatalf("%d forces, want %d", len(r.Forces), len(barred))
	}
	for _, force := range r.Forces {
		hasBarred := slices.ContainsFunc(force.Roster, func(id data.TypeID) bool { return r.Types[id].Key == barred[force.Key] })
		if n := len(force.Roster); n < 5 || n > 6 || hasBarred || force.Forests != (barred[force.Key] == "tanks") {
			t.Errorf("%+v breaks the rules for rosters", force)
		}
	}
}

func TestBonusesAndWeakPoints(t *testing.T) {
	r := load(t, assets.BuiltIn())
	for _, c := range []struct {
		trait              data.Trait
		value, bonus, weak float64
	}{
		{data.AttackCity, 0.5, 1, 0.5}, {data.AttackCity, 1, 2, 0.5}, {data.AttackCity, 4, 5, 3},
		{data.DefenceField, 5, 7, 3}, {data.DefenceField, 8, 10, 6}, {data.AttackForest, 500, 500, 375},
		{data.Supply, 0.5, 0.5, 1}, {data.Supply, 1, 0.5, 2}, {data.Supply, 10, 9, 11}, {data.Supply, 11, 9, 13}, {data.Supply, 25, 22, 28},
	} {
		value := data.Points(2 * c.value)
		if bonus, weak := r.Bonus(c.trait, value), r.WeakPoint(c.trait, value); bonus != data.Points(2*c.bonus) || weak != data.Points(2*c.weak) {
			t.Errorf("%+v: got %s and %s", c, bonus.Text(), weak.Text())
		}
	}
}

func TestHalvingRoundsUp(t *testing.T) {
	for value, want := range map[float64]float64{0.5: 0.5, 1: 1, 2: 1, 3: 2, 25: 13} {
		if got := data.Points(2 * value).Halved(); got != data.Points(2*want) {
			t.Errorf("half of %v is %s, want %v", value, got.Text(), want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := load(t, assets.BuiltIn())
	for how, change := range map[string]func(string) string{
		"as they are":  func(text string) string { return text },
		"BOM and CRLF": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		"other case": strings.NewReplacer("[tanks]", "[Tanks]", `"levy"`, `"LEVY"`, "spacing =", "Spacing =", "[alaska]", "[Alaska]",
			`"world"`, `"World"`, `"jungle"`, `"Jungle"`, "zones.arctic", "zones.Arctic").Replace,
		"UTF-16": func(text string) string {
			wide := []byte{0xFF, 0xFE}
			for _, unit := range utf16.Encode([]rune(text)) {
				wide = append(wide, byte(unit), byte(unit>>8))
			}
			return string(wide)
		},
	} {
		got := load(t, edited(want, func(_, text string) string { return change(text) }))
		if !reflect.DeepEqual([]any{got.Types, got.Forces, got.Countries, got.Board, got.Start}, []any{want.Types, want.Forces, want.Countries, want.Board, want.Start}) {
			t.Errorf("%s: the rules differ", how)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	r := load(t, assets.BuiltIn())
	for _, c := range []struct{ file, old, with, want string }{
		{"units", "supply = 25", "supply = 2.5", "tanks.supply is 2.5, but must be 0.5 or a whole number"},
		{"units", "supply = 25", "supply = 0", "tanks.supply is 0"},
		{"units", "supply = 25", "supply = 1e300", "tanks.supply is 1e+300"},
		{"units", "supply = 25", "", "tanks.supply is missing"},
		{"units", "supply = 25", "suply = 25", "suply"},
		{"units", "defence = [2, 2, 2]", "defence = [2, 2]", "militia.defence has 2 entries, but must have 3"},
		{"units", `name = "Tanks"`, `name = ""`, "tanks.name must be plain text"},
		{"units", "[levy]", "[Tanks]", "is the same key as"},
		{"forces", `"tanks"`, `"tnaks"`, `regular-army.roster names "tnaks", which does not exist`},
		{"rules", "price = 2 ", "", "recruiting.price is missing"},
		{"rules", "season_turns = 4", "season_turns = 0", "weather.season_turns is 0, but must be from 1 to 1000"},
		{"rules", "weak_faces = 2", "weak_faces = 4", "more than a d6 has"},
		{"rules", "lowest = 70", "lowest = 131", "is above highest"},
		{"rules", "[5, 15, 25]", "[5, 15]", "fortification.attacker has 2 entries, but must have 3"},
		{"rules", "[10, 25,", "[25, 25,", "bands must rise"},
		{"rules", "from = 46", "from = 26", "victory.3.from is 26, but must be from 27"},
		{"rules", "from = -59", "", "defence.2.from is missing"},
		{"rules", "damage = 65", "damage = 101", "defence.5.damage is 101"},
		{"rules", "[30, 10, 60]", "[30, 10, 61]", "zones.arctic.spring must be three chances"},
		{"rules", `unit = "militia"`, `unit = "mob"`, `militia.unit names "mob"`},
		{"rules", `"world"`, `"../world"`, "must be the name of a folder"},
		{"rules", `"world"`, `"moon"`, "maps/moon/countries.toml"},
		{"countries", `zone = "arctic"`, `zone = "artic"`, `alaska.zone names "artic"`},
		{"countries", `["bc", "yukon"]`, `["alaska"]`, "alaska borders itself"},
		{"countries", "[1, 2, 3]", "[1]", "alaska.resources has 1 entries"},
	} {
		_, err := data.Load(edited(r, func(name, text string) string {
			if strings.HasSuffix(name, "/"+c.file+".toml") {
				return strings.Replace(text, c.old, c.with, 1)
			}
			return text
		}))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), ".toml") {
			t.Errorf("%q for %q: got %v, want %q", c.with, c.old, err, c.want)
		}
	}
}

// modded says of every file that a mod supplied it.
type modded struct{ fstest.MapFS }

func (modded) Modded(string) bool { return true }

func TestAModdedMapGetsItsBordersFromItsShapes(t *testing.T) {
	files := edited(load(t, assets.BuiltIn()), func(_, text string) string { return text }).(fstest.MapFS)
	var countries string
	var features []string
	for key, x := range map[string]int{"a": 0, "b": 10, "c": 25} { // squares, of which c is an island
		countries += fmt.Sprintf("[%s]\nname = %[1]q\ncontinent = \"Isles\"\nterrain = \"plains\"\nzone = \"desert\"\nresources = [1, 2, 3]\n", key)
		features = append(features, fmt.Sprintf(`{"type":"Feature","properties":{"id":%q},"geometry":{"type":"Polygon",
			"coordinates":[[[%d,0],[%d,0],[%[3]d,10],[%[2]d,10],[%[2]d,0]]]}}`, key, x, x+10))
	}
	files["maps/world/countries.toml"] = &fstest.MapFile{Data: []byte(countries)}
	files["maps/world/shapes.geojson"] = &fstest.MapFile{Data: []byte(`{"type":"FeatureCollection","features":[` + strings.Join(features, ",") + "]}")}
	r := load(t, modded{files})
	if b := r.Board; !b.Adjacent(0, 1) || b.Adjacent(0, 2) || !slices.Equal(b.Look().Lanes, [][2]board.ID{{1, 2}}) {
		t.Errorf("a borders %v, and the lanes are %v", b.Neighbours(0), b.Look().Lanes)
	}
	if saved := load(t, edited(r, func(_, text string) string { return text })); !reflect.DeepEqual(saved.Board, r.Board) {
		t.Error("the files that a save keeps give another board")
	}
}
