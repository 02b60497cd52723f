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
	// fallout is how much it counts of what a garrison offers a missile.
	fallout int
	// income is for how many turns it counts a territory's value, and neutrals a neutral's.
	income, neutrals int
	// tempo is the share of a unit's price that a step towards the objective is worth, and thrift that it could earn elsewhere this turn.
	tempo, thrift int
	// sortie is the share of an aircraft's price that an attack must earn on top of that.
	sortie int
	// focus is how much farther off a lesser objective counts, and theatre one outside the main war.
	focus, theatre int
	// errands is from how many borders away it fetches troops for a small conquest.
	errands int

	// garrisons is how much of their price defenders must save, to be bought before all else.
	garrisons int
	// navy is the most of its cash that goes on ships while there are troops to buy.
	navy int
	// tanks and aircraft are shares of what it spends on the army, and heavies the share for bombers once they are heavy.
	tanks, aircraft, heavies int
	// marines is how many it keeps, drops how many passengers for its bombers, and spies how many while Heavy Bombing can be stolen.
	marines, drops, spies int
	// research is the cash for each die that it buys.
	research int
	// forHeavies is the share of its cash for research until it has Heavy Bombing, and forStealth from then until it has Stealth.
	forHeavies, forStealth int

	// launch is the least that a missile must gain, in IPC, and dread the least weight that it gives the reply.
	launch, dread int
	// courtships is how many attempts at influence it makes in a turn.
	courtships int
	// combines attacks with troops from several territories, and flies fighters in to defend.
	combines bool
	// retreats breaks off battles that go badly, and raids bombs factories.
	retreats, raids bool
	// allies has NATO lead joint attacks, and count on the USA in defence.
	allies bool
	// standsOff flies a bomber out for the cruise missile.
	standsOff bool
	// bombs buys bombers rather than fighters, weighs raids against attacks, and braves interceptors.
	bombs bool
	// schemes has WARSAW keep China at peace, and China gamble on the capital that wins the game.
	schemes bool
}

// with returns a style with some changes.
func (s style) with(change func(*style)) style {
	change(&s)
	return s
}

var (
	easy = style{
		odds: 75, caution: 65, seaCaution: 80, holding: 100, air: 100, fallout: 40, income: 3, neutrals: 8, tempo: 8, thrift: 5, sortie: 4, focus: 30,
		garrisons: 50, navy: 60, tanks: 50, aircraft: 15, research: 60, launch: 120, courtships: 1,
	}
	normalEast = easy.with(func(s *style) {
		s.odds = 65
		s.caution = 60
		s.errands = 3
		s.tanks = 35
		s.heavies = 50
		s.research = 50
		s.launch = 60
		s.courtships = 2
		s.combines = true
		s.retreats = true
		s.raids = true
	})
	// The West's infantry is dear and has an ocean to cross, so it wants more ships and aircraft.
	normalWest = normalEast.with(func(s *style) {
		s.odds = 72
		s.seaCaution = 65
		s.fallout = 70
		s.tempo = 6
		s.thrift = 2
		s.errands = 6
		s.garrisons = 100
		s.navy = 90
		s.aircraft = 35
		s.marines = 4
		s.research = 38
		s.allies = true
		s.standsOff = true
		s.bombs = true
	})
	// The East's infantry is so cheap that it wants few tanks. The USA's reply to a missile can ruin it for good.
	hardWarsaw = normalEast.with(func(s *style) {
		s.odds = 58
		s.caution = 45
		s.holding = 90
		s.air = 70
		s.neutrals = 14
		s.thrift = 2
		s.sortie = 14
		s.theatre = 70
		s.navy = 20
		s.tanks = 12
		s.aircraft = 35
		s.heavies = 60
		s.drops = 10
		s.spies = 3
		s.research = 60
		s.forHeavies = 40
		s.forStealth = 25
		s.launch = 0
		s.dread = 400
		s.standsOff = true
		s.bombs = true
		s.schemes = true
	})
	hardChina = hardWarsaw.with(func(s *style) {
		s.sortie = 4
		s.navy = 65
		s.drops = 6
		s.forHeavies = 50
	})
	// The West's paratroopers are too dear to pay.
	hardWest = normalWest.with(func(s *style) {
		s.odds = 65
		s.sortie = 8
		s.heavies = 90
		s.forHeavies = 55
		s.forStealth = 20
		s.launch = 0
	})
)
