package host

import (
	"slices"
	"time"
	"unicode/utf8"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

// retoldLines is how much of the chat a guest gets on joining.
const retoldLines = 50

var (
	errUnknown    = words.Errorf("The host does not know that message.")
	errHostOnly   = words.Errorf("Only the host can do that.")
	errNotStarted = words.Errorf("The game has not started yet.")
	errStarted    = words.Errorf("The game has already started.")
	errNoSeat     = words.Errorf("There is no such seat.")
)

func (h *Host) handle(m *member, request wire.Request) {
	if !m.in {
		return
	}
	m.heard = time.Now()
	if request.Order != nil || request.Undo != nil {
		refusal := h.play(m, request)
		if refusal == nil {
			return
		}
		m.conn.Send(wire.Line(wire.Message{Refused: wire.ReasonOf(refusal)}))
	} else if err := h.grant(m, request); err != nil {
		m.conn.Send(wire.Line(wire.Message{Error: wire.ReasonOf(err)}))
	}
	if !m.requests.Allow() && m.in && !m.local {
		h.dismiss(m, wire.Because(wire.Flood, words.T("There were more than {0} messages a second.", words.Int(requestsPerSecond))))
	}
}

func (h *Host) grant(m *member, request wire.Request) error {
	switch {
	case request.Beat != nil:
		return nil
	case request.Leave != nil:
		h.leave(m)
		return nil
	case request.Sit != nil:
		return h.sit(m, request.Sit.Seat)
	case request.Player != nil:
		return h.restyle(m, *request.Player)
	case request.Ready != nil:
		return h.setReady(m, *request.Ready)
	case request.Chat != nil:
		return h.chat(m, *request.Chat)
	case request.Ping != nil:
		return h.ping(m, *request.Ping)
	case request.Host != nil && m.local:
		defer h.review()
		return h.command(*request.Host)
	case request.Host != nil:
		return errHostOnly
	}
	return errUnknown
}

func (h *Host) leave(m *member) {
	h.drop(m, "goodbye")
	switch {
	case m.seat == engine.Neutral:
	case h.game == nil:
		h.vacate(m.seat)
	default:
		h.chairs[m.seat].left = true
	}
}

func (h *Host) chat(m *member, text string) error {
	if utf8.RuneCountInString(text) > wire.LongestChat {
		return words.Errorf("A line of chat has at most {0} characters.", words.Int(wire.LongestChat))
	}
	if text = wire.Plain(text, wire.LongestChat); text == "" {
		return nil
	}
	return h.say(m, wire.Said{Chat: text})
}

func (h *Host) ping(m *member, territory board.ID) error {
	if b := h.cfg.Rules.Board(); b == nil || !b.Has(territory) {
		return words.Errorf("There is no such place on the map.")
	}
	return h.say(m, wire.Said{Ping: &territory})
}

func (h *Host) say(m *member, said wire.Said) error {
	if !m.said.Allow() {
		return wire.Because(wire.Slow, words.T("You are talking too fast. Wait a moment."))
	}
	said.Name, said.Seat = h.nameOf(m), m.seat
	if said.Number = 1; len(h.talk) > 0 {
		said.Number += h.talk[len(h.talk)-1].Number
	}
	h.talk = append(h.talk[max(0, len(h.talk)+1-retoldLines):], said)
	h.broadcast(wire.Line(wire.Message{Said: &said}))
	return nil
}

// retell gives a new connection the latest lines. It must have the room, whose seats they name.
func (h *Host) retell(m *member) {
	if m.retold {
		return
	}
	m.retold = true
	for _, said := range h.talk {
		said.Earlier = true
		m.conn.Send(wire.Line(wire.Message{Said: &said}))
	}
}

func (h *Host) command(c wire.Command) error {
	switch {
	case c.Settings != nil:
		return h.configure(*c.Settings)
	case c.Kick != nil:
		return h.kick(*c.Kick)
	case c.Readmit != nil:
		return h.readmit(*c.Readmit)
	case c.Pause != nil && h.game == nil:
		return errNotStarted
	case c.Pause != nil:
		h.hosting.Paused = *c.Pause
		return nil
	case c.HandOver != nil:
		return h.handOver(*c.HandOver)
	case c.Start != nil && h.game != nil:
		return errStarted
	case c.Start != nil:
		if err := h.checkStart(); err != nil {
			return err
		}
		for _, seat := range slices.Backward(h.spare()) {
			h.dropSeat(seat)
		}
		return h.start()
	case h.checkDraft() != nil:
		return h.checkDraft()
	case c.Rules != nil:
		return h.choose(*c.Rules)
	case c.AddSeat != nil:
		return h.addSeat(*c.AddSeat)
	case c.RemoveSeat != nil:
		return h.removeSeat(*c.RemoveSeat)
	case c.Level != nil:
		return h.assign(*c.Level)
	}
	return errUnknown
}
