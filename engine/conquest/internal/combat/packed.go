package combat

import (
	"encoding/binary"
	"math"
	"math/bits"

	"coldfront/engine/dice"
)

// A branch on a die is guessed wrong so often that it costs more than the whole
// shot. So rounds without a report first sift out the shots too high to kill
// anybody, and settle the rest by arithmetic alone.

const (
	// batch is the number of shots whose threats fit a word.
	batch = 64
	// rosterStep is the number of shooters that muster lists at once.
	rosterStep = 16
)

func (b *Battle) fightPacked(d *dice.Dice, rounds int) {
	p := &b.packed
	var attackers, defenders ranks
	p.attack.load(&attackers, &b.attack)
	p.defence.load(&defenders, &b.defence)
	for ; rounds > 0 && p.attack.canHit(&attackers, &defenders); rounds-- {
		out, back := p.attack.muster(&attackers), p.defence.muster(&defenders)
		handful := d.Handful()
		p.attack.volley(out, handful, 0, &p.words, &p.defence, &defenders)
		p.defence.volley(back, handful, len(out), &p.words, &p.attack, &attackers)
	}
	p.attack.unload(&attackers, &b.attack)
	p.defence.unload(&defenders, &b.defence)
}

func (p *packedArmy) canHit(living, enemies *ranks) bool {
	land, air := uint64(enemies.count(Land)), uint64(enemies.count(Air))
	for place := p.rows - 1; place >= 0; place-- {
		if strength := &p.guns[place].strength; uint64(living.alive[place])*(strength[Land]*land+strength[Air]*air) > 0 {
			return true
		}
	}
	return false
}

// muster lists the shooters in their order, writing past a row's end rather than counting to it.
func (p *packedArmy) muster(living *ranks) []byte {
	roster, at := p.roster, 0
	for _, place := range p.place[:p.rows] {
		end, eight := at+int(living.alive[place%places]), uint64(place)*0x0101_0101_0101_0101
		for {
			room := roster[at : at+rosterStep : at+rosterStep]
			binary.LittleEndian.PutUint64(room, eight)
			binary.LittleEndian.PutUint64(room[8:], eight)
			if at += rosterStep; at >= end {
				break
			}
		}
		at = end
	}
	return roster[:at]
}

func (p *packedArmy) volley(roster []byte, handful dice.Handful, fired int, words *[batch]uint64, enemy *packedArmy, enemies *ranks) {
	for first := 0; first < len(roster); first += batch {
		shooters := (*[batch]byte)(roster[first : first+batch])
		threats := p.roll(shooters, words, handful, fired+first, min(batch, len(roster)-first))
		p.strike(shooters, words, threats, enemy, enemies)
	}
}

// roll draws n shots' words, and returns a bit for each that might kill.
//
//go:noinline
func (p *packedArmy) roll(shooters *[batch]byte, words *[batch]uint64, handful dice.Handful, first, n int) uint64 {
	harmless := uint64(math.MaxUint64)
	deadly, out, in := p.deadly[:], words[:n], shooters[:n]
	for i := len(out) - 1; i >= 0; i-- {
		word := handful.Word(first + i)
		out[i] = word
		_, high := bits.Sub64(deadly[in[i]%places], word, 0)
		harmless, _ = bits.Add64(harmless, harmless, high)
	}
	return ^harmless
}

func (p *packedArmy) strike(shooters *[batch]byte, words *[batch]uint64, threats uint64, enemy *packedArmy, enemies *ranks) {
	if enemy.rows <= 2*lanes {
		strike[[2]uint64](p, shooters, words, threats, enemy, enemies)
	} else {
		strike[[4]uint64](p, shooters, words, threats, enemy, enemies)
	}
}

func strike[Line [2]uint64 | [4]uint64](p *packedArmy, shooters *[batch]byte, words *[batch]uint64, threats uint64, enemy *packedArmy, r *ranks) {
	var line Line
	for ; threats != 0; threats &= threats - 1 {
		i := uint(bits.TrailingZeros64(threats)) % batch
		word, gun, totals := words[i], &p.guns[shooters[i]%places], r.totals
		pick := word * victimFactor >> spareBits
		weight := totals >> (2 * laneBits)
		ticket := pick * weight >> rollBits
		if weight > laneMask {
			aim := word * aimFactor >> spareBits
			atLand := below(totals>>laneBits&laneMask*(aim*gun.strength[Air]), totals&laneMask*((1<<rollBits-aim)*gun.strength[Land]))
			land := weight & laneMask
			ticket = land + pick*(weight>>laneBits)>>rollBits
			ticket ^= (ticket ^ pick*land>>rollBits) & atLand
		}
		ticket = ticket*everyLane | laneTops
		reached := (ticket-r.line[0])&laneTops>>(placeBits-1) + (ticket-r.line[1])&laneTops>>(placeBits-1)
		if len(line) > 2 {
			reached += (ticket-r.line[2])&laneTops>>(placeBits-1) + (ticket-r.line[3])&laneTops>>(placeBits-1)
		}
		place := reached * everyLane >> (64 - placeBits)
		unit, dies := &enemy.unit, below(word>>spareBits, gun.kills[place])
		r.totals = totals - unit.totals[place]&dies
		r.line[0] -= unit.line[0][place] & dies
		r.line[1] -= unit.line[1][place] & dies
		if len(line) > 2 {
			r.line[2] -= unit.line[2][place] & dies
			r.line[3] -= unit.line[3][place] & dies
		}
		r.alive[place] += uint16(dies)
	}
}

// below is all ones if a is less than b, and else zero. Both are under 2^63.
func below(a, b uint64) uint64 { return uint64(int64(a-b) >> 63) }
