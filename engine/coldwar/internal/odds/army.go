package odds

import (
	"slices"

	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
)

// negligible is a chance too small to change a float64 near 1.
const negligible = 1e-18

// army numbers the conditions that one side can come to.
type army struct {
	battle *Battle
	side   play.Side
	units  []play.Victim // in the order of dying
	// plain is set if any of the enemy's hits can fall on any unit, and plainEnemy the other way round.
	plain, plainEnemy bool

	conditions []*condition
	byLives    map[string]*condition
	byTaken    [][]*condition
}

// condition is an army with some lives lost.
type condition struct {
	remnant
	number int
	lives  string // of each unit
	taken  int    // lives lost in all

	next    *condition // after one hit, in a plain army
	after   map[play.Hits]int
	whole   [everyone + 1][]score  // of each salvo
	volleys map[*condition][]score // of everyone whom torpedoes have left afloat
}

// salvo picks those of a condition's units that fire.
type salvo int

const (
	subs salvo = iota
	others
	everyone
)

// score is one way that a roll can fall.
type score struct {
	hits   play.Hits
	chance float64
}

func newArmy(b *Battle, side play.Side, sides [2][]play.Victim) *army {
	plain := func(own, enemy []play.Victim) bool {
		return !slices.ContainsFunc(enemy, func(shooter play.Victim) bool {
			return slices.ContainsFunc(own, func(v play.Victim) bool { return !v.Takes(play.SourceOf(shooter.Kind)) })
		})
	}
	own, enemy := sides[side], sides[1-side]
	a := &army{
		battle: b, side: side, units: slices.SortedFunc(slices.Values(own), play.CasualtyOrder),
		plain: plain(own, enemy), plainEnemy: plain(enemy, own), byLives: map[string]*condition{},
	}
	lives, total := make([]byte, len(own)), 0
	for i, v := range a.units {
		lives[i], total = byte(v.Lives), total+v.Lives
	}
	a.byTaken = make([][]*condition, total+1)
	a.with(lives)
	return a
}

func (a *army) with(lives []byte) *condition {
	if c, ok := a.byLives[string(lives)]; ok {
		return c
	}
	c := &condition{number: len(a.conditions), lives: string(lives)}
	for i, v := range a.units {
		if c.taken += v.Lives - int(lives[i]); lives[i] == 0 {
			c.lost, c.cost = c.lost+1, c.cost+a.battle.price(a.side, v)
		} else {
			c.left, c.troops = c.left+1, c.troops || v.Kind.Troop()
		}
	}
	a.conditions, a.byLives[c.lives] = append(a.conditions, c), c
	a.byTaken[c.taken] = append(a.byTaken[c.taken], c)
	return c
}

// struck lays hits on those of the units that can be reached.
func (a *army) struck(c *condition, hits play.Hits, reached func(play.Victim) bool) *condition {
	lives, victims := []byte(c.lives), make([]play.Victim, 0, c.left)
	for i, v := range a.units {
		if v.Lives, v.ID = int(lives[i]), play.UnitID(i); v.Lives > 0 && reached(v) {
			victims = append(victims, v)
		}
	}
	for _, i := range play.DefaultCasualties(victims, hits) {
		lives[i]--
	}
	return a.with(lives)
}

func anyone(play.Victim) bool { return true }

// spread turns the scores of a roll against a condition into what becomes of it.
func (a *army) spread(c *condition, scores []score, into []outcome) []outcome {
	if !a.plain {
		if c.after == nil {
			c.after = map[play.Hits]int{}
		}
		for _, s := range scores {
			to, known := c.after[s.hits]
			if !known {
				to = a.struck(c, s.hits, anyone).number
				c.after[s.hits] = to
			}
			if at := slices.IndexFunc(into, func(o outcome) bool { return o.number == to }); at >= 0 {
				into[at].chance += s.chance
			} else {
				into = append(into, outcome{to, s.chance})
			}
		}
		return into
	}
	// The scores rise, so the casualties can be counted off one by one.
	taken := 0
	for i := range scores {
		s := &scores[i]
		for ; taken < s.hits[play.BySurface] && c.left > 0; taken++ {
			if c.next == nil {
				c.next = a.struck(c, play.Hits{play.BySurface: 1}, anyone)
			}
			c = c.next
		}
		if last := len(into) - 1; last >= 0 && into[last].number == c.number {
			into[last].chance += s.chance
		} else {
			into = append(into, outcome{c.number, s.chance})
		}
	}
	return into
}

// volley lists the scores that a salvo can make, by those of a condition that are still afloat.
func (a *army) volley(c *condition, who salvo, afloat *condition) []score {
	if afloat == c {
		if c.whole[who] == nil {
			c.whole[who] = a.roll(c, who, c)
		}
		return c.whole[who]
	}
	if c.volleys == nil {
		c.volleys = map[*condition][]score{}
	}
	if c.volleys[afloat] == nil {
		c.volleys[afloat] = a.roll(c, who, afloat)
	}
	return c.volleys[afloat]
}

func (a *army) roll(c *condition, who salvo, afloat *condition) []score {
	var bySource [len(play.Hits{})]tally
	for i, v := range a.units {
		if afloat.lives[i] == 0 || who != everyone && (who == subs) != (v.Kind == data.Sub) {
			continue
		}
		source := play.BySurface
		if !a.plainEnemy {
			source = play.SourceOf(v.Kind)
		}
		bySource[source] = bySource[source].plus(a.battle.fire(a.side, v, int(c.lives[i])))
	}
	return scoresOf(bySource[:]...)
}

// tally holds the chance of each number of hits. An empty one scores none.
type tally []float64

func (t tally) plus(fire play.Fire) tally {
	if len(t) == 0 {
		t = tally{1}
	}
	hit := min(1, float64(fire.Need)/6)
	for range fire.Dice {
		t = append(t, make(tally, fire.Kills)...)
		for n := len(t) - 1; n >= 0; n-- {
			if t[n] *= 1 - hit; n >= fire.Kills {
				t[n] += hit * t[n-fire.Kills]
			}
		}
	}
	return t
}

// scoresOf combines a tally for each source.
func scoresOf(bySource ...tally) []score {
	scores := []score{{chance: 1}}
	for source, t := range bySource {
		if len(t) == 0 {
			continue
		}
		more := make([]score, 0, len(scores)*len(t))
		for _, s := range scores {
			for n, chance := range t {
				if s.hits[source] = n; s.chance*chance > negligible {
					more = append(more, score{s.hits, s.chance * chance})
				}
			}
		}
		scores = more
	}
	return scores
}
