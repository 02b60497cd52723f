package modkit_test

import (
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/modkit"
)

// brickMap is a mod whose countries lie like bricks in a wall, each with 120 corners on wavy edges.
func brickMap(t testing.TB, columns, rows int) string {
	const steps = 20 // along half a brick
	point := func(x, y int) [2]float64 {
		u, v := float64(x)/steps, float64(y)/steps
		return [2]float64{(u + 0.1*math.Sin(7*v+u)) / 2, (v + 0.08*math.Sin(5*u)) * 0.8}
	}
	var features, table []string
	for i := range columns * rows {
		x, y := (2*(i%columns)+i/columns%2)*steps, i/columns*steps
		ring := [][2]float64{point(x, y)}
		for _, side := range [][3]int{{1, 0, 2 * steps}, {0, 1, steps}, {-1, 0, 2 * steps}, {0, -1, steps}} {
			for range side[2] {
				x, y = x+side[0], y+side[1]
				ring = append(ring, point(x, y))
			}
		}
		corners, _ := json.Marshal(ring)
		features = append(features, fmt.Sprintf(`{"type":"Feature","properties":{"id":"c%03d"},"geometry":{"type":"Polygon","coordinates":[%s]}}`, i, corners))
		table = append(table, fmt.Sprintf("[c%03d]\nname = 'Land %[1]d'\ncontinent = 'Wall'\nterrain = 'plains'\nzone = 'tropical'\nresources = [2, 4, 6]\n", i))
	}
	return writeMod(t, files{
		"rules/conquest/rules.toml": `map = "wall"`,
		"maps/wall/countries.toml":  strings.Join(table, ""),
		"maps/wall/shapes.geojson":  `{"type":"FeatureCollection","features":[` + strings.Join(features, ",\n") + "]}",
	})
}

var mapSizes = [][2]int{{10, 6}, {15, 10}, {30, 20}}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // for what pools let go of in the first
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkLoadMap checks a mod, opens its rules and prepares its picture.
func BenchmarkLoadMap(b *testing.B) {
	for _, size := range mapSizes {
		b.Run(fmt.Sprint(size[0]*size[1]), func(b *testing.B) {
			place, before := brickMap(b, size[0], size[1]), heapBytes()
			var rules engine.RuleSet
			var look *mapview.Map
			for b.Loop() {
				stack := modkit.Load(place)
				rules = conquest(b, stack)
				look = must(mapview.Load(stack.Files, rules.Board()))
			}
			b.ReportMetric((heapBytes()-before)/1e6, "MB-kept")
			b.ReportMetric(float64(len(rules.Board().Look().Survey))/1e3, "KB-survey")
			runtime.KeepAlive(look)
		})
	}
}

// BenchmarkComputerRound plays a round of four computers, once they hold four fifths of the map.
func BenchmarkComputerRound(b *testing.B) {
	for _, size := range mapSizes {
		b.Run(fmt.Sprint(size[0]*size[1]), func(b *testing.B) {
			rules := conquest(b, modkit.Load(brickMap(b, size[0], size[1])))
			game, _, err := rules.New(engine.Setup{Players: engine.Seated(engine.Normal, engine.Normal, engine.Normal, engine.Normal), Seed: 1})
			if err != nil {
				b.Fatal(err)
			}
			for held(rules, game) < rules.Board().Len()*4/5 && game.Status().Outcome == nil {
				playRound(b, rules, game, engine.Normal)
			}
			for _, level := range []engine.Level{engine.Easy, engine.Normal, engine.Hard} {
				b.Run(string(level), func(b *testing.B) {
					orders := 0
					for b.Loop() {
						orders = playRound(b, rules, game.Clone(), level)
					}
					b.ReportMetric(float64(orders), "orders")
				})
			}
		})
	}
}

func held(rules engine.RuleSet, game engine.Game) (count int) {
	guide := rules.Guide(game.View(engine.Neutral), make([]string, engine.MaxSeats))
	for id := range rules.Board().All {
		if guide.Territory(id).Owner != engine.Neutral {
			count++
		}
	}
	return count
}

func playRound(t testing.TB, rules engine.RuleSet, game engine.Game, level engine.Level) (orders int) {
	computers := map[engine.Seat]engine.Computer{}
	for round := game.Status().Round; game.Status().Round == round && game.Status().Outcome == nil; orders++ {
		seat := game.Pending()[0].Seat
		if computers[seat] == nil {
			computers[seat] = must(rules.Computer(level, 1))
		}
		if _, err := game.Apply(seat, computers[seat].Decide(game.View(seat))); err != nil {
			t.Fatal(err)
		}
	}
	return orders
}
