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
)

// burst is a run of shots.
type burst struct {
	threats int // the shots that might kill; the lists hold those alone
	words   [mostInBurst]uint64
	shots   [mostInBurst]uint8 // which of the burst it is
	guns    [mostInBurst]uint8 // the shooter's place
	fallen  [mostInBurst]uint8 // modulo places, where it killed; the last place is nobody's
}

func (b *Battle) fightPacked(d *dice.Dice, rounds int) {
	p := &b.packed
	if !p.loaded {
		p.attack.load(&b.attack)
		p.defence.load(&b.defence)
		p.loaded = true
	}
	if p.fight(d, rounds) > 0 {
		p.attack.unload(&b.attack)
		p.defence.unload(&b.defence)
	}
}

// fight returns the number of shots.
func (p *packedBattle) fight(d *dice.Dice, rounds int) (shots int) {
	for ; rounds > 0 && !p.over(); rounds-- {
		out, back, handful := p.attack.muster(), p.defence.muster(), d.Handful()
		for i := 0; i < len(out); i += mostInBurst {
			p.attack.fire(out[i:], handful.Skip(i), p.defence.mix(), &p.defence)
		}
		for i := 0; i < len(back); i += mostInBurst {
			p.defence.fire(back[i:], handful.Skip(len(out)+i), p.attack.mix(), &p.attack)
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

// fire shoots one burst from the head of the roster. The enemy has no class outside the mix.
func (p *packedArmy) fire(roster []byte, handful dice.Handful, mix uint64, enemy *packedArmy) {
	roll(handful, &p.burst, &p.deadly[mix%mixes], roster[:min(len(roster), mostInBurst)])
	if enemy.rows <= 2*lanes {
		strike[[2]uint64](p, enemy)
	} else {
		strike[[4]uint64](p, enemy)
	}
}

// roll keeps the threats among some shots. Inlined, its loop runs short of registers.
//
//go:noinline
func roll(handful dice.Handful, b *burst, deadly *[places]uint64, shooters []byte) {
	_, _ = b.threats, deadly[0] // checks for nil once
	var threats uint64
	for i, place := range shooters {
		word, at, shooter := handful.Word(0), threats%mostInBurst, uint64(place)%places
		handful = handful.Skip(1)
		b.words[at], b.shots[at], b.guns[at] = word, uint8(i), uint8(shooter)
		_, harmless := bits.Sub64(deadly[shooter], word, 0)
		threats, _ = bits.Sub64(threats, ^uint64(0), harmless)
	}
	b.threats = int(threats)
}

// strike kills exactly whom army.fire would. It is compiled once for each length of line.
func strike[Line [2]uint64 | [4]uint64](p, enemy *packedArmy) {
	var line Line
	totals := enemy.totals
	for i, word := range p.burst.words[:p.burst.threats] {
		gun := &p.guns[p.burst.guns[i]%places]
		ticket, weights := word*victimFactor>>spareBits, totals>>(2*laneBits)
		switch land, air := uint64(uint16(weights)), weights>>laneBits; {
		case weights-1 < laneMask: // land alone
			ticket = ticket * weights >> rollBits
		case land > 0:
			aim := word * aimFactor >> spareBits
			atLand := below(uint64(uint32(totals)>>laneBits)*(aim*gun.strength[Air]), uint64(uint16(totals))*((1<<rollBits-aim)*gun.strength[Land]))
			ticket = (land+ticket*air>>rollBits)&^atLand | ticket*land>>rollBits&atLand
		case air > 0:
			ticket = ticket * air >> rollBits
		default: // nobody is left
			p.burst.threats, enemy.totals = i, 0
			return
		}
		// A lane gains its top bit if the ticket has reached that end, and the product adds those bits up.
		ticket *= everyLane
		reached := (ticket+enemy.line[0])&laneTops>>(placeBits-1) + (ticket+enemy.line[1])&laneTops>>(placeBits-1)
		if len(line) > 2 {
			reached += (ticket+enemy.line[2])&laneTops>>(placeBits-1) + (ticket+enemy.line[3])&laneTops>>(placeBits-1)
		}
		place := reached * everyLane >> (64 - placeBits)

		dies := below(word>>spareBits, gun.kills[place])
		totals -= enemy.unit.totals[place] & dies
		enemy.line[0] += enemy.unit.line[0][place] & dies
		enemy.line[1] += enemy.unit.line[1][place] & dies
		if len(line) > 2 {
			enemy.line[2] += enemy.unit.line[2][place] & dies
			enemy.line[3] += enemy.unit.line[3][place] & dies
		}
		enemy.alive[place] += uint16(dies)
		p.burst.fallen[i] = uint8(place | ^dies)
	}
	enemy.totals = totals
}

// below is all ones if a is less than b, and else zero. Both are under 2^63.
func below(a, b uint64) uint64 { return uint64(int64(a-b) >> 63) }
