package play

import "strconv"

// Rule is a numbered rule of the rule book: B-n is n, and CW-n is 100+n. No rule is 0.
type Rule int

const cw = 100

// The rules that events and consequences name.
const (
	RuleWar          Rule = 2
	RuleBlitz        Rule = 4
	RuleLanding      Rule = 6
	RuleCargo        Rule = 7
	RuleFlak         Rule = 9
	RuleBattle       Rule = 10
	RuleStalemate    Rule = 11
	RuleSubs         Rule = 12
	RuleDeck         Rule = 13
	RuleDamage       Rule = 14
	RuleAmphibious   Rule = 15
	RuleCapture      Rule = 16
	RuleRaid         Rule = 17
	RulePlacement    Rule = 18
	RuleAirlift      Rule = 20
	RuleInfluence    Rule = 21
	RuleEnding       Rule = 23
	RuleAfrica       Rule = cw + 3
	RulePakistanHeld Rule = cw + 4
	RulePakistanFell Rule = cw + 5
	RuleIndiaHeld    Rule = cw + 6
	RuleIndiaFell    Rule = cw + 7
	RuleBound        Rule = cw + 10
	RuleCuba         Rule = cw + 12
	RuleCubaInvasion Rule = cw + 13
	RuleCubaHeld     Rule = cw + 14
	RuleCubaFleet    Rule = cw + 15
	RuleFreeIsland   Rule = cw + 16
	RuleIraq         Rule = cw + 18
	RuleRollIn       Rule = cw + 19
	RuleLibya        Rule = cw + 20
	RuleEgypt        Rule = cw + 21
	RuleIsrael       Rule = cw + 23
	RuleIsraelHeld   Rule = cw + 24
	RuleIsraelFell   Rule = cw + 25
	RuleGuests       Rule = cw + 27
	RuleWarsawWins   Rule = cw + 28
	RuleExile        Rule = cw + 29
	RuleWestWins     Rule = cw + 30
	RuleChinaWins    Rule = cw + 31
	RuleChinaFalls   Rule = cw + 32
	RuleWarsawFalls  Rule = cw + 33
	RuleBritainFalls Rule = cw + 34
	RuleUSAFalls     Rule = cw + 35
	RuleAmericaTaken Rule = cw + 36
	RulePact         Rule = cw + 38
	RuleKorea        Rule = cw + 40
	RuleFinland      Rule = cw + 42
	RuleAfghanistan  Rule = cw + 43
	RuleAfghanIncome Rule = cw + 44
	RuleOpening      Rule = cw + 45
	RuleSecondAttack Rule = cw + 46
	RuleTheft        Rule = cw + 48
	RuleSabotage     Rule = cw + 49
	RuleDefection    Rule = cw + 50
	RuleSpetsnaz     Rule = cw + 52
	RuleNATOWaits    Rule = cw + 53
	RuleSonar        Rule = cw + 55
	RuleOutposts     Rule = cw + 56
	RuleHomeland     Rule = cw + 59
	RuleHitAndRun    Rule = cw + 62
	RuleSeal         Rule = cw + 63
	RuleSealAtSea    Rule = cw + 65
	RuleSealFound    Rule = cw + 67
	RuleGuardCalled  Rule = cw + 69
	RuleSatellites   Rule = cw + 70
	RuleJapan        Rule = cw + 72
	RuleJoint        Rule = cw + 73
	RuleOnDeck       Rule = cw + 79
	RuleChase        Rule = cw + 80
	RuleHeavyLift    Rule = cw + 82
	RuleFreeFlight   Rule = cw + 83
	RuleIntercept    Rule = cw + 84
	RuleEscorts      Rule = cw + 85
	RuleRunDeep      Rule = cw + 87
	RuleHalfStrike   Rule = cw + 91
	RuleLaunchWar    Rule = cw + 92
	RuleDetonation   Rule = cw + 93
	RuleRecovery     Rule = cw + 95
	RuleLaunchRoll   Rule = cw + 96
	RuleEasternReply Rule = cw + 97
	RuleUSReply      Rule = cw + 98
	RuleNeutralReply Rule = cw + 99
	RuleHeavyBombing Rule = cw + 102
	RuleCruise       Rule = cw + 103
	RuleStealth      Rule = cw + 104
	RuleInfraRed     Rule = cw + 106
	RulePhalanx      Rule = cw + 107

	lastRule = RulePhalanx
)

// String gives the rule's number as the rule book writes it.
func (r Rule) String() string {
	if r > cw {
		return "CW-" + strconv.Itoa(int(r-cw))
	}
	return "B-" + strconv.Itoa(int(r))
}
