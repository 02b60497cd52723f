package guide

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// dieFor says why a side has a die.
func dieFor(b *combat.Battle, side int, reason combat.Reason) engine.Throw {
	own, enemy := &b.Parties[side], &b.Parties[1-side]
	throw := engine.Throw{Sides: combat.Sides}
	switch reason {
	case combat.Basic:
		throw.Icon, throw.Label, throw.Help = "dice", words.T("Basic die"), words.T("Each side always has one.")
	case combat.Defence:
		throw.Icon, throw.Label = "shield", words.T("Defence")
		throw.Help = words.T("A defender on Defend pays {0} for it, once in a battle. Warlords and pirates always have it.", data.BattleCost.Text())
	case combat.Technology:
		throw.Icon, throw.Label = "technology", words.T("Technology")
		throw.Help = words.T("The better technology: level {0} against {1}.", words.Int(own.Tech), words.Int(enemy.Tech))
	case combat.LStars:
		throw.Icon, throw.Label = "satellite", words.T("L-Stars")
		throw.Help = words.T("More L-Stars: {0} against {1}.", words.Int(own.LStars), words.Int(enemy.LStars))
	case combat.LargerForce:
		throw.Icon, throw.Label, throw.Underlined = "attack", words.T("Larger force"), true
		throw.Help = words.T("A force size of {0} against {1}. It is worked out anew each round, and its die is underlined.", words.Int(own.Size()), words.Int(enemy.Size()))
	default:
		throw.Icon, throw.Label, throw.Help = "warning", words.T("Stalemate"), words.T("Neither side could remove anything, so each rolls one more die.")
	}
	return throw
}

func edge(b *combat.Battle, side int, hand combat.Hand) engine.Throw {
	lead := b.Parties[side].Size() - b.Parties[1-side].Size()
	return engine.Throw{
		Icon: "plus", Label: words.T("Edge points"), Sides: combat.Sides, Bonus: hand.Edge,
		Help: words.T("One for every {0} of a lead of {1} in force size, while tanks or boomers are in the battle.", words.Int(b.EdgeStep), words.Int(lead)),
	}
}

// backdrop follows from what a space is good for, as the rules know no terrain.
func (g *guide) backdrop(front play.Front) string {
	switch yield := g.rules.Yields[front.To]; {
	case g.rules.Sea(front.To):
		return "sea"
	case g.rules.Sea(front.From):
		return "coast"
	case g.rules.HomeOf[front.To] != data.NoPower:
		return "city"
	case yield[data.Minerals] > 0:
		return "hills"
	case yield[data.Oil]+yield[data.Grain] > 0:
		return "plains"
	default:
		return "forest"
	}
}

func (g *guide) round(e play.RoundFought) *engine.Round {
	battle, sea := e.Battle(g.rules), g.rules.Sea(e.To)
	round := &engine.Round{Number: e.Number, Terrain: g.backdrop(e.Front), Sides: [2]engine.Side{
		{Seat: e.Attacker, Heading: words.T("Attack")}, {Seat: e.Defender, Heading: words.T("Defence")},
	}}
	var tolls [2]words.Text
	for side, hand := range battle.Hands() {
		shown, party := &round.Sides[side], &battle.Parties[side]
		lost := g.force(play.TroopsOf(e.Lost[side], sea), e.To, shown.Seat)
		for _, stack := range g.force(play.TroopsOf(party.Force, sea), e.To, shown.Seat) {
			toughness := g.rules.Units[kindOf[stack.Unit]].Toughness
			shown.Rows = append(shown.Rows, engine.Row{Stack: stack, Lost: lost.Count(stack.Unit), Note: words.N(toughness, "{0} point each", "{0} points each")})
		}
		for reason, face := range e.Rolls[side] {
			if face > 0 {
				throw := dieFor(&battle, side, combat.Reason(reason))
				throw.Faces = []int{int(face)}
				shown.Throws = append(shown.Throws, throw)
			}
		}
		if hand.Edge > 0 {
			shown.Throws = append(shown.Throws, edge(&battle, side, hand))
		}
		points := e.Rolls[side].Sum() + hand.Edge
		shown.Total, shown.Terms = total(shown.Throws, points, e.Lost[1-side], party.Arm), terms(&battle, side, hand)
		tolls[side] = words.N(points, "{1}: {0} point destroys {2}.", "{1}: {0} points destroy {2}.", shown.Heading, words.Int(e.Lost[1-side].Count()))
	}
	round.Notes = []words.Text{words.Join(" ", tolls[:]...)}
	return round
}

// total shows the faces and edge points behind a side's points, and what became of them.
func total(throws []engine.Throw, points int, lost combat.Force, arm combat.Arm) engine.Fact {
	parts := make([]words.Text, len(throws))
	for i, throw := range throws {
		parts[i] = words.Int(throw.Score())
	}
	left := points - lost.Light*arm.Light.Toughness - lost.Heavy*arm.Heavy.Toughness
	return engine.Fact{
		Label: words.T("Points"), Value: words.Int(points),
		Help: words.T("The sum of {0}. They destroy enemy units. Left over and lost: {1}.", words.Join(" + ", parts...), words.Int(left)),
	}
}

func terms(b *combat.Battle, side int, hand combat.Hand) []engine.Fact {
	facts := []engine.Fact{{Icon: "attack", Label: words.T("Force size"), Value: words.Int(b.Parties[side].Size()), Help: words.T("The fire power of all its units.")}}
	if b.Parties[1-side].Heavy == 0 {
		return facts
	}
	labels, helps := aims()
	aim := engine.Fact{Icon: "target", Label: words.T("Aim at"), Value: labels[0], Help: helps[0]}
	if hand.Dice == 1 {
		aim.Help = words.T("A side with one die cannot remove tanks or boomers.")
	} else if b.Parties[side].HeavyFirst {
		aim.Value, aim.Help = labels[1], helps[1]
	}
	return append(facts, aim)
}
