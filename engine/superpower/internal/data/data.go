// Package data reads and checks the figures, units, superpowers and yields of Superpower.
package data

import (
	"coldfront/engine/board"
	"coldfront/engine/internal/globe"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/words"
)

// Rules is all of the rule set's data. It is immutable.
type Rules struct {
	Figures
	*globe.Globe
	Units  [Kinds]Unit
	Powers []Power
	Yields []Goods   // by space
	Guards []int     // by space: the fewest warlords or pirates that it starts with
	HomeOf []PowerID // by space
	Homes  []board.ID
	Files  map[string]string // as read, by path
}

// Figures are those of rules.toml, which explains them.
type Figures struct {
	Store int `toml:"store" json:"store" range:"1 99"`
	Start struct {
		Money     int `toml:"money" json:"money" range:"0 10000"`
		PerSeat   int `toml:"per_seat" json:"per_seat" range:"0 1000"`
		Resources int `toml:"resources" json:"resources" range:"0 99"`
		Tech      int `toml:"tech" json:"tech" range:"0 50"`
		Armies    int `toml:"armies" json:"armies" range:"0 15"`
		Navies    int `toml:"navies" json:"navies" range:"0 50"`
	} `toml:"start" json:"start"`
	Neutrals struct {
		Fewest   int      `toml:"fewest" json:"fewest" range:"0 50"`
		PerMoney int      `toml:"per_money" json:"per_money" range:"1 1000"`
		Extra    int      `toml:"extra" json:"extra" range:"0 50"`
		Home     int      `toml:"home" json:"home" range:"0 50"`
		Buffer   int      `toml:"buffer" json:"buffer" range:"0 50"`
		Buffers  []string `toml:"buffers" json:"buffers"`
	} `toml:"neutrals" json:"neutrals"`
	Market struct {
		Floor    int `toml:"floor" json:"floor" range:"1 1000"`
		Usual    int `toml:"usual" json:"usual" range:"1 1000"`
		Ceiling  int `toml:"ceiling" json:"ceiling" range:"1 1000"`
		Step     int `toml:"step" json:"step" range:"0 100"`
		Recovery int `toml:"recovery" json:"recovery" range:"1 1000"`
		Wobble   int `toml:"wobble" json:"wobble" range:"0 100"`
	} `toml:"market" json:"market"`
	Movement struct {
		Land int `toml:"land" json:"land" range:"1 50"`
		Sea  int `toml:"sea" json:"sea" range:"1 50"`
	} `toml:"movement" json:"movement"`
	Combat struct {
		EdgeStep int `toml:"edge_step" json:"edge_step" range:"1 1000"`
	} `toml:"combat" json:"combat"`
	Technology struct {
		Prices    []int `toml:"prices" json:"prices" range:"1 10000"`
		FreeLevel int   `toml:"free_level" json:"free_level" range:"0 50"`
	} `toml:"technology" json:"technology"`
	LStars struct {
		Most  int    `toml:"most" json:"most" range:"1 99"`
		Price Amount `toml:"price" json:"price"`
		Rise  int    `toml:"rise" json:"rise" range:"0 1000"`
	} `toml:"lstars" json:"lstars"`
	Worth struct {
		Incomes int `toml:"incomes" json:"incomes" range:"0 100"`
	} `toml:"worth" json:"worth"`
}

// TopTech is the highest level of either technology.
func (f *Figures) TopTech() int { return len(f.Technology.Prices) }

// Attacks is the number that a player has in a turn, by the level of its lower technology.
func (f *Figures) Attacks(level int) int { return 1 + max(0, level-f.Technology.FreeLevel) }

// Kind is one of the four kinds of unit.
type Kind int

// The kinds.
const (
	Army Kind = iota
	Tank
	Navy
	Boomer
	Kinds // their number
)

// KindKeys name the kinds in data files. They name their icons too.
var KindKeys = [Kinds]string{"army", "tank", "navy", "boomer"}

// Ship reports whether the kind fights at sea.
func (k Kind) Ship() bool { return k >= Navy }

// Pair returns the light and the heavy kind that fight at sea, or on land.
func Pair(sea bool) (light, heavy Kind) {
	if sea {
		return Navy, Boomer
	}
	return Army, Tank
}

// Unit describes a Kind, as units.toml explains.
type Unit struct {
	Name string `toml:"name" json:"name"`
	Fire int    `toml:"fire" json:"fire_power" range:"1 100"`
	// Two dice must be able to reach the toughness, or a battle might never end.
	Toughness int    `toml:"toughness" json:"points_to_destroy" range:"1 12"`
	Tech      int    `toml:"tech" json:"tech" range:"0 50"`
	Price     Amount `toml:"price" json:"price"`
	Salary    int    `toml:"salary" json:"salary" range:"0 100"`
	Load      int    `toml:"load" json:"load" range:"1 100 optional"`
	Hold      int    `toml:"hold" json:"hold" range:"0 100 optional"`
}

// Arm describes the units that fight at sea, or on land.
func (r *Rules) Arm(sea bool) combat.Arm {
	light, heavy := Pair(sea)
	return combat.Arm{
		Light: combat.Profile{Fire: r.Units[light].Fire, Toughness: r.Units[light].Toughness},
		Heavy: combat.Profile{Fire: r.Units[heavy].Fire, Toughness: r.Units[heavy].Toughness},
	}
}

// UnitName is what a kind is called on screen.
func (r *Rules) UnitName(kind Kind) words.Text { return words.Name(r.Units[kind].Name) }

// PowerID is a superpower.
type PowerID int

// NoPower stands where there is none.
const NoPower PowerID = -1

// Power is a superpower as a game begins.
type Power struct {
	Key, Name string
	Homes     []board.ID
	Waters    board.ID
}

// PowerName is what a superpower is called on screen.
func (r *Rules) PowerName(id PowerID) words.Text { return words.Name(r.Powers[id].Name) }

// HomeYield is the income that a superpower starts with.
func (r *Rules) HomeYield(id PowerID) Goods {
	total := r.Yields[r.Powers[id].Waters]
	for _, home := range r.Powers[id].Homes {
		total = total.Plus(r.Yields[home])
	}
	return total
}
