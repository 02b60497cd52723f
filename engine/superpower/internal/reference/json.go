package reference

import (
	"encoding/json"

	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
)

type powerJSON struct {
	Key    string   `json:"key"`
	Name   string   `json:"name"`
	Homes  []string `json:"homes"`
	Waters string   `json:"waters"`
}

type spaceJSON struct {
	Name string `json:"name"`
	Sea  bool   `json:"sea"`
	data.Amount
	Neighbors []string `json:"neighbors"`
}

func (r reference) BookJSON() ([]byte, error) {
	names := func(ids ...board.ID) (names []string) {
		for _, id := range ids {
			names = append(names, r.rules.Territory(id).Name)
		}
		return names
	}
	book := struct {
		Units   [data.Kinds]data.Unit `json:"units"`
		Powers  []powerJSON           `json:"superpowers"`
		Spaces  []spaceJSON           `json:"territories"`
		Figures data.Figures          `json:"figures"`
	}{Units: r.rules.Units, Figures: r.rules.Figures}
	for _, power := range r.rules.Powers {
		book.Powers = append(book.Powers, powerJSON{power.Key, power.Name, names(power.Homes...), names(power.Waters)[0]})
	}
	for id := range r.rules.All {
		y := r.rules.Yields[id]
		yield := data.Amount{Money: y[data.Money], Oil: y[data.Oil], Grain: y[data.Grain], Minerals: y[data.Minerals]}
		book.Spaces = append(book.Spaces, spaceJSON{names(id)[0], r.rules.Sea(id), yield, names(r.rules.Neighbours(id)...)})
	}
	return json.Marshal(book)
}
