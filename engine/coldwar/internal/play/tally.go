package play

import "coldfront/engine"

// RoundFought sums a battle round up, since its volleys and losses are told
// one by one. If the attacker is asked for casualties, it is told twice: Open,
// with the dice, and then as a Sequel, with the losses. A defender that is
// asked is first told a Partial one, whose dice are told again with the rest.
type RoundFought struct {
	Clash
	Sides   [2][]Piece `json:"sides"` // as it began
	Shots   [2][]Shot  `json:"shots"` // by the side that rolled, with any bombardment
	Lost    [2][]Piece `json:"lost"`
	Damaged [2][]Piece `json:"damaged"`
	Open    bool       `json:"open,omitempty"`
	Partial bool       `json:"partial,omitempty"`
	Sequel  bool       `json:"sequel,omitempty"`
}

// EventKind implements engine.Event.
func (RoundFought) EventKind() string { return "round_fought" }

// note adds an event that is about to be told to the round's tally.
func (g *Game) note(event engine.Event) {
	switch e := event.(type) {
	case BattleBegan:
		g.Tally = RoundFought{Clash: e.Clash, Sides: e.Sides}
	case RoundBegan:
		if e.Round != g.Tally.Round {
			g.tellRound()
			g.Tally = RoundFought{Clash: e.Clash, Sides: e.Sides}
		}
	case Volley:
		if e.Salvo <= Bombardment {
			g.Tally.Shots[e.Side], g.Tally.Partial = plus(g.Tally.Shots[e.Side], e.Shots...), false
		}
	case Lost:
		if e.Rule == RuleBattle {
			g.Tally.Lost[e.Side], g.Tally.Damaged[e.Side] = plus(g.Tally.Lost[e.Side], e.Units...), plus(g.Tally.Damaged[e.Side], e.Damaged...)
		}
	case BattleEnded:
		g.tellRound()
	}
}

// tellRound tells the tally and empties it, if any die has been rolled.
func (g *Game) tellRound() {
	tally := g.Tally
	tally.Partial = false
	if g.Tally = (RoundFought{}); tally.Sequel || len(tally.Shots[Attacker])+len(tally.Shots[Defender]) > 0 {
		g.whisper(engine.Everyone, tally)
	}
}

// showDice tells the round's dice so far before a side has to choose its casualties, or whether to hit and run.
func (g *Game) showDice(q *Question) {
	if g.Battle == nil || q.Topic != Losses && q.Topic != HitAndRun || g.Tally.Sequel || g.Tally.Partial {
		return
	}
	partial := q.Topic == HitAndRun || q.Volley.Side == Attacker
	g.whisper(engine.Everyone, RoundFought{Clash: g.Tally.Clash, Sides: g.Tally.Sides, Shots: g.Tally.Shots, Open: true, Partial: partial})
	if g.Tally.Partial = partial; !partial {
		g.Tally.Shots, g.Tally.Sequel = [2][]Shot{}, true
	}
}
