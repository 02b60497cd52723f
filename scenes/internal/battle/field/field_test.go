package field

import (
	"image"
	"image/color"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/game/paint"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
)

// BenchmarkTextures times what comes between an order and the first picture of its battle, at 1280x720.
func BenchmarkTextures(b *testing.B) {
	icons := map[engine.UnitID]string{0: "rifle", 1: "heavy-tank", 2: "artillery", 3: "fighter", 4: "chariot", 5: "anti-tank"}
	var round engine.Round
	for unit := range engine.UnitID(len(icons)) {
		for side := range round.Sides {
			round.Sides[side].Rows = append(round.Sides[side].Rows, engine.Row{Stack: engine.Stack{Unit: unit, Count: 3}})
		}
	}
	director := script.NewDirector(1, func(id engine.UnitID) *art.Unit {
		look, _ := art.Describe(assets.BuiltIn(), icons[id])
		return &look
	})
	director.Describe = func(id engine.UnitID) engine.Unit { return engine.Unit{Icon: icons[id]} }
	director.Stage(&round)
	o := order{director.Acts[0].Cast, "hills", engine.Snow, [2]color.RGBA(paint.Players[:2]), Palette{}, view{size: image.Pt(1280, 518)}, 1}
	b.ReportAllocs()
	for b.Loop() {
		baked := startBake(assets.BuiltIn(), o)
		<-baked.pixels
		if <-baked.pixels; baked.fault != nil {
			b.Fatal(baked.fault)
		}
	}
}
