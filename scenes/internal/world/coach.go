package world

import (
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// CoachMark names the ring around what the guided game wants clicked.
const CoachMark = "coach/ring"

// coach guides a first game. It forbids nothing: it watches which goals have
// been reached, in any order, and points the way to the first that has not.
type coach struct {
	lessons []engine.Lesson
	reached map[engine.Goal]bool
	read    int  // how much of the history it has seen
	bought  bool // in this turn
	folded  bool
}

// pointerTo is an instruction, and the control or territory that it is about.
type pointerTo struct {
	text      words.Text
	control   string
	territory board.ID
}

func atControl(id string, text words.Text) pointerTo { return pointerTo{text, id, board.None} }

func (s *Scene) startCoach() {
	if tutorial := s.table.Rules.Info().Tutorial; tutorial.Guides(s.table.Setup) {
		s.coach = &coach{lessons: tutorial.Lessons, reached: map[engine.Goal]bool{}}
	}
}

// observe notes the goals that have been reached, and returns the lesson that is due.
func (s *Scene) observe() int {
	c := s.coach
	for c.read = min(c.read, len(s.table.History())); c.read < len(s.table.History()); c.read++ {
		switch story := s.table.Story(c.read); {
		case story.Actor != s.table.Seat():
		case story.Cue == engine.CueCapture || story.Cue == engine.CueHeld:
			c.reached[engine.GoalAttack] = true
		case story.Cue == engine.CueBuild && len(story.Force) > 0:
			c.reached[engine.GoalBuy], c.bought = true, true
		case story.Cue == engine.CueTurnEnd:
			c.reached[engine.GoalEndTurn], c.bought = true, false
		case story.Cue == engine.CueMove:
			c.reached[engine.GoalMove] = true
		}
	}
	if s.forecast != board.None {
		c.reached[engine.GoalForecast] = true
	}
	due := slices.IndexFunc(c.lessons, func(l engine.Lesson) bool { return !c.reached[l.Goal] })
	if due < 0 {
		return len(c.lessons) - 1
	}
	// A lesson stays while its battle or forecast is still on screen.
	if due > 0 {
		if last := c.lessons[due-1].Goal; last == engine.GoalAttack && s.report != nil || last == engine.GoalForecast && s.forecast != board.None {
			return due - 1
		}
	}
	return due
}

func (s *Scene) showCoach() {
	if s.coach == nil || (s.over() || s.table.Beaten()) && s.report == nil {
		return
	}
	u, number := s.ui, s.observe()
	lesson, pointer := s.coach.lessons[number], pointerTo{territory: board.None}
	if _, due := s.table.Decision(); (due || s.report != nil) && !s.table.Waiting() {
		pointer = s.direct(lesson.Goal)
	}
	ring, pointing := u.Find(pointer.control)
	if pointer.territory != board.None {
		ring, pointing = s.badge(pointer.territory), true
	}
	if s.report != nil && !s.report.Thrown() {
		lesson.Text = words.T("Each unit fires once a round. The sum below gives its chance to hit, and armor may still save the target.")
	}

	width := min(620, s.stage().W-cardWidth-12)
	r := ui.Rect{W: width, H: 84 + u.Height(lesson.Text, width-2*ui.Padding, ui.Body.Sized(17))}
	if s.coach.folded {
		r.H = 76
	}
	r = s.coachPlace(r, ring)
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: paint.Good, Width: 1.5})
	r = r.Inset(ui.Padding, ui.Gap)
	heading := r.CutTop(32)
	fold := ui.Button{Icon: "minus", Weight: ui.Flat, Help: words.T("Show less, or more.")}
	if s.coach.folded {
		fold.Icon = "plus"
	}
	if u.Button("coach/close", heading.CutRight(28).Middle(28, 28), ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Play on without guidance.")}) {
		defer func() { s.coach = nil }()
	}
	if u.Button("coach/fold", heading.CutRight(32).Middle(28, 28), fold) {
		s.coach.folded = !s.coach.folded
	}
	u.Text(heading.CutRight(60).Inset(6, 0), words.T("{0} / {1}", words.Int(number+1), words.Int(len(s.coach.lessons))), ui.Note.Right())
	u.Labelled(heading, "lightbulb", lesson.Title, ui.Title.Sized(19))
	if !pointer.text.IsZero() {
		u.Labelled(r.CutBottom(32), "right", pointer.text, ui.Strong.In(paint.Good))
	}
	if !s.coach.folded {
		u.Paragraph(&r, lesson.Text, ui.Body.Sized(17))
	}
	if pointing {
		s.showRing(ring)
	}
}

func (s *Scene) showRing(around ui.Rect) {
	grow := 6.0
	if s.shell.Ambient() {
		grow += math.Round(3 * math.Sin(float64(s.ui.Tick)/9))
	}
	s.ui.Mark(CoachMark, around)
	s.ui.Box(around.Inset(-grow-1.5, -grow-1.5), paint.Box{Radius: 15, Border: paint.Ink, Width: 6})
	s.ui.Box(around.Inset(-grow, -grow), paint.Box{Radius: 14, Border: paint.Good, Width: 3})
}

// coachPlace finds the first of a few places that hides neither a panel nor what is pointed at.
func (s *Scene) coachPlace(r, ring ui.Rect) ui.Rect {
	stage := s.stage()
	middle, right := stage.MidX()-r.W/2, stage.Right()-r.W
	sky := ui.Rect{X: middle, Y: min(stage.Y+120, stage.H*0.2), W: r.W, H: r.H}
	if s.report != nil {
		return sky
	}
	top := s.cornerStrip().Bottom() + ui.Gap
	var places []ui.Rect
	for _, corner := range [][2]float64{
		{middle, stage.Bottom() - r.H}, {right, stage.Bottom() - footerHeight - 12 - r.H},
		{stage.X, stage.Bottom() - r.H}, {right, top}, {stage.X, top}, {right, stage.Y},
	} {
		if r.X, r.Y = corner[0], corner[1]; !r.Overlaps(ring) {
			places = append(places, r)
		}
	}
	if len(places) == 0 {
		return sky
	}
	// Where every place hides something, it is at least not what is pointed at.
	if i := slices.IndexFunc(places, s.ui.Vacant); i >= 0 {
		return places[i]
	}
	return places[len(places)-1]
}
