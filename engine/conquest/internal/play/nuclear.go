package play

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/words"
)

// exchange launches the attacker's missiles and, if it chooses to answer, the
// defender's. Both are in the air before either lands.
func (g *Game) exchange(front Front, clash combat.Clash) (strike, answer engine.Strike) {
	d, answers := &g.Secrets.Dice, 0
	if clash.Retaliates(g.Rules, d) {
		answers = g.Rules.CountKind(clash.Defence, data.Nuke)
	}
	g.spendNukes(front.From, clash.Missiles, 1)
	g.spendNukes(front.To, answers, 0)
	strike = combat.Salvo(g.Rules, d, clash.Missiles, g.Rules.CountKind(clash.Defence, data.SDI))
	return strike, combat.Salvo(g.Rules, d, answers, clash.HomeSDI)
}

// spendNukes removes missiles that have at least so many move points.
func (g *Game) spendNukes(id board.ID, missiles, moves int) {
	if missiles == 0 {
		return
	}
	country := &g.Countries[id]
	if g.Seated(country.Owner) {
		g.Players[country.Owner].Ledger.Launched += missiles
	}
	country.Troops = country.Troops.each(func(t *Troop) {
		if g.Rules.Units[t.Unit].Kind == data.Nuke && t.Moves >= moves {
			spent := min(missiles, t.Count)
			t.Count, missiles = t.Count-spent, missiles-spent
		}
	})
}

// land reports a salvo, and lays its target waste if a missile detonated.
func (g *Game) land(salvo NukesLaunched) {
	if salvo.Strike.Launched() == 0 {
		return
	}
	if salvo.Strike.Detonated == 0 {
		g.emit(salvo)
		return
	}
	country, d, hours := &g.Countries[salvo.To], &g.Secrets.Dice, g.Rules.Nukes.RadiationHours
	salvo.Killed = country.Troops.Size()
	g.noteDeaths(salvo.Attacker, salvo.Defender, salvo.Killed)
	*country = Country{
		Owner: Barbarians, Weather: country.Weather, RestsTill: country.RestsTill,
		StruckAt: g.Hour, CleanAt: max(country.CleanAt, g.Hour+d.Between(hours[0], hours[1])),
	}
	g.emit(salvo)
	// The owner alone would not show that these are over: barbarians also own the ruins.
	for seat, player := range g.Seats {
		if player.Battle != nil && player.Battle.To == salvo.To {
			g.closeBattle(seat)
		}
	}

	radioactive := g.Radioactive()
	if risk := g.Rules.WinterPercent(radioactive); risk > 0 && g.Outcome == nil && d.Chance(risk, 100) {
		// judge announces it, once the other salvo has landed too.
		g.Outcome = &engine.Outcome{
			Ending: engine.Catastrophe,
			Reason: words.T("With {0} countries radioactive, smoke hides the sun. Everybody loses.", words.Int(radioactive)),
		}
	}
}

// decay gives a radioactive country its hour: a daily dose, or its recovery.
func (g *Game) decay(id board.ID) {
	switch country := &g.Countries[id]; {
	case g.Hour >= country.CleanAt:
		g.restore(id)
	case (g.Hour-country.StruckAt)%data.Day == 0:
		g.poison(id)
	}
}

func (g *Game) poison(id board.ID) {
	country := &g.Countries[id]
	left, whole := country.CleanAt-g.Hour, country.CleanAt-country.StruckAt
	var dead engine.Force
	for _, stack := range country.Troops.Force() {
		deaths, exposure := 0, 10-g.Rules.Units[stack.Unit].Armor
		for range stack.Count {
			if g.Secrets.Dice.Chance(g.Rules.Nukes.RadiationPercent*left*exposure, 100*whole*10) {
				deaths++
			}
		}
		dead = dead.With(stack.Unit, deaths)
	}
	if len(dead) > 0 {
		country.Troops = country.Troops.bury(dead)
		g.noteDeaths(Barbarians, country.Owner, dead.Size())
		g.emit(Poisoned{country.Owner, id, dead})
	}
}

func (g *Game) restore(id board.ID) {
	country := &g.Countries[id]
	was := country.Owner
	country.StruckAt, country.CleanAt, country.HeldSince = 0, 0, g.Hour
	if was == Barbarians || len(country.Troops) == 0 {
		g.handOver(id, Barbarians)
		country.Troops = g.horde()
	}
	g.emit(Restored{Country: id, Was: was, Owner: country.Owner})
}
