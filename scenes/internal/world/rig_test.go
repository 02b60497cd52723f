package world

import (
	"image"
	"slices"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/table"
)

var sharedKit = sync.OnceValues(func() (*paint.Kit, error) { return paint.NewKit(assets.BuiltIn()) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// wire joins one seat straight to a game, in which nobody else moves.
type wire struct {
	game    engine.Game
	seat    engine.Seat
	updates []match.Update
	given   []engine.Order
}

func (w *wire) Submit(_ int, order engine.Order) {
	result, err := w.game.Apply(w.seat, order)
	update := match.Update{View: w.game.View(w.seat), Answer: true, Refusal: err}
	for _, notice := range result.Notices {
		if notice.To.Has(w.seat) {
			update.Events = append(update.Events, notice.Event)
		}
	}
	w.updates, w.given = append(w.updates, update), append(w.given, order)
}

func (*wire) Undo(int) {}

func (w *wire) Poll() []match.Update {
	defer func() { w.updates = nil }()
	return w.updates
}

// rig shows the scene's panels tick by tick, with no window and without painting the map.
type rig struct {
	*Scene
	*wire
	t      *testing.T
	rules  engine.RuleSet
	setup  engine.Setup
	view   *mapview.View
	window image.Point
	x, y   float64
}

func newRig(t *testing.T, id string) *rig {
	t.Helper()
	r := &rig{t: t, rules: must(rulesets.Open(id, assets.BuiltIn())), window: image.Pt(960, 540)}
	info := r.rules.Info()
	r.setup = engine.Setup{Players: info.Seated(info.Fit(slices.Repeat([]engine.Level{engine.Human}, 6)...)...), Seed: 3}
	game, _, err := r.rules.New(r.setup)
	if err != nil {
		t.Fatal(err)
	}
	r.wire = &wire{game: game}
	r.view = mapview.New(must(mapview.Load(assets.BuiltIn(), r.rules.Board())), must(sharedKit()))
	r.view.SetBounds(image.Rectangle{Max: r.window}, 1)
	return r
}

// sit gives a new scene to the seat that must decide.
func (r *rig) sit() {
	r.seat = r.game.Pending()[0].Seat
	r.updates = []match.Update{{View: r.game.View(r.seat)}}
	shell := &game.Shell{UI: ui.New(must(sharedKit())), Sound: sound.Silence{}, Settings: game.Settings{Speed: 100}}
	r.Scene = New(shell, table.New(r.rules, r.setup, r.wire), r.view, Exits{})
	r.tick(ui.Input{})
}

func (r *rig) tick(in ui.Input) {
	in.X, in.Y = r.x, r.y
	r.ui.Begin(in, r.window, 1)
	if r.table.Waiting() {
		r.play()
	}
	r.listen()
	r.showOddsPill()
	r.showTopBar()
	r.showPanels()
	r.handleKeys()
	r.ui.End()
}

func (r *rig) has(id string) bool {
	_, found := r.ui.Find(id)
	return found
}

func (r *rig) press(id string) {
	r.t.Helper()
	area, found := r.ui.Find(id)
	if !found {
		r.t.Fatalf("there is no control %q", id)
	}
	r.ui.Tick += ui.DoubleClickTicks
	r.x, r.y = area.MidX(), area.MidY()
	r.tick(ui.Input{Pressed: true, Released: true})
	r.x, r.y = -1, -1
	r.tick(ui.Input{})
	r.tick(ui.Input{})
}
