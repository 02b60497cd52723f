package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

func (g *guide) Card(id board.ID) engine.Card {
	space := &g.view.Spaces[id]
	card := engine.Card{Region: g.rules.Region(id), Actions: g.cardActions(id)}
	if !g.rules.Sea(id) {
		card.Owner = g.SeatName(space.Owner)
		card.Yield = engine.Fact{Icon: "money", Value: words.T("+{0}", words.Int(space.Value)), Help: words.T("What it gives its owner each turn, and how many units it can place.")}
	}
	if g.view.Has(id, data.Factory) {
		card.Region = joined(" · ", card.Region, g.rules.KindName(data.Factory))
	}
	switch {
	case g.view.Closed(id):
		card.Warning = engine.Fact{Icon: "radioactive", Value: words.T("Closed until round {0}", words.Int(space.Reopens/data.Powers)), Help: g.explain(play.RuleDetonation)}
	case g.mustAttack() && slices.Contains(g.rules.Targets, id):
		card.Warning = engine.Fact{Icon: "target", Value: words.T("A target for the opening attack"), Help: g.explain(play.RuleOpening)}
	}
	if lines := slices.Concat(g.cardLines(id), g.localRules(id)); len(lines) > 0 {
		card.Sections = []engine.Section{{Lines: lines}}
	}
	return card
}

func (g *guide) cardActions(id board.ID) (actions []engine.Action) {
	switch {
	case g.in(play.Combat):
		for _, front := range g.fronts {
			if front.Space == id {
				actions = append(actions, g.action(fightLabel(front), "dice", g.frontName(front), play.Fight{Front: front}))
			}
		}
	case g.in(play.NonCombat):
		return g.homing(id)
	case g.in(play.CombatMove) && g.bystanders(id):
		units := those(g.ready(id), func(u play.Unit) bool { return u.Owner == g.seat && (!u.Kind.Land() || !g.rules.Sea(id)) })
		if s := g.send(engaging, units, id); len(s.units) > 0 {
			s.move.Declare = len(s.route.Wars) > 0
			actions = append(actions, g.action(words.T("Attack here"), "attack", missionWords[engaging].help, s.move))
		}
	}
	swim := play.Move{Units: []play.UnitID{play.SealID}, To: id}
	if seal, _ := g.view.Unit(play.SealID); seal.Space == id && g.in(play.CombatMove) && g.allows(swim) {
		actions = append(actions, g.action(words.T("Send the SEAL in"), "seal", g.explain(play.RuleSealAtSea), swim))
	}
	return actions
}

func (g *guide) cardLines(id board.ID) (lines []engine.Line) {
	if g.me == nil {
		return nil
	}
	for _, courtship := range g.view.Courtships(g.seat) {
		if courtship.Space == id {
			line := g.courtshipLine(courtship)
			line.Label, line.Place, line.Cells = words.T("Can be courted"), nil, nil
			line.Note = words.T("Costs {0} · {1}", words.Int(courtship.Price), inSix(courtship.Need))
			lines = append(lines, line)
		}
	}
	if g.takesStock(id) {
		open := engine.Control{Field: engine.Field{Name: "place-here"}, Opens: placeDesk, Sets: map[engine.Field]int{engine.Site: int(id)}, Action: engine.Action{Label: words.T("Place")}}
		lines = append(lines, engine.Line{Icon: "reinforce", Label: words.T("New units"), Controls: []engine.Control{open}})
	}
	return lines
}

// gists say what follows from the rules whose titles do not.
var gists = map[play.Rule]words.Text{
	play.RulePakistanHeld: words.T("it joins NATO"),
	play.RulePakistanFell: words.T("India joins NATO"),
	play.RuleIndiaHeld:    words.T("it joins NATO, and Pakistan the attacker"),
	play.RuleIndiaFell:    words.T("Pakistan joins NATO"),
	play.RuleJapan:        words.T("if attacked, it all joins the USA"),
	play.RuleFreeIsland:   words.T("the first land unit here claims it"),
	play.RuleFinland:      words.T("its defenders' hits count extra"),
	play.RuleKorea:        words.T("WARSAW can pay to avoid a war"),
	play.RuleAfghanistan:  words.T("WARSAW gets only one try"),
	play.RuleGuests:       words.T("the West may station units here"),
	play.RuleRecovery:     words.T("its income is growing back"),
	play.RuleIraq:         words.T("Saudi Arabia joins NATO"),
	play.RuleRollIn:       words.T("WARSAW can walk in without a fight"),
	play.RuleLibya:        words.T("Algeria joins NATO"),
	play.RuleEgypt:        words.T("the Arab-Israeli battle follows"),
	play.RuleAfrica:       words.T("if it survives an attack, it joins a rival"),
}

// localRules name the special rules that bear on a space as things stand.
func (g *guide) localRules(id board.ID) (lines []engine.Line) {
	at, neutral := &g.rules.At, g.view.Neutral(id)
	add := func(holds bool, rules ...play.Rule) {
		for _, rule := range rules {
			if holds {
				entry, _ := lore.Explain(g.rules, rule)
				lines = append(lines, engine.Line{Icon: "book", Label: entry.Title, Note: gists[rule], Help: entry.Text, Tone: engine.Muted})
			}
		}
	}
	add(id == at.Finland && g.view.Round == 1, play.RuleFinland)
	add(id == at.SouthKorea && g.view.Round == 1, play.RuleKorea)
	add(neutral && id == at.Afghanistan, play.RuleAfghanistan)
	add(neutral && id == at.Pakistan, play.RulePakistanHeld, play.RulePakistanFell)
	add(neutral && id == at.India, play.RuleIndiaHeld, play.RuleIndiaFell)
	add(neutral && id == at.WestIndies, play.RuleCuba, play.RuleCubaInvasion)
	add(neutral && id == at.Iraq && !g.view.Story.IraqClosed, play.RuleIraq, play.RuleRollIn)
	add(neutral && id == at.Libya, play.RuleLibya)
	add(neutral && id == at.Egypt, play.RuleEgypt)
	add(neutral && (id == at.SaudiArabia || id == at.Syria || id == at.Japan), play.RuleGuests)
	add(neutral && g.rules.Tagged(id, data.Africa), play.RuleAfrica)
	add(neutral && g.rules.Tagged(id, data.JapanGroup), play.RuleJapan)
	add(g.view.Unclaimed(id), play.RuleFreeIsland)
	add(g.rules.Tagged(id, data.SouthAmerica) && g.view.Round < g.rules.Influence.AmericaRound, play.RuleBound)
	add(g.view.Spaces[id].Reopens > 0, play.RuleRecovery)
	for _, canal := range g.rules.Canals {
		if canal.Control == id {
			lines = append(lines, engine.Line{Icon: "canal", Label: words.Name(canal.Name), Tone: engine.Muted, Help: words.T("It is closed to those at war with whoever held this territory when the turn began.")})
		}
	}
	return lines
}
