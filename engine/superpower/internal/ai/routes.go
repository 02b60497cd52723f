package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// routes lead land units from every space to the best prize, by land and by sea.
type routes struct {
	toll []int      // of the rest of the way
	next []board.ID // None at a prize, or where no way leads to one
}

// The tolls of a route, in no unit but their own.
const (
	openToll     = 2
	foreignToll  = 4
	boardingToll = 6
	mostFight    = 16
	firstOffset  = 14 // of a lesser prize, against a decisive one
	haste        = 2  // added to that each round
)

func (t *turn) ways() *routes {
	if t.routes != nil {
		return t.routes
	}
	r := &routes{slices.Repeat([]int{board.Unreachable}, len(t.Spaces)), slices.Repeat([]board.ID{board.None}, len(t.Spaces))}
	queue, queued := make([]board.ID, 0, 4*len(t.Spaces)), make([]bool, len(t.Spaces))
	for _, id := range t.Rules.Lands {
		switch {
		case t.decisive(id) || t.intruder(id):
			r.toll[id] = 0
		case !t.mine(id):
			r.toll[id] = max(1, firstOffset+t.Round*haste-t.Value(t.Rules.Yields[id])/2)
		default:
			continue
		}
		queue, queued[id] = append(queue, id), true
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		queued[to] = false
		relax := func(sources []board.ID, toll int) {
			for _, from := range sources {
				if toll < r.toll[from] {
					r.toll[from], r.next[from] = toll, to
					if !queued[from] {
						queue, queued[from] = append(queue, from), true
					}
				}
			}
		}
		toll := r.toll[to] + t.entry(to)
		relax(t.Rules.SeasBy(to), toll)
		if !t.sea(to) {
			relax(t.Rules.LandsBy(to), toll)
		} else if t.mine(to) && t.Spaces[to].Units[data.Navy] > 0 || t.Yard(t.Viewer, to) {
			relax(t.Rules.LandsBy(to), toll+boardingToll)
		}
	}
	t.routes = r
	return r
}

func (t *turn) entry(id board.ID) int {
	if t.mine(id) || t.Spaces[id].Units.Empty() {
		return openToll
	}
	return foreignToll + min(t.defence(id)/3, mostFight)
}

// crossing is a sea where land units are aboard, or wait to go aboard.
type crossing struct {
	at      board.ID
	waiting play.Troops
	blocked board.ID // the first defended sea on their way, or None
}

func (t *turn) crossings() (all []crossing) {
	r := t.ways()
	for _, id := range t.stacks {
		c := crossing{at: id, blocked: board.None}
		if !t.sea(id) {
			c.at, c.waiting = t.port(id), t.Spaces[id].Units.Minus(t.garrison(id))
		}
		if c.at == board.None || c.waiting.Empty() && (!t.sea(id) || t.Spaces[id].Units.Land().Empty()) {
			continue
		}
		if i := slices.IndexFunc(all, func(other crossing) bool { return other.at == c.at }); i >= 0 {
			all[i].waiting = all[i].waiting.Plus(c.waiting)
			continue
		}
		for at := c.at; at != board.None && t.sea(at) && c.blocked == board.None; at = r.next[at] {
			if !t.Open(t.Viewer, at) {
				c.blocked = at
			}
		}
		all = append(all, c)
	}
	return all
}

// port is the sea that a territory's units are about to cross, or None.
func (t *turn) port(id board.ID) board.ID {
	if next := t.ways().next[t.onward(id)]; next != board.None && t.sea(next) {
		return next
	}
	return board.None
}

// onward is as far along its route as a stack can get in one move, without going aboard or ashore.
func (t *turn) onward(from board.ID) board.ID {
	at, sea, steps := from, t.sea(from), t.Rules.Movement.Land
	if sea {
		steps = t.Rules.Movement.Sea
	}
	for ; steps > 0 && (sea || t.mine(at)); steps-- {
		next := t.ways().next[at]
		if next == board.None || t.sea(next) != sea || !t.Open(t.Viewer, next) {
			break
		}
		at = next
	}
	return at
}
