// Package party holds the screens of LAN play: hosting, joining, the lobby, and
// the chat and seats that lie over the map.
package party

import (
	"errors"
	"io"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/table"
)

// Party is this window's part in a LAN game.
type Party struct {
	venue  *Venue
	client *lan.Client
	sought lan.JoinConfig // by a guest
	// The host has these too.
	server    *lan.Server
	announcer io.Closer

	state    lan.State // as of this tick
	password string    // being typed
	chat     chat
	play     overlay
}

func (p *Party) poll() {
	p.state = p.client.State()
	for _, refusal := range p.client.Refusals() {
		p.venue.Shell.Warn(refusal)
	}
}

// Rules are the host's.
func (p *Party) Rules() engine.RuleSet { return p.state.Rules }

// Table is for a game that has started, and must be called once.
func (p *Party) Table() *table.Table {
	return table.New(p.state.Rules, p.state.Setup(), p.client.Link())
}

// CheckSave says why this window cannot save the game.
func (p *Party) CheckSave() error {
	switch {
	case p.server != nil:
		return nil
	case p.checkRescue() != nil:
		return words.Errorf("Only the host can save.")
	default:
		return words.Errorf("Only the host can save. You keep a rescue save of each round, which Host lists.")
	}
}

// checkRescue says why no guest can host this game on.
func (p *Party) checkRescue() error {
	if _, ok := p.state.Rules.(engine.Rescuer); !ok {
		return words.Errorf("Only the host's machine knows all of this game, so it goes on when the host is back.")
	}
	return nil
}

// Capture returns the hosted game.
func (p *Party) Capture() (*save.Game, error) {
	if err := p.CheckSave(); err != nil {
		return nil, err
	}
	return p.server.Capture()
}

// Close leaves the game, and stops hosting it.
func (p *Party) Close() (err error) {
	p.client.Close()
	if p.announcer != nil {
		err = p.announcer.Close()
	}
	if p.server != nil {
		err = errors.Join(err, p.server.Close())
	}
	return err
}

// Confirming returns leave, with a question first if guests depend on this window.
func (p *Party) Confirming(leave func()) func() {
	return func() {
		guests := len(p.state.Spectators)
		for _, seat := range p.state.Seats {
			if !seat.Host && (seat.Presence == lan.Online || seat.Presence == lan.Late) {
				guests++
			}
		}
		if p.state.Seat == engine.Neutral {
			guests-- // the host is among the spectators
		}
		if p.server == nil || guests <= 0 || p.play.over {
			leave()
			return
		}
		text := words.T("Your guests will be left without a game.")
		if p.state.Started {
			text = words.T("The game stops for everybody. It is saved, and your guests come back by themselves when you click Continue.")
		}
		p.venue.Shell.Push(&dialog.Message{Title: words.T("Stop hosting?"), Text: text, Confirm: words.T("Stop hosting"), Confirmed: leave})
	}
}

// standing says in a word or two who is behind a seat.
func standing(seat lan.Seat) (icon string, text words.Text, style ui.Style) {
	switch {
	case seat.Presence == lan.Computer:
		return "computer", seat.Level.Name(), ui.Note
	case seat.StandIn:
		return "computer", words.T("Computer stands in"), ui.Note.In(paint.Action)
	case seat.Presence == lan.Open:
		return "person", words.T("Open"), ui.Note.In(paint.Faint)
	case seat.Presence == lan.Late:
		return "warning", words.T("Not answering"), ui.Note.In(paint.Action)
	case seat.Presence == lan.Away:
		return "unplugged", words.T("Offline"), ui.Note.In(paint.Danger)
	case seat.Host:
		return "network", words.T("Hosting"), ui.Note.In(paint.Good)
	default:
		return "person", words.T("Online"), ui.Note.In(paint.Good)
	}
}
