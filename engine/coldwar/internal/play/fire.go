package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
)

// Field is all that the values in a battle depend on, besides the units. With
// only Rules and Kind set, no special rule applies but the units' own.
type Field struct {
	Rules *data.Rules
	Kind  BattleKind
	Techs [data.Powers]Techs
	// Homeland is an original Chinese territory, and Afghanistan is that country while neutral.
	Homeland, Afghanistan bool
	Finland               bool // in round 1
	Satellites, Sonar     bool
	// Unescorted is an interception in which only bombers are left.
	Unescorted bool
}

// Fire is what a unit rolls: so many Dice, each scoring so many Kills on Need
// or lower. A unit that does not fire has no dice.
type Fire struct {
	Need, Dice, Kills int
	Rule              Rule // the last special one that changed it, or 0
}

func (f *Field) has(u Unit, tech Tech) bool {
	return u.Owner != engine.Neutral && f.Techs[u.Owner].Has(tech)
}

func (fire *Fire) raise(need int, rule Rule) {
	if need > fire.Need {
		fire.Need, fire.Rule = need, rule
	}
}

func (f *Field) add(fire *Fire, bonus int, rule Rule) {
	fire.raise(min(fire.Need+bonus, f.Rules.Battle.Highest), rule)
}

// Attack is an attacking unit's fire.
func (f *Field) Attack(u Unit) Fire {
	r, t := f.Rules, &f.Rules.Types[u.Kind]
	if t.Attack == 0 || u.Is(Ferry) {
		return Fire{}
	}
	fire := Fire{Need: t.Attack, Dice: 1, Kills: 1}
	switch {
	case u.Kind == data.Bomber && f.Kind == AirBattle && !f.Unescorted:
		return Fire{}
	case u.Kind == data.Bomber && f.Kind == AirBattle:
		fire.Need, fire.Rule = r.Battle.BomberInAir, RuleEscorts
	case u.Kind == data.Bomber && f.has(u, HeavyBombing):
		fire.Dice, fire.Rule = r.Research.HeavyDice, RuleHeavyBombing
	case u.Is(Damaged):
		fire.Need, fire.Rule = r.Battle.Damaged, RuleDamage
	case u.Kind == data.Sub && u.Is(Stealth):
		fire.raise(r.Research.StealthAttack, RuleStealth)
	case u.Kind == data.Tank && f.has(u, InfraRed):
		fire.raise(r.Research.InfraRed, RuleInfraRed)
	case u.Kind == data.Seal && f.Kind == SeaBattle:
		fire.raise(t.Landed, RuleSealAtSea)
	case u.Is(Airlifted):
		fire.raise(t.Airlifted, deliveryRule(u.Kind))
	case u.Is(Landed):
		fire.raise(t.Landed, deliveryRule(u.Kind))
	}
	if f.Homeland && u.Owner == data.China && u.Kind.Foot() {
		fire.raise(r.Battle.Homeland, RuleHomeland)
	}
	if f.Satellites && watched(u) {
		f.add(&fire, r.Battle.Satellites, RuleSatellites)
	}
	return fire
}

// watched reports whether spy satellites help a unit.
func watched(u Unit) bool {
	return u.Owner == data.USA && (u.Kind == data.Infantry || u.Kind == data.Marine)
}

func deliveryRule(kind data.Kind) Rule {
	switch kind {
	case data.Seal:
		return RuleSeal
	case data.Spetsnaz:
		return RuleSpetsnaz
	default:
		return RuleAirlift
	}
}

// Defence is a defending unit's fire.
func (f *Field) Defence(u Unit) Fire {
	r := f.Rules
	fire := Fire{Need: r.Types[u.Kind].Defence(u.Owner), Dice: 1, Kills: 1}
	switch {
	case fire.Need == 0:
		return Fire{}
	case f.Kind == AirBattle && f.Unescorted:
		fire.Need, fire.Rule = r.Battle.AgainstBombers, RuleEscorts
	case f.Kind == ArabIsraeli && u.Kind == data.Infantry:
		fire.Need, fire.Kills, fire.Rule = r.Israel.InfantryDefence, r.Israel.Kills, RuleIsrael
	case f.Kind == ArabIsraeli && u.Kind == data.Fighter:
		fire.Kills, fire.Rule = r.Israel.Kills, RuleIsrael
	case f.Kind == SeaBattle && u.Kind == data.Helicopter:
		fire.Need, fire.Rule = r.Battle.DeckDefence, RuleOnDeck
	case u.Is(Damaged):
		fire.Need, fire.Rule = r.Battle.Damaged, RuleDamage
	case f.Afghanistan && u.Kind == data.Infantry && u.Owner == engine.Neutral:
		fire.raise(r.Battle.AfghanDefence, RuleAfghanistan)
	case f.Finland:
		fire.Kills, fire.Rule = r.Battle.FinlandKills, RuleFinland
	}
	if u.Kind.Ship() && u.Kind != data.Sub && f.has(u, Phalanx) {
		f.add(&fire, r.Research.Phalanx, RulePhalanx)
	}
	if f.Sonar && u.Owner == data.NATO {
		f.add(&fire, r.Battle.Sonar, RuleSonar)
	}
	return fire
}

// Fire is Attack or Defence, by side.
func (f *Field) Fire(side Side, u Unit) Fire {
	if side == Attacker {
		return f.Attack(u)
	}
	return f.Defence(u)
}

// Source is the kind of unit that scored a hit, which limits who can take it.
type Source int

// The sources.
const (
	BySurface Source = iota // anything not named below
	BySub
	ByAir
	BySeal
	sources
)

// SourceOf says how a unit's hits are counted.
func SourceOf(kind data.Kind) Source {
	switch {
	case kind == data.Sub:
		return BySub
	case kind.Air():
		return ByAir
	case kind == data.Seal:
		return BySeal
	default:
		return BySurface
	}
}

// Hits counts hits by their source.
type Hits [sources]int

// Victim is a unit as the choice of casualties sees it.
type Victim struct {
	Unit
	Lives int // hits that it can still take: 2 for a sound battleship
	Worth int // its price, with all aboard
	Guard int // its defence, which breaks ties
	// Deep is a sub that aircraft cannot hit, and Offshore one that the SEAL cannot.
	Deep, Offshore bool
}

// Victim describes a unit that carries nothing and has not been hit in this round.
func (f *Field) Victim(u Unit) Victim {
	return Victim{Unit: u, Lives: lives(u), Worth: f.Rules.Types[u.Kind].Price(u.Owner), Guard: f.Defence(u).Need}
}

// Takes reports whether a hit from a source can fall on the unit.
func (v *Victim) Takes(source Source) bool {
	switch source {
	case BySub:
		return !v.Kind.Air() && v.Kind != data.Seal
	case ByAir:
		return !v.Deep
	case BySeal:
		return !v.Offshore
	default:
		return true
	}
}

// CasualtyOrder compares units for the default order of dying: cheapest first and AA guns last.
// Sound battleships are damaged before any of them dies.
func CasualtyOrder(a, b Victim) int {
	if last := a.Kind == data.AA; last != (b.Kind == data.AA) {
		if last {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(a.Worth, b.Worth), cmp.Compare(a.Guard, b.Guard), cmp.Compare(a.ID, b.ID))
}

// ledger says, for each set of sources, how many more victims its hits can
// serve. By Hall's theorem a choice is legal while no entry falls below zero.
type ledger [1 << sources]int

func newLedger(hits Hits) (l ledger) {
	for set := range l {
		for source, n := range hits {
			l[set] += n * (set >> source & 1)
		}
	}
	return l
}

// take lays one hit on a victim, if one is left that can fall on it.
func (l *ledger) take(v *Victim) bool {
	takes := 0
	for source := range sources {
		if v.Takes(source) {
			takes |= 1 << source
		}
	}
	for set, left := range l {
		if set&takes == takes && left == 0 {
			return false
		}
	}
	for set := range l {
		if set&takes == takes {
			l[set]--
		}
	}
	return true
}

// DefaultCasualties names a unit for each hit that can be taken, in the default order. It sorts victims.
func DefaultCasualties(victims []Victim, hits Hits) (chosen []UnitID) {
	slices.SortFunc(victims, CasualtyOrder)
	l := newLedger(hits)
	for _, lives := range [...]int{2, 1} {
		for i := range victims {
			if v := &victims[i]; v.Lives >= lives && l.take(v) {
				chosen = append(chosen, v.ID)
			}
		}
	}
	return chosen
}
