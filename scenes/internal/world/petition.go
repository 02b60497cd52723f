package world

import (
	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// patience is how many turns pass before a declined offer is made again.
const patience = 3

// showPetition puts another seat's offer above the turn's buttons.
func (s *Scene) showPetition() {
	if s.doubting || s.shop != nil || s.counsel != nil {
		return
	}
	for _, petition := range s.petitions {
		if parties := [2]engine.Seat{s.table.Seat(), petition.From}; s.turns() >= s.declinedTill[parties] {
			if s.showOffer(petition) {
				s.declinedTill[parties] = s.turns() + patience
			}
			return
		}
	}
}

func (s *Scene) showOffer(petition engine.Petition) (declined bool) {
	u := s.ui
	r, ok := s.cornerCard(u.Height(petition.Text, noteWidth-2*ui.Padding-40, ui.Strong) + ui.ButtonHeight + 2*ui.Padding + 12)
	if !ok {
		return false
	}
	u.Panel(r)
	u.Box(r, paint.Box{Radius: ui.Radius, Border: s.table.Colour(petition.From), Width: 2})
	r = r.Inset(ui.Padding, ui.Padding)
	buttons := r.CutBottom(ui.ButtonHeight)
	u.Icon(r.CutLeft(28).Moved(0, -6), petition.Accept.Icon, 28, paint.White)
	r.CutLeft(12)
	u.Paragraph(&r, petition.Text, ui.Strong)
	s.act("petition/accept", buttons.Column(1, 2, ui.Gap), petition.Accept, ui.Primary)
	return u.Button("petition/decline", buttons.Column(0, 2, ui.Gap), ui.Button{Label: words.T("Not now")})
}
