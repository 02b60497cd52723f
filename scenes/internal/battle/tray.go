package battle

import (
	"fmt"
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/pips"
	"coldfront/scenes/internal/sheet"
	"coldfront/scenes/internal/table"
)

// tray shows the dice of the shown round.
type tray struct {
	u     *ui.UI
	table *table.Table
	round *engine.Round
	notes []engine.Story
	// elapsed is the time since the dice were thrown, in seconds.
	elapsed float64
}

func (r *Report) tray(u *ui.UI, t *table.Table) tray {
	rolled := r.rolled(r.round)
	tr := tray{u: u, table: t, round: r.Rounds[rolled], elapsed: math.Inf(1)}
	if s := r.show; s != nil && s.rolling > 0 && !s.director.Calm {
		// Fewer steps spare the panels some repainting.
		const steps = 30
		tr.elapsed = math.Floor((prelude(tr.round)-s.rolling)*steps) / steps
	}
	for round := rolled; round <= r.round; round++ {
		// What a round's rules did would give its outcome away.
		if round == r.round && r.show != nil && r.show.rolling > 0 {
			break
		}
		for _, rule := range r.rules[round] {
			if lesson := u.Say(rule.Lesson); lesson != "" && slices.ContainsFunc(tr.notes, func(n engine.Story) bool { return u.Say(n.Lesson) == lesson }) {
				rule.Text = rule.Brief
			}
			tr.notes = append(tr.notes, rule)
		}
		for _, note := range r.Rounds[round].Notes {
			tr.notes = append(tr.notes, engine.Story{Text: note})
		}
	}
	return tr
}

func (tr tray) rolling() float64 { return 1 - script.Progress(tr.elapsed, 0, rollLength) }

const (
	totalHeight           = 32
	termHeight            = 26
	lowestLine, usualLine = 24, 42
	secondRow             = 22 // what a line grows by to hold one
)

// lengthy is 1 for a throw with too many dice for one row, and otherwise 0.
func lengthy(throw engine.Throw) int {
	const row = 5
	if pips.Count(throw) > row {
		return 1
	}
	return 0
}

// holdsNotes reports whether an area has room for the notes under the throws and their terms.
func (tr tray) holdsNotes(area ui.Rect) bool {
	const fairLine, heap = 28, 110
	need := 0.0
	for _, army := range tr.round.Sides {
		dice := float64(len(army.Throws)) * fairLine
		if len(army.Throws) == 1 && army.Throws[0].Sides == 2 {
			dice = heap
		}
		need = max(need, dice+float64(len(tr.flow(army.Terms, area.W/2-28)))*termHeight)
	}
	return totalHeight+need+tr.notesHeight(area.W-14)+5 <= area.H
}

// show fills an area with both sides' throws, and with the tables and the notes that it still holds.
func (tr tray) show(area ui.Rect, lookups []engine.Lookup) {
	u, gap := tr.u, min(28, area.W/30)
	for side := range tr.round.Sides {
		tr.total(area.Column(side, 2, gap), side)
	}
	area.CutTop(totalHeight + 3)
	width := (area.W - gap) / 2
	var lines, terms int
	for _, army := range tr.round.Sides {
		lines, terms = max(lines, len(army.Throws)), max(terms, len(tr.flow(army.Terms, width-14)))
	}
	tables := float64((len(lookups)+1)/2) * (lookupHead + lookupRow)
	room := area.H - float64(terms)*termHeight - tables - tr.notesHeight(area.W-14) - 2
	// A side's only throw is a heap, and has all the room.
	line := max(lowestLine, min(usualLine, room/float64(max(1, lines))))
	if lines == 1 {
		line = max(36, min(150, room))
	}
	// Long throws get more room, for their dice to lie in two rows.
	most := 0
	for _, army := range tr.round.Sides {
		long := 0
		for _, throw := range army.Throws {
			if long += lengthy(throw); lines > 1 {
				most = max(most, long)
			}
		}
	}
	if most > 0 {
		const fairLine = 30 // the others give way down to this
		line = max(min(line, fairLine), min(line, (room-secondRow*float64(most))/float64(lines)))
	}
	extra := max(0, min(secondRow, (room-line*float64(lines))/float64(max(1, most))))
	u.Scroll("battle/tray", area, func(list *ui.Rect) {
		throws := list.CutTop(line*float64(lines) + extra*float64(most))
		for side, army := range tr.round.Sides {
			tr.throws(throws.Column(side, 2, gap), army, line, extra)
		}
		showTerms := func() {
			factors := list.CutTop(float64(terms) * termHeight)
			for side, army := range tr.round.Sides {
				tr.terms(factors.Column(side, 2, gap), army.Terms)
			}
		}
		// If anything must be scrolled to, it is the terms.
		if room < line*float64(lines)-1 {
			defer showTerms()
		} else {
			showTerms()
		}
		var pair ui.Rect
		for i := range lookups {
			if i%2 == 0 {
				pair = list.CutTop(lookupHead + lookupRow)
			}
			tr.lookup(pair.Column(i%2, 2, gap), i)
		}
		tr.showNotes(list)
	})
}

// total heads a side's throws with what they came to.
func (tr tray) total(column ui.Rect, side int) {
	u, army := tr.u, tr.round.Sides[side]
	line, colour := column.CutTop(totalHeight), tr.table.Colour(army.Seat)
	u.Box(line, paint.Box{Radius: 6, Fill: paint.Fade(colour, 0.24), Border: paint.Fade(colour, 0.55), Width: 1})
	line = line.Inset(10, 0)
	if total := army.Total; !total.Value.IsZero() {
		value, style := words.Raw("…"), ui.Number.Sized(24).Right().In(paint.Action)
		if tr.rolling() == 0 {
			value = total.Value
			u.Tip(line, ui.Tip{Title: joined(" ", total.Label, value, total.Note), Text: total.Help})
		}
		line.CutRight(max(24, u.Text(line, value, style)) + ui.Gap)
		line.CutRight(u.Text(ui.Rect{X: line.X + line.W*0.4, Y: line.Y, W: line.W * 0.6, H: line.H}, total.Label, ui.Note.Right()) + ui.Gap)
	}
	u.Text(line, [...]words.Text{words.T("Attacker"), words.T("Defender")}[side], ui.Heading.In(paint.Bright))
}

func (tr tray) throws(area ui.Rect, army engine.Side, line, extra float64) {
	const tall = 56
	u, look := tr.u, pips.Look{Colour: tr.table.Colour(army.Seat), Rolling: tr.rolling(), Size: 34}
	switch area = area.Inset(4, 0); {
	case army.Waiting:
		u.Text(area.CutTop(min(area.H, usualLine)), words.T("Yet to roll"), ui.Note.In(paint.Faint).Centred())
	case len(army.Throws) == 0:
		u.Text(area.CutTop(min(area.H, usualLine)), words.T("No dice"), ui.Note.In(paint.Faint).Centred())
	case len(army.Throws) == 1 && (line >= tall || army.Throws[0].Sides == 2):
		throw := army.Throws[0]
		label := throw.Label
		if throw.Need > 0 {
			label = joined(" · ", label, words.T("hits on {0}", pips.Need(throw)))
		}
		if line >= tall {
			u.Labelled(area.CutTop(24), throw.Icon, label, ui.Note.Centred())
		}
		look.Size, look.Align = 44, paint.Centre
		pips.Show(u, area.Inset(0, 2), throw, look)
	default:
		for _, throw := range army.Throws {
			pips.Line(u, area.CutTop(line+extra*float64(lengthy(throw))), throw, look)
		}
	}
}

func termLabel() ui.Style { return ui.Note.Sized(15) }

func termValue() ui.Style { return ui.Strong.Sized(15) }

func (tr tray) termWidth(term engine.Fact) float64 {
	return tr.u.Width(term.Label, termLabel()) + tr.u.Width(term.Value, termValue()) + 24
}

// flow breaks terms into lines.
func (tr tray) flow(terms []engine.Fact, width float64) (lines [][]engine.Fact) {
	left := 0.0
	for _, term := range terms {
		if left -= tr.termWidth(term); left < 0 {
			lines, left = append(lines, nil), width-tr.termWidth(term)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], term)
	}
	return lines
}

// terms sets what bears on a side's result besides the dice.
func (tr tray) terms(area ui.Rect, terms []engine.Fact) {
	u := tr.u
	for _, terms := range tr.flow(terms, area.W) {
		line := area.CutTop(termHeight)
		for _, term := range terms {
			chip := line.CutLeft(min(line.W, tr.termWidth(term))).Inset(2, 2)
			u.Tile(chip, false)
			u.Tip(chip, ui.Tip{Title: joined(" ", term.Label, term.Value, term.Note), Text: term.Help})
			chip = chip.Inset(7, 0)
			chip.CutRight(u.Text(chip, term.Value, termValue().Right().In(sheet.Ink(term.Tone))) + 4)
			u.Text(chip, term.Label, termLabel())
		}
	}
}

const noteIcon, noteDice = 28, 28

func noteStyle() ui.Style { return ui.Body.Sized(17) }

func (tr tray) notesHeight(width float64) (height float64) {
	for _, note := range tr.notes {
		height += tr.u.Height(note.Text, width-noteIcon, noteStyle()) + 4 + float64(len(note.Throws))*noteDice
	}
	return height
}

// showNotes explains the special rules that took effect.
func (tr tray) showNotes(list *ui.Rect) {
	for _, note := range tr.notes {
		line, icon := list.CutTop(tr.u.Height(note.Text, list.W-noteIcon, noteStyle())+4).Moved(0, 2), note.Icon
		if icon == "" {
			icon = "info"
		}
		tr.u.Icon(ui.Rect{X: line.X, Y: line.Y, W: 20, H: noteStyle().Leading()}, icon, 19, paint.Action)
		line.CutLeft(noteIcon)
		tr.u.Paragraph(&line, note.Text, noteStyle())
		for _, throw := range note.Throws {
			line := list.CutTop(noteDice)
			line.CutLeft(noteIcon)
			pips.Line(tr.u, line, throw, pips.Look{})
		}
	}
}

// float sets the notes in the sky, as wide as they need.
func (tr tray) float(sky ui.Rect) {
	if len(tr.notes) == 0 {
		return
	}
	const pad = 12
	width := 0.0
	for _, note := range tr.notes {
		width = max(width, tr.u.Width(note.Text, noteStyle())+noteIcon+2*pad+16, 360)
	}
	width = min(width, sky.W, 760)
	// Short of room, only the latest rule is explained.
	for i := 0; i < len(tr.notes)-1 && tr.notesHeight(width-2*pad-14)+2*ui.Gap > sky.H; i++ {
		if note := &tr.notes[i]; !note.Lesson.IsZero() {
			note.Text = note.Brief
		}
	}
	card := sky.Middle(width, sky.H)
	card.H = min(sky.H, tr.notesHeight(width-2*pad-14)+2*ui.Gap)
	tr.u.Panel(card)
	tr.u.Scroll(fmt.Sprint("battle/notes/", tr.round.Number), card.Inset(pad, ui.Gap-1), tr.showNotes)
}
