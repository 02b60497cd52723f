package cases

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
	"coldfront/engine/dice"
)

var sealGames = flag.Int("seal.games", 8, "how many random games to play with a hidden SEAL")

var outsiders = []engine.Seat{engine.Neutral, data.Warsaw, data.NATO, data.China}

// twins are two games with the same dice and orders. In the plain one the USA
// has thrown the SEAL's price away, and its ships and aircraft travel empty.
type twins struct {
	*testing.T
	secret, plain *play.Game
	dice          dice.Dice
	ways          map[string]int // in which the SEAL has travelled unseen
}

func newTwins(t *testing.T, seed uint64, ways map[string]int) *twins {
	p := stage.Printed(staged, 4, data.USA, play.Purchase)
	p.War(data.Warsaw, data.NATO, data.USA)
	p.War(data.China, data.NATO, data.USA)
	p.Secrets.Dice = dice.New(seed)
	w := &twins{T: t, secret: p.Game, dice: dice.New(seed, seed), ways: ways}
	home := []string{"philippines", "western-us", "south-korea", "eastern-us"}[seed%4]
	p.Add(data.USA, home, "1 bomber, 2 helicopter")
	w.plain = p.Clone().(*play.Game)
	w.plain.Players[data.USA].Cash -= w.plain.Price(data.USA, data.Seal)

	infantry, seal := play.Lot{Kind: data.Infantry, Count: 1}, play.Lot{Kind: data.Seal, Count: 1}
	w.give(data.USA, play.Buy{Lots: []play.Lot{infantry, seal}}, play.Buy{Lots: []play.Lot{infantry}})
	for w.secret.Phase != play.Placement {
		w.give(data.USA, play.EndPhase{}, play.EndPhase{})
	}
	w.give(data.USA, play.Place{Space: p.At(home), Lots: []play.Lot{seal}})
	return w
}

func encode(t *testing.T, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func heard(notices []engine.Notice, seat engine.Seat) (events []engine.Event) {
	for _, notice := range notices {
		if notice.To.Has(seat) {
			events = append(events, notice.Event)
		}
	}
	return events
}

// surfaces reports whether the rules show the SEAL: it is in a battle, is found, takes land or dies.
func (w *twins) surfaces(notices []engine.Notice) bool {
	seal, alive := w.secret.Unit(play.SealID)
	isSeal := func(p play.Piece) bool { return p.ID == play.SealID }
	at := func(f play.Front) bool { return alive && (f.Space == seal.Space || f.Space == seal.Target) }
	return !seal.Hidden() && slices.ContainsFunc(w.secret.Turn.Fronts, at) || slices.ContainsFunc(notices, func(n engine.Notice) bool {
		switch e := n.Event.(type) {
		case play.BattleBegan:
			return slices.ContainsFunc(slices.Concat(e.Sides[0], e.Sides[1], e.Cargo), isSeal)
		case play.Lost:
			return slices.ContainsFunc(e.Units, isSeal)
		case play.Captured:
			return e.Seat == data.USA && alive && e.Space == seal.Space
		case play.Ruled:
			return e.Rule == play.RuleSealFound
		}
		return false
	})
}

// give carries out an order, and its counterparts in the plain game. It reports whether the SEAL is still a secret.
func (w *twins) give(seat engine.Seat, order engine.Order, plain ...engine.Order) bool {
	result, err := w.secret.Apply(seat, order)
	if err != nil {
		w.Fatalf("%+v: %v", order, err)
	}
	if w.surfaces(result.Notices) {
		return false
	}
	var notices []engine.Notice
	for _, o := range plain {
		echo, err := w.plain.Apply(seat, o)
		if err != nil {
			w.Fatalf("%T%+v is refused only without the SEAL: %v", o, o, err)
		}
		notices = append(notices, echo.Notices...)
	}
	for _, other := range outsiders {
		if got, want := encode(w.T, heard(result.Notices, other)), encode(w.T, heard(notices, other)); got != want {
			w.Fatalf("after %T%+v %s hears\n%s\nand without the SEAL\n%s", order, order, nameOf(other), got, want)
		}
		if !w.alike(w.secret.View(other).(*play.View), w.plain.View(other).(*play.View)) {
			w.Fatalf("after %T%+v %s sees the difference that the SEAL makes", order, order, nameOf(other))
		}
	}
	return true
}

// alike compares the spaces directly, since encoding them is slow.
func (w *twins) alike(a, b *play.View) bool {
	same := slices.EqualFunc(a.Spaces, b.Spaces, func(x, y play.Space) bool {
		return x.Owner == y.Owner && x.Held == y.Held && x.Value == y.Value && x.Reopens == y.Reopens && slices.Equal(x.Units, y.Units)
	})
	a.Spaces, b.Spaces = nil, nil
	return same && encode(w.T, a) == encode(w.T, b)
}

func by(aircraft play.Unit) string { return "by " + data.KindKeys[aircraft.Kind] }

// errand finds a move for the SEAL, alone or with an aircraft, and the moves of its transport alone.
func (w *twins) errand() (move play.Move, plain []engine.Order, way string, found bool) {
	g := w.secret
	seal, _ := g.Unit(play.SealID)
	move.Units = []play.UnitID{play.SealID}
	lifters := g.Select(func(u play.Unit) bool {
		return u.Space == seal.Space && u.Owner == data.USA && play.Seats(rules, u, data.Seal) > 0 && g.CanMove(u) == nil
	})
	if len(lifters) > 0 && w.dice.Chance(2, 3) {
		lifter := slices.MinFunc(lifters, func(a, b play.Unit) int { return w.ways[by(a)] - w.ways[by(b)] })
		move.By = []play.UnitID{lifter.ID}
	}
	reach := g.Reach(slices.Concat(move.Units, move.By))
	if len(reach) == 0 {
		return move, nil, "", false
	}
	move.To = reach[w.dice.Below(len(reach))]
	route, err := g.Route(move)
	// Only a land unit claims a free island, so that is no secret.
	if err != nil || g.Unclaimed(move.To) || route.Attack && w.dice.Chance(3, 4) {
		return move, nil, "", false
	}
	way = "on foot"
	for _, leg := range route.Legs {
		switch leg.Way {
		case play.Sail, play.Fly:
			plain = append(plain, play.Move{Units: play.IDs(leg.Units), To: leg.End(), Path: leg.Path[1:]})
		case play.Embark, play.Unload:
			way = "by ship"
		default:
		}
		if leg.Way == play.Fly {
			way = by(leg.Units[0])
		}
	}
	return move, plain, way, true
}

// unrelated picks an order that does not name the SEAL, and is open to the seat in both games.
func (w *twins) unrelated(seat engine.Seat) engine.Order {
	offers := slices.DeleteFunc(w.plain.View(seat).Offers(&w.dice), func(o engine.Order) bool {
		switch o := o.(type) {
		case play.Buy:
			if o.Lots[0].Kind == data.Seal {
				return true
			}
		case play.Move:
			// Ships that are sent to a coast land all that they carry.
			if seal, _ := w.secret.Unit(play.SealID); slices.Contains(o.Units, seal.Carrier) && !rules.Sea(o.To) {
				return true
			}
		}
		err := w.secret.Check(seat, o)
		if err != nil && seat != data.USA {
			w.Fatalf("%T%+v is refused only with the SEAL: %v", o, o, err)
		}
		return err != nil
	})
	if len(offers) == 0 || w.dice.Chance(1, 2) {
		return w.secret.Pending()[0].Default
	}
	return offers[w.dice.Below(len(offers))]
}

func (w *twins) step() (goesOn bool) {
	g := w.secret
	seat := g.Waiting()
	if seat == data.USA && g.Question() == nil && w.dice.Chance(7, 8) {
		if move, plain, way, found := w.errand(); found {
			if goesOn = w.give(seat, move, plain...); goesOn {
				w.ways[way]++
			}
			return goesOn
		}
	}
	order := w.unrelated(seat)
	return w.give(seat, order, order) && g.Outcome == nil
}

func TestOthersCannotTellAGameWithTheSealFromOneWithout(t *testing.T) {
	const steps = 120
	ways := map[string]int{}
	for seed := range uint64(*sealGames) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := newTwins(t, seed, ways)
			for step := 0; step < steps && w.step(); step++ {
			}
		})
	}
	t.Log(ways)
	for _, way := range []string{"on foot", "by ship", "by bomber", "by helicopter"} {
		if ways[way] == 0 {
			t.Errorf("the SEAL never went %s", way)
		}
	}
}
