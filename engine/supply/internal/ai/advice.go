package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// Advise implements engine.Adviser.
func (hard) Advise(view engine.View) engine.Advice {
	s, usual := look(view, nil)
	c := s.choose(usual)
	advice, name := engine.Advice{Order: c.order, From: board.None, To: board.None}, s.Rules.CountryName
	switch o := c.order.(type) {
	case play.Muster:
		advice.Text = words.T("Muster your force, and ask for the bonuses that suit the land around you.")
	case play.Promote:
		u := s.Unit(o.Unit)
		advice.To, advice.Text = u.Country, words.T("Promote {0} ({1}: {2} → {3}): it has the experience, and the bonus is sure.",
			u.Label(s.Rules), data.TraitNames[o.Trait], u.Traits[o.Trait].Text(), s.Rules.Bonus(o.Trait, u.Traits[o.Trait]).Text())
	case play.Found:
		u := s.Unit(o.Unit)
		advice.To, advice.Text = u.Country, words.T("Found a new type on {0}, so that you can recruit more as good as it is.", u.Label(s.Rules))
	case play.BuyAir:
		advice.Text = words.T("Buy air support: with so many units facing a rival, it should save more than it costs.")
	case play.Fortify:
		advice.To, advice.Text = o.Country, words.T("Fortify {0}, to make an attack from {1} cost more.", name(o.Country), name(c.about))
	case play.Recruit:
		advice.To, advice.Text = o.Country, s.whyRecruit(o, c)
	case play.Supply:
		advice.Text = s.whyClose(o)
	case play.Attack:
		advice.From, advice.To, advice.Text = s.Unit(o.Units[0]).Country, o.Country, s.whyAttack(o, c)
	case play.Move:
		advice.From, advice.To, advice.Text = o.From, o.To, s.whyMove(o, c)
	case play.Defend:
		advice.To, advice.Text = s.Battle.Country, s.whyDefend(o, c)
	case play.Share:
		advice.To, advice.Text = s.Battle.Country, words.T("Share the damage as proposed: it destroys the most, and damaged units can be repaired.")
	default:
		advice.Text = words.T("End your turn: no attack is worth its cost, and your units are well placed.")
	}
	return advice
}

// likely is the chance from which a battle is called a good one, since the forecast is rough.
const likely = 75

// party names a single unit, and counts several.
func (s *survey) party(ids []engine.UnitID) words.Text {
	if len(ids) == 1 {
		return s.Unit(ids[0]).Label(s.Rules)
	}
	return words.N(len(ids), "{0} unit", "{0} units")
}

// menace is the neighbour with the largest rival army, or board.None.
func (s *survey) menace(id board.ID) board.ID {
	menace, most := board.None, data.Points(0)
	for _, next := range s.neighbours(id) {
		if cost := s.forceIn(next).cost(); s.rivals(next) && cost > most && (s.Bands[next] > 0 || len(s.garrisons[next]) > 0) {
			menace, most = next, cost
		}
	}
	return menace
}

func (s *survey) whyRecruit(o play.Recruit, c choice) words.Text {
	unit, site := s.Roster(s.Viewer)[o.Design].Title(s.Rules), s.Rules.CountryName(o.Country)
	switch menace := s.menace(o.Country); {
	case menace != board.None:
		return words.T("Recruit {0} in {1}, to face the army in {2}.", unit, site, s.Rules.CountryName(menace))
	case s.mine(c.about):
		return words.T("Recruit {0} in {1}: a rival army is close to your capital in {2}.", unit, site, s.Rules.CountryName(c.about))
	}
	return words.T("Recruit {0} in {1}: they are good value for the land on the way to {2}.", unit, site, s.Rules.CountryName(c.about))
}

func (s *survey) whyClose(o play.Supply) words.Text {
	switch _, cost := s.Payroll(s.Viewer, o); {
	case len(o.Withhold) > 0:
		return words.T("Pay all but {0} behind the front: units march just as well without supply.", s.party(o.Withhold))
	case s.spare() < 0:
		return words.T("Pay the front line first: there is not enough supply for every unit.")
	case cost < s.me.Pool:
		return words.T("Pay your units, and store the other {0} supply for the next turn.", (s.me.Pool - cost).Text())
	}
	return words.T("Finish spending: your supply just covers your units.")
}

func (s *survey) whyAttack(o play.Attack, c choice) words.Text {
	target, units := s.Rules.CountryName(o.Country), s.party(o.Units)
	seat, decisive := s.position().decisive(o.Country)
	switch {
	case o.Surprise:
		return words.T("Try a surprise attack on {0} with {1}: if it works, no neighbour can send help.", target, units)
	case decisive && seat == s.Viewer:
		return words.T("Attack {0} with {1}: it is the last capital that you need.", target, units)
	case s.Sees(s.Viewer, o.Country) && s.target(o.Country).helped.Supply == 0:
		return words.T("Take {0} with {1}: you can see nobody there or near it to defend it.", target, units)
	case c.chance < likely:
		return words.T("Attack {0} with {1}: it may fail, but the gain is worth the risk.", target, units)
	case s.Countries[o.Country].Capital:
		return words.T("Attack {0} with {1}: you have a good chance to take a capital.", target, units)
	case s.rivals(o.Country):
		return words.T("Attack {0} with {1}: you have a good chance to take {2} supply a turn from a rival.", target, units, s.Yield(o.Country).Text())
	}
	return words.T("Attack {0} with {1}: that should beat its militia, for {2} more supply a turn.", target, units, s.Yield(o.Country).Text())
}

func (s *survey) whyMove(o play.Move, c choice) words.Text {
	name := s.Rules.CountryName
	units, from, to := s.party(o.Units), name(o.From), name(o.To)
	switch ahead, behind := s.menace(o.To), s.menace(o.From); {
	case s.mine(c.about):
		return words.T("Move {0} from {1} to {2}: a rival army is close to your capital in {3}.", units, from, to, name(c.about))
	case ahead != board.None:
		return words.T("Move {0} from {1} to {2}, to face the army in {3}.", units, from, to, name(ahead))
	case behind != board.None:
		return words.T("Pull {0} back from {1} to {2}, away from the army in {3}.", units, from, to, name(behind))
	case slices.Contains(s.neighbours(o.To), c.about):
		return words.T("Move {0} from {1} to {2}, to be ready to attack {3}.", units, from, to, name(c.about))
	}
	return words.T("Move {0} from {1} to {2}, toward the front at {3}.", units, from, to, name(c.about))
}

func (s *survey) whyDefend(o play.Defend, c choice) words.Text {
	country, holds := s.Rules.CountryName(s.Battle.Country), sure-c.chance >= likely
	switch sent := len(o.Reinforcements) > 0; {
	case sent && holds:
		return words.T("Send {0} to help {1}: then it should hold.", s.party(o.Reinforcements), country)
	case sent:
		return words.T("Send {0} to help {1}: it may still fall, but the attacker will pay more for it.", s.party(o.Reinforcements), country)
	case holds:
		return words.T("Defend {0} with what is there: it should hold without help.", country)
	case len(s.Reserves()) == 0:
		return words.T("Defend {0} with what is there: no help can reach it.", country)
	}
	return words.T("Send no help to {0}: it would cost more than it saves.", country)
}
