package scenes

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
)

// garrison is a country as a snapshot of Conquest holds it.
type garrison struct {
	Owner   engine.Seat    `json:"owner"`
	Troops  []troop        `json:"troops,omitempty"`
	Weather engine.Weather `json:"weather,omitempty"`
	Factory bool           `json:"factory,omitempty"`
	CleanAt int            `json:"clean_at,omitempty"`
}

type troop struct {
	Unit  engine.UnitID `json:"unit"`
	Count int           `json:"count"`
	Moves int           `json:"moves"`
}

// scenario is the first turn of a person against a computer, on a map that a test may change.
type scenario struct {
	t         testing.TB
	game      *save.Game
	guide     engine.Guide
	state     map[string]json.RawMessage
	countries []garrison
}

// certainWinter lifts the cap on the risk of nuclear winter, so that enough ruins make it certain.
type certainWinter struct{ fs.FS }

func (w certainWinter) Open(name string) (fs.File, error) {
	if name != "rules/conquest/rules.toml" {
		return w.FS.Open(name)
	}
	text, err := fs.ReadFile(w.FS, name)
	if err != nil {
		return nil, err
	}
	text = regexp.MustCompile(`winter_most_percent = \d+`).ReplaceAll(text, []byte("winter_most_percent = 100"))
	return fstest.MapFS{name: {Data: text}}.Open(name)
}

func newScenario(t testing.TB, rivals ...engine.Level) *scenario {
	t.Helper()
	rules := must(rulesets.Open(rulesets.Default, certainWinter{assets.BuiltIn()}))(t)
	setup := engine.Setup{Players: engine.Seated(append([]engine.Level{engine.Human}, rivals...)...), Seed: 1, Options: engine.Options{}}
	m := must(match.Start(rules, setup, match.Config{}))(t)
	s := &scenario{t: t, game: must(m.Capture())(t)}
	s.guide = position{Game: s.game, t: t}.of(0).Guide
	s.check(m.Close())
	s.check(json.Unmarshal(s.game.Snapshot, &s.state))
	s.check(json.Unmarshal(s.state["countries"], &s.countries))
	return s
}

func (s *scenario) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// put gives a country an owner, and so many of each unit, named by its icon.
func (s *scenario) put(owner engine.Seat, key string, units map[string]int) {
	g := &s.countries[s.game.Rules.Board().Find(key)]
	*g = garrison{Owner: owner}
	for unit := engine.UnitID(0); len(g.Troops) < len(units); unit++ {
		if count := units[s.guide.Unit(unit).Icon]; count > 0 {
			g.Troops = append(g.Troops, troop{unit, count, 1})
		}
	}
}

// evict hands all of a seat's countries to the barbarians.
func (s *scenario) evict(seat engine.Seat) {
	for id := range s.countries {
		if s.countries[id].Owner == seat {
			s.countries[id] = garrison{Owner: engine.Neutral}
		}
	}
}

// irradiate ruins so many barbarian countries.
func (s *scenario) irradiate(count int) {
	for id := range slices.Backward(s.countries) {
		if count > 0 && s.countries[id].Owner == engine.Neutral {
			s.countries[id], count = garrison{Owner: engine.Neutral, CleanAt: 200}, count-1
		}
	}
}

func (s *scenario) saveTo(folder string) {
	s.t.Helper()
	s.state["countries"] = must(json.Marshal(s.countries))(s.t)
	game := *s.game
	game.Snapshot = must(json.Marshal(s.state))(s.t)
	game.Status = must(game.Rules.Load(game.Snapshot))(s.t).View(0).Status()
	must(save.NewStore(folder).Save("scenario", &game))(s.t)
}

// play opens the scenario in the window.
func (s *scenario) play(c *computer) *robot.Window {
	s.t.Helper()
	s.saveTo(c.path("saves"))
	w := c.launch(program{})
	w.Click(id("continue"))
	w.Wait(id("turn"))
	return w
}
