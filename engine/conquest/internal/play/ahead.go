package play

// Ahead returns the view with the viewer's turn open and its units rested, but
// with no time passed and nothing collected. It is nil unless the viewer waits for a turn.
func (v *View) Ahead() *View {
	if !v.Seated(v.Viewer) || v.Picking || v.Outcome != nil || v.Players[v.Viewer].InTurn || v.Players[v.Viewer].Out {
		return nil
	}
	ahead := &View{State: v.clone(), Viewer: v.Viewer, Forecasts: v.Forecasts}
	ahead.Players[v.Viewer].InTurn = true
	for _, id := range v.Held(v.Viewer) {
		ahead.rest(&ahead.Countries[id])
	}
	return ahead
}

// rest readies a country and its units for a new turn.
func (s *State) rest(country *Country) {
	country.Captured, country.NewFactory, country.Placed = false, false, 0
	country.Troops = country.Troops.each(func(t *Troop) { t.Moves = s.Rules.Units[t.Unit].Move })
}
