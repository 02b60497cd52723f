package history

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/mapview"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

const zoomStep = 1.25

// stage is the borrowed map, showing a moment of the game.
type stage struct {
	atlas *mapview.View
	lent  *bookmark // nil until the map has been touched

	shown struct {
		at      int
		version uint64
	}
	tableau engine.Tableau
	badges  []mapview.Territory

	hovered       board.ID
	held, dragged bool
	x, y          float64 // where the map was last held
	zoomed        bool
}

func (st *stage) giveBack(u *ui.UI) {
	if st.lent != nil {
		st.lent.restore(st.atlas, u.Pixels(u.Screen))
	}
}

func (s *Scene) showMap(shell *game.Shell, r ui.Rect) {
	u, st, reel := shell.UI, &s.stage, &s.reel
	s.showHoldings(u, r.CutTop(36))
	area := u.Pixels(r)
	if st.lent == nil {
		st.lent = mark(st.atlas, s.table.Rules.Board().Len(), u.Pixels(u.Screen))
		st.atlas.Reset()
	}
	st.atlas.SetBounds(area, game.Scale(area.Size(), 100))
	if st.shown.at != reel.at || st.shown.version != reel.version {
		st.shown.at, st.shown.version = reel.at, reel.version
		s.setMoment(u)
		if e := reel.entry(); st.zoomed && !shell.Settings.ReducedMotion && !s.player.hurried() {
			st.atlas.Reveal(area, int(e.to), int(e.from))
		}
	}
	s.steerMap(u, r)
	st.atlas.SetTerritories(st.badges)
	st.atlas.SetHighlights(s.highlights())
	st.atlas.SetAnimated(false)
	st.atlas.Update()
	u.Picture(r, st.atlas.Version(), func(dst *ebiten.Image) {
		if part := area.Intersect(dst.Bounds()); !part.Empty() {
			st.atlas.Draw(dst.SubImage(part).(*ebiten.Image))
		}
	})
	s.explainHovered(u)
}

func (s *Scene) setMoment(u *ui.UI) {
	st, t := &s.stage, s.table
	st.tableau, st.badges = s.reel.mapAt(s.reel.at), st.badges[:0]
	for id, territory := range st.tableau.Territories {
		badge := mapview.Territory{
			Name: u.Say(t.Place(board.ID(id))), Count: territory.Units.Size(),
			Colour: t.Colour(territory.Owner), Emblem: t.Emblem(territory.Owner), Neutral: territory.Owner == engine.Neutral,
			Factory: territory.Factory, Radioactive: territory.Radioactive, Weather: mapview.Weather(territory.Weather),
		}
		most := 0
		for _, stack := range territory.Units {
			if stack.Count >= most {
				most, badge.Icon = stack.Count, t.Guide().Unit(stack.Unit).Icon
			}
		}
		st.badges = append(st.badges, badge)
	}
}

func (s *Scene) highlights() mapview.Highlights {
	h := mapview.Highlights{Selected: mapview.None, Hovered: int(s.stage.hovered), ArrowFrom: mapview.None, ArrowTo: mapview.None}
	if place := s.reel.filter.place; place != board.None {
		h.Moves = []int{int(place)}
	}
	if e := s.reel.entry(); s.reel.listed() && !s.player.hurried() {
		h.Selected, h.ArrowFrom, h.ArrowTo, h.ArrowAttack = int(e.to), int(e.from), int(e.to), e.cue != engine.CueMove
	}
	return h
}

func (s *Scene) steerMap(u *ui.UI, r ui.Rect) {
	const slack = 7 // that a click may slip before it is a drag
	st, in := &s.stage, u.Input()
	cursor, over := u.Pixels(ui.Rect{X: in.X, Y: in.Y}).Min, u.Hovering(r)
	if st.hovered = board.None; over && !st.dragged {
		st.hovered = board.ID(st.atlas.At(cursor))
	}
	if over && in.Pressed {
		st.held, st.x, st.y = true, in.X, in.Y
	}
	switch dx, dy := in.X-st.x, in.Y-st.y; {
	case !st.held:
	case !in.Down:
		if f := s.reel.filter; over && !st.dragged {
			if f.place = st.hovered; f == s.reel.filter {
				f.place = board.None
			}
			s.reel.sift(f)
		}
		st.held, st.dragged = false, false
	case st.dragged || math.Hypot(dx, dy) > slack:
		st.atlas.Pan(dx*u.Scale(), dy*u.Scale())
		st.dragged, st.x, st.y = true, in.X, in.Y
	}

	notches := max(-3, min(3, u.Wheel(r)))
	if notches == 0 {
		if cursor = u.Pixels(r.Middle(0, 0)).Min; s.reel.entry().to != board.None {
			cursor = st.atlas.Anchor(int(s.reel.entry().to))
		}
		if u.Key(ebiten.KeyEqual, ebiten.KeyNumpadAdd) {
			notches = 2
		} else if u.Key(ebiten.KeyMinus, ebiten.KeyNumpadSubtract) {
			notches = -2
		}
	}
	st.zoomed = st.zoomed || notches > 0
	st.atlas.ZoomAt(cursor, math.Pow(zoomStep, notches))
}

func (s *Scene) explainHovered(u *ui.UI) {
	id := s.stage.hovered
	if id == board.None {
		return
	}
	territory := s.stage.tableau.Territories[id]
	tip := ui.Tip{Title: s.table.Place(id), Text: words.T("Click to list only what happened here.")}
	if territory.Owner != engine.Neutral || len(territory.Units) > 0 {
		tip.Title = words.T("{0} · {1}", tip.Title, s.name(territory.Owner))
	}
	for _, stack := range territory.Units {
		unit := s.table.Guide().Unit(stack.Unit)
		tip.Rows = append(tip.Rows, ui.TipRow{Icon: unit.Icon, Label: unit.Name, Value: words.Int(stack.Count)})
	}
	x, y := u.Units(s.stage.atlas.Anchor(int(id)))
	u.Point()
	u.Explain(ui.Touch{Hovered: true}, paint.Around(x, y-8, 70, 48), tip)
}

// showHoldings says how much each player held at the shown moment.
func (s *Scene) showHoldings(u *ui.UI, r ui.Rect) {
	u.Fill(r, paint.Mix(paint.DeepOcean, paint.PanelTop, 0.4))
	seats, held := len(s.table.Setup.Players), s.reel.heldAt(s.reel.at)
	r = r.Middle(min(r.W-ui.Padding, float64(seats)*170), r.H)
	for i := range seats {
		seat, cell := engine.Seat(i), r.Column(i, seats, 0)
		ink, count := paint.Bright, words.Int(int(held[i]))
		if held[i] == 0 {
			ink = paint.Faint
		}
		u.Tip(cell, ui.Tip{Title: s.name(seat), Text: words.N(int(held[i]), "Held {0} country at this moment.", "Held {0} countries at this moment.")})
		name, width := s.name(seat), u.Width(s.name(seat), logStyle())+ui.Gap
		if width+56 > cell.W {
			name, width = words.Text{}, 0
		}
		cell = cell.Middle(width+48, cell.H)
		u.Icon(cell.CutLeft(16), s.emblem(seat), 16, page.Readable(s.table.Colour(seat)))
		cell.CutLeft(6)
		u.Run(&cell, name, logStyle().In(paint.Mix(ink, paint.Dim, 0.3)), ui.Gap)
		u.Text(cell, count, ui.Strong.In(ink))
	}
}
