package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
)

// stir gives a barbarian country its hourly chance to attack. It must win
// every one of a few trial battles first, so it seldom attacks the strong.
func (g *Game) stir(from board.ID) {
	home, figures, d := &g.Countries[from], &g.Rules.Barbarians, &g.Secrets.Dice
	if g.Hour < max(figures.TruceHours, home.RestsTill) || home.Troops.Size() < 2 {
		return
	}
	targets := make([]board.ID, 0, 8)
	for _, id := range g.Rules.Board.Neighbours(from) {
		if g.Countries[id].Owner != Barbarians {
			targets = append(targets, id)
		}
	}
	if len(targets) == 0 || !d.Chance(1, figures.RestlessHours) {
		return
	}
	to, force := targets[d.Below(len(targets))], g.raiders(home.Troops.Force())
	var trial combat.Battle
	trial.Set(g.Rules, force, g.Countries[to].Troops.Force(), g.Field(to))
	for range figures.Trials {
		trial.Reset()
		trial.Fight(d, combat.Unlimited)
		if !trial.Captured() {
			return
		}
	}
	g.attack(Barbarians, Attack{From: from, To: to, Units: force, FightOut: true}, combat.Unlimited)
	home.RestsTill = g.Hour + figures.RestHours
	if taken := &g.Countries[to]; taken.Owner == Barbarians {
		taken.RestsTill = home.RestsTill
	}
}

// raiders returns all of a horde that can fight, but for one unit left at home.
func (g *Game) raiders(horde engine.Force) engine.Force {
	force := g.Rules.Fighters(horde)
	if force.Size() == horde.Size() {
		return force.With(force[0].Unit, force[0].Count-1)
	}
	return force
}
