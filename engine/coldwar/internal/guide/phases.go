package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

var phases = [...]engine.Phase{
	play.Opening:    {Icon: "reinforce", Label: words.T("Build-up"), Help: words.T("WARSAW places its free units along its borders.")},
	play.Politics:   {Icon: "politics", Label: words.T("Politics"), Help: words.T("Pay to court neutrals.")},
	play.Purchase:   {Icon: "money", Label: words.T("Buy"), Help: words.T("Research, buy and repair. New units arrive at the end of the turn.")},
	play.Strikes:    {Icon: "missile", Label: words.T("Strikes"), Help: words.T("Send spies out, and perhaps a nuclear missile.")},
	play.CombatMove: {Icon: "attack", Label: words.T("Attack"), Help: words.T("The combat move: send units against the enemy. No die is rolled until you confirm.")},
	play.Combat:     {Icon: "dice", Label: words.T("Battles"), Help: words.T("Raids come first, then battles at sea, then those on land.")},
	play.NonCombat:  {Icon: "move", Label: words.T("Move"), Help: words.T("The non-combat move: land your aircraft, and move the units that have not moved.")},
	play.Placement:  {Icon: "factory", Label: words.T("Place"), Help: words.T("Put your new units on the map, and collect your income.")},
}

func (g *guide) Phases() (all []engine.Phase) {
	for at, phase := range phases {
		now := play.Phase(at) == g.view.Phase
		if g.view.Outcome != nil || play.Phase(at) == play.Opening && !now {
			continue
		}
		phase.Now, phase.Empty = now, !now && g.skips(play.Phase(at))
		all = append(all, phase)
	}
	return all
}

// skips does not count on a phase being empty while an earlier one can still
// fill it, nor take one that is over for empty because all in it has been done.
func (g *guide) skips(phase play.Phase) bool {
	active := g.view.Active
	switch now := g.view.Phase; {
	case phase < now && phase == play.Politics:
		return len(g.view.Turn.Courted)+len(g.view.Courtships(active)) == 0
	case phase < now && phase == play.Strikes:
		return g.view.Players[active].Spies+g.view.Players[active].Missiles == 0 && !g.view.Turn.Launched
	case phase < now && phase != play.CombatMove && phase != play.Combat:
		return false
	case phase == play.Placement && now <= play.Purchase:
		return false
	case phase < now, phase == play.Combat && now <= play.CombatMove:
		return g.view.MayAttack(active) != nil
	default:
		return g.view.Skips(phase)
	}
}

// goOn ends the phase.
func (g *guide) goOn() engine.Action {
	label, help := words.T("Done"), words.T("Go on to the next phase that has something to do.")
	switch phase := g.view.Phase; {
	case phase == play.CombatMove && len(g.fronts) > 0:
		label, help = words.T("To battle"), words.T("Confirm your attacks. Once a die is rolled, they cannot be taken back.")
	case phase == play.CombatMove:
		label = words.T("No attacks")
	case phase == play.Placement, phase == play.NonCombat && g.view.Skips(play.Placement):
		label, help = words.T("End turn"), words.T("Collect your income, and pass the turn on.")
	}
	action := g.action(label, "", help, play.EndPhase{})
	if g.in(play.Purchase) {
		action.Doubt = g.unspent(g.me.Cash)
	}
	if lost := g.toRetake(); g.in(play.CombatMove) && len(lost) > 0 && !slices.ContainsFunc(lost, g.assaulted) {
		action.Warning = joined(" ", words.T("Without an attack on {0}, you surrender when this turn ends.", g.anyOf(lost)), action.Warning)
	}
	return action
}

func (g *guide) Choices() []engine.Action {
	switch {
	case g.question != nil:
		return g.answers()
	case !g.acting:
		return nil
	case g.in(play.Combat) && len(g.fronts) > 0:
		if next := slices.IndexFunc(g.fronts, func(f play.Front) bool { return g.allows(play.Fight{Front: f}) }); next >= 0 {
			return []engine.Action{g.action(words.T("Next battle"), "", g.frontName(g.fronts[next]), play.Fight{Front: g.fronts[next]})}
		}
	case g.allows(play.Exploit{}):
		return []engine.Action{g.exploit(), g.goOn()}
	case len(g.placingSites()) > 0:
		choices := []engine.Action{g.placement(engine.Draft{}).Buttons[0].Action}
		if g.in(play.Placement) {
			choices = append(choices, g.goOn())
		}
		return choices
	case g.in(play.NonCombat):
		// Landing comes before going on, so that no aircraft is lost to a hasty click.
		if homing := g.homing(); len(homing) > 0 {
			return []engine.Action{homing[0], g.goOn()}
		}
	}
	return []engine.Action{g.goOn()}
}

// homing lands the first flight that can be, or the first in each of some spaces.
func (g *guide) homing(in ...board.ID) []engine.Action {
	stranded := those(g.view.Stranded(), func(u play.Unit) bool { return len(in) == 0 || slices.Contains(in, u.Space) })
	for i, first := range stranded {
		move, ok := g.view.Homing(first)
		if !ok {
			continue
		}
		for _, u := range stranded[i+1:] {
			if more := (play.Move{Units: append(slices.Clip(move.Units), u.ID), To: move.To}); u.Space == first.Space && g.allows(more) {
				move = more
			}
		}
		help := words.T("Fly {0} from {1} to {2}. To choose another place, select them on the map.", g.listed(piecesOf(g.view.Find(move.Units))), g.place(first.Space), g.place(move.To))
		return []engine.Action{g.action(words.T("Land in {0}", g.place(move.To)), "fighter", help, move)}
	}
	return nil
}

func (g *guide) Idle() (idle engine.Idle) {
	var later []board.ID
	for id := range g.rules.All {
		ready := those(g.ready(id), func(u play.Unit) bool { return u.Owner == g.seat })
		switch {
		case len(ready) == 0:
		case g.attacking() && slices.ContainsFunc(g.rules.Neighbours(id), g.enemyIn), slices.ContainsFunc(ready, func(u play.Unit) bool { return u.Is(play.Airborne) }):
			idle.Armies = append(idle.Armies, id)
		default:
			later = append(later, id)
		}
	}
	if !g.attacking() || len(g.enemies(g.seat)) > 0 || g.mustAttack() {
		idle.Armies = append(idle.Armies, later...)
	}
	switch {
	case g.mustAttack():
		idle.Next = words.T("You must attack one of these with land units: {0}.", g.places(g.rules.Targets))
	case g.in(play.CombatMove) && len(g.toRetake()) > 0:
		idle.Next = words.T("Retake {0} now, or surrender.", g.anyOf(g.toRetake()))
	case g.in(play.Combat) && g.attacking():
		idle.Next = words.T("Breakthrough! Select the victors of one battle, and attack a neighbour.")
	case g.in(play.NonCombat) && len(g.view.Stranded()) > 0:
		idle.Next = words.T("Land your aircraft")
	case g.in(play.CombatMove):
		idle.Next = words.T("Select an army to attack with")
	case g.in(play.NonCombat):
		idle.Next = words.T("Select an army to move")
	case g.in(play.Placement) && !g.toPlace():
		idle.Next = words.T("All units are placed")
	}
	return idle
}

// toRetake lists the territories of which the seat needs one by the end of its turn, if it has none.
func (g *guide) toRetake() []board.ID {
	if g.view.Active != g.seat || !g.view.Turn.Headless || !g.view.Headless(g.seat) {
		return nil
	}
	return g.view.Vitals(g.seat)
}

func (g *guide) assaulted(id board.ID) bool {
	return slices.Contains(g.fronts, g.frontAt(id)) || slices.ContainsFunc(g.view.In(id), func(u play.Unit) bool { return u.Owner == g.seat && u.Kind.Troop() })
}

// mustAttack reports whether WARSAW has yet to order its opening attack.
func (g *guide) mustAttack() bool {
	return g.in(play.CombatMove) && g.seat == data.Warsaw && g.view.Round == 1 && !g.allows(play.EndPhase{})
}

func (g *guide) enemyIn(id board.ID) bool {
	return g.view.Enemy(g.seat, g.view.Spaces[id].Owner) || g.rules.Sea(id) && g.view.Hostile(g.seat, id) ||
		g.seat == data.Warsaw && g.view.Round == 1 && slices.Contains(g.rules.Targets, id)
}
