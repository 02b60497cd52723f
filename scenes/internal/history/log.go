package history

import (
	"fmt"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

const (
	dateHeight = 28
	iconRoom   = 34
	rowPad     = 5
	barRoom    = 14
)

func logStyle() ui.Style { return ui.Body.Sized(17) }

// logbook scrolls by whole rows, so that only those on screen are ever worded and measured.
type logbook struct {
	top int
	// revealed is what was last scrolled into view.
	revealed struct {
		at     int
		filter filter
		list   ui.Rect
	}
}

// row is an event laid out.
type row struct {
	engine.Story
	index  int
	dated  bool // it is the first of its day
	stacks bool // its dice are given stack by stack
	height float64
}

func (s *Scene) layRow(u *ui.UI, number int, list ui.Rect) row {
	reel := &s.reel
	index := reel.rows[number]
	r := row{Story: s.table.Story(index), index: index}
	if !r.Lesson.IsZero() && index != reel.at { // only the chosen event explains its rule
		r.Text = r.Brief
	}
	r.dated = number > 0 && reel.dayOf(index) != reel.dayOf(reel.rows[number-1])
	if r.height = u.Height(r.Text, list.W-iconRoom-rowPad, logStyle()) + 2*rowPad; r.dated {
		r.height += dateHeight
	}
	stacks := diceHeight * float64(len(r.Throws))
	if r.Round != nil {
		stacks += diceHeight * float64(details(r.Round))
		r.height += 2 * diceHeight
	}
	if r.stacks = index == reel.at && !s.player.playing && r.height+stacks <= list.H; r.stacks {
		r.height += stacks
	}
	return r
}

// topFor returns the first row that can be at the top while another is in view.
func (s *Scene) topFor(u *ui.UI, number int, list ui.Rect) int {
	top := number
	for room := list.H - s.layRow(u, number, list).height; top > 0; top-- {
		if room -= s.layRow(u, top-1, list).height; room < 0 {
			break
		}
	}
	return top
}

func (s *Scene) showLog(shell *game.Shell, list ui.Rect) {
	u, reel, log := shell.UI, &s.reel, &s.log
	if len(reel.rows) == 0 {
		list.CutTop(ui.Margin)
		u.Icon(list.CutTop(64), "history", 44, paint.Faint)
		u.Paragraph(&list, words.T("Nothing of that kind has happened."), ui.Body.In(paint.Dim).Centred())
		return
	}
	whole, track, heading := list, list.CutRight(barRoom), list.CutTop(dateHeight)
	lowest := s.topFor(u, len(reel.rows)-1, list)
	if seen := &log.revealed; seen.at != reel.at || seen.filter != reel.filter || seen.list != list {
		seen.at, seen.filter, seen.list = reel.at, reel.filter, list
		log.top = max(min(log.top, reel.row()), s.topFor(u, reel.row(), list))
	}
	switch wheel := u.Wheel(whole); {
	case wheel > 0:
		log.top -= max(1, int(2*wheel))
	case wheel < 0:
		log.top += max(1, int(-2*wheel))
	}
	log.top = max(0, min(lowest, showScrollBar(u, track, log.top, lowest, len(reel.rows))))

	s.showDate(u, heading, reel.rows[log.top])
	picked := reel.at
	for number := log.top; number < len(reel.rows); number++ {
		r := s.layRow(u, number, list)
		if r.dated && number == log.top {
			r.dated, r.height = false, r.height-dateHeight
		}
		if r.height > list.H && number > log.top {
			break
		}
		if s.showRow(u, list.CutTop(r.height), r) {
			picked = r.index
		}
	}
	if u.Input().Pressed && u.Hovering(whole) && !u.Hovering(track) {
		// The first click of two may have moved the rows.
		if s.player.playing = false; u.Doubled() {
			s.replay(shell)
		} else {
			reel.at = picked
		}
	}
}

func showScrollBar(u *ui.UI, track ui.Rect, top, lowest, rows int) int {
	if lowest == 0 {
		return 0
	}
	touch := u.Touch("history/scroll", track, false)
	length := max(28, track.H*float64(rows-lowest)/float64(rows))
	if touch.Held {
		top = int((u.Input().Y-track.Y-length/2)/(track.H-length)*float64(lowest) + 0.5)
	}
	thumb := paint.Box{Radius: 3, Fill: paint.Faint}
	if touch.Lit() || touch.Held {
		thumb.Fill = paint.Accent
	}
	track = track.CutRight(6)
	u.Box(track, paint.Box{Radius: 3, Fill: paint.Ink})
	track.Y, track.H = track.Y+(track.H-length)*max(0, min(1, float64(top)/float64(lowest))), length
	u.Box(track, thumb)
	return top
}

func (s *Scene) showDate(u *ui.UI, r ui.Rect, index int) {
	r = r.Inset(ui.Gap, 0)
	u.Run(&r, s.date(index), ui.Heading.In(paint.Accent), 10)
	u.Rule(r)
}

// showRow reports whether the cursor is on the row.
func (s *Scene) showRow(u *ui.UI, line ui.Rect, r row) bool {
	if r.dated {
		s.showDate(u, line.CutTop(dateHeight), r.index)
	}
	u.Mark(fmt.Sprint("history/event/", r.index), line)
	hovered := u.Hovering(line)
	if hovered {
		u.Point()
	}
	if hovered || r.index == s.reel.at {
		u.Tile(line, r.index == s.reel.at)
	}
	style, tint := logStyle().In(paint.Mix(paint.Bright, paint.Dim, 0.55)), ui.Tint(r.Icon)
	if r.index == s.reel.at || headlineFilter.passes(s.reel.entries[r.index]) {
		style.Colour = paint.Bright
	}
	if r.Actor != engine.Neutral {
		tint = page.Readable(s.table.Colour(r.Actor))
	}
	line = line.Inset(0, rowPad)
	u.Icon(ui.Rect{X: line.X, Y: line.Y, W: iconRoom, H: style.Leading()}, r.Icon, 19, tint)
	line.CutLeft(iconRoom)
	line.CutRight(rowPad)
	u.Paragraph(&line, r.Text, style)
	if r.Round != nil {
		for _, side := range r.Round.Sides {
			if shotByShot(r.Round) {
				s.showDice(u, &line, side, r.stacks)
			} else {
				s.showSide(u, &line, side, r.stacks)
			}
		}
	}
	if r.stacks {
		s.showThrows(u, &line, r.Actor, r.Throws)
	}
	return hovered
}
