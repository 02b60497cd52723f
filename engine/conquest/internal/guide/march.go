package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

// proposeMarch offers a way of several turns, if there is one.
func (g *guide) proposeMarch(plan engine.Plan) (engine.Proposal, bool) {
	way, able := g.view.Way(g.view.Viewer, plan.From, plan.To), g.view.Countries[plan.From].Troops.Ready(1)
	if len(way) == 0 {
		return engine.Proposal{}, false
	}
	march := play.March{From: plan.From, To: plan.To, Units: plan.Force.Within(able)}
	proposal := engine.Proposal{Able: able, Force: march.Units, Action: g.action(
		words.T("March"), "move", words.T("The units set out now, and go on by themselves at the start of each of your turns."), march)}
	if proposal.Refusal == nil {
		now, fresh := g.view.Pace(plan.From, march.Units)
		turns := (max(0, len(way)-now) + fresh - 1) / fresh
		proposal.Note = words.N(turns, "Arrives in {0} turn", "Arrives in {0} turns")
	}
	return proposal, true
}

// marchesFrom lists the viewer's marches that have got as far as a country.
func (g *guide) marchesFrom(id board.ID) []play.March {
	var marches []play.March
	if player := g.player(); player != nil && g.view.Countries[id].Owner == g.view.Viewer {
		for _, march := range player.Marches {
			if march.From == id {
				marches = append(marches, march)
			}
		}
	}
	return marches
}

func (g *guide) errand(id board.ID) *engine.Errand {
	marches := g.marchesFrom(id)
	if len(marches) == 0 {
		return nil
	}
	goals := make([]words.Text, len(marches))
	for i, march := range marches {
		goals[i] = g.view.Name(march.To)
	}
	return &engine.Errand{
		To: marches[0].To, Text: words.T("Marching to {0}", words.Join(", ", goals...)),
		Cancel: g.action(words.T("Halt"), "", words.T("The units stay here, and wait for your orders."), play.Halt{Country: id}),
	}
}

func (g *guide) Petitions() []engine.Petition {
	if !g.free() {
		return nil
	}
	var petitions []engine.Petition
	for seat := range g.view.Seats {
		if g.view.Yields(seat, g.view.Viewer) {
			petitions = append(petitions, engine.Petition{
				From: seat, Text: words.T("{0} is beaten, and offers to surrender.", g.SeatName(seat)),
				Accept: g.action(words.T("Accept"), "flag", words.T("That player leaves the game, and its countries turn barbarian."), play.AcceptSurrender{Seat: seat}),
			})
		}
	}
	return petitions
}
