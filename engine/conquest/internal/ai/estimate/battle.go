package estimate

import (
	"math"

	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
)

// mostRounds is as far as a fight is followed. What lasts longer counts as not won.
const mostRounds = 24

// Outcome is what an attack is expected to bring. Each figure is out of One.
type Outcome struct {
	Capture int64 // the chance
	Lost    int64 // the share of the attackers
	Killed  int64 // the share of the defenders
}

// Battle estimates an attack of at most so many rounds, without missiles.
func Battle(attack, defence *Might, field combat.Field, rounds int) Outcome {
	attackers, defenders := attack.Size(), defence.Size()
	switch {
	case attackers <= 0:
		return Outcome{}
	case defenders <= 0:
		return Outcome{Capture: min(One, attack.Units[combat.Land])}
	}
	// Each side's full volley, as the share of the other that it kills.
	blow, answer := volley(attack.Fire(field), defence.Health), volley(defence.Defend, attack.Health)
	var killed, lost int64
	for round := min(rounds, mostRounds); round > 0 && lost < fine && killed < 4*fine; round-- {
		killed, lost = killed+blow*(fine-lost)/fine, lost+answer*max(0, fine-killed)/fine
	}
	outcome := Outcome{Lost: min(fine, lost) * One / fine, Killed: min(fine, killed) * One / fine}
	if attack.Units[combat.Land] <= 0 || blow == 0 {
		return outcome
	}
	// The kills in the time allowed scatter as a binomial's do.
	kills := killed * defenders / fine
	outcome.Capture = above(kills-defenders+One/2, Root(kills*One*3/4))
	if outcome.Capture > 0 && 8*answer > blow {
		outcome.Capture = min(outcome.Capture, outlasts(blow, answer, attackers, defenders))
	}
	if outcome.Capture > 0 && attack.Units[combat.Air] > 0 {
		outcome.Capture = outcome.Capture * landSurvives(attack, defence, outcome.Lost) / One
	}
	return outcome
}

// fine is the scale of shares within a battle, where One would round a small force's fire away.
const fine = 1 << 16

// Fire is the hits of one attacking volley, if all of it aims at one class.
func (m *Might) Fire(field combat.Field) [2]int64 {
	weather, terrain := int64(field.Weather), int64(field.Terrain)
	land, air := &m.Attack[combat.Land], &m.Attack[combat.Air]
	return [2]int64{
		(land[combat.Land]*terrain + air[combat.Land]*100) * weather / (100 * 100),
		(land[combat.Air] + air[combat.Air]) * weather / 100,
	}
}

// volley is the share of a force that one volley kills, out of fine. Shooters
// turn to the other class when one is gone, so the times to kill each add up.
func volley(fire, health [2]int64) int64 {
	const overkill = 16 * fine
	switch {
	case health[combat.Air] <= 0:
		return min(overkill, fire[combat.Land]*fine/max(1, health[combat.Land]))
	case health[combat.Land] <= 0:
		return min(overkill, fire[combat.Air]*fine/health[combat.Air])
	}
	volleys := health[combat.Land]*fine/max(1, fire[combat.Land]) + health[combat.Air]*fine/max(1, fire[combat.Air])
	return min(overkill, fine*fine/max(1, volleys))
}

// outlasts is the attacker's chance in a fight to the end. By Lanchester's
// square law it turns on the ratio of the two volleys, and the fewer the units,
// the more luck can overturn that.
func outlasts(blow, answer, attackers, defenders int64) int64 {
	logRatio := 2 * One * (blow - answer) / (blow + answer)
	logRatio += logRatio * logRatio / One * logRatio / (8 * One)
	return above(logRatio, Root(One*One*One/attackers+One*One*One/defenders))
}

// landSurvives is the chance that a land unit is left to move in, when a mixed force loses a share.
func landSurvives(attack, defence *Might, lost int64) int64 {
	atLand := attack.Units[combat.Land] / 32 * defence.Defend[combat.Land]
	atAir := attack.Units[combat.Air] / 32 * defence.Defend[combat.Air]
	aimed := atLand / ((atLand+atAir)/One + 1)
	hits := attack.Hits() * lost / One * aimed / One
	deaths := hits * attack.Units[combat.Land] / max(1, attack.Health[combat.Land])
	return above(attack.Units[combat.Land]-One/2-deaths, Root(deaths*One))
}

// normalCurve is the normal distribution, out of One, at every half standard deviation from 0.
var normalCurve = [...]int64{512, 708, 862, 956, 1001, 1018, One}

// above is the chance that a normally distributed quantity is above zero.
func above(mean, deviation int64) int64 {
	if mean < 0 {
		return One - above(-mean, deviation)
	}
	if 2*mean >= int64(len(normalCurve)-1)*deviation {
		return One
	}
	halves := 2 * mean * One / deviation
	low, high := normalCurve[halves/One], normalCurve[halves/One+1]
	return low + (high-low)*(halves%One)/One
}

// Root is the square root, rounded down. IEEE 754 makes it the same on every platform.
func Root(n int64) int64 { return int64(math.Sqrt(float64(max(0, n)))) }

// Strike is the chance, out of One, that a salvo lays its target waste.
func Strike(r *data.Rules, missiles, sdi int) int64 {
	through := int64(fine * r.Nukes.DetonatePercent / 100)
	for ; sdi > 0 && through > 0; sdi-- {
		through = through * int64(100-r.Nukes.InterceptPercent) / 100
	}
	spared := int64(fine)
	for ; missiles > 0 && spared > 0; missiles-- {
		spared = spared * (fine - through) / fine
	}
	return (fine - spared) * One / fine
}

// Promise rates, out of One, how well an attack would go in the turns to come.
// Unlike a chance of capture it rises with every unit added, so it shows where
// more would help. It is half as high for an attack that kills the share pace
// of the defenders in a round, and half again if it trades at the ratio edge.
func Promise(attack, defence *Might, field combat.Field, pace, edge int64) int64 {
	blow := volley(attack.Fire(field), defence.Health)
	if blow <= 0 {
		return 0
	}
	answer := volley(defence.Defend, attack.Health)
	return One * blow / (blow + pace*(fine/One)) * blow / (blow + answer*edge/One)
}
