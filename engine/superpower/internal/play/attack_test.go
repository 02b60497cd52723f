package play_test

import (
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/superpower/internal/combat"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/superpower/internal/stage"
)

var builtIn = stage.Open(assets.BuiltIn())

const europe, russia, china = stage.Europe, stage.Russia, stage.China

type troops = play.Troops // armies, tanks, navies, boomers

// front has Europe's units in Germany face a seat's in Poland.
func front(t *testing.T, attack troops, defender engine.Seat, defence troops) (stage.Table, play.Attack) {
	b := builtIn.New(t)
	b.Put("germany", europe, attack)
	b.Put("poland", defender, defence)
	return b, b.Attack("germany", "poland", attack)
}

func TestBothSidesPayOnceAndTheWinnerMovesIn(t *testing.T) {
	b, attack := front(t, troops{4}, russia, troops{2})
	b.Do(attack, 1, 2, 1, 1 /**/, 2, 2, 1, 2)
	stage.Equal(t, "the attacker's goods", b.Players[europe].Goods, data.Goods{100, 4, 4, 4})
	stage.Equal(t, "the defender's goods", b.Players[russia].Goods, data.Goods{100, 4, 4, 4})
	stage.Equal(t, "Poland", *b.At("poland"), play.Space{Owner: europe, Units: troops{3}, Moved: troops{3}})
	stage.Equal(t, "Germany", *b.At("germany"), play.Space{Owner: europe})
}

func TestAFailedAttackIsDestroyed(t *testing.T) {
	b, attack := front(t, troops{2}, russia, troops{2})
	ended := stage.First[play.BattleEnded](t, b.Do(attack, 3, 3, 3))
	stage.Equal(t, "the result", ended.Result, combat.Held)
	stage.Equal(t, "Poland", *b.At("poland"), play.Space{Owner: russia, Units: troops{1}})
	stage.Equal(t, "Germany", b.At("germany").Units, troops{})
}

func TestEveryResourceIsNeededToAttackAndForTheSecondDie(t *testing.T) {
	for _, lacking := range data.Resources {
		b, attack := front(t, troops{1}, russia, troops{1})
		b.Players[europe].Goods[lacking] = 0
		b.Refuse(attack, "An attack costs 1 oil, 1 grain, 1 mineral")
		b.Players[europe].Goods[lacking], b.Players[russia].Goods[lacking] = 1, 0
		before := b.Players[russia].Goods
		round := stage.First[play.RoundFought](t, b.Do(attack, 3, 2))
		stage.Equal(t, "the defender's dice", round.Rolls[combat.Defender], combat.Roll{combat.Basic: 2})
		stage.Equal(t, "its goods", b.Players[russia].Goods, before)
	}
}

func TestPoliciesAreSetAtAnyTimeAndKeptSecret(t *testing.T) {
	b, attack := front(t, troops{3, 1}, russia, troops{9})
	b.DoAs(russia, play.SetStatus{At: b.ID("poland"), Save: true})
	events := b.DoAs(russia, play.SetPriority{At: play.Everywhere, HeavyFirst: true})
	stage.Equal(t, "events", len(events), 0)
	for seat, want := range map[engine.Seat]play.Policy{russia: {Save: true, HeavyFirst: true}, europe: {}, engine.Neutral: {}} {
		view := b.View(seat).(*play.View)
		stage.Equal(t, "what is seen of Poland", view.Spaces[b.ID("poland")].Policy, want)
		stage.Equal(t, "what is seen of Russia", view.Players[russia].Policy.HeavyFirst, want.HeavyFirst)
	}
	b.Refuse(play.SetStatus{At: b.ID("poland")}, "not yours")
	round := stage.First[play.RoundFought](t, b.Do(attack, 1, 4, 4))
	stage.Equal(t, "the defender's dice", round.Rolls[combat.Defender], combat.Roll{combat.Basic: 4, combat.LargerForce: 4})
	stage.Equal(t, "the attacker's losses", round.Lost[combat.Attacker], combat.Force{Heavy: 1})
	stage.Equal(t, "the defender's goods", b.Players[russia].Goods, data.Goods{100, 5, 5, 5})
}

func TestTheAttackerChoosesItsAim(t *testing.T) {
	b, attack := front(t, troops{9}, russia, troops{3, 1})
	attack.HeavyFirst = true
	round := stage.First[play.RoundFought](t, b.Do(attack, 4, 4, 1, 1))
	stage.Equal(t, "the defender's losses", round.Lost[combat.Defender], combat.Force{Heavy: 1})
}

func TestWarlordsAlwaysDefendAndAimAtArmies(t *testing.T) {
	b, attack := front(t, troops{3, 1}, engine.Neutral, troops{8})
	round := stage.First[play.RoundFought](t, b.Do(attack, 1, 1, 4, 5))
	stage.Equal(t, "the dice", round.Rolls, [2]combat.Roll{{combat.Basic: 1, combat.Technology: 1}, {combat.Basic: 4, combat.Defence: 5}})
	stage.Equal(t, "the attacker's losses", round.Lost[combat.Attacker], combat.Force{Light: 3})
}

func TestTanksWithoutOilAreScuttled(t *testing.T) {
	for oil, want := range []combat.Force{{Light: 1}, {Light: 1, Heavy: 2}} {
		b, attack := front(t, troops{3}, russia, troops{1, 2})
		b.Players[russia].Goods[data.Oil] = oil
		b.Put("orel", russia, troops{0, 1})
		round := stage.First[play.RoundFought](t, b.Do(attack))
		stage.Equal(t, "the defenders", round.Parties[combat.Defender].Force, want)
		stage.Equal(t, "the second die, bought with the last oil", round.Parties[combat.Defender].Supplied, oil == 1)
		stage.Equal(t, "tanks elsewhere", b.At("orel").Units, troops{0, 1})
	}
	b, attack := front(t, troops{1}, russia, troops{0, 4})
	b.Players[russia].Goods[data.Oil] = 0
	stage.Equal(t, "scuttled", stage.First[play.Scuttled](t, b.Do(attack)).Tanks, 4)
	stage.Equal(t, "Poland's owner", b.At("poland").Owner, europe)
}

func TestWhichTechnologyCounts(t *testing.T) {
	for _, c := range []struct {
		from, to     string
		units        troops
		levels, want [2]int // Europe's Armies and Naval technology; both sides' in the battle
	}{
		{"germany", "poland", troops{1}, [2]int{1, 4}, [2]int{1, 2}},
		{"sz-baltic", "sz-north-sea", troops{0, 0, 1}, [2]int{4, 1}, [2]int{1, 3}},
		{"sz-baltic", "poland", troops{1}, [2]int{1, 4}, [2]int{4, 2}},
		{"sz-baltic", "poland", troops{1}, [2]int{5, 1}, [2]int{5, 2}},
	} {
		b, _ := front(t, troops{1}, russia, troops{1})
		b.Put("sz-baltic", europe, troops{1, 0, 2})
		b.Put("sz-north-sea", russia, troops{0, 0, 0, 1})
		b.Players[europe].Levels, b.Players[russia].Levels = [play.Projects]int{c.levels[0], c.levels[1], 1}, [play.Projects]int{2, 3, 2}
		b.Players[russia].Goods[data.Oil] = 0
		parties := stage.First[play.RoundFought](t, b.Do(b.Attack(c.from, c.to, c.units))).Parties
		stage.Equal(t, c.from+" to "+c.to, [2]int{parties[0].Tech, parties[1].Tech}, c.want)
		stage.Equal(t, "L-Stars", [2]int{parties[0].LStars, parties[1].LStars}, [2]int{1, 2})
		stage.Equal(t, "defenders, of whom no boomer is scuttled", parties[1].Count(), 1)
	}
}

func TestRedeployingAfterMutualDestruction(t *testing.T) {
	for _, redeploys := range []bool{true, false} {
		b, _ := front(t, troops{3}, russia, troops{1})
		b.Do(b.Attack("germany", "poland", troops{1}), 3, 1, 2)
		b.Refuse(play.EndTurn{}, "redeploy")
		b.Refuse(play.Redeploy{From: b.ID("france"), Units: troops{1}}, "does not border")
		if redeploys {
			b.Do(play.Redeploy{From: b.ID("germany"), Units: troops{2}})
			stage.Equal(t, "Poland", *b.At("poland"), play.Space{Owner: europe, Units: troops{2}, Moved: troops{2}})
			stage.Equal(t, "the goods", b.Players[europe].Goods, data.Goods{100, 4, 4, 4})
		} else {
			b.Do(play.Proceed{})
			stage.Equal(t, "Poland", *b.At("poland"), play.Space{Owner: russia})
		}
		stage.Equal(t, "the phase", b.Phase, play.Moving)
	}
}

func TestBonusAttacksFollowTheLowerTechnologyAndAllowNoRedeploying(t *testing.T) {
	b, _ := front(t, troops{5}, russia, troops{1})
	b.Players[europe].Levels, b.Players[russia].Levels = [play.Projects]int{5, 2}, [play.Projects]int{5, 2}
	attack := b.Attack("germany", "poland", troops{1})
	b.Do(attack, 1, 3, 3)
	b.Do(attack, 3, 3, 3)
	b.Refuse(play.Redeploy{From: b.ID("germany"), Units: troops{1}}, "first attack")
	b.Refuse(attack.Move, "cannot be entered")
	b.Refuse(b.Attack("germany", "switzerland", troops{1}), "no attack left")
}

func TestCargoSinksWithItsNavies(t *testing.T) {
	b := builtIn.New(t)
	b.Put("sz-baltic", europe, troops{4, 1, 2})
	b.Put("sz-north-sea", russia, troops{3, 0, 1})
	ended := stage.First[play.BattleEnded](t, b.Do(b.Attack("sz-baltic", "sz-north-sea", troops{4, 1, 2}), 1, 2, 1, 2))
	stage.Equal(t, "drowned", ended.Drowned, [2]troops{{2}, {3}})
	stage.Equal(t, "the survivors", b.At("sz-north-sea").Units, troops{2, 1, 1})
}

func TestImpossibleAttacks(t *testing.T) {
	b, _ := front(t, troops{3}, russia, troops{1})
	b.Put("sz-baltic", europe, troops{1, 0, 2})
	b.Refuse(b.Attack("germany", "poland", troops{4}), "does not have")
	b.Refuse(b.Attack("germany", "poland", troops{-1, 2}), "Choose some units")
	b.Refuse(b.Attack("germany", "ukraine", troops{1}), "does not border")
	b.Refuse(b.Attack("germany", "france", troops{1}), "yours already")
	b.Refuse(b.Attack("germany", "sz-north-sea", troops{1}), "Only ships")
	b.Refuse(b.Attack("sz-baltic", "poland", troops{1, 0, 1}), "Ships stay at sea")
	b.Refuse(b.Attack("sz-baltic", "sz-north-sea", troops{0, 0, 2}), "left behind")
	b.Refuse(b.Attack("poland", "germany", troops{1}), "not yours")
}
