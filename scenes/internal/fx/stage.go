// Package fx plays short effects over a map: marches, clashes, missiles and
// pings. It knows nothing of rules. Times are in ticks at the usual speed, and
// each method that adds an effect takes the delay before it begins.
package fx

import (
	"image"
	"math/rand/v2"
	"slices"

	"coldfront/game/paint"
	"coldfront/game/sound"

	"github.com/paulmach/orb"
)

// Map says where territories are in the window. A mapview.View is one.
type Map interface {
	Way(from, to int, share float64) orb.Point
	Scale() float64
}

// Manner is how effects are played.
type Manner struct {
	Window    image.Rectangle
	Speed     float64 // 1 is the usual
	Still     bool    // each effect shows one telling pose
	NoFlashes bool
	Sound     sound.Player
}

// effect describes itself at any share of its time, so that it follows the camera.
type effect struct {
	start, length float64
	pose          float64 // the share that stands for it when nothing may move, or hidden
	describe      func(share float64)
}

const hidden = -1

// cue is a sound or a call that is due at some time.
type cue struct {
	at        float64
	call      func()
	sound     sound.Name
	territory int
}

// Stage holds the effects under way. It belongs to the game's goroutine.
type Stage struct {
	kit      *paint.Kit
	m        Map
	pictures pictures
	edition  int // of the kit, when the pictures were read
	random   *rand.Rand

	manner  Manner
	clock   float64
	ticks   int
	effects []effect
	cues    []cue
	heard   map[sound.Name]int // the tick at which each last played

	marks, last []mark
	version     uint64
}

// New returns an empty stage. A picture that cannot be read is left out of the effects; art.Check says why.
func New(kit *paint.Kit, m Map) *Stage {
	return &Stage{kit: kit, m: m, pictures: pictures{}, heard: map[sound.Name]int{}, random: rand.New(rand.NewPCG(1, 2))}
}

// At has a function called after a delay, or at once when the stage is cleared.
func (s *Stage) At(delay float64, call func()) {
	s.cues = append(s.cues, cue{at: s.clock + delay, call: call})
}

// Play has a sound come from a territory after a delay.
func (s *Stage) Play(delay float64, name sound.Name, t int) {
	s.cues = append(s.cues, cue{at: s.clock + delay, sound: name, territory: t})
}

func (s *Stage) add(delay, length, pose float64, describe func(share float64)) {
	s.effects = append(s.effects, effect{s.clock + delay, length, pose, describe})
}

// Now is the time on the stage.
func (s *Stage) Now() float64 { return s.clock }

// Busy reports whether anything is playing, or is yet to.
func (s *Stage) Busy() bool { return len(s.effects)+len(s.cues) > 0 }

// Clear ends all effects, in silence.
func (s *Stage) Clear() {
	cues := s.cues
	s.effects, s.cues = nil, nil
	for _, c := range cues {
		if c.call != nil {
			c.call()
		}
	}
}

// Update moves the stage on by a tick.
func (s *Stage) Update(manner Manner) {
	s.manner, s.clock = manner, s.clock+manner.Speed
	s.ticks++
	var due []cue
	s.cues = slices.DeleteFunc(s.cues, func(c cue) bool {
		if c.at <= s.clock {
			due = append(due, c)
		}
		return c.at <= s.clock
	})
	for _, c := range due {
		s.perform(c)
	}

	s.effects = slices.DeleteFunc(s.effects, func(e effect) bool { return e.start+e.length <= s.clock })
	s.marks, s.last = s.last[:0], s.marks
	for _, e := range s.effects {
		switch {
		case e.start > s.clock:
		case !manner.Still:
			e.describe((s.clock - e.start) / e.length)
		case e.pose != hidden:
			e.describe(e.pose)
		}
	}
	slices.SortStableFunc(s.marks, func(a, b mark) int { return int(a.kind) - int(b.kind) })
	if !slices.Equal(s.marks, s.last) {
		s.version++
	}
	if !s.Busy() {
		s.pictures.dropCloud()
	}
}

func (s *Stage) perform(c cue) {
	// A hurried round would otherwise pile up a dozen of the same sound.
	const apart = 14
	if c.call != nil {
		c.call()
	} else if last, played := s.heard[c.sound]; !played || s.ticks-last >= apart {
		s.heard[c.sound] = s.ticks
		across := (s.place(c.territory)[0] - float64(s.manner.Window.Min.X)) / float64(max(1, s.manner.Window.Dx()))
		s.manner.Sound.Play(c.sound, 0.7*(2*unit(across)-1))
	}
}

// Showing returns the part of the window that Draw would paint in, and a version of what it would paint.
func (s *Stage) Showing() (area image.Rectangle, version uint64) {
	for _, m := range s.marks {
		area = area.Union(m.bounds())
	}
	return area, s.version
}

func (s *Stage) place(t int) orb.Point { return s.m.Way(t, t, 0) }

// offset moves a point by so many design units.
func (s *Stage) offset(p orb.Point, dx, dy float64) orb.Point {
	return orb.Point{p[0] + dx*s.m.Scale(), p[1] + dy*s.m.Scale()}
}

// spread is a random number from -1 to 1.
func (s *Stage) spread() float64 { return 2*s.random.Float64() - 1 }

func unit(v float64) float64 { return min(1, max(0, v)) }

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// burst rises fast at first, from 0 to 1.
func burst(share float64) float64 { return 1 - (1-share)*(1-share)*(1-share) }
