package world

import (
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// direct says what to click next on the way to a goal.
func (s *Scene) direct(goal engine.Goal) pointerTo {
	switch {
	case s.report != nil && s.report.Playing():
		return atControl("", words.T("Watch the battle, or click to skip."))
	case s.report != nil && s.table.Guide().Engagement() != nil:
		return atControl("battle/choice/0", words.T("Some defenders still stand: attack again."))
	case s.report != nil:
		return atControl("battle/close", words.T("When the battle is over, click Continue."))
	case s.forecast != board.None:
		return atControl("forecast/close", words.T("Close the forecast when you have read it."))
	case s.shop != nil:
		return s.directInShop()
	}
	var ways []func() (pointerTo, bool)
	switch goal {
	case engine.GoalAttack:
		ways = append(ways, s.directAttack)
	case engine.GoalBuy:
		ways = append(ways, s.directBuy)
	case engine.GoalForecast:
		ways = append(ways, s.directForecast)
	case engine.GoalMove:
		ways = append(ways, s.directMove, s.directBuy)
	case engine.GoalWin:
		ways = append(ways, s.directAttack, s.directBuy)
	case engine.GoalEndTurn:
	}
	for _, way := range ways {
		if pointer, ok := way(); ok {
			return pointer
		}
	}
	return atControl("turn", words.T("Click End turn."))
}

// toSelect points at a territory, with the mouse button that will select it.
func (s *Scene) toSelect(id board.ID) pointerTo {
	if s.selection.target == id {
		return atControl("order/select", words.T("Click Select it."))
	}
	if _, wouldMove := s.selection.aim(id); wouldMove {
		return pointerTo{text: words.T("Right-click {0} to select it.", s.table.Place(id)), territory: id}
	}
	return pointerTo{text: words.T("Click {0}.", s.table.Place(id)), territory: id}
}

// toOrder leads through selecting, aiming and confirming. A target of the same kind that the player chose stands.
func (s *Scene) toOrder(from, to board.ID, hostile bool, aim words.Text) pointerTo {
	sel := &s.selection
	if target, staged := sel.aim(sel.target); staged && target.Hostile == hostile {
		if proposal := s.propose(sel.target); proposal.Refusal == nil {
			return atControl("pill/confirm", words.T("Click {0} to confirm.", proposal.Label))
		}
		return atControl("order/bulk/3", words.T("Choose some units."))
	}
	if sel.from != from {
		return s.toSelect(from)
	}
	return pointerTo{text: aim, territory: to}
}

// directAttack sends the army that most outnumbers a neighbour.
func (s *Scene) directAttack() (pointerTo, bool) {
	const safeRatio = 4
	from, to, best := board.None, board.None, -1
	for _, id := range s.idle.Armies {
		force := s.usualPart(s.territories[id].Ready)
		for _, target := range s.table.Guide().Targets(id, force) {
			if edge := force.Size() - safeRatio*s.territories[target.ID].Units.Size(); target.Hostile && edge > best {
				from, to, best = id, target.ID, edge
			}
		}
	}
	if from == board.None {
		return pointerTo{}, false
	}
	return s.toOrder(from, to, true, words.T("Click {0} to attack it.", s.table.Place(to))), true
}

// directMove brings the smallest army to the largest that it can reach.
func (s *Scene) directMove() (pointerTo, bool) {
	size := func(id board.ID) int { return s.territories[id].Units.Size() }
	for _, from := range slices.SortedStableFunc(slices.Values(s.idle.Armies), func(a, b board.ID) int { return size(a) - size(b) }) {
		targets := slices.DeleteFunc(s.table.Guide().Targets(from, s.usualPart(s.territories[from].Ready)), func(t engine.Target) bool { return t.Hostile || t.Distant })
		if len(targets) > 0 {
			to := slices.MaxFunc(targets, func(a, b engine.Target) int { return size(a.ID) - size(b.ID) }).ID
			return s.toOrder(from, to, false, words.T("Click {0} to move there.", s.table.Place(to))), true
		}
	}
	return pointerTo{}, false
}

func (s *Scene) directBuy() (pointerTo, bool) {
	factory := board.ID(slices.IndexFunc(s.territories, func(t engine.Territory) bool { return t.Factory && t.Owner == s.table.Seat() }))
	switch {
	case factory == board.None || s.coach.bought || s.idle.Unspent.IsZero() || s.table.Guide().Shop(factory, nil).Closed != nil:
		return pointerTo{}, false
	case s.selection.from != factory || s.selection.target != board.None:
		return s.toSelect(factory), true
	default:
		return atControl("card/buy", words.T("Click Buy units.")), true
	}
}

// directInShop suggests the dearest fighting unit that the player can afford.
func (s *Scene) directInShop() pointerTo {
	if len(s.shop.basket) > 0 {
		return atControl("shop/buy", words.T("Click Buy."))
	}
	guide := s.table.Guide()
	wares := slices.DeleteFunc(guide.Shop(s.selection.from, nil).Wares, func(w engine.Ware) bool { return w.Most == 0 || guide.Unit(w.Unit).Reserve })
	if len(wares) == 0 {
		return atControl("shop/close", words.T("Nothing more can be bought here. Close the list."))
	}
	best := slices.MaxFunc(wares, func(a, b engine.Ware) int { return a.Price - b.Price }).Unit
	return atControl(fmt.Sprint("shop/unit/", best, "/max"), words.T("Click Max beside {0}.", guide.Unit(best).Name))
}

// directForecast points at a neighbour of the army.
func (s *Scene) directForecast() (pointerTo, bool) {
	for _, from := range s.idle.Armies {
		for _, id := range s.table.Rules.Board().Neighbours(from) {
			if s.territories[id].Owner != s.table.Seat() {
				return pointerTo{text: words.T("Double-click {0} to see its forecast.", s.table.Place(id)), territory: id}, true
			}
		}
	}
	return pointerTo{}, false
}
