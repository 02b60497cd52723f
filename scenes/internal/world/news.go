package world

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/pips"
	"coldfront/scenes/internal/table"
)

const (
	newsIcon    = 34
	newsTall    = 400
	newsHeader  = 28
	throwHeight = 32
	watchHeight = 32
	// leastNews is the height below which the news cannot stand beside a desk.
	leastNews = 200
)

func newsStyle() ui.Style { return ui.Body.Sized(17) }

func tollStyle() ui.Style { return ui.Body.Sized(15).In(paint.Mix(paint.Danger, paint.White, 0.6)) }

func (s *Scene) openNews() {
	s.closePanels()
	s.selection.clear()
	news := s.table.News()
	s.news, s.briefing.crowded = &news, false
}

// briefing keeps track of the news that the seat has had.
type briefing struct {
	read int  // how much of the history the news on screen has covered
	owed bool // the seat's turn has come, and it has not seen the news since
	// crowded is set if the news has no room beside the desk that is due, which then waits for it.
	crowded bool
}

// brief opens the news that is owed, over any desk, once no battle is in the way.
// Where a turn has a part that all play at once, that is a second time in the turn.
func (s *Scene) brief() {
	if !s.briefing.owed || s.news != nil || s.table.Guide().Engagement() != nil {
		return
	}
	s.briefing.owed = false
	if news := s.table.News().Since(s.briefing.read); len(news.Losses) > 0 || s.turns() > 1 && len(news.All()) > 0 {
		s.openNews()
		s.news = &news
	}
}

// showNews sums up what happened since the seat's last turn. Pointing at an
// item shows its place, and clicking a battle replays it. Beside a desk, it stands in the corner.
func (s *Scene) showNews() {
	u := s.ui
	width, beside := float64(cardWidth), s.office.open != nil
	if beside {
		width = noteWidth
	}
	sections := []struct {
		heading words.Text
		items   []table.Item
	}{{words.T("Your losses"), s.news.Losses}, {words.T("Headlines"), s.news.Headlines}, {words.T("Your affairs"), s.news.Yours}, {words.T("Elsewhere"), s.news.Elsewhere}}
	height, tallest := headerHeight+16.0, float64(newsTall)
	for i, section := range sections {
		if len(section.items) > 0 {
			height += newsHeader
		}
		for _, item := range section.items {
			height += s.itemHeight(item, width-34)
		}
		if i == 0 { // losses need no scrolling
			tallest = max(tallest, height+newsHeader)
		}
	}
	quiet := len(s.news.All()) == 0
	if quiet {
		height += newsHeader
	}
	var r ui.Rect
	if height = min(tallest, height); !beside {
		r = s.sideSlot(width, height)
	} else if r, beside = s.cornerCard(min(height, max(leastNews, s.corner.H))); !beside {
		s.office.close()
		s.office.called, s.briefing.crowded = call{}, true
		return
	}
	s.briefing.read, s.briefing.owed = len(s.table.History()), false
	u.Panel(r)
	day, _ := s.table.Guide().Clock()
	closed := s.closeButton("news/close", s.header(&r, s.table.Colour(s.table.Seat()), day, words.T("Since your last turn"), 32))

	u.Scroll("news/list", r.Inset(10, 7), func(list *ui.Rect) {
		if quiet {
			u.Text(list.CutTop(newsHeader).Inset(ui.Gap, 0), words.T("Nothing to report."), ui.Note)
		}
		for _, section := range sections {
			if len(section.items) > 0 {
				u.Text(list.CutTop(newsHeader).Inset(ui.Gap, 0), section.heading, ui.Heading)
			}
			for _, item := range section.items {
				s.showItem(list, "news", item)
			}
		}
	})
	if closed || u.Key(ebiten.KeyEnter) {
		s.news = nil
	}
}

func (s *Scene) itemHeight(item table.Item, width float64) float64 {
	width -= newsIcon + 6
	height := s.ui.Height(gist(item), width, newsStyle()) + s.ui.Height(item.Toll, width, tollStyle()) + s.ui.Height(item.Dealt, width, tollStyle())
	if item.Fought {
		height += watchHeight
	}
	return height + float64(len(item.Throws)*throwHeight) + ui.Gap
}

// watch replays an item's battle, or else shows its place.
func (s *Scene) watch(item table.Item) {
	if replay := battle.Replay(s.table, item.Index); replay != nil {
		s.shell.Push(replay)
	} else {
		s.frame(s.slot(cardWidth, newsTall), item.To, item.From)
	}
}

func (s *Scene) showItem(list *ui.Rect, id string, item table.Item) {
	u := s.ui
	line := list.CutTop(s.itemHeight(item, list.W))
	if item.Fought {
		button, r := ui.Button{Label: words.T("Watch the battle"), Icon: "play", Size: 13}, line.CutBottom(watchHeight)
		r.CutLeft(newsIcon)
		r.W = min(r.W, u.ButtonWidth(button))
		if u.Button(fmt.Sprint(id, "/watch/", item.Index), r.CutTop(watchHeight-5), button) {
			s.watch(item)
		}
	}
	if item.To != board.None {
		touch := u.Touch(fmt.Sprint(id, "/item/", item.Index), line, false)
		if touch.Lit() {
			u.Tile(line, true)
			s.pointed = &item.Story
		}
		if !item.Brief.IsZero() && item.Cue != engine.CueRule {
			u.Explain(touch, line, ui.Tip{Text: words.Join("\n", item.Text, words.T("Click to see the battle."))})
		}
		if touch.Clicked {
			s.watch(item)
		}
	}
	if !item.Brief.IsZero() && (item.To == board.None || item.Cue == engine.CueRule) {
		u.Tip(line, ui.Tip{Text: item.Text})
	}
	tint, style := ui.Tint(item.Icon), newsStyle()
	if item.From != board.None {
		tint = s.table.Colour(item.Actor)
	}
	if item.Setback || item.Subject == s.table.Seat() && item.Subject != engine.Neutral && item.Cue != engine.CueHeld && item.Cue != engine.CueRule {
		style.Colour = paint.Danger
	}
	line = line.Inset(0, 4)
	u.Icon(ui.Rect{X: line.X, Y: line.Y, W: newsIcon, H: style.Leading()}, item.Icon, 19, tint)
	line.CutLeft(newsIcon)
	line.CutRight(6)
	u.Paragraph(&line, gist(item), style)
	toll := tollStyle()
	if !item.Loss {
		toll.Colour = paint.Dim
	}
	u.Paragraph(&line, item.Toll, toll)
	u.Paragraph(&line, item.Dealt, toll.In(paint.Dim))
	for _, throw := range item.Throws {
		pips.Line(u, line.CutTop(throwHeight), throw, pips.Look{Colour: s.table.Colour(item.Actor)})
	}
}

func gist(item table.Item) words.Text {
	if item.Brief.IsZero() {
		return item.Text
	}
	return item.Brief
}
