package guide

import (
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

// chosen lists the seat's units in a country that are part of a force.
func (g *guide) chosen(from board.ID, f engine.Force) []*play.Unit {
	return g.view.Select(func(u *play.Unit) bool { return u.Country == from && u.Owner == g.seat && f.Count(u.ID) > 0 })
}

func only(units []*play.Unit, keep func(*play.Unit) bool) []*play.Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u *play.Unit) bool { return !keep(u) })
}

// Targets lists the hostile ones first.
func (g *guide) Targets(from board.ID, f engine.Force) (targets []engine.Target) {
	units := g.chosen(from, f)
	if len(units) == 0 || !asked[play.EndTurn](g) {
		return nil
	}
	if slices.ContainsFunc(units, (*play.Unit).CanAttack) {
		for _, to := range g.rules.Board.Neighbours(from) {
			if g.view.Countries[to].Owner != g.seat && !slices.Contains(g.me.Attacked, to) {
				targets = append(targets, engine.Target{ID: to, Hostile: true})
			}
		}
	}
	for to, distance := range g.view.Marches(from) {
		if distance > 0 && slices.ContainsFunc(units, func(u *play.Unit) bool { return u.Reach(g.rules) >= distance }) {
			targets = append(targets, engine.Target{ID: board.ID(to)})
		}
	}
	return targets
}

func (g *guide) Propose(plan engine.Plan) engine.Proposal {
	if g.me == nil || g.view.Countries[plan.To].Owner != g.seat {
		return g.proposeAttack(plan)
	}
	distance := g.view.Marches(plan.From)[plan.To]
	reaches := func(u *play.Unit) bool { return u.Reach(g.rules) >= distance }
	picked := g.chosen(plan.From, plan.Force)
	going := only(picked, reaches)
	move := play.Move{From: plan.From, To: plan.To, Units: play.IDs(going)}
	if len(going) == 0 {
		move.Units = play.IDs(picked) // so that the refusal says why they cannot go
	}
	return engine.Proposal{
		Able: force(only(g.view.Garrison(plan.From), reaches)), Force: force(going),
		Action: g.action(words.T("Move"), "move", words.T("A unit that moves cannot attack in the same turn."), move),
	}
}

// attackOf is the order that a plan amounts to. The units from its own country come first.
func (g *guide) attackOf(plan engine.Plan) play.Attack {
	units := only(g.chosen(plan.From, plan.Force), (*play.Unit).CanAttack)
	for _, u := range g.view.Attackers(g.seat, plan.To) {
		if u.Country != plan.From && plan.Draft.Flag(unitField("join", u), false) {
			units = append(units, u)
		}
	}
	return play.Attack{
		Country: plan.To, Units: play.IDs(units),
		Plan: planOf(plan.Draft, combat.AnyPlan), Surprise: plan.Draft.Flag(named("surprise"), false),
	}
}

func unitField(name string, u *play.Unit) engine.Field {
	return engine.Field{Name: name, Index: int(u.ID)}
}

func (g *guide) proposeAttack(plan engine.Plan) engine.Proposal {
	attack := g.attackOf(plan)
	units, here := g.view.Listed(attack.Units), func(u *play.Unit) bool { return u.Country == plan.From }
	proposal := engine.Proposal{
		Hostile: true, Note: TerrainNames[g.view.Terrain(plan.To)], Able: force(only(g.view.Attackers(g.seat, plan.To), here)), Force: force(only(units, here)),
		Action: g.action(words.T("Attack"), "attack", words.T("One throw decides. You can attack a country once a turn, so send all that you mean to."), attack),
	}
	if g.me == nil {
		return proposal
	}
	for _, u := range units {
		if !here(u) && !slices.Contains(proposal.Origins, u.Country) {
			proposal.Origins = append(proposal.Origins, u.Country)
		}
	}
	if allies := g.allies(plan); len(allies.Lines) > 0 {
		proposal.Sections = append(proposal.Sections, allies)
	}
	proposal.Notes = g.worth(plan)
	foe := g.scout(plan.To)
	if foe.seen && len(g.view.Garrison(plan.To)) == 0 && !foe.helped() && foe.helpSeen {
		proposal.Label, proposal.Icon, proposal.Help = words.T("Occupy"), "flag", words.T("Nobody can defend it.")
		return proposal
	}
	tactics := engine.Section{Heading: words.T("Tactics"), Lines: []engine.Line{planLine(attack.Plan)}}
	// Surprise only keeps reinforcements out, and militias send none.
	if g.view.Countries[plan.To].Owner != play.Militia {
		tactics.Lines = append(tactics.Lines, g.surpriseLine(attack, units))
	}
	value := play.Sum(units, g.view.Terrain(plan.To).Attack())
	balance := g.balance(combat.Attacker, [2]words.Text{value.Text(), spread(foe.guesses)}, g.view.Conditions(g.seat, plan.To), attack.Surprise)
	if foe.helped() {
		line := engine.Line{
			Icon: "reinforce", Label: words.T("Could reinforce"), Help: words.T("The dice of the enemy's units next door, as far as you know them."),
			Cells: []engine.Cell{{}, {Text: words.T("+{0}", spread(foe.helps())), Tone: engine.Bad}},
		}
		if !foe.helpSeen {
			line.Note = words.T("Unseen armies may join")
		}
		balance.Lines = slices.Insert(balance.Lines, 1, line)
	}
	proposal.Sections = append(proposal.Sections, tactics, balance)
	return proposal
}

// worth gives the dice of each unit that could fight for the plan's target.
func (g *guide) worth(plan engine.Plan) map[engine.UnitID]words.Text {
	terrain, notes := g.view.Terrain(plan.To), map[engine.UnitID]words.Text{}
	for _, u := range g.view.Garrison(plan.From) {
		notes[u.ID] = words.T("attack {0}", u.Value(terrain.Attack()).Text())
	}
	for _, u := range g.view.Garrison(plan.To) {
		notes[u.ID] = u.Value(terrain.Defence()).Text()
	}
	return notes
}

// allies offers the units in the target's other neighbours, a country at a click.
func (g *guide) allies(plan engine.Plan) engine.Section {
	section := engine.Section{Heading: words.T("Join in from")}
	able, trait := g.view.Attackers(g.seat, plan.To), g.view.Terrain(plan.To).Attack()
	for _, id := range g.rules.Board.Neighbours(plan.To) {
		units := only(able, func(u *play.Unit) bool { return u.Country == id })
		if id == plan.From || len(units) == 0 {
			continue
		}
		joins := func(u *play.Unit) bool { return plan.Draft.Flag(unitField("join", u), false) }
		on := slices.ContainsFunc(units, joins)
		all := guidekit.Tick(engine.Field{Name: "origin", Index: int(id)}, words.Text{}, words.T("Attack from here too."), on)
		all.Sets = setAll("join", units, func(*play.Unit) bool { return !on })
		section.Lines = append(section.Lines, engine.Line{
			Icon: "flag", Label: g.rules.CountryName(id), Place: new(id), Controls: []engine.Control{all},
			Note: words.N(len(units), "{0} unit, attack {1}", "{0} units, attack {1}", play.Sum(units, trait).Text()),
		})
		for _, u := range units {
			if on && len(units) > 1 {
				line := g.unitLine(u)
				line.Note = words.T("attack {0}", u.Value(trait).Text())
				line.Controls = []engine.Control{guidekit.Tick(unitField("join", u), words.Text{}, words.Text{}, joins(u))}
				section.Lines = append(section.Lines, line)
			}
		}
	}
	return section
}

// setAll sets a flag for each of some units.
func setAll(name string, units []*play.Unit, on func(*play.Unit) bool) map[engine.Field]int {
	sets := make(map[engine.Field]int, len(units))
	for _, u := range units {
		sets[unitField(name, u)] = guidekit.Bit(on(u))
	}
	return sets
}

func planOf(draft engine.Draft, proposed combat.Plan) combat.Plan {
	return combat.Plan(draft.Number(named("plan"), int(proposed)))
}

func planLine(chosen combat.Plan) (line engine.Line) {
	for plan, name := range planNames {
		line.Controls = append(line.Controls, guidekit.Segment("plan", plan, int(chosen), name, planHelp[plan]))
	}
	return line
}

func (g *guide) surpriseLine(attack play.Attack, units []*play.Unit) engine.Line {
	help := words.T("If it works, the defender cannot reinforce. If it fails, your victory threshold rises by {0}.", words.Int(g.rules.Threshold.FailedSurprise))
	return engine.Line{
		Icon: "surprise", Label: words.T("Surprise attack"), Help: help,
		Note:     words.T("{0} to work", Percent(100*g.view.SurpriseFaces(units, attack.Country)/combat.SurpriseDie)),
		Controls: []engine.Control{guidekit.Tick(named("surprise"), words.Text{}, help, attack.Surprise)},
	}
}

// balance sets out both sides' dice and each term of their thresholds, the seat's own first.
func (g *guide) balance(own combat.Side, dice [2]words.Text, conditions combat.Conditions, surprising bool) engine.Section {
	section := engine.Section{Heading: words.T("Balance"), Columns: []engine.Fact{{Label: words.T("You")}, {Label: words.T("Enemy")}}}
	add := func(fact engine.Fact, cells [2]engine.Cell) {
		section.Lines = append(section.Lines, engine.Line{Icon: fact.Icon, Label: fact.Label, Help: fact.Help, Cells: []engine.Cell{cells[own], cells[own.Other()]}})
	}
	add(engine.Fact{Icon: "dice", Label: words.T("Dice"), Help: words.T("One for each point of attack or defence. Each shows 1 or 2, and the higher sum wins.")}, [2]engine.Cell{{Text: dice[0]}, {Text: dice[1]}})
	f := &g.rules.Figures
	terms := conditions.Terms(f)
	add(engine.Fact{Icon: "target", Label: words.T("Threshold"), Help: thresholdHelp},
		[2]engine.Cell{{Text: Percent(combat.Threshold(f, terms, combat.Attacker))}, {Text: Percent(combat.Threshold(f, terms, combat.Defender))}})
	for _, term := range terms {
		var cells [2]engine.Cell
		for side, change := range term.Change {
			if change != 0 {
				cells[side] = engine.Cell{Text: Signed(change), Tone: engine.Bad}
				if change < 0 == (combat.Side(side) == own) {
					cells[side].Tone = engine.Good
				}
			}
		}
		add(factorFact(term.Factor, conditions.Weather), cells)
	}
	open, tactics := engine.Cell{Text: words.T("±{0}", words.Int(f.Threshold.Tactics)), Tone: engine.Muted}, factors[combat.Tactics]
	tactics.Help = words.T("Still to come: the better plan lowers its side's threshold, and raises the enemy's.")
	add(tactics, [2]engine.Cell{open, open})
	if surprising {
		add(engine.Fact{Icon: "surprise", Label: words.T("If surprise fails")}, [2]engine.Cell{{Text: Signed(f.Threshold.FailedSurprise), Tone: engine.Muted}})
	}
	return section
}

func factorFact(factor combat.Factor, weather engine.Weather) engine.Fact {
	if factor == combat.Weather {
		return engine.Fact{Icon: guidekit.WeatherIcons[weather], Label: guidekit.WeatherNames[weather]}
	}
	return factors[factor]
}

// Duel gives the armies as their summed values, since no two units need be alike.
func (g *guide) Duel(plan engine.Plan) *engine.Duel {
	if g.me == nil || g.view.Countries[plan.To].Owner == g.seat {
		return nil
	}
	terrain, foe := g.view.Terrain(plan.To), g.scout(plan.To)
	terms := g.view.Conditions(g.seat, plan.To).Terms(&g.rules.Figures)
	threshold := func(side combat.Side) string { return strconv.Itoa(combat.Threshold(&g.rules.Figures, terms, side)) }
	bare := func(value data.Points) string {
		return strconv.FormatFloat(value.Float(), 'f', -1, 64)
	}
	attack, garrison, help := play.Sum(g.view.Listed(g.attackOf(plan).Units), terrain.Attack()), foe.middle().Value, foe.help[1].Value
	captions := [2]words.Text{words.T("Your units: {0} dice", attack.Text()), words.T("The garrison: {0} dice", garrison.Text())}
	if help > 0 {
		captions[combat.Defender] = words.T("The garrison: {0} dice, and {1} from next door", garrison.Text(), help.Text())
	}
	if !foe.seen || !foe.helpSeen {
		captions[combat.Defender] = words.T("{0} (estimate)", captions[combat.Defender])
	}
	return &engine.Duel{
		Attack: bare(attack), Defend: bare(garrison + help), Captions: captions,
		Options: engine.Options{"terrain": TerrainKeys[terrain], "attack-threshold": threshold(combat.Attacker), "defend-threshold": threshold(combat.Defender)},
	}
}
