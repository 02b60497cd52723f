package world

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/fxart"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/fx"
	"coldfront/scenes/internal/mapview"
)

const (
	sweepTicks = 46
	// awe is how long a strike's outcome has the screen to itself.
	awe = 80
	// mostLag is how long a step's effects wait for those before them in the same place.
	mostLag = 50
)

// staging acts stories out on the map. The game is always ahead of it, so a
// territory keeps its old look until the effects that change it have played.
type staging struct {
	*fx.Stage
	shown []mapview.Territory
	holds []int     // by territory: the effects that it waits for
	free  []float64 // by territory: when the last of them ends
	// suspense keeps the seat's own report back while its missiles fly.
	suspense bool
	// spoils is a capture that waits for the battle screen to close.
	spoils  *engine.Story
	battles battles
}

func (s *Scene) setStage() {
	count, files := s.table.Rules.Board().Len(), s.ui.Kit().Files()
	s.staging = staging{Stage: fx.New(s.ui.Kit(), s.atlas), holds: make([]int, count), free: make([]float64, count)}
	s.staging.battles.left = map[engine.Seat]*battle.Report{}
	go func() {
		if err := fxart.Check(files); err != nil {
			s.shell.Report(err)
		}
	}()
}

// Ping draws the eye to a territory, with rings in a seat's colour.
func (s *Scene) Ping(id board.ID, seat engine.Seat) {
	if s.table.Rules.Board().Has(id) {
		s.staging.Ping(int(id), s.table.Emblem(seat), s.table.Colour(seat))
	}
}

func (s *Scene) speed() float64 { return float64(s.shell.Settings.Speed) / 100 }

// skip ends whatever is playing on the map.
func (s *Scene) skip() {
	s.staging.Clear()
	clear(s.staging.free)
}

// hold keeps territories as they are shown for a while.
func (s *Scene) hold(ticks float64, ids ...board.ID) {
	st := &s.staging
	for _, id := range ids {
		if id == board.None {
			continue
		}
		st.holds[id]++
		st.free[id] = max(st.free[id], st.Now()+ticks)
		st.At(ticks, func() { st.holds[id]-- })
	}
}

// onBattleScreen reports whether a story is told there, and not on the map.
func (s *Scene) onBattleScreen(story engine.Story) bool {
	tells := func(r *battle.Report) bool {
		return r != nil && len(r.Rounds) > 0 && story.To == r.To && (story.From == r.From || story.Cue == engine.CueRule)
	}
	return !s.shell.Settings.QuickBattles && story.Cue != engine.CueStrike && (tells(s.report) || slices.ContainsFunc(s.staging.battles.queue, tells))
}

// enact stages the stories of one step. Those in different places play side by
// side. It returns when the outcome of the last strike among them has sunk in.
func (s *Scene) enact(stories []engine.Story) (struck float64) {
	st := &s.staging
	for id := range st.free {
		st.free[id] = min(st.free[id], st.Now()+mostLag)
	}
	for len(stories) > 0 {
		story, told, delay := stories[0], 1, 0.0
		for _, id := range [...]board.ID{story.From, story.To} {
			if id != board.None {
				delay = max(delay, st.free[id]-st.Now())
			}
		}
		switch own := story.Actor == s.table.Seat(); {
		case s.onBattleScreen(story):
			if story.Cue == engine.CueCapture {
				st.spoils = &story
			}
		case story.Cue == engine.CueResearch && own:
			s.shell.Sound.Play(sound.Research, 0)
		case story.To == board.None:
		case story.Cue == engine.CueBuild:
			s.enactBuild(delay, story)
		case story.Cue == engine.CueRule:
			s.enactRule(delay, story)
		case story.Cue == engine.CueMove:
			s.enactMarch(delay, story)
		case story.Cue == engine.CueCapture:
			st.Play(s.enactMarch(delay, story), sound.Capture, int(story.To))
		case story.Round != nil:
			told = s.enactBattle(delay, stories)
		case story.Strike != nil:
			outcome := st.Strike(delay, fx.Salvo{
				From: origin(story), To: int(story.To),
				Intercepted: story.Strike.Intercepted, Duds: story.Strike.Duds, Detonated: story.Strike.Detonated,
			})
			s.hold(outcome, story.From, story.To)
			struck = outcome + awe
		}
		stories = stories[told:]
	}
	if struck > 0 && s.report != nil && s.report.Attacker == s.table.Seat() {
		st.suspense = true
		st.At(struck, func() { st.suspense = false })
	}
	return struck
}

func (s *Scene) army(seat engine.Seat, force engine.Force) fx.Army {
	return fx.Army{Icon: s.leadingIcon(force), Count: force.Size(), Colour: s.table.Colour(seat)}
}

func (s *Scene) enactBuild(delay float64, story engine.Story) {
	army, text := s.army(story.Actor, story.Force), ""
	if army.Icon == "" {
		army.Icon = story.Icon
	} else {
		text = "+" + strconv.Itoa(army.Count)
	}
	s.staging.Announce(delay, int(story.To), army.Icon, text, army.Colour)
	if story.Actor == s.table.Seat() {
		s.staging.Play(delay, sound.Buy, int(story.To))
	}
}

// origin is where a story's effects set out from: on the spot, if it does not say.
func origin(story engine.Story) int {
	if story.From == board.None {
		return int(story.To)
	}
	return int(story.From)
}

func (s *Scene) enactRule(delay float64, story engine.Story) {
	colour := paint.Action
	if story.Actor != engine.Neutral {
		colour = s.table.Colour(story.Actor)
	}
	s.staging.Announce(delay, int(story.To), cmp.Or(story.Icon, "info"), "", colour)
}

func (s *Scene) enactMarch(delay float64, story engine.Story) (arrival float64) {
	if arrival = delay; origin(story) != int(story.To) && story.Force.Size() > 0 {
		arrival = s.staging.March(delay, int(story.From), int(story.To), s.army(story.Actor, story.Force))
	}
	s.hold(arrival, story.To)
	if story.Cue == engine.CueCapture {
		s.staging.Conquer(arrival, int(story.To), s.table.Colour(story.Actor))
	}
	return arrival
}

// enactBattle stages the rounds that the stories begin with, and their end if it follows. It returns how many that were.
func (s *Scene) enactBattle(delay float64, stories []engine.Story) (told int) {
	first := stories[0]
	var force engine.Force
	for _, row := range first.Round.Sides[0].Rows {
		force = force.With(row.Unit, row.Count)
	}
	clash := fx.Battle{From: origin(first), To: int(first.To), Attacker: s.army(first.Actor, force)}
	ending := engine.CueNone
	for _, story := range stories {
		if story.Cue == engine.CueNone || story.Cue == engine.CueRule && story.To == first.To {
			told++
			continue
		}
		if story.From != first.From || story.To != first.To || story.Round == nil && story.Cue != engine.CueHeld && story.Cue != engine.CueCapture {
			break
		}
		if told++; story.Round == nil {
			ending = story.Cue
			break
		}
		var lost [2]int
		for side := range lost {
			for _, row := range story.Round.Sides[side].Rows {
				lost[side] += row.Lost
			}
		}
		clash.Losses = append(clash.Losses, lost)
	}
	clash.Taken = ending == engine.CueCapture
	end := s.staging.Clash(delay, clash)
	s.hold(end, first.From, first.To)
	switch ending {
	case engine.CueCapture:
		s.staging.Conquer(end, clash.To, clash.Attacker.Colour)
		s.staging.Play(end, sound.Capture, clash.To)
	case engine.CueHeld:
		s.staging.Announce(end, clash.To, "shield", "", s.table.Colour(first.Subject))
	}
	return told
}

// advanceStage plays a tick of the effects, and lets the territories that wait for none catch up with the game.
func (s *Scene) advanceStage() {
	st, settings := &s.staging, s.shell.Settings
	if st.spoils != nil && s.report == nil {
		s.enactMarch(0, *st.spoils)
		st.spoils = nil
	}
	st.Update(fx.Manner{
		Window: s.ui.Pixels(s.ui.Screen), Speed: s.speed(), Sound: s.shell.Sound,
		Still: settings.ReducedMotion, NoFlashes: settings.NoFlashes,
	})
	if st.Busy() {
		s.atlas.KeepBusy()
	}
	if st.shown == nil {
		st.shown = slices.Clone(s.badges)
	}
	for id, now := range s.badges {
		was := &st.shown[id]
		if st.holds[id] > 0 || st.spoils != nil && st.spoils.To == board.ID(id) {
			continue
		}
		if now.Frozen = s.ending.frozen[board.ID(id)]; now.Frozen {
			now.Weather = mapview.Snow
		}
		changed := now.Colour != was.Colour || now.Radioactive != was.Radioactive || now.Frozen != was.Frozen
		if changed && !settings.ReducedMotion {
			s.atlas.Sweep(id, sweepTicks/s.speed())
		}
		*was = now
	}
}

func (s *Scene) showEffects() {
	if area, version := s.staging.Showing(); !area.Empty() {
		s.ui.Picture(inUnits(s.ui, area), version, s.staging.Draw)
	}
}

// soundWeather plays the weather of the territory in focus.
func (s *Scene) soundWeather() {
	id, loop := s.subject(), sound.Name("")
	if s.report != nil {
		id = s.report.To
	}
	if id != board.None && !s.curtain {
		loop = [...]sound.Name{engine.Rain: sound.Rain, engine.Snow: sound.Snow}[s.territories[id].Weather]
	}
	if len(s.ending.frozen) > 0 {
		loop = sound.Snow
	}
	s.shell.Sound.Weather(loop)
}

func inUnits(u *ui.UI, area image.Rectangle) ui.Rect {
	x, y := u.Units(area.Min)
	w, h := u.Units(area.Size())
	return ui.Rect{X: x, Y: y, W: w, H: h}
}
