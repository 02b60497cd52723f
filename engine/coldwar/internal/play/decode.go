package play

import (
	"errors"
	"fmt"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/internal/bounds"
	"coldfront/engine/internal/rulekit"
)

// Limits on stored JSON. The library stops at 10,000 levels of nesting.
const (
	mostBytes  = 8 << 20
	mostNumber = 1 << 24
	mostUnitID = 1 << 20
)

// ranges bounds numbers by their type. Which of them may be None or Neutral is for sound to say.
func ranges(r *data.Rules) bounds.Table {
	t := bounds.Table{}
	bounds.Set(t, "number", -mostNumber, mostNumber)
	bounds.Set(t, "unit", 0, UnitID(mostUnitID))
	bounds.Set(t, "seat", engine.Neutral, data.USA)
	bounds.Set(t, "space", board.None, board.ID(r.Len()-1))
	bounds.Set(t, "kind of unit", 0, data.Kinds-1)
	bounds.Set(t, "mark", 0, allMarks)
	bounds.Set(t, "phase", Opening, Placement)
	bounds.Set(t, "technology", 0, TechCount-1)
	bounds.Set(t, "set of technologies", 0, allTechs)
	bounds.Set(t, "topic", Losses, Pursuit)
	bounds.Set(t, "set of topics", 0, Switches)
	bounds.Set(t, "stage of the second attack", WaveUnrolled, WaveOver)
	bounds.Set(t, "kind of battle", Raid, ArabIsraeli)
	bounds.Set(t, "step", Bombarding, Regrouping)
	bounds.Set(t, "side", Attacker, Defender)
	bounds.Set(t, "salvo", Gunfire, Hunt)
	bounds.Set(t, "result", Won, Stalemate)
	bounds.Set(t, "blast", Dud, Detonation)
	bounds.Set(t, "way", March, Spirited)
	bounds.Set(t, "rule", 0, lastRule)
	return t
}

func decode[T Game | View](r *data.Rules, encoded []byte, into *T, state *State) error {
	if err := bounds.Unmarshal(encoded, into, mostBytes); err != nil {
		return err
	}
	if err := ranges(r).Check(*into); err != nil {
		return err
	}
	state.Rules = r
	if err := state.index(); err != nil {
		return err
	}
	return state.Sound()
}

// index restores what JSON leaves out.
func (s *State) index() error {
	if len(s.Spaces) != s.Rules.Len() || s.NextID <= SealID {
		return errors.New("the state does not fit the board")
	}
	s.where = make([]int16, s.NextID)
	for at := range s.Spaces {
		stack := s.Spaces[at].Units
		for i := range stack {
			u := &stack[i]
			if u.ID == 0 || u.ID >= s.NextID || s.where[u.ID] != 0 || i > 0 && u.ID < stack[i-1].ID {
				return fmt.Errorf("unit %d is out of order", u.ID)
			}
			u.Space, s.where[u.ID] = board.ID(at), int16(at+1)
		}
	}
	return nil
}

// Load restores a snapshot, and refuses one that could not be played on from.
func Load(r *data.Rules, snapshot []byte) (*Game, error) {
	g := &Game{}
	if err := decode(r, snapshot, g, &g.State); err != nil {
		return nil, err
	}
	if err := rulekit.CheckDice(g.Secrets.Dice); err != nil {
		return nil, err
	}
	return g, nil
}

// DecodeView restores a view.
func DecodeView(r *data.Rules, encoded []byte) (*View, error) {
	v := &View{}
	if err := decode(r, encoded, v, &v.State); err != nil {
		return nil, err
	}
	return v, nil
}

// DecodeOrder restores an order. Whether it makes sense is for Check to say.
func DecodeOrder(tagged engine.Tagged) (engine.Order, error) {
	return rulekit.DecodeOrder(tagged, Orders)
}

// DecodeEvent restores an event.
func DecodeEvent(r *data.Rules, tagged engine.Tagged) (engine.Event, error) {
	return rulekit.DecodeEvent(tagged, Events, ranges(r), soundEvent)
}
