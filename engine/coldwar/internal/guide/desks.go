package guide

import (
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

const (
	politicsDesk engine.DeskID = "politics"
	standingDesk engine.DeskID = "standing"
	buyDesk      engine.DeskID = "buy"
	strikesDesk  engine.DeskID = "strikes"
	battlesDesk  engine.DeskID = "battles"
	placeDesk    engine.DeskID = "place"
	answerDesk   engine.DeskID = "answer"
)

func (g *guide) Desks() (desks []engine.Desk) {
	add := func(holds bool, desk engine.Desk) {
		if holds {
			desks = append(desks, desk)
		}
	}
	of := func(id engine.DeskID, phase play.Phase, count int) engine.Desk {
		return engine.Desk{ID: id, Icon: phases[phase].Icon, Label: phases[phase].Label, Help: phases[phase].Help, Count: count, Due: true}
	}
	add(true, engine.Desk{ID: politicsDesk, Icon: "politics", Label: words.T("Politics"), Help: words.T("Influence, wars, victory and technologies."), Due: g.in(play.Politics)})
	add(g.me != nil, engine.Desk{ID: standingDesk, Icon: "standing-orders", Label: words.T("Standing orders"), Help: words.T("What the game decides for you, and what it asks.")})
	add(g.in(play.Purchase), of(buyDesk, play.Purchase, 0))
	add(g.in(play.Strikes), of(strikesDesk, play.Strikes, 0))
	battles := of(battlesDesk, play.Combat, len(g.fronts))
	battles.Due = g.in(play.Combat) && !g.attacking()
	add(battles.Due || g.in(play.CombatMove) && len(g.fronts) > 0, battles)
	add(g.in(play.Opening, play.Placement) && g.toPlace(), of(placeDesk, play.Placement, g.view.Turn.Stock.Total()))
	if g.question != nil && g.needsDesk() {
		topic := topics[g.question.Topic]
		add(true, engine.Desk{ID: answerDesk, Key: 4, Icon: topic.Icon, Label: topic.Label, Due: true})
	}
	return desks
}

func (g *guide) Sheet(id engine.DeskID, draft engine.Draft) engine.Sheet {
	switch {
	case id == politicsDesk:
		return g.politics(draft)
	case id == standingDesk && g.me != nil:
		return g.standingOrders()
	case id == buyDesk && g.in(play.Purchase):
		return g.purchases(draft)
	case id == strikesDesk && g.in(play.Strikes):
		return g.strikes(draft)
	case id == battlesDesk && g.in(play.CombatMove, play.Combat):
		return g.battles(draft)
	case id == placeDesk && g.in(play.Opening, play.Placement):
		return g.placement(draft)
	case id == answerDesk && g.question != nil:
		return g.answer(draft)
	}
	return engine.Sheet{Title: words.T("Nothing to do here now")}
}

func button(name string, action engine.Action) engine.Control {
	return guidekit.Push(engine.Field{Name: name}, action)
}

// tabs is a row that chooses among the pages of a sheet. Those without a label are left out.
func tabs(draft engine.Draft, labels ...words.Text) (page int, section engine.Section) {
	const name = "page"
	page = draft.Number(engine.Field{Name: name}, -1)
	if page < 0 || page >= len(labels) || labels[page].IsZero() {
		for page = 0; labels[page].IsZero(); {
			page++
		}
	}
	var line engine.Line
	for i, label := range labels {
		if !label.IsZero() {
			line.Controls = append(line.Controls, guidekit.Segment(name, i, page, label, words.Text{}))
		}
	}
	if len(line.Controls) > 1 {
		section.Lines = []engine.Line{line}
	}
	return page, section
}

func when(holds bool, text words.Text) words.Text {
	if holds {
		return text
	}
	return words.Text{}
}

func sites(ids []board.ID, hostile bool) []engine.Target {
	targets := make([]engine.Target, len(ids))
	for i, id := range ids {
		targets[i] = engine.Target{ID: id, Hostile: hostile}
	}
	return targets
}

func (g *guide) money(amount int) engine.Fact {
	return engine.Fact{Icon: "money", Label: words.T("Money"), Value: words.Int(amount)}
}

// topics names each kind of question, and says what is done if it is not asked.
var topics = [...]engine.Fact{
	play.Losses:     {Icon: "skull", Label: words.T("Casualties"), Note: words.T("The cheapest fall first")},
	play.Dive:       {Icon: "submarine", Label: words.T("Withdrawing subs"), Note: words.T("They leave when outnumbered")},
	play.Intercept:  {Icon: "fighter", Label: words.T("Interception"), Note: words.T("Your fighters always go up")},
	play.Ditch:      {Icon: "carrier", Label: words.T("Aircraft without a deck"), Note: words.T("They go to the safest place")},
	play.Reply:      {Icon: "missile", Label: words.T("Nuclear reply"), Note: words.T("Fire, unless it starts a war")},
	play.Fallout:    {Icon: "radioactive", Label: words.T("Losses to a missile"), Note: words.T("The cheapest fall first")},
	play.Britain:    {Icon: "capital", Label: words.T("The fall of Britain"), Note: words.T("Those farthest from the enemy go")},
	play.Lend:       {Icon: "reinforce", Label: words.T("Joint attacks"), Note: words.T("As set below")},
	play.Satellites: {Icon: "satellite", Label: words.T("Satellites for NATO"), Note: words.T("Kept for your own turn")},
	play.Boarding:   {Icon: "cargo", Label: words.T("Allies on your ships"), Note: words.T("They may board")},
	play.Onward:     {Icon: "retreat", Label: words.T("Fight on?")},
	play.HitAndRun:  {Icon: "cruiser", Label: words.T("Hit and run")},
	play.Pursuit:    {Icon: "helicopter", Label: words.T("The chase")},
}

func (g *guide) faces(topic play.Topic) bool {
	switch topic {
	case play.Reply:
		return g.seat != data.NATO
	case play.Britain:
		return g.seat == data.NATO
	case play.Lend, play.Satellites:
		return g.seat == data.USA
	case play.Boarding:
		return data.Western(g.seat)
	default:
		return play.Switches.Has(topic)
	}
}

func (g *guide) standingOrders() engine.Sheet {
	now, index := g.me.Standing, 0
	setting := func(icon string, label, note words.Text, on bool, changed play.Standing) engine.Line {
		index++
		tick := g.push("standing", index, words.Text{}, words.Text{}, play.Stand{Standing: changed})
		tick.Shape, tick.On = engine.Tick, on
		return engine.Line{Icon: icon, Label: label, Note: note, Controls: []engine.Control{tick}}
	}
	asks, own := engine.Section{Heading: words.T("In another's turn, ask me about")}, engine.Section{Heading: words.T("Always")}
	for i, fact := range topics {
		if topic, changed := play.Topic(i), now; g.faces(topic) {
			changed.Ask ^= play.Topics(0).With(topic)
			asks.Lines = append(asks.Lines, setting(fact.Icon, fact.Label, words.T("Otherwise: {0}", fact.Note), now.Ask.Has(topic), changed))
		}
	}
	auto, lend := now, now
	auto.AutoLosses, lend.Lend = !now.AutoLosses, !now.Lend
	own.Lines = append(own.Lines, setting("attack", words.T("Take losses unasked when I attack"), words.T("But ask before the last land unit falls"), now.AutoLosses, auto))
	if g.seat == data.USA {
		own.Lines = append(own.Lines, setting("reinforce", words.T("Lend units to NATO's attacks"), words.T("They then rest in your turn"), now.Lend, lend))
	}
	return engine.Sheet{Title: words.T("Standing orders"), Sections: []engine.Section{asks, own}}
}
