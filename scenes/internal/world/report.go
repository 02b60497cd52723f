package world

import "coldfront/scenes/internal/battle"

// AtBattle reports whether the battle screen hides the map.
func (s *Scene) AtBattle() bool { return s.report != nil && s.report.FillsScreen(s.shell) }

func (s *Scene) showReport() {
	on := battle.Screen{Shell: s.shell, Table: s.table, Menu: s.exits.Menu}
	// The odds last worked out, in the view before this one, are those of the order that opened the battle.
	if p := s.preview; p.fresh && p.view != s.table.View() && s.news == nil {
		on.Before = p.odds
	}
	if engagement := s.table.Guide().Engagement(); engagement != nil {
		if odds, fresh := s.preview.of(s.table, engagement.Next); fresh {
			on.Odds = odds
		}
	}
	show := s.report.Stage
	if !s.AtBattle() {
		s.report.Place(s.ui, s.stage(), max(s.badge(s.report.From).Bottom(), s.badge(s.report.To).Bottom()))
		s.frame(s.report.Area(), s.report.To, s.report.From)
		show = s.report.Show
	}
	if show(on) {
		s.closeReport()
	}
}

func (s *Scene) closeReport() {
	to := s.report.To
	s.report.Close()
	s.report = nil
	if s.news == nil {
		s.followArmy(to)
	}
}
