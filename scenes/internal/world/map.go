package world

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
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
	// clicked is where a panel was last pressed. Should that go, the map under the resting mouse is not being pointed at.
	clicked [2]float64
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
	at := [2]float64{in.X, in.Y}
	if in.Pressed && !over {
		p.clicked = at
	} else if in.Pressed || in.RightPressed || at != p.clicked {
		p.clicked = [2]float64{-1, -1}
	}
	if over && !p.dragging && at != p.clicked {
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
	if s.ui.Doubled() && s.hasForecast(p.pressedOn) {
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

// badge is the place of a territory's badge and name.
func (s *Scene) badge(id board.ID) ui.Rect { return s.badgeAt(s.atlas.Anchor(int(id))) }

// restingBadge is where that will be once the camera is at rest.
func (s *Scene) restingBadge(id board.ID) ui.Rect {
	anchor, _ := s.atlas.Resting(int(id))
	return s.badgeAt(anchor)
}

func (s *Scene) badgeAt(anchor image.Point) ui.Rect {
	x, y := s.ui.Units(anchor)
	return ui.Rect{X: x - 44, Y: y - 38, W: 88, H: 56}
}
