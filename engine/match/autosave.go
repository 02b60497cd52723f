package match

import "coldfront/engine/save"

// autosave hands a moment to the background, in place of any that still waits there.
func (m *Match) autosave(at moment) {
	if m.cfg.Autosave == nil {
		return
	}
	select {
	case <-m.saves:
	default:
	}
	m.saves <- at
}

func (m *Match) keepSaving() {
	for {
		select {
		case <-m.stop:
			return
		case at := <-m.saves:
			m.warn(m.store(m.freeze(at)))
		}
	}
}

// store passes on what freeze or Capture returned.
func (m *Match) store(saved *save.Game, failed error) (err error) {
	if failed != nil {
		return failed
	}
	defer catch(&err)
	return m.cfg.Autosave(saved)
}
