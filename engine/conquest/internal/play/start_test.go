package play_test

import (
	"bytes"
	"strconv"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
)

const (
	barbarians = play.Barbarians
	blue       = engine.Seat(0)
	red        = engine.Seat(1)
	yellow     = engine.Seat(2)
)

var rules = stage.MustLoad(assets.BuiltIn())

// rounds is an empty map in blue's first turn.
func rounds(t *testing.T, seats int) stage.Stage {
	return stage.Bare(t, rules, seats, engine.Rounds, nil)
}

// live is an empty map at hour 0, with nobody in a turn.
func live(t *testing.T, seats int) stage.Stage { return stage.Bare(t, rules, seats, engine.Live, nil) }

// pass ends turns until it is blue's again.
func pass(s stage.Stage) {
	s.Do(blue, play.EndTurn{})
	for !s.Players[blue].InTurn {
		s.Do(s.Pending()[0].Seat, play.EndTurn{})
	}
}

func seeded(t *testing.T, seats int, seed uint64, options engine.Options) stage.Stage {
	setup := stage.Setup(seats, engine.Rounds, options)
	setup.Seed = seed
	return stage.New(t, rules, setup)
}

func TestTheStandardGame(t *testing.T) {
	s := seeded(t, 4, 7, nil)
	stage.Equal(t, "hour", s.Hour, 0)
	stage.Equal(t, "first to play", s.Pending()[0].Seat, blue)
	for seat, player := range s.Seats {
		held := s.Held(seat)
		stage.Equal(t, "countries", len(held), 1)
		stage.Equal(t, "tech", player.Tech, 1)
		stage.Equal(t, "factory", s.Countries[held[0]].Producing(), true)
		s.Holds(seat, rules.Board.Territory(held[0]).Key, strconv.Itoa(24-s.Yield(held[0]))+" chariot")
	}
	for _, id := range s.Held(barbarians) {
		stage.Equal(t, "barbarian factory", s.Countries[id].Factory, false)
	}
}

func TestStartingUnits(t *testing.T) {
	// (24 - Medium resources) x 0.6, 1 or 1.5. Germany has 8, Greenland 1 and Mexico 3.
	for _, c := range []struct{ country, units, resources, tech, want string }{
		{"germany", "medium", "medium", "1", "16 chariot"},
		{"germany", "medium", "high", "2", "16 rifle"},
		{"germany", "low", "low", "3", "10 light-tank"},    // 9.6
		{"germany", "high", "high", "4", "24 heavy-tank"},  // 24
		{"greenland", "high", "low", "5", "35 heavy-tank"}, // 34.5
		{"greenland", "low", "medium", "1", "14 chariot"},  // 13.8
		{"mexico", "low", "medium", "1", "13 chariot"},     // 12.6
		{"bc", "low", "medium", "1", "11 chariot"},         // 5 resources: 11.4
	} {
		s := seeded(t, 2, 1, engine.Options{"starts": "pick", "units": c.units, "resources": c.resources, "tech": c.tech})
		s.Do(blue, play.Pick{Country: s.ID(c.country)})
		s.Holds(blue, c.country, c.want)
		stage.Equal(t, "tech", strconv.Itoa(s.Players[red].Tech), c.tech)
	}
}

func TestBarbariansStartWithThreeToSixUnitsOfTheStartingTech(t *testing.T) {
	sizes, hordes := map[int]int{}, 0
	for tech, unit := range []string{"phalanx", "pistol", "light-tank", "heavy-tank", "heavy-tank"} {
		for seed := range uint64(10) {
			s := seeded(t, 2, 10*uint64(tech)+seed, engine.Options{"tech": strconv.Itoa(tech + 1)})
			for _, id := range s.Held(barbarians) {
				size := s.Countries[id].Troops.Size()
				s.Holds(barbarians, rules.Board.Territory(id).Key, strconv.Itoa(size)+" "+unit)
				sizes[size]++
				hordes++
			}
		}
	}
	stage.Equal(t, "different sizes", len(sizes), 4)
	for size := 3; size <= 6; size++ {
		stage.Often(t, "size "+strconv.Itoa(size), sizes[size], hordes, 0.25)
	}
}

func TestDrawnStartsLieApart(t *testing.T) {
	for seats, least := range map[int]int{2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 3, 8: 3} {
		for seed := range uint64(25) {
			s := seeded(t, seats, seed, nil)
			for a := range s.Seats {
				for b := range a {
					if gap := rules.Board.Distance(s.Held(a)[0], s.Held(b)[0]); gap < least {
						t.Errorf("%d seats, seed %d: two starts are %d borders apart, want %d", seats, seed, gap, least)
					}
				}
			}
		}
	}
}

func TestOnlyTheFirstOfSeveralCountriesHasAFactory(t *testing.T) {
	for seats, each := range map[int]int{2: 29, 3: 4, 8: 7} {
		s := seeded(t, seats, 3, engine.Options{"countries": strconv.Itoa(each)})
		for seat := range s.Seats {
			factories := 0
			for _, id := range s.Held(seat) {
				if s.Countries[id].Factory {
					factories++
				}
			}
			stage.Equal(t, "countries", len(s.Held(seat)), each)
			stage.Equal(t, "factories", factories, 1)
		}
	}
}

func TestLaterSeatsStartRicherOnlyInAGameOfRounds(t *testing.T) {
	s := seeded(t, 3, 1, engine.Options{"starts": "pick"})
	l := stage.New(t, rules, stage.Setup(3, engine.Live, nil))
	for seat, want := range []int{0, 4, 8} {
		stage.Equal(t, "at Rounds", s.Players[seat].Resources(), want)
		stage.Equal(t, "at Live", l.Players[seat].Resources(), 0)
	}
}

func TestPicksGoDownTheSeatsAndBackUp(t *testing.T) {
	s := seeded(t, 3, 1, engine.Options{"starts": "pick", "countries": "2"})
	s.Refuses(red, play.Pick{Country: s.ID("spain")}, "not your turn to pick")
	s.Refuses(blue, play.EndTurn{}, "still being picked")
	s.Refuses(blue, play.Pick{Country: 59}, "no such country")
	keys := []string{"spain", "france", "peru", "japan", "mali", "india"}
	for i, seat := range []engine.Seat{blue, red, yellow, yellow, red, blue} {
		if i > 0 {
			s.Refuses(seat, play.Pick{Country: s.ID("spain")}, "already taken")
		}
		s.Do(seat, play.Pick{Country: s.ID(keys[i])})
		stage.Equal(t, "factory in "+keys[i], s.At(keys[i]).Factory, i < 3)
	}
	stage.Equal(t, "blue's turn has begun", s.Players[blue].InTurn, true)
	s.Refuses(blue, play.Pick{Country: s.ID("iran")}, "already chosen")
}

func TestThePicksOfOneWhoResignsAreSkipped(t *testing.T) {
	s := seeded(t, 3, 1, engine.Options{"starts": "pick"})
	s.Do(blue, play.Resign{})
	s.Do(red, play.Pick{Country: s.ID("spain")})
	s.Do(yellow, play.Pick{Country: s.ID("peru")})
	stage.Equal(t, "to play", s.Pending()[0].Seat, red)
	stage.Equal(t, "hour", s.Hour, 8)
}

func TestImpossibleOptionsAreRefused(t *testing.T) {
	for reason, options := range map[string]engine.Options{
		"at most 14 each":   {"countries": "15"},
		"more than the 5":   {"countries": "5", "victory": "countries", "hold": "5"},
		"cannot be “6”":     {"tech": "6"},
		"no option “speed”": {"speed": "1"},
	} {
		_, _, err := play.New(rules, stage.Setup(4, engine.Rounds, options))
		stage.Fails(t, err, reason)
	}
}

func TestTheSeedDecidesTheStart(t *testing.T) {
	first := seeded(t, 4, 1, nil).Bytes()
	stage.Equal(t, "same seed", bytes.Equal(first, seeded(t, 4, 1, nil).Bytes()), true)
	stage.Equal(t, "other seed", bytes.Equal(first, seeded(t, 4, 2, nil).Bytes()), false)
}

func TestDrawnStartsAreTheFairestOfSeveral(t *testing.T) {
	// Half of the map is rated far above the rest, so a single draw pairs unlike starts every other time.
	r, ratings := *rules, map[string][]int{}
	for id := range r.Board.All {
		ratings[r.Board.Territory(id).Key] = []int{int(id) % 2 * 500, 0}
	}
	r.Start.Ratings = map[string]map[string][]int{r.Map: ratings}
	const games = 100
	for rival, chance := range map[engine.Level]float64{engine.Normal: 0, engine.Passive: 0.5} {
		unlike := 0
		for seed := range uint64(games) {
			s := stage.New(t, &r, engine.Setup{Players: engine.Seated(engine.Human, rival), Seed: seed})
			unlike += int(s.Held(blue)[0]+s.Held(red)[0]) % 2
		}
		stage.Often(t, "unlike starts against "+string(rival), unlike, games, chance)
	}
}

func TestRivalsNearbyLowerAStartsProspects(t *testing.T) {
	r := *rules
	r.Start.Ratings = nil
	s := stage.Bare(t, &r, 2, engine.Rounds, nil)
	got := s.Prospects([]board.ID{s.ID("spain"), s.ID("france"), s.ID("germany"), s.ID("se-aust")})
	if got[1] >= min(got[0], got[2]) || got[3] <= max(got[0], got[2]) {
		t.Errorf("got %v, want France, between two rivals, last and Australia first", got)
	}
}

func TestEveryCountryOfTheWorldIsRated(t *testing.T) {
	for id := range rules.Board.All {
		stage.Equal(t, rules.Countries[id].Name, len(rules.Start.Ratings["world"][rules.Board.Territory(id).Key]), 2)
	}
}
