package party

import (
	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/words"
)

// tellComings announces what has changed behind the other seats since an earlier state.
func (p *Party) tellComings(before lan.State) {
	now := p.state
	if before.Phase != lan.Playing || now.Phase != lan.Playing || p.play.over || len(before.Seats) != len(now.Seats) {
		return
	}
	for i, seat := range now.Seats {
		if text := coming(before.Seats[i], seat); !text.IsZero() && engine.Seat(i) != now.Seat {
			icon, _, _ := standing(seat)
			p.venue.Shell.Notify(icon, text)
		}
	}
}

func coming(was, is lan.Seat) words.Text {
	switch name := words.Raw(is.Name); {
	case is.StandIn && !was.StandIn:
		return words.T("The computer stands in for {0}.", name)
	case is.Presence == lan.Away && was.Presence != lan.Away:
		return words.T("{0} is offline.", name)
	case is.Presence == lan.Online && (was.Presence == lan.Away || was.Presence == lan.Open):
		return words.T("{0} is back.", name)
	}
	return words.Text{}
}
