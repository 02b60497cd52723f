package world

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
)

// aimed is the target that the arrow points at: the clicked one, or else the one under the cursor.
func (s *Scene) aimed() (engine.Target, bool) {
	if s.report != nil || s.shop != nil || s.office.open != nil {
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
	battle := func(from, to board.ID) {
		if h.Selected = int(to); from != board.None && from != to {
			h.Selected = int(from)
			arrow(from, to, true)
		}
	}
	if s.office.lit != board.None {
		h.Hovered = int(s.office.lit)
	}
	var story *engine.Story
	switch {
	case s.news != nil, s.pointed != nil:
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
		battle(s.report.From, s.report.To)
		return h
	case s.office.open != nil:
		if h.Selected = int(s.office.open.Draft.Site()); s.office.open.Sheet(s.screen()).Site != nil {
			h.Selected = int(*s.office.open.Sheet(s.screen()).Site)
		}
		if s.office.lit != board.None {
			h.Selected = h.Hovered
		}
		if engagement := s.battleAtDesk(); engagement != nil {
			battle(engagement.From, engagement.To)
		}
		markTargets(&h, s.office.open.Sheet(s.screen()).Sites)
		return h
	case s.shop != nil:
		return h
	case story != nil && s.selection.from == board.None:
		if h.Selected = int(story.To); story.From != board.None && story.To != board.None && story.From != story.To {
			arrow(story.From, story.To, story.Cue != engine.CueMove)
		}
	}
	markTargets(&h, s.selection.targets)
	if s.selection.from != board.None {
		h.Near = indexes(s.table.Rules.Board().Neighbours(s.selection.from))
	}
	if target, ok := s.aimed(); ok {
		arrow(s.selection.from, target.ID, target.Hostile)
		proposal := s.propose(target.ID)
		h.Route, h.Origins = indexes(proposal.Route), indexes(proposal.Origins)
	} else if from := s.selection.from; from != board.None {
		if errand := s.table.Guide().Card(from).Errand; errand != nil {
			arrow(from, errand.To, false)
		}
	}
	return h
}

func markTargets(h *mapview.Highlights, targets []engine.Target) {
	for _, target := range targets {
		if target.Hostile {
			h.Attacks = append(h.Attacks, int(target.ID))
		} else {
			h.Moves = append(h.Moves, int(target.ID))
		}
	}
}

func indexes(ids []board.ID) []int {
	var list []int
	for _, id := range ids {
		list = append(list, int(id))
	}
	return list
}

// explainHovered lists the army under the cursor, when the card is busy with something else.
func (s *Scene) explainHovered() {
	id := s.pointer.hovered
	cardIsFree := s.selection.from == board.None && s.news == nil && s.office.open == nil || s.report != nil
	if target, ok := s.aimed(); id == board.None || id == s.selection.from && s.office.open == nil || id == s.forecast || cardIsFree || ok && target.ID == id {
		return
	}
	guide := s.table.Guide()
	const mostRows = 14
	tip, territory := ui.Tip{Title: dotted(s.table.Place(id), guide.Card(id).Owner)}, s.territories[id]
	if territory.Unseen || territory.Strength > 0 || len(territory.Units) > mostRows {
		tip.Text = armySize(territory)
	}
	for _, stack := range territory.Units[:min(mostRows, len(territory.Units))] {
		unit := guide.Unit(stack.Unit)
		row := ui.TipRow{Icon: unit.Icon, Label: spelled(unit), Value: words.Int(stack.Count)}
		if individuals(territory.Units) {
			row.Value = words.Text{}
		}
		if unit.Owner != nil && *unit.Owner != territory.Owner {
			row.Label = dotted(guide.SeatName(*unit.Owner), row.Label)
		}
		tip.Rows = append(tip.Rows, row)
	}
	s.ui.Explain(ui.Touch{Hovered: true}, s.badge(id), tip)
}
