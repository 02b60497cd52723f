package ai

// What hard values, in supply or in percent.
var (
	yieldTurns   worth = 255 // a country, in percent of its yield
	contested    worth = 250 // of that, if a rival holds it or would take it
	siteWorth    worth = 4   // more, if it takes recruits
	capitalWorth worth = 30  // more, for a capital
	gameWorth    worth = 560 // more, if it is the last that a seat lacks

	ownLife   worth = 100 // damage to its own units
	rivalLife worth = 150 // damage to a rival's
	scratch   worth = 95  // damage from militias, which seldom destroys a unit

	hope         worth = 30 // of what an attack on a rival could gain in the next turn
	hopeAtOnce   worth = 60 // if that rival does not move before it
	hopeOfLand   worth = 21 // if it is on a militia
	fearLater    worth = 35 // of what a rival's attack could take, if it can be forestalled
	fear         worth = 90 // if the rival moves once before that
	fearTwice    worth = 75 // if it moves twice
	afarLater    worth = 35 // of a rival's army two borders from a capital that counts as next to it, in the same three cases
	afar         worth = 70
	afarTwice    worth = 105
	spareShare   worth = 7  // of an army, taken to be free for other attacks than its best
	capitalDoubt worth = 18 // of both sides, by which that of a capital may differ besides
	futureDoubt  worth = 15 // by which a defence may differ in the next turn

	marchDraw   worth = 7  // of a unit's cost, for each border nearer to a goal
	capitalDraw worth = 14 // for each border that the goal is nearer to a foreign capital
	yieldDraw   worth = 7  // for each 5 supply that it yields
	homeDraw    worth = 90 // if it is a capital to be saved
	effort      worth = 8  // of a unit's cost, against using it up for the turn

	wallTurns worth = 3  // for which a fortification is expected to serve
	airFrom   worth = 2  // times the price of air support, facing rivals, for it to be bought
	overhead  worth = 3  // halves added to a type's cost
	saving    worth = 85 // of the best type's merit, below which it saves up instead
)
