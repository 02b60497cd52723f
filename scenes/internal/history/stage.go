package history

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/depict"
	"coldfront/scenes/internal/mapview"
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
		// Of the scenery, only what a territory yields stays the same through a game.
		scenery := engine.Scenery{Icons: t.Guide().Scenery(board.ID(id)).Icons}
		badge := depict.Badge(t, t.Rules.Board().Territory(board.ID(id)), territory, scenery)
		// The past is kept as everybody knew it, so estimates are all over the map.
		badge.Quiet = badge.Quiet || badge.Unseen
		badge.Name = u.Say(t.Place(board.ID(id)))
		st.badges = append(st.badges, badge)
	}
}

func (s *Scene) highlights() mapview.Highlights {
	h := mapview.Highlights{Selected: mapview.None, Hovered: int(s.stage.hovered), ArrowFrom: mapview.None, ArrowTo: mapview.None}
	if place := s.reel.filter.place; place != board.None {
		h.Moves = []int{int(place)}
	}
	if e := s.reel.entry(); s.reel.listed() && !s.player.hurried() {
		if h.Selected = int(e.to); e.from != e.to {
			h.ArrowFrom, h.ArrowTo, h.ArrowAttack = int(e.from), int(e.to), e.cue != engine.CueMove
		}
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
	if sea := s.table.Rules.Board().Territory(id).Sea; territory.Owner != engine.Neutral || len(territory.Units) > 0 && !sea {
		tip.Title = words.T("{0} · {1}", tip.Title, s.name(territory.Owner))
	}
	tip.Rows = s.contents(territory)
	x, y := u.Units(s.stage.atlas.Anchor(int(id)))
	u.Point()
	u.Explain(ui.Touch{Hovered: true}, paint.Around(x, y-8, 70, 48), tip)
}

// contents lists what stood in a territory.
func (s *Scene) contents(territory engine.Territory) (rows []ui.TipRow) {
	const most = 16
	if territory.Capital {
		rows = append(rows, ui.TipRow{Icon: "capital", Label: words.T("Capital")})
	}
	if territory.Fortification > 0 {
		rows = append(rows, ui.TipRow{Icon: "fortification", Label: words.T("Fortification"), Value: words.Int(territory.Fortification)})
	}
	if strength := words.Raw(depict.Strength(territory.Marks)); territory.Unseen {
		rows = append(rows, ui.TipRow{Icon: "fog", Label: words.T("Estimated supply cost"), Value: strength})
	} else if territory.Strength > 0 {
		rows = append(rows, ui.TipRow{Icon: "attack", Label: words.T("Supply cost"), Value: strength})
	}
	for i, stack := range territory.Units {
		if i == most {
			return append(rows, ui.TipRow{Icon: "plus", Label: words.T("Other units"), Value: words.Int(territory.Units[i:].Size())})
		}
		unit := s.table.Guide().Unit(stack.Unit)
		if unit.Owner != nil && *unit.Owner != territory.Owner {
			unit.Name = words.T("{0} · {1}", unit.Name, s.name(*unit.Owner))
		}
		rows = append(rows, ui.TipRow{Icon: unit.Icon, Label: unit.Name, Value: words.Int(stack.Count)})
	}
	return rows
}

// showHoldings says how much each player held at the shown moment.
func (s *Scene) showHoldings(u *ui.UI, r ui.Rect) {
	u.Fill(r, paint.Mix(paint.DeepOcean, paint.PanelTop, 0.4))
	seats, held := len(s.table.Setup.Players), s.reel.heldAt(s.reel.at)
	label := words.T("Territories")
	labelled := u.Width(label, ui.Heading) + ui.Gap
	r = r.Middle(min(r.W-ui.Padding, labelled+float64(seats)*190), r.H)
	u.Text(r.CutLeft(labelled), label, ui.Heading)
	for i := range seats {
		seat, cell := engine.Seat(i), r.Column(i, seats, 0)
		ink, count := paint.Bright, words.Int(int(held[i]))
		if held[i] == 0 {
			ink = paint.Faint
		}
		u.Tip(cell, ui.Tip{Title: s.name(seat), Text: words.N(int(held[i]), "Held {0} territory at this moment.", "Held {0} territories at this moment.")})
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
