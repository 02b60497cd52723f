package world

import (
	"errors"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
)

// playback paces the steps of other players, which the match has long since played.
type playback struct {
	wait     float64       // ticks until the next step
	story    *engine.Story // the one being shown
	skipping bool
}

// lingers is how many ticks each kind of story keeps the next step waiting. Its effects may play on beside that.
var lingers = map[engine.Cue]float64{
	engine.CueTurn: 8, engine.CueBuild: 8, engine.CueMove: 16, engine.CueRound: 20,
	engine.CueHeld: 44, engine.CueCapture: 54, engine.CueStrike: 80, engine.CueRule: 40,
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
	hurried := s.hurried()
	if hurried && s.report != nil && s.report.End != nil {
		s.closeReport()
	}
	if s.report == nil {
		s.nextBattle()
	}
	for p.wait = max(0, p.wait-s.speed()); p.wait < 1 || p.skipping || hurried || s.table.Waiting(); {
		// A finished battle is read, and a strike or a defeat watched, before the game goes on.
		if (s.report != nil && s.report.End != nil || s.staging.suspense || s.awaitingEnd()) && !s.table.Waiting() {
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
		asked, _ := s.table.Decision()
		update, ok := s.table.Next()
		if !ok {
			return
		}
		s.refresh()
		s.step(update, asked.Reply)
		if s.turns() > turns {
			// A battle that ended the turn before is still to be seen.
			if s.report != nil && s.report.Thrown() && s.report.End != nil {
				s.staging.battles.queue = slices.Insert(s.staging.battles.queue, 0, s.report)
			}
			s.beginTurn()
		}
		if s.report == nil && len(s.staging.battles.queue) > 0 {
			s.nextBattle()
		}
	}
}

// step shows an update. One that follows a wait for the seat's reply may hold the answer that was given for it.
func (s *Scene) step(update match.Update, replying bool) {
	s.shell.Warn(update.Warning)
	if update.Refusal != nil {
		if !errors.Is(update.Refusal, match.ErrStale) {
			s.shell.Warn(update.Refusal)
		}
		return
	}
	first := len(s.table.History()) - len(update.Events)
	if s.noteBattles(first, update.Answer, replying); update.Answer {
		s.answered(first)
	}

	p := &s.playback
	stories, struck := make([]engine.Story, len(update.Events)), 0.0
	for i := range stories {
		stories[i] = s.table.Story(first + i)
		if stories[i].Cue == engine.CueTurn && stories[i].Actor == s.table.Seat() {
			s.briefing.owed = true
		}
	}
	if update.Undone > 0 {
		s.skip()
	}
	if !p.skipping {
		struck = s.enact(stories)
	}
	if decision, due := s.table.Decision(); due && !decision.Optional || s.table.View().Status().Outcome != nil {
		*p = playback{}
		return
	}
	longest := 0.0
	for _, story := range stories {
		if lingers[story.Cue] > longest && !story.Detail && (story.Cue != engine.CueRule || story.Weight != engine.Routine) {
			longest, p.story = lingers[story.Cue], &story
		}
	}
	if hurry := min(1, unhurried/float64(s.table.Backlog()+1)); !p.skipping {
		// A strike is too grave to be hurried much.
		p.wait += max(longest*hurry, struck*max(hurry, 0.5))
	}
}

// answered follows the seat's own order up, given where its events begin in the history.
func (s *Scene) answered(first int) {
	s.selection.target, s.doubting, s.news, s.acted = board.None, false, nil, true
	s.bulletin().ordered = true
	if s.report != nil {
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
