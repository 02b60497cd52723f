package arena

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

var rules = stage.MustLoad(assets.BuiltIn())

func easy(uint64) engine.Computer { return ai.Easy() }

func run(t testing.TB, c Contest, games int) []*Game {
	t.Helper()
	played, err := c.Run(games)
	if err != nil {
		t.Fatal(err)
	}
	return played
}

// These few games catch a broken player. The selfplay command measures a sound one.
func TestStrength(t *testing.T) {
	for name, c := range map[string]struct {
		entrants    []Entrant
		games, wins int
	}{
		"hard beats easy":          {[]Entrant{ai.Hard, easy}, 4, 3},
		"hard beats normal":        {[]Entrant{ai.Hard, ai.Normal}, 16, 11},
		"hard beats three normals": {[]Entrant{ai.Hard, ai.Normal, ai.Normal, ai.Normal}, 4, 2},
		"hard beats chariots":      {[]Entrant{ai.Hard, ai.Notions["chariots"]}, 4, 3},
		"hard beats scientists":    {[]Entrant{ai.Hard, ai.Notions["scientists"]}, 4, 3},
		"hard beats still":         {[]Entrant{ai.Hard, ai.Notions["still"]}, 2, 2},
		"hard beats nukes":         {[]Entrant{ai.Hard, ai.Notions["nukes"]}, 4, 3},
		"research beats chariots":  {[]Entrant{ai.Normal, ai.Notions["chariots"]}, 20, 12},
	} {
		t.Run(name, func(t *testing.T) {
			if wins := Wins(run(t, Contest{Rules: rules, Entrants: c.entrants, Seed: 1, Rotate: true}, c.games)); wins < c.wins {
				t.Errorf("%d wins in %d games, want %d or more", wins, c.games, c.wins)
			}
		})
	}
}

func TestNotionsKeepToTheirIdea(t *testing.T) {
	for name, holds := range map[string]func(*play.Player) bool{
		"chariots": func(p *play.Player) bool { return p.Tech == 1 && len(p.Ledger.Bought) == 1 && p.Ledger.Captures > 5 },
		"scientists": func(p *play.Player) bool {
			return 2*rules.Cost(rules.OfKind(p.Ledger.Bought, data.Scientist)) > p.Ledger.Earned/data.Day/3 && p.Tech > 2
		},
		"still": func(p *play.Player) bool { return p.Ledger.Captures == 0 && p.Ledger.Bought.Size() > 0 },
		"nukes": func(p *play.Player) bool { return rules.CountKind(p.Ledger.Bought, data.Nuke) > 0 },
	} {
		c := Contest{Rules: rules, Entrants: []Entrant{ai.Notions[name], ai.Notions["still"]}, Settled: after(16)}
		if name == "nukes" {
			c.Options, c.Settled = engine.Options{"tech": "4"}, after(30)
		}
		if player := &run(t, c, 1)[0].Players[0]; !holds(player) {
			t.Errorf("%s: got %+v", name, player)
		}
	}
}

func after(days int) func(*Game) bool { return func(g *Game) bool { return g.Hour >= days*data.Day } }

func TestRotationGivesEveryoneTheSameStarts(t *testing.T) {
	played := run(t, Contest{Rules: rules, Entrants: []Entrant{easy, easy}, Rotate: true, Settled: after(0)}, 3)
	if !slices.Equal(played[0].Starts, played[1].Starts) || played[0].First == played[1].First || slices.Equal(played[0].Starts, played[2].Starts) {
		t.Errorf("got %+v, %+v and %+v", played[0].Starts, played[1].Starts, played[2].Starts)
	}
}

type stubborn struct{}

func (stubborn) Decide(engine.View) engine.Order { return play.Stop{} }

func TestARefusedOrderIsAnError(t *testing.T) {
	c := Contest{Rules: rules, Entrants: []Entrant{func(uint64) engine.Computer { return stubborn{} }, easy}}
	if _, err := c.Run(1); err == nil || !strings.Contains(err.Error(), "no battle") {
		t.Errorf("got %v", err)
	}
}

// tenfold has ten times the starting armies, barbarians and yields.
func tenfold() *data.Rules {
	r := *rules
	r.Start.UnitsPercent = []int{1000, 1000, 1000}
	r.Barbarians.Fewest, r.Barbarians.Most = 10*r.Barbarians.Fewest, 10*r.Barbarians.Most
	r.Countries = slices.Clone(r.Countries)
	for id := range r.Countries {
		r.Countries[id].Resources = slices.Clone(r.Countries[id].Resources)
		r.Countries[id].Resources[data.High] = 10 * r.Countries[id].Resources[data.Medium]
	}
	return &r
}

// grid has 600 countries, like those of the world, each with up to six neighbours.
func grid(t testing.TB) *data.Rules {
	const width, size = 30, 600
	r := *rules
	r.Map, r.Countries = "grid", nil
	var territories []board.Territory
	var borders [][2]board.ID
	for id := range board.ID(size) {
		r.Countries = append(r.Countries, rules.Countries[int(id)%len(rules.Countries)])
		territories = append(territories, board.Territory{Key: fmt.Sprint(id)})
		for _, gap := range []board.ID{1, width, width + 1} {
			if id+gap < size {
				borders = append(borders, [2]board.ID{id, id + gap})
			}
		}
	}
	var err error
	if r.Board, err = board.New("", territories, borders); err != nil {
		t.Fatal(err)
	}
	return &r
}

// BenchmarkHardTurn plays one game an iteration, and times every turn.
func BenchmarkHardTurn(b *testing.B) {
	hards := func(n int) []Entrant { return slices.Repeat([]Entrant{ai.Hard}, n) }
	for _, c := range []struct {
		name string
		Contest
	}{
		{"two", Contest{Rules: rules, Entrants: hards(2)}},
		{"eight", Contest{Rules: rules, Entrants: hards(8)}},
		{"tenfold", Contest{Rules: tenfold(), Entrants: hards(2), Options: engine.Options{"resources": "high"}}},
		{"eight-tenfold", Contest{Rules: tenfold(), Entrants: hards(8), Options: engine.Options{"resources": "high"}}},
		{"600-countries", Contest{Rules: grid(b), Entrants: hards(4), Settled: after(25)}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var turns []time.Duration
			for number := 0; b.Loop(); number++ {
				g, err := c.Play(number)
				if err != nil {
					b.Fatal(err)
				}
				turns = append(turns, slices.Concat(g.Turns[:]...)...)
			}
			slices.Sort(turns)
			b.ReportMetric(turns[len(turns)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(turns[len(turns)-1].Seconds()*1000, "worst-ms")
		})
	}
}
