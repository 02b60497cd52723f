package data_test

import (
	"encoding/binary"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/stage"
)

const (
	figures   = "rules/conquest/rules.toml"
	units     = "rules/conquest/units.toml"
	countries = "maps/world/countries.toml"
)

// edited returns the built-in data with each file's text passed through edit.
func edited(edit func(name, text string) string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range rules.Files {
		files[name] = &fstest.MapFile{Data: []byte(edit(name, text))}
	}
	return files
}

// replacing changes the first match of a pattern in one file.
func replacing(file, pattern, with string) fstest.MapFS {
	return edited(func(name, text string) string {
		if name != file {
			return text
		}
		span := regexp.MustCompile(pattern).FindStringIndex(text)
		return text[:span[0]] + with + text[span[1]:]
	})
}

func TestBadDataIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct{ file, pattern, with, reason string }{
		{units, `armor = 1`, `armor = 10`, "scientist.armor is 10, but must be from 0 to 9"},
		{units, `cost = 4`, `cost = 0`, "scientist.cost is 0"},
		{units, `tech = 1`, `tech = 6`, "tech is 6, but must be from 1 to 5"},
		{units, `kind = "land"`, `kind = "lnad"`, `did you mean "land"?`},
		{units, `armor = 1`, `armour = 1`, "armour"},
		{units, `name = "Chariot"`, ``, "chariot.name must be plain text"},
		{units, `name = "Chariot"`, `name = "scientist"`, `scientist.name is the same as that of "chariot"`},
		{units, `name = "Chariot"`, `name = "Char\niot"`, "chariot.name must be plain text"},
		{units, `\[chariot\]`, `[Scientist]`, "is the same key as"},
		{units, `(?s).*`, ``, "has 0 entries, but must have from 1 to 48"},
		{figures, `factory_cost = \d+`, ``, "economy.factory_cost is missing"},
		{figures, `intercept_percent = 60`, ``, "nukes.intercept_percent is missing"},
		{figures, `map = "world"`, ``, "map is missing"},
		{figures, `map = "world"`, `map = "../world"`, "must be the name of a folder"},
		{figures, `"chariot"`, `"charriot"`, `did you mean "chariot"?`},
		{figures, `\[75, 80, 85, 90, 95\]`, `[75]`, "forecast_percent has 1 entries, but must have 5"},
		{figures, `\[30, 10, 60\]`, `[30, 10, 50]`, "zones.arctic.spring must be three chances that add up to 100"},
		{figures, `(?s)\[zones.desert\].*`, `[zones.desert]`, "zones.desert.name must be plain text"},
		{figures, `\[144, 240\]`, `[240, 144]`, "shorter time first"},
		{figures, `draws = \d+`, `draws = 0`, "start.draws is 0"},
		{figures, `alaska = .*`, `alaska = [1]`, "start.ratings.world.alaska has 1 entries, but must have 2"},
		{figures, `period_hours = 20`, `period_hours = 0`, "period_hours is 0"},
		{countries, `"mountains"`, `"mountainz"`, `alaska.terrain names "mountainz", which does not exist; did you mean "mountains"?`},
		{countries, `zone = "arctic"`, `zone = "polar"`, `alaska.zone names "polar"`},
		{countries, `continent = "North America"`, ``, "alaska.continent must be plain text"},
		{countries, `\[1, 2, 3\]`, `[1, 2]`, "resources has 2 entries"},
		{countries, `"yukon"`, `"yukno"`, `did you mean "yukon"?`},
		{countries, `"yukon"`, `"alaska"`, "alaska borders itself"},
		{countries, `"yukon"`, strings.Repeat(`"YUKON",`, 10_000), "alaska.borders has 10001 entries"},
		{countries, `$`, "[atlantis]\nname='Atlantis'\ncontinent='Sea'\nterrain='plains'\nzone='desert'\nresources=[1,1,1]", "no borders lead from alaska to atlantis"},
	} {
		_, err := data.Load(replacing(c.file, c.pattern, c.with))
		stage.Fails(t, err, c.file+":")
		stage.Fails(t, err, c.reason)
	}
}

func TestAMissingFileIsNamed(t *testing.T) {
	for name := range rules.Files {
		files := edited(func(_, text string) string { return text })
		delete(files, name)
		_, err := data.Load(files)
		stage.Fails(t, err, name)
	}
}

func TestEveryProblemIsListedAtOnce(t *testing.T) {
	_, err := data.Load(edited(func(_, text string) string {
		return strings.NewReplacer("cost = 15", "cost = -1", "snow = 67", "snow = 0", `name = "Peru"`, "").Replace(text)
	}))
	for _, reason := range []string{"nuke.cost", "weather.snow", "peru.name"} {
		stage.Fails(t, err, reason)
	}
}

func TestAccentsAreComposed(t *testing.T) {
	got, err := data.Load(replacing(countries, `"Quebec"`, "'Que\u0301bec'"))
	if err != nil {
		t.Fatal(err)
	}
	stage.Equal(t, "name", got.Board.Territory(got.Board.Find("quebec")).Name, "Qu\u00e9bec")
}

func TestFilesReadTheSameHoweverTheyAreSaved(t *testing.T) {
	keysAndKeywords := regexp.MustCompile(`(?m)^\[.*\]|^\w+ =|"[a-z-]+"`)
	for form, save := range map[string]func(string) string{
		"BOM and CRLF": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		"odd spaces":   strings.NewReplacer("Heavy Tank", "Heavy\u00a0Tank", `"North America"`, `" North  America "`).Replace,
		"upper case":   func(text string) string { return keysAndKeywords.ReplaceAllStringFunc(text, strings.ToUpper) },
		"UTF-16": func(text string) string {
			encoded, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+text)))
			return string(encoded)
		},
	} {
		got, err := data.Load(edited(func(_, text string) string { return save(text) }))
		if err != nil {
			t.Errorf("%s: %v", form, err)
			continue
		}
		got.Files = rules.Files
		if !reflect.DeepEqual(got, rules) {
			t.Errorf("%s reads differently", form)
		}
	}
}

func TestFairStartsMayBeLeftOut(t *testing.T) {
	optional := regexp.MustCompile(`(?m)^draws = .*$|(?s:\[start\.ratings.*)`)
	r := stage.MustLoad(edited(func(_, text string) string { return optional.ReplaceAllString(text, "") }))
	stage.Equal(t, "draws", r.Start.Draws, 1)
	stage.Equal(t, "rating", r.Rating(0, 2), 0)
}
