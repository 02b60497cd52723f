package cases

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// The words of the cases, in the order of what they name.
var (
	seatNames  = append([]string{"neutral"}, data.PowerKeys[:]...)
	phaseNames = []string{"build-up", "politics", "purchase", "strikes", "combat-move", "combat", "non-combat", "placement"}
	techNames  = []string{"heavy-bombing", "cruise-missiles", "stealth", "industry", "infra-red", "phalanx"}
	markNames  = []string{"damaged", "stealth", "heavy"}
	topicNames = []string{
		"casualties", "diving", "intercepting", "landing", "replying", "fallout", "disbanding",
		"lending", "satellites", "boarding", "fighting-on", "running", "chasing",
	}
)

func (g *game) index(names []string, name string) int {
	i := slices.Index(names, name)
	if i < 0 {
		g.fail("%q is none of %v", name, names)
	}
	return i
}

func (g *game) power(name string) engine.Seat { return engine.Seat(g.index(seatNames, name) - 1) }
func (g *game) phase(name string) play.Phase  { return play.Phase(g.index(phaseNames, name)) }
func (g *game) tech(name string) play.Tech    { return play.Tech(g.index(techNames, name)) }
func nameOf(seat engine.Seat) string          { return seatNames[seat+1] }

func (g *game) powers(list string) (seats []engine.Seat) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, "west", "nato usa")) {
		seats = append(seats, g.power(name))
	}
	return seats
}

func (g *game) places(list string) (ids []board.ID) {
	for key := range strings.FieldsSeq(list) {
		ids = append(ids, g.At(key))
	}
	return ids
}

func (g *game) number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		g.fail("%v", err)
	}
	return n
}

// lot is one entry of a list of units.
type lot struct {
	play.Lot
	owner engine.Seat
	marks play.Mark
}

func (g *game) lots(owner engine.Seat, list string) (lots []lot) {
	if list == "nothing" {
		return nil
	}
	for entry := range strings.SplitSeq(list, ",") {
		fields := strings.Fields(entry)
		if slices.Contains(seatNames, fields[0]) {
			owner, fields = g.power(fields[0]), fields[1:]
		}
		kind := data.Kind(g.index(data.KindKeys[:], fields[len(fields)-1]))
		l := lot{Lot: play.Lot{Kind: kind, Count: g.number(fields[0])}, owner: owner}
		for _, mark := range fields[1 : len(fields)-1] {
			l.marks |= 1 << g.index(markNames, mark)
		}
		lots = append(lots, l)
	}
	return lots
}

func (g *game) goods(list string) (goods []play.Lot) {
	for _, l := range g.lots(g.seat, list) {
		goods = append(goods, l.Lot)
	}
	return goods
}

// pick finds listed units among some, those that can move and have just the listed marks first.
func (g *game) pick(owner engine.Seat, list string, among []play.Unit) (ids []play.UnitID) {
	for _, l := range g.lots(owner, list) {
		var best, others []play.UnitID
		for _, u := range among {
			switch marks := u.Piece().Marks & (play.Damaged | play.Stealth | play.Heavy); {
			case u.Owner != l.owner || u.Kind != l.Kind || marks&l.marks != l.marks:
			case marks == l.marks && g.CanMove(u) == nil:
				best = append(best, u.ID)
			default:
				others = append(others, u.ID)
			}
		}
		if best = append(best, others...); len(best) < l.Count {
			g.fail("there are only: %s", describe(among))
		}
		ids = append(ids, best[:l.Count]...)
	}
	return ids
}

func (g *game) one(owner engine.Seat, unit, place string) play.UnitID {
	return g.pick(owner, unit, g.In(g.At(place)))[0]
}

// tally counts things by name.
type tally map[string]int

func (t tally) String() string {
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(t)) {
		entries = append(entries, fmt.Sprint(t[name], " ", name))
	}
	return strings.Join(entries, ", ")
}

func (t tally) add(l lot) {
	name := nameOf(l.owner)
	for i, mark := range markNames {
		if l.marks>>i&1 != 0 {
			name += " " + mark
		}
	}
	t[name+" "+data.KindKeys[l.Kind]] += l.Count
}

func describe(units []play.Unit) string {
	t := tally{}
	for _, u := range units {
		t.add(lot{play.Lot{Kind: u.Kind, Count: 1}, u.Owner, u.Marks})
	}
	return t.String()
}

// spell gives a written list the form that describe gives units.
func (g *game) spell(owner engine.Seat, list string) string {
	t := tally{}
	for _, l := range g.lots(owner, list) {
		t.add(l)
	}
	return t.String()
}
