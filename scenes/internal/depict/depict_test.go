package depict_test

import (
	"image/color"
	"testing"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/depict"
	"coldfront/scenes/internal/mapview"
)

// fleet knows its units by their place in it.
type fleet struct {
	engine.Guide
	units []engine.Unit
}

func (f fleet) Unit(id engine.UnitID) engine.Unit { return f.units[id] }

type table struct{ guide engine.Guide }

func (t table) Guide() engine.Guide              { return t.guide }
func (table) Colour(seat engine.Seat) color.RGBA { return color.RGBA{R: uint8(seat + 1)} }
func (table) Emblem(engine.Seat) string          { return "" }

func TestShipsLeadAFleetAndTheRestFollowInGroups(t *testing.T) {
	first, second := new(engine.Seat(0)), new(engine.Seat(1))
	on := table{fleet{units: []engine.Unit{
		{Icon: "infantry", Owner: first, Aboard: true},
		{Icon: "cruiser", Owner: first, Domain: engine.Sea},
		{Icon: "transport", Owner: first, Domain: engine.Sea},
		{Icon: "submarine", Owner: second, Domain: engine.Sea},
	}}}
	zone := engine.Territory{Owner: engine.Neutral, Units: engine.Force{{Unit: 0, Count: 6}, {Unit: 1, Count: 1}, {Unit: 2, Count: 3}, {Unit: 3, Count: 2}}}
	badge := depict.Badge(on, board.Territory{Sea: true}, zone, engine.Scenery{})
	others := [mapview.MostOthers]mapview.Group{{Colour: on.Colour(1), Icon: "submarine", Count: 2}, {Colour: on.Colour(0), Icon: "infantry", Count: 6}}
	if badge.Neutral || badge.Colour != on.Colour(0) || badge.Icon != "transport" || badge.Count != 4 || badge.Others != others {
		t.Errorf("got %+v", badge)
	}
}

func TestAnUnseenArmyIsWrittenAsAnEstimate(t *testing.T) {
	for want, marks := range map[string]engine.Marks{
		"":    {},
		"30":  {Strength: 30},
		"≤10": {Unseen: true, StrengthMost: 10},
		"≈35": {Unseen: true, Strength: 20, StrengthMost: 50},
		"90+": {Unseen: true, Strength: 90},
	} {
		if got := depict.Strength(marks); got != want {
			t.Errorf("%+v reads %q, want %q", marks, got, want)
		}
	}
}

func TestAnAttackerStandsOutAsOneArmy(t *testing.T) {
	host, attacker := new(engine.Seat(0)), new(engine.Seat(1))
	on := table{fleet{units: []engine.Unit{
		{Icon: "infantry", Owner: host}, {Icon: "fighter", Owner: host, Domain: engine.Air},
		{Icon: "tank", Owner: attacker}, {Icon: "bomber", Owner: attacker, Domain: engine.Air},
	}}}
	land := engine.Territory{Units: engine.Force{{Unit: 0, Count: 8}, {Unit: 1, Count: 1}, {Unit: 2, Count: 5}, {Unit: 3, Count: 2}}, Marks: engine.Marks{Contested: true}}
	others := [mapview.MostOthers]mapview.Group{{Colour: on.Colour(1), Icon: "tank", Count: 7, Bold: true}, {Colour: on.Colour(0), Icon: "fighter", Count: 1}}
	if badge := depict.Badge(on, board.Territory{}, land, engine.Scenery{}); badge.Count != 8 || badge.Others != others {
		t.Errorf("got %+v", badge)
	}
}
