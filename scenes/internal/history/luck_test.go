package history

import (
	"math"
	"strings"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/scenes/internal/table"
)

func TestLuckInPlainWords(t *testing.T) {
	// The chances are those of a table of the normal distribution, at a standard deviation of 10.
	for _, c := range []struct {
		lost, destroyed int
		variance        float64
		want            string
	}{
		{100, 100, 0.5, "Too early to say: There have been too few dice to judge by."},
		{100, 100, 50, "Even luck: 1 unit better off than expected. That is quite ordinary."},
		{95, 105, 50, "A little lucky: 11 units better off than expected. That happens in about 1 game in 6."}, // 0.1587 at z = 1
		{121, 100, 50, "Unlucky: 21 units worse off than expected. That happens in about 1 game in 40."},       // 0.0228 at z = 2
		{100, 125, 50, "Very lucky: 26 units better off than expected. That happens in about 1 game in 200."},  // 0.0062 at z = 2.5
		{600, 0, 50, "Very unlucky: 600 units worse off than expected. That happens in fewer than 1 game in 1000."},
	} {
		title, detail, _ := verdict(fortune{1, losses{engine.Expectation{Mean: 100.5, Variance: c.variance}, c.lost}, losses{engine.Expectation{Mean: 100, Variance: c.variance}, c.destroyed}})
		if got := title.String() + ": " + strings.ReplaceAll(detail.String(), "\n", " "); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestFairDiceAreSeldomCalledLucky(t *testing.T) {
	at := watched(t, 25, func(*table.Table) {})
	var luck ledger
	luck.readOn(reelOf(at).chronicle, time.Hour)
	dead, lost, gains := 0, 0, 0.0
	for index := range at.History() {
		if round := at.Story(index).Round; round != nil {
			dead += volleyOf(round.Sides[0].Rows...).killed + volleyOf(round.Sides[1].Rows...).killed
		}
	}
	for seat := engine.Neutral; int(seat) < len(at.Setup.Players); seat++ {
		f := luck.of(seat)
		lost, gains = lost+f.lost.actual, gains+f.gain()
		for _, l := range []losses{f.lost, f.destroyed} {
			if !f.telling() || math.Abs(float64(l.actual)-l.Mean) > 4*math.Sqrt(l.Variance) {
				t.Errorf("seat %d: %+v", seat, l)
			}
		}
	}
	if lost != dead || math.Abs(gains) > 1e-6 {
		t.Errorf("%d units are counted as lost of %d, and the gains add up to %v", lost, dead, gains)
	}
}
