package host

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

func (h *Host) adopt(rules engine.RuleSet) {
	h.cfg.Rules, h.welcome = rules, wire.Line(wire.Message{Welcome: wire.WelcomeTo(rules)})
	h.rules.Store(new(rules.Info().ID))
}

// choose changes the lobby's rule set.
func (h *Host) choose(id string) error {
	if id == h.RulesID() {
		return nil
	}
	if h.cfg.Choose == nil {
		return words.Errorf("This game keeps its rule set.")
	}
	rules, err := h.cfg.Choose(id)
	if err != nil {
		return err
	}
	h.adopt(rules)
	info := rules.Info()
	for len(h.chairs) > info.MaxSeats {
		h.dropSeat(h.leastMissed())
	}
	for len(h.chairs) < info.MaxSeats {
		h.setup.Players, h.chairs = append(h.setup.Players, h.newPlayer(engine.Human)), append(h.chairs, chair{})
	}
	h.unready()
	for seat := range h.chairs {
		if player := &h.setup.Players[seat]; player.Level != engine.Human && !slices.Contains(info.Levels, player.Level) {
			player.Level = info.Levels[0]
		}
	}
	h.wear(info.Roles)
	if h.setup.Options = nil; !slices.Contains(info.Paces, h.setup.Pace) {
		h.setup.Pace = engine.Rounds
	}
	h.broadcast(h.welcome)
	return nil
}

// leastMissed is the last seat that is open, or else a computer's, or else a guest's.
func (h *Host) leastMissed() engine.Seat {
	for _, kind := range []string{wire.Open, wire.Computer, wire.Away} {
		for i := range slices.Backward(h.chairs) {
			if h.presence(engine.Seat(i)) == kind {
				return engine.Seat(i)
			}
		}
	}
	last := engine.Seat(len(h.chairs) - 1)
	if last == h.hosting.Own {
		last--
	}
	return last
}

// wear gives the seats their roles' colours, and the names that go with those unless they have their own.
func (h *Host) wear(roles []engine.Role) {
	players := h.setup.Players
	for seat, role := range roles {
		if players[seat].Name == engine.DefaultName(players[seat].Colour) {
			players[seat].Name = ""
		}
		players[seat].Colour = role.Colour
	}
	for seat, role := range roles {
		if players[seat].Name == "" {
			players[seat].Name = h.freeName(engine.DefaultName(role.Colour), engine.Seat(seat))
		}
	}
}

// spare lists the open seats that a new game would start without.
func (h *Host) spare() (seats []engine.Seat) {
	for i := range h.chairs {
		if h.isOpen(engine.Seat(i)) {
			seats = append(seats, engine.Seat(i))
		}
	}
	if h.checkDraft() != nil || h.cfg.StartWhenFull || len(h.chairs)-len(seats) < h.cfg.Rules.Info().MinSeats {
		return nil
	}
	return seats
}

// review asks the rules about the setup, since only they know which options go together.
func (h *Host) review() {
	setup := h.setup
	setup.Players = slices.Clone(setup.Players)
	for _, seat := range slices.Backward(h.spare()) {
		setup.Players = slices.Delete(setup.Players, int(seat), int(seat)+1)
	}
	if h.reviewed = len(setup.Players); h.checkDraft() == nil {
		_, _, h.flaw = h.cfg.Rules.New(setup)
	}
}
