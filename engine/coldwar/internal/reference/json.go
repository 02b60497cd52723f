package reference

import (
	"encoding/json"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
)

type unitJSON struct {
	Key     string         `json:"key"`
	Name    string         `json:"name"`
	Attack  int            `json:"attack"`
	Defence map[string]int `json:"defence"`
	Move    map[string]int `json:"move"`
	Price   map[string]int `json:"price"` // only of the powers that can buy it
	Most    int            `json:"most,omitempty"`
}

type spaceJSON struct {
	Key       string         `json:"key"`
	Name      string         `json:"name"`
	Sea       bool           `json:"sea"`
	Owner     string         `json:"owner"`
	Value     int            `json:"value"`
	Units     map[string]int `json:"units"`
	Neighbors []string       `json:"neighbors"`
}

func (r reference) BookJSON() ([]byte, error) {
	var book struct {
		Powers [data.Powers]string `json:"powers"`
		Units  []unitJSON          `json:"units"`
		Spaces []spaceJSON         `json:"spaces"`
	}
	book.Powers = data.PowerKeys
	for _, t := range r.rules.Types {
		unit := unitJSON{t.Key, t.Name, t.Attack, map[string]int{}, map[string]int{}, map[string]int{}, t.Most}
		for seat := range engine.Seat(data.Powers) {
			power := data.PowerKeys[seat]
			if unit.Defence[power], unit.Move[power] = t.Defence(seat), t.Move(seat); t.Price(seat) > 0 {
				unit.Price[power] = t.Price(seat)
			}
		}
		book.Units = append(book.Units, unit)
	}
	for id := range r.rules.All {
		printed, place := r.rules.Spaces[id], r.rules.Territory(id)
		space := spaceJSON{Key: place.Key, Name: place.Name, Sea: place.Sea, Owner: "neutral", Value: printed.Value, Units: map[string]int{}}
		if printed.Owner != engine.Neutral {
			space.Owner = data.PowerKeys[printed.Owner]
		}
		for kind, n := range printed.Units {
			if n > 0 {
				space.Units[data.KindKeys[kind]] = n
			}
		}
		for _, next := range r.rules.Neighbours(id) {
			space.Neighbors = append(space.Neighbors, r.rules.Territory(next).Name)
		}
		book.Spaces = append(book.Spaces, space)
	}
	return json.MarshalIndent(book, "", "  ")
}
