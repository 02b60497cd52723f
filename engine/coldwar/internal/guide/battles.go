package guide

import (
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

var frontIcons = [...]string{play.Raid: "raid", play.SeaBattle: "battleship", play.LandBattle: "attack", play.AirBattle: "fighter", play.ArabIsraeli: "war"}

func (g *guide) frontName(front play.Front) words.Text {
	switch place := g.place(front.Space); front.Kind {
	case play.Raid:
		return words.T("Raid on {0}", place)
	case play.SeaBattle:
		return words.T("Sea battle in {0}", place)
	case play.AirBattle:
		return words.T("Air battle over {0}", place)
	case play.ArabIsraeli:
		return words.T("The Arab-Israeli battle")
	default:
		return words.T("Battle for {0}", place)
	}
}

func fightLabel(front play.Front) words.Text {
	if front.Kind == play.Raid {
		return words.T("Raid")
	}
	return words.T("Fight")
}

func (g *guide) battles(draft engine.Draft) engine.Sheet {
	const missile = 0
	sheet := engine.Sheet{Title: words.T("Battles"), Buttons: []engine.Control{button("next", g.Choices()[0])}}
	var shooters []play.Unit
	if g.in(play.Combat) {
		shooters = those(g.view.CruiseShooters(), func(u play.Unit) bool { return len(g.view.CruiseTargets(u)) > 0 })
	}
	if len(shooters) > 0 {
		sheet.Note = words.T("You can fire a cruise missile, but only before the first battle.")
	}
	page, row := tabs(draft, when(len(shooters) > 0, words.T("Cruise missile")), when(len(g.fronts) > 0 || len(shooters) == 0, words.T("Battles")))
	if sheet.Sections = []engine.Section{row}; page == missile {
		g.cruise(&sheet, draft.Site(), shooters)
		return sheet
	}
	var list, settings engine.Section
	setting := func(name, icon string, label, help words.Text) bool {
		on := draft.Flag(engine.Field{Name: name}, false)
		settings.Lines = append(settings.Lines, engine.Line{Icon: icon, Label: label, Help: help, Controls: []engine.Control{guidekit.Tick(engine.Field{Name: name}, words.Text{}, help, on)}})
		return on
	}
	var usual play.Fight
	if g.in(play.Combat) && slices.ContainsFunc(g.fronts, func(f play.Front) bool { return f.Kind != play.Raid }) {
		usual.ToEnd = setting("to-end", "skip", words.T("Fight it out"), words.T("You are not asked whether to retreat, and your cheapest units fall first. You are asked before your last land unit does."))
		usual.Wary = usual.ToEnd
	}
	if slices.ContainsFunc(g.fronts, func(f play.Front) bool { return g.allows(play.Fight{Front: f, Satellites: true}) }) {
		usual.Satellites = setting("satellites", "satellite", words.T("Use the spy satellites"), g.explain(play.RuleSatellites))
	}
	first := true
	for i, front := range g.fronts {
		fight := usual
		fight.Front, fight.Satellites = front, usual.Satellites && front.Kind == play.LandBattle
		line, rated := g.frontLine(fight)
		if g.in(play.Combat) {
			control := g.push("fight", i, fightLabel(front), words.Text{}, fight)
			if line.Controls = []engine.Control{control}; (first || front.Space == draft.Site()) && control.Refusal == nil {
				first, sheet.Buttons[0].Order, sheet.Buttons[0].Help = false, fight, g.frontName(front)
				if !rated {
					sheet.Preview = fight
				}
			}
		}
		if front.Space == draft.Site() {
			line.Tone = engine.Good
		}
		list.Lines, sheet.Sites = append(list.Lines, line), append(sheet.Sites, engine.Target{ID: front.Space, Hostile: true})
	}
	if g.allows(play.Exploit{}) {
		list.Text = g.explain(play.RuleSecondAttack)
		sheet.Buttons = []engine.Control{button("exploit", g.exploit()), button("next", g.goOn())}
	}
	sheet.Sections = append(sheet.Sections, list, settings)
	return sheet
}

func (g *guide) exploit() engine.Action {
	return g.action(words.T("Break through"), "dice", g.explain(play.RuleSecondAttack), play.Exploit{})
}

// quickOdds is the most units of a battle whose odds are worked out while a sheet is laid.
const quickOdds = 80

// frontLine is rated if it holds the odds.
func (g *guide) frontLine(fight play.Fight) (line engine.Line, rated bool) {
	line = engine.Line{Icon: frontIcons[fight.Kind], Label: g.place(fight.Space), Place: &fight.Space}
	if fight.Kind == play.Raid {
		line.Note = g.raidOdds(&g.view.State, fight.Space).LossNote
		return line, true
	}
	lineup := g.view.Lineup(fight.Front)
	lineup.Satellites = fight.Satellites
	attackers, defenders := len(lineup.Sides[play.Attacker]), len(lineup.Sides[play.Defender])
	line.Note = words.T("{0} against {1}", words.Int(attackers), words.Int(defenders))
	if fight.Kind == play.LandBattle && g.view.Has(fight.Space, data.AA) { // the map counts the gun, which is no casualty
		line.Note = words.T("{0} against {1} + AA", words.Int(attackers), words.Int(defenders))
	}
	// Subs and aircraft make a battle at sea far harder to work out.
	if size := attackers + defenders; size <= quickOdds/8 || size <= quickOdds && fight.Kind == play.LandBattle {
		chance := battleOdds(context.Background(), battleOf(lineup)).Chances[0]
		line.Note = words.T("{0} · {1} {2}", line.Note, words.Chance(chance.P), chance.Label)
		rated = true
	}
	return line, rated
}

func (g *guide) cruise(sheet *engine.Sheet, site board.ID, shooters []play.Unit) {
	section := engine.Section{Text: joined(" ", lore.Tech(g.rules, play.CruiseMissiles).Help, words.T("Click a marked space."))}
	var targets []play.Unit
	by := map[play.UnitID]play.Unit{}
	for _, shooter := range shooters {
		for _, target := range g.view.CruiseTargets(shooter) {
			if _, seen := by[target.ID]; !seen {
				targets = append(targets, target)
			}
			// A bomber does a factory more harm.
			if by[target.ID].Kind != data.Bomber {
				by[target.ID] = shooter
			}
		}
	}
	for _, like := range g.groups(those(targets, func(u play.Unit) bool { return u.Space == site })) {
		line, shooter := g.line(like), by[like.ID]
		help := words.T("From your {0} in {1}.", g.rules.KindName(shooter.Kind), g.place(shooter.Space))
		line.Controls = []engine.Control{g.push("cruise", int(like.ID), words.T("Fire"), help, play.Cruise{From: shooter.ID, At: like.ID})}
		if like.Kind != data.Factory {
			line.Cells = []engine.Cell{{Text: inSix(g.rules.Research.CruiseNeed)}}
		}
		section.Text, section.Heading, section.Lines = words.Text{}, g.place(site), append(section.Lines, line)
	}
	sheet.Sections, sheet.Sites = append(sheet.Sections, section), sites(spacesOf(targets), true)
}

func (g *guide) Engagement() *engine.Engagement {
	b := g.view.Battle
	if b == nil || g.question == nil {
		return nil
	}
	engagement := &engine.Engagement{From: b.From, To: b.Space}
	if g.question.Topic == play.Onward {
		engagement.Next, engagement.Note = play.Press{}, when(b.NoRetreat, words.T("There is no retreat from a landing."))
	}
	return engagement
}
