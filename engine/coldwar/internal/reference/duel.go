package reference

import (
	"cmp"
	"context"
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/odds"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/muster"
	"coldfront/engine/words"
)

const mostUnits = 200

var (
	sideKeys = [...]string{"attacker", "defender"}
	aliases  = map[data.Kind][]string{
		data.Infantry: {"inf"}, data.Tank: {"armor", "armour"}, data.AA: {"anti-air"},
		data.Sub: {"submarine"}, data.Carrier: {"aircraft carrier"},
	}
)

// barred says why a kind cannot stand on a side of any battle.
func (r reference) barred(kind data.Kind, side play.Side) error {
	name := r.rules.KindName(kind)
	switch {
	case kind == data.Factory || !kind.OnBoard():
		return words.Errorf("{0} takes no part in a battle.", name)
	case side == play.Attacker && (kind == data.AA || kind == data.Guard):
		return words.Errorf("{0} cannot attack.", name)
	}
	return nil
}

func (r reference) DuelForm() engine.DuelForm {
	form := engine.DuelForm{Most: mostUnits, Conditions: r.conditions()}
	for kind := range data.Kinds {
		if barred := [2]error{r.barred(kind, play.Attacker), r.barred(kind, play.Defender)}; barred[play.Defender] == nil {
			form.Recruits = append(form.Recruits, engine.Recruit{Unit: lore.Unit(r.rules, kind, data.NATO), ID: engine.UnitID(kind), Barred: barred})
		}
	}
	infantry, tank := engine.UnitID(data.Infantry), engine.UnitID(data.Tank)
	form.Example.Forces = [2]engine.Force{{{Unit: infantry, Count: 6}, {Unit: tank, Count: 3}}, {{Unit: infantry, Count: 6}, {Unit: tank, Count: 1}}}
	return form
}

// battle sets a duel up. It is at sea if either side has a ship, unless it is a landing.
func (r reference) battle(duel engine.Duel) (odds.Battle, error) {
	b := odds.Battle{Field: play.Field{Rules: r.rules, Kind: play.LandBattle}}
	chosen, err := muster.Chosen(duel, r.conditions())
	if err != nil {
		return b, err
	}
	roll := muster.Roll{Most: mostUnits, Example: "6 infantry, 2 tanks"}
	for kind, t := range r.rules.Types {
		roll.Kinds = append(roll.Kinds, muster.Kind{Key: t.Key, Name: t.Name, Aliases: aliases[data.Kind(kind)]})
	}
	attack, defence, err := roll.Armies(duel)
	if err != nil {
		return b, err
	}
	landing := chosen[landingKey] == yes
	if !landing && slices.ContainsFunc(slices.Concat(attack, defence), func(s engine.Stack) bool { return data.Kind(s.Unit).Ship() }) {
		b.Field.Kind, b.Dive = play.SeaBattle, true
	}
	id := play.SealID
	for side, force := range [...]engine.Force{attack, defence} {
		owner := engine.Seat(slices.Index(data.PowerKeys[:], chosen[sideKeys[side]])) // Neutral if it is none of them
		for _, t := range techKeys {
			if t.side == play.Side(side) && chosen[t.key] == yes && data.IsPower(owner) {
				b.Field.Techs[owner] = b.Field.Techs[owner].With(t.tech)
			}
		}
		for _, stack := range force {
			kind := data.Kind(stack.Unit)
			if err := r.barred(kind, play.Side(side)); err != nil {
				return b, err
			}
			if b.Dive && kind.Land() && (kind != data.Seal || play.Side(side) == play.Defender) {
				return b, words.Errorf("{0} cannot fight at sea. Leave out either the ships or the land units, or make it a landing.", r.rules.KindName(kind))
			}
			unit := play.Unit{Owner: owner, Kind: kind}
			switch attacks := play.Side(side) == play.Attacker; {
			case kind == data.AA:
				b.Flak = true
				continue
			case landing && attacks && kind == data.Battleship:
				b.Bombards = stack.Count
				continue
			case landing && kind.Ship():
				return b, words.Errorf("{0} takes no part in a landing. Of the ships, only the attacker's battleships do.", r.rules.KindName(kind))
			case landing && attacks && kind.Land():
				unit.Marks = play.Landed
			case attacks && stealthy(kind) && chosen[stealthKey] == yes:
				unit.Marks = play.Stealth
			}
			for range stack.Count {
				id++
				unit.ID = id
				b.Sides[side] = append(b.Sides[side], b.Field.Victim(unit))
			}
		}
	}
	if landing && !slices.ContainsFunc(b.Sides[play.Attacker], func(v play.Victim) bool { return v.Kind.Troop() }) {
		return b, words.Errorf("A landing needs attacking land units.")
	}
	return b, nil
}

func (r reference) Duel(ctx context.Context, duel engine.Duel) (engine.Verdict, error) {
	battle, err := r.battle(duel)
	if err = cmp.Or(err, muster.CheckTrials(duel.Trials)); err != nil {
		return engine.Verdict{}, err
	}
	var result odds.Result
	if duel.Trials > 0 {
		result, err = odds.Trials(ctx, battle, duel.Trials)
	} else {
		result, err = odds.Of(ctx, battle)
	}
	if err != nil {
		return engine.Verdict{}, err
	}
	capture := engine.Figure{Key: "captured", Label: words.T("to take the territory"), Chance: result.Captures, Help: words.T("The attacker wins, with a land unit left.")}
	if battle.Field.Kind == play.SeaBattle {
		capture.Label, capture.Chance, capture.Help = words.T("to clear the zone"), result.Wins, words.T("Only the attacker has units left.")
	}
	return engine.Verdict{
		Outcomes: []engine.Figure{
			muster.AttackerWins(result.Wins, words.T("Only the attacker has units left.")),
			muster.DefenderHolds(result.Holds, words.T("The defender has units left.")),
			muster.BothDestroyed(result.BothDestroyed, words.T("Neither side has a unit left.")),
		},
		Capture: capture, Losses: result.Losses, Costs: result.Costs,
	}, nil
}
