package world

import "coldfront/engine"

func (s *Scene) showReport() {
	var odds engine.Odds
	if engagement := s.table.Guide().Engagement(); engagement != nil {
		odds, _ = s.preview.of(s.table, engagement.Next)
	}
	s.report.Place(s.ui, s.stage(), max(s.badge(s.report.From).Bottom(), s.badge(s.report.To).Bottom()))
	s.frame(s.report.Area(), s.report.To, s.report.From)
	if s.report.Show(s.ui, s.table, odds) {
		s.closeReport()
	}
}

func (s *Scene) closeReport() {
	to := s.report.To
	s.report = nil
	if s.news == nil {
		s.followArmy(to)
	}
}
