package scenes

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/scenes/internal/robot"
)

// stretch is how long frames are counted for.
const stretch = 4 * time.Second

// offTheMap is a place in the top bar where the mouse causes no tooltip.
var offTheMap = robot.Pixel{X: 1, Y: 1}

// gauges averages figures over a benchmark's iterations.
type gauges map[string]float64

func (g gauges) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, sum := range g {
		b.ReportMetric(sum/float64(b.N), unit)
	}
}

// bench is a computer with the settings of a first launch, and a count of its frames.
func bench(b *testing.B) (*computer, *robot.Frames) {
	c := newComputer(b)
	c.setWeather(true)
	return c, c.display.WatchFrames(b)
}

// BenchmarkLaunch times from the start of the process until the title screen,
// and then the map of a quick game, has reached the X server.
func BenchmarkLaunch(b *testing.B) {
	c, frames := bench(b)
	g := gauges{}
	for b.Loop() {
		w := c.launch(program{Seed: 1})
		shown := func(target robot.Target, inFlight int) float64 {
			w.Wait(target)
			described := time.Now()
			w.Until("a frame", func(robot.Screen) bool { return len(frames.Since(described)) > inFlight })
			return frames.Since(described)[inFlight].Sub(w.Launched).Seconds()
		}
		g["s-to-title"] += shown(id("quick"), 0)
		w.Click(id("quick"))
		// A frame of the title screen may still be on its way.
		g["s-to-map"] += shown(id("turn"), 1)
		w.Kill()
	}
	g.report(b)
}

// BenchmarkMemory reports the peak of resident memory up to each stage of a sitting.
func BenchmarkMemory(b *testing.B) {
	const days = 15
	g := gauges{}
	for b.Loop() {
		c := newComputer(b)
		c.setWeather(true)
		w, start := c.quickGame()
		note := func(unit string) { g[unit] += float64(w.PeakMemory()) / 1e6 }
		w.Settle()
		note("MB-start")
		roam(w)
		note("MB-camera")

		w.Click(start.country(start.toughest(start.capital())), id("order/other"))
		w.Wait(id("battle/close"))
		w.Press(ebiten.KeyEnter)
		for day := 2; day <= days; day++ {
			endTurn(w)
			awaitDay(w, day)
		}
		roam(w)
		note("MB-turns")
		w.Kill()
	}
	g.report(b)
}

// roam zooms all the way in on several places, drags the map about, and zooms out again.
func roam(w *robot.Window) {
	for _, at := range []robot.Pixel{{X: 680, Y: 240}, {X: 1000, Y: 300}, {X: 320, Y: 200}} {
		for range 3 {
			w.Wheel(at, 3)
			w.Drag(at, image.Pt(200, 120))
			w.Drag(at, image.Pt(-200, -120))
			w.Settle()
		}
		w.Wheel(at, -9)
		w.Press(ebiten.KeyHome)
		w.Settle()
	}
}

// BenchmarkFrameRate compares the map in moving weather with an empty window of the same size.
func BenchmarkFrameRate(b *testing.B) {
	c, frames := bench(b)
	rate := func() float64 {
		time.Sleep(time.Second) // for the first frames, which compile shaders
		start := time.Now()
		time.Sleep(stretch)
		return float64(len(frames.Since(start))) / time.Since(start).Seconds()
	}
	g := gauges{}
	for b.Loop() {
		empty := program{Role: emptyWindow}.command(b, c.home)
		empty.Env = append(empty.Env, c.display.Environ()...)
		if err := empty.Start(); err != nil {
			b.Fatal(err)
		}
		yardstick := rate()
		_ = empty.Process.Kill()
		if _ = empty.Wait(); yardstick == 0 {
			b.Fatal("the empty window drew nothing")
		}

		w, _ := c.quickGame()
		w.Hover(offTheMap)
		weather := rate()
		w.Kill()
		g["fps-empty"] += yardstick
		g["fps-weather"] += weather
		g["%-of-empty"] += 100 * weather / yardstick
	}
	g.report(b)
}

// BenchmarkIdle counts the redraws of a map that has no reason to move.
func BenchmarkIdle(b *testing.B) {
	for _, idle := range []struct {
		name             string
		weather, focused bool
	}{{"WeatherOff", false, true}, {"Unfocused", true, false}} {
		b.Run(idle.name, func(b *testing.B) {
			c, frames := bench(b)
			c.setWeather(idle.weather)
			w, _ := c.quickGame()
			w.Hover(offTheMap)
			w.SetFocused(idle.focused)
			w.Settle()
			w.Rest(30)
			g := gauges{}
			for b.Loop() {
				start, used := time.Now(), w.ProcessorTime()
				time.Sleep(2 * stretch)
				shown, seconds := frames.Since(start), time.Since(start).Seconds()
				g["frames/s"] += float64(len(shown)) / seconds
				g["redraws/s"] += float64(len(shown)) / framesPerRedraw / seconds
				g["%-of-a-core"] += 100 * (w.ProcessorTime() - used).Seconds() / seconds
			}
			g.report(b)
		})
	}
}

// framesPerRedraw is how often Ebitengine presents a picture before it rests.
const framesPerRedraw = 4
