package conquest

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/match"
)

var (
	normalAgainstEasy = []engine.Level{engine.Normal, engine.Easy}
	fourNormals       = slices.Repeat([]engine.Level{engine.Normal}, 4)
)

// arc is a series' tally, and how many of its games got how far.
type arc struct {
	match.Tally
	topTech, nuked int
}

func (a arc) percent(games int) float64 { return 100 * float64(games) / float64(a.Games) }

func computerRules(t testing.TB) engine.RuleSet {
	t.Helper()
	rules, err := Open(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// playSeries fails if any order is refused or any turn has to be cut short.
func playSeries(t testing.TB, rules engine.RuleSet, series match.Series) arc {
	t.Helper()
	var a arc
	series.Workers = 1
	series.Each = func(played match.Played) {
		game := played.Final.(*play.Game)
		if slices.ContainsFunc(game.Players, func(p play.Player) bool { return p.Tech == game.Rules.TopTech() }) {
			a.topTech++
		}
		if slices.ContainsFunc(game.Players, func(p play.Player) bool { return p.Ledger.Launched > 0 }) {
			a.nuked++
		}
	}
	var err error
	if a.Tally, err = match.Simulate(t.Context(), rules, series, nil); err != nil {
		t.Fatal(err)
	}
	if a.Fallbacks > 0 {
		t.Fatalf("a default order stood in for a computer's %d times", a.Fallbacks)
	}
	return a
}

// playApart plays four normals with a new seed for every game, since a series
// that rotates equal players would play each game four times.
func playApart(t testing.TB, games int, seed uint64) arc {
	t.Helper()
	rules, sum, rounds := computerRules(t), arc{}, make([]float64, games)
	for game := range games {
		a := playSeries(t, rules, match.Series{Players: fourNormals, Games: 1, Seed: seed<<32 + uint64(game)})
		sum.Games++
		sum.Unfinished += a.Unfinished
		sum.Catastrophes += a.Catastrophes
		sum.topTech += a.topTech
		sum.nuked += a.nuked
		rounds[game] = a.MedianRounds
	}
	slices.Sort(rounds)
	sum.MedianRounds = (rounds[(games-1)/2] + rounds[games/2]) / 2
	return sum
}

func TestUnknownComputerIsNamed(t *testing.T) {
	if _, err := computerRules(t).Computer("genius", 1); err == nil || !strings.Contains(err.Error(), "genius") {
		t.Errorf("got %v", err)
	}
}

func TestNormalBeatsEasy(t *testing.T) {
	a := playSeries(t, computerRules(t), match.Series{Players: normalAgainstEasy, Games: 40, Seed: 1})
	if wins := a.percent(a.Wins[0]); wins < 70 {
		t.Errorf("normal wins %.0f%%, want 70%% or more", wins)
	}
}

func TestFourNormalsPlayTheWholeArc(t *testing.T) {
	a := playApart(t, 60, 1)
	if a.percent(a.Unfinished) > 5 || a.MedianRounds < 25 || a.MedianRounds > 70 ||
		a.percent(a.Catastrophes) >= 10 || a.percent(a.topTech) < 80 || a.percent(a.nuked) < 40 {
		t.Errorf("got %+v", a)
	}
}

func TestComputersFinishEveryKindOfGame(t *testing.T) {
	mixed := []engine.Level{engine.Normal, engine.Easy, engine.Hard}
	for name, series := range map[string]match.Series{
		"live":          {Players: mixed, Pace: engine.Live},
		"live picks":    {Players: mixed, Pace: engine.Live, Options: engine.Options{"starts": "pick", "countries": "3", "tech": "5"}},
		"blitz":         {Players: mixed, Options: engine.Options{"attacks": "blitz", "tech": "2"}},
		"poor":          {Players: mixed, Options: engine.Options{"resources": "low", "units": "low"}},
		"rich":          {Players: append(mixed[:3:3], engine.Normal), Options: engine.Options{"resources": "high", "units": "high", "tech": "4"}},
		"no barbarians": {Players: mixed[1:], Options: engine.Options{"countries": "29", "starts": "pick", "units": "low"}},
		"eight":         {Players: append(slices.Repeat(fourNormals, 2)[1:], engine.Hard), Options: engine.Options{"tech": "3", "countries": "2"}},
		"hold":          {Players: mixed, Options: engine.Options{"victory": "countries", "hold": "20"}},
		"resources":     {Players: mixed, Options: engine.Options{"victory": "resources", "days": "12"}},
	} {
		t.Run(name, func(t *testing.T) {
			series.Games, series.Seed = 2, 1
			if a := playSeries(t, computerRules(t), series); a.Unfinished > 0 {
				t.Errorf("%d games did not end", a.Unfinished)
			}
		})
	}
}

func TestComputersPlayOnTheSameFromADecodedView(t *testing.T) {
	rules := computerRules(t)
	setup := engine.Setup{Players: engine.Seated(engine.Normal, engine.Easy, engine.Hard), Seed: 1, Options: engine.Options{"tech": "4"}}
	game, _, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	hire := func(seat engine.Seat) engine.Computer {
		computer, err := rules.Computer(setup.Players[seat].Level, uint64(seat))
		if err != nil {
			t.Fatal(err)
		}
		return computer
	}
	computers := []engine.Computer{hire(0), hire(1), hire(2)}
	for game.Status().Outcome == nil && game.Status().Round <= 20 {
		seat := game.Pending()[0].Seat
		encoded, err := json.Marshal(game.View(seat))
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := rules.DecodeView(encoded)
		if err != nil {
			t.Fatal(err)
		}
		order := computers[seat].Decide(game.View(seat))
		if resumed := hire(seat).Decide(decoded); !reflect.DeepEqual(order, resumed) {
			t.Fatalf("round %d: got %+v after reloading, want %+v", game.Status().Round, resumed, order)
		}
		if _, err := game.Apply(seat, order); err != nil {
			t.Fatal(err)
		}
	}
}

// measuringSeed is kept out of tuning.
const measuringSeed = 2

// BenchmarkStrength plays one game an iteration: run it with -benchtime 400x.
func BenchmarkStrength(b *testing.B) {
	a := playSeries(b, computerRules(b), match.Series{Players: normalAgainstEasy, Games: b.N, Seed: measuringSeed})
	b.ReportMetric(a.percent(a.Wins[0]), "%normal-wins")
}

// BenchmarkArc plays one game of four normals an iteration.
func BenchmarkArc(b *testing.B) {
	a := playApart(b, b.N, measuringSeed)
	b.ReportMetric(a.percent(a.Games-a.Unfinished), "%ended")
	b.ReportMetric(a.MedianRounds, "median-rounds")
	b.ReportMetric(a.percent(a.Catastrophes), "%winter")
	b.ReportMetric(a.percent(a.topTech), "%top-tech")
	b.ReportMetric(a.percent(a.nuked), "%nuked")
}
