package world

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/sheet"
)

const (
	oddsHeight = 92
	riskSize   = 22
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
	if s.selection.dial > 0 || !proposal.Warning.IsZero() {
		button.Weight = ui.Grave
	}
	return button
}

// orderWidth is greater for an order with sections of its own.
func orderWidth(proposal engine.Proposal) float64 {
	if len(proposal.Sections) > 0 {
		return 420
	}
	return cardWidth
}

func (s *Scene) orderHeading(proposal engine.Proposal) (title, subtitle words.Text) {
	sel := &s.selection
	origins := []words.Text{s.table.Place(sel.from)}
	for _, id := range proposal.Origins {
		origins = append(origins, s.table.Place(id))
	}
	title, parts := words.T("Move to {0}", s.table.Place(sel.target)), []words.Text{words.T("From {0}", words.Join(", ", origins...)), proposal.Note}
	if proposal.Hostile {
		title = words.T("Attack {0}", s.table.Place(sel.target))
	}
	// An order with sections or a note tells its own conditions.
	if proposal.Hostile && len(proposal.Sections) == 0 && proposal.Note.IsZero() {
		for _, fact := range s.table.Guide().Card(sel.target).Conditions {
			parts = append(parts, words.Join(" ", fact.Value, fact.Note))
		}
	}
	if !proposal.Title.IsZero() {
		title = proposal.Title
	}
	return title, dotted(parts...)
}

// verdictOf is the height of the odds of an order, or of why there is no such order.
func (s *Scene) verdictOf(proposal engine.Proposal, odds engine.Odds, fresh bool, width float64) float64 {
	switch {
	case proposal.Refusal != nil && proposal.Hostile:
		return max(oddsHeight, s.ui.Height(words.Of(proposal.Refusal), width, ui.Body)+ui.Padding)
	case proposal.Refusal != nil:
		return s.ui.Height(words.Of(proposal.Refusal), width, ui.Body) + ui.Padding
	case !proposal.Hostile || fresh && len(odds.Chances) == 0:
		return 0
	}
	return max(oddsHeight, sheet.OddsHeight(s.ui, odds, width))
}

// showOrder lets the player size an order up before giving it.
func (s *Scene) showOrder() {
	u, sel := s.ui, &s.selection
	proposal, defenders := s.propose(sel.target), s.territories[sel.target]
	// Attackers that were sent earlier stand there too.
	defenders.Units = defenders.Units.Minus(proposal.Bystanders).Only(func(id engine.UnitID) bool {
		owner := s.table.Guide().Unit(id).Owner
		return owner == nil || *owner != s.table.Seat()
	})
	var odds engine.Odds
	fresh := false
	if proposal.Hostile && proposal.Refusal == nil {
		odds, fresh = s.preview.of(s.table, proposal.Order)
	}
	title, subtitle := s.orderHeading(proposal)
	width := orderWidth(proposal)
	inner := width - 2*ui.Padding
	sections, verdict, warning := sheet.Lay(u, proposal.Sections, inner), s.verdictOf(proposal, odds, fresh, inner), sheet.WarningHeight(u, proposal.Warning, inner)
	height := s.tallHeader(subtitle, width) + unitsHeight(proposal.Able) + sections.Height + verdict + warning + ui.ButtonHeight + 32
	if proposal.Hostile {
		height += defendersHeight(defenders.Units)
	}
	if proposal.Dial.Max > 0 {
		height += sliderHeight + ui.Gap
	}
	risks := 0.0
	if proposal.Dial.Max > 0 || len(odds.Risks) > 0 {
		risks = sheet.ChancesHeight(u, odds.Risks, inner-ui.Padding, riskSize)
	}
	sel.height = max(sel.height, height+risks)
	r := s.sideSlot(width, sel.height)
	if len(proposal.Sections) > 0 {
		const spare = 80 // to grow into
		if sel.top == 0 {
			sel.top = s.slot(width, sel.height+spare).Y
		}
		r.Y, r.H = sel.top, min(r.H, s.stage().Bottom()-sel.top)
		s.side = r
	}
	r = s.dodge(&sel.orderBerth, r, sel.target, sel.from)
	u.Panel(r)

	cancelled := s.closeButton("order/close", s.header(&r, s.table.Colour(defenders.Owner), title, subtitle, 32))
	r = r.Inset(ui.Padding, 0)
	r.CutBottom(ui.Padding - 2)
	buttons := r.CutBottom(ui.ButtonHeight)
	r.CutBottom(14)

	// The odds and the warning stay in view however long the list of units is.
	sheet.ShowWarning(u, r.CutBottom(warning), proposal.Warning)
	if verdict > 0 {
		s.showOdds(r.CutBottom(verdict), odds, fresh, proposal.Refusal)
	}
	r.W += sheet.BarRoom
	u.Scroll("order/list", r, func(list *ui.Rect) {
		list.W = inner
		if proposal.Hostile {
			s.showDefenders(list, defenders, proposal.Notes)
		}
		// What is gravest comes first, where a long list cannot hide it.
		if dial := proposal.Dial; dial.Max > 0 {
			list.CutTop(ui.Gap)
			sel.dial = s.showSlider(list, "order/dial", engine.Unit{Name: dial.Label, Icon: dial.Icon}, words.Text{}, min(sel.dial, dial.Max), dial.Max, dial.Max, paint.Radiation)
		}
		sheet.ShowChances(u, list.CutTop(risks), odds.Risks, fresh, riskSize)
		s.showUnits(list, proposal)
		sel.form.Show(s.screen(), list, sections)
	})
	s.showOrderButtons(buttons, proposal)
	s.followForm(&sel.form)
	if cancelled {
		s.back()
	}
}

func (s *Scene) showOdds(area ui.Rect, odds engine.Odds, fresh bool, refusal error) {
	u := s.ui
	if refusal != nil {
		u.Rule(area.CutTop(ui.Gap))
		u.Block(area, words.Of(refusal), ui.Body.In(paint.Danger).Centred())
		return
	}
	sheet.ShowOdds(u, area, odds, fresh)
	calculator := ui.Button{Icon: "calculator", Weight: ui.Flat, Help: words.T("Try this battle in the calculator."), Key: "C"}
	if len(odds.Chances) > 0 && u.Button("order/calculator", ui.Rect{X: area.Right() - 14, Y: area.Y + ui.Gap, W: 26, H: 26}, calculator) {
		s.openCalculator()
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
		help := words.T("Move nothing, and select {0}. A right click on it does the same.", s.table.Place(target))
		if u.Button("order/select", r.CutLeft(r.W*0.46), ui.Button{Label: words.T("Select {0}", s.table.Place(target)), Help: help}) {
			s.choose(target)
		}
		r.CutLeft(ui.Gap)
	}
	if u.Button("order/confirm", r, s.confirmButton(proposal)) || proposal.Refusal == nil && u.Key(ebiten.KeyEnter) {
		s.give(proposal.Action)
	}
}
