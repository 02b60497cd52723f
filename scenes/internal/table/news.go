package table

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
)

// Item is a story and its place in the History.
type Item struct {
	engine.Story
	Index int
	// Attack is set if the story ends an attack on the seat, Fought if that was more than walking in, and Loss if it cost the seat anything.
	Attack, Fought, Loss bool
	// Toll lists what the seat lost in that battle, and Dealt what the attacker did.
	Toll, Dealt words.Text
}

// News is what happened between the end of a seat's last turn and the start of this one.
type News struct {
	Losses, Headlines, Yours, Elsewhere []Item
}

// All lists every item.
func (n News) All() []Item { return slices.Concat(n.Losses, n.Headlines, n.Yours, n.Elsewhere) }

// Since leaves out what came before a place in the History.
func (n News) Since(index int) News {
	for _, items := range [...]*[]Item{&n.Losses, &n.Headlines, &n.Yours, &n.Elsewhere} {
		*items = slices.DeleteFunc(slices.Clone(*items), func(item Item) bool { return item.Index < index })
	}
	return n
}

// Story narrates the event at a place in the History.
func (t *Table) Story(index int) engine.Story {
	story := t.guide.Tell(t.active.history[index])
	if story.Cue == engine.CueEnd {
		story.Text = t.Verdict(story.Text)
	}
	return story
}

// Winners says who has won. It is zero if nobody has.
func (t *Table) Winners() words.Text {
	outcome := t.View().Status().Outcome
	if outcome == nil || len(outcome.Winners) == 0 {
		return words.Text{}
	}
	var names []words.Text
	for _, seat := range outcome.Winners {
		names = append(names, t.Name(seat))
	}
	if len(names) == 1 {
		return words.T("{0} wins", names[0])
	}
	return words.T("{0} win", words.Join(", ", names...))
}

// Verdict puts the winners, if there are any, before the reason why the game ended.
func (t *Table) Verdict(reason words.Text) words.Text {
	if winners := t.Winners(); !winners.IsZero() {
		return words.T("{0}. {1}", winners, reason)
	}
	return reason
}

// News sums up what the seat has missed.
func (t *Table) News() News {
	var news News
	seat := t.Seat()
	for index := range slices.Backward(t.History()) {
		item := t.Item(index)
		own := item.Actor == seat && seat != engine.Neutral
		switch {
		case item.Cue == engine.CueTurnEnd && item.Actor == seat, seat == engine.Neutral && len(news.Elsewhere) == mostForSpectators:
			return t.inOrder(news)
		case item.Weight == engine.Routine, item.From != board.None && attacker(item.Story) == seat && seat != engine.Neutral:
		case item.Cue == engine.CueOut:
			news.Headlines = append(news.Headlines, item)
		case item.Loss:
			news.Losses = append(news.Losses, item)
		case own || item.Subject == seat && seat != engine.Neutral:
			news.Yours = append(news.Yours, item)
		case item.Weight == engine.Headline || item.Cue == engine.CueCapture:
			news.Elsewhere = append(news.Elsewhere, item)
		}
	}
	return t.inOrder(news)
}

// attacker is the seat whose order a story of two territories came from.
func attacker(story engine.Story) engine.Seat {
	if story.Reply {
		return story.Subject
	}
	return story.Actor
}

// mostForSpectators bounds the news of one who has no turns to count from.
const mostForSpectators = 30

func (t *Table) inOrder(n News) News {
	slices.Reverse(n.Losses)
	var capitals, others []Item
	for _, item := range n.Losses {
		if item.Cue != engine.CueCapture || item.Subject != t.Seat() || !t.guide.Territory(item.To).Capital {
			others = append(others, item)
			continue
		}
		fallen := func(text words.Text) words.Text { return words.T("A capital has fallen: {0}", text) }
		if item.Icon, item.Text = "capital", fallen(item.Text); !item.Brief.IsZero() {
			item.Brief = fallen(item.Brief)
		}
		capitals = append(capitals, item)
	}
	n.Losses = slices.Concat(capitals, others)
	slices.Reverse(n.Headlines)
	slices.Reverse(n.Yours)
	slices.Reverse(n.Elsewhere)
	return n
}

// Place is a territory's name.
func (t *Table) Place(id board.ID) words.Text {
	return words.Name(t.Rules.Board().Territory(id).Name)
}
