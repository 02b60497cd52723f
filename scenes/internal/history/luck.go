package history

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

// verdict puts a fortune into plain words.
func verdict(f fortune) (title, detail words.Text, colour color.RGBA) {
	switch {
	case f.rounds == 0:
		return words.T("No battles yet"), words.Text{}, paint.Dim
	case !f.telling():
		return words.T("Too early to say"), words.T("There have been too few dice to judge by."), paint.Dim
	}
	units, rarity := int(math.Round(math.Abs(f.gain()))), f.rarity()
	grades := [...]words.Text{words.T("A little lucky"), words.T("Lucky"), words.T("Very lucky")}
	detail, colour = words.N(units, "{0} unit better off than expected.", "{0} units better off than expected."), paint.Good
	if f.gain() < 0 {
		grades = [...]words.Text{words.T("A little unlucky"), words.T("Unlucky"), words.T("Very unlucky")}
		detail, colour = words.N(units, "{0} unit worse off than expected.", "{0} units worse off than expected."), paint.Danger
	}
	often := words.T("That happens in about 1 game in {0}.", words.Int(oneIn(rarity)))
	switch {
	case units == 0:
		return words.T("Even luck"), words.T("Good and bad dice have cancelled out."), paint.Bright
	case rarity > 0.3:
		title, often, colour = words.T("Even luck"), words.T("That is quite ordinary."), paint.Bright
	case rarity > 0.1:
		title = grades[0]
	case rarity > 0.02:
		title = grades[1]
	case rarity > 0.001:
		title = grades[2]
	default:
		title, often = grades[2], words.T("That happens in fewer than 1 game in {0}.", words.Int(1000))
	}
	return title, words.Join("\n", detail, often), colour
}

// oneIn turns a chance into a round number of tries.
func oneIn(chance float64) int {
	tries, step := 1/max(chance, 1e-6), 1.0
	if tries > 20 {
		step = math.Pow(10, math.Floor(math.Log10(tries)))
	}
	return int(math.Round(tries/step) * step)
}

func (s *Scene) showLuck(u *ui.UI, room ui.Rect) {
	if !s.ledger.readOn(s.reel.chronicle, 10*time.Millisecond) {
		r := room.Middle(360, 60)
		u.Text(r.CutTop(40), words.T("Counting the dice…"), ui.Body.In(paint.Dim).Centred())
		u.Bar(r.CutTop(10), float64(s.ledger.read)/float64(len(s.reel.entries)), paint.Accent)
		return
	}
	gap := page.Spacing(room) * 0.7
	room = page.Content(room, 1500)
	u.Paragraph(&room, words.T("Each battle round that you know of is set against the losses that its two armies had to expect. Luck is the difference, over the whole game. Strikes from afar are not counted."), ui.Body.Sized(17).In(paint.Accent))
	room.CutTop(gap)
	var seats []engine.Seat
	for seat := range s.table.Setup.Players {
		seats = append(seats, engine.Seat(seat))
	}
	if s.ledger.of(engine.Neutral).rounds > 0 {
		seats = append(seats, engine.Neutral)
	}
	pitch := max(92, min(140, room.H/float64(len(seats))))
	u.Scroll("history/luck", room, func(list *ui.Rect) {
		for _, seat := range seats {
			card := list.CutTop(pitch)
			card.CutBottom(gap)
			s.showFortune(u, card, seat)
		}
	})
}

func (s *Scene) showFortune(u *ui.UI, r ui.Rect, seat engine.Seat) {
	f, id, colour := *s.ledger.of(seat), fmt.Sprint("history/luck/", seat), s.table.Colour(seat)
	page.Card(u, r)
	u.Box(ui.Rect{X: r.X + 1, Y: r.Y + 12, W: 4, H: r.H - 24}, paint.Box{Radius: 2, Fill: colour})
	r = r.Middle(r.W-2*ui.Padding, min(r.H-14, 88))
	whole := r.W

	who := r.CutLeft(whole*0.16).Middle(whole*0.16, 50)
	u.Icon(who.CutLeft(28), s.emblem(seat), 26, page.Readable(colour))
	who = who.Inset(10, 0)
	u.Text(who.CutTop(28), s.name(seat), ui.Strong.Sized(21))
	u.Text(who, words.N(f.rounds, "{0} round", "{0} rounds"), ui.Note.Sized(15))

	figures := r.CutRight(whole * 0.29)
	showLosses(u, id+"/lost", figures.Column(0, 2, ui.Gap), f.lost, words.T("Lost"), words.T("This player's units that died in battle, and how many would have with average dice."))
	showLosses(u, id+"/destroyed", figures.Column(1, 2, ui.Gap), f.destroyed, words.T("Destroyed"), words.T("The enemy units that this player killed in battle, and how many average dice would have."))
	title, detail, ink := verdict(f)
	showBell(u, id+"/bell", r.CutRight(whole*0.23).Inset(ui.Padding, 0), f, ink)

	style := ui.Note.Sized(min(17, r.H*0.22))
	r = r.Middle(r.W, 28+u.Height(detail, r.W, style))
	u.Text(r.CutTop(28), title, ui.Title.Sized(22).In(ink))
	u.Paragraph(&r, detail, style)
}

func showLosses(u *ui.UI, id string, r ui.Rect, l losses, label, help words.Text) {
	u.Tile(r, false)
	page.Explain(u, id, r, ui.Tip{Title: label, Text: help})
	r = r.Inset(6, 4)
	unit := r.H / 7
	u.Text(r.CutTop(2*unit), label, ui.Heading.Sized(13).Centred())
	u.Text(r.CutTop(3*unit), words.Int(l.actual), ui.Number.Sized(min(28, 2.7*unit)).Centred())
	u.Text(r, words.T("{0} expected", words.Decimal(l.Mean, 1)), ui.Note.Sized(15).Centred())
}

// showBell draws how often each kind of luck comes about, and marks the seat's.
func showBell(u *ui.UI, id string, r ui.Rect, f fortune, ink color.RGBA) {
	const bars, reach = 31, 3.1 // standard deviations to each side
	page.Explain(u, id, r, ui.Tip{Text: words.T("How the same battles could have gone, from the worst luck to the best. The taller a bar, the more often it happens. The mark is this game.")})
	labels, own := r.CutBottom(16), -1
	u.Text(labels.Column(0, 2, 0), words.T("worse"), ui.Note.Sized(13).In(paint.Faint))
	u.Text(labels.Column(1, 2, 0), words.T("better"), ui.Note.Sized(13).In(paint.Faint).Right())
	if f.telling() {
		own = max(0, min(bars-1, int((f.gain()/f.spread()/reach+1)/2*bars)))
	}
	r.CutTop(12)
	for i := range bars {
		z := (float64(i) + 0.5 - bars/2.0) * 2 * reach / bars
		bar, fill := r.Column(i, bars, 2), paint.Fade(paint.Accent, 0.2)
		bar = bar.CutBottom(max(2, r.H*math.Exp(-z*z/2)))
		switch {
		case i == own:
			fill = ink
			u.Icon(paint.Around(bar.MidX(), bar.Y-8, 16, 16), "down", 16, ink)
		case own >= 0 && ink != paint.Bright && (i > own) == (f.gain() > 0):
			fill = paint.Fade(ink, 0.45)
		}
		u.Box(bar, paint.Box{Radius: 1.5, Fill: fill})
	}
}
