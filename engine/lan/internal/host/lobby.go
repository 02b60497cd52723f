package host

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/match"
	"coldfront/engine/words"
)

const (
	// A seat of the lobby is kept this long for a guest whose connection broke.
	lobbyPatience               = 20 * time.Second
	shortestTimer, longestTimer = time.Second, 30 * 24 * time.Hour
)

var errFixed = words.Errorf("A saved game keeps its players, pace and options.")

// checkDraft says why the players, the pace and the options can no longer change.
func (h *Host) checkDraft() error {
	switch {
	case h.game != nil:
		return errStarted
	case h.cfg.Saved != nil:
		return errFixed
	}
	return nil
}

func (h *Host) tendLobby() {
	full := true
	for i := range h.chairs {
		seat := engine.Seat(i)
		if h.presence(seat) == wire.Away && time.Since(h.chairs[seat].seen) > lobbyPatience {
			h.vacate(seat)
		}
		full = full && (!h.isOpen(seat) || h.isOut(seat))
	}
	if h.reviewed != len(h.chairs)-len(h.spare()) {
		h.review()
	}
	if full && h.cfg.StartWhenFull && h.crash.Load() == nil {
		if err := h.start(); err != nil {
			h.crash.Store(&err)
			h.finish()
		}
	}
}

func (h *Host) checkStart() error {
	if h.game != nil {
		return nil
	}
	spare := h.spare()
	for i, chair := range h.chairs {
		seat, name := engine.Seat(i), h.cfg.Rules.Info().SeatName(engine.Seat(i), h.setup.Players[i])
		switch presence := h.presence(seat); {
		case presence == wire.Computer || chair.handed || h.isOut(seat) || slices.Contains(spare, seat):
		case presence == wire.Open:
			return words.Errorf("{0}'s seat is still open. Wait for a guest, or give it to the computer.", name)
		case presence == wire.Away:
			return words.Errorf("{0} has lost the connection.", name)
		case !chair.ready && !h.cfg.StartWhenFull:
			return words.Errorf("{0} is not ready yet.", name)
		}
	}
	return h.flaw
}

func (h *Host) sit(m *member, seat engine.Seat) error {
	switch {
	case seat == m.seat:
		return nil
	case m.seat != engine.Neutral && h.game != nil:
		return errStarted
	case seat != engine.Neutral && !h.hasSeat(seat):
		return errNoSeat
	case seat != engine.Neutral && !h.isOpen(seat):
		return words.Errorf("That seat is taken.")
	}
	if m.seat != engine.Neutral {
		name := h.nameOf(m)
		if h.vacate(m.seat); seat != engine.Neutral {
			m.name = name
		}
	}
	if seat != engine.Neutral {
		h.occupy(m, seat)
	}
	m.synced, m.have = false, wire.Have{}
	return nil
}

func (h *Host) setReady(m *member, ready bool) error {
	if m.seat == engine.Neutral {
		return words.Errorf("Take a seat first.")
	}
	h.chairs[m.seat].ready = ready || m.local
	return nil
}

func (h *Host) restyle(m *member, style wire.Restyle) error {
	switch {
	case !h.hasSeat(style.Seat):
		return errNoSeat
	case style.Seat != m.seat && !m.local:
		return errHostOnly
	}
	if err := h.checkDraft(); err != nil {
		return err
	}
	if len(h.cfg.Rules.Info().Roles) > 0 && style.Colour != h.setup.Players[style.Seat].Colour {
		return words.Errorf("Each power keeps its own colour.")
	}
	draft := h.setup
	draft.Players = slices.Clone(draft.Players)
	own := &draft.Players[style.Seat]
	other := slices.IndexFunc(draft.Players, func(p engine.Player) bool { return p.Colour == style.Colour })
	swaps := other >= 0 && engine.Seat(other) != style.Seat && h.chairs[other].key == ""
	if swaps {
		draft.Players[other].Colour = own.Colour
	}
	own.Name, own.Colour = wire.Plain(style.Name, engine.MaxNameLength), style.Colour
	if _, spectator := h.named(own.Name); spectator != nil {
		return words.Errorf("Two players are called {0}.", words.Raw(own.Name))
	}
	if err := h.cfg.Rules.Info().Check(draft); err != nil {
		return err
	}
	h.setup = draft
	// A default name is that of a colour, so it follows the swap.
	if swaps && draft.Players[other].Name == engine.DefaultName(style.Colour) {
		player := &draft.Players[other]
		player.Name = h.freeName(engine.DefaultName(player.Colour), engine.Seat(other))
	}
	return nil
}

func (h *Host) checkPlayers(players []engine.Player) error {
	return h.cfg.Rules.Info().Check(engine.Setup{Players: players})
}

// newPlayer has a colour and a name that no seat has.
func (h *Host) newPlayer(level engine.Level) engine.Player {
	player := engine.Player{Level: level}
	for player.Colour < engine.MaxSeats-1 && slices.ContainsFunc(h.setup.Players, func(p engine.Player) bool { return p.Colour == player.Colour }) {
		player.Colour++
	}
	player.Name = h.freeName(engine.DefaultName(player.Colour), engine.Neutral)
	return player
}

func (h *Host) addSeat(level engine.Level) error {
	players := append(slices.Clip(h.setup.Players), h.newPlayer(level))
	if err := h.checkPlayers(players); err != nil {
		return err
	}
	h.setup.Players, h.chairs = players, append(h.chairs, chair{})
	return nil
}

func (h *Host) removeSeat(seat engine.Seat) error {
	if !h.hasSeat(seat) {
		return errNoSeat
	}
	i := int(seat)
	if err := h.checkPlayers(slices.Concat(h.setup.Players[:i], h.setup.Players[i+1:])); err != nil {
		return err
	}
	h.dropSeat(seat)
	return nil
}

func (h *Host) dropSeat(seat engine.Seat) {
	i := int(seat)
	h.vacate(seat)
	h.setup.Players, h.chairs = slices.Delete(h.setup.Players, i, i+1), slices.Delete(h.chairs, i, i+1)
	for _, m := range h.members {
		if m.seat > seat {
			m.seat--
		}
	}
	if h.hosting.Own > seat {
		h.hosting.Own--
	}
}

func (h *Host) assign(a wire.Assign) error {
	if !h.hasSeat(a.Seat) {
		return errNoSeat
	}
	players := slices.Clone(h.setup.Players)
	players[a.Seat].Level = a.Level
	if err := h.checkPlayers(players); err != nil {
		return err
	}
	if h.setup.Players = players; a.Level != engine.Human && h.chairs[a.Seat].key != "" {
		h.vacate(a.Seat)
	}
	return nil
}

func checkTimes(s wire.Settings) error {
	if timer := s.TurnTimer; timer != 0 && (timer < wire.InMillis(shortestTimer) || timer > wire.InMillis(longestTimer)) {
		return words.Errorf("A turn timer runs for a second to 30 days, not {0}.", words.Raw(timer.Duration().String()))
	}
	if timer := s.ReplyTimer; timer < wire.InMillis(shortestTimer) || timer > wire.InMillis(longestTimer) {
		return words.Errorf("The time to answer is a second to 30 days, not {0}.", words.Raw(timer.Duration().String()))
	}
	return match.CheckDay(s.Day.Duration())
}

func (h *Host) configure(s wire.Settings) error {
	draft := h.setup
	draft.Pace, draft.Options, s.Day = cmp.Or(s.Pace, engine.Rounds), s.Options, cmp.Or(s.Day, h.hosting.Day)
	s.ReplyTimer = cmp.Or(s.ReplyTimer, h.hosting.ReplyTimer)
	redrafted := draft.Pace != h.setup.Pace || !maps.Equal(draft.Options, h.setup.Options)
	if redrafted || h.game != nil && s.Day != h.hosting.Day {
		if err := h.checkDraft(); err != nil {
			return err
		}
	}
	info := h.cfg.Rules.Info()
	_, unknown := draft.Options.Resolve(info.Options)
	if err := cmp.Or(info.Check(draft), unknown, checkTimes(s)); err != nil {
		return err
	}
	if s.TurnTimer != h.hosting.TurnTimer {
		for seat := range h.chairs {
			h.chairs[seat].spent = 0
		}
	}
	if h.game == nil && (redrafted || s.Day != h.hosting.Day || s.TurnTimer != h.hosting.TurnTimer || s.ReplyTimer != h.hosting.ReplyTimer) {
		h.unready()
	}
	h.setup, h.hosting.Day, h.hosting.TurnTimer, h.hosting.ReplyTimer = draft, s.Day, s.TurnTimer, s.ReplyTimer
	return nil
}

// unready clears the guests' marks, since they agreed to another game.
func (h *Host) unready() {
	for seat := range h.chairs {
		h.chairs[seat].ready = engine.Seat(seat) == h.hosting.Own
	}
}
