package world

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	sliderHeight = 42
	oddsHeight   = 92
	risksHeight  = 56
)

// refusal says why an order cannot be given now. Out of turn it can still be sized up.
func (s *Scene) refusal(proposal engine.Proposal) error {
	if proposal.Refusal != nil {
		return proposal.Refusal
	}
	return s.table.View().Check(proposal.Order)
}

func (s *Scene) confirmButton(proposal engine.Proposal) ui.Button {
	button := ui.Button{Label: proposal.Label, Icon: proposal.Icon, Weight: ui.Primary, Help: proposal.Help, Key: "Enter", Refusal: s.refusal(proposal)}
	if s.selection.dial > 0 {
		button.Weight = ui.Grave
	}
	return button
}

// showOrder lets the player size an order up before giving it.
func (s *Scene) showOrder() {
	u, sel := s.ui, &s.selection
	proposal, defenders := s.propose(sel.target), s.territories[sel.target].Units
	var odds engine.Odds
	fresh := false
	height := float64(headerHeight + armyHeading + len(proposal.Able)*sliderHeight + ui.ButtonHeight + 32)
	if proposal.Hostile {
		if proposal.Refusal == nil {
			odds, fresh = s.preview.of(s.table, proposal.Order)
		}
		height += oddsHeight + defendersHeight(defenders)
	}
	if proposal.Dial.Max > 0 {
		height += sliderHeight + ui.Gap
	}
	risky := proposal.Dial.Max > 0 || len(odds.Risks) > 0
	if risky {
		height += risksHeight
	}
	r := s.slot(cardWidth, height)
	s.frame(r, sel.target, sel.from)
	u.Panel(r)

	title, owner := words.T("Move to {0}", s.table.Place(sel.target)), s.territories[sel.target].Owner
	subtitle := []words.Text{words.T("From {0}", s.table.Place(sel.from))}
	if !proposal.Note.IsZero() {
		subtitle = append(subtitle, proposal.Note)
	}
	if proposal.Hostile {
		title = words.T("Attack {0}", s.table.Place(sel.target))
		for _, fact := range s.table.Guide().Card(sel.target).Conditions {
			subtitle = append(subtitle, words.Join(" ", fact.Value, fact.Note))
		}
	}
	corner := s.header(&r, s.table.Colour(owner), title, words.Join(" · ", subtitle...), 32)
	cancelled := s.closeButton("order/close", corner)
	r = r.Inset(ui.Padding, 0)
	r.CutBottom(ui.Padding - 2)
	buttons := r.CutBottom(ui.ButtonHeight)
	r.CutBottom(14)

	// The odds stay in view however long the list of units is.
	if proposal.Hostile {
		s.showOdds(r.CutBottom(oddsHeight), odds, fresh, proposal.Refusal)
	}
	u.Scroll("order/list", r, func(list *ui.Rect) {
		if proposal.Hostile {
			s.showDefenders(list, defenders)
		}
		// What is gravest comes first, where a long list cannot hide it.
		if dial := proposal.Dial; dial.Max > 0 {
			list.CutTop(ui.Gap)
			sel.dial = s.showSlider(list, "order/dial", engine.Unit{Name: dial.Label, Icon: dial.Icon}, min(sel.dial, dial.Max), dial.Max, paint.Radiation)
		}
		if risky {
			s.showChances(list.CutTop(risksHeight), odds.Risks, fresh, 22)
		}
		s.showSliders(list, proposal)
	})
	s.showOrderButtons(buttons, proposal)
	if cancelled {
		s.back()
	}
}

const defendersPerLine = 5

func defendersHeight(defenders engine.Force) float64 {
	return 34 + 32*float64((len(defenders)+defendersPerLine-1)/defendersPerLine)
}

func (s *Scene) showDefenders(list *ui.Rect, defenders engine.Force) {
	u, area := s.ui, list.CutTop(defendersHeight(defenders))
	u.Rule(area.CutBottom(1))
	heading := area.CutTop(30).Moved(0, 2)
	u.Text(heading, words.T("Defenders"), ui.Heading)
	u.Text(heading, words.N(defenders.Size(), "{0} unit", "{0} units"), ui.Note.Right())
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
		u.Labelled(cell, unit.Icon, label, ui.Strong.Sized(19))
		u.Tip(cell, unitTip(unit))
	}
}

func (s *Scene) showSliders(list *ui.Rect, proposal engine.Proposal) {
	u, sel := s.ui, &s.selection
	heading := list.CutTop(armyHeading)
	if len(proposal.Able) > 0 {
		s.showBulkButtons("order", heading.CutRight(196).Inset(0, 5), proposal.Able)
	}
	u.Text(heading, words.T("Send {0} of {1}", words.Int(proposal.Force.Size()), words.Int(proposal.Able.Size())), ui.Heading)

	for _, stack := range proposal.Able {
		unit, count := s.table.Guide().Unit(stack.Unit), proposal.Force.Count(stack.Unit)
		if changed := s.showSlider(list, fmt.Sprint("order/unit/", stack.Unit), unit, count, stack.Count, paint.Accent); changed != count {
			sel.chosen = sel.chosen.With(stack.Unit, changed)
		}
	}
}

func (s *Scene) showSlider(list *ui.Rect, id string, unit engine.Unit, value, most int, colour color.RGBA) int {
	u, line := s.ui, list.CutTop(sliderHeight)
	figure := line.CutLeft(32)
	u.Tip(figure, unitTip(unit))
	u.Icon(figure, unit.Icon, 30, colour)
	value = u.Stepper(id, line.CutRight(100).Inset(0, 7), ui.Stepper{Value: value, High: most})
	u.Text(line.CutTop(20).Inset(12, 0).Moved(0, 1), unit.Name, ui.Body.Sized(16))
	return u.Slider(id+"/slider", line.Inset(4, 0), value, most, colour)
}

// showChances sets chances side by side, each with its label beneath.
func (s *Scene) showChances(area ui.Rect, chances []engine.Chance, fresh bool, size float64) {
	u := s.ui
	for i, chance := range chances {
		cell, style := area.Column(i, len(chances), 4), ui.Number.Sized(size).In(paint.Action).Centred()
		switch {
		case !fresh || chance.Grave && chance.P == 0:
			style.Colour = paint.Dim
		case chance.Grave:
			style.Colour = paint.Danger
		}
		u.Tip(cell, ui.Tip{Text: chance.Help})
		u.Text(cell.CutBottom(22).Moved(0, -3), chance.Label, ui.Note.Centred())
		u.Text(cell, words.Chance(chance.P), style)
	}
}

func (s *Scene) showOdds(area ui.Rect, odds engine.Odds, fresh bool, refusal error) {
	u := s.ui
	u.Rule(area.CutTop(ui.Gap))
	if refusal != nil {
		area.CutTop(ui.Padding)
		u.Paragraph(&area, words.Of(refusal), ui.Body.In(paint.Danger).Centred())
		return
	}
	if len(odds.Chances) > 0 {
		calculator := ui.Button{Icon: "calculator", Weight: ui.Flat, Help: words.T("Try this battle in the calculator."), Key: "C"}
		if u.Button("order/calculator", ui.Rect{X: area.Right() - 24, Y: area.Y, W: 26, H: 26}, calculator) {
			s.openCalculator()
		}
		u.Text(area.CutBottom(22), lossesText(odds), ui.Body.Sized(16).Centred())
		s.showChances(area, odds.Chances, fresh, 30)
	}
}

func (s *Scene) showOrderButtons(r ui.Rect, proposal engine.Proposal) {
	u, target := s.ui, s.selection.target
	proposal.Refusal = s.refusal(proposal)
	if proposal.Other != nil {
		other := *proposal.Other
		other.Refusal = cmp.Or(other.Refusal, proposal.Refusal)
		s.act("order/other", r.CutLeft(r.W*0.46), other, ui.Plain)
		r.CutLeft(ui.Gap)
	} else if !proposal.Hostile {
		help := words.T("Move nothing, and select {0}. A right click on a country does the same.", s.table.Place(target))
		if u.Button("order/select", r.CutLeft(r.W*0.46), ui.Button{Label: words.T("Select it"), Help: help}) {
			s.choose(target)
		}
		r.CutLeft(ui.Gap)
	}
	if u.Button("order/confirm", r, s.confirmButton(proposal)) || proposal.Refusal == nil && u.Key(ebiten.KeyEnter) {
		s.table.Submit(proposal.Order)
	}
}
