package party

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/draft"
)

// renaming is a name that is being typed. The host hears of it once it is whole.
type renaming struct {
	field string
	name  string
}

func (l *lobby) showSeats(u *ui.UI, r ui.Rect) {
	s, heading := l.state, words.T("Players, in the order of play")
	if s.Resumed {
		heading = words.T("Players of the saved game")
	}
	u.Text(r.CutTop(36).Inset(4, 0), heading, ui.Heading.Sized(16))
	u.Scroll("lobby/seats", r, func(list *ui.Rect) {
		info := s.Rules.Info()
		for i := range s.Seats {
			draft.Role(u, list, info, i)
			l.showSeat(u, fmt.Sprint("lobby/seat/", i), list.CutTop(dialog.Row).Inset(0, 5), engine.Seat(i))
		}
		if s.Host && !s.Resumed && len(s.Seats) < info.MaxSeats {
			line := list.CutTop(dialog.Row).Inset(0, 5)
			if u.Button("lobby/add", line.CutLeft(200), ui.Button{Label: words.T("Add a player"), Icon: "plus", Size: 16}) {
				l.client.AddSeat(engine.Human)
			}
		}
		l.showSpectators(u, list)
	})
}

func (l *lobby) showSeat(u *ui.UI, id string, line ui.Rect, at engine.Seat) {
	s, seat := l.state, l.state.Seats[at]
	vacant := seat.Presence == lan.Open || seat.Presence == lan.Computer
	editable := !s.Resumed && (at == s.Seat || s.Host && seat.Presence == lan.Computer)
	var recolour func(int)
	if editable && len(s.Rules.Info().Roles) == 0 {
		recolour = func(colour int) { l.client.SetPlayer(at, seat.Name, colour) }
	}
	draft.Colour(l.venue.Shell, id+"/colour", line.CutLeft(line.H), seat.Colour, recolour)
	line.CutLeft(ui.Gap)
	if s.Host {
		l.showRemoval(u, id, line.CutRight(30).Middle(28, 28).Moved(2, 0), at)
	}
	status := line.CutRight(line.W * 0.6)
	line.CutRight(ui.Gap)

	switch take := (ui.Button{Label: words.T("Sit here"), Size: 15, Weight: ui.Flat, Help: words.T("Take this seat.")}); {
	case editable:
		l.showRenaming(u, id+"/name", line, at)
	case seat.Presence == lan.Open:
		if s.Resumed {
			take.Label = words.T("Play {0}", s.SeatName(at))
		}
		u.Tile(line, false)
		if u.Button(id+"/sit", line, take) {
			l.client.Sit(at)
		}
	default:
		u.Text(line.Inset(12, 0), s.SeatName(at), ui.Strong)
	}

	switch {
	case s.Host && vacant && !s.Resumed:
		levels, labels := append([]engine.Level{engine.Human}, s.Rules.Info().Levels...), []words.Text{words.T("Open")}
		for _, level := range levels[1:] {
			labels = append(labels, level.Name())
		}
		if now := slices.Index(levels, seat.Level); now >= 0 {
			if picked := u.Choice(id+"/level", status, labels, now); picked != now {
				l.client.SetLevel(at, levels[picked])
			}
		}
		return
	case s.Host && s.Resumed && (seat.Presence == lan.Open || seat.StandIn):
		l.showHandOver(u, id, status.CutRight(status.H), at)
	case vacant || seat.Host:
	case seat.Ready:
		status.CutRight(u.Labelled(status.Inset(4, 0), "check", words.T("Ready"), ui.Strong.In(paint.Good).Right()) + ui.Gap)
	default:
		status.CutRight(u.Text(status.Inset(4, 0), words.T("Not ready"), ui.Note.Right()) + ui.Gap)
	}
	icon, text, style := standing(seat)
	u.Labelled(status.Inset(4, 0), icon, text, style)
}

func (l *lobby) showRenaming(u *ui.UI, id string, r ui.Rect, at engine.Seat) {
	seat, edit := l.state.Seats[at], &l.renaming
	// A power that has been given no name goes by its own, and not by its colour's.
	name, unnamed, entry := seat.Name, "", ui.Entry{Limit: engine.MaxNameLength}
	if roles := l.state.Rules.Info().Roles; int(at) < len(roles) {
		if unnamed, entry.Hint = engine.DefaultName(seat.Colour), roles[at].Name; name == unnamed {
			name = ""
		}
	}
	if edit.field == id {
		name = edit.name
	}
	name = u.Entry(id, r, name, entry)
	if u.Typing(id) && u.Key(ebiten.KeyEnter) {
		u.Focus("")
	}
	switch {
	case u.Typing(id) && (edit.field == "" || edit.field == id):
		*edit = renaming{id, name}
	case edit.field == id:
		if *edit, name = (renaming{}), cmp.Or(strings.TrimSpace(name), unnamed); name != seat.Name {
			if l.client.SetPlayer(at, name, seat.Colour); at == l.state.Seat && name != unnamed {
				l.venue.Shell.Settings.Name = name
			}
		}
	}
}

func (l *lobby) showRemoval(u *ui.UI, id string, r ui.Rect, at engine.Seat) {
	s, seat := l.state, l.state.Seats[at]
	switch {
	case seat.Host:
	case seat.Presence != lan.Open && seat.Presence != lan.Computer:
		l.showKick(u, id, r, seat.Name)
	case !s.Resumed && len(s.Rules.Info().Roles) == 0:
		button := ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Remove this player.")}
		if least := s.Rules.Info().MinSeats; len(s.Seats) <= least {
			button.Refusal = words.Errorf("A game needs at least {0} players.", words.Int(least))
		}
		if u.Button(id+"/remove", r, button) {
			l.client.RemoveSeat(at)
		}
	}
}

func (p *Party) showKick(u *ui.UI, id string, r ui.Rect, name string) {
	if u.Button(id+"/kick", r, ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Send {0} away.", words.Raw(name))}) {
		text := words.T("{0} will be disconnected, and kept out until you let them back in. Any seat they had will be open again.", words.Raw(name))
		if slices.ContainsFunc(p.state.Seats, func(seat lan.Seat) bool { return seat.Name == name && seat.Presence == lan.Away }) {
			text = words.T("{0}'s seat will be open again, to them or anybody else.", words.Raw(name))
		}
		p.venue.Shell.Push(&dialog.Message{
			Title: words.T("Send a guest away?"), Text: text,
			Confirm: words.T("Send away"), Confirmed: func() { p.client.Kick(name) },
		})
	}
}

func (p *Party) showHandOver(u *ui.UI, id string, r ui.Rect, at engine.Seat) {
	seat := p.state.Seats[at]
	button := ui.Button{Icon: "computer", Help: words.T("Let the computer play for {0}.", p.state.SeatName(at))}
	if seat.StandIn {
		button.Weight, button.Help = ui.Chosen, words.T("Give the seat back to {0}.", p.state.SeatName(at))
	}
	if u.Button(id+"/computer", r, button) {
		p.client.HandOver(at, !seat.StandIn)
	}
}

func (p *Party) showSpectators(u *ui.UI, list *ui.Rect) {
	for i, name := range p.state.Spectators {
		line := list.CutTop(30)
		if kick := line.CutRight(30).Middle(28, 28); p.state.Host && name != p.state.Name {
			p.showKick(u, fmt.Sprint("party/spectator/", i), kick, name)
		}
		u.Labelled(line.Inset(8, 0), "eye", words.T("{0} is watching", words.Raw(name)), ui.Note)
	}
	for i, name := range p.barred() {
		line, button := list.CutTop(30), ui.Button{Label: words.T("Let back in"), Size: 14, Help: words.T("{0} may then join again.", words.Raw(name))}
		if u.Button(fmt.Sprint("party/barred/", i), line.CutRight(u.ButtonWidth(button)).Inset(0, 1), button) {
			p.client.Readmit(name)
		}
		u.Labelled(line.Inset(8, 0), "lock", words.T("{0} is kept out", words.Raw(name)), ui.Note)
	}
}

// barred are shown only to the host, who can relent.
func (p *Party) barred() []string {
	if !p.state.Host {
		return nil
	}
	return p.state.Barred
}
