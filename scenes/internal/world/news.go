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
)

func newsStyle() ui.Style { return ui.Body.Sized(17) }

func (s *Scene) openNews() {
	s.closePanels()
	s.selection.clear()
	news := s.table.News()
	s.news = &news
}

// showNews sums up what happened since the seat's last turn. Pointing at an
// item shows its place, and clicking a battle opens its report.
func (s *Scene) showNews() {
	u := s.ui
	sections := []struct {
		heading words.Text
		items   []table.Item
	}{{words.T("Headlines"), s.news.Headlines}, {words.T("Your affairs"), s.news.Yours}, {words.T("Elsewhere"), s.news.Elsewhere}}
	height := headerHeight + 16.0
	for _, section := range sections {
		if len(section.items) > 0 {
			height += newsHeader
		}
		for _, item := range section.items {
			height += s.itemHeight(item, cardWidth-20)
		}
	}
	r := s.sideSlot(cardWidth, min(newsTall, height))
	u.Panel(r)
	day, _ := s.table.Guide().Clock()
	closed := s.closeButton("news/close", s.header(&r, s.table.Colour(s.table.Seat()), day, words.T("Since your last turn"), 32))

	u.Scroll("news/list", r.Inset(10, 7), func(list *ui.Rect) {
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
	return s.ui.Height(gist(item), width-newsIcon-6, newsStyle()) + float64(len(item.Throws)*throwHeight) + ui.Gap
}

func (s *Scene) showItem(list *ui.Rect, id string, item table.Item) {
	u := s.ui
	line := list.CutTop(s.itemHeight(item, list.W))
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
			if s.report = battle.Gather(s.table, item.Index); s.report == nil {
				s.frame(s.slot(cardWidth, newsTall), item.To, item.From)
			}
		}
	}
	if !item.Brief.IsZero() && (item.To == board.None || item.Cue == engine.CueRule) {
		u.Tip(line, ui.Tip{Text: item.Text})
	}
	tint, style := ui.Tint(item.Icon), newsStyle()
	if item.From != board.None {
		tint = s.table.Colour(item.Actor)
	}
	if item.Subject == s.table.Seat() && item.Subject != engine.Neutral && item.Cue != engine.CueHeld && item.Cue != engine.CueRule {
		style.Colour = paint.Danger
	}
	line = line.Inset(0, 4)
	u.Icon(ui.Rect{X: line.X, Y: line.Y, W: newsIcon, H: style.Leading()}, item.Icon, 19, tint)
	line.CutLeft(newsIcon)
	line.CutRight(6)
	u.Paragraph(&line, gist(item), style)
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
