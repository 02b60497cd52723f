package guide

import (
	"cmp"
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// mission is one way to send units to a space.
type mission int

const (
	plainly mission = iota
	byAir
	bySea
	raiding
	engaging
	missions
)

var missionWords = [missions]struct{ label, help words.Text }{
	plainly:  {words.T("Direct"), words.T("Troops walk if they can, and otherwise take the transports that are in reach.")},
	byAir:    {words.T("Airlift"), words.T("Bombers and helicopters carry the troops, and do not fight.")},
	bySea:    {words.T("Embark"), words.T("Transports take the troops into the sea battle, to land them once it is won.")},
	raiding:  {words.T("Raid"), words.T("Bombers strike the factory, and cost its owner money. Other aircraft escort them.")},
	engaging: {words.T("Attack"), words.T("Attack those who would otherwise be left in peace.")},
}

const missionField = "mission"

func lifts(u play.Unit) bool { return u.Kind == data.Bomber || u.Kind == data.Helicopter }

// hostile reports whether entering a space is an attack in itself.
func (g *guide) hostile(id board.ID) bool {
	if g.rules.Sea(id) {
		return g.attacking() && g.view.Hostile(g.seat, id)
	}
	return g.attacking() && !g.view.Welcome(g.seat, id) && !g.view.Unclaimed(id)
}

// bystanders reports whether a space has a host or a fleet that is only fought on purpose.
func (g *guide) bystanders(id board.ID) bool {
	return g.attacking() && (g.view.Guest(g.seat, id) || slices.ContainsFunc(g.view.In(id), func(u play.Unit) bool {
		return u.Kind.Ship() && !data.Friendly(g.seat, u.Owner) && !g.view.Enemy(g.seat, u.Owner)
	}))
}

// applies rules out at a glance most missions that make no sense.
func (g *guide) applies(m mission, from, to board.ID) bool {
	switch m {
	case byAir:
		return !g.rules.Sea(to) && slices.ContainsFunc(g.ready(from), lifts)
	case bySea:
		return g.offshore(from, to)
	case raiding:
		return g.in(play.CombatMove) && g.hostile(to) && g.view.Has(to, data.Factory) && g.view.Has(from, data.Bomber)
	case engaging:
		return g.bystanders(to)
	default:
		return true
	}
}

// offshore reports whether an attack goes from land against ships. Troops join that only on purpose.
func (g *guide) offshore(from, to board.ID) bool {
	return !g.rules.Sea(from) && g.rules.Sea(to) && g.hostile(to)
}

// sortie is a move with as many of some units as can make it.
type sortie struct {
	move  play.Move
	route play.Route
	units []play.Unit
	// refusal says why the first that stays behind does.
	refusal error
}

// send tries the units together and then one by one, since a stack often holds some that cannot come along.
func (g *guide) send(m mission, units []play.Unit, to board.ID) (s sortie) {
	s.move = play.Move{To: to, Raid: m == raiding, Engage: m == engaging, Declare: g.attacking()}
	if len(units) == 0 {
		s.refusal = words.Errorf("Choose at least one unit.")
		return s
	}
	switch from := units[0].Space; {
	case m == byAir:
		carriers := those(g.ready(from), func(u play.Unit) bool {
			return lifts(u) && u.Owner == g.seat && g.allows(play.Move{Units: []play.UnitID{u.ID}, To: to, Declare: s.move.Declare})
		})
		if len(carriers) == 0 { // for a free island, or so that the rules give the reason
			carriers = those(g.ready(from), lifts)
		}
		// Those that were left out of the force are the first to carry.
		slices.SortStableFunc(carriers, func(a, b play.Unit) int {
			return guidekit.Bit(slices.Contains(units, a)) - guidekit.Bit(slices.Contains(units, b))
		})
		s.move.By, units = play.IDs(carriers), those(units, func(u play.Unit) bool { return u.Kind.Land() })
	case m == raiding, m == plainly && g.offshore(from, to):
		units = those(units, func(u play.Unit) bool { return u.Kind.Air() })
	}
	try := func(units []play.Unit) error {
		move := s.move
		move.Units = g.named(units, to)
		route, err := g.view.Route(move)
		if err == nil {
			s.move, s.route, s.units = move, route, units
		}
		return err
	}
	if s.refusal = try(units); s.refusal == nil || len(units) < 2 {
		return s
	}
	// Those who carry or lead others come first.
	units = slices.Clone(units)
	foot := those(units, func(u play.Unit) bool { return u.Kind.Foot() && u.Kind != data.Seal })
	rank := func(u play.Unit) int {
		// A transport is better filled with a tank than with one foot unit.
		odd := len(foot)%g.rules.Room.Transport == 1 && u == foot[len(foot)-1]
		return 3*g.rank(u) + guidekit.Bit(!u.Kind.Foot()) + 2*guidekit.Bit(odd)
	}
	slices.SortStableFunc(units, func(a, b play.Unit) int {
		if m == byAir { // the few seats go to those who gain by the flight
			return g.rules.Types[b.Kind].Airlifted - g.rules.Types[a.Kind].Airlifted
		}
		return rank(a) - rank(b)
	})
	s.refusal = nil
	for range 2 { // some can go only in company
		for _, u := range units {
			if !slices.Contains(s.units, u) {
				s.refusal = cmp.Or(s.refusal, try(append(slices.Clip(s.units), u)))
			}
		}
		if len(s.units) == 0 || len(s.units) == len(units) {
			break
		}
	}
	return s
}

func (g *guide) rank(u play.Unit) int {
	ally := 4 * guidekit.Bit(u.Owner != g.seat)
	switch {
	case u.Kind == data.Bomber:
		return ally
	case u.Kind.Land() && u.Carrier != 0:
		return ally + 1
	case !u.Kind.Land():
		return ally + 2
	default:
		return ally + 3
	}
}

// named leaves out the cargo that simply sails along with its ship.
func (g *guide) named(units []play.Unit, to board.ID) []play.UnitID {
	ids := play.IDs(units)
	return play.IDs(those(units, func(u play.Unit) bool {
		return !g.rules.Sea(to) || !u.Kind.Land() || !slices.Contains(ids, u.Carrier)
	}))
}

// sorties holds what comes of each mission, and lists those that can be flown.
func (g *guide) sorties(units []play.Unit, from, to board.ID) (all [missions]sortie, open []mission) {
	for m := range missions {
		if !g.applies(m, from, to) {
			continue
		}
		all[m] = g.send(m, units, to)
		useful := func(u play.Unit) bool {
			return (m == engaging || !g.bystanders(to) || g.timely(u, to)) && (m != bySea || u.Kind.Land())
		}
		// Troops that cannot walk are flown in anyway.
		if slices.ContainsFunc(all[m].units, useful) && (m != byAir || len(all[m].passengers()) > len(all[plainly].passengers())) {
			open = append(open, m)
		}
	}
	return all, open
}

func (s sortie) passengers() (units []play.Unit) {
	for _, leg := range s.route.Legs {
		units = append(units, leg.Passengers...)
	}
	return units
}
