package reference

import (
	"context"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/internal/muster"
	"coldfront/engine/words"
)

const (
	mostRounds = 1000
	// standardError puts the promised 0.005 four standard errors away.
	standardError = 0.005 / 4
)

func (r reference) Duel(ctx context.Context, duel engine.Duel) (engine.Verdict, error) {
	clash, err := r.clash(duel)
	if err != nil {
		return engine.Verdict{}, err
	}
	trial, err := r.fight(ctx, clash, duel.Trials)
	if err != nil {
		return engine.Verdict{}, err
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
	return engine.Verdict{
		Outcomes: []engine.Figure{
			muster.AttackerWins(trial.Share(won), words.T("The attacker has survivors, and the defender none.")),
			muster.DefenderHolds(trial.Share(trial.Trials-won-destroyed), words.T("Defenders are left when the battle ends.")),
			muster.BothDestroyed(trial.Share(destroyed), words.T("Nobody is left on either side. Launched missiles count as gone.")),
		},
		Risks: []engine.Figure{
			{Key: "defender_nuked", Icon: "radioactive", Label: words.T("Defender nuked"), Chance: defenderNuked, Help: words.T("One of the attacker's missiles passes every SDI and detonates.")},
			{Key: "attacker_nuked", Icon: "radioactive", Label: words.T("Attacker nuked"), Chance: trial.Share(trial.AttackerNuked), Help: words.T("The defender expects to lose, launches its nukes, and hits the attacker's home.")},
		},
		Capture: engine.Figure{
			Key: "captured", Label: words.T("to take the country"), Chance: trial.Share(trial.Captured),
			Help: words.T("Every defender dies in battle, and a land unit is left to move in."),
		},
		Losses: [2]float64{trial.Share(trial.Lost[0]), trial.Share(trial.Lost[1])},
	}, nil
}

func (r reference) fight(ctx context.Context, clash combat.Clash, battles int) (combat.Tally, error) {
	const batch = 100
	if err := muster.CheckTrials(battles); err != nil {
		return combat.Tally{}, err
	}
	if battles == 0 {
		return combat.Estimate(ctx, r.rules, clash, standardError)
	}
	trial := combat.NewTrial(r.rules, clash)
	for trial.Trials < battles {
		if err := ctx.Err(); err != nil {
			return combat.Tally{}, err
		}
		trial.Run(min(batch, battles-trial.Trials))
	}
	return trial.Tally, nil
}

func (r reference) clash(duel engine.Duel) (combat.Clash, error) {
	attack, defence, err := roll(r.rules).Armies(duel)
	if err != nil {
		return combat.Clash{}, err
	}
	if scientists := r.rules.OfKind(attack, data.Scientist); len(scientists) > 0 {
		return combat.Clash{}, cannotAttack(&r.rules.Units[scientists[0].Unit])
	}
	if attack.Size() == r.rules.CountKind(attack, data.SDI) {
		return combat.Clash{}, words.Errorf("SDI only guards the attacker's home. Add units that fight, or nukes.")
	}
	chosen, err := muster.Chosen(duel, r.conditions())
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
