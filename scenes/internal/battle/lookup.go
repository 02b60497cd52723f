package battle

import (
	"math"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
)

const lookupHead, lookupRow = 50, 23

// run is how far a table's marker has come. Until it sets out, the table would give the dice away.
func (tr tray) run(number int) float64 {
	begins := rollLength + lookupLength*float64(number)
	return script.Progress(tr.elapsed, begins, begins+lookupLength*0.95)
}

// card sets a result table in a panel of its own, at the top of an area.
func (tr tray) card(area ui.Rect, number int) {
	if tr.run(number) == 0 {
		return
	}
	rows := len(tr.round.Lookups[number].Rows)
	if !tr.round.Lookups[number].Columns[0].IsZero() {
		rows++
	}
	rows = min(rows, int((area.H-lookupHead-2*ui.Gap)/lookupRow))
	area.H = lookupHead + float64(max(1, rows))*lookupRow + 2*ui.Gap + 1
	tr.u.Panel(area)
	tr.lookup(area.Inset(10, ui.Gap), number)
}

// lookup reads a result table. Its marker runs to the row that was found, and the rows that have room follow it.
func (tr tray) lookup(area ui.Rect, number int) {
	u, l := tr.u, tr.round.Lookups[number]
	run := tr.run(number)
	if run == 0 {
		return
	}
	if run == 1 {
		u.Tip(area, tableTip(l))
	}
	head := area.CutTop(lookupHead).Inset(6, 0)
	title := head.CutTop(24)
	u.Text(title, l.Title, ui.Heading.In(paint.Bright))
	head = head.Moved(0, -2)
	head.CutRight(u.Text(head, l.Figure, ui.Number.Sized(20).Right().In(paint.Action)) + ui.Gap)
	u.Text(head, l.Working, ui.Body.Sized(16).In(paint.Dim))
	if len(l.Rows) == 0 {
		return
	}

	if !l.Columns[0].IsZero() && area.H >= 3*lookupRow {
		line, style := area.CutTop(lookupRow).Inset(6, 0), ui.Heading.Sized(12.5)
		u.Rule(line.CutBottom(1))
		u.Text(line.CutLeft(line.W*0.3), l.Columns[0], style)
		u.Text(line, l.Columns[1], style.Right())
	}

	// It starts from the end that lies further off, and slows down.
	found, start := max(0, min(l.Found, len(l.Rows)-1)), 0
	if found < len(l.Rows)/2 {
		start = len(l.Rows) - 1
	}
	at := start + int(math.Round(float64(found-start)*(1-(1-run)*(1-run))))
	shown := max(1, min(len(l.Rows), int(area.H/lookupRow)))
	top := max(0, min(at-shown/2, len(l.Rows)-shown))
	for i := top; i < top+shown; i++ {
		line, row, ink := area.CutTop(lookupRow), l.Rows[i], paint.Dim
		switch {
		case i == at && run == 1:
			ink = paint.On(paint.Action)
			u.Box(line, paint.Box{Radius: 5, Fill: paint.Action})
		case i == at:
			ink = paint.Bright
			u.Box(line, paint.Box{Radius: 5, Fill: paint.Fade(paint.Action, 0.18), Border: paint.Action, Width: 1})
		}
		line = line.Inset(6, 0)
		u.Text(line.CutLeft(line.W*0.3), row.Label, ui.Body.Sized(15).In(ink))
		u.Text(line, outcome(row), ui.Strong.Sized(15).In(ink).Right())
	}
}

func outcome(row engine.Fact) words.Text { return joined(" · ", row.Value, row.Note) }

func tableTip(l engine.Lookup) ui.Tip {
	tip := ui.Tip{Title: l.Title, Text: joined("\n", joined(" = ", l.Working, l.Figure), l.Help)}
	for i, row := range l.Rows {
		line := ui.TipRow{Label: row.Label, Value: outcome(row)}
		if i == l.Found {
			line.Icon = "right"
		}
		tip.Rows = append(tip.Rows, line)
	}
	return tip
}
