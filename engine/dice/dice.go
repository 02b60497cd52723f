// Package dice gives seeded, scriptable randomness in whole numbers, so that
// one seed plays the same game on every platform.
package dice

import (
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// Dice is a generator. A copy goes on with the same rolls as the original.
type Dice struct {
	source rand.PCG
	script []int
}

// New returns dice seeded by all of its keys. Keys that differ anywhere give
// unrelated rolls, so a seed followed by labels names a stream of its own.
func New(keys ...uint64) Dice {
	high, low := uint64(0x9E3779B97F4A7C15), uint64(0xD1B54A32D192ED03)
	for _, key := range keys {
		high = mix(high + key)
		low = mix(low ^ high)
	}
	var d Dice
	d.source.Seed(high, low)
	return d
}

// mix is the SplitMix64 finaliser.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Script makes the next calls of Below return the given values, for tests that
// follow a rule step by step. Seeded rolls resume afterwards.
func (d *Dice) Script(rolls ...int) { d.script = rolls }

// Scripted returns how many scripted rolls are still unused.
func (d *Dice) Scripted() int { return len(d.script) }

// Below rolls evenly from 0 to n-1.
func (d *Dice) Below(n int) int {
	if len(d.script) > 0 {
		return d.scripted(n)
	}
	// The bias of this mapping is at most n / 2^64.
	roll, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(roll)
}

func (d *Dice) scripted(n int) int {
	roll := d.script[0]
	if roll < 0 || roll >= n {
		panic(fmt.Sprintf("dice: scripted roll %d does not fit a die of %d faces", roll, n))
	}
	d.script = d.script[1:]
	return roll
}

// Between rolls evenly from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Chance succeeds in `in` cases of `of`: on the low rolls.
func (d *Dice) Chance(in, of int) bool { return d.Below(of) < in }

// Weighted picks an index with a chance in proportion to its weight.
func (d *Dice) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	roll, index := d.Below(total), 0
	for ; roll >= weights[index]; index++ {
		roll -= weights[index]
	}
	return index
}

// Uint64 rolls a seed for another generator.
func (d *Dice) Uint64() uint64 { return d.source.Uint64() }

// Handful is any number of words, rolled at once and read in any order.
type Handful uint64

// Handful rolls one. A script plays no part in it.
func (d *Dice) Handful() Handful { return Handful(d.source.Uint64()) }

// Skip returns the handful without its first n words.
func (h Handful) Skip(n int) Handful { return h + Handful(n)*0xA0761D6478BD642F }

// Word returns the i-th word, by the wyrand generator.
func (h Handful) Word(i int) uint64 {
	state := uint64(h.Skip(i))
	high, low := bits.Mul64(state, state^0xE7037ED1A0B428DB)
	return high ^ low
}

// Same reports whether no roll separates d from other.
func (d *Dice) Same(other Dice) bool {
	return d.source == other.source && len(d.script) == len(other.script)
}

// Shuffle puts items in a random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// MarshalText stores the generator's state.
func (d Dice) MarshalText() ([]byte, error) {
	state, err := d.source.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText restores a stored state.
func (d *Dice) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err == nil {
		err = d.source.UnmarshalBinary(state)
	}
	if err != nil {
		return fmt.Errorf("dice state: %w", err)
	}
	return nil
}
