package ai

import (
	"math/bits"

	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

const (
	cents = 100
	pip   = 4  // the fire of a unit that hits on a 1
	whole = 16 // one hit, where parts of hits are counted
	ranks = 5
)

// rank is the units of a force that die at about the same time.
type rank struct{ hits, fire, price int }

// force is one side of a battle, in the order of its losses.
type force struct {
	ranks  [ranks]rank
	troops int // that can take land
}

var rankOf = [data.Kinds]int{
	data.Paratrooper: 1, data.Seal: 1, data.Guard: 1, data.Spetsnaz: 1, data.Tank: 1, data.Sub: 1,
	data.Helicopter: 2, data.Cruiser: 2, data.Fighter: 3, data.Bomber: 4, data.Carrier: 4, data.Battleship: 4,
}

// enlist adds a unit. A sound battleship takes its first hit before anything dies.
func (f *force) enlist(u *play.Unit, fire play.Fire, price int) {
	r := &f.ranks[rankOf[u.Kind]]
	r.hits, r.fire, r.price = r.hits+1, r.fire+fire.Need*fire.Dice*fire.Kills*pip, r.price+price
	if u.Kind.Troop() {
		f.troops++
	} else if u.Kind == data.Battleship && !u.Is(play.Damaged) {
		f.ranks[0].hits++
	}
}

// add joins another force so many times. Taking away stops at nothing.
func (f *force) add(other *force, times int) {
	for i := range f.ranks {
		r, o := &f.ranks[i], &other.ranks[i]
		if r.hits += o.hits * times; r.hits <= 0 {
			*r = rank{}
			continue
		}
		r.fire, r.price = max(0, r.fire+o.fire*times), max(0, r.price+o.price*times)
	}
	f.troops = max(0, f.troops+other.troops*times)
}

func (f force) with(other *force, times int) force {
	f.add(other, times)
	return f
}

func (f *force) total() (sum rank) {
	for _, r := range &f.ranks {
		sum = rank{sum.hits + r.hits, sum.fire + r.fire, sum.price + r.price}
	}
	return sum
}

// stamina is how long a force lasts: the sum, over the hits it can take, of the
// fire that it still has. The side with more of it wins. With the mean come
// its variance, and the fire of the last unit.
func (f *force) stamina() (mean, variance, last int) {
	behind := 0
	for i := ranks - 1; i >= 0; i-- {
		r := &f.ranks[i]
		if r.hits == 0 {
			continue
		}
		sum := r.hits*behind + r.fire*(r.hits+1)/2
		if behind == 0 {
			last = r.fire / r.hits
		}
		mean, behind = mean+sum, behind+r.fire
		variance += (sum*sum + r.fire*r.fire*(r.hits*r.hits-1)/12) / r.hits
	}
	return mean, variance, last
}

// worn is how many hits, in parts of whole, use up some of a force's stamina.
func (f *force) worn(stamina, fire int) (hits int) {
	for i := range f.ranks {
		r := &f.ranks[i]
		if r.hits == 0 {
			continue
		}
		sum := r.hits*(fire-r.fire) + r.fire*(r.hits+1)/2
		if stamina < sum {
			rough := stamina * whole / fire
			return hits + stamina*whole/max(sum/r.hits, fire-r.fire*rough/(2*whole*r.hits), 1)
		}
		hits, stamina, fire = hits+r.hits*whole, stamina-sum, fire-r.fire
	}
	return hits
}

// toll is the price of the units that so many parts of hits kill.
func (f *force) toll(hits int) (price int) {
	for i := range f.ranks {
		r := &f.ranks[i]
		if hits < r.hits*whole {
			return price + r.price*hits/(r.hits*whole)
		}
		hits, price = hits-r.hits*whole, price+r.price
	}
	return price
}

// after is what is left of a force after so many parts of hits.
func (f force) after(hits int) force {
	hits = (hits + whole/2) / whole
	for i := range f.ranks {
		r := &f.ranks[i]
		if hits < r.hits {
			left := r.hits - hits
			*r = rank{left, r.fire * left / r.hits, r.price * left / r.hits}
			break
		}
		hits, *r = hits-r.hits, rank{}
	}
	return f
}

// forecast is the likely end of a battle that is fought out.
type forecast struct {
	chance       int // that the attacker wins, in per cent
	lost, killed int // the price of the attacker's and the defender's losses
	hits         int // that the attacker takes if it wins, in parts of whole
}

// clash judges a battle without dice, in a time that does not grow with the forces.
func clash(attack, defence *force) forecast {
	a, d := attack.total(), defence.total()
	switch {
	case a.fire == 0 && d.hits > 0, a.hits == 0:
		return forecast{lost: a.price}
	case d.fire == 0:
		return forecast{chance: 100, killed: d.price}
	}
	ours, ourSpread, ourLast := attack.stamina()
	theirs, theirSpread, theirLast := defence.stamina()
	// The last two units can kill each other, which is no win.
	margin := ours - theirs - min(ourLast, 4*pip)*min(theirLast, 4*pip)/(6*pip)
	chance := bell(margin * 100 / max(1, root((ourSpread+theirSpread)/2)))
	// The dying fire back, which costs the winner half a round more.
	const halfRound = 2 * 6 * pip
	hits := min(attack.worn(min(theirs, ours*3/4), a.fire)+d.fire*whole/halfRound, (a.hits-1)*whole)
	dealt := min(defence.worn(min(ours, theirs*3/4), d.fire)+a.fire*whole/halfRound, (d.hits-1)*whole)
	return forecast{
		chance: chance, hits: hits,
		lost:   (chance*attack.toll(hits) + (100-chance)*a.price) / 100,
		killed: (chance*d.price + (100-chance)*defence.toll(dealt)) / 100,
	}
}

// bell is the normal distribution, in per cent, at hundredths of a standard deviation.
func bell(z int) int {
	const width = 25
	table := [...]int{50, 60, 69, 77, 84, 89, 93, 96, 98, 99, 100}
	if z < 0 {
		return 100 - bell(-z)
	}
	i := z / width
	if i >= len(table)-1 {
		return 100
	}
	return table[i] + (table[i+1]-table[i])*(z%width)/width
}

// root is the square root, nearly.
func root(n int) int {
	if n <= 1 {
		return n
	}
	half := bits.Len(uint(n)) / 2
	x := (1<<half + n>>half) / 2
	return (x + n/x) / 2
}
