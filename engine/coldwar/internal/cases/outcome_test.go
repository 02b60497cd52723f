package cases

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// outcomes are the sentences after "then". Each gives what it finds, and what it claims.
var outcomes = []phrase[func(*game, []string) (got, want string)]{
	say(`it is round (\d+), (\w+)'s (\S+)`, func(g *game, w []string) (string, string) {
		return fmt.Sprint(g.Round, " ", nameOf(g.Active), " ", phaseNames[g.Phase]), strings.Join(w[1:], " ")
	}),
	say(`it is (\w+)'s turn`, func(g *game, w []string) (string, string) { return nameOf(g.Active), w[1] }),
	say(`the phase is (\S+)`, func(g *game, w []string) (string, string) { return phaseNames[g.Phase], w[1] }),
	say(`it can(not)? be undone`, func(g *game, w []string) (string, string) { return holds(g.last.Undoable == (w[1] == "")) }),
	say(`(\w+) is asked about (\S+)`, func(g *game, w []string) (string, string) { return g.question(), w[1] + " " + w[2] }),
	say(`nobody is asked`, func(g *game, _ []string) (string, string) { return g.question(), "" }),
	say(`the battle (is over|goes on)`, func(g *game, w []string) (string, string) {
		return holds((g.Battle == nil) == (w[1] == "is over"))
	}),
	say(`the (attack|defence) was (.+)`, func(g *game, w []string) (string, string) {
		want := tally{}
		for entry := range strings.SplitSeq(w[2], ", ") {
			count, shot, _ := strings.Cut(entry, " ")
			want[shot] += g.number(count)
		}
		return g.shots(play.Side(g.index([]string{"attack", "defence"}, w[1]))).String(), want.String()
	}),
	say(`the game goes on`, func(g *game, _ []string) (string, string) { return holds(g.Outcome == nil) }),
	say(`the winner is (\w+)`, func(g *game, w []string) (string, string) {
		return fmt.Sprint(cmp.Or(g.Outcome, &engine.Outcome{}).Winners), fmt.Sprint(g.powers(w[1]))
	}),
	say(`the runner-up is (\w+)`, func(g *game, w []string) (string, string) {
		return holds(g.Outcome != nil && strings.Contains(g.Outcome.Reason.String(), data.PowerName(g.power(w[1])).String()+" is runner-up"))
	}),
	say(`(\w+) (has surrendered|plays on)`, func(g *game, w []string) (string, string) {
		return holds(g.Status().Seats[g.power(w[1])].Out == (w[2] == "has surrendered"))
	}),
	say(`(\w+) has (\d+) (cash|spies|missiles)`, func(g *game, w []string) (string, string) {
		return strconv.Itoa(*g.store(w[1], w[3])), w[2]
	}),
	say(`(\w+) has the value of its land in cash`, func(g *game, w []string) (string, string) {
		total := 0
		for _, id := range g.Holdings(g.power(w[1])) {
			total += g.Spaces[id].Value
		}
		return strconv.Itoa(*g.store(w[1], "cash")), strconv.Itoa(total)
	}),
	say(`(\w+) knows (.+)`, func(g *game, w []string) (string, string) {
		return those(techNames, "nothing", func(i int) bool { return g.Players[g.power(w[1])].Techs.Has(play.Tech(i)) }), w[2]
	}),
	say(`(\w+) is at war with (.+)`, func(g *game, w []string) (string, string) {
		return those(data.PowerKeys[:], "nobody", func(i int) bool { return g.AtWar(g.power(w[1]), engine.Seat(i)) }), w[2]
	}),
	say(`(\w+) can buy (.+)`, func(g *game, w []string) (string, string) { return g.prices(g.power(w[1])), w[2] }),
	say(`(\w+) sees (.+) in (\S+)`, func(g *game, w []string) (string, string) {
		return describe(g.View(g.power(w[1])).(*play.View).In(g.At(w[3]))), g.spell(g.Spaces[g.At(w[3])].Owner, w[2])
	}),
	say(`(\S+) is worth (\d+)`, func(g *game, w []string) (string, string) { return strconv.Itoa(g.Spaces[g.At(w[1])].Value), w[2] }),
	say(`(\S+) has (.+)`, func(g *game, w []string) (string, string) {
		return describe(g.In(g.At(w[1]))), g.spell(g.Spaces[g.At(w[1])].Owner, w[2])
	}),
	say(`(.+) (?:is|are) (\w+)(?:'s)?(?: with (.+))?`, func(g *game, w []string) (got, want string) {
		for key := range strings.FieldsSeq(w[1]) {
			got, want = got+key+" "+nameOf(g.Spaces[g.At(key)].Owner)+" ", want+key+" "+w[2]+" "
			if w[3] != "" {
				got, want = got+describe(g.In(g.At(key)))+"; ", want+g.spell(g.power(w[2]), w[3])+"; "
			}
		}
		return got, want
	}),
}

func holds(claim bool) (got, want string) { return strconv.FormatBool(claim), "true" }

func those(names []string, none string, keep func(int) bool) string {
	var kept []string
	for i, name := range names {
		if keep(i) {
			kept = append(kept, name)
		}
	}
	return cmp.Or(strings.Join(kept, " "), none)
}

func (g *game) expect(claim string) {
	check, groups := parse(outcomes, claim)
	if groups == nil {
		g.fail("no such sentence")
	}
	g.checks++
	if got, want := check(g, groups); got != want {
		g.fail(" got %s\nwant %s", got, want)
	}
}

func (g *game) question() string {
	q := g.Question()
	if q == nil {
		return ""
	}
	if pending := g.Pending(); len(pending) != 1 || pending[0].Seat != q.Seat || pending[0].Reply != (q.Seat != g.Active) {
		g.fail("the question is for %s, but the game waits for %+v", nameOf(q.Seat), pending)
	}
	return nameOf(q.Seat) + " " + topicNames[q.Topic]
}

// shots counts the dice that a side rolled in the first battle round of the last order.
func (g *game) shots(side play.Side) tally {
	shots, round := tally{}, 0
	for _, notice := range g.last.Notices {
		volley, ok := notice.Event.(play.Volley)
		if !ok || volley.Side != side || slices.Contains([]play.Salvo{play.Flak, play.RunDeep}, volley.Salvo) {
			continue
		}
		if round = cmp.Or(round, volley.Round); volley.Round != round {
			break
		}
		for _, shot := range volley.Shots {
			shots[fmt.Sprint(data.KindKeys[shot.By.Kind], " at ", shot.Need)]++
		}
	}
	return shots
}

// prices buys one unit of every kind in a copy of the game, and lists what each cost.
func (g *game) prices(seat engine.Seat) string {
	const purse = 100
	var list []string
	for kind := range data.Kinds {
		shop := g.Clone().(*play.Game)
		shop.Active, shop.Phase, shop.Turn.Stock, shop.Players[seat].Cash = seat, play.Purchase, data.Counts{}, purse
		if _, err := shop.Apply(seat, play.Buy{Lots: []play.Lot{{Kind: kind, Count: 1}}}); err == nil {
			list = append(list, fmt.Sprint(data.KindKeys[kind], " ", purse-shop.Players[seat].Cash))
		}
	}
	return strings.Join(list, ", ")
}
