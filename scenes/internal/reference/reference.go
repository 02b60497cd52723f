// Package reference shows a rule set's primer and tables as a book.
package reference

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
	"coldfront/scenes/internal/shelf"
)

// Scene is the open book.
type Scene struct {
	info     engine.Info
	others   *shelf.Shelf
	articles []engine.Article
	tables   []engine.Table
	// open counts through the articles, and on through the tables.
	open   int
	layout layout // of the open table
}

// New opens a rule set's book at its first page. It can change to the others on a shelf, unless that is nil.
func New(rules engine.RuleSet, others *shelf.Shelf) *Scene {
	return &Scene{info: rules.Info(), others: others, articles: rules.Primer(), tables: rules.Book()}
}

// Opaque implements game.Opaque.
func (*Scene) Opaque() {}

// Update implements game.Scene.
func (s *Scene) Update(shell *game.Shell) {
	if page.Hidden(shell, s) {
		return
	}
	u := shell.UI
	bar, room, left := page.Open(u, "book", words.T("Rule book"))
	if s.others == nil {
		u.Run(&bar, s.info.Name, ui.Body.In(paint.Dim), ui.Margin)
	} else if rules := s.others.Tabs(u, "reference/rules", &bar, s.info.ID); rules != nil {
		*s = *New(rules, s.others)
	}
	if keys, style := words.T("Left and Right turn the pages; Page Down scrolls."), ui.Note.Sized(15).In(paint.Faint); u.Width(keys, style) < bar.W {
		u.Text(bar, keys, style.Right())
	}
	gap := page.Spacing(room)
	room = page.Content(room, 1500)
	side := room.CutLeft(min(310, room.W*0.26))
	room.CutLeft(gap)

	// The page comes first, so that it is the one that the keys scroll.
	page.Card(u, room)
	switch inside := room.Inset(gap*1.8, gap*1.3); {
	case s.open < len(s.articles):
		s.showArticle(u, inside, &s.articles[s.open])
	case s.open < s.pages():
		s.showTable(u, inside, &s.tables[s.open-len(s.articles)])
	}
	page.Card(u, side)
	s.showContents(u, side.Inset(ui.Gap, ui.Gap))

	switch {
	case left:
		shell.Pop()
	case page.Repeated(u, ebiten.KeyArrowRight):
		s.turnTo(u, s.open+1)
	case page.Repeated(u, ebiten.KeyArrowLeft):
		s.turnTo(u, s.open-1)
	}
}

func (s *Scene) pages() int { return len(s.articles) + len(s.tables) }

func entryID(index int) string { return "reference/page/" + strconv.Itoa(index) }

func (s *Scene) turnTo(u *ui.UI, index int) {
	s.open = max(0, min(s.pages()-1, index))
	u.Focus(entryID(s.open))
}

// scrollID differs by page, so that each starts at its top.
func (s *Scene) scrollID() string { return "reference/text/" + s.info.ID + strconv.Itoa(s.open) }

func (s *Scene) showContents(u *ui.UI, r ui.Rect) {
	const headingHeight = 30
	pitch := max(25, min(46, (r.H-2*headingHeight)/float64(max(1, s.pages()))))
	entry := func(list *ui.Rect, index int, icon string, title words.Text) {
		line := list.CutTop(pitch)
		touch, style := u.Touch(entryID(index), line, false), ui.Body.Sized(min(18, pitch*0.6))
		if touch.Clicked {
			s.open = index
		}
		tint := paint.Dim
		if index == s.open {
			style.Colour, tint = paint.Action, paint.Action
		}
		if index == s.open || touch.Lit() {
			u.Tile(line, index == s.open)
		}
		u.Icon(line.CutLeft(44), icon, min(24, pitch*0.7), tint)
		u.Text(line.Inset(2, 0), title, style)
	}
	u.Scroll("reference/contents", r, func(list *ui.Rect) {
		u.Text(list.CutTop(headingHeight).Inset(10, 0), words.T("How to play"), ui.Heading)
		for i, article := range s.articles {
			entry(list, i, article.Icon, article.Title)
		}
		u.Text(list.CutTop(headingHeight).Inset(10, 0), words.T("Tables"), ui.Heading)
		for i, table := range s.tables {
			entry(list, len(s.articles)+i, table.Icon, table.Title)
		}
	})
}

func showTitle(u *ui.UI, r *ui.Rect, icon string, title words.Text) {
	line := r.CutTop(44)
	u.Icon(line.CutLeft(38), icon, 36, ui.Tint(icon))
	line.CutLeft(14)
	u.Text(line, title, ui.Title.Sized(30))
	r.CutTop(ui.Gap)
}
