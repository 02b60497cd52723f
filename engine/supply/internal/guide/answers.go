package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

func (g *guide) defendSheet(draft engine.Draft) engine.Sheet {
	b, usual := g.view.Battle, g.usual.(play.Defend)
	terrain, attacker := g.view.Terrain(b.Country), b.Sides[combat.Attacker]
	order, reserves := play.Defend{Plan: planOf(draft, usual.Plan)}, play.Strongest(g.view.Reserves(), terrain.Defence())
	help := engine.Section{Heading: words.T("Reinforcements")}
	for _, u := range reserves {
		goes := draft.Flag(unitField("send", u), slices.Contains(usual.Reinforcements, u.ID))
		if goes {
			order.Reinforcements = append(order.Reinforcements, u.ID)
		}
		line := g.unitLine(u)
		line.Note = words.T("{0} · defence {1}", line.Note, u.Value(terrain.Defence()).Text())
		line.Controls = []engine.Control{guidekit.Tick(unitField("send", u), words.Text{}, words.T("It shares the risk, stays in its own country, and can reinforce once a turn."), goes)}
		help.Lines = append(help.Lines, line)
	}
	switch {
	case b.Surprise == play.Achieved:
		help.Text = words.T("You were taken by surprise, and cannot reinforce.")
	case len(reserves) == 0:
		help.Text = words.T("No supplied unit next door is free to help.")
	default:
		help.Tools = []engine.Control{
			tool("send-all", words.T("All"), words.Text{}, setAll("send", reserves, func(*play.Unit) bool { return true })),
			tool("send-none", words.T("None"), words.Text{}, setAll("send", reserves, func(*play.Unit) bool { return false })),
		}
	}
	var attackers []words.Text
	for _, u := range g.view.Listed(attacker.Units) {
		attackers = append(attackers, words.T("{0} (attack {1})", u.Label(g.rules), u.Value(terrain.Attack()).Text()))
	}
	enemy := engine.Section{Heading: words.T("Attackers"), Text: words.Join(", ", attackers...)}
	armies, conditions := g.defenceOf(order)
	return engine.Sheet{
		Title: words.T("Defend {0}", g.rules.CountryName(b.Country)),
		Note:  words.T("{0} attacks from {1}", g.SeatName(attacker.Seat), g.rules.CountryName(b.From)),
		Summary: []engine.Fact{
			{Icon: "shield", Label: words.T("Your dice"), Value: armies[combat.Defender].Value.Text()},
			{Icon: "attack", Label: words.T("Enemy's dice"), Value: armies[combat.Attacker].Value.Text()},
		},
		Sections: []engine.Section{
			enemy, {Heading: words.T("Tactics"), Lines: []engine.Line{planLine(order.Plan)}}, help,
			g.balance(combat.Defender, [2]words.Text{armies[0].Value.Text(), armies[1].Value.Text()}, conditions, false),
			{Lines: []engine.Line{g.defendHabit()}},
		},
		Buttons: []engine.Control{guidekit.Push(named("defend"), g.action(words.T("Defend"), "shield", words.T("Throw the dice."), order))},
		Preview: order,
	}
}

// shareOf reads the counters, which hold whole points. Half a point too much comes off a unit that is spared, if any is.
func (g *guide) shareOf(draft engine.Draft, targets []*play.Unit) (hits []play.Hit, left data.Points) {
	left = g.view.Battle.Sides[g.side()].Dealt
	for _, u := range targets {
		damage := min(u.Left(), data.Whole(max(0, draft.Number(unitField("hit", u), roundUp(damageTo(g.usual.(play.Share).Hits, u.ID))))))
		hits, left = append(hits, play.Hit{Unit: u.ID, Damage: damage}), left-damage
	}
	for _, spared := range []bool{true, false} {
		for i, u := range targets {
			if left == -data.Half && hits[i].Damage > 0 && (hits[i].Damage < u.Left()) == spared {
				hits[i].Damage, left = hits[i].Damage-data.Half, 0
			}
		}
	}
	return hits, left
}

func damageTo(hits []play.Hit, id engine.UnitID) data.Points {
	if i := slices.IndexFunc(hits, func(hit play.Hit) bool { return hit.Unit == id }); i >= 0 {
		return hits[i].Damage
	}
	return 0
}

func (g *guide) shareSheet(draft engine.Draft) engine.Sheet {
	b, side := g.view.Battle, g.side()
	targets := g.view.Targets(side)
	hits, left := g.shareOf(draft, targets)
	section := engine.Section{Heading: words.T("Enemy units")}
	proposal, destroyed := map[engine.Field]int{}, 0
	for i, u := range targets {
		line, field, value := g.unitLine(u), unitField("hit", u), roundUp(hits[i].Damage)
		proposal[field] = roundUp(damageTo(g.usual.(play.Share).Hits, u.ID))
		line.Note = words.T("{0} destroys it", u.Left().Text())
		counter := engine.Control{
			Shape: engine.Counter, Field: field, Value: value, High: min(roundUp(u.Left()), value+roundUp(max(0, left))),
			AtHigh: words.Errorf("Take some damage off another unit first."),
		}
		if hits[i].Damage == u.Left() {
			line.Note, line.Tone, counter.AtHigh = words.T("destroyed"), engine.Good, words.Errorf("That destroys it already.")
			destroyed++
		}
		line.Controls = []engine.Control{counter}
		section.Lines = append(section.Lines, line)
	}
	section.Tools = []engine.Control{
		tool("propose", words.T("Best"), words.T("Destroy as much of the enemy as the damage can."), proposal),
		tool("clear", words.T("None"), words.T("Start again from nothing."), setAll("hit", targets, func(*play.Unit) bool { return false })),
	}
	note := words.T("You lost the battle for {0}", g.rules.CountryName(b.Country))
	if b.Winner == side {
		note = words.T("You won the battle for {0}", g.rules.CountryName(b.Country))
	}
	order := play.Share{Hits: slices.DeleteFunc(hits, func(hit play.Hit) bool { return hit.Damage == 0 })}
	return engine.Sheet{
		Title: words.T("Share out {0} damage", b.Sides[side].Dealt.Text()), Note: note,
		Summary: []engine.Fact{
			{Icon: "damage", Label: words.T("Left to share"), Value: left.Text()},
			{Icon: "skull", Label: words.T("Destroyed"), Value: words.Int(destroyed)},
		},
		Sections: []engine.Section{section, {Lines: []engine.Line{g.shareHabit()}}},
		Buttons: []engine.Control{guidekit.Push(named("share"),
			g.action(words.T("Deal damage"), "damage", words.T("A unit that survives must be repaired before it can be supplied again."), order))},
	}
}
