package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
)

// turn is what a computer makes of one view.
type turn struct {
	*computer
	*play.View
	me     *play.Player
	estate play.Estate
	stacks []board.ID // its spaces that have units
	rivals []board.ID // its rivals' spaces that have land units
	siege  siege
	routes *routes // worked out when first needed
}

func newTurn(c *computer, v *play.View) *turn {
	t := &turn{computer: c, View: v, me: &v.Players[v.Viewer], estate: v.Estate(v.Viewer)}
	for id := range board.ID(len(v.Spaces)) {
		switch space := &v.Spaces[id]; {
		case space.Owner == engine.Neutral || space.Units.Empty():
		case space.Owner == v.Viewer:
			t.stacks = append(t.stacks, id)
		case !space.Units.Land().Empty():
			t.rivals = append(t.rivals, id)
		}
	}
	t.siege = t.findSiege()
	return t
}

func (t *turn) mine(id board.ID) bool { return t.Spaces[id].Owner == t.Viewer }

func (t *turn) sea(id board.ID) bool { return t.Rules.Sea(id) }

// size is the force size of the ships, or of the land units.
func (t *turn) size(units play.Troops, sea bool) int {
	light, heavy := data.Pair(sea)
	return units[light]*t.Rules.Units[light].Fire + units[heavy]*t.Rules.Units[heavy].Fire
}

func (t *turn) defence(id board.ID) int { return t.size(t.Spaces[id].Units, t.sea(id)) }

func (t *turn) cost(units play.Troops) int { return t.Value(t.Price(units)) }

// vital reports whether a space keeps its owner in the game.
func (t *turn) vital(id board.ID) bool {
	owner := t.Spaces[id].Owner
	return owner != engine.Neutral && t.Rules.HomeOf[id] == t.Players[owner].Power
}

// decisive reports whether taking a space bears on who is out: it is a rival's home, or a lost one of its own.
func (t *turn) decisive(id board.ID) bool {
	return !t.mine(id) && (t.vital(id) || t.Rules.HomeOf[id] == t.me.Power)
}

// prize is what taking a space is worth, in money.
func (t *turn) prize(id board.ID) int {
	const yard, home, knockout = 40, 100, 900
	worth, owner := t.Value(t.Rules.Yields[id])*t.Horizon, t.Spaces[id].Owner
	if owner != engine.Neutral {
		worth += worth / 2
	}
	if t.Rules.HomeOf[id] != data.NoPower {
		worth += yard
	}
	switch {
	case t.vital(id):
		left := t.HomesHeld(owner)
		worth += home + knockout/(left*left)
	case t.decisive(id):
		worth += home
	}
	return worth
}

// near reports whether a rival's land units are within some steps of a space.
func (t *turn) near(id board.ID, steps int) bool {
	for _, rival := range t.rivals {
		if t.Rules.Distance(id, rival) <= steps {
			return true
		}
	}
	return false
}

// garrison is what stays behind in one of its spaces.
func (t *turn) garrison(id board.ID) (units play.Troops) {
	if id == t.siege.citadel {
		return t.siege.garrison
	}
	if t.mine(id) && t.vital(id) {
		units[data.Army] = t.Guards
	}
	if units.Empty() && !t.sea(id) && t.Pickets > 0 && t.near(id, t.Pickets) {
		units[data.Army] = 1
	}
	return units
}

// spare is the units that can and may leave a territory.
func (t *turn) spare(id board.ID) play.Troops {
	space := &t.Spaces[id]
	if space.Fresh().Empty() {
		return play.Troops{}
	}
	return space.Fresh().Within(space.Units.Minus(t.garrison(id)))
}

// escort is the ships that the cargo can do without.
func (t *turn) escort(fleet play.Troops) (ships play.Troops) {
	for _, kind := range [...]data.Kind{data.Boomer, data.Navy} {
		ships[kind] = fleet[kind]
		if hold := t.Rules.Units[kind].Hold; hold > 0 {
			ships[kind] = min(fleet[kind], t.Room(fleet.Minus(ships).Plus(only(kind, fleet[kind])))/hold)
		}
	}
	return ships
}

// convoy is the ships in a sea that can still sail, with the cargo that they have room for.
func (t *turn) convoy(id board.ID) play.Troops {
	ships := t.Spaces[id].Fresh().Ships()
	convoy := ships.Plus(t.Stow(t.Spaces[id].Units, t.Room(ships)))
	if t.Room(t.Spaces[id].Units.Minus(convoy)) < 0 {
		return play.Troops{}
	}
	return convoy
}

func only(kind data.Kind, n int) (units play.Troops) {
	units[kind] = n
	return units
}

// one is the cheapest of some land units.
func one(units play.Troops) play.Troops {
	if units[data.Army] > 0 {
		return only(data.Army, 1)
	}
	return only(data.Tank, min(1, units[data.Tank]))
}
