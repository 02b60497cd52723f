package data

import "coldfront/engine/words"

// Good is money or one of the resources.
type Good int

// The goods.
const (
	Money Good = iota
	Oil
	Grain
	Minerals
)

// Resources are the goods that the market trades.
var Resources = [...]Good{Oil, Grain, Minerals}

// Icon names its picture.
func (g Good) Icon() string { return [...]string{"money", "oil", "grain", "mineral"}[g] }

// Name is what a good is called in a heading.
func (g Good) Name() words.Text {
	return [...]words.Text{words.T("Money"), words.T("Oil"), words.T("Grain"), words.T("Minerals")}[g]
}

// Count spells an amount of the good out.
func (g Good) Count(n int) words.Text {
	switch g {
	case Oil:
		return words.T("{0} oil", words.Int(n))
	case Grain:
		return words.T("{0} grain", words.Int(n))
	case Minerals:
		return words.N(n, "{0} mineral", "{0} minerals")
	default:
		return words.T("${0}", words.Int(n))
	}
}

// Goods holds an amount of each Good.
type Goods [Minerals + 1]int

// BattleCost is what an attack costs, and a defender's second die.
var BattleCost = Goods{Oil: 1, Grain: 1, Minerals: 1}

// Plus returns both together.
func (g Goods) Plus(other Goods) Goods {
	for good, n := range other {
		g[good] += n
	}
	return g
}

// Times multiplies every amount.
func (g Goods) Times(n int) Goods {
	for good := range g {
		g[good] *= n
	}
	return g
}

// Minus returns what is left without other.
func (g Goods) Minus(other Goods) Goods { return g.Plus(other.Times(-1)) }

// Covers reports whether there is enough of everything to pay a price.
func (g Goods) Covers(price Goods) bool {
	for good, n := range price {
		if g[good] < n {
			return false
		}
	}
	return true
}

// Text lists the amounts that are not 0.
func (g Goods) Text() words.Text {
	var parts []words.Text
	for good, n := range g {
		if n != 0 {
			parts = append(parts, Good(good).Count(n))
		}
	}
	if len(parts) == 0 {
		return Money.Count(0)
	}
	return words.Join(", ", parts...)
}

// Amount is Goods as a data file writes them.
type Amount struct {
	Money    int `toml:"money" json:"money" range:"0 500"`
	Oil      int `toml:"oil" json:"oil" range:"0 99 optional"`
	Grain    int `toml:"grain" json:"grain" range:"0 99 optional"`
	Minerals int `toml:"minerals" json:"minerals" range:"0 99 optional"`
}

// Goods converts it.
func (a Amount) Goods() Goods { return Goods{a.Money, a.Oil, a.Grain, a.Minerals} }
