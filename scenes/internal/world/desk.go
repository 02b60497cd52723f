package world

import (
	"cmp"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

// roomyHeight is the least height of screen on which a desk leaves the bars above and below it in view.
const roomyHeight = 700

// office is the rule set's own panels.
type office struct {
	desks []engine.Desk
	open  *sheet.Desk
	area  ui.Rect  // of the open one
	lit   board.ID // the place of the line under the cursor
	// parked keeps what was filled in at desks that have been closed.
	parked map[engine.DeskID]*sheet.Desk
	// called is the decision whose desk has opened by itself already.
	called call
	// framed is the desk that the map has made way for, and framedTo its battle's place.
	framed   *sheet.Desk
	framedTo board.ID
	// The open desk stands at the top left, unless it is low or on the right.
	low, right bool
}

type call struct {
	desk   engine.DeskID
	turn   int
	prompt string
}

func (o *office) find(id engine.DeskID) (engine.Desk, bool) {
	if i := slices.IndexFunc(o.desks, func(d engine.Desk) bool { return d.ID == id }); i >= 0 {
		return o.desks[i], true
	}
	return engine.Desk{ID: id}, false
}

func (o *office) due() (engine.Desk, bool) {
	if i := slices.IndexFunc(o.desks, func(d engine.Desk) bool { return d.Due }); i >= 0 {
		return o.desks[i], true
	}
	return engine.Desk{}, false
}

func (o *office) shows(id engine.DeskID) bool { return o.open != nil && o.open.Desk.ID == id }

func (o *office) unsent(id engine.DeskID) bool {
	if o.shows(id) {
		return o.open.Unsent()
	}
	return o.parked[id] != nil && o.parked[id].Unsent()
}

// list takes the desks of a new view, and forgets those that have gone or have had their answer.
func (o *office) list(desks []engine.Desk) {
	before := o.desks
	if o.desks = desks; o.open != nil {
		o.open.Desk, _ = o.find(o.open.Desk.ID)
	}
	for _, old := range before {
		if now, listed := o.find(old.ID); !listed || old.Due && !now.Due {
			if delete(o.parked, old.ID); o.shows(old.ID) {
				o.open = nil
			}
		}
	}
	if _, due := o.due(); !due {
		o.called = call{}
	}
}

// key is the place of a desk's key among the desks' keys, from 0. It depends on nothing that came before.
func (o *office) key(index int) int { return cmp.Or(o.desks[index].Key, index+1) - 1 }

func (o *office) close() {
	if o.open == nil {
		return
	}
	if o.parked == nil {
		o.parked = map[engine.DeskID]*sheet.Desk{}
	}
	o.parked[o.open.Desk.ID], o.open = o.open, nil
}

func (s *Scene) screen() sheet.Screen { return sheet.Screen{Shell: s.shell, Table: s.table} }

// give is the one way in which this screen gives an order.
func (s *Scene) give(action engine.Action) { s.screen().Give(action, nil) }

func (s *Scene) openDesk(id engine.DeskID) {
	o, site := &s.office, s.selection.from
	if o.open != nil && o.open.Draft.Site() != board.None {
		site = o.open.Draft.Site()
	}
	s.closePanels()
	s.selection.target, s.counsel = board.None, nil
	desk, _ := o.find(id)
	if o.open = o.parked[id]; o.open == nil {
		o.open = sheet.Open(desk, site)
	} else if site != board.None {
		o.open.Set(engine.Site, int(site))
	}
	o.lit, o.framed, o.low = board.None, nil, false
	o.open.Desk = desk
	if desk.Due {
		o.called = s.call(desk)
	}
}

func (s *Scene) call(desk engine.Desk) call {
	decision, _ := s.table.Decision()
	return call{desk.ID, s.turns(), decision.Prompt.String()}
}

// follow opens the desk that a control asked for, filled in as it said.
func (s *Scene) follow(outcome sheet.Outcome) {
	if outcome.Opens == "" {
		return
	}
	s.openDesk(outcome.Opens)
	for field, value := range outcome.Sets {
		s.office.open.Set(field, value)
	}
}

// callToDesk opens a desk that is due, once for each decision. The news and advice go on beside it.
func (s *Scene) callToDesk() {
	desk, due := s.office.due()
	reading := s.news != nil && len(s.news.All()) > 0
	if due && (!reading || !s.briefing.crowded) && !s.table.Waiting() && s.office.called != s.call(desk) {
		counsel, news := s.counsel, s.news
		s.openDesk(desk.ID)
		if s.counsel = counsel; reading {
			s.news = news
		}
	}
}

// placeDesk hangs the open desk from the top, so that its lines stay put as it grows.
func (s *Scene) placeDesk() {
	o, room := &s.office, s.stage()
	if o.area = (ui.Rect{}); o.open == nil {
		return
	}
	if s.ui.Screen.H >= roomyHeight {
		room.CutTop(s.cornerStrip().Bottom() + ui.Gap - room.Y)
		room.CutBottom(footerHeight + ui.Gap)
	}
	o.open.Odds, o.open.Fresh = engine.Odds{}, false
	if order := o.open.Sheet(s.screen()).Preview; order != nil {
		o.open.Odds, o.open.Fresh = s.preview.of(s.table, order)
	}
	o.area = room
	o.area.W, o.area.H = o.open.Size(s.screen(), room)
	// While the start is being chosen, all places matter alike, so the desk goes where the map has to make the least way.
	low := o.area.Moved(0, room.H-o.area.H)
	right := o.area.Moved(room.W-o.area.W, 0)
	if o.framed != o.open {
		o.low = s.turns() == 0 && s.sitesUnder(low) < s.sitesUnder(o.area)
		// On a small screen a desk reaches down to the turn's buttons.
		o.right = !o.low && s.ui.Screen.H >= roomyHeight && o.area.W < room.W/2 && s.hidesLess(right, o.area)
	}
	if o.low {
		o.area = low
	} else if o.right {
		o.area = right
	}
}

// hidesLess reports whether the open desk is better off in one area than in another: by its battle, its
// site and most of its places, for which the map would have to make way; then by its targets; and else by the seat's own land.
func (s *Scene) hidesLess(one, other ui.Rect) bool {
	places := s.deskPlaces()
	site, battle := s.office.open.Sheet(s.screen()).Site, s.battleAtDesk()
	pushes := func(area ui.Rect) bool {
		return s.mostlyHidden(area, places) || battle != nil && s.hidden(area, places...) > 0 || site != nil && s.hidden(area, *site) > 0
	}
	if pushes(one) != pushes(other) {
		return pushes(other)
	}
	var targets []board.ID
	for _, site := range s.office.open.Sheet(s.screen()).Sites {
		if site.Hostile {
			targets = append(targets, site.ID)
		}
	}
	if a, b := s.hidden(one, targets...), s.hidden(other, targets...); a != b {
		return a < b
	}
	// Desks of all heights should agree on a side.
	one.H, other.H = s.ui.Screen.H, s.ui.Screen.H
	return s.landUnder(one) < s.landUnder(other)
}

// landUnder measures the seat's own land that an area would hide, in pixels.
func (s *Scene) landUnder(area ui.Rect) (pixels int) {
	for id, territory := range s.territories {
		if territory.Owner == s.table.Seat() && territory.Owner != engine.Neutral && !s.table.Rules.Board().Territory(board.ID(id)).Sea {
			_, land := s.atlas.Resting(id)
			size := land.Intersect(s.ui.Pixels(area)).Size()
			pixels += size.X * size.Y
		}
	}
	return pixels
}

// sitesUnder counts the open desk's sites that an area would hide.
func (s *Scene) sitesUnder(area ui.Rect) (count int) {
	for _, site := range s.office.open.Sheet(s.screen()).Sites {
		if badge := s.restingBadge(site.ID); area.Contains(badge.MidX(), badge.MidY()) {
			count++
		}
	}
	return count
}

func (s *Scene) showDesk() {
	o := &s.office
	s.placeDesk() // again, as a button of the dock may just have changed it
	s.side = o.area
	s.frameDesk()
	outcome := o.open.Show(s.screen(), o.area)
	if o.lit = outcome.Pointed; outcome.Closed {
		if o.close(); s.table.Waiting() {
			o.called = call{} // the next decision may look the same
		}
	}
	s.follow(outcome)
}

// frameDesk moves the map once as a desk opens, and only if that hides its battle, its site or most of its places.
func (s *Scene) frameDesk() {
	o, to := &s.office, board.None
	if battle := s.battleAtDesk(); battle != nil {
		to = battle.To
	}
	if o.framed == o.open && o.framedTo == to {
		return
	}
	o.framed, o.framedTo = o.open, to
	hides := func(id board.ID) bool { return s.hidden(o.area, id) > 0 }
	places := s.deskPlaces()
	mostly := s.mostlyHidden(o.area, places)
	if o.low {
		s.frame(o.area, slices.DeleteFunc(places, func(id board.ID) bool { return id != board.None && !hides(id) })...)
	} else if site := o.open.Sheet(s.screen()).Site; site != nil && hides(*site) && !mostly {
		s.frame(o.area, *site)
	} else if to != board.None || mostly {
		s.frame(o.area, places...)
	}
}

// deskPlaces are those that the open desk should not hide: its battle, or its sites, or else the seat's own land.
func (s *Scene) deskPlaces() []board.ID {
	if battle := s.battleAtDesk(); battle != nil {
		return []board.ID{battle.To, battle.From}
	}
	var ids []board.ID
	sites := s.office.open.Sheet(s.screen()).Sites
	for _, site := range sites {
		ids = append(ids, site.ID)
	}
	for id, territory := range s.territories {
		if len(sites) == 0 && territory.Owner == s.table.Seat() && territory.Owner != engine.Neutral {
			ids = append(ids, board.ID(id))
		}
	}
	// Where not all can be shown, the outposts give way.
	remoteness := make([]int, len(s.territories))
	for _, id := range ids {
		for _, other := range ids {
			remoteness[id] += s.table.Rules.Board().Distance(id, other)
		}
	}
	slices.SortStableFunc(ids, func(a, b board.ID) int { return remoteness[a] - remoteness[b] })
	// The camera would chase the first two even off the screen.
	return append([]board.ID{board.None, board.None}, ids...)
}

// battleAtDesk is the battle that the open desk decides, or nil.
func (s *Scene) battleAtDesk() *engine.Engagement {
	if !s.office.open.Desk.Due {
		return nil
	}
	return s.table.Guide().Engagement()
}

// clickAtDesk takes a click on the map while a desk is open, and reports whether the desk had a use for it.
func (s *Scene) clickAtDesk(id board.ID) bool {
	desk := s.office.open
	sites := desk.Sheet(s.screen()).Sites
	if slices.ContainsFunc(sites, func(t engine.Target) bool { return t.ID == id }) {
		desk.Set(engine.Site, int(id))
		s.choose(id)
	}
	return len(sites) > 0 || id == board.None && desk.Desk.Due
}
