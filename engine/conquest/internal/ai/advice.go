package ai

import (
	"cmp"
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

// adviser is the hard player, which can tell its reasons from the plan that it has just made.
type adviser struct {
	computer
	*hard
}

// Advise implements engine.Adviser.
func (a adviser) Advise(view engine.View) engine.Advice {
	v := view.(*play.View)
	a.basket = true
	defer func() { a.basket = false }()
	advice := engine.Advice{Order: a.Decide(v), From: board.None, To: board.None}
	switch order := advice.Order.(type) {
	case play.Pick:
		advice.To, advice.Text = order.Country, words.T("Pick {0}: it has good land around it, for its distance from your rivals.", v.Name(order.Country))
	case play.BeginTurn:
		advice.Text = words.T("Begin your turn, to collect your income and move your units.")
	case play.FightOn, play.Stop:
		battle := v.Players[v.Viewer].Battle
		advice.From, advice.To = battle.From, battle.To
		advice.Text = words.T("Fight on for {0}: another round should gain more than it costs.", v.Name(battle.To))
		if order == engine.Order(play.Stop{}) {
			advice.Text = words.T("Stop the attack on {0}: your units are worth more alive in {1}.", v.Name(battle.To), v.Name(battle.From))
		}
		advice.Text = withChance(advice.Text, captureChance(v, v.ClashUnderway(battle)))
	case play.Attack:
		chance := captureChance(v, v.ClashOf(order))
		advice.From, advice.To, advice.Text = order.From, order.To, a.whyAttack(order, int64(chance*one))
		if order.Nukes == 0 && a.garrisons[order.To].all.Size() > 0 {
			advice.Text = withChance(advice.Text, chance)
		}
	case play.Move:
		advice.From, advice.To, advice.Text = order.From, order.To, a.whyMove(order)
	case play.Buy:
		advice.To, advice.Text = order.Country, a.whyBuy(order)
	case play.BuildFactory:
		advice.To, advice.Text = order.Country, words.T("Build a factory in {0}, so that new units reach the front sooner.", v.Name(order.Country))
	default:
		advice.Text = a.whyEnd()
	}
	return advice
}

// captureChance is the figure that the order's panel shows. It only goes into words, never into a choice.
func captureChance(v *play.View, clash combat.Clash) float64 {
	tally, _, _ := combat.Sketch(context.Background(), v.Rules, clash, combat.ShownError) // it fails only if cancelled
	return tally.Share(tally.Captured)
}

func withChance(text words.Text, chance float64) words.Text {
	return words.Join(" ", text, words.T("The chance to take it now is {0}.", words.Chance(chance)))
}

func (h *hard) whyAttack(o play.Attack, alone int64) words.Text {
	from, to, there := h.Name(o.From), h.Name(o.To), &h.garrisons[o.To]
	if o.Nukes > 0 {
		return words.N(o.Nukes, "Launch {0} nuke from {1} at {2}: it should destroy more than it costs, with no risk of nuclear winter.",
			"Launch {0} nukes from {1} at {2}: they should destroy more than they cost, with no risk of nuclear winter.", from, to)
	}
	units := h.ForceName(o.Units)
	switch likely := alone > one*2/3; {
	case there.all.Size() == 0:
		return words.T("Take {1} from {0} with {2}: nobody defends it.", from, to, units)
	case likely && h.Countries[o.To].Factory:
		return words.T("Attack {1} from {0} with {2}: you have a good chance to take it, and its factory.", from, to, units)
	case likely && h.scholars(o.To) > 0:
		return words.T("Attack {1} from {0} with {2}: you have a good chance to take it, and to end the research there.", from, to, units)
	case likely:
		return words.T("Attack {1} from {0} with {2}: you have a good chance to take it.", from, to, units)
	case h.spots[o.To].hold > alone+one/8:
		return words.T("Attack {1} from {0} with {2}: if it holds, units from another side can follow.", from, to, units)
	case alone > one/3:
		return words.T("Attack {1} from {0} with {2}: it may fall now, and what you kill makes the next attack easier.", from, to, units)
	case h.rival(o.To):
		return words.T("Attack {1} from {0} with {2}, to wear its defenders down.", from, to, units)
	}
	return words.T("Attack {1} from {0} with {2}, to wear it down: barbarians never replace their losses.", from, to, units)
}

func (h *hard) whyMove(o play.Move) words.Text {
	from, to, units := h.Name(o.From), h.Name(o.To), h.ForceName(o.Units)
	switch kind, about := h.Rules.Units[o.Units[0].Unit].Kind, h.last.about; {
	case kind == data.Scientist:
		return words.T("Move {2} from {0} to {1}, where scientists are safer.", from, to, units)
	case kind == data.Nuke:
		return words.T("Move {2} from {0} to {1}, toward a target that is worth a strike.", from, to, units)
	case kind == data.SDI:
		return words.T("Move {2} from {0} to {1}, toward a border that a rival's nukes threaten.", from, to, units)
	case h.last.motive == toGather:
		return words.T("Move {2} from {0} to {1}, to attack {3} from there in this turn.", from, to, units, h.Name(about))
	case about == o.From:
		return words.T("Pull {2} back from {0} to {1}, away from the rival next door.", from, to, units)
	case about != o.To:
		return words.T("Move {2} from {0} to {1}, on the way to the front in {3}.", from, to, units, h.Name(about))
	}
	if threat := h.threatTo(o.To); threat != board.None {
		return words.T("Move {2} from {0} to {1}, to face the army in {3}.", from, to, units, h.Name(threat))
	}
	return words.T("Move {2} from {0} to {1}, where they can attack {3} later.", from, to, units, h.Name(h.targetOf(o.To)))
}

// threatTo is the neighbour with the largest rival army, or board.None.
func (h *hard) threatTo(post board.ID) board.ID {
	threat, most := board.None, int64(0)
	for _, next := range h.Rules.Board.Neighbours(post) {
		if cost := h.garrisons[next].fighters.Cost; h.rival(next) && cost > most {
			threat, most = next, cost
		}
	}
	return threat
}

// targetOf is a post's most tempting neighbour.
func (h *hard) targetOf(post board.ID) board.ID {
	return slices.MaxFunc(h.grounds[post].edges, func(a, b edge) int { return cmp.Compare(h.grounds[a.to].appeal, h.grounds[b.to].appeal) }).to
}

func (h *hard) whyBuy(o play.Buy) words.Text {
	at, units := h.Name(o.Country), h.ForceName(o.Units)
	switch kind, post := h.Rules.Units[o.Units[0].Unit].Kind, h.last.about; {
	case kind == data.Scientist:
		return words.T("Buy {1} in {0}, to reach tech {2} and its better units sooner.", at, units, words.Int(h.me.Tech+1))
	case kind == data.Nuke:
		return words.T("Buy {1} in {0}: a rival has a country that is worth a strike.", at, units)
	case kind == data.SDI:
		return words.T("Buy {1} in {0}: a rival's nukes are near your border.", at, units)
	case post != o.Country:
		return words.T("Buy {1} in {0}, for the front in {2}.", at, units, h.Name(post))
	}
	if threat := h.threatTo(o.Country); threat != board.None {
		return words.T("Buy {1} in {0}, to face the army in {2}.", at, units, h.Name(threat))
	}
	return words.T("Buy {1} in {0}, to hold it and to attack {2} later.", at, units, h.Name(h.targetOf(o.Country)))
}

func (h *hard) whyEnd() words.Text {
	if h.onTheEve() && len(h.catalogue(h.me.Resources())) > 0 {
		return words.T("End your turn, and keep your resources: tech {0} should come next turn.", words.Int(h.me.Tech+1))
	}
	return words.T("End your turn: no attack, move or purchase would improve your position.")
}
