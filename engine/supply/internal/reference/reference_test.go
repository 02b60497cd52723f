package reference_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/reference"
)

func open(t *testing.T) engine.Reference {
	t.Helper()
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return reference.New(rules)
}

func TestOddsWorkedOutByHand(t *testing.T) {
	ref := open(t)
	for _, c := range []struct {
		duel engine.Duel
		want float64
	}{
		{engine.Duel{Attack: "1", Defend: "1"}, 0.5},
		{engine.Duel{Attack: "1", Defend: "1", Options: engine.Options{"attack-threshold": "80"}}, 0.75},
		{engine.Duel{Attack: "1", Defend: "1", Options: engine.Options{"defend-threshold": "99"}}, 0.25},
		{engine.Duel{Attack: "2", Defend: "1"}, 1 - 0.25*0.5/2},  // only 2 against 2 needs the coin
		{engine.Duel{Attack: "0.5", Defend: "1"}, 0.5 * 0.5 / 2}, // 0 or 1 against 1 or 2
		{engine.Duel{Attack: " 12.5 ", Defend: "12.5"}, 0.5},
		{engine.Duel{Attack: "2 Militias", Defend: "1"}, 0.5}, // two halves make one die
		{engine.Duel{Attack: "2", Defend: "militia", Options: engine.Options{"terrain": "city"}}, 0.5},
		{engine.Duel{Attack: "1", Defend: "0"}, 1},
		{engine.Duel{Attack: "1"}, 1},
	} {
		for trials, within := range map[int]float64{0: 1e-12, 20_000: 0.015} {
			c.duel.Trials = trials
			verdict, err := ref.Duel(t.Context(), c.duel)
			if err != nil {
				t.Fatalf("%+v: %v", c.duel, err)
			}
			if got := verdict.Outcomes[0]; got.Key != "attacker_wins" || math.Abs(got.Chance-c.want) > within {
				t.Errorf("%+v: got %+v, want %v", c.duel, got, c.want)
			}
		}
	}
}

func TestARoutDestroysEveryUnit(t *testing.T) {
	verdict, err := open(t).Duel(t.Context(), engine.Duel{Attack: "100", Defend: "3 militia"})
	if err != nil || math.Abs(verdict.Losses[1]-3) > 1e-9 || math.Abs(verdict.Risks[0].Chance-1) > 1e-9 {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestBadDuelsAreExplained(t *testing.T) {
	ref := open(t)
	for want, duel := range map[string]engine.Duel{
		"ends in .5":       {Attack: "12.3", Defend: "1"},
		"In the defence":   {Attack: "1", Defend: "-1"},
		"from 0 to":        {Attack: strings.Repeat("9", 400), Defend: "1"},
		"Infantry":         {Attack: "2 infantri", Defend: "1"},
		"has no units":     {Defend: "1"},
		"70 to 130":        {Attack: "1", Defend: "1", Options: engine.Options{"attack-threshold": "5"}},
		"forest, city":     {Attack: "1", Defend: "1", Options: engine.Options{"terrain": "sea"}},
		"number of trials": {Attack: "1", Defend: "1", Trials: -1},
	} {
		if _, err := ref.Duel(t.Context(), duel); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheBookHasTheSourcesTables(t *testing.T) {
	ref := open(t)
	var tables []string
	for _, table := range ref.Book()[2:4] {
		for _, row := range table.Rows {
			tables = append(tables, row[0].String()+": "+row[1].String())
		}
	}
	const want = "0% or less: 10%|1 to 25%: 25%|26 to 45%: 33%|46 to 65%: 50%|66 to 85%: 75%|86 to 99%: 90%|100% or more: 100%|" +
		"−101% or less: 0%|−100 to −60%: 10%|−59 to −21%: 20%|−20 to −1%: 33%|0 to 19%: 50%|20% or more: 65%"
	if got := strings.Join(tables, "|"); got != want {
		t.Errorf("got %s", got)
	}
	var book struct{ Countries, Forces []struct{ Name string } }
	if encoded, err := ref.BookJSON(); err != nil || json.Unmarshal(encoded, &book) != nil || len(book.Countries) != 59 || len(book.Forces) != 4 {
		t.Errorf("got %+v, %v", book, err)
	}
}
