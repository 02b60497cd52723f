package ai

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

// roughly gives a chance to the nearest tenth, since a forecast is no better than that.
func roughly(f forecast) words.Text { return words.Int(min(max((f.chance+5)/10, 1), 9)) }

// explain words a step, and names the units if it moves any.
func explain(v *play.View, s step) words.Text {
	move, ok := s.order.(play.Move)
	if !ok {
		return s.why.text()
	}
	var units data.Counts
	for _, u := range v.Find(move.Units) {
		units[u.Kind]++
	}
	return words.T("{0} Send {1}.", s.why.text(), v.Rules.Counted(units))
}

func (p *planner) whyAttack(a *assault) reason {
	id, f, landing, more := a.target, a.forecast, a.beach != board.None, a.sent.total().hits > 0
	return because(func() words.Text {
		switch name := p.name(id); {
		case more:
			return words.T("Send more against {0}: you then win about {1} times in 10, and with fewer losses.", name, roughly(f))
		case p.spots[id].theirs.total().hits == 0:
			return words.T("Take {0}: nobody is seen to defend it.", name)
		case p.Rules.Sea(id):
			return words.T("Attack the fleet in {0}: with the right units in reach, you win about {1} times in 10.", name, roughly(f))
		case landing:
			return words.T("Land in {0}: with the right units in reach, you win about {1} times in 10.", name, roughly(f))
		default:
			return words.T("Attack {0}: with the right units in reach, you win about {1} times in 10.", name, roughly(f))
		}
	})
}

func (p *planner) whyRaid(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Raid the factory in {0}: your bombers should cost its owner more than they cost you.", p.name(id))
	})
}

func (p *planner) whyStandOff(post, aim board.ID) reason {
	return because(func() words.Text {
		return words.T("Fly a bomber to {0}, to fire the free cruise missile into {1}.", p.name(post), p.name(aim))
	})
}

func (p *planner) whyHold(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Reinforce {0}, which the enemy can attack before your next turn.", p.name(id))
	})
}

func (p *planner) whyErrand(target board.ID) reason {
	return because(func() words.Text {
		return words.T("Bring troops up to {0}, which a small force can take.", p.name(target))
	})
}

func (p *planner) whyAdvance(q *squad, to board.ID) reason {
	return because(func() words.Text {
		switch {
		case q.kind.Air():
			return words.T("Land in {0}, as near the front as is safe.", p.name(to))
		case p.spots[to].away >= p.spots[q.from].away:
			return words.T("Fall back to {0}: {1} is too exposed.", p.name(to), p.name(q.from))
		default:
			return words.T("Advance to {0}, on the way to {1}.", p.name(to), p.name(p.goal(to)))
		}
	})
}

func (p *planner) whyLoad(port board.ID) reason {
	return because(func() words.Text {
		return words.T("Put the troops in {0} aboard: their way to {1} leads over the sea.", p.name(port), p.name(p.goal(port)))
	})
}

func (p *planner) whyUnload(coast board.ID) reason {
	return because(func() words.Text {
		return words.T("Land the troops in {0}, and free the transports for more.", p.name(coast))
	})
}

func (p *planner) whySail(to board.ID, d duty) reason {
	return because(func() words.Text {
		switch d {
		case carrying:
			return words.T("Sail to {0}, to bring the troops as near {1} as is safe.", p.name(to), p.name(p.goal(to)))
		case fetching:
			return words.T("Sail to {0}, to keep the transports safe and fetch more troops.", p.name(to))
		default:
			return words.T("Sail to {0}, to keep your ships together and guard the transports.", p.name(to))
		}
	})
}

func (p *planner) whyWar(on engine.Seat) reason {
	return because(func() words.Text {
		return words.T("Declare war on {0}: you cannot win without its land.", data.PowerName(on))
	})
}

func (p *planner) whyInfluence(terms play.Courtship) reason {
	return because(func() words.Text {
		return words.T("Court {0}: it costs {1}, for a {2}% chance to gain its income and its army.",
			p.name(terms.Space), words.Int(terms.Price), words.Int((100*terms.Need+3)/6))
	}).at(terms.Space)
}

func (p *planner) whyResearch() reason {
	return because(func() words.Text {
		return words.T("Spend a little on research: a technology works for the rest of the game.")
	})
}

func (p *planner) whyRepair() reason {
	return because(func() words.Text {
		return words.T("Repair the battleship, so that it can attack and take two hits again.")
	})
}

func (p *planner) whyStealth() reason {
	return because(func() words.Text { return words.T("Mark this unit for stealth: it is free, and lasts for good.") })
}

func (p *planner) whyBuy(b basket) reason {
	return because(func() words.Text {
		switch list := p.Rules.Counted(b.units); {
		case b.urgent != board.None:
			return words.T("Buy {0}: above all, {1} needs defenders.", list, p.name(b.urgent))
		case b.port != board.None:
			return words.T("Buy {0}: your troops need ships to reach {1}.", list, p.name(p.goal(b.port)))
		default:
			return words.T("Buy {0}: cheap units take the hits, and strong ones deal them.", list)
		}
	})
}

func (p *planner) whyBuildUp(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Gather the free units in {0}, next to the best targets for your opening attack.", p.name(id))
	}).at(id)
}

func (p *planner) whyPlace(id board.ID, saves bool) reason {
	return because(func() words.Text {
		if saves {
			return words.T("Place units in {0}, which the enemy can attack before your next turn.", p.name(id))
		}
		return words.T("Place units in {0}, from where they will soon be in the fight.", p.name(id))
	}).at(id)
}

func (p *planner) whyLaunchShips(zone, crossing board.ID) reason {
	return because(func() words.Text {
		return words.T("Launch ships in {0}, for the crossing to {1}.", p.name(zone), p.name(p.goal(crossing)))
	}).at(zone)
}

func (p *planner) whyParatroopers(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Place them in {0}, where bombers can pick them up next turn.", p.name(id))
	}).at(id)
}

func (p *planner) whyFactory(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Build the factory in {0}, which is safe and near where its units are needed.", p.name(id))
	}).at(id)
}

func (p *planner) whySteal(theft play.Steal) reason {
	return because(func() words.Text {
		return words.T("Steal a technology from {0}: a spy gets it more cheaply than research.", data.PowerName(theft.From))
	})
}

func (p *planner) whySabotage(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Sabotage the factory in {0}, since there is nothing to steal.", p.name(id))
	}).at(id)
}

func (p *planner) whyMissile(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Launch at {0}: what it destroys is worth the missile and the likely reply.", p.name(id))
	}).at(id)
}

func (p *planner) whyRetaliate(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Reply, above all at {0}: it is free, and cannot itself be answered.", p.name(id))
	}).at(id)
}

func (p *planner) whyCruise(target play.Unit) reason {
	return because(func() words.Text {
		return words.T("Fire the free cruise missile into {0}, at the dearest unit in range.", p.name(target.Space))
	}).at(target.Space)
}

func (p *planner) whyExploit() reason {
	return because(func() words.Text { return words.T("Roll for a second attack: it is free, and you need not use it.") })
}

func (p *planner) whyFight(fight play.Fight) reason {
	return because(func() words.Text {
		if fight.Satellites {
			return words.T("Fight for {0} with the satellites: they help once a round, and this is your largest battle.", p.name(fight.Space))
		}
		return words.T("Go on to {0}, the largest fight that is due.", p.name(fight.Space))
	}).at(fight.Space)
}

func (p *planner) whyPress(id board.ID, f forecast) reason {
	return because(func() words.Text {
		return words.T("Fight on in {0}: you win about {1} times in 10, and the enemy's losses are worth yours.", p.name(id), roughly(f))
	}).at(id)
}

func (p *planner) whyRetreat(id board.ID, f forecast) reason {
	return because(func() words.Text {
		return words.T("Retreat from {0}: fighting on should cost you units worth {1}, and the enemy only {2}.",
			p.name(id), words.Int(f.lost/cents), words.Int(f.killed/cents))
	}).at(id)
}

func (p *planner) whySpare(id board.ID) reason {
	return because(func() words.Text { return words.T("Keep your last land unit: aircraft cannot take {0}.", p.name(id)) }).at(id)
}

func (p *planner) whyStayDown(id board.ID) reason {
	return because(func() words.Text {
		return words.T("Keep your fighters down: they would lose more than they shoot down.")
	}).at(id)
}

func (p *planner) whyLend(id board.ID) reason {
	return because(func() words.Text { return words.T("Lend your units: together, the allies attack with better odds.") }).at(id)
}

// whyDefault explains the order that the game would give by itself.
func (p *planner) whyDefault(order engine.Order) reason {
	why, phase := because(nil), p.Phase
	if q := p.Question(); q != nil {
		why.to = q.Space
	}
	why.text = func() words.Text {
		switch order.(type) {
		case play.EndPhase:
			return whyEnd(phase)
		case play.Casualties:
			return words.T("Lose the cheapest units first, so that the strong ones keep firing.")
		case play.Retreat:
			return words.T("Retreat: none of your units can hit what is left.")
		case play.Place:
			return words.T("Place what is left where there is room for it.")
		case play.Move:
			if phase == play.CombatMove {
				return words.T("Make the attack that round 1 demands.")
			}
			return words.T("Land this aircraft, or it is lost when the phase ends.")
		default:
			return words.T("Answer as proposed: nothing else promises more.")
		}
	}
	return why
}

func whyEnd(phase play.Phase) words.Text {
	switch phase {
	case play.Politics:
		return words.T("Go on: no neutral is worth its price now.")
	case play.Purchase:
		return words.T("Go on, and keep the rest of your cash for the next turn.")
	case play.Strikes:
		return words.T("Go on: no strike is worth its cost and the reply.")
	case play.CombatMove:
		return words.T("Go on: no further attack is worth its losses and the counterattack.")
	case play.NonCombat:
		return words.T("Go on: your units are well placed.")
	default:
		return words.T("Go on: there is nothing more to do in this phase.")
	}
}
