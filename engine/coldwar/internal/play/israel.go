package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
)

// ArabIsraeliArmies lists the temporary units of that battle, as it would be fought now.
// They are neutral, and their IDs belong to no unit on the board.
func (s *State) ArabIsraeliArmies() (sides [2][]Unit) {
	at, forces := &s.Rules.At, &s.Rules.Forces
	arabs := []data.Counts{forces.Iraq, forces.Syria, forces.SaudiArabia}
	if s.Spaces[at.Syria].Owner == data.NATO {
		arabs[1] = forces.SyriaInNATO
	}
	if s.Spaces[at.SaudiArabia].Owner == data.NATO {
		arabs = arabs[:2]
	}
	mint := State{NextID: s.NextID}
	for _, counts := range arabs {
		sides[Attacker] = append(sides[Attacker], mint.newUnits(engine.Neutral, counts, at.TransJordan)...)
	}
	sides[Defender] = mint.newUnits(engine.Neutral, forces.Israel, at.TransJordan)
	return sides
}

func (g *Game) arabIsraeliWar() {
	at, sides := &g.Rules.At, g.ArabIsraeliArmies()
	g.NextID += UnitID(len(sides[Attacker]) + len(sides[Defender]))
	field := Field{Rules: g.Rules, Kind: ArabIsraeli}
	clash := Clash{Front: Front{ArabIsraeli, at.TransJordan}, From: at.Iraq, Attacker: engine.Neutral, Defender: engine.Neutral, Round: 1}
	g.tell(BattleBegan{Clash: clash, Sides: bothPieces(sides), Rules: []Rule{RuleIsrael}})
	for round := 1; len(sides[Attacker]) > 0 && len(sides[Defender]) > 0; round++ {
		clash.Round = round
		g.tell(RoundBegan{clash, bothPieces(sides)})
		left := sides
		for _, firing := range []Side{Attacker, Defender} {
			volley := Volley{Clash: clash, Side: firing, Sides: bothPieces(sides)}
			hits := g.shoot(&volley, sides[firing], func(u Unit) Fire { return field.Fire(firing, u) })
			struck := firing.other()
			dead := field.arabIsraeliLosses(struck, sides[struck], hits)
			if left[struck] = only(sides[struck], func(u Unit) bool { return !holds(dead, u.ID) }); len(dead) > 0 {
				g.tell(Lost{Clash: clash, Side: struck, Units: pieces(dead), Rule: RuleBattle})
			}
		}
		sides = left
	}
	captured := len(sides[Defender]) == 0 && slices.ContainsFunc(sides[Attacker], isTroop)
	g.tell(BattleEnded{clash, resultOf(len(sides[Attacker]) > 0, len(sides[Defender]) > 0), captured, bothPieces(sides)})
	if captured {
		g.israelFalls()
		return
	}
	g.join(joining{at.SaudiArabia, data.NATO, RuleIsraelHeld}, joining{at.Syria, data.NATO, RuleIsraelHeld})
	if g.Neutral(at.Iraq) {
		g.Story.IraqClosed = true
		g.ruled(RuleIsraelHeld, data.Warsaw, at.Iraq)
	}
}

// arabIsraeliLosses follows the default order, but the Arabs keep a land unit to the end.
func (f *Field) arabIsraeliLosses(struck Side, units []Unit, hits Hits) []Unit {
	order := slices.SortedFunc(slices.Values(units), func(a, b Unit) int { return CasualtyOrder(f.Victim(a), f.Victim(b)) })
	if troops := only(order, isTroop); struck == Attacker && len(troops) > 0 {
		last := troops[len(troops)-1]
		order = append(without(order, last), last)
	}
	return order[:min(len(order), hits[BySurface]+hits[ByAir])]
}

func (g *Game) israelFalls() {
	id, owner := g.Rules.At.TransJordan, g.Spaces[g.Rules.At.Iraq].Owner
	g.destroy(only(g.In(id), func(u Unit) bool { return !u.Kind.Fixture() }), RuleIsraelFell)
	g.Spaces[id].Owner, g.Story.JordanIraqi = owner, owner == engine.Neutral
	g.tell(Joined{id, owner, pieces(g.change(g.In(id), func(u *Unit) { u.Owner = owner })), RuleIsraelFell})
}
