package world

import (
	"slices"

	"coldfront/engine"
	"coldfront/game/ui"
)

const (
	factsHeight  = 80
	factsPerRow  = 3
	errandHeight = 36
)

func cardWarningStyle(warning engine.Fact) ui.Style {
	return ui.Strong.Sized(17).In(ui.Tint(warning.Icon))
}

// factRows sets facts three to a row, or two if their words are long.
func (s *Scene) factRows(card engine.Card, width float64) (rows [][]engine.Fact, columns int) {
	u, facts := s.ui, slices.Concat(card.Conditions, card.Outlook)
	room := ui.Rect{W: width}.Column(0, factsPerRow, ui.Gap).W
	columns = factsPerRow
	for _, fact := range facts {
		if max(u.Width(fact.Label, ui.Heading)*0.74-32, u.Width(fact.Value, ui.Strong.Sized(17))*0.74, u.Width(fact.Note, ui.Note.Sized(15))*0.74) > room-32 {
			columns = 2
		}
	}
	return slices.Collect(slices.Chunk(facts, columns)), columns
}

func (s *Scene) conditionsHeight(card engine.Card, width float64) float64 {
	height := 0.0
	if rows, _ := s.factRows(card, width); len(rows) > 0 {
		height = float64(len(rows)*(factsHeight-14) + 14)
	}
	if warning := card.Warning; !warning.Value.IsZero() {
		height += s.ui.Height(warning.Value, width-30, cardWarningStyle(warning)) + 10
	}
	if card.Errand != nil {
		height += errandHeight
	}
	return height
}

func (s *Scene) showConditions(list *ui.Rect, card engine.Card, selected bool) {
	u, area := s.ui, list.CutTop(s.conditionsHeight(card, list.W))
	if area.H > 0 {
		u.Rule(area.CutBottom(1))
	}
	rows, columns := s.factRows(card, area.W)
	for _, row := range rows {
		line := area.CutTop(factsHeight - 14)
		for i, fact := range row {
			s.showFact(line.Column(i, columns, ui.Gap).Moved(0, 8), fact)
		}
	}
	if len(rows) > 0 {
		area.CutTop(10)
	}
	if warning, style := card.Warning, cardWarningStyle(card.Warning); !warning.Value.IsZero() {
		line := area.CutTop(u.Height(warning.Value, area.W-30, style) + 10)
		u.Tip(line, ui.Tip{Text: warning.Help})
		u.Icon(line.CutLeft(30).Moved(-4, 0), warning.Icon, 21, style.Colour)
		u.Block(line, warning.Value, style)
	}
	if errand := card.Errand; errand != nil {
		line := area.CutTop(errandHeight).Inset(0, 4)
		if selected {
			s.act("card/halt", line.CutRight(90), errand.Cancel, ui.Plain)
		}
		u.Labelled(line, "move", errand.Text, ui.Strong.Sized(16))
	}
}

func (s *Scene) showFact(cell ui.Rect, fact engine.Fact) {
	u := s.ui
	u.Tip(cell, ui.Tip{Text: fact.Help})
	u.Text(cell.CutTop(22), fact.Label, ui.Heading)
	if fact.Icon != "" {
		u.Icon(cell.CutLeft(26), fact.Icon, 26, ui.Tint(fact.Icon))
		cell.CutLeft(6)
	}
	if fact.Note.IsZero() {
		u.Squeeze(cell.CutTop(40), fact.Value, ui.Strong.Sized(17))
		return
	}
	u.Squeeze(cell.CutTop(22), fact.Value, ui.Strong.Sized(17))
	u.Squeeze(cell.CutTop(20), fact.Note, ui.Note.Sized(15))
}
