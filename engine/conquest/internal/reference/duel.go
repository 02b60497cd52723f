package reference

import (
	"context"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/guide"
	"coldfront/engine/words"
)

const (
	mostTrials = 10_000_000
	mostRounds = 1000
	// standardError puts the promised 0.005 four standard errors away.
	standardError = 0.005 / 4
)

func (r reference) DuelOptions() []engine.Option {
	terrain := engine.Option{Key: "terrain", Label: words.T("Terrain"), Help: words.T("The terrain of the defending country."), Default: string(data.Plains)}
	for _, kind := range data.Terrains {
		terrain.Choices = append(terrain.Choices, engine.Choice{Value: string(kind), Label: guide.TerrainName(kind)})
	}
	weather := engine.Option{Key: "weather", Label: words.T("Weather"), Help: words.T("The weather in the defending country."), Default: data.WeatherKeys[engine.Clear]}
	for _, kind := range weathers {
		weather.Choices = append(weather.Choices, engine.Choice{Value: data.WeatherKeys[kind], Label: guide.WeatherName(kind)})
	}
	return []engine.Option{terrain, weather, {
		Key: "rounds", Label: words.T("Rounds"), Default: "0",
		Help:    words.T("Stop after this many rounds; an unfinished battle counts as held. With 0, it is fought to the end."),
		Choices: append([]engine.Choice{{Value: "0", Label: words.T("To the end")}}, engine.Numbers(1, mostRounds)...),
	}}
}

func (r reference) Duel(ctx context.Context, duel engine.Duel) ([]engine.Figure, error) {
	clash, err := r.clash(duel)
	if err != nil {
		return nil, err
	}
	trial := combat.NewTrial(r.rules, clash)
	if err := fight(ctx, trial, duel.Trials); err != nil {
		return nil, err
	}
	won, destroyed := trial.Won, trial.BothDestroyed
	if len(clash.Attack) == 0 {
		// Missiles are spent, so an attack of nothing else has no survivor to win with.
		won, destroyed = 0, destroyed+won
	}
	defenderNuked := trial.Share(trial.DefenderNuked)
	if duel.Trials == 0 {
		defenderNuked = combat.NukeChance(r.rules, clash.Missiles, r.rules.CountKind(clash.Defence, data.SDI))
	}
	return []engine.Figure{
		{Key: "attacker_wins", Label: words.T("Attacker wins"), Chance: trial.Share(won)},
		{Key: "defender_holds", Label: words.T("Defender holds"), Chance: trial.Share(trial.Trials - won - destroyed)},
		{Key: "both_destroyed", Label: words.T("Both destroyed"), Chance: trial.Share(destroyed)},
		{Key: "defender_nuked", Label: words.T("Defender nuked"), Chance: defenderNuked},
		{Key: "attacker_nuked", Label: words.T("Attacker nuked"), Chance: trial.Share(trial.AttackerNuked)},
	}, nil
}

func fight(ctx context.Context, trial *combat.Trial, battles int) error {
	const batch = 100
	switch {
	case battles < 0 || battles > mostTrials:
		return words.Errorf("The number of trials must be from 1 to {0}.", words.Int(mostTrials))
	case battles == 0:
		return trial.Refine(ctx, standardError)
	}
	for trial.Trials < battles {
		if err := ctx.Err(); err != nil {
			return err
		}
		trial.Run(min(batch, battles-trial.Trials))
	}
	return nil
}

func (r reference) clash(duel engine.Duel) (combat.Clash, error) {
	attack, err := r.attack(duel.Attack)
	if err != nil {
		return combat.Clash{}, err
	}
	defence, err := parseArmy(r.rules, duel.Defend)
	if err != nil {
		return combat.Clash{}, words.Errorf("In the defence: {0}", words.Of(err))
	}
	chosen, err := duel.Options.Resolve(r.DuelOptions())
	if err != nil {
		return combat.Clash{}, err
	}
	// Resolve has matched every value to one of the choices.
	weather := engine.Weather(slices.Index(data.WeatherKeys, chosen["weather"]))
	rounds, _ := strconv.Atoi(chosen["rounds"])
	if rounds == 0 {
		rounds = combat.Unlimited
	}
	return combat.Clash{
		Attack: r.rules.Fighters(attack), Missiles: r.rules.CountKind(attack, data.Nuke), HomeSDI: r.rules.CountKind(attack, data.SDI),
		Defence: defence, Field: combat.FieldOf(r.rules, data.Terrain(chosen["terrain"]), weather), Rounds: rounds,
	}, nil
}

func (r reference) attack(text string) (engine.Force, error) {
	attack, err := parseArmy(r.rules, text)
	if err != nil {
		return nil, words.Errorf("In the attack: {0}", words.Of(err))
	}
	if scientists := r.rules.OfKind(attack, data.Scientist); len(scientists) > 0 {
		return nil, words.Errorf("{0} cannot join an attack.", words.Name(r.rules.Units[scientists[0].Unit].Name))
	}
	switch size := attack.Size(); size {
	case 0:
		return nil, words.Errorf("The attack has no units. Write an army like “10 rifles, 2 heavy tanks”.")
	case r.rules.CountKind(attack, data.SDI):
		return nil, words.Errorf("SDI only guards the attacker's home. Add units that fight, or nukes.")
	}
	return attack, nil
}
