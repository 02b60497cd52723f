package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
)

// Consequence is something to warn of before an order is given.
type Consequence struct {
	Rule   Rule
	When   When
	Effect Effect
	Seat   engine.Seat
	Space  board.ID // or board.None
}

// When says what a Consequence depends on.
type When int

// Success is a capture, a won attempt at influence, or a launch.
const (
	Surely When = iota
	OnSuccess
	OnFailure
)

// Effect is the kind of a Consequence.
type Effect int

// The effects.
const (
	StartsWar      Effect = iota // with Seat
	TurnsNeutral                 // Space joins Seat
	CallsGuard                   // the National Guard
	EndsPact                     // China's extra income
	InvitesReply                 // Seat may answer with missiles
	BarsAttack                   // Space can never be attacked again
	LosesAircraft                // those in Space have not landed
	LeavesUnplaced               // units in stock are refunded
)

// forecast collects consequences, each once.
type forecast struct {
	*State
	all []Consequence
}

// Consequences lists what an order of the active seat would or might bring about, besides its purpose.
func (s *State) Consequences(o engine.Order) []Consequence {
	f := forecast{State: s}
	switch o := o.(type) {
	case Declare:
		if data.IsPower(o.On) {
			f.war(RuleWar, Surely, side(o.On)...)
		}
	case Influence:
		if s.Rules.Has(o.Space) {
			f.influence(o.Space)
		}
	case Launch:
		if s.Rules.Has(o.Space) {
			f.launch(o.Space)
		}
	case Move:
		f.move(o)
	case EndPhase:
		f.endPhase()
	}
	return f.all
}

func (f *forecast) add(rule Rule, when When, effect Effect, seat engine.Seat, at board.ID) {
	if c := (Consequence{rule, when, effect, seat, at}); !slices.Contains(f.all, c) {
		f.all = append(f.all, c)
	}
}

func (f *forecast) war(rule Rule, when When, on ...engine.Seat) {
	for _, seat := range on {
		if f.Enemy(f.Active, seat) {
			continue
		}
		if f.add(rule, when, StartsWar, seat, board.None); data.Eastern(seat) && data.Eastern(f.Active) && f.Pact() {
			f.add(RulePact, when, EndsPact, data.China, board.None)
		}
	}
}

func (f *forecast) turns(when When, all ...joining) {
	for _, j := range all {
		if f.possible(j) {
			f.add(j.rule, when, TurnsNeutral, j.seat, j.space)
		}
	}
}

func (f *forecast) influence(id board.ID) {
	f.turns(OnSuccess, f.afterInfluence(id)...)
	if f.Active == data.Warsaw && f.Rules.Tagged(id, data.SouthAmerica) && f.AtWar(f.Active, data.USA) && f.guardReady() {
		f.add(RuleGuardCalled, OnSuccess, CallsGuard, data.USA, id)
	}
}

func (f *forecast) japan() {
	f.turns(Surely, f.japanJoins()...)
	f.war(RuleJapan, Surely, f.japanDefenders()...)
}

func (f *forecast) launch(id board.ID) {
	rule := RuleUSReply
	switch owner := f.Spaces[id].Owner; {
	case f.japanese(id):
		f.japan()
	case owner == engine.Neutral:
		rule = RuleNeutralReply
		for _, guest := range f.guests(id) {
			f.war(RuleGuests, Surely, side(guest)...)
		}
	case !f.Enemy(f.Active, owner):
		f.war(RuleLaunchWar, Surely, side(owner)...)
	}
	reply := Question{Seat: f.replier(id), Budget: f.Spaces[id].Value}
	if reply.Seat != data.USA {
		rule = RuleEasternReply
	}
	if !f.Players[reply.Seat].Out && len(f.replyTargets(&reply)) > 0 {
		f.add(rule, Surely, InvitesReply, reply.Seat, id)
	}
}

func (f *forecast) move(m Move) {
	route, err := f.Route(m)
	if err != nil {
		return
	}
	for _, on := range route.Wars {
		f.war(RuleWar, Surely, side(on)...)
	}
	for _, leg := range route.Legs {
		for _, id := range leg.Path[1:] {
			if (leg.Way == March || id == m.To && slices.ContainsFunc(route.Arrivals(id), isLand)) && f.alarms(id) {
				f.add(RuleGuardCalled, Surely, CallsGuard, data.USA, board.None)
			}
		}
	}
	if m.Engage && route.Attack && f.Rules.Sea(m.To) && slices.ContainsFunc(f.In(m.To), isNeutral) {
		f.japan()
	}
	if route.Attack {
		f.attack(m.To, append(f.Attackers(f.frontAt(m.To)), route.Arrivals(m.To)...))
	}
}

func (f *forecast) attack(id board.ID, attackers []Unit) {
	troops := slices.ContainsFunc(attackers, isTroop)
	if troops && f.alarms(id) {
		f.add(RuleGuardCalled, Surely, CallsGuard, data.USA, board.None)
	}
	switch {
	case f.japanese(id):
		f.japan()
	case !f.Neutral(id) || f.Unclaimed(id):
	case troops && f.rollsIn(id):
		f.turns(Surely, joining{id, f.Active, RuleRollIn})
		f.turns(Surely, f.afterAssault(Assault{Space: id, RollIn: true})...)
	default:
		f.turns(OnSuccess, f.afterAssault(Assault{Space: id, Taken: true})...)
		f.turns(OnFailure, f.afterAssault(Assault{Space: id})...)
		if f.Active == data.Warsaw && id == f.Rules.At.Afghanistan {
			f.war(RuleAfghanistan, OnSuccess, side(data.NATO)...)
			f.add(RuleAfghanistan, OnFailure, BarsAttack, f.Active, id)
		}
	}
}

func (f *forecast) endPhase() {
	switch f.Phase {
	case CombatMove:
		for _, front := range f.Fronts() {
			f.attack(front.Space, f.Attackers(front))
		}
	case NonCombat:
		for _, u := range f.Stranded() {
			f.add(RuleLanding, Surely, LosesAircraft, f.Active, u.Space)
		}
	case Placement:
		if stock := f.Turn.Stock; stock.Total() > stock[data.Spy]+stock[data.Missile] {
			f.add(RulePlacement, Surely, LeavesUnplaced, f.Active, board.None)
		}
	}
}
