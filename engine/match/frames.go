package match

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/save"
)

// replay returns the map that a history's frames end in. A rule set without a board has none.
func replay(rules engine.RuleSet, history save.History) engine.Tableau {
	if rules.Board() == nil {
		return engine.Tableau{}
	}
	tableau := engine.NewTableau(rules.Board())
	for _, event := range history.Events(engine.Neutral) {
		if frame, ok := event.(engine.Frame); ok {
			tableau.Apply(frame)
		}
	}
	return tableau
}

// framed closes the notices of a step with a Frame. A step that tells of
// something gets one even if the map is the same, so that each event belongs
// to the first frame after it.
func (at *moment) framed(rules engine.RuleSet, setup engine.Setup, notices []engine.Notice) []engine.Notice {
	if len(at.tableau.Territories) == 0 {
		return notices
	}
	frame := at.tableau.FrameTo(rules.Guide(at.game.View(engine.Neutral), setup.Names()), at.game.Status().Round)
	if frame.IsZero() && len(notices) == 0 {
		return notices
	}
	at.tableau = at.tableau.Clone() // earlier moments share it
	at.tableau.Apply(frame)
	return append(slices.Clip(notices), engine.Notice{Event: frame, To: engine.Everyone})
}

// copied returns the moment with a game of its own.
func (at *moment) copied() moment { return moment{at.game.Clone(), at.history, at.tableau} }
