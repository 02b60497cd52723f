package odds

import (
	"slices"

	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/dice"
)

// fight rolls one battle out, as the rule book has it.
func (b *Battle) fight(d *dice.Dice) (attack, defence remnant) {
	rules := b.Field.Rules
	attackers, defenders := slices.Clone(b.Sides[play.Attacker]), slices.Clone(b.Sides[play.Defender])
	for _, at := range b.divers() {
		defenders[at].Deep = d.Chance(rules.Battle.DeepNeed, 6)
	}
	flight := slices.DeleteFunc(slices.Clone(attackers), func(v play.Victim) bool { return !b.underFlak(v) })
	attackers = strike(attackers, play.DefaultCasualties(flight, shots(d, len(flight), rules.Battle.AANeed)))

	bombardment := shots(d, b.Bombards, rules.Battle.Bombard)
	for len(attackers) > 0 && len(defenders) > 0 && (b.threatens(play.Attacker, attackers, defenders) || b.threatens(play.Defender, defenders, attackers)) {
		torpedoes := b.roll(d, play.Attacker, attackers, func(v play.Victim) bool { return v.Kind == data.Sub })
		afloat := suffer(defenders, torpedoes)
		reply := b.roll(d, play.Defender, defenders, func(v play.Victim) bool {
			return slices.ContainsFunc(afloat, func(other play.Victim) bool { return other.ID == v.ID })
		})
		defenders = suffer(suffer(afloat, bombardment), b.roll(d, play.Attacker, attackers, func(v play.Victim) bool { return v.Kind != data.Sub }))
		attackers, bombardment = suffer(attackers, reply), play.Hits{}
	}
	remains := func(side play.Side, left []play.Victim) remnant {
		return remnant{len(left), len(b.Sides[side]) - len(left), b.worth(side, b.Sides[side]) - b.worth(side, left), slices.ContainsFunc(left, func(v play.Victim) bool { return v.Kind.Troop() })}
	}
	return remains(play.Attacker, attackers), remains(play.Defender, defenders)
}

func (b *Battle) worth(side play.Side, army []play.Victim) (sum int) {
	for _, v := range army {
		sum += b.price(side, v)
	}
	return sum
}

func (b *Battle) threatens(side play.Side, own, enemy []play.Victim) bool {
	return slices.ContainsFunc(own, func(v play.Victim) bool {
		return b.Field.Fire(side, v.Unit).Dice > 0 && slices.ContainsFunc(enemy, func(target play.Victim) bool { return target.Takes(play.SourceOf(v.Kind)) })
	})
}

func shots(d *dice.Dice, count, need int) (hits play.Hits) {
	for range count {
		if d.Chance(need, 6) {
			hits[play.BySurface]++
		}
	}
	return hits
}

func (b *Battle) roll(d *dice.Dice, side play.Side, army []play.Victim, fires func(play.Victim) bool) (hits play.Hits) {
	for _, v := range army {
		if fire := b.Field.Fire(side, v.Unit); fires(v) {
			hits[play.SourceOf(v.Kind)] += fire.Kills * shots(d, fire.Dice, fire.Need)[play.BySurface]
		}
	}
	return hits
}

func suffer(army []play.Victim, hits play.Hits) []play.Victim {
	if hits == (play.Hits{}) {
		return army
	}
	army = slices.Clone(army)
	return strike(army, play.DefaultCasualties(army, hits))
}

// strike takes a life for each naming of a unit, in place.
func strike(army []play.Victim, casualties []play.UnitID) []play.Victim {
	for _, id := range casualties {
		v := &army[slices.IndexFunc(army, func(v play.Victim) bool { return v.ID == id })]
		v.Lives, v.Marks = v.Lives-1, v.Marks|play.Damaged
	}
	return slices.DeleteFunc(army, func(v play.Victim) bool { return v.Lives == 0 })
}
