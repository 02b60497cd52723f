// Package depict turns what a guide says of a territory into its badge on the map.
package depict

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/mapview"
)

// Table is what a badge needs to know of a game.
type Table interface {
	Guide() engine.Guide
	Colour(engine.Seat) color.RGBA
	Emblem(engine.Seat) string
}

// Badge shows a territory, but for its name and whether it is spent.
func Badge(t Table, space board.Territory, territory engine.Territory, scenery engine.Scenery) mapview.Territory {
	owner, groups := territory.Owner, sortOut(t.Guide(), territory, space.Sea)
	if space.Sea && len(groups) > 0 {
		owner = groups[0].owner
	}
	badge := mapview.Territory{
		Colour: t.Colour(owner), Emblem: t.Emblem(owner), Neutral: owner == engine.Neutral, Sea: space.Sea,
		Factory: territory.Factory, Radioactive: territory.Radioactive, Weather: mapview.Weather(territory.Weather),
		Capital: territory.Capital, Fortification: territory.Fortification, Contested: territory.Contested,
		Season: scenery.Season, Armed: scenery.Missiles > 0, Unseen: territory.Unseen, Figure: Strength(territory.Marks),
	}
	copy(badge.Yields[:], scenery.Icons)
	if len(groups) > 0 && groups[0].owner == owner {
		badge.Icon, badge.Count, groups = groups[0].icon, groups[0].count, groups[1:]
	} else if territory.Unseen {
		badge.Icon = "fog"
	}
	// A few neutral units are no news, and nor is an estimate that begins at nothing.
	const few = 3
	badge.Quiet = len(groups) == 0 && (badge.Neutral && badge.Count > 0 && badge.Count <= few || territory.Unseen && (badge.Neutral || territory.Strength == 0))
	if territory.Contested {
		groups = muster(groups, owner)
	}
	for i, g := range groups {
		if i < len(badge.Others) {
			bold := g.owner != owner && (territory.Contested || i == 0 && badge.Count == 0)
			badge.Others[i] = mapview.Group{Colour: t.Colour(g.owner), Icon: g.icon, Count: g.count, Bold: bold}
		} else {
			last := &badge.Others[len(badge.Others)-1]
			last.Icon, last.Count = "plus", last.Count+g.count
		}
	}
	return badge
}

// Strength writes the figure that stands for an army, or nothing if its units are simply counted.
func Strength(marks engine.Marks) string {
	low := strconv.Itoa(marks.Strength)
	switch {
	case marks.Unseen && marks.StrengthMost == 0:
		return low + "+"
	case marks.Unseen && marks.Strength == 0:
		return "≤" + strconv.Itoa(marks.StrengthMost)
	case marks.Unseen:
		return "≈" + strconv.Itoa((marks.Strength+marks.StrengthMost)/2)
	case marks.Strength > 0:
		return low
	}
	return ""
}

// group is the units of one owner in one domain.
type group struct {
	owner  engine.Seat
	domain engine.Domain
	count  int
	icon   string // the commonest
	icons  map[string]int
}

// muster makes one army of each other power's groups, and sets those before the host's.
func muster(groups []group, host engine.Seat) []group {
	var armies, own []group
	for _, g := range groups {
		switch at := slices.IndexFunc(armies, func(a group) bool { return a.owner == g.owner }); {
		case g.owner == host:
			own = append(own, g)
		case at < 0:
			armies = append(armies, g)
		default:
			armies[at].count += g.count
		}
	}
	return append(armies, own...)
}

// sortOut splits a stack into groups: the owner's first, and of each power those that belong in such a space.
func sortOut(guide engine.Guide, territory engine.Territory, sea bool) []group {
	var groups []group
	for _, stack := range territory.Units {
		unit, owner := guide.Unit(stack.Unit), territory.Owner
		if unit.Owner != nil {
			owner = *unit.Owner
		}
		at := slices.IndexFunc(groups, func(g group) bool { return g.owner == owner && g.domain == unit.Domain })
		if at < 0 {
			at, groups = len(groups), append(groups, group{owner: owner, domain: unit.Domain, icons: map[string]int{}})
		}
		g := &groups[at]
		g.count += stack.Count
		if g.icons[unit.Icon] += stack.Count; g.icons[unit.Icon] >= g.icons[g.icon] {
			g.icon = unit.Icon
		}
	}
	rank := func(g group) int {
		rank := int(g.domain)
		if sea && g.domain == engine.Sea {
			rank = -1
		}
		if g.owner != territory.Owner || sea && g.owner == engine.Neutral {
			rank += 4
		}
		return rank
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.count, a.count)) })
	return groups
}
