package ai

// style is what sets one level apart from another. Shares are in per cent.
type style struct {
	// odds is the least chance with which it attacks.
	odds int
	// caution is how much of what the enemy could win next turn it counts.
	caution int
	// seaCaution is the same at sea.
	seaCaution int
	// boldness is what an enemy's loss is worth when the sides are even.
	boldness int
	// wings is the share of an aircraft's price that a sortie must earn.
	wings int
	// focus is how much farther off a lesser objective counts, and neutrals for how many turns it counts their value.
	focus, neutrals int
	// fallout is how much it minds offering a missile a rich target.
	fallout int
	// exposure is how much it minds weakening the place that an attack starts from.
	exposure int
	// income is for how many turns it counts a territory's value.
	income int
	// tempo is the share of a unit's price that a step towards the objective is worth.
	tempo int
	// thrift is the share of a unit's price that it could earn elsewhere this turn.
	thrift int
	// errands is from how many borders away it fetches troops for a small conquest.
	errands int
	// tanks and aircraft are shares of what it spends on the army.
	tanks, aircraft int
	// navy is the most of its cash that goes to ships.
	navy int
	// research is the cash for each die that it buys.
	research int
	// launch is the least that a missile must gain, in IPC.
	launch int
	// courtships is how many attempts at influence it makes in a turn.
	courtships int
	// retreats breaks off battles that go badly, raids bombs factories, and elite buys special forces.
	retreats, raids, elite bool
}

var (
	easy = style{
		odds: 75, caution: 30, seaCaution: 50, boldness: 100, wings: 1, focus: 30, neutrals: 7, fallout: 20, exposure: 0, income: 3, tempo: 8, thrift: 4, errands: 1,
		tanks: 45, aircraft: 25, navy: 50, research: 50, launch: 120, courtships: 1,
	}
	normal = style{
		odds: 65, caution: 80, seaCaution: 80, boldness: 100, wings: 4, focus: 30, neutrals: 7, fallout: 40, exposure: 40, income: 3, tempo: 8, thrift: 4, errands: 3,
		tanks: 35, aircraft: 15, navy: 60, research: 50, launch: 60, courtships: 2, retreats: true, raids: true,
	}
	hard = style{
		odds: 60, caution: 80, seaCaution: 80, boldness: 100, wings: 4, focus: 30, neutrals: 7, fallout: 40, exposure: 40, income: 3, tempo: 8, thrift: 4, errands: 3,
		tanks: 25, aircraft: 10, navy: 60, research: 50, launch: 25, courtships: 2, retreats: true, raids: true, elite: true,
	}
)
