package shelf

import (
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const (
	headHeight = 52
	inset      = 12
)

var summary = ui.Note.Sized(15)

func seats(info engine.Info) words.Text {
	if info.MinSeats == info.MaxSeats {
		return words.N(info.MinSeats, "{0} player", "{0} players")
	}
	return words.T("{0} to {1} players", words.Int(info.MinSeats), words.Int(info.MaxSeats))
}

// CardsHeight is what Cards needs, with summaries, across a width.
func (s *Shelf) CardsHeight(u *ui.UI, width float64) float64 {
	ids, tallest := rulesets.IDs(), 0.0
	width = ui.Rect{W: width}.Column(0, len(ids), ui.Gap).W - 2*inset
	for _, id := range ids {
		tallest = max(tallest, u.Height(s.Info(id).Summary, width, summary))
	}
	return headHeight + tallest + 2*ui.Gap + ui.Padding
}

// Cards cuts a card for each rule set off the top of r, and returns the one
// that was clicked, or nil. The summaries go into tooltips unless so much room is left for the rest.
func (s *Shelf) Cards(u *ui.UI, id string, r *ui.Rect, chosen string, rest float64) engine.RuleSet {
	height := s.CardsHeight(u, r.W)
	roomy := r.H-height >= rest
	if !roomy {
		height = headHeight + ui.Gap
	}
	row, ids := r.CutTop(height), rulesets.IDs()
	if row.H = headHeight; roomy {
		row.H = height - ui.Padding
	}
	var picked engine.RuleSet
	for i, key := range ids {
		card, info := row.Column(i, len(ids), ui.Gap), s.Info(key)
		rules, err := s.Rules(key)
		touch, tip := u.Touch(id+"/"+key, card, err != nil), ui.Tip{Refusal: words.Of(err)}
		if !roomy {
			tip.Title, tip.Text = info.Name, info.Summary
		}
		u.Explain(touch, card, tip)
		showCard(u, card, info, key == chosen, touch.Lit(), roomy)
		if touch.Clicked && key != chosen {
			picked, s.Chosen = rules, key
		}
	}
	return picked
}

func showCard(u *ui.UI, r ui.Rect, info engine.Info, chosen, lit, roomy bool) {
	text := summary
	if u.Tile(r, lit); chosen {
		u.Box(r, paint.Box{Radius: 7, Fill: paint.Fade(paint.Action, 0.17), FillBottom: paint.Fade(paint.Action, 0.04), Border: paint.Action, Width: 1.5})
		text.Colour = paint.Bright
	}
	if r = r.Inset(inset, 0); roomy {
		r.CutTop(ui.Gap / 2)
	}
	showHead(u, r.CutTop(headHeight), info, chosen)
	if roomy {
		u.Paragraph(&r, info.Summary, text)
	}
}

func showHead(u *ui.UI, r ui.Rect, info engine.Info, chosen bool) {
	name, tint := ui.Title.Sized(22), paint.Accent
	if chosen {
		tint = paint.Action
	}
	u.Icon(r.CutLeft(36), info.Icon, 36, tint)
	r.CutLeft(10)
	const least = 17
	if width := u.Width(info.Name, name); width > r.W {
		name = name.Sized(float64(int(22*r.W/width)) - 1)
	}
	// A long name takes two lines rather than shrink any further.
	if name.Size < least {
		players := r.CutBottom(17)
		u.Squeeze(r.Moved(0, 1), info.Name, ui.Title.Sized(19))
		u.Text(players.Moved(0, 1), seats(info), ui.Note.Sized(13))
		return
	}
	r = r.Inset(0, 3)
	u.Text(r.CutTop(27), info.Name, name)
	u.Text(r, seats(info), ui.Note.Sized(14))
}

// Banner cuts one rule set's card off the top of r, for those who do not choose it.
func Banner(u *ui.UI, r *ui.Rect, info engine.Info) {
	line := r.CutTop(headHeight)
	r.CutTop(ui.Gap)
	u.Tile(line, false)
	line = line.Inset(inset, 0)
	showHead(u, line.CutLeft(max(190, u.Width(info.Name, ui.Title.Sized(22))+46+ui.Margin)), info, true)
	u.Block(line, info.Summary, summary)
}

// Tabs cuts a button for each rule set off the left of a bar, with as many
// names as fit, and returns the one that was clicked, or nil.
func (s *Shelf) Tabs(u *ui.UI, id string, bar *ui.Rect, chosen string) (picked engine.RuleSet) {
	ids := rulesets.IDs()
	buttons, widths, total := make([]ui.Button, len(ids)), make([]float64, len(ids)), 0.0
	for i, key := range ids {
		info := s.Info(key)
		buttons[i] = ui.Button{Icon: info.Icon, Label: info.Name, Size: 16, Weight: ui.Flat, Help: info.Summary}
		if _, buttons[i].Refusal = s.Rules(key); key == chosen {
			buttons[i].Weight = ui.Chosen
		}
		widths[i] = u.ButtonWidth(buttons[i])
		total += widths[i] + 4
	}
	// The others lose their names first, and then the chosen one.
	for _, own := range [...]bool{false, true} {
		crowded := total > bar.W
		for i := range buttons {
			if b := &buttons[i]; crowded && (ids[i] == chosen) == own {
				b.Label, b.Help = words.Text{}, words.Join("\n", b.Label, b.Help)
				total, widths[i] = total-widths[i]+bar.H, bar.H
			}
		}
	}
	for i, key := range ids {
		if u.Button(id+"/"+key, bar.CutLeft(widths[i]), buttons[i]) && key != chosen {
			picked, _ = s.Rules(key)
			s.Chosen = key
		}
		bar.CutLeft(4)
	}
	return picked
}
