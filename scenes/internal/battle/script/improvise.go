package script

import (
	"slices"

	"coldfront/engine"
	"coldfront/scenes/internal/battle/art"
)

// Thrown reports whether a round is told by its throws and its losses, and not shot by shot.
func Thrown(round *engine.Round) bool {
	return Rolls(round) || !round.Title.IsZero() || slices.ContainsFunc(round.Sides[:], func(side engine.Side) bool {
		return slices.ContainsFunc(side.Rows, func(row engine.Row) bool { return row.Hurt > 0 })
	}) || Bloody(round) && !slices.ContainsFunc(round.Sides[:], func(side engine.Side) bool {
		return slices.ContainsFunc(side.Rows, func(row engine.Row) bool { return len(row.Fire.Hits) > 0 })
	})
}

// Rolls reports whether a round has throws of its own.
func Rolls(round *engine.Round) bool {
	return len(round.Sides[0].Throws)+len(round.Sides[1].Throws)+len(round.Lookups) > 0
}

// Bloody reports whether anybody is lost or damaged in a round.
func Bloody(round *engine.Round) bool { return suffers(round.Sides[0]) || suffers(round.Sides[1]) }

func suffers(side engine.Side) bool {
	return slices.ContainsFunc(side.Rows, func(row engine.Row) bool { return row.Lost+row.Hurt > 0 })
}

// improvise makes up one side's fire, so that it does to the enemy just what the round says.
func (d *Director) improvise(act *Act, side int) {
	own, enemy := act.Round.Sides[side], act.Round.Sides[1-side]
	shooters, turn := d.shooters(act, side), 0
	fire := func(units int, outcome Outcome, struck engine.UnitID) {
		for units > 0 {
			if outcome != Missed {
				bringOn(shooters, turn%len(shooters), d.Look(struck).Style.Flies())
			}
			shot := &Shot{From: shooters[turn%len(shooters)], Outcome: outcome, Count: units}
			if shot.To = d.aim(act, shot, struck); shot.To == nil {
				return
			}
			switch outcome {
			case Killed:
				shot.Count = min(units, shot.To.Units-shot.To.Lost)
				shot.To.Lost += shot.Count
			case Damaged:
				shot.Count, shot.To.struck = min(units, shot.To.Units), true
			case Missed, Saved:
			}
			act.Shots, shot.From.shots = append(act.Shots, shot), append(shot.From.shots, shot)
			units, turn = units-shot.Count, turn+1
		}
	}
	for _, row := range enemy.Rows {
		fire(row.Lost, Killed, row.Unit)
		fire(row.Hurt, Damaged, row.Unit)
	}
	if len(own.Throws) > 0 || suffers(enemy) {
		for range len(shooters) - turn {
			fire(1, Missed, 0)
		}
	}
}

// bringOn gives a turn to a figure whose weapon suits the target, if there is one.
func bringOn(shooters []*Part, turn int, aloft bool) {
	for i := range shooters {
		other := (turn + i) % len(shooters)
		switch shooters[other].Look.Projectile {
		case art.Torpedo, art.Dropped:
			if aloft {
				continue
			}
		default:
		}
		shooters[turn], shooters[other] = shooters[other], shooters[turn]
		return
	}
}

// shooters are the figures that a side's throws name or, if one of those names none, all that are armed.
func (d *Director) shooters(act *Act, side int) []*Part {
	throws := act.Round.Sides[side].Throws
	all := slices.DeleteFunc(slices.Clone(act.Parts), func(p *Part) bool { return p.Side != side })
	narrow := func(keep func(*Part) bool) {
		if slices.ContainsFunc(all, keep) {
			all = slices.DeleteFunc(all, func(p *Part) bool { return !keep(p) })
		}
	}
	if !slices.ContainsFunc(throws, func(t engine.Throw) bool { return t.Need == 0 }) {
		narrow(func(p *Part) bool {
			return slices.ContainsFunc(throws, func(t engine.Throw) bool { return t.Icon == p.Icon })
		})
	}
	narrow(func(p *Part) bool { return p.Look.Style != art.Cower })
	if len(all) == 0 {
		// The fire comes from beyond the field.
		gun := &Figure{Side: side, Look: &art.Unit{Style: art.Shoot, Projectile: art.Lob, Sound: "weapons/artillery"}, Scale: 1}
		gun.Home = Point{middle - gun.Facing()*(middle+offField), 600}
		return []*Part{{Figure: gun, Fires: 0.3, calm: true}}
	}
	d.chance.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
