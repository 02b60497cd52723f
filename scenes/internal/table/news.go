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
}

// News is what happened between the end of a seat's last turn and the start of this one.
type News struct {
	Headlines, Yours, Elsewhere []Item
}

// Story narrates the event at a place in the History.
func (t *Table) Story(index int) engine.Story { return t.guide.Tell(t.active.history[index]) }

// News sums up what the seat has missed.
func (t *Table) News() News {
	var news News
	seat := t.Seat()
	for index := range slices.Backward(t.History()) {
		item := Item{t.Story(index), index}
		own := item.Actor == seat && seat != engine.Neutral
		switch {
		case item.Cue == engine.CueTurnEnd && item.Actor == seat, seat == engine.Neutral && len(news.Elsewhere) == mostForSpectators:
			return news.inOrder()
		case item.Weight == engine.Routine, item.From != board.None && attacker(item.Story) == seat && seat != engine.Neutral:
		case item.Cue == engine.CueOut:
			news.Headlines = append(news.Headlines, item)
		case own || item.Subject == seat && seat != engine.Neutral:
			news.Yours = append(news.Yours, item)
		case item.Weight == engine.Headline || item.Cue == engine.CueCapture:
			news.Elsewhere = append(news.Elsewhere, item)
		}
	}
	return news.inOrder()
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

func (n News) inOrder() News {
	slices.Reverse(n.Headlines)
	slices.Reverse(n.Yours)
	slices.Reverse(n.Elsewhere)
	return n
}

// Place is a territory's name.
func (t *Table) Place(id board.ID) words.Text {
	return words.Name(t.Rules.Board().Territory(id).Name)
}
