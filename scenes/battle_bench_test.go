package scenes

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/scenes/internal/robot"
)

func frameRate(frames *robot.Frames) float64 {
	start := time.Now()
	time.Sleep(stretch)
	return float64(len(frames.Since(start))) / time.Since(start).Seconds()
}

// BenchmarkBattleFrameRate compares the first two rounds of 50 against 50, in falling snow, with an empty window.
func BenchmarkBattleFrameRate(b *testing.B) {
	g := gauges{}
	for b.Loop() {
		c, frames := bench(b)
		empty := program{Role: emptyWindow}.command(b, c.home)
		empty.Env = append(empty.Env, c.display.Environ()...)
		if err := empty.Start(); err != nil {
			b.Fatal(err)
		}
		time.Sleep(2 * time.Second)
		yardstick := frameRate(frames)
		_ = empty.Process.Kill()
		_ = empty.Wait()

		w := c.aim(evenFront)
		w.Click(id("order/other"))
		w.Hover(offTheMap)
		w.Wait(id("battle/close"))
		w.Press(ebiten.KeyR)
		w.Wait(id("battle/skip"))
		battle := frameRate(frames)
		if yardstick == 0 || !w.Look().Has(id("battle/skip")) {
			b.Fatal("the empty window drew nothing, or the battle ended while its frames were counted")
		}
		w.Kill()
		g["fps-empty"] += yardstick
		g["fps-battle"] += battle
		g["%-of-empty"] += 100 * battle / yardstick
	}
	g.report(b)
}

// BenchmarkBattleMemory reports the peak of resident memory as the battle screen is opened, played
// and closed 100 times. Going to the map and back stages the battle, and loads its art, from nothing.
func BenchmarkBattleMemory(b *testing.B) {
	g := gauges{}
	for b.Loop() {
		c := newComputer(b)
		c.setWeather(true)
		c.settings("speed = 400")
		w := c.aim(evenFront)
		w.Settle()
		g["MB-before"] += float64(w.PeakMemory()) / 1e6
		w.Click(id("order/confirm"))
		for battle := 1; battle <= 100; battle++ {
			w.Wait(id("battle/quick"), id("battle/choice/0"))
			if unit, noted := map[int]string{1: "MB-1", 10: "MB-10", 50: "MB-50", 100: "MB-100"}[battle]; noted {
				g[unit] += float64(w.PeakMemory()) / 1e6
			}
			w.Press(ebiten.KeyQ)
			w.Wait(id("battle/watch"))
			w.Press(ebiten.KeyQ)
		}
		w.Kill()
	}
	g.report(b)
}

// BenchmarkBattleIdle counts the redraws of a battle that waits for a decision.
func BenchmarkBattleIdle(b *testing.B) {
	for name, weather := range map[string]bool{"WeatherOff": false, "Unfocused": true} {
		b.Run(name, func(b *testing.B) {
			c, frames := bench(b)
			c.setWeather(weather)
			w := c.aim(evenFront)
			w.Click(id("order/confirm"))
			w.Hover(offTheMap)
			w.Wait(id("battle/choice/0"))
			w.SetFocused(!weather)
			w.Rest(120)
			g := gauges{}
			for b.Loop() {
				g["redraws/s"] += frameRate(frames) / framesPerRedraw
			}
			g.report(b)
		})
	}
}
