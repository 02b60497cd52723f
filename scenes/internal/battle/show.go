package battle

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/sound"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/field"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table"
)

// Lengths, in seconds.
const (
	endingLength = 1.5
	rollLength   = 0.9
	lookupLength = 1.0
)

// hurriedSpeed plays a round in about a second.
const hurriedSpeed = 5

// show is a battle being played on the screen. It outlives a Report, which is
// gathered anew after each order.
type show struct {
	opening  int // the place in the history of its first story
	director *script.Director
	field    field.Field

	// The rounds from first to last are being played, and at is on screen.
	first, at, last int
	before          *script.Act
	time            float64
	// rolling is how much longer the dice and the tables hold the fighting up.
	rolling      float64
	waited       float64 // for them, in this round
	ending, wind float64
	odds         engine.Odds // as last shown
	seen         int         // the last tick that it was on screen
	sounded      map[sound.Name]int
}

// current is the one show that holds textures. It belongs to the drawing goroutine.
var current *show

// continued is the show of the same attack's last report, if that was on screen until now.
func (r *Report) continued(tick int) *show {
	if r.show == nil && !r.replay && current != nil && current.opening == r.opening && current.seen >= tick-1 {
		return current
	}
	return r.show
}

// stage gives the report a show, and has that play any rounds that are new to it.
func (r *Report) stage(on Screen) *show {
	shell := on.Shell
	if r.show = r.continued(shell.UI.Tick); r.show == nil {
		r.show = &show{opening: r.opening, time: -field.Entrance, odds: on.Before, sounded: map[sound.Name]int{}}
		r.show.director = script.NewDirector(uint64(r.opening), nil)
		r.show.first, r.show.at, r.show.rolling = r.unseen, r.unseen, prelude(r.Rounds[r.unseen])
	}
	s := r.show
	if current != s && current != nil {
		current.field.Release()
	}
	current, s.seen, s.director.Calm = s, shell.UI.Tick, shell.Settings.ReducedMotion
	if staged := len(s.director.Acts); staged < len(r.Rounds) {
		for _, round := range r.Rounds[staged:] {
			s.director.Describe = func(id engine.UnitID) engine.Unit { return round.Unit(on.Table.Guide(), id) }
			s.director.Look = looks(shell, s.director.Describe)
			s.director.Stage(round)
		}
		if staged > 0 && !s.playing() {
			s.play(staged, staged)
		}
		s.last = len(r.Rounds) - 1
	}
	return s
}

// looks reads each unit's description when it first appears.
func looks(shell *game.Shell, describe func(engine.UnitID) engine.Unit) func(engine.UnitID) *art.Unit {
	known := map[string]*art.Unit{}
	return func(id engine.UnitID) *art.Unit {
		icon := describe(id).Icon
		if known[icon] == nil {
			look, err := art.Describe(shell.UI.Kit().Files(), icon)
			warnOfArt(shell, err)
			known[icon] = &look
		}
		return known[icon]
	}
}

func warnOfArt(shell *game.Shell, err error) {
	if err != nil {
		shell.Warn(words.Errorf("Some battle art cannot be used, so other art stands in. {0}", words.Of(err)))
	}
}

// Close frees what the battle screen holds.
func (r *Report) Close() {
	if r.show == nil {
		return
	}
	r.show.field.Release()
	if current == r.show {
		current = nil
	}
	r.show = nil
}

// Playing reports whether the battle screen has yet to show how the report's rounds came out.
func (r *Report) Playing() bool { return r.show != nil && r.show.playing() }

func (s *show) playing() bool { return s.at < s.last || s.time < script.RoundLength }

func (s *show) act() *script.Act { return s.director.Acts[s.at] }

func (s *show) play(first, last int) {
	s.first, s.at, s.last, s.time, s.ending, s.before = first, first, last, 0, 0, nil
	s.rolling = prelude(s.act().Round)
}

func (s *show) skip() { s.at, s.time, s.rolling, s.before = s.last, field.Settled, 0, nil }

// prelude is how long a round's dice and tables take, before anybody fires.
func prelude(round *engine.Round) float64 {
	if !script.Rolls(round) {
		return 0
	}
	return rollLength + lookupLength*float64(len(round.Lookups))
}

// deferred reports whether the shown round's losses come in the next, so that it need not be fought twice.
func (s *show) deferred() bool {
	return s.at < s.last && !script.Bloody(s.act().Round) && sequel(s.act().Round, s.director.Acts[s.at+1].Round)
}

// mostBetween is how many rounds are played between the first and the last of a long fight.
const mostBetween = 7

// following is the next round to play. A very long fight passes some over.
func (s *show) following() int {
	return min(s.last, s.at+(s.last-s.first+mostBetween)/(mostBetween+1))
}

// pace hurries the middle of a long fight.
func (s *show) pace() float64 {
	if s.at == s.first || s.at == s.last {
		return 1
	}
	return min(2.6, 1+0.3*float64(s.last-s.first-1))
}

// advance lets some seconds pass, and reports whether anything is still under way.
func (s *show) advance(seconds float64, ended bool) (busy bool) {
	step := seconds * s.pace()
	switch {
	case s.rolling > 0:
		s.time, s.rolling, s.waited = min(0, s.time+step), max(0, s.rolling-step), s.waited+step
	case s.time <= 0 && s.deferred():
		s.at++
	case s.time >= 0 && s.act().Improvised && len(s.act().Shots) == 0:
		s.time = min(field.Settled, max(s.time+step, script.RoundLength))
	default:
		s.time = min(field.Settled, s.time+step)
	}
	if s.at < s.last && s.time >= script.RoundLength {
		s.before, s.at, s.time, s.waited = s.act(), s.following(), 0, 0
		s.rolling = prelude(s.act().Round)
	}
	if ended = ended && !s.playing() && s.at == len(s.director.Acts)-1; ended {
		s.ending = min(1, s.ending+seconds/endingLength)
	}
	return s.time < field.Settled || ended && s.ending < 1
}

// run moves the show on by a tick, with its sounds, and reports whether the picture moves.
func (s *show) run(on Screen, r *Report) (moving bool) {
	const tick = 1.0 / ebiten.DefaultTPS
	shell, speed := on.Shell, float64(on.Shell.Settings.Speed)/100
	if on.Hurry && s.playing() {
		speed = max(speed, hurriedSpeed)
	}
	act, from, ending := s.act(), s.time, s.ending
	if shell.Ambient() {
		s.wind += tick
	}
	rolling := s.rolling
	busy := s.advance(tick*speed, r.End != nil)
	if act == s.act() {
		s.sound(shell, from)
	}
	// The dice click as they come to rest, and so does each table's marker.
	if math.Ceil(rolling/lookupLength) > math.Ceil(s.rolling/lookupLength) {
		shell.Sound.Play(sound.Select, 0)
	}
	if ending == 0 && s.ending > 0 && r.captured() {
		shell.Sound.Play(sound.Capture, 0)
	}
	return busy || shell.Ambient()
}

func (r *Report) captured() bool { return r.End != nil && r.End.Cue == engine.CueCapture }

// sound plays what has happened since a time. A volley is a few shots to the ear, however many fire.
func (s *show) sound(shell *game.Shell, since float64) {
	const apart = 7 // ticks
	play := func(name sound.Name, when float64, where script.Point) {
		if name != "" && since < when && when <= s.time && shell.UI.Tick-s.sounded[name] >= apart {
			s.sounded[name] = shell.UI.Tick
			shell.Sound.Play(name, 0.8*max(-1, min(1, 2*where.X/art.BackdropWidth-1)))
		}
	}
	for _, shot := range s.act().Shots {
		look, heard := shot.From.Look, shot.Leaves
		// Hooves and engines are heard on the way.
		if look.Style == art.Charge || look.Style == art.Strafe {
			heard /= 4
		}
		switch play(sound.Name(look.Sound), heard, shot.Start); {
		case shot.Outcome == script.Saved, shot.Outcome == script.Damaged:
			play(sound.Armor, shot.Lands, shot.End)
		case shot.Outcome == script.Killed && shot.To.Look.Machine:
			play(sound.Explosion, shot.Lands, shot.End)
		case shot.Outcome == script.Killed:
			play(sound.Fall, shot.Lands, shot.End)
		}
	}
}

func (s *show) moment(shell *game.Shell, t *table.Table, r *Report) field.Moment {
	act := s.act()
	var owners field.Palette
	for i := range owners {
		owners[i] = t.Colour(engine.Neutral + engine.Seat(i))
	}
	return field.Moment{
		Owners: owners, Waited: s.waited,
		Act: act, Before: s.before, Time: s.time, Ending: s.ending, Won: r.captured(), Wind: s.wind,
		Calm: shell.Settings.ReducedMotion, NoFlash: shell.Settings.NoFlashes,
		Colours: [2]color.RGBA{t.Colour(act.Round.Sides[0].Seat), t.Colour(act.Round.Sides[1].Seat)},
	}
}
