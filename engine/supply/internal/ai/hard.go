package ai

import (
	"iter"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

type hard struct{}

// Hard returns a player that tries each order out on a picture of the map, and
// counts what every army could do next. It is an engine.Adviser. It needs no
// dice: its tactics are left to the game's, which no rival can outguess.
func Hard(uint64) engine.Computer { return hard{} }

func (hard) Decide(view engine.View) engine.Order {
	s, usual := look(view, nil)
	return s.choose(usual).order
}

// choice is an order, with what the advice needs to explain it.
type choice struct {
	order  engine.Order
	gain   worth
	chance int      // that the attacker wins the battle
	about  board.ID // what a move or a recruit is for
}

func (s *survey) choose(usual engine.Order) choice {
	switch order := usual.(type) {
	case play.Muster:
		uses := s.uses(board.ID(slices.IndexFunc(s.Countries, func(c play.Country) bool { return c.Capital && c.Owner == s.Viewer })))
		for _, id := range s.Rules.Forces[order.Force].Start {
			order.Requests = append(order.Requests, s.requestsFor(s.Rules.Types[id].Traits, uses))
		}
		return choice{order: order}
	case play.Supply:
		return s.spend()
	case play.Defend:
		return s.position().defend()
	case play.EndTurn:
		return s.position().manoeuvre()
	default:
		return choice{order: usual}
	}
}

// manoeuvre finds the attack or move that gains most. Attacks come first, since
// their outcome shows where the other units are needed.
func (p *position) manoeuvre() choice {
	now := p.value()
	attack, move := choice{order: play.EndTurn{}}, choice{order: play.EndTurn{}}
	for id := range p.Rules.Board.All {
		if !p.mine(id) && !slices.Contains(p.me.Attacked, id) && slices.ContainsFunc(p.neighbours(id), p.idle) {
			p.tryAttacks(id, now, &attack)
		}
	}
	for id := range p.Rules.Board.All {
		if o, ok := attack.order.(play.Attack); p.idle(id) && (!ok || p.Rules.Board.Adjacent(id, o.Country)) {
			p.tryMoves(id, now, &move)
		}
	}
	if o, ok := attack.order.(play.Attack); ok && (attack.gain >= move.gain || !overlap(o.Units, move.order.(play.Move).Units)) {
		return attack
	}
	return move
}

func overlap(a, b []engine.UnitID) bool {
	return slices.ContainsFunc(a, func(id engine.UnitID) bool { return slices.Contains(b, id) })
}

// sizes yields how many of n units are worth trying: every small number, then ever fewer, and all.
func sizes(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for size := 1; size < n; size += 1 + size/3 {
			if !yield(size) {
				return
			}
		}
		if n > 0 {
			yield(n)
		}
	}
}

// tryAttacks tries the units of all neighbours together, and those of each alone.
func (p *position) tryAttacks(id board.ID, now worth, best *choice) {
	t, trait := p.target(id), p.Terrain(id).Attack()
	c := clash{alone: t.alone, helped: t.helped, thresholds: t.thresholds}
	if !p.Sees(p.Viewer, id) {
		c.alone = combat.Army{}
		join(&c.alone, &p.spots[id].force, p.Terrain(id).Defence())
		c.helped.Value, c.helped.Supply = c.helped.Value+c.alone.Value-t.alone.Value, c.helped.Supply+c.alone.Supply-t.alone.Supply
		c.doubt = c.alone.Value / 5
	}
	all := play.Strongest(p.Attackers(p.Viewer, id), trait)
	groups := [][]*play.Unit{all}
	for _, from := range p.neighbours(id) {
		if group := slices.DeleteFunc(slices.Clone(all), func(u *play.Unit) bool { return u.Country != from }); len(group) > 0 && len(group) < len(all) {
			groups = append(groups, group)
		}
	}
	if len(all) > 1 { // a small unit may be enough
		groups = append(groups, all[len(all)-1:])
	}
	for _, group := range groups {
		for size := range sizes(len(group)) {
			units := group[:size]
			c.attacker = combat.Army{Value: play.Sum(units, trait), Supply: play.TotalCost(units)}
			f, surprise := c.forecast(&p.Rules.Figures, 0), false
			gain := p.gain(&f, p.Viewer, p.spots[id].owner, id)
			if c.helped != c.alone {
				gamble := c.forecast(&p.Rules.Figures, p.SurpriseFaces(units, id))
				if other := p.gain(&gamble, p.Viewer, p.spots[id].owner, id); other > gain {
					f, gain, surprise = gamble, other, true
				}
			}
			if f[combat.Attacker].chance == 0 {
				continue
			}
			if gain += p.aftermath(id, units, &f, &c) - now - worth(c.attacker.Supply)*effort; gain > best.gain {
				*best = choice{order: play.Attack{Country: id, Units: play.IDs(units), Surprise: surprise}, gain: gain, chance: f[combat.Attacker].chance}
			}
		}
	}
}

// aftermath is the value of the position that an attack can be expected to leave.
func (p *position) aftermath(id board.ID, units []*play.Unit, f *forecast, c *clash) (value worth) {
	owner, sent := p.spots[id].owner, p.forceOf(units)
	if seat, ok := p.decisive(id); ok && seat == p.Viewer {
		return p.value() // nothing comes after victory
	}
	defenders := c.alone.Supply
	if c.reinforced() {
		defenders = c.helped.Supply
	}
	for winner, r := range f {
		if r.chance == 0 {
			continue
		}
		lost, dealt := r.damage[combat.Attacker]/data.Points(r.chance), r.damage[combat.Defender]/data.Points(r.chance)
		hurt := func(at *spot) { at.force = at.force.less(at.force.cost() * dealt / max(1, defenders)) }
		value += worth(r.chance) * p.try(func(touch func(board.ID) *spot) {
			for i, u := range units {
				from, unit := touch(u.Country), p.forceOf(units[i:i+1])
				if from.force = from.force.minus(unit); combat.Side(winner) == combat.Defender {
					from.force = from.force.plus(unit.less(unit.cost() * lost / sent.cost()))
				}
			}
			at, refuge := touch(id), board.None
			hurt(at)
			for _, next := range p.neighbours(id) {
				if owner != play.Militia && p.spots[next].owner == owner {
					if refuge = next; c.reinforced() {
						hurt(touch(next))
					}
				}
			}
			if combat.Side(winner) == combat.Attacker {
				if refuge != board.None {
					touch(refuge).force = p.spots[refuge].force.plus(at.force)
				}
				at.owner, at.force = p.Viewer, sent.less(lost)
			}
		})
		// The dead are counted in the gain, and must not count again by where they stood.
		value += worth(r.chance) * worth(lost) * p.draw[id]
	}
	return value / sure
}

// tryMoves tries all of a country's idle units, half of them and one, in each place that they can reach.
func (p *position) tryMoves(from board.ID, now worth, best *choice) {
	for to, distance := range p.Marches(from) {
		if distance == 0 || distance > max(p.Rules.Movement.Motorised, p.Rules.Movement.Foot) {
			continue
		}
		able := slices.DeleteFunc(slices.Clone(p.garrisons[from]), func(u *play.Unit) bool { return u.Moved > 0 || u.Reach(p.Rules) < distance })
		for _, size := range slices.Compact([]int{len(able), (len(able) + 1) / 2, min(1, len(able))}) {
			if size == 0 {
				continue
			}
			moved := p.forceOf(able[:size])
			gain := p.try(func(touch func(board.ID) *spot) {
				source, goal := touch(from), touch(board.ID(to))
				source.force, goal.force = source.force.minus(moved), goal.force.plus(moved)
			}) - now
			if gain > best.gain {
				*best = choice{order: play.Move{From: from, To: board.ID(to), Units: play.IDs(able[:size])}, gain: gain, about: p.goals[to]}
			}
		}
	}
}

// defend sends the reinforcements that leave the attacker the least to gain.
func (p *position) defend() (best choice) {
	id, attacker := p.Battle.Country, p.Battle.Sides[combat.Attacker]
	terrain, conditions := p.Terrain(id), p.Conditions(attacker.Seat, id)
	conditions.FailedSurprise = p.Battle.Surprise == play.Failed
	attackers, reserves := p.Listed(attacker.Units), play.Strongest(p.Reserves(), terrain.Defence())
	c := clash{
		attacker:   combat.Army{Value: play.Sum(attackers, terrain.Attack()), Supply: play.TotalCost(attackers)},
		alone:      combat.Army{Value: play.Sum(p.garrisons[id], terrain.Defence()), Supply: play.TotalCost(p.garrisons[id])},
		thresholds: p.survey.thresholds(conditions),
	}
	for sent := 0; ; sent++ {
		c.helped = c.alone
		f := c.forecast(&p.Rules.Figures, 0)
		if gain := -p.gain(&f, attacker.Seat, p.Viewer, id) - worth(c.alone.Supply)*effort; sent == 0 || gain > best.gain {
			best = choice{order: play.Defend{Reinforcements: play.IDs(reserves[:sent])}, gain: gain, chance: f[combat.Attacker].chance}
		}
		if sent == len(reserves) {
			return best
		}
		c.alone = enlisted(c.alone, reserves[sent], terrain.Defence())
	}
}
