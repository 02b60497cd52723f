package combat

import (
	"encoding/binary"
	"math/bits"

	"coldfront/engine/dice"
)

// A branch on a die is guessed wrong so often that it costs more than the whole
// shot. So rounds without a report first sift out the shots too high to kill
// anybody, and settle the rest, the threats, by arithmetic alone.

const (
	// mostInBurst is the number of shots that are rolled at once.
	mostInBurst = 64
	// rosterStep is the number of shooters that muster lists at once.
	rosterStep = 16
	// nobody is the place of the victim when a shot kills none.
	nobody = places - 1
)

// burst is a run of shots.
type burst struct {
	threats int // the shots that might kill; the lists hold those alone
	words   [mostInBurst]uint64
	shots   [mostInBurst]uint8 // which of the burst it is
	fallen  [mostInBurst]uint8 // the place that it killed in
}

func (b *Battle) fightPacked(d *dice.Dice, rounds int) {
	p := &b.packed
	if !p.loaded {
		p.attack.load(&b.attack)
		p.defence.load(&b.defence)
		p.loaded = true
	}
	p.fight(d, rounds)
	p.attack.unload(&b.attack)
	p.defence.unload(&b.defence)
}

// fight returns the number of shots.
func (p *packedBattle) fight(d *dice.Dice, rounds int) (shots int) {
	for ; rounds > 0 && !p.over(); rounds-- {
		out, back, handful := p.attack.muster(), p.defence.muster(), d.Handful()
		for i := 0; i < len(out); i += mostInBurst {
			p.attack.fire(out[i:], handful, i, &p.defence)
		}
		for i := 0; i < len(back); i += mostInBurst {
			p.defence.fire(back[i:], handful, len(out)+i, &p.attack)
		}
		shots += len(out) + len(back)
	}
	return shots
}

func (p *packedBattle) over() bool {
	land, air := uint64(p.defence.count(Land)), uint64(p.defence.count(Air))
	for place := range p.attack.rows {
		strength := &p.attack.guns[place].strength
		if uint64(p.attack.alive[place])*(strength[Land]*land+strength[Air]*air) > 0 {
			return false
		}
	}
	return true
}

// muster lists the shooters in their order, writing past a row's end rather than counting to it.
func (p *packedArmy) muster() []byte {
	roster, at := p.roster, 0
	for _, place := range p.place[:p.rows] {
		end, eight := at+int(p.alive[place%places]), uint64(place)*0x0101_0101_0101_0101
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

// fire shoots one burst from the head of the roster, after so many shots of the round.
func (p *packedArmy) fire(roster []byte, handful dice.Handful, fired int, enemy *packedArmy) {
	p.roll(roster[:min(len(roster), mostInBurst)], handful, fired)
	shooters := (*[mostInBurst]byte)(roster[:mostInBurst])
	if enemy.rows <= 2*lanes {
		strike[[2]uint64](p, shooters, enemy)
	} else {
		strike[[4]uint64](p, shooters, enemy)
	}
}

// roll keeps the threats among some shots. Inlined, its loop runs short of registers.
//
//go:noinline
func (p *packedArmy) roll(shooters []byte, handful dice.Handful, fired int) {
	var threats uint64
	for i, shooter := range shooters {
		word := handful.Word(fired + i)
		p.burst.words[threats%mostInBurst], p.burst.shots[threats%mostInBurst] = word, uint8(i)
		_, harmless := bits.Sub64(p.deadly[shooter%places], word, 0)
		threats, _ = bits.Sub64(threats+1, 0, harmless)
	}
	p.burst.threats = int(threats)
}

// strike kills exactly whom army.fire would. It is compiled once for each length of line.
func strike[Line [2]uint64 | [4]uint64](p *packedArmy, shooters *[mostInBurst]byte, enemy *packedArmy) {
	var line Line
	for i, word := range p.burst.words[:p.burst.threats] {
		gun, totals := &p.guns[shooters[p.burst.shots[i]%mostInBurst]%places], enemy.totals
		pick, weights := word*victimFactor>>spareBits, totals>>(2*laneBits)
		ticket := pick * weights >> rollBits
		if weights > laneMask { // there are aircraft
			aim, land := word*aimFactor>>spareBits, weights&laneMask
			atLand := below(totals>>laneBits&laneMask*(aim*gun.strength[Air]), totals&laneMask*((1<<rollBits-aim)*gun.strength[Land]))
			ticket = land + pick*(weights>>laneBits)>>rollBits
			ticket ^= (ticket ^ pick*land>>rollBits) & atLand
		}
		// A lane keeps its top bit if the ticket has reached that end, and the product adds those bits up.
		ticket = ticket*everyLane | laneTops
		reached := (ticket-enemy.line[0])&laneTops>>(placeBits-1) + (ticket-enemy.line[1])&laneTops>>(placeBits-1)
		if len(line) > 2 {
			reached += (ticket-enemy.line[2])&laneTops>>(placeBits-1) + (ticket-enemy.line[3])&laneTops>>(placeBits-1)
		}
		place := reached * everyLane >> (64 - placeBits)

		dies := below(word>>spareBits, gun.kills[place])
		enemy.totals = totals - enemy.unit.totals[place]&dies
		enemy.line[0] -= enemy.unit.line[0][place] & dies
		enemy.line[1] -= enemy.unit.line[1][place] & dies
		if len(line) > 2 {
			enemy.line[2] -= enemy.unit.line[2][place] & dies
			enemy.line[3] -= enemy.unit.line[3][place] & dies
		}
		enemy.alive[place] += uint16(dies)
		p.burst.fallen[i] = uint8(place | nobody&^dies)
	}
}

// below is all ones if a is less than b, and else zero. Both are under 2^63.
func below(a, b uint64) uint64 { return uint64(int64(a-b) >> 63) }
