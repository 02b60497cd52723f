package cases

import (
	"bytes"
	"slices"
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/play"
)

func just(o engine.Order) func(*game, []string) engine.Order {
	return func(*game, []string) engine.Order { return o }
}

// orders are the sentences that stand for one order.
var orders = []phrase[func(*game, []string) engine.Order]{
	say(`(?:end phase|confirm)`, just(play.EndPhase{})),
	say(`declare war on (\w+)`, func(g *game, w []string) engine.Order { return play.Declare{On: g.power(w[1])} }),
	say(`influence (\S+)`, func(g *game, w []string) engine.Order { return play.Influence{Space: g.At(w[1])} }),
	say(`research with (\d+)`, func(g *game, w []string) engine.Order { return play.Research{Dice: g.number(w[1])} }),
	say(`buy (.+)`, func(g *game, w []string) engine.Order { return play.Buy{Lots: g.goods(w[1])} }),
	say(`repair (.+) in (\S+)`, func(g *game, w []string) engine.Order { return play.Repair{Unit: g.one(g.seat, w[1], w[2])} }),
	say(`mark (.+) in (\S+)`, func(g *game, w []string) engine.Order { return play.Designate{Unit: g.one(g.seat, w[1], w[2])} }),
	say(`steal (\S+) from (\w+)`, func(g *game, w []string) engine.Order { return play.Steal{From: g.power(w[2]), Tech: g.tech(w[1])} }),
	say(`sabotage (\S+)`, func(g *game, w []string) engine.Order { return play.Sabotage{Space: g.At(w[1])} }),
	say(`win over (.+) in (\S+)(?: for (\S+))?`, func(g *game, w []string) engine.Order {
		return play.Defect{Unit: g.one(g.Spaces[g.At(w[2])].Owner, w[1], w[2]), To: g.placeOrNone(w[3])}
	}),
	say(`launch at (\S+)`, func(g *game, w []string) engine.Order { return play.Launch{Space: g.At(w[1])} }),
	say(`move (.+) from (\S+)(?: via (.+))? to ([^ ,]+)(, raiding)?(, engaging)?(, paying)?(, declaring war)?`, func(g *game, w []string) engine.Order {
		return play.Move{
			Units: g.pick(g.seat, w[1], g.In(g.At(w[2]))), Path: g.path(w[3], w[4]), To: g.At(w[4]),
			Raid: w[5] != "", Engage: w[6] != "", Pay: w[7] != "", Declare: w[8] != "",
		}
	}),
	say(`airlift (.+) by (.+) from (\S+)(?: via (.+))? to (\S+)`, func(g *game, w []string) engine.Order {
		here := g.In(g.At(w[3]))
		return play.Move{Units: g.pick(g.seat, w[1], here), By: g.pick(g.seat, w[2], here), Path: g.path(w[4], w[5]), To: g.At(w[5])}
	}),
	say(`fire from (.+) in (\S+) at (.+) in (\S+)`, func(g *game, w []string) engine.Order {
		return play.Cruise{From: g.one(g.seat, w[1], w[2]), At: g.one(g.Spaces[g.At(w[4])].Owner, w[3], w[4])}
	}),
	say(`raid (\S+)`, func(g *game, w []string) engine.Order {
		return play.Fight{Front: play.Front{Kind: play.Raid, Space: g.At(w[1])}}
	}),
	say(`fight in (\S+)( with satellites)?( to the end)?`, func(g *game, w []string) engine.Order {
		front := play.Front{Kind: play.LandBattle, Space: g.At(w[1])}
		if rules.Sea(front.Space) {
			front.Kind = play.SeaBattle
		}
		return play.Fight{Front: front, Satellites: w[2] != "", ToEnd: w[3] != ""}
	}),
	say(`try for a second attack`, just(play.Exploit{})),
	say(`place (.+) in (\S+)`, func(g *game, w []string) engine.Order { return play.Place{Space: g.At(w[2]), Lots: g.goods(w[1])} }),
	say(`take the free fleet in (\S+)`, func(g *game, w []string) engine.Order { return play.Commission{Zone: g.At(w[1])} }),
	say(`lose (.+?)(?: in (\S+))?`, func(g *game, w []string) engine.Order {
		if w[2] != "" {
			return play.Casualties{Units: g.pick(g.seat, w[1], g.In(g.At(w[2])))}
		}
		return play.Casualties{Units: g.pick(g.seat, w[1], g.concerned())}
	}),
	say(`fight on`, just(play.Press{})),
	say(`retreat(?: to (\S+))?`, func(g *game, w []string) engine.Order { return play.Retreat{To: g.placeOrNone(w[1])} }),
	say(`withdraw (.+) to (\S+)`, func(g *game, w []string) engine.Order {
		return play.Withdraw{Units: g.pick(g.seat, w[1], g.concerned()), To: g.At(w[2])}
	}),
	say(`stay`, just(play.Withdraw{})),
	say(`chase with (.+)`, func(g *game, w []string) engine.Order { return play.Chase{Units: g.pick(g.seat, w[1], g.concerned())} }),
	say(`land in (\S+)`, func(g *game, w []string) engine.Order { return play.Divert{To: g.At(w[1])} }),
	say(`reply at (.+)`, func(g *game, w []string) engine.Order { return play.Retaliate{Targets: g.places(w[1])} }),
	say(`hold fire`, just(play.Retaliate{})),
	say(`agree`, just(play.Consent{Yes: true})),
	say(`decline`, just(play.Consent{})),
	say(`time out`, func(g *game, _ []string) engine.Order { return g.Pending()[0].Default }),
	say(`ask me about (\S+)`, func(g *game, w []string) engine.Order {
		standing := g.Players[g.seat].Standing
		standing.Ask = standing.Ask.With(play.Topic(g.index(topicNames, w[1])))
		return play.Stand{Standing: standing}
	}),
	say(`always lend`, func(g *game, _ []string) engine.Order {
		standing := g.Players[g.seat].Standing
		standing.Lend = true
		return play.Stand{Standing: standing}
	}),
}

// concerned lists the units that an answer might name, rightly or not.
func (g *game) concerned() []play.Unit {
	q := g.Question()
	switch {
	case q == nil:
		g.fail("nobody is asked anything")
	case g.Battle != nil && g.Battle.Kind != play.AirBattle:
		return g.In(g.Battle.Space)
	case g.Battle != nil:
		return g.Find(slices.Concat(g.Battle.Sides[:]...))
	}
	return g.Find(q.Pool)
}

func (g *game) path(via, to string) []board.ID {
	if via == "" {
		return nil
	}
	return g.places(via + " " + to)
}

func (g *game) placeOrNone(key string) board.ID {
	if key == "" {
		return board.None
	}
	return g.At(key)
}

func (g *game) order(text string) engine.Order {
	g.seat = g.Waiting()
	if power, rest, named := strings.Cut(text, ": "); named {
		g.seat, text = g.power(power), rest
	}
	write, groups := parse(orders, text)
	if groups == nil {
		g.fail("no such sentence")
	}
	return write(g, groups)
}

// trials are the sentences that try an order out.
var trials = []phrase[func(*game, []string)]{
	say(`allow (.+)`, func(g *game, w []string) {
		o := g.order(w[1])
		if err := g.Check(g.seat, o); err != nil {
			g.fail("refused: %v", err)
		}
	}),
	say(`refuse (.+): "(.+)"`, func(g *game, w []string) {
		o := g.order(w[1])
		before, _ := g.Snapshot()
		_, err := g.Apply(g.seat, o)
		if after, _ := g.Snapshot(); err == nil {
			g.fail("it is allowed")
		} else if !strings.Contains(err.Error(), w[2]) {
			g.fail("refused for another reason: %v", err)
		} else if !bytes.Equal(before, after) {
			g.fail("the refusal changed the game")
		}
	}),
}

// waits are the sentences that end phases until something comes up.
var waits = []phrase[func(*game, []string)]{
	say(`end turn`, func(g *game, _ []string) {
		for tick := g.Tick(); g.Tick() == tick && g.Outcome == nil; {
			g.give(g.Active, play.EndPhase{})
		}
	}),
	say(`go to (?:round (\d+), (\w+)'s )?(\S+)`, func(g *game, w []string) {
		goal := play.State{Round: g.Round, Active: g.Active, Phase: g.phase(w[3])}
		if w[1] != "" {
			goal.Round, goal.Active = g.number(w[1]), g.power(w[2])
		}
		for g.Tick() != goal.Tick() || g.Phase != goal.Phase {
			if g.Tick() > goal.Tick() {
				g.fail("that phase was skipped")
			}
			g.give(g.Active, play.EndPhase{})
		}
	}),
}

// play gives the orders of a line, with its dice and no others.
func (g *game) play(text string) {
	text, faces, _ := strings.Cut(text, ", rolling ")
	unrolled := g.Secrets.Dice
	g.Roll(g.faces(faces)...)
	g.last = engine.Result{}
	if wait, groups := parse(waits, text); groups != nil {
		wait(g, groups)
	} else {
		o := g.order(text)
		if _, fights := o.(play.Fight); fights && g.Phase == play.CombatMove {
			g.give(g.seat, play.EndPhase{})
		}
		g.give(g.seat, o)
	}
	if left := g.Secrets.Dice.Scripted(); left > 0 {
		g.fail("%d dice were not rolled", left)
	} else if !g.Secrets.Dice.Same(unrolled) {
		g.fail("more dice were rolled")
	}
}

func (g *game) faces(list string) (faces []int) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, "/", " ")) {
		face, times, many := strings.Cut(word, "x")
		if !many {
			times = "1"
		}
		faces = append(faces, slices.Repeat([]int{g.number(face)}, g.number(times))...)
	}
	return faces
}

func (g *game) give(seat engine.Seat, o engine.Order) {
	result, err := g.Apply(seat, o)
	if err != nil {
		g.fail("refused in %s's %s: %v", nameOf(g.Active), phaseNames[g.Phase], err)
	}
	if err := g.Sound(); err != nil {
		g.fail("the game is unsound: %v", err)
	}
	g.last = engine.Result{Notices: append(g.last.Notices, result.Notices...), Undoable: result.Undoable}
}
