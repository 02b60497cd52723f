package combat

import "slices"

// The packed form of a battle holds four figures to a word.
const (
	laneBits  = 16
	laneMask  = 1<<laneBits - 1
	lanes     = 64 / laneBits
	everyLane = 0x0001_0001_0001_0001
	laneTops  = everyLane << (laneBits - 1)

	// places has one for each row, and one for nobody.
	places    = 1 << placeBits
	placeBits = 4
	// mostWeight leaves the top bit of a lane free for comparing.
	mostWeight = 1<<(laneBits-1) - 2
)

// ranks is the living of an army: all that changes during a battle.
type ranks struct {
	// line lays their deployment end to end, the land rows first. A lane holds
	// its top bit less where a row ends, so adding a roll sets that bit at each end reached.
	// Their number is the place of the victim.
	line [places / lanes]uint64
	// totals has four lanes: land alive, air alive, land weight and air weight.
	totals uint64
	alive  [places]uint16 // by place in the line
}

// tokens is what one unit adds to its ranks, by place in the line.
type tokens struct {
	line   [places / lanes][places]uint64
	totals [places]uint64
}

func (r *ranks) count(class Class) int { return int(r.totals >> (laneBits * class) & laneMask) }

func (r *ranks) size() int { return r.count(Land) + r.count(Air) }

// mixes is the number of sets of classes.
const mixes = 4

// mix has a bit for each class that is alive.
func (r *ranks) mix() uint64 {
	return below(0, uint64(r.count(Land)))&(1<<Land) | below(0, uint64(r.count(Air)))&(1<<Air)
}

// gun is a row as it fires.
type gun struct {
	strength [2]uint64
	kills    [places]uint64 // lower rolls kill, by the victim's place
}

// packedArmy is an army by place in the line.
type packedArmy struct {
	ranks
	rows   int
	place  [places]uint8 // of each row
	unit   tokens
	guns   [places]gun
	deadly [mixes][places]uint64 // a gun's higher words kill nobody, by the enemy's mix
	roster []byte                // room for the place of each shooter
	whole  ranks
	burst  burst
}

type packedBattle struct {
	ready, fits     bool
	loaded          bool // the ranks are those of the plain form
	attack, defence packedArmy
}

// pack prepares the packed form, and reports whether the armies fit it.
func (b *Battle) pack() bool {
	p := &b.packed
	if !p.ready {
		if p.ready, p.fits = true, b.attack.fits() && b.defence.fits(); p.fits {
			p.attack.lineUp(&b.attack)
			p.defence.lineUp(&b.defence)
			p.attack.takeAim(&b.attack, &b.defence, &p.defence)
			p.defence.takeAim(&b.defence, &b.attack, &p.attack)
		}
	}
	return p.fits
}

func (a *army) fits() bool {
	return len(a.rows) < places && a.whole.weight[Land]+a.whole.weight[Air] <= mostWeight
}

func (p *packedArmy) lineUp(a *army) {
	// No roll reaches the last lane.
	const lastLane = 64 - laneBits
	p.rows, p.whole = 0, ranks{}
	for word := range p.whole.line {
		p.whole.line[word] = laneTops
	}
	p.whole.line[len(p.whole.line)-1] -= (mostWeight + 1) << lastLane
	for _, class := range [...]Class{Land, Air} {
		for i := range a.rows {
			row := &a.rows[i]
			if row.class != class {
				continue
			}
			unit, weight := &p.unit, uint64(row.deployment)
			unit.totals[p.rows] = (1 | weight<<(2*laneBits)) << (laneBits * class)
			for word := range unit.line {
				unit.line[word][p.rows] = weight * everyLane << (laneBits * max(0, p.rows-word*lanes))
			}
			unit.line[len(unit.line)-1][p.rows] &= 1<<lastLane - 1
			p.place[i] = uint8(p.rows)
			p.add(&p.whole, p.place[i], row.start)
			p.rows++
		}
	}
	room := p.whole.size() + rosterStep
	p.roster = slices.Grow(p.roster[:0], room)[:room]
}

// add puts units into the ranks, or takes them out.
func (p *packedArmy) add(r *ranks, place uint8, count int) {
	place %= places
	for word := range r.line {
		r.line[word] -= uint64(count) * p.unit.line[word][place]
	}
	r.totals += uint64(count) * p.unit.totals[place]
	r.alive[place] += uint16(count)
}

func (p *packedArmy) takeAim(a, enemy *army, packedEnemy *packedArmy) {
	const faces = Certain * fullArmor
	for i := range a.rows {
		shooter, most := &a.rows[i], [2]uint64{}
		g := &p.guns[p.place[i]]
		*g = gun{strength: [2]uint64{uint64(shooter.strength[Land]), uint64(shooter.strength[Air])}}
		for j := range enemy.rows {
			victim := &enemy.rows[j]
			kills := uint64(min(faces, shooter.chance[victim.class]*(fullArmor-victim.armor)))
			kills = (kills<<rollBits + faces - 1) / faces
			g.kills[packedEnemy.place[j]], most[victim.class] = kills, max(most[victim.class], kills)
		}
		for mix, most := range [mixes]uint64{0, most[Land], most[Air], max(most[Land], most[Air])} {
			p.deadly[mix][p.place[i]] = most<<spareBits - min(1, most)
		}
	}
}

// load packs the living of an army.
func (p *packedArmy) load(a *army) {
	p.ranks = p.whole
	if a.alive[Land]+a.alive[Air] < p.size() {
		for i := range a.rows {
			p.add(&p.ranks, p.place[i], a.rows[i].alive-a.rows[i].start)
		}
	}
}

// unload is the reverse of load.
func (p *packedArmy) unload(a *army) {
	rows := a.rows
	for i, place := range p.place[:len(rows)] {
		rows[i].alive = int(p.alive[place%places])
	}
	a.alive[Land], a.alive[Air] = p.count(Land), p.count(Air)
	a.weight[Land], a.weight[Air] = int(p.totals>>(2*laneBits)&laneMask), int(p.totals>>(3*laneBits))
}
