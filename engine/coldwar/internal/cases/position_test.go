package cases

import (
	"fmt"
	"strings"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

// idlers says where each power's idle AA gun stands.
var idlers = [data.Powers]string{"yakut", "western-australia", "tsinghai", "midway"}

// positions are the sentences that set a position up.
var positions = []phrase[func(*game, []string)]{
	say(`new game(, with a computer as usa)?`, func(g *game, w []string) {
		players := engine.Seated(engine.Human, engine.Human, engine.Human, engine.Human)
		if w[1] != "" {
			players[data.USA].Level = engine.Normal
		}
		var err error
		if g.Game, _, err = play.New(rules, engine.Setup{Players: players, Seed: 1}); err != nil {
			g.fail("%v", err)
		}
	}),
	say(`round (\d+), (\w+)'s (\S+)(?:, at war with (.+))?`, func(g *game, w []string) {
		g.Position = stage.Bare(staged, g.number(w[1]), g.power(w[2]), g.phase(w[3]))
		for seat, place := range idlers {
			g.Add(engine.Seat(seat), place, "1 aa")
		}
		for seat := range engine.Seat(data.Powers) {
			if data.Friendly(seat, g.Active) {
				g.War(seat, g.powers(w[4])...)
			}
		}
	}),
	say(`skip to round (\d+), (\w+)'s (\S+)`, func(g *game, w []string) {
		g.Round, g.Active, g.Phase = g.number(w[1]), g.power(w[2]), g.phase(w[3])
		g.Turn.Stock = data.Counts{}
	}),
	say(`put (.+) in (\S+)`, func(g *game, w []string) {
		for _, l := range g.lots(g.Spaces[g.At(w[2])].Owner, w[1]) {
			g.Mark(l.marks, g.Add(l.owner, w[2], fmt.Sprint(l.Count, " ", data.KindKeys[l.Kind]))...)
		}
	}),
	say(`give (.+) to (\w+)`, func(g *game, w []string) { g.Give(g.power(w[2]), strings.Fields(w[1])...) }),
	say(`stock (.+)`, func(g *game, w []string) { g.Turn.Stock = stage.Counts(w[1]) }),
	say(`set (\w+)'s (cash|spies|missiles) to (\d+)`, func(g *game, w []string) { *g.store(w[1], w[2]) = g.number(w[3]) }),
	say(`limit the game to (\d+) rounds`, func(g *game, w []string) { g.Limit = g.number(w[1]) }),
	say(`(\w+) is at war with (.+)`, func(g *game, w []string) { g.War(g.power(w[1]), g.powers(w[2])...) }),
	say(`(\w+) has surrendered`, func(g *game, w []string) {
		seat := g.power(w[1])
		g.Remove(g.In(g.At(idlers[seat]))...)
		g.Players[seat].Out, g.Players[seat].Cash = true, 0
	}),
	say(`(\w+) knows (.+)`, func(g *game, w []string) {
		p := &g.Players[g.power(w[1])]
		for name := range strings.FieldsSeq(w[2]) {
			p.Techs = p.Techs.With(g.tech(name))
		}
	}),
}

func (g *game) store(power, what string) *int {
	p := &g.Players[g.power(power)]
	return map[string]*int{"cash": &p.Cash, "spies": &p.Spies, "missiles": &p.Missiles}[what]
}
