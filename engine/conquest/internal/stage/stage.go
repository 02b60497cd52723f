// Package stage sets up positions of Conquest for tests, so that a case reads
// like the rule book: position, orders, dice and outcome.
package stage

import (
	"bytes"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// Rolls are scripted dice.
type Rolls = []int

// The rolls of one shot that has no choice between land and air. The victim is
// the first of its class.
var (
	Miss  = Rolls{combat.Certain - 1}
	Kill  = Rolls{0, 0, 9}
	Saved = Rolls{0, 0, 0}
)

// The rolls of one check in percent.
var (
	Yes = Rolls{0}
	No  = Rolls{99}
)

// Homes are the out-of-the-way countries that keep the seats of a Bare game in it.
var Homes = []string{"se-aust", "chile", "madagascar", "japan"}

// Times repeats rolls.
func Times(n int, rolls Rolls) Rolls { return slices.Repeat(rolls, n) }

// MustLoad reads rule data that is known to be good.
func MustLoad(files fs.FS) *data.Rules {
	rules, err := data.Load(files)
	if err != nil {
		panic(err)
	}
	return rules
}

// Force reads a list of counts and unit keys, such as "3 rifle, 1 heavy-tank".
func Force(r *data.Rules, list string) engine.Force {
	var force engine.Force
	for fields := range slices.Chunk(strings.Fields(strings.ReplaceAll(list, ",", " ")), 2) {
		count, err := strconv.Atoi(fields[0])
		unit, ok := r.UnitByKey(fields[1])
		if err != nil || !ok {
			panic("stage: bad force " + list)
		}
		force = force.With(unit, count)
	}
	return force
}

// Often fails unless hits out of trials is within 4.5 standard errors of a chance.
func Often(t testing.TB, what string, hits, trials int, chance float64) {
	t.Helper()
	got, slack := float64(hits)/float64(trials), 4.5*math.Sqrt(chance*(1-chance)/float64(trials))
	if trials == 0 || math.Abs(got-chance) > slack {
		t.Errorf("%s: %.4f of %d trials, want %.4f ± %.4f", what, got, trials, chance, slack)
	}
}

// Equal fails unless the two values are the same.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Fails fails unless err holds the given words.
func Fails(t testing.TB, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got error %v, want one with %q", err, reason)
	}
}

// Events picks the events of one kind out of a result.
func Events[E engine.Event](result engine.Result) []E {
	var events []E
	for _, notice := range result.Notices {
		if event, ok := notice.Event.(E); ok {
			events = append(events, event)
		}
	}
	return events
}

// Stage is a game under test.
type Stage struct {
	*play.Game
	t testing.TB
}

// Setup seats so many people.
func Setup(seats int, pace engine.Pace, options engine.Options) engine.Setup {
	return engine.Setup{Players: engine.Seated(slices.Repeat([]engine.Level{engine.Human}, seats)...), Seed: 1, Pace: pace, Options: options}
}

// New starts a game as players would.
func New(t testing.TB, r *data.Rules, setup engine.Setup) Stage {
	t.Helper()
	game, _, err := play.New(r, setup)
	if err != nil {
		t.Fatal(err)
	}
	return Stage{game, t}
}

// Bare starts a game on an empty map under a clear sky. Each seat holds only
// one of Homes, and has no resources.
func Bare(t testing.TB, r *data.Rules, seats int, pace engine.Pace, options engine.Options) Stage {
	t.Helper()
	s := New(t, r, Setup(seats, pace, options))
	for id := range s.Countries {
		s.Countries[id] = play.Country{Owner: play.Barbarians}
	}
	for seat, player := range s.Seats {
		player.Treasury = 0
		s.Put(seat, Homes[seat], "")
	}
	return s
}

// ID finds a country by its key.
func (s Stage) ID(key string) board.ID {
	id := s.Rules.Board.Find(key)
	if id == board.None {
		panic("stage: no country " + key)
	}
	return id
}

// At returns a country, to look at or to change.
func (s Stage) At(key string) *play.Country { return &s.Countries[s.ID(key)] }

// Force reads a list of units.
func (s Stage) Force(list string) engine.Force { return Force(s.Rules, list) }

// Put gives a country an owner, and units with all their move points.
func (s Stage) Put(owner engine.Seat, key, units string) *play.Country {
	country := s.At(key)
	country.Owner, country.Troops = owner, nil
	for _, stack := range s.Force(units) {
		country.Troops = append(country.Troops, play.Troop{Unit: stack.Unit, Count: stack.Count, Moves: s.Rules.Units[stack.Unit].Move})
	}
	return country
}

// Irradiate makes countries radioactive from now on, for so many hours.
func (s Stage) Irradiate(hours int, keys ...string) {
	for _, key := range keys {
		s.At(key).StruckAt, s.At(key).CleanAt = s.Hour, s.Hour+hours
	}
}

// Fund sets a seat's resources.
func (s Stage) Fund(seat engine.Seat, resources int) { s.Players[seat].Treasury = resources * data.Day }

// Attack writes an order to attack.
func (s Stage) Attack(from, to, units string) play.Attack {
	return s.Launch(0, from, to, units)
}

// Launch writes an order to attack with nukes.
func (s Stage) Launch(nukes int, from, to, units string) play.Attack {
	return play.Attack{From: s.ID(from), To: s.ID(to), Units: s.Force(units), Nukes: nukes}
}

// Move writes an order to move.
func (s Stage) Move(from, to, units string) play.Move {
	return play.Move{From: s.ID(from), To: s.ID(to), Units: s.Force(units)}
}

// Buy writes an order to buy.
func (s Stage) Buy(key, units string) play.Buy {
	return play.Buy{Country: s.ID(key), Units: s.Force(units)}
}

// Do applies an order, which must be accepted and leave a state that loads.
// If rolls are given, it must use exactly those.
func (s Stage) Do(seat engine.Seat, order engine.Order, rolls ...Rolls) engine.Result {
	s.t.Helper()
	return s.step(rolls, func() (engine.Result, error) { return s.Apply(seat, order) })
}

// Wait moves a Live game's clock on, with the checks of Do.
func (s Stage) Wait(hours int, rolls ...Rolls) engine.Result {
	s.t.Helper()
	return s.step(rolls, func() (engine.Result, error) { return s.Advance(hours) })
}

func (s Stage) step(rolls []Rolls, act func() (engine.Result, error)) engine.Result {
	s.t.Helper()
	before := s.Secrets.Dice
	s.Secrets.Dice.Script(slices.Concat(rolls...)...)
	result, err := act()
	if err != nil {
		s.t.Fatalf("refused: %v", err)
	}
	if len(rolls) > 0 && !s.Secrets.Dice.Same(before) {
		s.t.Fatalf("the script does not fit: %d rolls are left over (0 means that it ran out)", s.Secrets.Dice.Scripted())
	}
	if _, err := play.Load(s.Rules, s.Bytes()); err != nil {
		s.t.Fatalf("the state no longer loads: %v", err)
	}
	return result
}

// Refuses expects an order to be refused for a reason, and to change nothing.
func (s Stage) Refuses(seat engine.Seat, order engine.Order, reason string) {
	s.t.Helper()
	before := s.Bytes()
	Fails(s.t, s.View(seat).Check(order), reason)
	_, err := s.Apply(seat, order)
	Fails(s.t, err, reason)
	if !bytes.Equal(before, s.Bytes()) {
		s.t.Fatalf("%+v changed the game", order)
	}
}

// Bytes returns the game's snapshot.
func (s Stage) Bytes() []byte {
	s.t.Helper()
	snapshot, err := s.Snapshot()
	if err != nil {
		s.t.Fatal(err)
	}
	return snapshot
}

// Holds expects a country to have an owner and units.
func (s Stage) Holds(owner engine.Seat, key, units string) {
	s.t.Helper()
	if c := s.At(key); c.Owner != owner || !slices.Equal(c.Troops.Force(), s.Force(units)) {
		s.t.Errorf("%s: seat %d with %v, want seat %d with %q %v", key, c.Owner, c.Troops.Force(), owner, units, s.Force(units))
	}
}

// CanAct expects exactly these units of a country to have a move point.
func (s Stage) CanAct(key, units string) {
	s.t.Helper()
	if ready := s.At(key).Troops.Ready(1); !slices.Equal(ready, s.Force(units)) {
		s.t.Errorf("%s: %v can act, want %q %v", key, ready, units, s.Force(units))
	}
}

// Ends expects the game to be over.
func (s Stage) Ends(ending engine.Ending, winners ...engine.Seat) {
	s.t.Helper()
	if s.Outcome == nil || s.Outcome.Ending != ending || !slices.Equal(s.Outcome.Winners, winners) || len(s.Pending()) > 0 {
		s.t.Errorf("outcome %+v, want %s for %v", s.Outcome, ending, winners)
	}
}
