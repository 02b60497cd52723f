package world

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
)

// battles holds the reports that are still to be shown.
type battles struct {
	queue []*battle.Report
	// left holds, by seat, the battle that it turned away from while another seat had to decide.
	left map[engine.Seat]*battle.Report
	// sought is the view that was last found to have no battle to show.
	sought engine.View
	// ordered is set if the seat's last order opened the battle on screen, so that its preview was of that.
	ordered bool
}

// AtBattle reports whether the battle screen hides the map.
func (s *Scene) AtBattle() bool { return s.report != nil && s.report.FillsScreen(s.shell) }

// noteBattles takes in those of a step that the seat is to see, given where its events begin in the history.
func (s *Scene) noteBattles(first int, own, replying bool) {
	b, seat := &s.staging.battles, s.table.Seat()
	// Among throws, a decision need not add to its battle, which then stays as it is.
	if r := s.report; own && r != nil && (!r.Thrown() || r.End != nil) {
		s.report = nil
	}
	for _, r := range battle.Since(s.table, first) {
		engagement := s.table.Guide().Engagement()
		switch {
		case s.report != nil && s.report.Same(r):
			// At the Live pace, and for a defender, somebody else's order moves the battle on.
			r.TakeOver(s.report)
			s.report = r
		case r.Attacker == seat && (own || r.Thrown()), (own || replying) && r.Thrown() && r.Involves(seat), r.End == nil && engagement != nil && engagement.To == r.To:
			b.queue = append(slices.DeleteFunc(b.queue, r.Same), r)
		}
	}
	if s.report != nil && s.report.End == nil && len(b.queue) > 0 {
		s.closePanels()
	}
	if s.report == nil && len(b.queue) > 0 {
		alone := len(b.queue) == 1
		s.nextBattle()
		b.ordered = own && alone
	}
}

// nextBattle opens the battle that the seat should see now, if there is one.
func (s *Scene) nextBattle() {
	b, t := &s.staging.battles, s.table
	var r *battle.Report
	switch left := b.left[t.Seat()]; {
	case len(b.queue) > 0:
		r, b.queue = b.queue[0], b.queue[1:]
	case b.sought == t.View():
	case left != nil && left.Further(t) != nil:
		r = left.Further(t)
	default:
		r = battle.Engaged(t)
	}
	if r == nil {
		b.sought = t.View()
		return
	}
	delete(b.left, t.Seat())
	s.closePanels()
	s.report, b.ordered = r, false
}

func (s *Scene) showReport() {
	on := battle.Screen{Shell: s.shell, Table: s.table, Menu: s.exits.Menu, Hurry: s.hurried()}
	if s.staging.battles.ordered {
		on.Before = s.preview.ofGiven(s.table)
	}
	if order := s.report.Preview(on); order != nil {
		if odds, fresh := s.preview.of(s.table, order); fresh {
			on.Odds = odds
		}
	}
	show := s.report.Stage
	if !s.AtBattle() {
		on.Site = s.badge(s.report.To)
		lowest := on.Site.Bottom()
		if s.report.From != board.None {
			lowest = max(lowest, s.badge(s.report.From).Bottom())
		}
		s.report.Place(s.ui, s.stage(), lowest)
		s.frame(s.report.Area(), s.report.To, s.report.From)
		show = s.report.Show
	}
	if show(on) {
		s.closeReport()
	}
}

func (s *Scene) closeReport() {
	r, b := s.report, &s.staging.battles
	r.Close()
	s.report = nil
	if r.End == nil && r.Thrown() {
		b.left[s.table.Seat()] = r
	}
	if r.End != nil { // the desk that the battle put away comes back
		s.office.called = call{}
	}
	s.followArmy(r.To)
	s.nextBattle()
}

// showLeftBattle leads back to the battle that the seat has turned away from.
func (s *Scene) showLeftBattle() {
	b, t := &s.staging.battles, s.table
	r, pending := b.left[t.Seat()], t.View().Pending()
	if _, due := t.Decision(); r == nil || due || len(pending) == 0 {
		return
	}
	notice := engine.Fact{Icon: "attack", Label: words.T("Battle for {0}", t.Place(r.To)), Help: words.T("Waiting for {0}…", t.Guide().SeatName(pending[0].Seat))}
	if s.showNotice("battle/return", notice, paint.Danger, ui.Button{Label: words.T("Watch the battle"), Icon: "play"}) {
		b.queue = slices.Insert(b.queue, 0, r)
		s.nextBattle()
	}
}
