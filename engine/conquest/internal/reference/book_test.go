package reference_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest/internal/reference"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/words"
)

var book = reference.New(stage.MustLoad(assets.BuiltIn()))

type published struct {
	Units []struct {
		Name       string `json:"name"`
		Kind       string `json:"kind"`
		Tech       int    `json:"tech"`
		Cost       int    `json:"cost"`
		AttackLand int    `json:"attack_land"`
		AttackAir  int    `json:"attack_air"`
		DefendLand int    `json:"defend_land"`
		DefendAir  int    `json:"defend_air"`
		Move       int    `json:"move"`
		Armor      int    `json:"armor"`
		Deployment int    `json:"deployment"`
	} `json:"units"`
	Countries []struct {
		Name       string         `json:"name"`
		Continent  string         `json:"continent"`
		Terrain    string         `json:"terrain"`
		Zone       string         `json:"zone"`
		Resources  map[string]int `json:"resources"`
		Neighbours []string       `json:"neighbors"`
	} `json:"countries"`
}

func publish(t *testing.T) (p published) {
	encoded, err := book.BookJSON()
	if err == nil {
		err = json.Unmarshal(encoded, &p)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheSeventeenUnitsInFiringOrder(t *testing.T) {
	var got []string
	for _, u := range publish(t).Units {
		got = append(got, u.Name+"|"+u.Kind+"|"+fmt.Sprint(u.Tech, u.Cost, u.AttackLand, u.AttackAir, u.DefendLand, u.DefendAir, u.Move, u.Armor, u.Deployment))
	}
	stage.Equal(t, "units", len(got), 17)
	stage.Equal(t, "table", strings.Join(got, "\n"), strings.Join(bookUnits, "\n"))
}

func TestTheFiftyNineCountriesAndTheirContinents(t *testing.T) {
	var got []string
	totals := map[string][4]int{}
	for _, c := range publish(t).Countries {
		low, medium, high, sum := c.Resources["low"], c.Resources["medium"], c.Resources["high"], totals[c.Continent]
		got = append(got, strings.Join([]string{c.Name, c.Continent, c.Terrain, c.Zone, fmt.Sprint(low, medium, high)}, "|"))
		totals[c.Continent] = [4]int{sum[0] + 1, sum[1] + low, sum[2] + medium, sum[3] + high}
		if c.Name == "Alaska" {
			stage.Equal(t, "Alaska's neighbours", strings.Join(c.Neighbours, ", "), "B.C., E. Russia, Yukon")
		}
	}
	stage.Equal(t, "countries", len(got), 59)
	for _, country := range bookCountries {
		stage.Equal(t, country, slices.Contains(got, country), true)
	}
	for continent, want := range map[string][4]int{
		"North America": {12, 24, 40, 63}, "South America": {7, 15, 24, 38}, "Europe": {11, 26, 44, 69},
		"Africa": {11, 25, 39, 63}, "Asia": {12, 27, 43, 67}, "Australia": {6, 12, 20, 31},
	} {
		stage.Equal(t, continent, totals[continent], want)
	}
}

func rows(t *testing.T, r engine.Reference) map[string][]string {
	pages := map[string][]string{}
	for _, table := range r.Book() {
		title := table.Title.String()
		if table.Note.IsZero() || len(table.Icons) != 0 && len(table.Icons) != len(table.Rows) {
			t.Errorf("%s lacks its note or some icons", title)
		}
		for _, row := range table.Rows {
			stage.Equal(t, title+" columns", len(row), len(table.Columns))
			pages[title] = append(pages[title], words.Join("|", row...).String())
		}
	}
	return pages
}

func TestTheBooksTables(t *testing.T) {
	pages := rows(t, book)
	for title, c := range map[string]struct {
		length int
		some   []string
	}{
		"Units":         {17, []string{"Heavy Tank|Land|4|4|7 / 3|6 / 2|2|7|10", "Nuke|Strategic|5|15|9 / 9|0 / 0|1|5|1"}},
		"Countries":     {59, []string{"Spain|Europe|Mountains|Northern Mediterranean|2 / 3 / 5|Algeria, France"}},
		"Terrain":       {5, []string{"Plains|1.00", "Hills|0.80", "Forest|0.67", "Jungle|0.67", "Mountains|0.50"}},
		"Weather":       {3, []string{"Clear|1.00", "Rain|0.80", "Snow|0.67"}},
		"Weather zones": {7, []string{"Southern Temperate|40 / 35 / 25|20 / 20 / 60|40 / 35 / 25|65 / 35 / 0"}},
		"Tech levels": {5, []string{
			"1|15|75%|Chariot|Phalanx", "2|30|80%|Rifle|Pistol", "3|60|85%|Light Tank|Light Tank",
			"4|120|90%|Heavy Tank|Heavy Tank", "5|–|95%|Heavy Tank|Heavy Tank",
		}},
		"Nuke probabilities": {5, []string{"0|90.0%|99.0%|99.9%|100.0%|100.0%", "4|2.3%|4.6%|6.8%|8.9%|11.0%"}},
	} {
		stage.Equal(t, title, len(pages[title]), c.length)
		for _, row := range c.some {
			if !slices.Contains(pages[title], row) {
				t.Errorf("%s lacks %q: %q", title, row, pages[title])
			}
		}
	}
}

func TestTheBookFollowsTheData(t *testing.T) {
	rules := stage.MustLoad(assets.BuiltIn())
	rules.Nukes.DetonatePercent = 50
	stage.Equal(t, "row", rows(t, reference.New(rules))["Nuke probabilities"][0], "0|50.0%|75.0%|87.5%|93.8%|96.9%")
}
