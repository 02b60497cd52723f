package ai

// What hard values, in supply or in percent.
var (
	yieldTurns   worth = 300 // a country, in percent of its yield
	contested    worth = 130 // of that, if a rival holds it or would take it
	siteWorth    worth = 4   // more, if it takes recruits
	capitalWorth worth = 40  // more, for a capital
	gameWorth    worth = 400 // more, if it is the last that a seat lacks

	ownLife   worth = 180 // damage to its own units
	rivalLife worth = 160 // damage to a rival's
	scratch   worth = 120 // damage from militias, which seldom destroys a unit

	hope         worth = 30 // of what an attack on a rival could gain in the next turn
	hopeAtOnce   worth = 60 // if that rival does not move before it
	hopeOfLand   worth = 50 // if it is on a militia
	fearLater    worth = 45 // of what a rival's attack could take, if it can be forestalled
	fear         worth = 70 // if the rival moves once before that
	fearTwice    worth = 80 // if it moves twice
	afarLater    worth = 30 // of a rival's army two borders from a capital that counts as next to it, in the same three cases
	afar         worth = 50
	afarTwice    worth = 90
	spareShare   worth = 10 // of an army, taken to be free for other attacks than its best
	capitalDoubt worth = 20 // of both sides, by which that of a capital may differ besides
	futureDoubt  worth = 15 // by which a defence may differ in the next turn

	marchDraw   worth = 20  // of a unit's cost, for each border nearer to a goal
	capitalDraw worth = 12  // for each border that the goal is nearer to a foreign capital
	yieldDraw   worth = 8   // for each 5 supply that it yields
	homeDraw    worth = 100 // if it is a capital to be saved
	effort      worth = 8   // of a unit's cost, against using it up for the turn

	airFrom  worth = 4  // times the price of air support, facing rivals, for it to be bought
	overhead worth = 4  // halves added to a type's cost
	saving   worth = 85 // of the best type's merit, below which it saves up instead
)
