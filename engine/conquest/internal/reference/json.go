package reference

import (
	"encoding/json"

	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
)

// Scripts depend on these keys: add to them, but change none.
type (
	bookJSON struct {
		Units     []unitJSON    `json:"units"`
		Countries []countryJSON `json:"countries"`
	}
	unitJSON struct {
		Key        string `json:"key"`
		Name       string `json:"name"`
		Kind       string `json:"kind"`
		Tech       int    `json:"tech"`
		Cost       int    `json:"cost"`
		AttackLand int    `json:"attack_land"`
		AttackAir  int    `json:"attack_air"`
		DefendLand int    `json:"defend_land"`
		DefendAir  int    `json:"defend_air"`
		Move       int    `json:"move"`
		Armor      int    `json:"armor"`
		Deployment int    `json:"deployment"`
	}
	countryJSON struct {
		Key        string        `json:"key"`
		Name       string        `json:"name"`
		Continent  string        `json:"continent"`
		Terrain    string        `json:"terrain"`
		Zone       string        `json:"zone"`
		Resources  resourcesJSON `json:"resources"`
		Neighbours []string      `json:"neighbors"`
	}
	resourcesJSON struct {
		Low    int `json:"low"`
		Medium int `json:"medium"`
		High   int `json:"high"`
	}
)

func (r reference) BookJSON() ([]byte, error) {
	var book bookJSON
	for i := range r.rules.Units {
		unit := &r.rules.Units[i]
		kind, _ := group(unit)
		book.Units = append(book.Units, unitJSON{
			Key: unit.Key, Name: unit.Name, Kind: kind, Tech: unit.Tech, Cost: unit.Cost,
			AttackLand: unit.AttackLand, AttackAir: unit.AttackAir, DefendLand: unit.DefendLand, DefendAir: unit.DefendAir,
			Move: unit.Move, Armor: unit.Armor, Deployment: unit.Deployment,
		})
	}
	for _, id := range r.atlas() {
		country := &r.rules.Countries[id]
		book.Countries = append(book.Countries, countryJSON{
			Key: r.rules.Board.Territory(id).Key, Name: country.Name, Continent: country.Continent,
			Terrain: guide.TerrainName(country.Terrain).String(), Zone: country.Zone.Name,
			Resources:  resourcesJSON{country.Resources[data.Low], country.Resources[data.Medium], country.Resources[data.High]},
			Neighbours: r.neighbours(id),
		})
	}
	return json.MarshalIndent(book, "", "  ")
}
