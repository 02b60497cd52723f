package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Targets(from board.ID, force engine.Force) []engine.Target {
	if !g.free() || g.view.Countries[from].Owner != g.view.Viewer {
		return nil
	}
	targets, routes := g.hostileTargets(from, force), g.view.RoutesFrom(from)
	for to := range g.rules.Board.All {
		if len(force.Within(g.view.Movers(routes, to))) > 0 {
			targets = append(targets, engine.Target{ID: to})
		} else if to != from && routes.Land[to] != board.Unreachable && len(force.Within(g.view.Countries[from].Troops.Ready(1))) > 0 {
			targets = append(targets, engine.Target{ID: to, Distant: true})
		}
	}
	return targets
}

func (g *guide) hostileTargets(from board.ID, force engine.Force) []engine.Target {
	ready := force.Within(g.view.Countries[from].Troops.Ready(1))
	fighters, nukes := g.rules.Fighters(ready), g.rules.CountKind(ready, data.Nuke)
	var targets []engine.Target
	for _, to := range g.rules.Board.Neighbours(from) {
		if g.view.Countries[to].Owner != g.view.Viewer && (nukes > 0 || g.view.CanAssault(fighters, to)) {
			targets = append(targets, engine.Target{ID: to, Hostile: true})
		}
	}
	return targets
}

func (g *guide) Propose(plan engine.Plan) engine.Proposal {
	if g.view.Countries[plan.To].Owner == g.view.Viewer {
		able := g.view.Movers(g.view.RoutesFrom(plan.From), plan.To)
		if plan.Distant && plan.Force.Within(able).Size() < plan.Force.Size() {
			if march, ok := g.proposeMarch(plan); ok {
				return march
			}
		}
		move := play.Move{From: plan.From, To: plan.To, Units: plan.Force.Within(able)}
		going := move.Units
		if len(going) == 0 {
			move.Units = plan.Force // so that the refusal says why they cannot go
		}
		return engine.Proposal{Able: able, Force: going, Action: g.action(words.T("Move"), "move", words.T("A move can be undone."), move)}
	}

	ready := g.view.Countries[plan.From].Troops.Ready(1)
	proposal := engine.Proposal{
		Hostile: true, Able: g.rules.Fighters(ready),
		Dial: engine.Dial{Label: words.T("Nukes"), Icon: "nuke", Max: g.rules.CountKind(ready, data.Nuke)},
	}
	proposal.Force = plan.Force.Within(proposal.Able)
	attack := play.Attack{From: plan.From, To: plan.To, Units: proposal.Force, Nukes: min(plan.Dial, proposal.Dial.Max)}
	switch {
	case attack.Nukes > 0:
		proposal.Action = g.action(words.T("Launch"), "nuke", words.T("The missiles fly first. Your units attack only if none detonates."), attack)
	case len(g.view.Countries[plan.To].Troops) == 0:
		proposal.Action = g.action(words.T("Occupy"), "flag", words.T("Nobody defends it, so any land unit takes it."), attack)
	default:
		proposal.Action = g.action(words.T("Attack"), "attack", words.T("Fight the first round. After it you may stop."), attack)
		attack.FightOut = true
		fightOut := g.action(words.T("Fight it out"), "", words.T("Fight every round that this attack may last, without stopping."), attack)
		proposal.Other = &fightOut
	}
	return proposal
}

func (g *guide) Engagement() *engine.Engagement {
	player := g.player()
	if player == nil || player.Battle == nil {
		return nil
	}
	battle := player.Battle
	engagement := &engine.Engagement{From: battle.From, To: battle.To, Next: play.FightOn{}, Note: words.T("No limit on rounds")}
	if !g.view.Options.Blitz {
		engagement.Note = words.N(g.view.RoundLimit()-battle.Rounds, "{0} round left", "{0} rounds left")
	}
	return engagement
}
