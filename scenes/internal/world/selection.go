package world

import (
	"reflect"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/sound"
	"coldfront/scenes/internal/sheet"
)

// selection is an order in the making.
type selection struct {
	from    board.ID
	ready   engine.Force // all that could take part
	chosen  engine.Force
	targets []engine.Target
	target  board.ID // clicked, and waiting to be confirmed
	dial    int
	form    sheet.Form // of the proposal's sections
	// height is that of the order's panel, which only grows, so that its controls stay put.
	height float64
	// top is where the panel hangs from, if it has sections that may grow.
	top float64
	// cardBerth and orderBerth are the sides that its panels stand on.
	cardBerth, orderBerth berth
	// marching offers the targets that are several turns away, in place of those to attack.
	marching bool
	canMarch bool
}

func (sel *selection) clear() { *sel = selection{from: board.None, target: board.None} }

func (sel *selection) aim(id board.ID) (engine.Target, bool) {
	if i := slices.IndexFunc(sel.targets, func(t engine.Target) bool { return t.ID == id }); i >= 0 {
		return sel.targets[i], true
	}
	return engine.Target{}, false
}

// choose selects a territory, with all of its fighting units.
func (s *Scene) choose(id board.ID) {
	s.selection.clear()
	s.selection.from, s.news = id, nil
	s.reselect()
}

// reselect brings the selection up to date with the view. The player's choice
// of units stands for as long as the same units are ready.
func (s *Scene) reselect() {
	sel := &s.selection
	if sel.from == board.None {
		return
	}
	if ready := s.table.Planner().Territory(sel.from).Ready; !slices.Equal(ready, sel.ready) {
		sel.ready, sel.chosen = ready, s.usualPart(ready)
	}
	sel.targets = s.table.Planner().Targets(sel.from, sel.ready)
	sel.canMarch = slices.ContainsFunc(sel.targets, func(t engine.Target) bool { return t.Distant })
	sel.marching = sel.marching && sel.canMarch
	sel.targets = slices.DeleteFunc(sel.targets, func(t engine.Target) bool { return sel.marching && t.Hostile || !sel.marching && t.Distant })
	if _, ok := sel.aim(sel.target); !ok {
		sel.target = board.None
	}
}

func (s *Scene) setMarching(marching bool) {
	s.selection.marching = marching
	s.reselect()
}

// usualPart leaves the reserve behind, unless it is all there is.
func (s *Scene) usualPart(force engine.Force) engine.Force {
	if fighters := force.Only(func(id engine.UnitID) bool { return !s.table.Guide().Unit(id).Reserve }); len(fighters) > 0 {
		return fighters
	}
	return force
}

// followArmy selects where an army has just arrived if it can go on from
// there, and otherwise stays only where fighting units are left to order.
func (s *Scene) followArmy(to board.ID) {
	switch from := s.selection.from; {
	case slices.Contains(s.idle.Armies, to):
		s.choose(to)
	case from != board.None && slices.Contains(s.idle.Armies, from):
		s.choose(from)
	default:
		s.selection.clear()
	}
}

// click handles a click on the map.
func (s *Scene) click(id board.ID) {
	sel := &s.selection
	_, isTarget := sel.aim(id)
	s.doubting = false
	if id != board.None {
		s.shell.Sound.Play(sound.Select, 0)
	}
	if s.office.open != nil && s.clickAtDesk(id) {
		return
	}
	// The targets were not marked while the desk was open.
	isTarget = isTarget && s.office.open == nil
	s.office.close()
	switch {
	case id == board.None && s.forecast != board.None:
	case id == board.None:
		s.shop = nil
		sel.clear()
	case s.shop != nil && s.territories[id].Owner == s.table.Seat():
		s.choose(id)
		s.openShop()
	case id == sel.from:
		sel.target = board.None
	case isTarget:
		s.shop = nil
		s.aimAt(id)
	default:
		s.shop = nil
		s.choose(id)
	}
	s.forecast = board.None
}

func (s *Scene) aimAt(id board.ID) {
	if s.selection.target != id {
		s.selection.target, s.selection.dial, s.selection.form = id, 0, sheet.Form{ID: "order"}
		s.selection.height, s.selection.top, s.selection.orderBerth = 0, 0, berth{}
	}
}

// proposed is the last answer of the rules to a plan.
type proposed struct {
	view     engine.View
	plan     engine.Plan
	proposal engine.Proposal
}

// propose asks the rules about sending the chosen units to a territory.
func (s *Scene) propose(to board.ID) engine.Proposal {
	if plan, view := s.plan(to), s.table.View(); s.proposed.view != view || !reflect.DeepEqual(s.proposed.plan, plan) {
		s.proposed = proposed{view, plan, s.table.Planner().Propose(plan)}
	}
	return s.proposed.proposal
}

// openCalculator sets the calculator up with the attack that is aimed, if there is one.
func (s *Scene) openCalculator() {
	var preset *engine.Duel
	if target, ok := s.aimed(); ok {
		preset = s.table.Planner().Duel(s.plan(target.ID))
	}
	s.exits.Calculator(preset)
}

func (s *Scene) plan(to board.ID) engine.Plan {
	plan := engine.Plan{From: s.selection.from, To: to, Force: s.selection.chosen, Distant: s.selection.marching}
	if to == s.selection.target {
		plan.Dial, plan.Draft = s.selection.dial, s.selection.form.Draft
	}
	return plan
}

func (s *Scene) nextTarget() {
	sel := &s.selection
	if len(sel.targets) > 0 {
		at := slices.IndexFunc(sel.targets, func(t engine.Target) bool { return t.ID == sel.target })
		s.shop = nil
		s.office.close()
		s.aimAt(sel.targets[(at+1)%len(sel.targets)].ID)
	}
}

func (s *Scene) nextArmy() {
	at := slices.Index(s.idle.Armies, s.selection.from)
	s.closePanels()
	s.choose(s.idle.Armies[(at+1)%len(s.idle.Armies)])
}
