package combat

import (
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/dice"
)

// Tally counts how trials of a Clash came out. One from Estimate is scaled to a fixed number of them.
type Tally struct {
	Trials int
	// After this attack alone:
	Captured      int
	Won           int // the attacker has survivors of any kind, and the defender none
	BothDestroyed int
	Lost          [2]int // units, summed over the trials: the attacker's and the defender's
	// Had the two armies fought on without a limit:
	WonToTheEnd int
	// The launches:
	Retaliated, DefenderNuked, AttackerNuked, BothNuked int
}

// Share turns one of the tally's counts into a fraction of its trials.
func (t *Tally) Share(count int) float64 { return float64(count) / float64(max(1, t.Trials)) }

// Trial fights one Clash over and over, by the same code as a real game.
type Trial struct {
	Tally
	rules      *data.Rules
	clash      Clash
	dice       dice.Dice
	sdi, silos int
	whole      Battle
	disarmed   Battle // the defender's nukes have flown
}

// NewTrial prepares trials. Their dice depend on the clash alone, so that the
// same question always gets the same answer.
func NewTrial(r *data.Rules, c Clash) *Trial {
	t := &Trial{rules: r, clash: c, sdi: r.CountKind(c.Defence, data.SDI), silos: c.silos(r)}
	t.dice = dice.New(keysOf(c.Attack, c.Defence, c.Field)...)
	t.whole.Set(r, c.Attack, c.Defence, c.Field)
	if t.silos > 0 {
		t.disarmed.Set(r, c.Attack, c.Defence.Minus(r.OfKind(c.Defence, data.Nuke)), c.Field)
	}
	return t
}

// Run fights n more trials.
func (t *Trial) Run(n int) {
	for range n {
		t.once()
	}
}

func (t *Trial) once() {
	t.Trials++
	battle, homeNuked := &t.whole, false
	if t.silos > 0 && t.clash.Retaliates(t.rules, &t.dice) {
		t.Retaliated++
		battle, homeNuked = &t.disarmed, Salvo(t.rules, &t.dice, t.silos, t.clash.HomeSDI).Detonated > 0
	}
	t.AttackerNuked += count(homeNuked)
	battle.Reset()
	attackers, defenders := battle.Attackers(), battle.Defenders()

	if t.clash.Missiles > 0 && Salvo(t.rules, &t.dice, t.clash.Missiles, t.sdi).Detonated > 0 {
		// There is no battle: the force stays home, and shares its fate.
		t.DefenderNuked++
		t.BothNuked += count(homeNuked)
		t.Lost[0] += attackers * count(homeNuked)
		t.Lost[1] += defenders
		t.BothDestroyed += count(homeNuked)
		t.Won += count(!homeNuked)
		t.WonToTheEnd += count(!homeNuked)
		return
	}
	battle.Fight(&t.dice, t.clash.Rounds)
	t.Captured += count(battle.Captured())
	t.Won += count(battle.Won())
	t.BothDestroyed += count(battle.Attackers()+battle.Defenders() == 0)
	t.Lost[0] += attackers - battle.Attackers()
	t.Lost[1] += defenders - battle.Defenders()
	battle.Fight(&t.dice, Unlimited)
	t.WonToTheEnd += count(battle.Won())
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}
