package world

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/mapview"
	"coldfront/game/ui"
)

const (
	dragSlack = 7 // design units that a click may slip before it is a drag
	zoomStep  = 1.25
	keyPan    = 16 // design units a tick
)

// pointer follows the mouse over the map.
type pointer struct {
	hovered        board.ID
	held, dragging bool
	x, y           float64 // where the map was last held
	// steered is set once the player has moved the camera, which then stays as they left it.
	steered bool
	// keyed is where the arrow keys point, while the mouse stays at restX, restY.
	keyed        board.ID
	restX, restY float64
	// pressedOn is what the first click of a double click hit: the map may have moved since.
	pressedOn board.ID
}

// Backdrop describes a map that fills the window.
func Backdrop(shell *game.Shell, atlas *mapview.View) {
	u := shell.UI
	// Badges must fit their countries, so they follow the interface scale only part of the way.
	window := u.Pixels(u.Screen)
	atlas.SetBounds(window, game.Scale(window.Size(), min(shell.Settings.Scale, 125))*0.97)
	atlas.SetAnimated(shell.Ambient())
	atlas.Update()
	u.Picture(u.Screen, atlas.Version(), atlas.Draw)
	if area, version := atlas.Stirring(); !area.Empty() {
		u.Picture(inUnits(u, area), version, func(*ebiten.Image) {}) // has the map under it painted again
	}
	if tick := u.Tick; shell.Ambient() {
		u.Ambient(func(dst *ebiten.Image, covered []image.Rectangle) { atlas.DrawWeather(dst, tick, covered) })
	}
}

func (s *Scene) showMap() {
	s.steerByMouse()
	s.steerCursor()
	s.steerByKeys()
	s.translateMap()
	s.freeze()
	s.advanceStage()
	s.mapped = s.mapped[:0]
	for id, territory := range s.staging.shown {
		territory.Name = s.ui.Say(s.table.Place(board.ID(id)))
		s.mapped = append(s.mapped, s.throughLens(board.ID(id), territory))
	}
	s.atlas.SetTerritories(s.mapped)
	s.atlas.SetHighlights(s.highlights())
	Backdrop(s.shell, s.atlas)
	s.showEffects()
	s.showFrost()
	s.explainHovered()
}

// translateMap has the oceans named anew when the language has changed.
func (s *Scene) translateMap() {
	if u := s.ui; s.language != s.shell.Language() {
		s.language = s.shell.Language()
		s.atlas.SetTranslator(func(name string) string { return u.Say(words.Name(name)) })
	}
}

func (s *Scene) cursor() image.Point {
	in := s.ui.Input()
	return s.ui.Pixels(ui.Rect{X: in.X, Y: in.Y}).Min
}

func (s *Scene) steerByMouse() {
	u, p, in := s.ui, &s.pointer, s.ui.Input()
	over := u.Hovering(u.Screen)
	p.hovered = board.None
	if over && !p.dragging {
		p.hovered = board.ID(s.atlas.At(s.cursor()))
	}
	if wheel := u.Wheel(u.Screen); wheel != 0 {
		p.steered = true
		s.atlas.ZoomAt(s.cursor(), math.Pow(zoomStep, max(-3, min(3, wheel))))
	}
	if over && !p.held && (in.Pressed || in.MiddleDown) {
		p.held, p.dragging, p.x, p.y = true, in.MiddleDown, in.X, in.Y
	}
	if p.held && (in.Down || in.MiddleDown) && (p.dragging || math.Hypot(in.X-p.x, in.Y-p.y) > dragSlack) {
		s.atlas.Pan((in.X-p.x)*u.Scale(), (in.Y-p.y)*u.Scale())
		p.dragging, p.steered, p.x, p.y = true, true, in.X, in.Y
	}
	if p.held && !in.Down && !in.MiddleDown {
		if !p.dragging && over {
			s.release()
		}
		p.held, p.dragging = false, false
	}
	if over && in.RightPressed && s.report == nil {
		if p.hovered == board.None {
			s.back()
		} else {
			s.closePanels()
			s.choose(p.hovered)
		}
	}
	if p.hovered != board.None {
		u.Point()
	}
}

func (s *Scene) release() {
	p := &s.pointer
	if s.ui.Strayed() {
		return
	}
	if s.staging.suspense || s.awaitingEnd() {
		s.skip()
		return
	}
	if s.ui.Doubled() && p.pressedOn != board.None {
		s.forecast = p.pressedOn
		return
	}
	p.pressedOn = p.hovered
	if s.report != nil {
		if s.table.Guide().Engagement() != nil {
			return
		}
		s.closeReport()
	}
	s.click(p.hovered)
}

func (s *Scene) steerByKeys() {
	u := s.ui
	axis := func(less, more ebiten.Key) float64 {
		switch {
		case u.Holding(less):
			return keyPan * u.Scale()
		case u.Holding(more):
			return -keyPan * u.Scale()
		}
		return 0
	}
	if dx, dy := axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight), axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); u.Input().Shift && (dx != 0 || dy != 0) {
		s.pointer.steered = true
		s.atlas.Pan(dx, dy)
	}
	centre := u.Pixels(u.Screen).Size().Div(2)
	if id := s.subject(); id != board.None {
		centre = s.atlas.Anchor(int(id))
	}
	switch {
	case u.Key(ebiten.KeyEqual, ebiten.KeyNumpadAdd):
		s.pointer.steered = true
		s.atlas.ZoomAt(centre, zoomStep*zoomStep)
	case u.Key(ebiten.KeyMinus, ebiten.KeyNumpadSubtract):
		s.atlas.ZoomAt(centre, 1/(zoomStep*zoomStep))
	case u.Key(ebiten.KeyHome):
		s.pointer.steered = false
		s.atlas.Reset()
	}
}

// aimed is the target that the arrow points at: the clicked one, or else the one under the cursor.
func (s *Scene) aimed() (engine.Target, bool) {
	if s.report != nil || s.shop != nil {
		return engine.Target{}, false
	}
	if s.selection.target != board.None {
		return s.selection.aim(s.selection.target)
	}
	return s.selection.aim(s.pointer.hovered)
}

func (s *Scene) highlights() mapview.Highlights {
	h := mapview.Highlights{Selected: int(s.selection.from), Hovered: int(s.pointer.hovered), ArrowFrom: mapview.None, ArrowTo: mapview.None}
	arrow := func(from, to board.ID, hostile bool) {
		h.ArrowFrom, h.ArrowTo, h.ArrowAttack = int(from), int(to), hostile
	}
	var story *engine.Story
	switch {
	case s.news != nil:
		story = s.pointed
	case s.counsel != nil:
		story = s.advised()
	case s.shell.Settings.ReducedMotion:
		story = s.playback.story // in place of the army that would march
	}
	switch {
	case s.staging.suspense, s.awaitingEnd(), s.report != nil && s.staging.Busy():
		return mapview.Highlights{Selected: mapview.None, Hovered: mapview.None, ArrowFrom: mapview.None, ArrowTo: mapview.None}
	case s.report != nil:
		h.Selected = int(s.report.From)
		arrow(s.report.From, s.report.To, true)
		return h
	case s.shop != nil:
		return h
	case story != nil && s.selection.from == board.None:
		if h.Selected = int(story.To); story.From != board.None {
			arrow(story.From, story.To, story.Cue != engine.CueMove)
		}
	}
	for _, target := range s.selection.targets {
		if target.Hostile {
			h.Attacks = append(h.Attacks, int(target.ID))
		} else {
			h.Moves = append(h.Moves, int(target.ID))
		}
	}
	if target, ok := s.aimed(); ok {
		arrow(s.selection.from, target.ID, target.Hostile)
	} else if from := s.selection.from; from != board.None {
		if errand := s.table.Guide().Card(from).Errand; errand != nil {
			arrow(from, errand.To, false)
		}
	}
	return h
}

// explainHovered lists the army under the cursor, when the card is busy with something else.
func (s *Scene) explainHovered() {
	id := s.pointer.hovered
	cardIsFree := s.selection.from == board.None && s.news == nil || s.report != nil
	if target, ok := s.aimed(); id == board.None || id == s.selection.from || id == s.forecast || cardIsFree || ok && target.ID == id {
		return
	}
	guide := s.table.Guide()
	tip := ui.Tip{Title: words.T("{0} · {1}", s.table.Place(id), guide.Card(id).Owner)}
	for _, stack := range s.territories[id].Units {
		unit := guide.Unit(stack.Unit)
		tip.Rows = append(tip.Rows, ui.TipRow{Icon: unit.Icon, Label: unit.Name, Value: words.Int(stack.Count)})
	}
	s.ui.Explain(ui.Touch{Hovered: true}, s.badge(id), tip)
}

// badge is the place of a territory's badge and name.
func (s *Scene) badge(id board.ID) ui.Rect {
	x, y := s.ui.Units(s.atlas.Anchor(int(id)))
	return ui.Rect{X: x - 44, Y: y - 38, W: 88, H: 56}
}
