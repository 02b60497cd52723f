package play

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/words"
)

// Armed says why a seat cannot attack anything now.
func (s *State) Armed(seat engine.Seat) error {
	if err := s.Until(Moving, seat); err != nil {
		return err
	}
	switch {
	case s.Attacks >= s.Allowance(seat):
		return words.Errorf("You have no attack left in this turn. Raise both technologies to get bonus attacks.")
	case !s.Players[seat].Goods.Covers(data.BattleCost):
		return words.Errorf("An attack costs {0}. Buy what you lack at the market, before you move.", data.BattleCost.Text())
	}
	return nil
}

// checkStorm requires that the units could enter an adjacent foreign space.
func (o Move) checkStorm(s *State, seat engine.Seat) error {
	if err := o.checkParty(s, seat); err != nil {
		return err
	}
	switch {
	case s.Spaces[o.To].Owner == seat:
		return words.Errorf("{0} is yours already.", s.Rules.Name(o.To))
	case !s.Rules.Adjacent(o.From, o.To):
		return words.Errorf("{0} does not border {1}.", s.Rules.Name(o.From), s.Rules.Name(o.To))
	case s.Rules.Sea(o.To) && !s.Rules.Sea(o.From):
		return words.Errorf("Only ships can fight for a sea.")
	}
	return nil
}

func (o Attack) check(s *State, seat engine.Seat) error {
	return cmp.Or(s.Armed(seat), o.checkStorm(s, seat), s.checkBarred(o.To))
}

// Clash sets up the battle for a seat's attack, as far as the state knows the defender's Policy.
// It leaves out the tanks that the defender scuttles.
func (s *State) Clash(seat engine.Seat, o Attack) (b combat.Battle, scuttled int) {
	target, sea, attacker := &s.Spaces[o.To], s.Rules.Sea(o.To), &s.Players[seat]
	arm := s.Rules.Arm(sea)
	b.EdgeStep = s.Rules.Combat.EdgeStep
	b.Parties[combat.Attacker] = combat.Party{
		Force: o.Units.Force(sea), Arm: arm, HeavyFirst: o.HeavyFirst,
		// Of the land units, only those that come from the sea can use the better technology.
		Tech: max(attacker.Tech(sea), attacker.Tech(s.Rules.Sea(o.From))), LStars: attacker.Levels[LStar],
	}
	defence := &b.Parties[combat.Defender]
	*defence = combat.Party{Force: target.Units.Force(sea), Arm: arm, Supplied: true}
	if target.Owner == engine.Neutral {
		return b, 0
	}
	defender := &s.Players[target.Owner]
	if !sea && defender.Goods[data.Oil] == 0 {
		scuttled, defence.Heavy = defence.Heavy, 0
	}
	defence.Tech, defence.LStars, defence.HeavyFirst = defender.Tech(sea), defender.Levels[LStar], target.Policy.HeavyFirst
	defence.Supplied = defence.Count() > 0 && !target.Policy.Save && defender.Goods.Covers(data.BattleCost)
	return b, scuttled
}

func (o Attack) apply(g *Game, seat engine.Seat) {
	target := &g.Spaces[o.To]
	front := Front{seat, target.Owner, o.From, o.To}
	b, scuttled := g.Clash(seat, o)
	g.Phase, g.Attacks = Moving, g.Attacks+1
	g.Players[seat].Goods = g.Players[seat].Goods.Minus(data.BattleCost)
	if front.Defender != engine.Neutral && b.Parties[combat.Defender].Supplied {
		g.Players[front.Defender].Goods = g.Players[front.Defender].Goods.Minus(data.BattleCost)
	}
	g.Spaces[o.From].detach(o.Units)
	if target.Units.Empty() {
		g.tell(Occupied{Front: front, Units: o.Units})
		g.arrive(seat, o.To, o.Units)
		return
	}
	if scuttled > 0 {
		g.tell(Scuttled{front, scuttled})
	}
	for number := 1; !b.Over(); number++ {
		parties := b.Parties
		for side := range parties {
			parties[side].Arm = combat.Arm{} // it is in the rule data
		}
		g.tell(RoundFought{front, b.Round(&g.Secrets.Dice), number, parties})
	}
	g.settle(front, &b, [2]Troops{o.Units, target.Units})
}

// settle deals with what is left of two forces.
func (g *Game) settle(front Front, b *combat.Battle, began [2]Troops) {
	sea, ended := g.Rules.Sea(front.To), BattleEnded{Front: front, Result: b.Result()}
	var left [2]Troops
	for side := range left {
		left[side] = TroopsOf(b.Parties[side].Force, sea)
		if sea {
			left[side] = left[side].Plus(g.Stow(began[side], g.Room(left[side])))
			ended.Drowned[side] = began[side].Minus(left[side]).Land()
		}
		ended.Lost[side] = began[side].Minus(left[side])
	}
	for side, seat := range [...]engine.Seat{front.Attacker, front.Defender} {
		if seat != engine.Neutral {
			g.Players[seat].Lost += ended.Lost[side].Count()
			g.Players[seat].Killed += ended.Lost[1-side].Count()
		}
	}
	g.Spaces[front.To].Units, ended.Survivors = left[combat.Defender], left[combat.Attacker]
	g.tell(ended)
	switch ended.Result {
	case combat.Won:
		g.arrive(front.Attacker, front.To, ended.Survivors)
	case combat.BothDestroyed:
		g.Barred = append(slices.Clip(g.Barred), front.To)
		if g.Attacks == 1 && len(g.Reserves()) > 0 {
			g.Phase = Redeploying
		}
	default:
	}
}

// Claim is the space that may be redeployed to, while the phase is Redeploying.
func (s *State) Claim() board.ID { return s.Barred[0] }

// Able is the most units that could go from a space into an adjacent foreign one.
func (s *State) Able(from, to board.ID) Troops {
	switch units := s.Spaces[from].Units; {
	case !s.Rules.Sea(to):
		return units.Land()
	case s.Rules.Sea(from):
		return units
	default:
		return Troops{}
	}
}

// Reserves lists the spaces from which the active seat could redeploy to the Claim.
func (s *State) Reserves() (from []board.ID) {
	for _, id := range s.Rules.Neighbours(s.Claim()) {
		if s.Spaces[id].Owner == s.Active && !s.Able(id, s.Claim()).Empty() {
			from = append(from, id)
		}
	}
	return from
}

func (o Redeploy) check(s *State, seat engine.Seat) error {
	if s.Phase != Redeploying || s.Active != seat {
		return words.Errorf("You can redeploy only when your first attack of the turn has just destroyed both sides.")
	}
	return Move{o.From, s.Claim(), o.Units}.checkStorm(s, seat)
}

func (o Redeploy) apply(g *Game, seat engine.Seat) {
	to := g.Claim()
	g.Phase, g.Barred = Moving, nil
	g.Spaces[o.From].detach(o.Units)
	g.tell(Occupied{Front{seat, g.Spaces[to].Owner, o.From, to}, o.Units, true})
	g.arrive(seat, to, o.Units)
}
