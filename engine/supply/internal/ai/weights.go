package ai

// What hard values, in supply or in percent. Self-play has set them, so some make up for what it overlooks.
const (
	yieldTurns   worth = 220 // a country, in percent of its yield
	siteWorth    worth = 4   // more, if it takes recruits
	contested    worth = 400 // of that, if a rival holds it or would take it
	capitalWorth worth = 25  // more, for a capital
	gameWorth    worth = 650 // more, if it is the last that a seat lacks

	ownLife   worth = 120 // damage to its own units
	rivalLife worth = 135 // damage to a rival's
	scratch   worth = 95  // damage from militias, which seldom destroys a unit

	hope       worth = 25 // of what an attack on a rival could gain in the next turn
	hopeAtOnce worth = 60 // if that rival does not move before it
	hopeOfLand worth = 20 // if it is on a militia

	fear      worth = 75 // of what a rival's attack could take
	fearLater worth = 30 // if the seat moves again before that rival
	fearTwice worth = 85 // if the rival moves twice before the seat

	afar      worth = 80  // of a rival's army two borders from a capital, counted as next to it
	afarLater worth = 30  // if the seat moves again before that rival
	afarTwice worth = 120 // if the rival moves twice, and recruits in between

	spareShare   worth = 7  // of an army, always taken to be free for other attacks than its best
	futureDoubt  worth = 15 // of a defence, by which it may differ in the next turn
	capitalDoubt worth = 17 // of both sides, by which that of a capital may differ besides

	marchDraw   worth = 8  // of a unit's cost, for each border nearer to a goal
	capitalDraw worth = 13 // for each border that the goal is nearer to a foreign capital
	yieldDraw   worth = 6  // for each 5 supply that it yields
	homeDraw    worth = 90 // if it is a capital to be saved
	effort      worth = 8  // of a unit's cost, against using it up for the turn

	wallTurns worth = 3  // for which a fortification is expected to serve
	airFrom   worth = 2  // times the price of air support that its units facing rivals must cost, for it to be bought
	overhead  worth = 2  // halves added to a type's cost, since small units die of small damage
	saving    worth = 85 // of the best type's fitness, below which it saves up instead
)
