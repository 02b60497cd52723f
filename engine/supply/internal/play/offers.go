package play

import (
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/dice"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
)

// Offers implements engine.View.
func (v *View) Offers(d *dice.Dice) []engine.Order {
	decision, asked := engine.DecisionOf(v.Pending(), v.Viewer)
	if !v.Seated(v.Viewer) {
		return nil
	}
	ideas := []engine.Order{Stand{Standing{
		Reinforce: Policy(d.Below(int(Always) + 1)), Plan: anyPlan(d),
		Store: d.Chance(1, 2), Defend: d.Chance(1, 3), Share: d.Chance(1, 3),
	}}}
	if army := v.Army(v.Viewer); len(army) > 0 {
		u := one(d, army)
		ideas = append(ideas, Rename{u.ID, strconv.Itoa(u.Number())})
	}
	if asked {
		ideas = append(append(ideas, decision.Default), v.ideas(d)...)
	}
	return slices.DeleteFunc(ideas, func(o engine.Order) bool { return v.Check(o) != nil })
}

// ideas are answers to the seat's decision, which may not all be allowed.
func (v *View) ideas(d *dice.Dice) []engine.Order {
	switch side, _ := v.Battle.asks(v.Viewer); {
	case v.Battle != nil && v.Battle.Rolled:
		return []engine.Order{v.anyShare(d, side)}
	case v.Battle != nil:
		return []engine.Order{Defend{IDs(some(d, v.Reserves())), anyPlan(d)}}
	case v.Phase == Supplying:
		return v.spendings(d)
	case v.Phase == Fighting:
		return v.manoeuvres(d)
	}
	var musters []engine.Order
	for force, kind := range v.Rules.Forces {
		muster := Muster{Force: data.ForceID(force)}
		for range kind.Start {
			muster.Requests = append(muster.Requests, v.anyRequests(d))
		}
		musters = append(musters, muster)
	}
	return musters
}

func (v *View) spendings(d *dice.Dice) []engine.Order {
	due := v.Select(func(u *Unit) bool { return u.Owner == v.Viewer && !u.Fresh && d.Chance(1, 5) })
	ideas, types := []engine.Order{BuyAir{}, Supply{IDs(due), d.Chance(1, 2)}}, len(v.Roster(v.Viewer))
	for _, id := range v.Holdings(v.Viewer) {
		ideas = append(ideas, Fortify{id}, Recruit{id, d.Below(types), v.anyRequests(d)})
	}
	ideas = append(ideas, RecruitMany{one(d, v.Holdings(v.Viewer)), []int{d.Below(types), d.Below(types)}, v.anyRequests(d)}, v.Promotions(v.Viewer))
	for _, u := range v.Army(v.Viewer) {
		ideas = append(ideas, Found{u.ID, strconv.Itoa(u.Number())})
		for trait := range u.Traits {
			if u.Experience >= v.Rules.Experience.Promotion {
				ideas = append(ideas, Promote{u.ID, data.Trait(trait)})
			}
		}
	}
	return ideas
}

func (v *View) manoeuvres(d *dice.Dice) (ideas []engine.Order) {
	for id := range v.Rules.Board.All {
		if v.Countries[id].Owner != v.Viewer {
			if units := some(d, v.Attackers(v.Viewer, id)); len(units) > 0 {
				ideas = append(ideas, Attack{id, IDs(units), anyPlan(d), d.Chance(1, 3)})
			}
		} else if garrison := v.Garrison(id); len(garrison) > 0 {
			for to, distance := range v.Marches(id) {
				able := slices.DeleteFunc(slices.Clone(garrison), func(u *Unit) bool { return u.Reach(v.Rules) < distance })
				if len(able) > 0 {
					ideas = append(ideas, Move{id, board.ID(to), IDs(some(d, able))})
				}
			}
		}
	}
	return ideas
}

func (v *View) anyShare(d *dice.Dice, side combat.Side) (order Share) {
	targets, left := v.Targets(side), v.Battle.Sides[side].Dealt
	dice.Shuffle(d, targets)
	for _, u := range targets {
		damage := min(left, u.Left())
		order.Hits, left = append(order.Hits, Hit{u.ID, damage}), left-damage
	}
	return order
}

func (v *View) anyRequests(d *dice.Dice) (traits []data.Trait) {
	for trait := range data.DefenceField + 1 {
		if len(traits) < v.Rules.Recruiting.Requests && d.Chance(1, 3) {
			traits = append(traits, trait)
		}
	}
	return traits
}

func anyPlan(d *dice.Dice) combat.Plan { return combat.Plan(d.Below(int(combat.Ambush) + 1)) }

func one[T any](d *dice.Dice, items []T) T { return items[d.Below(len(items))] }

// some keeps most of the units.
func some(d *dice.Dice, units []*Unit) []*Unit {
	return slices.DeleteFunc(units, func(*Unit) bool { return d.Chance(1, 4) })
}
