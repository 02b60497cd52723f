package ai

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
)

// bestAttack finds the attack that gains most, and sends no more units than it needs.
func (s *survey) bestAttack() (order engine.Order) {
	var best data.Points
	for id := range s.Rules.Board.All {
		if s.mine(id) || slices.Contains(s.me.Attacked, id) || !slices.ContainsFunc(s.neighbours(id), s.idle) {
			continue
		}
		if attack, gain := s.planAttack(id); gain > best {
			order, best = attack, gain
		}
	}
	return order
}

// target is a foreign country as the attacker expects to find it.
type target struct {
	*survey
	id            board.ID
	alone, helped combat.Army
	// thresholds are each side's, without and with a failed surprise.
	thresholds, failed [2]int
}

func (s *survey) target(id board.ID) target {
	t := target{survey: s, id: id}
	t.alone.Value, t.alone.Supply = s.holding(id)
	t.helped = t.alone
	for _, next := range s.neighbours(id) {
		if !s.rivals(next) || s.Countries[next].Owner != s.Countries[id].Owner {
			continue
		}
		if !s.Sees(s.Viewer, next) && s.Bands[next] > 0 {
			t.helped.Value, t.helped.Supply = t.helped.Value+s.guess(next), t.helped.Supply+s.guess(next)
		}
		for _, u := range s.garrisons[next] {
			if u.Supplied && !u.Reinforced {
				t.helped.Value, t.helped.Supply = t.helped.Value+u.Value(s.Terrain(id).Defence()), t.helped.Supply+u.Cost()
			}
		}
	}
	conditions := s.Conditions(s.Viewer, id)
	t.thresholds = s.thresholds(conditions)
	conditions.FailedSurprise = true
	t.failed = s.thresholds(conditions)
	return t
}

func (s *survey) thresholds(conditions combat.Conditions) [2]int {
	f := &s.Rules.Figures
	terms := conditions.Terms(f)
	return [...]int{combat.Threshold(f, terms, combat.Attacker), combat.Threshold(f, terms, combat.Defender)}
}

func (s *survey) planAttack(id board.ID) (attack play.Attack, best data.Points) {
	trait, t := s.Terrain(id).Attack(), s.target(id)
	units := play.Strongest(s.Attackers(s.Viewer, id), trait)
	var army combat.Army
	sent := 0
	for i, u := range units {
		army.Value, army.Supply = army.Value+u.Value(trait), army.Supply+u.Cost()
		gain, surprise := t.gain(army, t.helped, t.thresholds), false
		if t.helped != t.alone {
			faces := data.Points(s.SurpriseFaces(units[:i+1], id))
			gamble := (faces*t.gain(army, t.alone, t.thresholds) + (combat.SurpriseDie-faces)*t.gain(army, t.helped, t.failed)) / combat.SurpriseDie
			gain, surprise = max(gain, gamble), gamble > gain
		}
		// A unit that is sent can do nothing else in this turn.
		if gain -= army.Supply / 16; gain > best {
			best, sent, attack.Surprise = gain, i+1, surprise
		}
	}
	attack.Country, attack.Units = id, play.IDs(units[:sent])
	return attack, best
}

// gain is the expected worth of a battle, with damage at the price of new units.
func (t target) gain(attacker, defender combat.Army, thresholds [2]int) data.Points {
	if defender.Supply == 0 {
		return t.prize(t.id)
	}
	attacker.Threshold, defender.Threshold = thresholds[combat.Attacker], thresholds[combat.Defender]
	outcome := func(attack, defence data.Points) data.Points {
		armies := [...]combat.Army{attacker, defender}
		armies[combat.Attacker].Value, armies[combat.Defender].Value = attack, defence
		verdict := combat.Typical(&t.Rules.Figures, armies)
		worth := -verdict.Damage[combat.Attacker]
		if t.rivals(t.id) {
			worth += verdict.Damage[combat.Defender]
		}
		worth *= data.Points(t.Rules.Recruiting.Price)
		if verdict.Winner == combat.Attacker {
			worth += t.prize(t.id)
		}
		return worth
	}
	// Each side is taken to roll its mean, or a standard deviation to either side of it.
	a, d := attacker.Value, defender.Value
	da, dd := deviation(a), deviation(d)
	return (outcome(a-da, d+dd) + 2*outcome(a, d) + outcome(a+da, d-dd)) / 4
}

// deviation is the change in a value that moves its mean roll by one standard
// deviation: a third of the root of its dice.
func deviation(value data.Points) (halves data.Points) {
	for 9*(halves+1)*(halves+1) <= 2*value {
		halves++
	}
	return halves
}
