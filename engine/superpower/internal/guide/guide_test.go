package guide_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/superpower/internal/data"
	"coldfront/engine/superpower/internal/guide"
	"coldfront/engine/superpower/internal/play"
	"coldfront/engine/superpower/internal/stage"
)

var builtIn = stage.Open(assets.BuiltIn())

func guideOf(b stage.Table, seat engine.Seat) engine.Guide {
	return guide.New(b.View(seat).(*play.View), []string{"Cobalt", "Crimson", "Saffron"})
}

// everything is the plan that sends all that is ready.
func everything(b stage.Table, from, to string) engine.Plan {
	return engine.Plan{From: b.ID(from), To: b.ID(to), Force: guideOf(b, b.Active).Territory(b.ID(from)).Ready}
}

func spell(throws []engine.Throw) (text string) {
	for _, throw := range throws {
		text += fmt.Sprintf("%s %d; ", throw.Label, throw.Score())
		if throw.Underlined {
			text += "underlined; "
		}
	}
	return text
}

func TestThePreviewAndTheReportGiveEachDieItsReason(t *testing.T) {
	b := builtIn.New(t)
	b.Put("germany", stage.Europe, play.Troops{3, 2})
	b.Put("poland", stage.Russia, play.Troops{5})
	b.Players[stage.Europe].Levels[play.ArmiesTech], b.Players[stage.Russia].Levels[play.LStar] = 2, 1
	proposal := guideOf(b, stage.Europe).Propose(everything(b, "germany", "poland"))
	stage.Equal(t, "the attacker's preview", spell(proposal.Sections[0].Throws), "Basic die 0; Technology 0; Larger force 0; underlined; Edge points 2; ")
	stage.Equal(t, "the defender's preview", spell(proposal.Sections[1].Throws), "Basic die 0; Defence 0; L-Stars 0; ")

	fought := stage.First[play.RoundFought](t, b.Do(proposal.Order, 1, 2, 4, 3, 1, 2))
	round := guideOf(b, engine.Neutral).Tell(fought).Round
	sides := round.Sides
	stage.Equal(t, "the attacker's dice", spell(sides[0].Throws), "Basic die 1; Technology 2; Larger force 4; underlined; Edge points 2; ")
	stage.Equal(t, "the defender's dice", spell(sides[1].Throws), "Basic die 3; Defence 1; L-Stars 2; ")
	stage.Equal(t, "the points", sides[0].Total.Value.String(), "9")
	stage.Equal(t, "the tip of the points", sides[0].Total.Help.String(), "The sum of 1 + 2 + 4 + 2. They destroy enemy units. Left over and lost: 0.")
	stage.Equal(t, "the toll", round.Notes[0].String(), "Attack: 9 points destroy 3. Defence: 6 points destroy 2.")
	stage.Equal(t, "the losses", [3]int{sides[0].Rows[0].Lost, sides[0].Rows[1].Lost, sides[1].Rows[0].Lost}, [3]int{2, 0, 3})
}

func TestTheOddsCoverBothSecretStatuses(t *testing.T) {
	b := builtIn.New(t)
	b.Put("germany", stage.Europe, play.Troops{1})
	b.Put("poland", stage.Russia, play.Troops{1})
	b.At("poland").Policy.Save = true
	odds := guideOf(b, stage.Europe).Odds(t.Context(), b.Attack("germany", "poland", play.Troops{1}))
	if math.Abs(odds.Chances[0].P-2./107) > 1e-12 || math.Abs(odds.Risks[0].P-1./4) > 1e-12 {
		t.Errorf("got %+v", odds)
	}
}

func TestAPlanIsCutDownToWhatCanGo(t *testing.T) {
	b := builtIn.New(t)
	const port = "sz-western-approaches"
	b.Put("france", stage.Europe, play.Troops{9, 1})
	b.Put("ireland", engine.Neutral, play.Troops{})
	for _, step := range []struct {
		from, to string
		want     engine.Order
	}{
		{"france", port, b.Move("france", port, play.Troops{6, 1})},
		{port, "ireland", b.Move(port, "ireland", play.Troops{6, 1})},
	} {
		order := guideOf(b, stage.Europe).Propose(everything(b, step.from, step.to)).Order
		stage.Equal(t, "the order", order, step.want)
		b.Do(order)
	}
}

func TestTheMarketTradesAsMuchOfALotAsItCan(t *testing.T) {
	b := builtIn.New(t)
	b.Players[stage.Europe].Goods = data.Goods{14, 2, 0, 0}
	sheet := guideOf(b, stage.Europe).Sheet("market", engine.Draft{}.With(map[engine.Field]int{{Name: "lot"}: 6}))
	oil := sheet.Sections[0].Lines[0].Controls
	stage.Equal[engine.Order](t, "the sale", oil[0].Order, play.Trade{Good: data.Oil, Amount: -2})
	stage.Equal[engine.Order](t, "the purchase", oil[1].Order, play.Trade{Good: data.Oil, Amount: 2})
	b.Do(oil[1].Order)
	if curve := guideOf(b, stage.Europe).Sheet("market", engine.Draft{}).Sections[1].Graph.Curves[0]; !slices.Equal(curve.Values, []int{6, 8}) {
		t.Errorf("the price of oil went %v", curve.Values)
	}
}

func TestRedeployingIsDueAndClaimsTheSpace(t *testing.T) {
	b := builtIn.New(t)
	b.Put("poland", stage.Russia, play.Troops{1})
	b.Do(b.Attack("germany", "poland", play.Troops{1}), 3, 3, 3)
	g := guideOf(b, stage.Europe)
	due := g.Desks()[slices.IndexFunc(g.Desks(), func(d engine.Desk) bool { return d.Due })]
	order := g.Sheet(due.ID, engine.Draft{}).Buttons[0].Order
	stage.Equal(t, "the usual choice", g.Choices()[0].Order, order)
	b.Do(order)
	stage.Equal(t, "the guard left in Germany", b.At("germany").Units, play.Troops{1})
	stage.Equal(t, "the next attack", guideOf(b, stage.Europe).Propose(everything(b, "poland", "ukraine")).Label.String(), "Bonus attack")
	stage.Equal(t, "Poland's owner", b.At("poland").Owner, stage.Europe)
}

// Three dice always sink the pirate. Its two dice reach 6 in 26 throws of 36, 9 in 10, and 12 in one.
func TestTwoNaviesAreToldHowToSurviveAPirate(t *testing.T) {
	b := builtIn.New(t)
	b.Put("sz-north-sea", engine.Neutral, play.Troops{data.Navy: 1})
	plan, g := everything(b, "sz-western-approaches", "sz-north-sea"), guideOf(b, stage.Europe)
	odds := g.Odds(t.Context(), g.Propose(plan).Order)
	if math.Abs(odds.Chances[1].P-26./36) > 1e-12 {
		t.Errorf("got %+v", odds)
	}
	stage.Equal(t, "the warnings", fmt.Sprint(odds.Warnings), "[Losers fire back: 2 more units would win 9 times in 10]")
	stage.Equal(t, "the calculator's defender", g.Unit(g.Duel(plan).Forces[1][0].Unit).Name.String(), "Pirate")
}

func TestEndingATurnWarnsOnlyIfItSkipsBuilding(t *testing.T) {
	b := builtIn.New(t)
	warning := func() string {
		choices := guideOf(b, stage.Europe).Choices()
		return choices[len(choices)-1].Warning.String()
	}
	b.Do(play.Proceed{})
	stage.Equal(t, "with money", warning(), "You have built nothing in this turn, and have $100 to spend.")
	b.Players[stage.Europe].Goods[data.Money] = 3
	stage.Equal(t, "with too little for an army", warning(), "")
	b.Players[stage.Europe].Goods[data.Money] = 100
	b.Do(play.Proceed{})
	stage.Equal(t, "while building", warning(), "")
}

// Europe's homes yield 3 grain and 3 minerals.
func TestTheMarketSaysWhatWillNotFit(t *testing.T) {
	b := builtIn.New(t)
	b.Players[stage.Europe].Goods = data.Goods{100, 12, 11, 9}
	sheet := guideOf(b, stage.Europe).Sheet("market", engine.Draft{})
	stage.Equal(t, "the note", sheet.Note.String(), "Your store holds 12 of each. Use or sell 2 grain, or your next income will not fit.")
	stage.Equal(t, "the grain", sheet.Sections[0].Lines[1].Cells[0].Text.String(), "11 / 12")
}

func TestAPlayerWhoIsOutKeepsItsLastFigures(t *testing.T) {
	b := builtIn.New(t)
	before := guideOf(b, stage.China).Standing(stage.Europe)
	b.Do(play.Resign{})
	after := guideOf(b, stage.China).Standing(stage.Europe)
	stage.Equal(t, "the figures", fmt.Sprint(after.Facts), fmt.Sprint(before.Facts))
	stage.Equal(t, "the scores", [2]int{before.Score, after.Score}, [2]int{6, 0})
}
