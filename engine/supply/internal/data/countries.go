package data

import (
	"slices"

	"coldfront/engine/internal/countries"
	"coldfront/engine/internal/ruledata"
)

// setMap reads the map that the figures name.
func (r *Rules) setMap(s ruledata.Spot) {
	const medium = 1
	wooded := ruledata.FindAll[int](countries.TerrainKeys(s), s.At("land", "forest"), r.Land.Forest, 0)
	var rows []countries.Country
	if r.Board, rows = countries.Read(s, r.Map, r.Zones); r.Board == nil {
		return
	}
	for _, row := range rows {
		country := Country{Terrain: Field, Resources: row.Resources[medium], Zone: row.Zone}
		if country.Resources >= r.Land.CityResources {
			country.Terrain = City
		} else if slices.Contains(wooded, slices.Index(countries.Terrains, row.Terrain)) {
			country.Terrain = Forest
		}
		r.Countries = append(r.Countries, country)
	}
}
