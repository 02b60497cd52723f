package world

import (
	"cmp"
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const (
	armyHeading  = 36
	groupHeading = 26
	tileColumns  = 3
	tileGap      = 6
)

// individuals reports whether there is only one of each unit, so that there is nothing to count.
func individuals(force engine.Force) bool { return len(force) > 0 && force.Size() == len(force) }

// contingent is the units of one owner that are all aboard ships, or all not.
type contingent struct {
	owner  engine.Seat
	aboard bool
	units  engine.Force
}

// muster is an army, sorted for its tiles.
type muster struct {
	groups  []contingent
	headed  bool // each group needs a heading
	named   bool // the tiles spell out each unit's name and state
	columns int
	tile    float64
}

func (s *Scene) muster(territory engine.Territory) muster {
	m := muster{columns: tileColumns, tile: 84, named: individuals(territory.Units) && (len(territory.Units) > tileColumns || territory.Strength > 0)}
	for _, stack := range territory.Units {
		unit, owner := s.table.Guide().Unit(stack.Unit), territory.Owner
		if unit.Owner != nil {
			owner = *unit.Owner
		}
		at := slices.IndexFunc(m.groups, func(g contingent) bool { return g.owner == owner && g.aboard == unit.Aboard })
		if at < 0 {
			at, m.groups = len(m.groups), append(m.groups, contingent{owner: owner, aboard: unit.Aboard})
		}
		m.groups[at].units = append(m.groups[at].units, stack)
		m.headed, m.named = m.headed || owner != territory.Owner || unit.Aboard, m.named || !unit.State.IsZero()
	}
	rank := func(g contingent) int {
		rank := 2 * int(g.owner+2)
		if g.owner == s.table.Seat() {
			rank = 0
		}
		if g.aboard {
			rank++
		}
		return rank
	}
	slices.SortFunc(m.groups, func(a, b contingent) int { return cmp.Compare(rank(a), rank(b)) })
	if len(territory.Units) > tileColumns || m.named || len(m.groups) > 1 {
		m.tile = 44
	}
	if m.named {
		m.columns = 2
	}
	return m
}

func (m muster) height() float64 {
	height := 0.0
	for _, g := range m.groups {
		if height += float64((len(g.units)+m.columns-1)/m.columns) * (m.tile + tileGap); m.headed {
			height += groupHeading
		}
	}
	return height
}

// armySize says how many units there are, or what is known of their strength.
func armySize(t engine.Territory) words.Text {
	low, high, units := words.Int(t.Strength), words.Int(t.StrengthMost), words.N(t.Units.Size(), "{0} unit", "{0} units")
	switch {
	case t.Unseen && t.StrengthMost == 0:
		return words.T("Supply cost {0} or more", low)
	case t.Unseen:
		return words.T("Supply cost {0} to {1}", low, high)
	case t.Strength > 0:
		return words.T("{0} · supply cost {1}", units, low)
	}
	return units
}

const estimateHeight = 44

func (s *Scene) showEstimate(r ui.Rect) {
	r.CutBottom(tileGap)
	s.ui.Tile(r, false)
	s.ui.Labelled(r.Inset(ui.Gap, 0), "fog", words.T("Unseen: this is an estimate"), ui.Note.Centred())
}

func (s *Scene) showArmyHeading(r ui.Rect, id board.ID, choosing bool) {
	u, territory := s.ui, s.territories[id]
	if choosing {
		s.showBulkButtons("card", &r, s.selection.ready)
		u.Text(r, words.T("Send {0} of {1}", words.Int(s.selection.chosen.Size()), words.Int(territory.Units.Size())), ui.Heading)
		return
	}
	title := words.T("Army")
	if s.table.Rules.Board().Territory(id).Sea {
		title = words.T("At sea")
	}
	u.Run(&r, title, ui.Heading, ui.Gap)
	u.Text(r, armySize(territory), ui.Note.Right())
}

// showArmy sets a tile for each stack. While choosing, a click takes a stack or leaves it, and the wheel counts.
func (s *Scene) showArmy(list *ui.Rect, m muster, choosing bool) {
	for _, g := range m.groups {
		if m.headed {
			s.showContingent(list.CutTop(groupHeading), g)
		}
		var line ui.Rect
		for i, stack := range g.units {
			if i%m.columns == 0 {
				line = list.CutTop(m.tile + tileGap)
				line.H = m.tile
			}
			s.showTile(line.Column(i%m.columns, m.columns, tileGap), stack, m, choosing)
		}
	}
}

func (s *Scene) showContingent(r ui.Rect, g contingent) {
	u, icon, name := s.ui, cmp.Or(s.table.Emblem(g.owner), "flag"), s.table.Guide().SeatName(g.owner)
	if g.aboard {
		icon, name = "cargo", words.T("{0} · aboard", name)
	}
	u.Icon(r.CutLeft(18), icon, 16, s.table.Colour(g.owner))
	r.CutLeft(6)
	u.Text(r.CutRight(36), words.Int(g.units.Size()), ui.Note.Right())
	u.Text(r, name, ui.Strong.Sized(16))
}

func unitTip(unit engine.Unit) ui.Tip {
	return sheet.Tip(dotted(unit.Name, unit.State), unit.Role, unit.Details)
}

// dotted lists those of the texts that are not empty.
func dotted(texts ...words.Text) words.Text {
	return words.Join(" · ", slices.DeleteFunc(texts, words.Text.IsZero)...)
}

// pick lets the player take some of a stack along, and returns how many are.
func (s *Scene) pick(r ui.Rect, stack engine.Stack, ready int) (touch ui.Touch, chosen int) {
	u, sel := s.ui, &s.selection
	touch, chosen = u.Touch(fmt.Sprint("card/unit/", stack.Unit), r, ready == 0), sel.chosen.Count(stack.Unit)
	if touch.Clicked && chosen > 0 {
		chosen = 0
	} else if touch.Clicked {
		chosen = ready
	}
	// Where there is nothing to count, the wheel is left to scroll the list.
	if ready > 1 {
		chosen += u.WheelSteps(r)
	}
	chosen = max(0, min(ready, chosen))
	sel.chosen = sel.chosen.With(stack.Unit, chosen)
	return touch, chosen
}

func (s *Scene) showTile(r ui.Rect, stack engine.Stack, m muster, choosing bool) {
	u, unit := s.ui, s.table.Guide().Unit(stack.Unit)
	tip, count, ink := unitTip(unit), words.Int(stack.Count), paint.Bright
	touch, chosen, ready := ui.Touch{Hovered: u.Hovering(r)}, 0, s.selection.ready.Count(stack.Unit)
	foreign := unit.Owner != nil && *unit.Owner != s.table.Seat()
	if choosing = choosing && (ready > 0 || !foreign); choosing {
		switch touch, chosen = s.pick(r, stack, ready); {
		case ready == 0:
			if tip.Refusal, ink = unit.Resting, paint.Faint; tip.Refusal.IsZero() {
				tip.Refusal = words.T("These have moved or are new. They act again next turn.")
			}
		case chosen == 0:
			ink = paint.Dim
		}
		if chosen < stack.Count && ready > 0 {
			count = words.T("{0}/{1}", words.Int(chosen), count)
		}
	} else {
		tip.Text = sheet.Lines(tip.Text, unit.Resting)
	}
	u.Tile(r, chosen > 0)
	u.Explain(touch, r, tip)
	tint := paint.Accent
	if unit.Owner != nil && m.headed {
		tint = s.table.Colour(*unit.Owner)
		u.Box(ui.Rect{X: r.X, Y: r.Y + 6, W: 3, H: r.H - 12}, paint.Box{Radius: 1.5, Fill: tint})
	}
	tint = paint.Mix(ink, tint, 0.5*float64(ink.R)/0xFF)

	if m.named {
		r = r.Inset(5, 2)
		u.Icon(r.CutLeft(30), unit.Icon, 28, tint)
		r.CutLeft(4)
		if figure := ui.Number.Sized(18).In(ink).Right(); stack.Count > 1 {
			u.Text(r.CutRight(u.Width(count, figure)+3), count, figure)
		} else if chosen > 0 {
			u.Icon(r.CutRight(14), "check", 13, paint.Action)
		}
		s.showUnitName(r, unit, ui.Body.Sized(15).In(ink))
		return
	}
	icon := 30.0
	if r.H > 60 {
		s.showUnitName(r.CutBottom(32).Inset(4, 0).Moved(0, -2), unit, ui.Note.In(ink).Centred())
		r, icon = r.Moved(0, 4), 40
	}
	r = r.Inset(6, 0)
	size := icon*0.3 + 13
	// A long count takes room from the icon.
	icon = max(16, min(icon, r.W-3-u.Width(count, ui.Number.Sized(size))*0.8))
	u.Icon(r.CutLeft(icon), unit.Icon, icon, tint)
	r.CutLeft(3)
	u.Text(r, count, ui.Number.Sized(size).In(ink).Centred())
}

// showUnitName sets a unit's name over its state.
func (s *Scene) showUnitName(r ui.Rect, unit engine.Unit, style ui.Style) {
	if !unit.State.IsZero() {
		state := style.Sized(14).In(paint.Dim)
		if unit.Tone != engine.Even {
			state.Colour = sheet.Ink(unit.Tone)
		}
		s.ui.Squeeze(r.CutBottom(16).Moved(0, -1), unit.State, state)
	}
	if s.ui.Height(unit.Name, r.W, style) <= r.H && s.ui.Narrowest(unit.Name, style) <= r.W {
		s.ui.Block(r, unit.Name, style)
	} else {
		s.ui.Squeeze(r, unit.Name, style)
	}
}

// showBulkButtons chooses all of a force, half, all but one, or none. It cuts its buttons off the right of a line.
func (s *Scene) showBulkButtons(id string, line *ui.Rect, able engine.Force) {
	const gap, pad = 3, 11
	usual := s.usualPart(able)
	var allButOne engine.Force
	if len(usual) > 0 {
		allButOne = usual.With(usual[0].Unit, usual[0].Count-1)
	}
	bulks := []struct {
		label, help words.Text
		force       engine.Force
	}{
		{words.T("None"), words.T("Choose no units."), nil},
		{words.T("Half"), words.T("Choose half of each kind."), half(usual)},
		{words.T("Keep 1"), words.T("Leave one unit behind."), allButOne},
		{words.T("All"), words.T("Choose every fighting unit."), usual},
	}
	buttons, widths, sum := make([]ui.Button, len(bulks)), make([]float64, len(bulks)), 0.0
	for i, bulk := range bulks {
		buttons[i] = ui.Button{Label: bulk.label, Help: bulk.help, Size: 13}
		widths[i] = s.ui.ButtonWidth(buttons[i]) - 2*ui.Padding + pad + gap
		sum += widths[i]
	}
	r := line.CutRight(min(max(sum, 196), line.W*0.65)).Inset(0, 5)
	share := r.W / sum
	for i, bulk := range bulks {
		area := r.CutLeft(widths[i] * share)
		area.CutLeft(gap)
		if s.ui.Button(fmt.Sprint(id, "/bulk/", i), area, buttons[i]) {
			s.selection.chosen = bulk.force
		}
	}
}

// half rounds each stack up. Of individuals it takes every other one.
func half(force engine.Force) engine.Force {
	var part engine.Force
	for i, stack := range force {
		if !individuals(force) || i%2 == 0 {
			part = part.With(stack.Unit, (stack.Count+1)/2)
		}
	}
	return part
}
