package ai

import (
	"testing"

	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/dice"
)

// TestForecastsAgreeWithDice fights battles of infantry, tanks and fighters out, with the cheapest dying first.
func TestForecastsAgreeWithDice(t *testing.T) {
	const battles, trials = 40, 400
	type soldier struct{ need, price int }
	kinds, prices := []data.Kind{data.Infantry, data.Tank, data.Fighter}, []int{300, 600, 1200}
	needs := [2][]int{{1, 3, 3}, {2, 2, 4}}
	d, chanceError, lossError := dice.New(5), 0, 0
	for battle := range battles {
		var forces [2]force
		var armies [2][]soldier
		for side := range armies {
			for i, kind := range kinds {
				for range d.Between(1-min(i, 1), (2+battle/2)/(i+1)) {
					forces[side].enlist(&play.Unit{Kind: kind}, play.Fire{Need: needs[side][i], Dice: 1, Kills: 1}, prices[i])
					armies[side] = append(armies[side], soldier{needs[side][i], prices[i]})
				}
			}
		}
		wins, lost := 0, 0
		for range trials {
			left := armies
			for len(left[0]) > 0 && len(left[1]) > 0 {
				var hits [2]int
				for side, army := range left {
					for _, s := range army {
						if d.Chance(s.need, 6) {
							hits[1-side]++
						}
					}
				}
				left[0], left[1] = left[0][min(hits[0], len(left[0])):], left[1][min(hits[1], len(left[1])):]
			}
			wins += min(1, len(left[0]))
			for _, s := range armies[0][:len(armies[0])-len(left[0])] {
				lost += s.price
			}
		}
		f := clash(&forces[0], &forces[1])
		off, lossOff := f.chance-100*wins/trials, 100*(f.lost-lost/trials)/forces[0].total().price
		if chanceError, lossError = chanceError+max(off, -off), lossError+max(lossOff, -lossOff); max(off, -off) > 12 {
			t.Errorf("%v against %v: a chance of %d%% is %d points off", armies[0], armies[1], f.chance, off)
		}
	}
	if chanceError > 3*battles || lossError > 5*battles {
		t.Errorf("on average the chance is %d points off, and the losses %d%% of the army", chanceError/battles, lossError/battles)
	}
}
