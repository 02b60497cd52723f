package ai

import (
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

// reason says what an order is for.
type reason uint8

const (
	toChoose reason = iota
	toTrade
	toOccupy
	toGather
	toAttack
	toRedeploy
	toBoard
	toAdvance
	toFerry
	toShelter
	toRally
	toDevelop
	toBuildShips
	toBuildLand
	toInstruct
	toEnd
)

// Advise implements engine.Adviser.
func (c *computer) Advise(view engine.View) engine.Advice {
	v := view.(*play.View)
	s := c.next(v)
	return engine.Advice{Order: s.order, From: s.from, To: s.to, Text: explain(v, s)}
}

func explain(v *play.View, s step) words.Text {
	switch order := s.order.(type) {
	case play.Choose:
		return words.T("Play {0}: all superpowers start about level.", v.Rules.PowerName(order.Power))
	case play.Trade:
		if order.Amount < 0 {
			return words.T("Sell {0}, which you can spare in this turn.", order.Good.Count(-order.Amount))
		}
		return words.T("Buy {0}, for this turn's battles and units.", order.Good.Count(order.Amount))
	case play.Develop:
		return [...]words.Text{
			words.T("Raise your Armies technology, for dice on land and more attacks."),
			words.T("Raise your Naval technology, for dice at sea and more attacks."),
			words.T("Launch an L-Star: whoever has more gets a die in every battle."),
		}[order.Project]
	case play.SetStatus:
		if order.Save {
			return words.T("Set {0} to Conserve: so few units are not worth {1}.", v.Rules.Name(s.to), data.BattleCost.Text())
		}
		return words.T("Set {0} to Defend: its units are worth a second die.", v.Rules.Name(s.to))
	case play.Proceed:
		return words.T("Leave it: you have no units to spare.")
	case play.EndTurn:
		return words.T("End your turn: nothing else is worth doing.")
	}
	to := v.Rules.Name(s.to)
	switch s.why {
	case toBuildShips:
		return words.T("Build ships in {0}, to take your army across the sea.", to)
	case toBuildLand:
		return words.T("Build in {0}, where the units are needed soonest.", to)
	default:
		return manoeuvre(s.why, v.Rules.Name(s.from), to)
	}
}

func manoeuvre(why reason, from, to words.Text) words.Text {
	switch why {
	case toOccupy:
		return words.T("Walk from {0} into {1}: nobody defends it.", from, to)
	case toGather:
		return words.T("Move from {0} to {1}, to attack from there in strength.", from, to)
	case toAttack:
		return words.T("Attack {1} from {0}: the prize is worth the risk.", from, to)
	case toRedeploy:
		return words.T("Redeploy from {0}, and claim {1} for nothing.", from, to)
	case toBoard:
		return words.T("Put the units in {0} aboard in {1}: their way leads over the sea.", from, to)
	case toFerry:
		return words.T("Sail from {0} to {1}, toward troops that need ships.", from, to)
	case toRally:
		return words.T("Move from {0} to {1}: you are out if your last home falls.", from, to)
	case toShelter:
		return words.T("Move from {0} to {1}, out of a stronger army's reach.", from, to)
	default:
		return words.T("Move from {0} to {1}, toward the front.", from, to)
	}
}
