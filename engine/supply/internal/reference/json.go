package reference

import (
	"encoding/json"

	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
)

// Scripts depend on these keys: add to them, but change none.
type (
	bookJSON struct {
		Units     []unitJSON    `json:"units"`
		Forces    []forceJSON   `json:"forces"`
		Victory   []rowJSON     `json:"victory"`
		Defence   []rowJSON     `json:"defence"`
		Countries []countryJSON `json:"countries"`
	}
	unitJSON struct {
		Key       string             `json:"key"`
		Name      string             `json:"name"`
		Price     float64            `json:"price"`
		Supply    float64            `json:"supply"`
		Attack    map[string]float64 `json:"attack"`
		Defence   map[string]float64 `json:"defence"`
		Motorised bool               `json:"motorised"`
		Irregular bool               `json:"irregular"`
	}
	forceJSON struct {
		Key     string   `json:"key"`
		Name    string   `json:"name"`
		Roster  []string `json:"roster"`
		Start   []string `json:"start"`
		Forests bool     `json:"forests"`
	}
	rowJSON struct {
		From     *int `json:"from"` // null in the first row
		Damage   int  `json:"damage"`
		Recruits bool `json:"recruits,omitempty"`
		Loot     int  `json:"loot,omitempty"`
	}
	countryJSON struct {
		Key        string   `json:"key"`
		Name       string   `json:"name"`
		Terrain    string   `json:"terrain"`
		Income     int      `json:"income"`
		Neighbours []string `json:"neighbors"`
	}
)

func (r reference) unitJSON(id data.TypeID) unitJSON {
	t := r.rules.Types[id]
	unit := unitJSON{
		Key: t.Key, Name: t.Name, Price: play.Stock(r.rules, id).Price(r.rules).Float(), Supply: t.Traits[data.Supply].Float(),
		Attack: map[string]float64{}, Defence: map[string]float64{}, Motorised: t.Motorised, Irregular: t.Irregular,
	}
	for terrain := range data.Field + 1 {
		key := guide.TerrainKeys[terrain]
		unit.Attack[key], unit.Defence[key] = t.Traits[terrain.Attack()].Float(), t.Traits[terrain.Defence()].Float()
	}
	return unit
}

func (r reference) BookJSON() ([]byte, error) {
	var book bookJSON
	for id := range data.TypeID(len(r.rules.Types)) {
		book.Units = append(book.Units, r.unitJSON(id))
	}
	keys := func(ids []data.TypeID) []string {
		keys := make([]string, len(ids))
		for i, id := range ids {
			keys[i] = r.rules.Types[id].Key
		}
		return keys
	}
	for _, force := range r.rules.Forces {
		book.Forces = append(book.Forces, forceJSON{force.Key, force.Name, keys(force.Roster), keys(force.Start), force.Forests})
	}
	for _, row := range r.rules.Victory {
		book.Victory = append(book.Victory, rowJSON{&row.From, row.Damage, row.Recruits, row.Loot})
	}
	for _, row := range r.rules.Defence {
		book.Defence = append(book.Defence, rowJSON{From: &row.From, Damage: row.Damage})
	}
	book.Victory[0].From, book.Defence[0].From = nil, nil
	for id, territory := range r.rules.Board.Territories() {
		country := countryJSON{Key: territory.Key, Name: territory.Name, Terrain: guide.TerrainKeys[r.rules.Countries[id].Terrain], Income: r.income(board.ID(id))}
		for _, next := range r.rules.Board.Neighbours(board.ID(id)) {
			country.Neighbours = append(country.Neighbours, r.rules.Board.Territory(next).Name)
		}
		book.Countries = append(book.Countries, country)
	}
	return json.MarshalIndent(book, "", "  ")
}
