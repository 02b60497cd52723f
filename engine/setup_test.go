package engine_test

import (
	"encoding/json"
	"maps"
	"math"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/words"
)

func wantError(t *testing.T, err error, reason string) {
	t.Helper()
	if (err == nil) != (reason == "") || err != nil && !strings.Contains(err.Error(), reason) {
		t.Errorf("got error %v, want %q", err, reason)
	}
}

func TestSetupsAreChecked(t *testing.T) {
	info := engine.Info{Name: words.T("Duel"), MinSeats: 2, MaxSeats: 3, Levels: []engine.Level{engine.Easy}, Paces: []engine.Pace{engine.Rounds}}
	for reason, change := range map[string]func(*engine.Setup){
		"":                         func(s *engine.Setup) { s.Players[0].Name = strings.Repeat("é", 16) },
		"2 to 3 players, not 1":    func(s *engine.Setup) { s.Players = s.Players[:1] },
		"not 9":                    func(s *engine.Setup) { s.Players = engine.Seated(make([]engine.Level, 9)...) },
		"no pace “live”":           func(s *engine.Setup) { s.Pace = engine.Live },
		"computer player “normal”": func(s *engine.Setup) { s.Players[1].Level = engine.Normal },
		"needs a name":             func(s *engine.Setup) { s.Players[0].Name = "  " },
		"at most 16":               func(s *engine.Setup) { s.Players[0].Name = strings.Repeat("é", 17) },
		"plain text":               func(s *engine.Setup) { s.Players[0].Name = "a\x1b[2J" },
		"no colour number 8":       func(s *engine.Setup) { s.Players[0].Colour = 8 },
		"same colour":              func(s *engine.Setup) { s.Players[0].Colour = 1 },
		"Two players are called":   func(s *engine.Setup) { s.Players[0].Name = strings.ToUpper(s.Players[1].Name) },
	} {
		setup := engine.Setup{Players: engine.Seated(engine.Human, engine.Easy)}
		change(&setup)
		wantError(t, info.Check(setup), reason)
	}
}

func TestOptionsAreResolved(t *testing.T) {
	options := []engine.Option{
		{Key: "size", Label: words.T("Size"), Default: "low", Choices: []engine.Choice{{Value: "low"}, {Value: "high"}}},
		{Key: "days", Label: words.T("Days"), Default: "30", Choices: rulekit.Numbers(1, 50)},
	}
	got, err := engine.Options{"size": "HIGH"}.Resolve(options)
	if err != nil || !maps.Equal(got, engine.Options{"size": "high", "days": "30"}) {
		t.Errorf("got %v (%v)", got, err)
	}
	for reason, chosen := range map[string]engine.Options{
		"Size cannot be “huge”. It can be low, high.": {"size": "huge"},
		"Days cannot be “0”. It can be 1 to 50.":      {"days": "0"},
		"no option “speed”":                           {"speed": "1"},
	} {
		_, err := chosen.Resolve(options)
		wantError(t, err, reason)
	}
}

func TestASeedIsStoredAsTextSoThatNoReaderRoundsIt(t *testing.T) {
	encoded, err := json.Marshal(engine.Setup{Seed: math.MaxUint64})
	if err != nil || !strings.Contains(string(encoded), `"seed":"18446744073709551615"`) {
		t.Errorf("got %s (%v)", encoded, err)
	}
}
