package world

import (
	"errors"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
	"coldfront/scenes/internal/battle"
)

// playback paces the steps of other players, which the match has long since played.
type playback struct {
	wait     float64       // ticks until the next step
	story    *engine.Story // the one being shown
	skipping bool
}

// lingers is how many ticks each kind of story stays on screen.
var lingers = map[engine.Cue]float64{
	engine.CueTurn: 8, engine.CueBuild: 5, engine.CueMove: 9, engine.CueRound: 6,
	engine.CueHeld: 24, engine.CueCapture: 30, engine.CueStrike: 80,
}

// unhurried is the backlog up to which steps get their full time. Beyond it they
// speed up, so that a round takes a few seconds however much happens in it.
const unhurried = 6

// play shows the steps that are due, and hands the screen on when it is another person's turn.
func (s *Scene) play() {
	p := &s.playback
	if s.table.Backlog() == 0 && p.wait <= 1 {
		p.story = nil
	}
	for p.wait = max(0, p.wait-1); p.wait < 1 || p.skipping || s.table.Waiting(); {
		// A finished battle is read before the game goes on.
		if s.report != nil && s.report.End != nil && !s.table.Waiting() {
			return
		}
		if seat, ok := s.table.Successor(); ok && s.unseenEnding() != nil {
			return
		} else if ok && s.report == nil {
			s.table.Switch(seat)
			s.takeSeat()
			return
		}
		turns := s.turns()
		update, ok := s.table.Next()
		if !ok {
			return
		}
		s.refresh()
		s.step(update)
		if s.turns() > turns {
			s.beginTurn()
		}
	}
}

func (s *Scene) step(update match.Update) {
	s.shell.Warn(update.Warning)
	if update.Refusal != nil {
		if !errors.Is(update.Refusal, match.ErrStale) {
			s.shell.Warn(update.Refusal)
		}
		return
	}
	history := len(s.table.History())
	first := history - len(update.Events)
	if update.Answer {
		s.answered(first)
	} else if s.report != nil && s.report.End == nil && s.report.Attacker == s.table.Seat() {
		// At the Live pace, somebody else's order can end this seat's battle.
		if report := battle.Latest(s.table, first); report != nil {
			s.report = report
		}
	}

	p := &s.playback
	if decision, due := s.table.Decision(); due && !decision.Optional || s.table.View().Status().Outcome != nil {
		*p = playback{}
		return
	}
	longest := 0.0
	for index := first; index < history; index++ {
		if story := s.table.Story(index); lingers[story.Cue] > longest {
			longest, p.story = lingers[story.Cue], &story
		}
	}
	if p.story != nil && p.story.Cue != engine.CueStrike {
		longest *= min(1, unhurried/float64(s.table.Backlog()+1))
	}
	if !p.skipping {
		p.wait += longest
	}
}

// answered follows the seat's own order up, given where its events begin in the history.
func (s *Scene) answered(first int) {
	s.selection.target, s.doubting, s.news, s.acted = board.None, false, nil, true
	if s.report = battle.Latest(s.table, first); s.report != nil {
		s.shop, s.forecast = nil, board.None
		return
	}
	for index := first; index < len(s.table.History()); index++ {
		switch story := s.table.Story(index); {
		case story.Actor != s.table.Seat():
		case story.Cue == engine.CueMove:
			s.followArmy(story.To)
		case story.Cue == engine.CueCapture:
			s.shell.Notify(story.Icon, story.Text)
			s.followArmy(story.To)
		case story.Cue == engine.CueTurnEnd:
			s.closePanels()
			s.selection.clear()
		}
	}
	if s.turns() == 0 {
		s.selection.clear()
	}
}
