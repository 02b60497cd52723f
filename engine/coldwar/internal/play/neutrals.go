package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// joining is a neutral that a rule hands to a power.
type joining struct {
	space board.ID
	seat  engine.Seat
	rule  Rule
}

func (s *State) possible(j joining) bool { return s.Neutral(j.space) && !s.Players[j.seat].Out }

func (g *Game) join(all ...joining) {
	for _, j := range all {
		if g.possible(j) {
			g.Spaces[j.space].Owner = j.seat
			g.enlist(j)
			if j.space == g.Rules.At.WestIndies && j.seat == data.Warsaw {
				g.Story.CubaJoined = g.Round
			}
		}
	}
}

func isNeutral(u Unit) bool { return u.Owner == engine.Neutral }

func (g *Game) enlist(j joining) {
	units := g.change(only(g.In(j.space), isNeutral), func(u *Unit) { u.Owner = j.seat })
	g.tell(Joined{j.space, j.seat, pieces(units), j.rule})
}

// afterInfluence lists the neutrals that turn when WARSAW wins another by influence.
func (s *State) afterInfluence(id board.ID) []joining {
	switch at := &s.Rules.At; {
	case id == at.Iraq && s.Story.JordanIraqi:
		return []joining{{at.TransJordan, data.Warsaw, RuleIsraelFell}, {at.SaudiArabia, data.NATO, RuleIraq}}
	case id == at.Iraq:
		return []joining{{at.SaudiArabia, data.NATO, RuleIraq}}
	case id == at.Libya:
		return []joining{{at.Algeria, data.NATO, RuleLibya}}
	case id == at.Egypt:
		return []joining{{at.TransJordan, data.NATO, RuleEgypt}}
	default:
		return nil
	}
}

// afterAssault lists the neutrals that turn after an attack by the active seat.
func (s *State) afterAssault(a Assault) []joining {
	at, eastern := &s.Rules.At, data.Eastern(s.Active)
	switch {
	case a.RollIn:
		jordan := joining{at.TransJordan, data.NATO, RuleRollIn}
		if s.Story.JordanIraqi {
			jordan = joining{at.TransJordan, data.Warsaw, RuleIsraelFell}
		}
		return []joining{{at.SaudiArabia, data.NATO, RuleRollIn}, {at.Syria, data.NATO, RuleRollIn}, jordan}
	case a.Taken && eastern && a.Space == at.Pakistan:
		return []joining{{at.India, data.NATO, RulePakistanFell}}
	case a.Taken && eastern && a.Space == at.India:
		return []joining{{at.Pakistan, data.NATO, RuleIndiaFell}}
	case a.Taken && s.Active == data.Warsaw && a.Space == at.Libya:
		return []joining{{at.Algeria, data.NATO, RuleLibya}}
	case a.Taken:
		return nil
	case s.Rules.Tagged(a.Space, data.Africa):
		rivals := [data.Powers]engine.Seat{data.Warsaw: data.NATO, data.NATO: data.Warsaw, data.China: data.USA, data.USA: data.Warsaw}
		return []joining{{a.Space, rivals[s.Active], RuleAfrica}}
	case eastern && a.Space == at.Pakistan:
		return []joining{{at.Pakistan, data.NATO, RulePakistanHeld}}
	case eastern && a.Space == at.India && s.assaulted(at.Pakistan):
		return []joining{{at.India, data.NATO, RuleIndiaHeld}}
	case eastern && a.Space == at.India:
		return []joining{{at.India, data.NATO, RuleIndiaHeld}, {at.Pakistan, s.Active, RuleIndiaHeld}}
	case s.Active == data.USA && a.Space == at.WestIndies:
		return []joining{{a.Space, data.Warsaw, RuleCubaHeld}}
	default:
		return nil
	}
}

func (s *State) assaulted(id board.ID) bool {
	return slices.ContainsFunc(s.Turn.Assaults, func(a Assault) bool { return a.Space == id })
}

// record notes how an attack on a neutral went. A second attack replaces the first.
func (g *Game) record(a Assault) {
	g.Turn.Assaults = append(only(g.Turn.Assaults, func(old Assault) bool { return old.Space != a.Space }), a)
}

// aftermath applies the consequences of the turn's attacks on neutrals.
func (g *Game) aftermath() {
	for _, a := range g.Turn.Assaults {
		g.join(g.afterAssault(a)...)
		switch {
		case g.Active != data.Warsaw || a.Space != g.Rules.At.Afghanistan:
		case a.Taken:
			g.declare(data.Warsaw, data.NATO, RuleAfghanistan)
		default:
			g.Story.AfghanBarred = true
			g.ruled(RuleAfghanistan, data.Warsaw, a.Space)
		}
	}
}

// rollsIn reports whether the active seat's troops take a territory by Roll-In.
func (s *State) rollsIn(id board.ID) bool {
	return s.Active == data.Warsaw && id == s.Rules.At.Iraq && s.Neutral(id) && !s.Story.IraqClosed
}

// japanese reports whether attacking a space brings Japan into the war.
func (s *State) japanese(id board.ID) bool {
	if s.Players[data.USA].Out || data.Western(s.Active) {
		return false
	}
	if s.Rules.Sea(id) {
		return s.engagesNeutrals(id)
	}
	return s.Neutral(id) && s.Rules.Tagged(id, data.JapanGroup)
}

func (s *State) engagesNeutrals(zone board.ID) bool {
	return slices.Contains(s.Turn.Engaged, zone) && slices.ContainsFunc(s.In(zone), isNeutral)
}

func (s *State) japanJoins() (all []joining) {
	for _, id := range s.Rules.Lands {
		if s.Rules.Tagged(id, data.JapanGroup) {
			all = append(all, joining{id, data.USA, RuleJapan})
		}
	}
	return all
}

// japanDefenders lists who goes to war with an attacker of Japan.
func (s *State) japanDefenders() []engine.Seat {
	if s.Players[data.NATO].WarSince > 0 {
		return side(data.USA)
	}
	return []engine.Seat{data.USA}
}

func (g *Game) rouseJapan() {
	g.join(g.japanJoins()...)
	for _, zone := range g.Rules.Seas {
		if slices.ContainsFunc(g.In(zone), isNeutral) {
			g.enlist(joining{zone, data.USA, RuleJapan})
		}
	}
	for _, seat := range g.japanDefenders() {
		g.startWar(seat, g.Active, RuleJapan)
	}
}
