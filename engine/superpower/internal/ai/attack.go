package ai

import (
	"cmp"
	"math/bits"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// source is a stack that could join an attack.
type source struct {
	at    board.ID
	units play.Troops
}

// option is an attack that could be made in this turn.
type option struct {
	play.Attack
	helper source // the first that has to come, if any has
	prize  int
}

// fight takes the next step toward the best attack.
func (t *turn) fight() step {
	if t.Attacks >= t.Allowance(t.Viewer) || !t.me.Goods.Covers(data.BattleCost) {
		return step{}
	}
	best, found := t.bestAttack()
	if !found {
		return step{}
	}
	if t.sea(best.From) {
		if s := t.embark(); s.found() {
			return s
		}
	}
	if !best.helper.units.Empty() {
		return moving(best.helper.at, best.From, best.helper.units, toGather)
	}
	return step{best.Attack, best.From, best.To, toAttack}
}

func (t *turn) bestAttack() (best option, found bool) {
	options := t.options()
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.prize, a.prize) })
	most := t.Value(data.BattleCost)
	for _, o := range options {
		if o.prize <= most {
			break
		}
		for _, heavyFirst := range [...]bool{false, true} {
			if o.HeavyFirst = heavyFirst; heavyFirst && (t.Wary == 0 || t.Spaces[o.To].Units.Force(t.sea(o.To)).Heavy == 0) {
				continue
			}
			if gain := t.gain(o, most); gain > most {
				best, most, found = o, gain, true
			}
		}
	}
	return best, found
}

// sources lists the largest stacks that can move, and for each space those that reach it.
func (t *turn) sources() (all []source, reaching []uint64) {
	for _, id := range t.stacks {
		s := source{id, t.convoy(id)}
		if !t.sea(id) {
			s.units = t.spare(id)
		}
		if !s.units.Empty() && t.Gathers > 0 {
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, func(a, b source) int { return cmp.Compare(t.cost(b.units), t.cost(a.units)) })
	all, reaching = all[:min(len(all), 64)], make([]uint64, len(t.Spaces))
	var reach []board.ID
	for i, s := range all {
		reach = t.Reach(reach[:0], s.at)
		for _, id := range reach {
			if t.sea(id) == t.sea(s.at) {
				reaching[id] |= 1 << i
			}
		}
	}
	return all, reaching
}

// options lists, for each target, the attack that brings the largest force to bear.
func (t *turn) options() (options []option) {
	sources, reaching := t.sources()
	places := make([]int, len(t.Spaces)) // in options, from 1
	for from := range board.ID(len(t.Spaces)) {
		if reaching[from] == 0 && (!t.mine(from) || t.Spaces[from].Units.Empty()) {
			continue
		}
		for _, to := range t.Rules.Neighbours(from) {
			if t.mine(to) || t.sea(to) && !t.sea(from) || slices.Contains(t.Barred, to) || t.Spaces[to].Units.Empty() && !t.decisive(to) {
				continue
			}
			o := t.muster(from, to, sources, reaching[from])
			switch size := t.size(o.Units, t.sea(to)); {
			case size == 0 || 2*size < t.defence(to):
			case places[to] == 0:
				options = append(options, o)
				places[to] = len(options)
			case size > t.size(options[places[to]-1].Units, t.sea(to)):
				options[places[to]-1] = o
			}
		}
	}
	crossings := t.crossings()
	for i := range options {
		options[i].prize = t.stakes(&options[i], crossings)
	}
	return options
}

// muster adds stacks to those in a space until they are ample for an attack.
func (t *turn) muster(from, to board.ID, sources []source, reaching uint64) option {
	const margin = 4
	o, naval := option{Attack: play.Attack{Move: play.Move{From: from, To: to}}}, t.sea(to)
	present, garrison := t.Spaces[from].Units, t.garrison(from)
	if to == t.siege.invader {
		garrison = play.Troops{}
	}
	fighters := func() play.Troops {
		if naval {
			return t.escort(present)
		}
		return present.Land().Minus(garrison)
	}
	ample := t.defence(to)*t.Overkill/100 + margin
	for gathered := 0; reaching != 0 && gathered < t.Gathers; reaching &= reaching - 1 {
		if t.Spaces[to].Owner == engine.Neutral && t.size(fighters(), naval) >= ample {
			break
		}
		s := sources[bits.TrailingZeros64(reaching)]
		if naval {
			s.units = t.escort(s.units)
		}
		if t.size(s.units, naval) == 0 {
			continue
		}
		if gathered++; gathered == 1 {
			o.helper = s
		}
		present = present.Plus(s.units)
	}
	o.Units = fighters()
	return o
}

// stakes is the most that an attack could gain.
func (t *turn) stakes(o *option, crossings []crossing) int {
	target, r := &t.Spaces[o.To], t.ways()
	stakes := t.prize(o.To)
	if target.Owner != engine.Neutral {
		stakes += t.cost(target.Units)
	}
	if t.intruder(o.To) {
		stakes += t.cost(target.Units)
	}
	for _, c := range crossings {
		if c.blocked == o.To {
			stakes += t.Value(data.BattleCost) + t.cost(c.waiting.Plus(t.Spaces[c.at].Units))
		}
	}
	if t.sea(o.To) {
		return stakes
	}
	// An army is worth more the nearer it stands to what it is after.
	const perTurn = 6
	switch {
	case r.next[o.From] == o.To:
		stakes += t.Value(data.BattleCost) + t.cost(o.Units)/perTurn
	case t.sea(o.From):
		stakes -= t.cost(o.Units) / 2
	}
	if t.Chain > 0 {
		further := 0
		for _, id := range t.Rules.LandsBy(o.To) {
			if !t.mine(id) && 2*t.defence(id) < t.size(o.Units, false) {
				further = max(further, t.prize(id))
			}
		}
		stakes += further * t.Chain / 100
	}
	return stakes
}

// gain is what an attack can be expected to bring in. It may be overstated if it is no more than enough.
func (t *turn) gain(o option, enough int) int {
	battle, _ := t.Clash(t.Viewer, o.Attack)
	tally, sea := t.estimate(battle), t.sea(o.To)
	won := tally.Results[combat.Won]
	if 100*won < t.Nerve*tally.Battles {
		return 0
	}
	lost := play.TroopsOf(tally.Lost[combat.Attacker], sea)
	gain := (won*o.prize - t.cost(lost)) / tally.Battles
	if t.Wary > 0 && !sea && gain > enough {
		for kind := range lost {
			lost[kind] /= tally.Battles
		}
		gain -= t.exposure(o.To, o.Units.Minus(lost)) * t.Wary / 100
	}
	return gain
}
