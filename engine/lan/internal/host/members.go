package host

import (
	"cmp"
	"errors"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

// The limits on a guest.
const (
	mostSpectators = 64
	lateAfter      = 5 * time.Second
	// All requests but the orders that are carried out count toward a flood.
	requestsPerSecond, requestBurst = 50, 200
	saidPerSecond, saidBurst        = 2, 10
)

// member is one connection. All but conn, address and local belongs to the hub.
type member struct {
	conn    *wire.Conn
	address string // without the port
	local   bool

	in       bool
	key      string
	seat     engine.Seat
	name     string // while it has no seat
	heard    time.Time
	requests *rate.Limiter
	said     *rate.Limiter

	splices bool // it takes patches that add and remove
	told    wire.You
	retold  bool      // it has the earlier chat
	synced  bool      // it has its seat's view, and gets the steps
	have    wire.Have // until then
}

func newMember(socket net.Conn, local bool) *member {
	address, _, _ := net.SplitHostPort(socket.RemoteAddr().String()) // the host's own window has none
	return &member{
		conn: wire.NewConn(socket, wire.LongestRequest), address: address, local: local, seat: engine.Neutral,
		requests: rate.NewLimiter(requestsPerSecond, requestBurst), said: rate.NewLimiter(saidPerSecond, saidBurst),
	}
}

func (m *member) bye(reason *wire.Reason) {
	m.conn.Send(wire.Line(wire.Message{Bye: reason}))
	m.conn.Finish()
}

// greet lets a guest in, or sends it away.
func (h *Host) greet(m *member, hello wire.Hello, challenge string) {
	m.key, m.have, m.heard = wire.KeyOf(hello.Token), hello.Have, time.Now()
	m.name, m.splices = wire.Plain(hello.Name, engine.MaxNameLength), hello.Splices
	if err := h.place(m, hello, challenge); err != nil {
		h.part(m, err)
		return
	}
	m.in, h.members = true, append(h.members, m)
	m.conn.Send(h.welcome)
	h.cfg.Log.Info("joined", "name", h.nameOf(m), "seat", m.seat, "address", m.address)
}

func (h *Host) place(m *member, hello wire.Hello, challenge string) error {
	own := engine.Seat(slices.IndexFunc(h.chairs, func(c chair) bool { return c.key == m.key }))
	if m.local && h.isPerson(h.hosting.Own) {
		own = h.hosting.Own
	}
	twin := slices.IndexFunc(h.members, func(other *member) bool {
		return other.key == m.key || own != engine.Neutral && other.seat == own
	})
	switch {
	case twin >= 0 && h.members[twin].local && !m.local:
		return wire.Because(wire.Replaced, words.T("{0} is playing in the host's own window. Join under another name.", words.Raw(h.nameOf(h.members[twin]))))
	case twin >= 0:
		h.dismiss(h.members[twin], wire.Because(wire.Replaced, words.T("You have joined this game again from somewhere else.")))
	case own == engine.Neutral && !m.local:
		if h.isBarred(m.address) {
			return wire.Because(wire.Kicked, words.T("The host has sent you away, and has to let you back in first."))
		}
		if err := h.door.checkProof(h.hosting.Lock, m.address, challenge, hello.Proof); err != nil {
			return err
		}
	}
	if own == engine.Neutral && !hello.Watch {
		own = h.seatFor(m.name)
	}
	switch {
	case own != engine.Neutral:
		h.occupy(m, own)
	case len(h.Room().Spectators) >= mostSpectators && twin < 0 && !m.local:
		return wire.Because(wire.Full, words.T("The game has no seat free, and takes no more than {0} spectators.", words.Int(mostSpectators)))
	default:
		m.name = h.freeName(cmp.Or(m.name, "Guest"), engine.Neutral)
	}
	return nil
}

// seatFor finds the open seat of that name, or else the first that is worth having.
func (h *Host) seatFor(name string) engine.Seat {
	found := engine.Neutral
	for i, player := range slices.Backward(h.setup.Players) {
		switch seat := engine.Seat(i); {
		case !h.isOpen(seat):
		case strings.EqualFold(player.Name, name):
			return seat
		case !h.chairs[seat].handed && !h.isOut(seat):
			found = seat
		}
	}
	return found
}

// occupy seats a member that has no seat. Only in a new game's lobby does a seat take its owner's name.
func (h *Host) occupy(m *member, seat engine.Seat) {
	chair, name := &h.chairs[seat], m.name
	m.seat, m.name = seat, ""
	if chair.key == "" {
		chair.handed = false
		if name != "" && h.checkDraft() == nil {
			h.setup.Players[seat].Name = h.freeName(name, seat)
		}
	}
	chair.key, chair.left = m.key, false
	if m.local {
		h.hosting.Own, chair.ready = seat, true
	}
}

// vacate opens a seat. Whoever had it watches.
func (h *Host) vacate(seat engine.Seat) {
	player := &h.setup.Players[seat]
	m, name := h.memberAt(seat), player.Name
	h.chairs[seat] = chair{handed: h.chairs[seat].handed, watch: h.chairs[seat].watch}
	if seat == h.hosting.Own {
		h.hosting.Own = engine.Neutral
	}
	if h.checkDraft() == nil {
		player.Name = h.freeName(engine.DefaultName(player.Colour), seat)
	}
	if m != nil {
		m.seat, m.name = engine.Neutral, h.freeName(name, engine.Neutral)
	}
}

// freeName numbers a name that a spectator, or another seat than the given one, has.
func (h *Host) freeName(name string, seat engine.Seat) string {
	for n, numbered := 2, name; ; n++ {
		if holder, m := h.named(numbered); m == nil && (holder == engine.Neutral || holder == seat) {
			return numbered
		}
		number := " " + strconv.Itoa(n)
		numbered = wire.Plain(name, engine.MaxNameLength-len(number)) + number
	}
}

// named finds the seat, or else the spectator, that has a name.
func (h *Host) named(name string) (engine.Seat, *member) {
	for _, m := range h.members {
		if m.seat == engine.Neutral && strings.EqualFold(m.name, name) {
			return engine.Neutral, m
		}
	}
	return engine.Seat(slices.IndexFunc(h.setup.Players, func(p engine.Player) bool { return strings.EqualFold(p.Name, name) })), nil
}

func (h *Host) nameOf(m *member) string {
	if m.seat == engine.Neutral {
		return m.name
	}
	return h.setup.Players[m.seat].Name
}

func (h *Host) memberAt(seat engine.Seat) *member {
	for _, m := range h.members {
		if m.seat == seat {
			return m
		}
	}
	return nil
}

func (h *Host) hasSeat(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(h.chairs) }

func (h *Host) isPerson(seat engine.Seat) bool {
	return h.hasSeat(seat) && h.setup.Players[seat].Level == engine.Human
}

func (h *Host) isOpen(seat engine.Seat) bool { return h.isPerson(seat) && h.chairs[seat].key == "" }

func (h *Host) isOut(seat engine.Seat) bool {
	if h.game != nil {
		return h.game.status.Seats[seat].Out
	}
	return h.cfg.Saved != nil && h.cfg.Saved.Status.Seats[seat].Out
}

func (h *Host) presence(seat engine.Seat) string {
	switch m := h.memberAt(seat); {
	case !h.isPerson(seat):
		return wire.Computer
	case h.isOpen(seat):
		return wire.Open
	case m == nil:
		return wire.Away
	case time.Since(m.heard) > lateAfter:
		return wire.Late
	}
	return wire.Online
}

// part ends a connection, and tells the peer why if that was its fault.
func (h *Host) part(m *member, cause error) {
	reason, blamed := errors.AsType[*wire.Reason](cause)
	switch {
	case m.in && blamed:
		h.dismiss(m, reason)
	case m.in:
		h.drop(m, wire.Plain(cause.Error(), wire.LongestChat))
	case blamed:
		if h.door.logged.Allow() {
			h.cfg.Log.Warn("refused", "address", m.address, "code", reason.Code, "reason", reason.Message)
		}
		m.bye(reason)
	}
}

func (h *Host) dismiss(m *member, reason *wire.Reason) {
	m.bye(reason)
	h.drop(m, reason.Message)
}

// drop forgets a connection. Its seat stays its own.
func (h *Host) drop(m *member, why string) {
	h.cfg.Log.Info("left", "name", h.nameOf(m), "seat", m.seat, "reason", why)
	m.conn.Finish()
	m.in, h.members = false, slices.DeleteFunc(h.members, func(other *member) bool { return other == m })
	if m.seat != engine.Neutral {
		h.chairs[m.seat].seen = time.Now()
	}
}
