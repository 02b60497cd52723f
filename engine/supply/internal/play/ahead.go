package play

// Ahead returns the view with the viewer about to move, its units paid and
// rested. It is nil unless the viewer waits for others.
func (v *View) Ahead() *View {
	if !v.Seated(v.Viewer) || v.Phase == Mustering || v.Outcome != nil || v.Players[v.Viewer].Out {
		return nil
	}
	if _, answer := v.question(v.Viewer); answer != nil || v.Phase == Fighting && v.Active == v.Viewer {
		return nil
	}
	ahead := &View{State: v.clone(), Viewer: v.Viewer, Bands: v.Bands}
	me := &ahead.Players[v.Viewer]
	switch {
	case v.Phase == Supplying:
		paid, _ := ahead.Payroll(v.Viewer, me.Closing)
		for _, u := range paid {
			u.Supplied, u.Damage = true, 0
		}
		for i := range ahead.Units {
			if u := &ahead.Units[i]; u.Owner != v.Viewer {
				u.Supplied = true
			}
		}
	case me.Done:
		for _, u := range ahead.Army(v.Viewer) {
			u.Duty = Duty{Supplied: true}
		}
	}
	ahead.Phase, ahead.Active, ahead.Battle = Fighting, v.Viewer, nil
	me.Done, me.Attacked = false, nil
	return ahead
}
