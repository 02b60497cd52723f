package history

import (
	"slices"
	"sort"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/table"
)

// keyEvery is the number of frames between two maps that are kept whole.
const keyEvery = 128

// entry is what filters need to know of an event. Its words are fetched only while it is on screen.
type entry struct {
	cue            engine.Cue
	weight         engine.Weight
	battle         bool // it belongs to one that can be replayed
	detail         bool
	actor, subject engine.Seat
	involved       engine.Audience
	from, to       board.ID
}

// step is what is noted of a frame.
type step struct {
	serial int64
	after  int
	held   [engine.MaxSeats]int16 // territories, by seat
}

// day is a round of the game.
type day struct {
	round   int
	first   int // its first event
	step    int // that began it
	figures [][]int
}

// chronicle indexes a table's history, and follows it as it grows or is undone.
type chronicle struct {
	table   *table.Table
	entries []entry
	steps   []step
	days    []day
	marks   []int            // the events that the timeline flags
	keys    []engine.Tableau // the map before every keyEvery-th frame
	latest  engine.Tableau
	// Whether any round has been fought, and whether the guide had losses to expect of one.
	rounds, expected bool
}

// unmeasured reports whether the rule set has turned out to keep no account of luck.
func (c *chronicle) unmeasured() bool { return c.rounds && !c.expected }

func newChronicle(t *table.Table) *chronicle {
	blank := engine.NewTableau(t.Rules.Board())
	return &chronicle{table: t, keys: []engine.Tableau{blank}, latest: blank.Clone()}
}

// follow catches up with the table. It returns how many events are as they were, and whether anything changed.
func (c *chronicle) follow() (kept int, changed bool) {
	frames, events := c.table.Frames(), len(c.table.History())
	same := min(len(frames), len(c.steps))
	for same > 0 && frames[same-1].Serial != c.steps[same-1].serial {
		same--
	}
	if same == len(frames) && same == len(c.steps) && events == len(c.entries) {
		return events, false
	}
	c.cut(same)
	kept = len(c.entries)
	for index := kept; index < events; index++ {
		c.addEvent(index)
	}
	for _, frame := range frames[same:] {
		c.addFrame(frame)
	}
	return kept, true
}

// cut forgets all but the first steps.
func (c *chronicle) cut(steps int) {
	c.steps, c.keys = c.steps[:steps], c.keys[:steps/keyEvery+1]
	c.entries, c.latest = c.entries[:c.told()], c.mapAfter(steps)
	c.days = slices.DeleteFunc(c.days, func(d day) bool { return d.step >= steps })
	c.marks = c.marks[:sort.SearchInts(c.marks, len(c.entries))]
}

// told counts the events of the steps noted so far.
func (c *chronicle) told() int {
	if len(c.steps) == 0 {
		return 0
	}
	return c.steps[len(c.steps)-1].after
}

func (c *chronicle) addEvent(index int) {
	story := c.table.Story(index)
	e := entry{cue: story.Cue, weight: story.Weight, detail: story.Detail, actor: story.Actor, subject: story.Subject, involved: story.Involved, from: story.From, to: story.To}
	switch story.Cue {
	case engine.CueRound, engine.CueStrike:
		e.battle = true
		if story.Round != nil && !c.expected {
			c.rounds, c.expected = true, c.table.Guide().Expect(c.table.History()[index]) != [2]engine.Expectation{}
		}
	case engine.CueHeld, engine.CueCapture:
		if e.battle = c.fought(e); e.battle {
			e.involved |= c.fighters(e)
		}
	default:
	}
	if story.Cue == engine.CueOut || story.Strike != nil && story.Strike.Detonated > 0 {
		c.marks = append(c.marks, index)
	}
	c.entries = append(c.entries, e)
}

// fought tells the end of a battle from walking into an empty territory.
func (c *chronicle) fought(end entry) bool {
	for _, e := range slices.Backward(c.entries) {
		sameFront := e.from == end.from && e.to == end.to
		switch {
		case e.cue == engine.CueRule || e.cue == engine.CueNone:
		case sameFront && e.actor == end.actor:
			return e.cue == engine.CueRound || e.cue == engine.CueStrike
		case e.cue == engine.CueTurn && (e.actor == end.actor || end.actor == engine.Neutral):
			return false
		}
	}
	return false
}

// fighters are those who were involved in any round of the battle that an event ends.
func (c *chronicle) fighters(end entry) (all engine.Audience) {
	for _, e := range slices.Backward(c.entries) {
		if e.cue == engine.CueHeld || e.cue == engine.CueCapture || e.cue == engine.CueTurn {
			break
		}
		if e.to == end.to {
			all |= e.involved
		}
	}
	return all
}

func (c *chronicle) addFrame(frame table.Frame) {
	if frame.Round > c.latest.Round {
		first := 0
		if len(c.days) > 0 {
			// The step that begins a day also ends the last turn of the one before.
			first = frame.After
			for first > c.told() && c.entries[first-1].cue != engine.CueTurnEnd {
				first--
			}
		}
		c.days = append(c.days, day{frame.Round, first, len(c.steps), frame.Figures})
	}
	c.latest.Apply(frame.Frame)
	noted := step{serial: frame.Serial, after: frame.After}
	for _, territory := range c.latest.Territories {
		if territory.Owner >= 0 && territory.Owner < engine.MaxSeats {
			noted.held[territory.Owner]++
		}
	}
	if c.steps = append(c.steps, noted); len(c.steps)%keyEvery == 0 {
		c.keys = append(c.keys, c.latest.Clone())
	}
}

func (c *chronicle) mapAfter(steps int) engine.Tableau {
	tableau := c.keys[steps/keyEvery].Clone()
	for _, frame := range c.table.Frames()[steps/keyEvery*keyEvery : steps] {
		tableau.Apply(frame.Frame)
	}
	return tableau
}

// stepsTo counts the steps up to that of an event, and any after it that told of nothing.
func (c *chronicle) stepsTo(index int) int {
	beyond := func(index int) int {
		return sort.Search(len(c.steps), func(i int) bool { return c.steps[i].after > index })
	}
	if own := beyond(index); own < len(c.steps) {
		return beyond(c.steps[own].after)
	}
	return len(c.steps)
}

// mapAt is the map as the step of an event left it.
func (c *chronicle) mapAt(index int) engine.Tableau { return c.mapAfter(c.stepsTo(index)) }

func (c *chronicle) heldAt(index int) (held [engine.MaxSeats]int16) {
	if steps := c.stepsTo(index); steps > 0 {
		return c.steps[steps-1].held
	}
	return held
}

// dayOf returns an index into days.
func (c *chronicle) dayOf(index int) int {
	return max(0, sort.Search(len(c.days), func(i int) bool { return c.days[i].first > index })-1)
}

// span returns a day's first event, and the one after its last.
func (c *chronicle) span(day int) (first, end int) {
	end = len(c.entries)
	if day < len(c.days) {
		first = c.days[day].first
	}
	if day+1 < len(c.days) {
		end = c.days[day+1].first
	}
	return first, end
}

func (c *chronicle) roundOf(index int) int {
	if len(c.days) == 0 {
		return c.table.View().Status().Round
	}
	return c.days[c.dayOf(index)].round
}

// share places an event on the timeline, from 0 to 1. Days are equally wide, as in the graphs.
func (c *chronicle) share(index int) float64 {
	day := c.dayOf(index)
	first, end := c.span(day)
	return (float64(day) + float64(index+1-first)/float64(max(1, end-first))) / float64(max(1, len(c.days)))
}

// eventAt is the inverse of share.
func (c *chronicle) eventAt(share float64) int {
	days := max(1, len(c.days))
	at := min(1, max(0, share)) * float64(days)
	day := min(days-1, int(at))
	first, end := c.span(day)
	return c.within(first + int((at-float64(day))*float64(end-first)+0.5) - 1)
}

func (c *chronicle) within(index int) int { return max(0, min(index, len(c.entries)-1)) }
