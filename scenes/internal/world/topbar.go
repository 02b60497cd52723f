package world

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const (
	topBarHeight = 52
	barGap       = 18
)

// detail is how much the top bar shows. It sheds a level at a time until it fits.
type detail int

const (
	withNothing detail = iota
	withScores
	withLabels
	withNotes
	withNames
	withLogo
)

// barPiece is a part of the top bar: its width, and how to draw it there.
type barPiece struct {
	width float64
	show  func(ui.Rect)
}

func (s *Scene) showTopBar() {
	u := s.ui
	bar := ui.Rect{W: u.Screen.W, H: topBarHeight}
	u.Cover(bar)
	u.Box(bar.Inset(-30, 0), paint.Box{Fill: paint.PanelTop, FillBottom: paint.PanelBottom, Shadow: paint.Fade(paint.Ink, 0.8), Blur: 16})
	u.Fill(ui.Rect{Y: topBarHeight - 1, W: bar.W, H: 1}, paint.PanelEdge)

	bar = bar.Inset(10, 0)
	s.showBarButtons(&bar)
	u.Rule(bar.CutRight(barGap).Inset(0, 12))
	bar.CutLeft(10)

	var left, right []barPiece
	for level := withLogo; level >= withNothing; level-- {
		left, right = s.gaugePieces(level), s.playerPieces(level)
		need := float64(len(left)) * min(2*barGap, u.Screen.W/60)
		for _, piece := range slices.Concat(left, right) {
			need += piece.width
		}
		if need <= bar.W {
			break
		}
	}
	for _, piece := range slices.Backward(right) {
		piece.show(bar.CutRight(piece.width))
	}
	for i, piece := range left {
		if i > 0 {
			u.Rule(bar.CutLeft(min(2*barGap, u.Screen.W/60)).Middle(1, 28))
		}
		piece.show(bar.CutLeft(piece.width))
	}
}

func (s *Scene) showBarButtons(bar *ui.Rect) {
	u := s.ui
	button := func(id, icon string, help words.Text, key string) bool {
		return u.Button(id, bar.CutRight(38).Middle(38, 38), ui.Button{Icon: icon, Weight: ui.Flat, Help: help, Key: key})
	}
	if button("bar/menu", "settings", words.T("Save, load, settings and the way out."), "Esc") {
		s.exits.Menu()
	}
	// On a narrow screen these two are left to the menu.
	roomy := u.Screen.W >= 1300
	if roomy && button("bar/reference", "book", words.T("The rule book."), "F1") {
		s.exits.Reference()
	}
	if roomy && button("bar/history", "history", words.T("History: the whole game on the map, graphs and luck."), "H") || u.Key(ebiten.KeyH) {
		s.exits.History()
	}
	if (button("bar/news", "list", words.T("What happened since your last turn."), "S") || u.Key(ebiten.KeyS)) && s.table.Guide().Engagement() == nil {
		s.openNews()
	}
	if s.exits.Company != nil {
		s.exits.Company.ShowBar(bar)
	}
}

// run is a row of texts that belong together.
type run []struct {
	text  words.Text
	style ui.Style
}

func (s *Scene) runWidth(texts run) float64 {
	width := 0.0
	for _, t := range texts {
		if !t.text.IsZero() {
			width += s.ui.Width(t.text, t.style) + ui.Gap
		}
	}
	return width
}

func (s *Scene) showRun(r *ui.Rect, texts run) {
	for _, t := range texts {
		s.ui.Run(r, t.text, t.style, ui.Gap)
	}
}

func (s *Scene) gaugePieces(level detail) []barPiece {
	var pieces []barPiece
	if level >= withLogo {
		light := ui.Title.Sized(22).In(paint.Accent)
		light.Font = paint.TitleRegular
		pieces = append(pieces, s.iconPiece("logo", run{{words.Raw("Cold"), ui.Title.Sized(22)}, {words.Raw("Front"), light}}, words.Text{}))
	}
	day, hour := s.table.Guide().Clock()
	clock := ui.Number.Sized(21).In(paint.Dim)
	clock.Font = paint.TitleRegular
	texts := run{{day, ui.Title.Sized(21)}, {hour, clock}}
	if level < withNotes {
		texts = texts[:1]
	}
	var warning words.Text
	if s.isLastRound() {
		texts[0].style.Colour, warning = paint.Danger, sheet.Lines(s.lastCall.Label, s.lastCall.Help)
	}
	pieces = append(pieces, s.iconPiece("", texts, warning))
	for _, gauge := range s.table.Guide().Gauges() {
		pieces = append(pieces, s.gaugePiece(gauge, level))
	}
	return pieces
}

func (s *Scene) iconPiece(icon string, texts run, help words.Text) barPiece {
	width := s.runWidth(texts)
	if icon != "" {
		width += 34
	}
	return barPiece{width, func(r ui.Rect) {
		s.ui.Tip(r, ui.Tip{Text: help})
		if icon != "" {
			s.ui.Icon(r.CutLeft(26), icon, 26, ui.Tint(icon))
			r.CutLeft(ui.Gap)
		}
		s.showRun(&r, texts)
	}}
}

func (s *Scene) gaugePiece(gauge engine.Gauge, level detail) barPiece {
	texts := run{{gauge.Label, ui.Strong}, {gauge.Value, ui.Number.In(paint.Action)}}
	if level < withLabels && gauge.Icon != "" && !gauge.Value.IsZero() {
		return s.iconPiece(gauge.Icon, texts[1:], sheet.Lines(gauge.Label, gauge.Note, gauge.Help))
	}
	if level < withNotes {
		return s.iconPiece(gauge.Icon, texts, sheet.Lines(gauge.Note, gauge.Help))
	}
	note := run{{gauge.Note, ui.Note}}
	if gauge.Goal == 0 {
		return s.iconPiece(gauge.Icon, append(texts, note...), gauge.Help)
	}
	length := 60.0
	if level >= withLogo {
		length = 120
	}
	head := s.iconPiece(gauge.Icon, texts, words.Text{})
	return barPiece{head.width + length + 12 + s.runWidth(note), func(r ui.Rect) {
		s.ui.Tip(r, ui.Tip{Text: gauge.Help})
		head.show(r.CutLeft(head.width + 2))
		s.ui.Bar(r.CutLeft(length).Middle(length, 10), float64(gauge.Done)/float64(gauge.Goal), paint.Accent)
		r.CutLeft(10)
		s.showRun(&r, note)
	}}
}

func (s *Scene) playerPieces(level detail) []barPiece {
	u, t := s.ui, s.table
	status, pending := t.View().Status(), t.View().Pending()
	pieces := make([]barPiece, len(s.standings))
	for i, standing := range s.standings {
		seat := engine.Seat(i)
		ink, colour, emblem := paint.Bright, t.Colour(seat), t.Emblem(seat)
		if status.Seats[seat].Out {
			ink, colour, emblem = paint.Faint, paint.Fade(colour, 0.55), "skull"
		} else if presence := s.presence(seat); presence.Icon != "" {
			ink, emblem = paint.Dim, presence.Icon
		}
		texts, pad := run{{t.Guide().SeatName(seat), ui.Body.In(ink)}, {words.Raw("·"), ui.Note}, {words.Int(standing.Score), ui.Strong.In(paint.Mix(ink, paint.Dim, 0.6))}}, 12.0
		if level < withNames {
			texts, pad = slices.Delete(texts, 0, 2), 5
		}
		if level < withScores {
			texts = nil
		}
		pieces[i] = barPiece{s.runWidth(texts) + 14 + 2*pad, func(r ui.Rect) {
			r = r.Middle(r.W, 32)
			if decision, due := engine.DecisionOf(pending, seat); due && !decision.Optional {
				u.Box(r, paint.Box{Radius: 16, Fill: paint.Fade(colour, 0.22), Border: colour, Width: 1.5})
			}
			u.Explain(u.Touch(fmt.Sprint("bar/player/", i), r, true), r, s.standingTip(seat))
			r.CutLeft(pad)
			u.Icon(r.CutLeft(16), emblem, 17, colour)
			r.CutLeft(6)
			s.showRun(&r, texts)
		}}
	}
	return pieces
}

func (s *Scene) standingTip(seat engine.Seat) ui.Tip {
	tip := ui.Tip{Title: words.T("{0} · {1}", s.table.Name(seat), s.table.Setup.Players[seat].Level.Name()), Text: s.presence(seat).Label}
	for _, fact := range s.standings[seat].Facts {
		tip.Rows = append(tip.Rows, ui.TipRow{Icon: fact.Icon, Label: fact.Label, Value: fact.Value})
	}
	return tip
}
