package reference

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/words"
)

const (
	yes        = "yes"
	landingKey = "landing"
	stealthKey = "attack-stealth"
)

// techKeys are the technologies that change all of a side's units of a kind.
var techKeys = [...]struct {
	key  string
	side play.Side
	tech play.Tech
}{
	{"attack-heavy-bombing", play.Attacker, play.HeavyBombing},
	{"attack-infra-red", play.Attacker, play.InfraRed},
	{"defend-phalanx", play.Defender, play.Phalanx},
}

func stealthy(kind data.Kind) bool {
	return kind == data.Fighter || kind == data.Bomber || kind == data.Sub
}

func (r reference) conditions() []engine.Condition {
	var powers []engine.Choice
	for seat, key := range data.PowerKeys {
		powers = append(powers, engine.Choice{Value: key, Label: data.PowerName(engine.Seat(seat))})
	}
	toggle := func(key string, label, help words.Text) engine.Condition {
		choices := []engine.Choice{{Value: "no", Label: words.T("No")}, {Value: yes, Label: words.T("Yes")}}
		return engine.Condition{Option: engine.Option{Key: key, Label: label, Help: help, Choices: choices, Default: "no"}}
	}
	conditions := []engine.Condition{
		{Option: engine.Option{
			Key: sideKeys[play.Attacker], Label: words.T("Power"), Choices: powers, Default: data.PowerKeys[data.Warsaw],
			Help: words.T("The attacking power. Its prices decide which units fall first."),
		}},
		{Option: engine.Option{
			Key: sideKeys[play.Defender], Label: words.T("Power"), Default: data.PowerKeys[data.NATO],
			Choices: append(slices.Clip(powers), engine.Choice{Value: "neutral", Label: data.PowerName(engine.Neutral)}),
			Help:    words.T("The defending power. Its prices decide which units fall first."),
		}},
		toggle(landingKey, words.T("Landing"), words.T("The troops come by sea, and the attacker's battleships shell the shore.")),
		toggle(stealthKey, lore.Tech(r.rules, play.StealthTech).Label,
			words.T("The attacker's fighters and bombers pass the AA gun, and its subs attack at {0}.", words.Int(r.rules.Research.StealthAttack))),
	}
	for _, t := range techKeys {
		fact := lore.Tech(r.rules, t.tech)
		conditions = append(conditions, toggle(t.key, fact.Label, fact.Help))
	}
	return conditions
}

// DuelOf sets a battle up for the calculator, as nearly as its conditions allow. It is nil if a side is empty.
func DuelOf(lineup play.Lineup) *engine.Duel {
	duel := engine.Duel{Options: engine.Options{}}
	add := func(side play.Side, kind data.Kind) {
		duel.Forces[side] = duel.Forces[side].Plus(engine.Force{{Unit: engine.UnitID(kind), Count: 1}})
	}
	set := func(key string, on bool) {
		if on {
			duel.Options[key] = yes
		}
	}
	for side, army := range lineup.Sides {
		if len(army) == 0 {
			return nil
		}
		if duel.Options[sideKeys[side]] = "neutral"; data.IsPower(army[0].Owner) {
			duel.Options[sideKeys[side]] = data.PowerKeys[army[0].Owner]
		}
		for _, v := range army {
			add(play.Side(side), v.Kind)
		}
	}
	for _, ship := range lineup.Bombarding {
		add(play.Attacker, ship.Kind)
	}
	if lineup.Flak {
		add(play.Defender, data.AA)
	}
	for _, t := range techKeys {
		owner := lineup.Sides[t.side][0].Owner
		set(t.key, data.IsPower(owner) && lineup.Techs[owner].Has(t.tech))
	}
	attacks := func(is func(play.Victim) bool) bool { return slices.ContainsFunc(lineup.Sides[play.Attacker], is) }
	set(landingKey, lineup.Kind == play.LandBattle && attacks(func(v play.Victim) bool { return v.Is(play.Landed) }))
	set(stealthKey, attacks(func(v play.Victim) bool { return v.Is(play.Stealth) }) &&
		!attacks(func(v play.Victim) bool { return stealthy(v.Kind) && !v.Is(play.Stealth) }))
	return &duel
}
