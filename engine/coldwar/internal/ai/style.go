package ai

// style is what sets one level apart from another. Shares are in per cent.
type style struct {
	// odds is the least chance with which it attacks.
	odds int
	// caution is how much it counts of what the enemy could win on land in its next turn, and seaCaution at sea.
	caution, seaCaution int
	// holding is how much of a territory's worth it counts as lost if the enemy can take it.
	holding int
	// air is how much of the enemy's air power it expects in any one territory.
	air int
	// income is for how many turns it counts a territory's value.
	income int
	// focus is how much farther off a lesser objective counts, and theatre one outside the main war.
	focus, theatre int
	// errands is from how many borders away it fetches troops for a small conquest.
	errands int
	// tanks and aircraft are shares of what it spends on the army.
	tanks, aircraft int
	// research is the cash for each die that it buys.
	research int
	// launch is the least that a missile must gain, in IPC.
	launch int
	// courtships is how many attempts at influence it makes in a turn.
	courtships int
	// combines attacks with troops from several territories, and flies fighters in to defend.
	combines bool
	// retreats breaks off battles that go badly, and raids bombs factories.
	retreats, raids bool
}

var (
	easy = style{
		odds: 75, caution: 65, seaCaution: 80, holding: 100, air: 100, income: 3, focus: 30, theatre: 0, errands: 0,
		tanks: 50, aircraft: 15, research: 70, launch: 120, courtships: 1,
	}
	normal = style{
		odds: 65, caution: 60, seaCaution: 80, holding: 100, air: 100, income: 3, focus: 30, theatre: 0, errands: 3,
		tanks: 35, aircraft: 15, research: 50, launch: 60, courtships: 2, combines: true, retreats: true, raids: true,
	}
	// The East's infantry is so cheap that it wants few tanks.
	hardEast = style{
		odds: 58, caution: 30, seaCaution: 80, holding: 90, air: 75, income: 3, focus: 30, theatre: 70, errands: 3,
		tanks: 8, aircraft: 15, research: 60, launch: 0, courtships: 2, combines: true, retreats: true, raids: true,
	}
	hardWest = style{
		odds: 62, caution: 30, seaCaution: 60, holding: 50, air: 80, income: 3, focus: 35, theatre: 90, errands: 3,
		tanks: 30, aircraft: 22, research: 35, launch: 0, courtships: 2, combines: true, retreats: true, raids: true,
	}
)

// These shares, in per cent, are the same at all levels.
const (
	tempo    = 8  // of a unit's price, that a step towards the objective is worth
	thrift   = 5  // of a unit's price, that it could earn elsewhere this turn
	sortie   = 4  // of an aircraft's price, that an attack must earn on top of that
	exposure = 40 // of the risk that an attack adds where it starts from
	fallout  = 40 // of what a garrison offers a missile
	navy     = 60 // of the cash, at most, for ships while there are troops to buy
)
