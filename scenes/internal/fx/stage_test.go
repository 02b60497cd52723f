package fx

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/game/fxart"
	"coldfront/game/paint"
	"coldfront/game/sound"

	"github.com/paulmach/orb"
	"pgregory.net/rapid"
)

// row is a map whose territories stand side by side.
type row struct{}

func (row) Scale() float64 { return 1 }

func (row) Way(from, to int, share float64) orb.Point {
	return orb.Point{200 + 300*(float64(from)+float64(to-from)*share), 400}
}

// audience watches and hears a stage.
type audience struct {
	sound.Silence
	*Stage
	manner Manner
	heard  []sound.Name
}

func (a *audience) Play(name sound.Name, _ float64) { a.heard = append(a.heard, name) }

var kit = sync.OnceValue(func() *paint.Kit {
	kit, err := paint.NewKit(assets.BuiltIn())
	if err != nil {
		panic(err)
	}
	return kit
})

func newAudience() *audience {
	a := &audience{Stage: New(kit(), row{})}
	a.manner = Manner{Window: image.Rect(0, 0, 1280, 720), Speed: 1, Sound: a}
	return a
}

// watch plays the stage out, and returns how many ticks that took.
func (a *audience) watch(see func(mark)) (ticks int) {
	for ; a.Busy(); ticks++ {
		a.Update(a.manner)
		for _, m := range a.marks {
			see(m)
		}
	}
	return ticks
}

func (a *audience) everything() {
	army := Army{"rifle", 9, paint.Players[0]}
	a.March(0, 0, 1, army)
	a.Conquer(a.Clash(0, Battle{From: 1, To: 2, Attacker: army, Losses: [][2]int{{1, 2}, {0, 3}}, Taken: true}), 2, army.Colour)
	a.Strike(0, Salvo{From: 0, To: 2, Intercepted: 1, Duds: 1, Detonated: 1})
	a.Ping(1, "emblem-1", army.Colour)
}

func TestClashShowsTheLossesOfAnyNumberOfRounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		battle := Battle{To: 1, Attacker: Army{"rifle", 500, paint.Players[0]}}
		var want, got [2]int
		for range rapid.IntRange(1, 40).Draw(t, "rounds") {
			lost := [2]int{rapid.IntRange(0, 9).Draw(t, "attackers"), rapid.IntRange(0, 9).Draw(t, "defenders")}
			battle.Losses, want = append(battle.Losses, lost), [2]int{want[0] + lost[0], want[1] + lost[1]}
		}
		a, seen := newAudience(), map[mark]bool{}
		a.manner.Still, a.manner.Speed = true, 4
		if end := a.Clash(0, battle); end > 120 {
			t.Fatalf("it takes %v ticks", end)
		}
		a.watch(func(m mark) {
			if figure, ok := strings.CutPrefix(m.text, "−"); ok && !seen[m] {
				lost, _ := strconv.Atoi(figure)
				got[int(m.at[0]-200)/300] += lost
				seen[m] = true
			}
		})
		if got != want {
			t.Fatalf("it shows losses of %v, want %v", got, want)
		}
	})
}

func TestOnlyADetonationMakesACloud(t *testing.T) {
	for salvo, want := range map[Salvo][]sound.Name{
		{To: 1, Intercepted: 1}:                {sound.Launch, sound.Intercept},
		{To: 1, Duds: 1}:                       {sound.Launch, sound.Armor},
		{To: 1, Intercepted: 1, Detonated: 99}: {sound.Launch, sound.Intercept, sound.Blast},
	} {
		a, first := newAudience(), 0.0
		outcome := a.Strike(0, salvo)
		a.watch(func(m mark) {
			if m.picture == fxart.Mushroom && first == 0 {
				first = a.Now()
			}
		})
		if cloud := first > 0; cloud != (salvo.Detonated > 0) || cloud && first != outcome || !slices.Equal(a.heard, want) {
			t.Errorf("%+v: a cloud at %v, the outcome at %v, and the sounds %v", salvo, first, outcome, a.heard)
		}
	}
}

func TestNoFlashesLeavesTheWindowUnlit(t *testing.T) {
	for _, banned := range []bool{false, true} {
		a, flashed := newAudience(), false
		a.manner.NoFlashes = banned
		a.everything()
		if a.watch(func(m mark) { flashed = flashed || m.kind == washMark }); flashed == banned {
			t.Errorf("with NoFlashes %v, flashed is %v", banned, flashed)
		}
	}
}

func TestStillEffectsChangeOnlyAsTheyComeAndGo(t *testing.T) {
	a := newAudience()
	a.manner.Still = true
	a.everything()
	posed := 0
	for _, e := range a.effects {
		if e.pose != hidden {
			posed++
		}
	}
	a.watch(func(mark) {})
	if area, changes := a.Showing(); changes == 0 || int(changes) > 2*posed || !area.Empty() {
		t.Errorf("%d poses made %d changes, and left %v", posed, changes, area)
	}
}

func TestSpeedShortensEffects(t *testing.T) {
	var ticks [2]int
	for i, speed := range []float64{1, 4} {
		a := newAudience()
		a.manner.Speed = speed
		a.everything()
		ticks[i] = a.watch(func(mark) {})
	}
	if want := (ticks[0] + 3) / 4; ticks[1] != want {
		t.Errorf("at four times the speed, %d ticks become %d, want %d", ticks[0], ticks[1], want)
	}
}

func TestClearMakesTheCallsButNoSound(t *testing.T) {
	a, calls := newAudience(), 0
	a.everything()
	a.At(500, func() { calls++ })
	a.Clear()
	a.Update(a.manner)
	if a.Busy() || calls != 1 || len(a.heard)+len(a.marks) > 0 {
		t.Errorf("busy %v, %d calls, heard %v, %d marks", a.Busy(), calls, a.heard, len(a.marks))
	}
}
