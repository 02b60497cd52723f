package guest

import (
	"fmt"
	"math/rand/v2"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// rescuedSeqs lifts the seats' Seqs far above the old host's, so that no order for that game applies to this one.
const rescuedSeqs = 1_000_000

func (g *Guest) rescuer(s State) (engine.Rescuer, bool) {
	rules, ok := s.Rules.(engine.Rescuer)
	return rules, ok && g.cfg.Folder != "" && !g.cfg.Local
}

func (g *Guest) keepRescue() {
	s := g.State()
	rules, ok := g.rescuer(s)
	if !ok || s.Room.You.Seat == engine.Neutral || s.Outcome != nil || g.keeper.stem == "" {
		return
	}
	path, lock, history := g.keeper.stem+save.Extension, g.ticket.Lock, g.past.records
	g.keeper.later(func() {
		saved, err := rescue(rules, s, lock)
		if err == nil {
			saved.History = history
			err = save.Write(path, saved)
		}
		if err != nil {
			g.warn(words.Errorf("The rescue save could not be written. {0}", words.Of(err)))
		}
	})
}

func rescue(rules engine.Rescuer, s State, lock wire.Lock) (_ *save.Game, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules failed on the view: %v", cause)
		}
	}()
	view, err := s.Rules.DecodeView(s.View)
	if err != nil {
		return nil, err
	}
	saved := &save.Game{ID: s.GameID, Rules: s.Rules, Setup: setupOf(s.Room), Status: view.Status()}
	saved.Setup.Seed = rand.Uint64()
	hosting := wire.Hosting{
		ID: s.GameID, Title: s.Room.Title, Lock: lock, Day: s.Room.Day, TurnTimer: s.Room.TurnTimer, ReplyTimer: s.Room.ReplyTimer,
		Own: s.Room.You.Seat, Rescue: true,
	}
	for i, seat := range s.Room.Seats {
		hosting.Keys[i], saved.Seqs[i] = seat.Key, (s.Seq/rescuedSeqs+1)*rescuedSeqs
	}
	saved.Hosting = wire.Line(hosting)
	saved.Snapshot, err = rules.Rescue(view, saved.Setup.Seed).Snapshot()
	return saved, err
}
