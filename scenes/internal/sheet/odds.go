package sheet

import (
	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// ChancesHeight is the room that ShowChances needs.
func ChancesHeight(u *ui.UI, chances []engine.Chance, width, size float64) float64 {
	labels := ui.Note.Leading()
	for i, chance := range chances {
		labels = max(labels, u.Height(chance.Label, ui.Rect{W: width}.Column(i, len(chances), 4).W, chanceStyle(len(chances))))
	}
	return size + 10 + labels
}

func chanceStyle(chances int) ui.Style {
	if chances > 2 {
		return ui.Note.Sized(14).Centred()
	}
	return ui.Note.Centred()
}

// ShowChances sets chances side by side, each with its label beneath. Stale ones are dimmed.
func ShowChances(u *ui.UI, area ui.Rect, chances []engine.Chance, fresh bool, size float64) {
	for i, chance := range chances {
		cell, style := area.Column(i, len(chances), 4), ui.Number.Sized(size).In(paint.Action).Centred()
		switch {
		case !fresh || chance.Grave && chance.P == 0:
			style.Colour = paint.Dim
		case chance.Grave:
			style.Colour = paint.Danger
		}
		u.Tip(cell, ui.Tip{Text: chance.Help})
		u.Text(cell.CutTop(size+8), words.Chance(chance.P), style)
		u.Paragraph(&cell, chance.Label, chanceStyle(len(chances)))
	}
}

// Losses says what a fight is expected to cost.
func Losses(odds engine.Odds) words.Text {
	if !odds.LossNote.IsZero() {
		return odds.LossNote
	}
	return words.T("Expected losses: {0} yours, {1} theirs", words.Decimal(odds.Losses[0], 1), words.Decimal(odds.Losses[1], 1))
}

const oddsSize = 30

func lossesStyle() ui.Style { return ui.Body.Sized(16).Centred() }

// OddsHeight is the room that ShowOdds needs.
func OddsHeight(u *ui.UI, odds engine.Odds, width float64) float64 {
	return ui.Gap + ChancesHeight(u, odds.Chances, width, oddsSize) + u.Height(Losses(odds), width, lossesStyle())
}

// ShowOdds sets the chances of a fight over its losses.
func ShowOdds(u *ui.UI, area ui.Rect, odds engine.Odds, fresh bool) {
	if u.Rule(area.CutTop(ui.Gap)); len(odds.Chances) > 0 {
		ShowChances(u, area.CutTop(ChancesHeight(u, odds.Chances, area.W, oddsSize)), odds.Chances, fresh, oddsSize)
		u.Paragraph(&area, Losses(odds), lossesStyle())
	}
}

func warningStyle() ui.Style {
	return ui.Strong.Sized(16).In(paint.Mix(paint.Danger, paint.White, 0.35))
}

const warningInset = 46

// WarningHeight is the room that ShowWarning needs, which is none for an empty text.
func WarningHeight(u *ui.UI, text words.Text, width float64) float64 {
	if text.IsZero() {
		return 0
	}
	return u.Height(text, width-warningInset, warningStyle()) + 20
}

// ShowWarning sets a grave consequence where it cannot be missed.
func ShowWarning(u *ui.UI, area ui.Rect, text words.Text) {
	if text.IsZero() {
		return
	}
	area = area.Inset(0, 4)
	u.Box(area, paint.Box{Radius: 7, Fill: paint.Fade(paint.Danger, 0.14), Border: paint.Fade(paint.Danger, 0.6), Width: 1})
	u.Icon(area.CutLeft(warningInset-ui.Gap), "warning", 22, paint.Danger)
	area.CutRight(ui.Gap)
	u.Block(area, text, warningStyle())
}
