// Package combat fights the battles of Supply Lines, and works out their odds
// from the same tables. It knows armies only by their sums.
//
// Rulings: damage rounds to whole points, but is never more than an army's
// total supply cost. The defender's half of a fortification's change rounds up.
// A threshold is held to its range once, after all its terms are added.
package combat

import (
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/data"
)

// Side is one of the two in a battle.
type Side int

// The sides.
const (
	Attacker Side = iota
	Defender
)

// Other is the opposing side.
func (s Side) Other() Side { return 1 - s }

// Army is what a battle needs to know of one side.
type Army struct {
	Value     data.Points `json:"value"`  // summed for the terrain
	Supply    data.Points `json:"supply"` // its total supply cost
	Threshold int         `json:"threshold"`
}

// Roll is one side's two-sided dice.
type Roll struct {
	Dice int `json:"dice"`
	Twos int `json:"twos"` // the others show 1
	Less int `json:"less"` // 1 for a trailing half
}

// Total is the side's result.
func (r Roll) Total() int { return r.Dice + r.Twos - r.Less }

// handful is the dice for a value, before they are thrown.
func handful(value data.Points) Roll {
	return Roll{Dice: int((value + data.Half) / data.One), Less: int(value % data.One)}
}

func throw(d *dice.Dice, value data.Points) Roll {
	roll := handful(value)
	for range roll.Dice {
		roll.Twos += d.Below(2)
	}
	return roll
}

// VictoryRow and DefenceRow are places in the two tables.
type (
	VictoryRow int
	DefenceRow int
)

// Verdict is what the tables make of two results.
type Verdict struct {
	Winner Side `json:"winner"`
	// Victory is the victory value. Against a result of 0 it is the least of the last row.
	Victory    int        `json:"victory"`
	Defence    int        `json:"defence"` // the defence strength
	VictoryRow VictoryRow `json:"victory_row"`
	DefenceRow DefenceRow `json:"defence_row"`
	// Damage is what each side takes.
	Damage [2]data.Points `json:"damage"`
}

// Report is a whole battle.
type Report struct {
	Armies [2]Army `json:"armies"`
	Rolls  [2]Roll `json:"rolls"`
	Coin   bool    `json:"coin,omitempty"` // it took one to find the winner
	Verdict
}

// Fight throws the attacker's dice, then the defender's, then a coin if need be.
func Fight(f *data.Figures, d *dice.Dice, armies [2]Army) Report {
	report := Report{Armies: armies}
	var totals [2]int
	for side, army := range armies {
		report.Rolls[side] = throw(d, army.Value)
		totals[side] = report.Rolls[side].Total()
	}
	winner, decided := leader(armies, totals)
	if !decided {
		winner, report.Coin = Side(d.Below(2)), true
	}
	report.Verdict = Judge(f, armies, totals, winner)
	return report
}

// leader finds the higher result, or else the lower threshold.
func leader(armies [2]Army, totals [2]int) (winner Side, decided bool) {
	lead := totals[Attacker] - totals[Defender]
	if lead == 0 {
		lead = armies[Defender].Threshold - armies[Attacker].Threshold
	}
	if lead > 0 {
		return Attacker, true
	}
	return Defender, lead != 0
}

// Judge looks two results up in the tables.
func Judge(f *data.Figures, armies [2]Army, totals [2]int, winner Side) Verdict {
	loser := winner.Other()
	high, low := totals[winner], totals[loser]
	if high == 0 {
		high, low = 1, 1
	}
	v := Verdict{Winner: winner, Victory: f.Victory[len(f.Victory)-1].From, Defence: ratio(low, high) - armies[loser].Threshold}
	if low > 0 {
		v.Victory = ratio(high, low) - armies[winner].Threshold
	}
	for int(v.VictoryRow)+1 < len(f.Victory) && v.Victory >= f.Victory[v.VictoryRow+1].From {
		v.VictoryRow++
	}
	for int(v.DefenceRow)+1 < len(f.Defence) && v.Defence >= f.Defence[v.DefenceRow+1].From {
		v.DefenceRow++
	}
	v.Damage[loser] = armies[loser].Supply.Percent(f.Victory[v.VictoryRow].Damage)
	v.Damage[winner] = min(armies[winner].Supply.Percent(f.Defence[v.DefenceRow].Damage), armies[loser].Supply)
	return v
}

// ratio is a over b in whole percent, with halves up.
func ratio(a, b int) int { return (200*a + b) / (2 * b) }

// Typical is the verdict if both sides roll their mean, rounded down, and the
// defender wins a toss. It uses whole numbers, so computer players may ask.
func Typical(f *data.Figures, armies [2]Army) Verdict {
	var totals [2]int
	for side, army := range armies {
		roll := handful(army.Value)
		roll.Twos = roll.Dice / 2
		totals[side] = roll.Total()
	}
	winner, _ := leader(armies, totals)
	return Judge(f, armies, totals, winner)
}
