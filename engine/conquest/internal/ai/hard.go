package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/ai/estimate"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/dice"
)

// hard plans a whole turn for every order that it gives.
type hard struct {
	normal // for its survey, and its escorts of those who cannot fight
	Weights

	// What it sees.
	laidFor              *data.Rules
	grounds              []ground
	near, abroad, armies []board.ID // within two borders; held by rivals; those of them with fighters in sight
	horizon              horizon
	powers               [engine.MaxSeats]power
	spite                [engine.MaxSeats]int64
	guards               [engine.MaxSeats]*estimate.Might
	own, foes            estimate.Might
	rounds, rivalRounds  int
	pace, missile        int64

	// The plan.
	squads []squad
	spots  []spot
	total  int64
	undo   journal
	work   int
	buying bool
	basket bool // it joins all that it would recruit in a country into one order
	last   deed // that it ordered

	// Scratch.
	errands []errand
	counts  []int
	party   []*squad
	choices []choice
	ranked  []goal
	unseen  []board.ID
	gait    [2]int
	seen    []int
	visit   int
}

// deed is an order, and what it is for.
type deed struct {
	order  engine.Order
	motive motive
	about  board.ID
}

type motive uint8

const (
	toAttack motive = iota
	toGather
	toMarch
	toEscort
	toLaunch
	toResearch
	toBuild
	toArm
	toRecruit
)

// Hard returns the strongest player. It is an engine.Adviser too.
func Hard(seed uint64) engine.Computer {
	h := newHard(seed, Tuned)
	return adviser{computer{h}, h}
}

func newHard(seed uint64, w Weights) *hard { return &hard{normal: normal{seed: seed}, Weights: w} }

// pick takes one of the best rated starts, and then countries near it. On a map without ratings it picks as normal does.
func (h *hard) pick(v *play.View) board.ID {
	const whim = 40 // the most that the seed adds to a rating
	starts, best, most, rated := []board.ID{board.None}, board.None, 0, false
	for seat := range v.Seats {
		if held := v.Held(seat); len(held) > 0 && seat == v.Viewer {
			return h.normal.pick(v)
		} else if len(held) > 0 {
			starts = append(starts, held[0])
		}
	}
	for _, id := range v.Held(play.Barbarians) {
		d := dice.New(h.seed, uint64(id))
		starts[0], rated = id, rated || v.Rules.Rating(id, len(v.Players)) != 0
		if score := v.Prospects(starts)[0] + d.Below(whim); best == board.None || score > most {
			best, most = id, score
		}
	}
	if !rated {
		return h.normal.pick(v)
	}
	return best
}

func (h *hard) act(v *play.View) engine.Order {
	if deeds := h.plan(v, single); len(deeds) > 0 {
		h.last = deeds[0]
		return h.last.order
	}
	return nil
}

func (h *hard) begin(v *play.View) {
	h.update(v)
	h.rounds, h.rivalRounds, h.pace = h.RoundLimit(), h.RoundLimit(), percent(one, h.Pace)
	if nuke := cheapest(h.Rules, data.Nuke, h.Rules.TopTech()); nuke != noUnit {
		h.missile = h.table[nuke].Cost
	}
}

func (h *hard) racing() bool { return h.Options.Victory == play.HoldCountries }

// scope is how much of a plan is wanted.
type scope uint8

const (
	single scope = iota // only its first order
	whole
	homeFront // all that follows the armies' orders
)

// plan returns the next orders, up to the first that rolls dice. It fights,
// then moves, and spends last, when it knows where the front lies.
func (h *hard) plan(v *play.View, reach scope) []deed {
	h.begin(v)
	h.draft()
	// Once it has begun to spend it finishes that first, which spares a search for every purchase.
	if reach == single && h.spending() {
		if deeds := h.budget(false); len(deeds) > 0 {
			return deeds
		}
		h.draft()
	}
	if reach != homeFront {
		if order := h.strike(); order != nil {
			return []deed{{order: order, motive: toLaunch}}
		}
		if h.vast() {
			if deeds := h.bySector(); len(deeds) > 0 {
				return deeds
			}
			return h.budget(reach != single)
		}
		if deeds := h.campaign(h.held); len(deeds) > 0 {
			return deeds
		}
	}
	if order := h.escort(); order != nil {
		return []deed{{order: order, motive: toEscort}}
	}
	return h.budget(reach != single)
}

// campaign plans for the armies in some countries, and returns their attack or else their moves.
func (h *hard) campaign(homes []board.ID) []deed {
	h.mobilise(homes)
	h.improve()
	if deeds := h.assault(); len(deeds) > 0 {
		return deeds
	}
	return h.marches()
}

// assault orders the largest wave of the best attack, after the moves that gather it.
func (h *hard) assault() []deed {
	var best []deed
	var most [2]int64
	for _, from := range h.borders {
		for i := range h.grounds[from].edges {
			e := &h.grounds[from].edges[i]
			if e.wave.Cost == 0 {
				continue
			}
			if rank := [2]int64{h.spots[e.to].spoils, e.wave.Cost}; best == nil || slices.Compare(rank[:], most[:]) > 0 {
				if deeds := h.wave(from, e.to); deeds != nil {
					best, most = deeds, rank
				}
			}
		}
	}
	return best
}

func (h *hard) wave(from, to board.ID) (deeds []deed) {
	attack := play.Attack{From: from, To: to}
	for i := range h.squads {
		q := &h.squads[i]
		if n := q.errandTo(to); n > 0 && q.sent[n] > 0 && q.errands[n].stop == from {
			units := engine.Force{{Unit: q.unit, Count: q.sent[n]}}
			if attack.Units = attack.Units.Plus(units); q.home != from {
				deeds = withMove(deeds, play.Move{From: q.home, To: from, Units: units}, toGather, to)
			}
		}
	}
	if !h.CanAssault(attack.Units, to) {
		return nil
	}
	return append(deeds, deed{attack, toAttack, to})
}

// marches orders the plan's moves.
func (h *hard) marches() (deeds []deed) {
	for i := range h.squads {
		q := &h.squads[i]
		for n, count := range q.sent {
			if e := &q.errands[n]; count > 0 && e.edge < 0 && e.stop != q.home {
				deeds = withMove(deeds, play.Move{From: q.home, To: e.stop, Units: engine.Force{{Unit: q.unit, Count: count}}}, toMarch, e.goal)
			}
		}
	}
	return deeds
}

// withMove adds a move to the deeds, as part of one that goes the same way if there is one.
func withMove(deeds []deed, move play.Move, why motive, about board.ID) []deed {
	for i := range deeds {
		if same := deeds[i].order.(play.Move); same.From == move.From && same.To == move.To {
			same.Units = same.Units.Plus(move.Units)
			deeds[i].order = same
			return deeds
		}
	}
	return append(deeds, deed{move, why, about})
}

// fightsOn goes on with a battle if the position promises to be better for it.
func (h *hard) fightsOn(v *play.View, battle *play.Battle) engine.Order {
	h.begin(v)
	h.rounds -= battle.Rounds
	h.draft()
	stopped := h.total
	attack := errand{aim: battle.To, stop: battle.From, edge: slices.Index(h.Rules.Board.Neighbours(battle.From), battle.To)}
	for _, troop := range h.Countries[battle.From].Troops {
		if troop.Attacking {
			stay := h.waiting(battle.From, 1)
			attack.onward = troop.Moves > 0
			h.send(&h.table[troop.Unit], -troop.Count, &stay)
			h.send(&h.table[troop.Unit], troop.Count, &attack)
		}
	}
	fought := h.reckon()
	h.keep()
	// The plan that began the attack counted on the others' moves, which are not made yet.
	if fought > stopped || h.spots[battle.To].spoils > 0 && h.garrisons[battle.From].ready > h.Countries[battle.From].Troops.Attacking().Size() {
		return play.FightOn{}
	}
	return play.Stop{}
}

// hasty is the hard player for tuning. It follows a plan until dice are rolled, which is several times faster.
type hasty struct {
	*hard
	deeds []deed
	reach scope
}

// Candidate returns a player with other weights than Hard's, for tuning. Unlike the others, it remembers its plan.
func Candidate(seed uint64, w Weights) engine.Computer {
	return computer{&hasty{hard: newHard(seed, w), reach: whole}}
}

func (h *hasty) act(v *play.View) engine.Order {
	if len(h.deeds) == 0 || v.Check(h.deeds[0].order) != nil {
		if h.deeds = h.plan(v, h.reach); len(h.deeds) == 0 {
			h.reach = whole
			return nil
		}
	}
	if why := h.deeds[0].motive; why != toAttack && why != toGather && why != toLaunch {
		h.reach = homeFront
	}
	order := h.deeds[0].order
	h.deeds = h.deeds[1:]
	return order
}
