package host

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

// outcast is a guest who was sent away. It is known by its machine, since a name or a token is soon changed.
type outcast struct{ name, address string }

// kick bars only a guest who is connected: an absent one's seat is opened so that they can come from elsewhere.
func (h *Host) kick(name string) error {
	seat, m := h.named(name)
	if seat != engine.Neutral {
		m = h.memberAt(seat)
	}
	switch {
	case m == nil && (seat == engine.Neutral || h.chairs[seat].key == ""):
		return words.Errorf("Nobody here is called {0}.", words.Raw(name))
	case m != nil && m.local:
		return words.Errorf("The host cannot be sent away.")
	case m != nil:
		h.barred = append(h.barred, outcast{h.nameOf(m), m.address})
		h.dismiss(m, wire.Because(wire.Kicked, words.T("The host has sent you away.")))
	}
	if seat != engine.Neutral {
		h.vacate(seat)
	}
	return nil
}

func (h *Host) isBarred(address string) bool {
	return slices.ContainsFunc(h.barred, func(o outcast) bool { return o.address == address })
}

func (h *Host) readmit(name string) error {
	i := slices.IndexFunc(h.barred, func(o outcast) bool { return o.name == name })
	if i < 0 {
		return words.Errorf("Nobody called {0} is being kept out.", words.Raw(name))
	}
	address := h.barred[i].address
	h.barred = slices.DeleteFunc(h.barred, func(o outcast) bool { return o.address == address })
	return nil
}
