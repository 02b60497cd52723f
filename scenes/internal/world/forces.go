package world

import (
	"fmt"
	"image/color"
	"slices"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	sliderHeight = 42
	tickHeight   = 32
)

const defendersPerLine = 5

func defendersHeight(defenders engine.Force) float64 {
	return 34 + 32*float64((len(defenders)+defendersPerLine-1)/defendersPerLine)
}

func (s *Scene) showDefenders(list *ui.Rect, territory engine.Territory, notes map[engine.UnitID]words.Text) {
	u, defenders := s.ui, territory.Units
	area := list.CutTop(defendersHeight(defenders))
	u.Rule(area.CutBottom(1))
	heading := area.CutTop(30).Moved(0, 2)
	u.Run(&heading, words.T("Defenders"), ui.Heading, ui.Gap)
	u.Text(heading, armySize(territory), ui.Note.Right())
	var line ui.Rect
	for i, stack := range defenders {
		if i%defendersPerLine == 0 {
			line = area.CutTop(32).Moved(0, -2)
		}
		unit, cell := s.table.Guide().Unit(stack.Unit), line.Column(i%defendersPerLine, defendersPerLine, 2)
		label := words.Int(stack.Count)
		if len(defenders) <= 2 {
			cell, label = line.Column(i, len(defenders), 12), words.T("{0} × {1}", label, unit.Name)
		}
		if note, ok := notes[stack.Unit]; ok && individuals(defenders) {
			if label = note; len(defenders) <= 2 {
				label = words.T("{0} · defence {1}", unit.Name, note)
			}
		}
		u.Tip(cell, unitTip(unit))
		u.Icon(cell.CutLeft(24), unit.Icon, 24, s.unitTint(unit))
		cell.CutLeft(6)
		u.Squeeze(cell, label, ui.Strong.Sized(19))
	}
}

// unitTint is its owner's colour, where that may differ from the territory's.
func (s *Scene) unitTint(unit engine.Unit) color.RGBA {
	if unit.Owner == nil {
		return paint.Accent
	}
	return paint.Mix(s.table.Colour(*unit.Owner), paint.White, 0.3)
}

func unitsHeight(able engine.Force) float64 {
	switch {
	case len(able) == 0:
		return ui.Gap
	case individuals(able):
		return float64(armyHeading + len(able)*tickHeight + 4)
	}
	return float64(armyHeading + len(able)*sliderHeight + 4)
}

// showUnits lets the player choose who takes part.
func (s *Scene) showUnits(list *ui.Rect, proposal engine.Proposal) {
	u, sel, area := s.ui, &s.selection, list.CutTop(unitsHeight(proposal.Able))
	if len(proposal.Able) == 0 {
		return
	}
	heading, show := area.CutTop(armyHeading), s.showSlider
	if individuals(proposal.Able) {
		show = s.showTick
	}
	s.showBulkButtons("order", &heading, proposal.Able)
	u.Text(heading, words.T("Send {0} of {1}", words.Int(proposal.Force.Size()), words.Int(proposal.Able.Size())), ui.Heading)

	for _, stack := range proposal.Able {
		unit, count := s.table.Guide().Unit(stack.Unit), proposal.Force.Count(stack.Unit)
		high := stack.Count
		if slices.Contains(proposal.Full, stack.Unit) {
			high = count
		}
		if changed := show(&area, fmt.Sprint("order/unit/", stack.Unit), unit, proposal.Notes[stack.Unit], count, high, stack.Count, s.unitTint(unit)); changed != count {
			sel.chosen = sel.chosen.With(stack.Unit, changed)
		}
	}
}

// spelled tells a unit from others of its kind.
func spelled(unit engine.Unit) words.Text {
	if unit.Aboard && unit.State.IsZero() {
		return words.T("{0} · aboard", unit.Name)
	}
	return dotted(unit.Name, unit.State)
}

func (s *Scene) showSpelled(r ui.Rect, unit engine.Unit, note words.Text, ink color.RGBA) {
	if u, style := s.ui, ui.Strong.Sized(16).In(paint.Mix(ink, paint.Action, 0.6)).Right(); !note.IsZero() {
		u.Squeeze(r.CutRight(min(r.W/2, u.Width(note, style)+ui.Gap)).Inset(ui.Gap/2, 0), note, style)
	}
	s.ui.Squeeze(r, spelled(unit), ui.Body.Sized(16).In(ink))
}

func (s *Scene) showTick(list *ui.Rect, id string, unit engine.Unit, note words.Text, value, _, _ int, colour color.RGBA) int {
	u, line := s.ui, list.CutTop(tickHeight)
	touch, ink := u.Touch(id, line, false), paint.Bright
	if touch.Lit() {
		u.Tile(line, true)
	}
	if value == 0 {
		ink, colour = paint.Dim, paint.Faint
	}
	u.Explain(touch, line, unitTip(unit))
	u.Check(line.CutLeft(30), value > 0, touch, false)
	u.Icon(line.CutLeft(38), unit.Icon, 27, colour)
	s.showSpelled(line, unit, note, ink)
	if touch.Clicked {
		return 1 - value
	}
	return value
}

// showSlider steps up to high, and slides up to most.
func (s *Scene) showSlider(list *ui.Rect, id string, unit engine.Unit, note words.Text, value, high, most int, colour color.RGBA) int {
	u, line := s.ui, list.CutTop(sliderHeight)
	figure := line.CutLeft(32)
	u.Tip(figure, unitTip(unit))
	u.Icon(figure, unit.Icon, 30, colour)
	value = u.Stepper(id, line.CutRight(100).Inset(0, 7), ui.Stepper{Value: value, High: high})
	s.showSpelled(line.CutTop(20).Inset(12, 0).Moved(0, 1), unit, note, paint.Bright)
	return u.Slider(id+"/slider", line.Inset(4, 0), value, most, colour)
}
