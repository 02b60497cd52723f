package data

import "coldfront/engine/words"

// Points is an amount of supply, damage or combat value, counted in halves.
type Points int

// The least and the most of a trait.
const (
	Half      Points = 1
	One       Points = 2
	MostTrait        = 500 * One
)

// Whole is n points.
func Whole(n int) Points { return Points(n) * One }

// Float is the amount in whole points, for showing it.
func (p Points) Float() float64 { return float64(p) / float64(One) }

// Text writes the amount for a player.
func (p Points) Text() words.Text { return words.Decimal(p.Float(), 1) }

// Halved is what is left of a combat value without supply.
func (p Points) Halved() Points { return min(p, p.percentUp(50)) }

// percentUp is a share of the amount, rounded up to whole points.
func (p Points) percentUp(percent int) Points { return Whole((int(p)*percent + 199) / 200) }

// Percent is a share of the amount, rounded to the nearest whole point with
// halves up. All of it is exactly all of it.
func (p Points) Percent(percent int) Points { return min(p, Whole((int(p)*percent+100)/200)) }

// IsTrait reports whether a trait can have the value.
func (p Points) IsTrait() bool { return p == Half || p >= One && p <= MostTrait && p%One == 0 }

// Trait is one of a unit's seven figures.
type Trait int

// The traits.
const (
	Supply Trait = iota
	AttackForest
	AttackCity
	AttackField
	DefenceForest
	DefenceCity
	DefenceField
)

// Traits holds a unit's figures by Trait.
type Traits [DefenceField + 1]Points

// Exists reports whether t is one of the traits.
func (t Trait) Exists() bool { return t >= Supply && t <= DefenceField }

// Attack is the trait that attacks a country of the terrain.
func (t Terrain) Attack() Trait { return AttackForest + Trait(t) }

// Defence is the trait that defends one.
func (t Terrain) Defence() Trait { return DefenceForest + Trait(t) }

// Bonus is the value of a trait after a bonus.
func (f *Figures) Bonus(trait Trait, value Points) Points {
	return f.step(trait, value, trait != Supply)
}

// WeakPoint is the value of a trait after a weak point.
func (f *Figures) WeakPoint(trait Trait, value Points) Points {
	return f.step(trait, value, trait == Supply)
}

func (f *Figures) step(trait Trait, value Points, up bool) Points {
	size := value.percentUp(f.Recruiting.CombatPercent)
	if trait == Supply {
		size = value.percentUp(f.Recruiting.SupplyPercent)
	}
	switch {
	case !up:
		return max(Half, value-size)
	case value == Half:
		return One
	default:
		return min(MostTrait, value+size)
	}
}

// TraitNames go by Trait.
var TraitNames = [...]words.Text{
	words.T("Supply cost"),
	words.T("Forest attack"), words.T("City attack"), words.T("Field attack"),
	words.T("Forest defence"), words.T("City defence"), words.T("Field defence"),
}
