package enginetest

import (
	"slices"
	"strings"

	"coldfront/engine"
	"coldfront/engine/board"
)

const (
	usualClicks = 4
	mostClicks  = 100 // in search of an order
	mostOrders  = 12  // checked in one layout
)

// checkClerk works every desk, and reports whether one of them is due.
func (r *run) checkClerk(view engine.View, guide engine.Guide) (due bool) {
	desks, phases, hints := guide.Desks(), guide.Phases(), guide.Hints()
	r.checkTexts(desks, phases, hints)
	now := slices.DeleteFunc(slices.Clone(phases), func(p engine.Phase) bool { return !p.Now })
	r.require(len(now) <= 1, Usable, "%d phases are in progress", len(now))
	for i, hint := range hints {
		again := slices.ContainsFunc(hints[:i], func(h engine.Hint) bool { return h.Key == hint.Key })
		r.require(hint.Key != "" && !again && !hint.Text.IsZero(), Told, "the hint %q needs a key of its own and a text", hint.Key)
	}
	_, pending := engine.DecisionOf(view.Pending(), view.Seat())
	for i, desk := range desks {
		again := slices.ContainsFunc(desks[:i], func(d engine.Desk) bool { return d.ID == desk.ID })
		r.require(desk.ID != "" && !again && !desk.Label.IsZero(), Usable, "the desk %q needs an ID of its own and a label", desk.ID)
		r.require(!desk.Due || pending && !due, Usable, "the desk %q is due, without a decision of its own", desk.ID)
		due = due || desk.Due
		r.checkDesk(view, guide, desk)
	}
	return due
}

func (r *run) checkDesk(view engine.View, guide engine.Guide, desk engine.Desk) {
	source := "the desk " + string(desk.ID)
	answered := !desk.Due
	lay := func(draft engine.Draft) []engine.Control {
		sheet := guide.Sheet(desk.ID, draft)
		r.checkTexts(sheet)
		r.require(!sheet.Title.IsZero(), Told, "%s has no title", source)
		if sheet.Preview != nil {
			r.checkOdds(guide, sheet.Preview)
		}
		controls := r.controls(source, append(slices.Clip(sheet.Sections), engine.Section{Tools: sheet.Buttons}))
		answered = answered || slices.ContainsFunc(controls, func(c engine.Control) bool { return c.Order != nil && c.Refusal == nil })
		// A click on the map is one more control.
		for _, site := range sample(r, sheet.Sites, 2) {
			r.checkPlaces(source, site.ID)
			controls = append(controls, engine.Control{Sets: map[engine.Field]int{engine.Site: int(site.ID)}})
		}
		return controls
	}
	// A desk may stay open while the game goes on, so its draft can be stale.
	if stale, ok := r.drafts[desk.ID]; ok {
		r.checkControls(view, source+", with an earlier draft", lay(stale))
		answered = !desk.Due
	}
	var draft engine.Draft
	if r.dice.Chance(1, 2) {
		draft = draft.With(map[engine.Field]int{engine.Site: r.dice.Between(int(board.None), r.Rules.Board().Len()-1)})
	}
	r.drafts[desk.ID] = r.fillIn(view, source, draft, &answered, lay)
	r.require(answered, Offered, "%s is due, and gives no order", source)
}

// controls checks some sections, and lists the controls in them.
func (r *run) controls(source string, sections []engine.Section) (all []engine.Control) {
	for _, section := range sections {
		all = append(all, section.Tools...)
		r.checkThrows(section.Throws)
		r.require(section.Graph == nil || section.Graph.High > 0, Told, "%s has a graph without a range", source)
		for _, line := range section.Lines {
			all = append(all, line.Controls...)
			r.require(len(section.Columns) == 0 || len(line.Cells) <= len(section.Columns), Told, "%s: %q has more cells than columns", source, line.Label)
			r.require(line.Seat == nil || *line.Seat >= engine.Neutral && int(*line.Seat) < len(r.setup.Players), Told, "%s: %q wears no seat's colour", source, line.Label)
			if line.Place != nil {
				r.checkPlaces(source, *line.Place)
			}
		}
	}
	taken := make(map[engine.Field]bool, len(all))
	for _, c := range all {
		r.require(!taken[c.Field], Usable, "%s has the field %+v twice", source, c.Field)
		taken[c.Field] = true
		switch {
		case c.Refusal != nil:
		case c.Shape == engine.Counter:
			r.require(c.Low <= c.Value && c.Value <= c.High, Usable, "%s: %+v is %d, outside %d to %d", source, c.Field, c.Value, c.Low, c.High)
		case c.Shape == engine.Entry:
			r.require(c.High > 0, Usable, "%s: %+v takes no text", source, c.Field)
		default:
			r.require(c.On || c.Order != nil || len(c.Sets) > 0 || c.Opens != "" || c.Closes, Usable, "%s: %+v does nothing", source, c.Field)
		}
	}
	return all
}

// checkControls requires the game to accept the orders of those that are enabled.
func (r *run) checkControls(view engine.View, source string, controls []engine.Control) {
	var orders []engine.Action
	for _, c := range slices.Backward(controls) {
		if c.Order != nil {
			orders = append(orders, c.Action)
		}
		if c.Opens != "" && c.Order == nil && c.Refusal == nil && r.dice.Chance(1, 4) {
			sheet := r.guide(view).Sheet(c.Opens, engine.Draft{}.With(c.Sets))
			r.require(!sheet.Title.IsZero(), Usable, "%s opens %q, which has no sheet", source, c.Opens)
		}
	}
	r.checkActions(view, source, sample(r, orders, mostOrders)...)
}

// fillIn clicks at random, for longer while done is unset, and returns the draft that it ends with.
func (r *run) fillIn(view engine.View, source string, draft engine.Draft, done *bool, lay func(engine.Draft) []engine.Control) engine.Draft {
	controls := lay(draft)
	r.checkControls(view, source, controls)
	for click := 0; click < usualClicks || !*done && click < mostClicks; click++ {
		controls = slices.DeleteFunc(controls, func(c engine.Control) bool {
			return c.Refusal != nil || c.Shape < engine.Counter && (len(c.Sets) == 0 || c.Order != nil || c.Opens != "")
		})
		if len(controls) == 0 {
			break
		}
		var want engine.Control
		draft, want = r.click(draft, controls[r.dice.Below(len(controls))])
		controls = lay(draft)
		r.checkControls(view, source, controls)
		if at := slices.IndexFunc(controls, func(c engine.Control) bool { return c.Field == want.Field }); at >= 0 && want.Shape != engine.Push {
			got := controls[at]
			r.require(got.Value == want.Value && got.On == want.On, Usable, "%s: after a click %+v shows %d and %t, and not %d and %t",
				source, got.Field, got.Value, got.On, want.Value, want.On)
		}
	}
	return draft
}

// click returns the draft after it, and the control as it should look then.
func (r *run) click(draft engine.Draft, c engine.Control) (engine.Draft, engine.Control) {
	switch c.Shape {
	case engine.Counter:
		c.Value = []int{c.Low, c.High, r.dice.Between(c.Low, c.High)}[r.dice.Below(3)]
		return draft.With(map[engine.Field]int{c.Field: c.Value}), c
	case engine.Entry:
		text := []rune([]string{"", " ", "Old Guard", "{0} ü", strings.Repeat("W", c.High)}[r.dice.Below(5)])
		return draft.WithText(c.Field, string(text[:min(len(text), c.High)])), c
	default:
		c.On = c.Shape == engine.Segment || !c.On
		return draft.With(c.Sets), c
	}
}
