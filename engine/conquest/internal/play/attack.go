package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// CanAssault reports whether a force could achieve anything against a country:
// hit a defender, or walk in if there is none.
func (s *State) CanAssault(force engine.Force, to board.ID) bool {
	if defenders := s.Countries[to].Troops; len(defenders) > 0 {
		return combat.CanHit(s.Rules, force, defenders.Force())
	}
	return s.Rules.CountKind(force, data.Land) > 0
}

func (o Attack) check(s *State, seat engine.Seat) error {
	if err := s.checkCommands(seat, o.From); err != nil {
		return err
	}
	switch {
	case !s.Rules.Board.Has(o.To):
		return errNoCountry
	case s.Countries[o.To].Owner == seat:
		return words.Errorf("You cannot attack your own country.")
	case !s.Rules.Board.Adjacent(o.From, o.To):
		return words.Errorf("{0} does not border {1}.", s.Name(o.From), s.Name(o.To))
	}
	if err := o.checkUnits(s); err != nil {
		return err
	}
	switch {
	case o.Nukes > 0 || s.CanAssault(o.Units, o.To):
		return nil
	case len(o.Units) == 0:
		return words.Errorf("Choose some units to attack with.")
	case len(s.Countries[o.To].Troops) == 0:
		return words.Errorf("Aircraft alone cannot capture a country.")
	default:
		return words.Errorf("None of these units can hit the defenders of {0}.", s.Name(o.To))
	}
}

func (o Attack) checkUnits(s *State) error {
	if err := s.checkForce(o.Units); err != nil {
		return err
	}
	for _, stack := range o.Units {
		if !s.Rules.Units[stack.Unit].Fights() {
			return words.Errorf("{0} cannot join an attack.", s.UnitName(stack.Unit))
		}
		if err := s.checkReady(o.From, stack); err != nil {
			return err
		}
	}
	if ready := s.Rules.CountKind(s.Countries[o.From].Troops.Ready(1), data.Nuke); o.Nukes < 0 || o.Nukes > ready {
		return &words.Error{Text: words.N(ready, "{1} has {0} nuke ready to launch.", "{1} has {0} nukes ready to launch.", s.Name(o.From))}
	}
	return nil
}

func (o Attack) apply(g *Game, seat engine.Seat) { g.attack(seat, o, g.RoundLimit()) }

// attack carries out an attack of a player or the barbarians, of at most limit rounds.
func (g *Game) attack(seat engine.Seat, o Attack, limit int) {
	front := Front{Attacker: seat, Defender: g.Countries[o.To].Owner, From: o.From, To: o.To}
	clash := g.ClashOf(o)
	clash.Rounds = limit
	strike, answer := g.exchange(front, clash)

	// The force sets out only if there is still something to fight, and so escapes a strike on its home.
	var force Troops
	if home := &g.Countries[o.From]; strike.Detonated == 0 {
		home.Troops, force = home.Troops.take(o.Units)
		force = force.each(func(t *Troop) { t.Moves, t.Attacking = max(0, t.Moves-1), true })
	}
	g.land(NukesLaunched{Front: front, Strike: strike})
	g.land(NukesLaunched{Front: Front{front.Defender, front.Attacker, front.To, front.From}, Strike: answer, Retaliation: true})
	if len(force) == 0 {
		return
	}
	if g.Outcome != nil {
		g.fallBack(front, force.each(standDown))
		return
	}
	g.fight(Battle{Front: front}, force, limit, o.FightOut)
}

// fight plays one round, or all that are left, with a force that has left its country.
func (g *Game) fight(battle Battle, force Troops, limit int, fightOut bool) {
	target := &g.Countries[battle.To]
	for first := true; battle.Rounds < limit && combat.CanHit(g.Rules, force.Force(), target.Troops.Force()); first = false {
		if !first && !fightOut {
			battle.Homeless = g.Countries[battle.From].Owner != battle.Attacker
			g.fallBack(battle.Front, force)
			g.Players[battle.Attacker].Battle = &battle
			return
		}
		force = g.round(&battle, force)
	}
	if len(target.Troops) == 0 && g.Rules.CountKind(force.Force(), data.Land) > 0 {
		g.capture(battle, force)
		return
	}
	g.fallBack(battle.Front, force)
	g.breakOff(battle)
}

// round plays one round and returns the attackers who survive it.
func (g *Game) round(battle *Battle, force Troops) Troops {
	target := &g.Countries[battle.To]
	battle.Rounds++
	report := RoundFought{
		Front: battle.Front, Round: battle.Rounds, Weather: target.Weather,
		Forces: [2]engine.Force{force.Force(), target.Troops.Force()},
	}
	var fight combat.Battle
	fight.Set(g.Rules, report.Forces[0], report.Forces[1], g.Field(battle.To))
	report.Fire[0], report.Fire[1] = fight.Round(&g.Secrets.Dice)
	g.emit(report)

	attackers, defenders := fight.Dead()
	battle.Losses[0] += attackers.Size()
	battle.Losses[1] += defenders.Size()
	g.noteDeaths(battle.Defender, battle.Attacker, attackers.Size())
	g.noteDeaths(battle.Attacker, battle.Defender, defenders.Size())
	target.Troops = target.Troops.bury(defenders)
	return force.bury(attackers)
}

func (g *Game) noteDeaths(killer, victim engine.Seat, count int) {
	if g.Seated(killer) {
		g.Players[killer].Ledger.Killed += count
	}
	if g.Seated(victim) {
		g.Players[victim].Ledger.Lost += count
	}
}

func (g *Game) capture(battle Battle, force Troops) {
	g.handOver(battle.To, battle.Attacker)
	g.Countries[battle.To].Troops = force.each(func(t *Troop) { t.Attacking = false })
	if g.Seated(battle.Attacker) {
		g.Players[battle.Attacker].Ledger.Captures++
		g.Players[battle.Attacker].Battle = nil
	}
	g.emit(BattleEnded{Battle: battle, Captured: true, Survivors: force.Force()})
}

func (g *Game) handOver(id board.ID, seat engine.Seat) {
	country := &g.Countries[id]
	country.Owner, country.HeldSince, country.Captured = seat, g.Hour, seat != Barbarians
	country.Placed, country.NewFactory = 0, false
}

// fallBack brings a force home. If home was nuked behind it, it owns the ruin.
func (g *Game) fallBack(front Front, force Troops) {
	if len(force) == 0 {
		return
	}
	home := &g.Countries[front.From]
	if home.Owner != front.Attacker {
		g.handOver(front.From, front.Attacker)
	}
	home.Troops = home.Troops.plus(force)
}

func standDown(t *Troop) {
	if t.Attacking {
		t.Attacking, t.Moves = false, 0
	}
}

// breakOff ends an attack that has not captured, and with it its units' turn.
func (g *Game) breakOff(battle Battle) {
	ended := BattleEnded{Battle: battle, Defenders: g.Countries[battle.To].Troops.Size()}
	// A country that changed hands may already hold another seat's attackers.
	if home := &g.Countries[battle.From]; home.Owner == battle.Attacker {
		ended.Survivors = home.Troops.Attacking()
		home.Troops = home.Troops.each(standDown)
	}
	if g.Seated(battle.Attacker) {
		g.Players[battle.Attacker].Battle = nil
	}
	g.emit(ended)
}

// closeBattle breaks a seat's battle off, if it has one.
func (g *Game) closeBattle(seat engine.Seat) {
	if battle := g.Players[seat].Battle; battle != nil {
		g.breakOff(*battle)
	}
}

// stands reports whether a battle can go on. At the Live pace, others act between its rounds.
func (s *State) stands(battle *Battle) bool {
	home := &s.Countries[battle.From]
	return home.Owner == battle.Attacker && s.Countries[battle.To].Owner == battle.Defender &&
		s.CanAssault(home.Troops.Attacking(), battle.To)
}

func checkInBattle(s *State, seat engine.Seat) error {
	if s.Players[seat].Battle == nil {
		return words.Errorf("You have no battle under way.")
	}
	return nil
}

func (FightOn) check(s *State, seat engine.Seat) error { return checkInBattle(s, seat) }

func (o FightOn) apply(g *Game, seat engine.Seat) {
	battle := *g.Players[seat].Battle
	home, force := g.Countries[battle.From].Troops.detach()
	g.Countries[battle.From].Troops = home
	if battle.Homeless {
		g.handOver(battle.From, Barbarians)
	}
	g.fight(battle, force, g.RoundLimit(), o.FightOut)
}

func (Stop) check(s *State, seat engine.Seat) error { return checkInBattle(s, seat) }

func (Stop) apply(g *Game, seat engine.Seat) { g.closeBattle(seat) }
