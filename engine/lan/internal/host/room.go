package host

import (
	"reflect"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
)

func (h *Host) showRoom() {
	room := h.room()
	changed := !reflect.DeepEqual(&room, h.shown.Load())
	if changed {
		h.shown.Store(new(room))
	}
	for _, m := range h.members {
		if room.You = (wire.You{Name: h.nameOf(m), Seat: m.seat, Host: m.local}); changed || room.You != m.told {
			m.told = room.You
			m.conn.Send(wire.Line(wire.Message{Room: &room}))
		}
		h.retell(m)
	}
}

func (h *Host) room() wire.Room {
	room := wire.Room{
		Title: h.hosting.Title, Settings: h.settings(),
		Resumed: h.cfg.Saved != nil, Started: h.game != nil, Paused: h.hosting.Paused, Waiting: wire.ReasonOf(h.checkStart()),
	}
	for seat, chair := range h.chairs {
		room.Seats = append(room.Seats, wire.Seat{
			Player: h.setup.Players[seat], Presence: h.presence(engine.Seat(seat)), Key: chair.key,
			Ready: chair.ready, Host: engine.Seat(seat) == h.hosting.Own, StandIn: chair.handed || chair.missed,
		})
	}
	for _, m := range h.members {
		if m.seat == engine.Neutral {
			room.Spectators = append(room.Spectators, m.name)
		}
	}
	for _, o := range h.barred {
		room.Barred = append(room.Barred, o.name)
	}
	return room
}

func (h *Host) settings() wire.Settings {
	return wire.Settings{Pace: h.setup.Pace, Options: h.setup.Options, Day: h.hosting.Day, TurnTimer: h.hosting.TurnTimer, ReplyTimer: h.hosting.ReplyTimer}
}

// Room is the lobby or the table as the guests last saw it. The caller must not change it.
func (h *Host) Room() *wire.Room { return h.shown.Load() }
