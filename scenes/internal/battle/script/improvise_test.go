package script

import (
	"testing"

	"pgregory.net/rapid"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/scenes/internal/battle/art"
)

func TestImprovisedFireDoesJustWhatTheRoundSays(t *testing.T) {
	icons := []string{"infantry", "tank", "fighter", "submarine", "battleship", "scientist"}
	looks := make([]art.Unit, len(icons))
	for i, icon := range icons {
		looks[i], _ = art.Describe(assets.BuiltIn(), icon)
	}
	rapid.Check(t, func(t *rapid.T) {
		round := &engine.Round{Terrain: rapid.SampledFrom([]string{"city", Sea, Sky, "coast"}).Draw(t, "terrain")}
		for side := range round.Sides {
			round.Sides[side].Throws = []engine.Throw{{Sides: 6, Faces: []int{3}}}
			for unit := range rapid.IntRange(0, len(icons)).Draw(t, "stacks") {
				row := engine.Row{Stack: engine.Stack{Unit: engine.UnitID(unit), Count: rapid.IntRange(1, 40).Draw(t, "count")}}
				row.Lost = rapid.IntRange(0, row.Count).Draw(t, "lost")
				row.Hurt = rapid.IntRange(0, row.Count-row.Lost).Draw(t, "hurt")
				round.Sides[side].Rows = append(round.Sides[side].Rows, row)
			}
		}
		d := NewDirector(1, func(id engine.UnitID) *art.Unit { return &looks[id] })
		d.Stage(round)
		act := d.Acts[0]
		for side, army := range round.Sides {
			for _, row := range army.Rows {
				standing, smoking := 0, false
				for _, p := range act.Parts {
					if p.Side == side && p.Unit == row.Unit && p.Dies == 0 {
						standing, smoking = standing+p.Units-p.Lost, smoking || p.Smokes > 0
					}
				}
				if lost := act.Losses(side, row.Unit, RoundLength); lost != row.Lost || standing != row.Count-row.Lost || smoking != (row.Hurt > 0) {
					t.Fatalf("of %+v, %d fall and %d stand; smoke: %v", row, lost, standing, smoking)
				}
			}
		}
	})
}
