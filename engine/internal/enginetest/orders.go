package enginetest

import (
	"fmt"
	"math"
	"regexp"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/words"
)

// agree asks the game and a view about an order, and returns their common answer.
func (r *run) agree(view engine.View, order engine.Order) error {
	byGame, byView := r.game.Check(view.Seat(), order), view.Check(order)
	r.require((byGame == nil) == (byView == nil) && fmt.Sprint(byGame) == fmt.Sprint(byView), Agreed,
		"on %#v from seat %d the game says %v, and the view %v", order, view.Seat(), byGame, byView)
	return byGame
}

// accept requires an order to pass the checks and, for a sample, to be carried out on a clone.
func (r *run) accept(view engine.View, order engine.Order, source string) {
	err := r.agree(view, order)
	r.require(err == nil, Offered, "%s offers seat %d %#v: %v", source, view.Seat(), order, err)
	if r.dice.Chance(1, 10) {
		r.tryOut(view.Seat(), order)
	}
}

func (r *run) tryOut(seat engine.Seat, order engine.Order) engine.Game {
	clone := r.game.Clone()
	_, err := clone.Apply(seat, order)
	r.require(err == nil, Agreed, "%#v from seat %d passes Check, but not Apply: %v", order, seat, err)
	return clone
}

func (r *run) checkOffers(view engine.View) {
	for _, offer := range view.Offers(&r.dice) {
		r.accept(view, offer, "Offers")
	}
	if decision, ok := engine.DecisionOf(view.Pending(), view.Seat()); ok {
		r.accept(view, decision.Default, "the default")
		r.checkTexts(decision)
	}
}

// alien is an order of no rule set.
type alien struct{}

func (alien) OrderKind() string { return "alien" }

// checkRefusals gives orders that are out of turn, stale or mangled, from seats that may not exist.
func (r *run) checkRefusals(before []byte) {
	suspects := []engine.Order{nil, alien{}}
	records := r.history.Records()
	for range 4 {
		if stale := records[r.dice.Below(len(records))].Order; stale != nil {
			suspects = append(suspects, stale, r.mangle(stale))
		}
	}
	seats := []engine.Seat{r.anySeat()}
	if pending := r.game.Pending(); len(pending) > 0 {
		seat := pending[r.dice.Below(len(pending))].Seat
		seats = append(seats, seat)
		offers := r.game.View(seat).Offers(&r.dice)
		for i := 0; i < 12 && len(offers) > 0; i++ {
			offer := offers[r.dice.Below(len(offers))]
			suspects = append(suspects, offer, r.mangle(offer))
		}
	}

	var accepted engine.Game
	for _, seat := range seats {
		view := r.game.View(seat)
		for _, order := range suspects {
			if r.agree(view, order) == nil {
				accepted = r.tryOut(seat, order)
			} else {
				r.refuse(seat, order)
			}
		}
	}
	if accepted != nil {
		r.load(r.snapshot(accepted))
	}
	for _, nobody := range []engine.Seat{engine.Neutral, engine.Neutral - 1, engine.Seat(len(r.setup.Players)), math.MaxInt} {
		r.refuse(nobody, suspects[r.dice.Below(len(suspects))])
	}
	hours := 1
	if r.setup.Pace == engine.Live {
		hours = -1
	}
	_, err := r.game.Advance(hours)
	r.require(err != nil, Refused, "the clock moves by %d at the pace %q", hours, r.setup.Pace)
	r.same(Refused, "the state", before, r.snapshot(r.game))
}

func (r *run) refuse(seat engine.Seat, order engine.Order) {
	result, err := r.game.Apply(seat, order)
	r.require(err != nil, Agreed, "Apply accepts %#v from seat %d", order, seat)
	r.require(len(result.Notices) == 0, Refused, "the refusal of %#v has events", order)
	r.require(err.Error() != "", Told, "the refusal of %#v gives no reason", order)
	r.checkText(words.Of(err))
}

var (
	number   = regexp.MustCompile(`-?\d+`)
	flatList = regexp.MustCompile(`\[([^\[\]]+)\]`)

	wildNumbers = []int64{
		0, 1, -1, 2, 7, 59, 255, 256, 100_000, 100_001, -100_000, math.MaxInt32, math.MinInt32,
		1 << 32, 1 << 62, math.MaxInt64/2 + 2, math.MaxInt64, math.MinInt64,
	}
)

// mangle changes numbers and lists in an order's JSON. If that no longer decodes, it returns nil.
func (r *run) mangle(order engine.Order) engine.Order {
	tagged, err := engine.TagOrder(order)
	r.succeed(err, Encoded, "TagOrder")
	tagged.Data = number.ReplaceAllFunc(tagged.Data, func(digits []byte) []byte {
		n, _ := strconv.ParseInt(string(digits), 10, 64)
		switch r.dice.Below(8) {
		case 0, 1:
			n = wildNumbers[r.dice.Below(len(wildNumbers))]
		case 2:
			n += int64(r.dice.Between(-2, 2))
		}
		return strconv.AppendInt(nil, n, 10)
	})
	if lists := []string{"[]", "null", "[$1,$1]", "[$1,null]"}; r.dice.Chance(1, 4) {
		tagged.Data = flatList.ReplaceAll(tagged.Data, []byte(lists[r.dice.Below(len(lists))]))
	}
	mangled, err := r.Rules.DecodeOrder(tagged)
	if err != nil {
		return nil
	}
	return mangled
}
