// Package reference holds the rule book, the primer and the calculator of Superpower.
package reference

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/internal/muster"
	"coldfront/engine/internal/rulekit"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/guide"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/words"
)

type reference struct{ rules *data.Rules }

// New returns the reference to some rule data.
func New(rules *data.Rules) engine.Reference { return reference{rules} }

func (r reference) DuelForm() engine.DuelForm {
	form := engine.DuelForm{Most: play.MostUnits, Conditions: r.conditions()}
	for kind := range data.Kinds {
		form.Recruits = append(form.Recruits, engine.Recruit{Unit: guide.Describe(r.rules, kind), ID: engine.UnitID(kind), Price: r.rules.Units[kind].Price.Money})
	}
	for _, unit := range guide.Neutrals(r.rules) {
		form.Recruits = append(form.Recruits, engine.Recruit{Unit: unit, ID: engine.UnitID(len(form.Recruits)), Barred: [2]error{combat.Attacker: neverAttack()}})
	}
	army, tank := engine.UnitID(data.Army), engine.UnitID(data.Tank)
	form.Example.Forces = [2]engine.Force{{{Unit: army, Count: 4}, {Unit: tank, Count: 1}}, {{Unit: army, Count: 6}}}
	return form
}

func neverAttack() error { return words.Errorf("Warlords and pirates never attack.") }

func (r reference) conditions() []engine.Condition {
	number := func(key string, label, help words.Text, most int) engine.Condition {
		return engine.Condition{Option: engine.Option{Key: key, Label: label, Help: help, Default: "0", Choices: rulekit.Numbers(0, most)}}
	}
	toggle := func(key string, label, help, no, yes words.Text) engine.Condition {
		return engine.Condition{Option: engine.Option{Key: key, Label: label, Help: help, Default: "no", Choices: []engine.Choice{{Value: "no", Label: no}, {Value: "yes", Label: yes}}}}
	}
	const attacker, defender = combat.Attacker, combat.Defender
	tech, stars := words.T("The side with the higher level gets a die."), words.T("The side with more gets a die.")
	aim, light, heavy := words.T("Whether it removes tanks or boomers first."), words.T("Light"), words.T("Heavy")
	return []engine.Condition{
		number(guide.TechKeys[attacker], words.T("Attacker's technology"), tech, r.rules.TopTech()),
		number(guide.TechKeys[defender], words.T("Defender's technology"), tech, r.rules.TopTech()),
		number(guide.LStarKeys[attacker], words.T("Attacker's L-Stars"), stars, r.rules.LStars.Most),
		number(guide.LStarKeys[defender], words.T("Defender's L-Stars"), stars, r.rules.LStars.Most),
		toggle(guide.HeavyFirstKeys[attacker], words.T("Attacker's aim"), aim, light, heavy),
		toggle(guide.HeavyFirstKeys[defender], words.T("Defender's aim"), aim, light, heavy),
		toggle(guide.NoDefendKey, words.T("Defence status"), words.T("Whether the defender goes without its second die."), words.T("Defend"), words.T("Conserve")),
	}
}

func (r reference) Duel(ctx context.Context, duel engine.Duel) (engine.Verdict, error) {
	battle, err := r.battle(duel)
	if err = cmp.Or(err, muster.CheckTrials(duel.Trials)); err != nil {
		return engine.Verdict{}, err
	}
	var odds combat.Odds
	if duel.Trials == 0 {
		odds, err = combat.Reckon(ctx, battle)
	} else {
		odds, err = combat.Sample(ctx, battle, duel.Trials)
	}
	if err != nil {
		return engine.Verdict{}, err
	}
	won := muster.AttackerWins(odds.Results[combat.Won], words.T("The attacker has survivors, and the defender none."))
	return engine.Verdict{
		Outcomes: []engine.Figure{
			won,
			muster.DefenderHolds(odds.Results[combat.Held], words.T("Defenders are left when the battle ends.")),
			muster.BothDestroyed(odds.Results[combat.BothDestroyed], words.T("Nobody is left on either side.")),
		},
		Capture: engine.Figure{Key: "captured", Label: words.T("to win"), Chance: won.Chance, Help: won.Help},
		Losses:  odds.Losses,
	}, nil
}

func (r reference) battle(duel engine.Duel) (combat.Battle, error) {
	roll := muster.Roll{Most: play.MostUnits, Example: "4 armies, 1 tank"}
	for kind := range data.Kinds {
		roll.Kinds = append(roll.Kinds, muster.Kind{Key: data.KindKeys[kind], Name: r.rules.Units[kind].Name})
	}
	roll.Kinds = append(roll.Kinds, muster.Kind{Key: "warlord", Name: "Warlord"}, muster.Kind{Key: "pirate", Name: "Pirate"})
	attack, defence, err := roll.Armies(duel)
	if err != nil {
		return combat.Battle{}, err
	}
	if slices.ContainsFunc(attack, func(stack engine.Stack) bool { return stack.Unit >= engine.UnitID(data.Kinds) }) {
		return combat.Battle{}, neverAttack()
	}
	chosen, err := muster.Chosen(duel, r.conditions())
	if err != nil {
		return combat.Battle{}, err
	}
	battle := combat.Battle{EdgeStep: r.rules.Combat.EdgeStep}
	for side, force := range [...]engine.Force{attack, defence} {
		units := guide.Troops(force)
		sea := units.Land().Empty()
		if !sea && !units.Ships().Empty() {
			return combat.Battle{}, words.Errorf("Land units and ships never fight side by side. For an amphibious attack, name only the units that land.")
		}
		party := combat.Party{Force: units.Force(sea), Arm: r.rules.Arm(sea), HeavyFirst: chosen[guide.HeavyFirstKeys[side]] == "yes"}
		// Every value is one of its choices by now.
		party.Tech, _ = strconv.Atoi(chosen[guide.TechKeys[side]])
		party.LStars, _ = strconv.Atoi(chosen[guide.LStarKeys[side]])
		battle.Parties[side] = party
	}
	battle.Parties[combat.Defender].Supplied = chosen[guide.NoDefendKey] == "no"
	return battle, nil
}
