package ai

import "coldfront/engine/conquest/internal/ai/estimate"

// Weights are all that self-play tunes in the hard player. Each is a positive
// percentage: of a resource, a day or whatever its comment names.
type Weights struct {
	// What things are worth.
	Land      int64 // any country
	Days      int64 // of its yield
	Spoil     int64 // more days of it, when it is won from the barbarians
	Works     int64 // of the price of its factory
	Contested int64 // of a barbarian country that a rival is near
	Beyond    int64 // of the land behind a country, for each border
	Inroad    int64 // the same, where that land is a rival's
	Opening   int64 // of that land, counted as soon as the way to it is taken
	Gate      int64 // of the held countries that a post shields
	Duel      int64 // of the losses of an only rival
	Crowd     int64 // of the losses of a rival who is the least of many
	Scholar   int64 // of a scientist's price, while there is research to do

	// This turn's attacks.
	Blood int64 // of its own losses
	Siege int64 // of a barbarian country that lies in killing its defenders
	Chain int64 // of the spoils of a second attack by units with a move left
	Waves int64 // of the extra fire that attacks from several sides draw

	// The replies.
	Fear     int64 // of the harm that rivals could do in their next turn
	Deter    int64 // of what that would cost them
	Pincer   int64 // of the armies next door, besides the largest
	Distract int64 // less fear of an army for each other place that it could attack
	Raid     int64 // of the harm that barbarians could do
	Blast    int64 // of the harm that nukes could do
	Backstop int64 // of this turn's funds, counted on to defend a factory
	Militia  int64 // of a unit, counted on to defend any other country

	// The turns after that.
	Hope      int64 // of a barbarian country within reach
	Ambition  int64 // of a rival's country within reach
	Hunt      int64 // of the army in it
	Pace      int64 // of the defenders killed in a round, that is half good enough
	Edge      int64 // the rate of exchange against barbarians that is half good enough
	RivalEdge int64 // the same against rivals
	Split     int64 // how much an army's other targets take from each one
	Backing   int64 // of the armies next to a rival's country, that would come to its aid
	Levy      int64 // of a rival's income, that would be spent at a threatened factory
	Trust     int64 // in the forecast
	Worry     int64 // of the harm that rivals could do later
	Looming   int64 // of an army, for each border further off
	Haste     int64 // turns on the road that halve an army's use
	Pull      int64 // of an army's price, for being at any front

	// Spending.
	FirstStudy int64 // days of income that reaching the top tech a day sooner is worth, at the first level
	LastStudy  int64 // the same at the last
	StudyShare int64 // of income that scientists may take
	StudyFrom  int64 // income below which they take none
	Alarm      int64 // how much danger cuts that share
	Patience   int64 // of its price that a unit must add at once, on the eve of a new tech level
	Quality    int64 // of its price that the best unit is worth beyond its place
	Offence    int64 // attack against defence, in judging units
	Speed      int64 // for a second move point
	Wings      int64 // of an aircraft's merit
	Boots      int64 // land units for each aircraft
	Supply     int64 // days of income that a factory's shorter road counts for
	Missile    int64 // of a nuke's price that a launch must gain
	Arsenal    int64 // of a strike's worth, when buying the nuke
	Shield     int64 // of the loss that an SDI would spare
}

// Tuned are the hard player's weights, in the form that the selfplay command prints.
var Tuned = Weights{
	Land: 245, Days: 761, Spoil: 900, Works: 120, Contested: 65, Beyond: 18, Inroad: 25, Opening: 60, Gate: 14, Duel: 155, Crowd: 49, Scholar: 262,
	Blood: 115, Siege: 36, Chain: 77, Waves: 104,
	Fear: 75, Deter: 54, Pincer: 68, Distract: 13, Raid: 22, Blast: 66, Backstop: 28, Militia: 43,
	Hope: 36, Ambition: 49, Hunt: 52, Pace: 26, Edge: 122, RivalEdge: 136, Split: 165, Backing: 29, Levy: 36, Trust: 95,
	Worry: 40, Looming: 44, Haste: 174, Pull: 14,
	FirstStudy: 26, LastStudy: 19, StudyShare: 50, StudyFrom: 1100, Alarm: 22, Patience: 49, Quality: 125, Offence: 190, Speed: 30,
	Wings: 120, Boots: 38, Supply: 110, Missile: 91, Arsenal: 75, Shield: 91,
}

// percent takes a weight's share of a value.
func percent(value, weight int64) int64 { return value * weight / 100 }

// times takes a share of a value, out of one.
func times(value, share int64) int64 { return value * share >> estimate.Bits }
