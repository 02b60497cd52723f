package scenes

import (
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/scenes/internal/robot"
)

func (c *computer) copyExample(name string) {
	c.t.Helper()
	if err := os.CopyFS(c.path("mods/"+name), os.DirFS("../docs/examples/"+name)); err != nil {
		c.t.Fatal(err)
	}
}

func awaitPixel(w *robot.Window, what string, at image.Point, met func(color.RGBA) bool) {
	w.Until(what, func(robot.Screen) bool { return met(w.Screenshot().RGBAAt(at.X, at.Y)) })
}

func TestAModIsSwitchedOnChangedAndOutlived(t *testing.T) {
	t.Parallel()
	c := newComputer(t).lit()
	c.copyExample("isles")
	c.write("mods/mine/rules/conquest/units.toml", []byte("[rifle]\ncots = 1"))
	w := c.launch(program{Seed: 1})
	w.Click(button("Mods"), id("mods/isles/turn"))
	w.Wait(text("7 files in use"))
	w.Click(id("mods/mine/turn"))
	w.Wait(text("Left out: 1 error"), text("rules/conquest/units.toml, line 2"), text(`did you mean "cost"?`))
	w.Resize(960, 540)
	if misfits := w.Rest(5).Misfits; len(misfits) > 0 {
		t.Errorf("in a small window: %q", misfits)
	}
	w.Resize(windowWidth, windowHeight)

	c.write("mods/mine/rules/conquest/units.toml", []byte("[rifle]\ncost = 1"))
	w.Wait(text("1 file in use"))
	w.Press(ebiten.KeyEscape)
	w.Click(button("Quick game"))
	start := c.autosave(w, 1)
	capital := start.name(start.capital())
	w.Wait(text(capital), country("westhaven"))

	c.write("mods/mine/languages/en.toml", []byte("[messages]\n'End turn' = 'Done'"))
	w.Wait(button("Done"))
	c.write("mods/mine/theme.toml", []byte("[map]\nocean = '#c00'\ndeep_ocean = '#c00'"))
	awaitPixel(w, "a red sea", image.Pt(windowWidth-20, windowHeight/2), func(c color.RGBA) bool { return c.R > 150 && c.B < 60 })
	c.write("mods/mine/icons/rifle.png", []byte("not a picture"))
	w.Wait(text("A file of the mod “mine” is left out."))

	w.Kill()
	if err := os.RemoveAll(c.path("mods")); err != nil {
		t.Fatal(err)
	}
	w = c.launch(program{Seed: 1})
	w.Click(id("continue"))
	w.Wait(text(capital), country("westhaven"), button("End turn"))
}
