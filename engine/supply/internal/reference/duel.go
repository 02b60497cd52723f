package reference

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/internal/muster"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/supply/internal/combat"
	"coldfront/engine/supply/internal/data"
	"coldfront/engine/supply/internal/guide"
	"coldfront/engine/supply/internal/play"
	"coldfront/engine/words"
)

const mostValue = play.MostUnits * data.MostTrait

var thresholdKeys = [...]string{"attack-threshold", "defend-threshold"}

func (r reference) DuelForm() engine.DuelForm {
	form := engine.DuelForm{Most: play.MostUnits, Conditions: r.conditions()}
	for id := range data.TypeID(len(r.rules.Types)) {
		design := play.Stock(r.rules, id)
		form.Recruits = append(form.Recruits, engine.Recruit{Unit: guide.Describe(r.rules, design), ID: engine.UnitID(id), Price: int(design.Price(r.rules) / data.One)})
	}
	form.Example.Forces = [2]engine.Force{
		{{Unit: engine.UnitID(r.rules.Forces[0].Roster[0]), Count: 3}},
		{{Unit: engine.UnitID(r.rules.MilitiaType), Count: 3}},
	}
	return form
}

func (r reference) conditions() []engine.Condition {
	terrain := engine.Condition{Option: engine.Option{
		Key: "terrain", Label: words.T("Terrain"), Help: words.T("The terrain of the defending country."), Default: guide.TerrainKeys[data.Field],
	}}
	for kind, key := range guide.TerrainKeys {
		terrain.Choices = append(terrain.Choices, engine.Choice{Value: key, Label: guide.TerrainNames[kind]})
		terrain.Facts = append(terrain.Facts, guide.TerrainFact(data.Terrain(kind)))
	}
	conditions, limits := []engine.Condition{terrain}, r.rules.Threshold
	for side, key := range thresholdKeys {
		conditions = append(conditions, engine.Condition{Option: engine.Option{
			Key: key, Label: words.T("Threshold"), Help: words.T("The side's victory threshold, in percent. The lower, the better."),
			Choices: rulekit.Numbers(limits.Lowest, limits.Highest), Default: strconv.Itoa(combat.Threshold(&r.rules.Figures, nil, combat.Side(side))),
		}})
	}
	return conditions
}

var bareValue = regexp.MustCompile(`^[-+]?\d*\.?\d+$`)

// army reads one side. A bare value stands for dice, and has no units to lose.
func (r reference) army(written string, picked engine.Force, trait data.Trait) (army combat.Army, units []play.Unit, err error) {
	if bare := strings.TrimSpace(written); bareValue.MatchString(bare) {
		value, _ := strconv.ParseFloat(bare, 64) // the pattern lets nothing else through, and too much is infinite
		halves := value * float64(data.One)
		if army.Value = data.Points(max(0, min(halves, float64(mostValue)))); float64(army.Value) != halves {
			return army, nil, words.Errorf("A summed value is a whole number or ends in .5, from 0 to {0}.", mostValue.Text())
		}
		army.Supply, written = max(data.Half, army.Value), ""
	}
	roll := muster.Roll{Most: play.MostUnits, Example: "3 infantry, 1 tank"}
	for _, t := range r.rules.Types {
		roll.Kinds = append(roll.Kinds, muster.Kind{Key: t.Key, Name: t.Name})
	}
	force, err := roll.Army(written, picked)
	for _, stack := range force {
		u := play.Unit{Design: play.Stock(r.rules, data.TypeID(stack.Unit))}
		units = append(units, slices.Repeat([]play.Unit{u}, stack.Count)...)
		army.Value += u.Traits[trait] * data.Points(stack.Count)
		army.Supply += u.Cost() * data.Points(stack.Count)
	}
	return army, units, err
}

func (r reference) sides(duel engine.Duel) (armies [2]combat.Army, units [2][]play.Unit, err error) {
	chosen, err := muster.Chosen(duel, r.conditions())
	if err != nil {
		return armies, units, err
	}
	terrain := data.Terrain(slices.Index(guide.TerrainKeys[:], chosen["terrain"]))
	if armies[0], units[0], err = r.army(duel.Attack, duel.Forces[0], terrain.Attack()); err != nil {
		return armies, units, words.Errorf("In the attack: {0}", words.Of(err))
	}
	if armies[1], units[1], err = r.army(duel.Defend, duel.Forces[1], terrain.Defence()); err != nil {
		return armies, units, words.Errorf("In the defence: {0}", words.Of(err))
	}
	if armies[combat.Attacker].Supply == 0 {
		return armies, units, words.Errorf("The attack has no units. Write an army like “{0}”.", words.Raw("3 infantry, 1 tank"))
	}
	for side, key := range thresholdKeys {
		armies[side].Threshold, _ = strconv.Atoi(chosen[key]) // Chosen has matched it to a number
	}
	return armies, units, nil
}

func (r reference) Duel(ctx context.Context, duel engine.Duel) (engine.Verdict, error) {
	armies, units, err := r.sides(duel)
	if err != nil {
		return engine.Verdict{}, err
	}
	if err := muster.CheckTrials(duel.Trials); err != nil {
		return engine.Verdict{}, err
	}
	var wins, routs [2]float64
	toll := play.Toll{Rules: r.rules, Units: units}
	count := func(v combat.Verdict, weight float64) {
		wins[v.Winner] += weight
		if int(v.VictoryRow) == len(r.rules.Victory)-1 {
			routs[v.Winner.Other()] += weight
		}
		toll.Add(v, weight)
	}
	switch {
	case armies[combat.Defender].Supply == 0:
		wins[combat.Attacker] = 1
	case duel.Trials == 0:
		combat.Verdicts(&r.rules.Figures, armies, count)
	default:
		d := dice.New(uint64(armies[0].Value), uint64(armies[1].Value))
		for range duel.Trials {
			if err := ctx.Err(); err != nil {
				return engine.Verdict{}, err
			}
			count(combat.Fight(&r.rules.Figures, &d, armies).Verdict, 1)
		}
	}
	total, lost := wins[0]+wins[1], toll.Expected()
	routHelp := words.T("It loses by the last row of the victory table.")
	return engine.Verdict{
		Outcomes: []engine.Figure{
			muster.AttackerWins(wins[0]/total, words.T("The attacker wins the throw.")),
			muster.DefenderHolds(wins[1]/total, words.T("The defender wins the throw.")),
			muster.BothDestroyed(0, words.T("The throw always has a winner.")),
		},
		Risks: []engine.Figure{
			{Key: "defender_routed", Label: words.T("Defender routed"), Chance: routs[1] / total, Help: routHelp},
			{Key: "attacker_routed", Label: words.T("Attacker routed"), Chance: routs[0] / total, Help: routHelp},
		},
		Capture: engine.Figure{Key: "captured", Label: words.T("to take the country"), Chance: wins[0] / total, Help: words.T("The attacker wins the throw.")},
		Losses:  [2]float64{lost[0].Mean, lost[1].Mean},
	}, nil
}
