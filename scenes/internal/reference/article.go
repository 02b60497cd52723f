package reference

import (
	"fmt"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

// widestLine keeps prose comfortable to read.
const widestLine = 980

func (s *Scene) showArticle(u *ui.UI, r ui.Rect, article *engine.Article) {
	body := ui.Body.In(paint.Mix(paint.Bright, paint.Dim, 0.3))
	if r.H > 800 {
		body.Size = 20
	}
	u.Scroll(s.scrollID(), r, func(text *ui.Rect) {
		text.W = min(text.W-ui.Gap, widestLine)
		showTitle(u, text, article.Icon, article.Title)
		u.Paragraph(text, article.Lead, body.Sized(body.Size+3).In(paint.Accent))
		text.CutTop(ui.Padding)
		if len(article.Figures) > 0 {
			tiles := text.CutTop(78)
			for i, fact := range article.Figures {
				showFigure(u, i, tiles.Column(i, max(3, len(article.Figures)), 10), fact)
			}
			text.CutTop(ui.Padding)
		}
		for i, passage := range article.Passages {
			inner := *text
			u.Icon(ui.Rect{X: inner.X, Y: inner.Y, W: 38, H: 30}, passage.Icon, 26, ui.Tint(passage.Icon))
			inner.CutLeft(52)
			u.Text(inner.CutTop(30), passage.Heading, ui.Strong.Sized(body.Size+1))
			u.Paragraph(&inner, passage.Text, body)
			for j, sum := range passage.Sums {
				inner.CutTop(ui.Gap)
				showSum(u, fmt.Sprint("reference/sum/", i, "/", j), inner.CutTop(76), sum)
			}
			text.CutTop(inner.Y - text.Y + ui.Padding)
		}
	})
}

func showFigure(u *ui.UI, index int, r ui.Rect, fact engine.Fact) {
	u.Tile(r, false)
	page.Explain(u, fmt.Sprint("reference/figure/", index), r, ui.Tip{Title: fact.Label, Text: fact.Help})
	r = r.Inset(12, ui.Gap)
	u.Icon(r.CutLeft(38), fact.Icon, 34, ui.Tint(fact.Icon))
	r.CutLeft(12)
	u.Text(r.CutTop(38), fact.Value, ui.Number.Sized(30).In(paint.Action))
	u.Text(r, fact.Label, ui.Note)
}

// showSum sets the terms side by side, with signs between them.
func showSum(u *ui.UI, id string, r ui.Rect, sum engine.Sum) {
	const signWidth = 26
	terms := len(sum.Terms)
	r.W = min(r.W, float64(terms+1)*170)
	u.Tile(r, false)
	for i := range terms + 1 {
		cell := r.Inset(ui.Gap, 6).Column(i, terms+1, signWidth)
		fact, sign, colour := sum.Result, "=", paint.Action
		if i < terms {
			fact, sign, colour = sum.Terms[i], "×", paint.Bright
		}
		page.Explain(u, fmt.Sprint(id, "/", i), cell, ui.Tip{Text: fact.Help})
		value := cell.CutTop(40)
		if i > 0 {
			u.Text(ui.Rect{X: value.X - signWidth, Y: value.Y, W: signWidth, H: value.H}, words.Raw(sign), ui.Note.Sized(26).Centred())
		}
		u.Text(value, fact.Value, ui.Number.Sized(30).In(colour).Centred())
		u.Labelled(cell, fact.Icon, fact.Label, ui.Note.Centred())
	}
}
