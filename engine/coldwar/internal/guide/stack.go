package guide

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/lore"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

// stack is what like units have in common. Its ID holds all of it, so that the
// history can show a stack that is long gone.
type stack struct {
	owner  engine.Seat
	aboard bool
	kind   data.Kind
	marks  play.Mark // only the shown ones
	duty   duty
	left   int // moves, while flying
}

const shownMarks = play.Damaged | play.Stealth | play.Heavy

// duty tells apart units that the seat would not want to mix up when it gives orders.
type duty int

const (
	idle duty = iota
	laden
	landing
	flying
	duties
)

// How many values each part of a stack has in its ID.
const (
	markValues = int(shownMarks) + 1
	leftValues = 32
)

func (s stack) id() engine.UnitID {
	n := int(s.owner-engine.Neutral)*2 + guidekit.Bit(s.aboard)
	n = n*int(data.Kinds) + int(s.kind)
	n = n*markValues + int(s.marks)
	n = n*int(duties) + int(s.duty)
	return engine.UnitID(n*leftValues + max(0, min(s.left, leftValues-1)))
}

// stackOf takes any number, since the history may come from a peer.
func stackOf(id engine.UnitID) (s stack) {
	n := max(0, int(id))
	take := func(values int) (part int) {
		part, n = n%values, n/values
		return part
	}
	s.left = take(leftValues)
	s.duty = duty(take(int(duties)))
	s.marks = play.Mark(take(markValues))
	s.kind = data.Kind(take(int(data.Kinds)))
	s.aboard = take(2) == 1
	s.owner = engine.Neutral + engine.Seat(take(data.Powers+1))
	return s
}

func (g *guide) stack(u play.Unit) stack {
	s := stack{owner: u.Owner, kind: u.Kind, marks: u.Marks & shownMarks, aboard: u.Carrier != 0 && u.Kind.Land()}
	if g.view.Active != g.seat || !data.Friendly(g.seat, u.Owner) {
		return s
	}
	switch {
	case u.Is(play.Airborne):
		s.duty, s.left = flying, g.view.MovesLeft(u)
	case s.aboard && g.rules.Has(u.Target):
		s.duty = landing
	case u.Kind.Ship() && len(g.view.Aboard(u)) > 0:
		s.duty = laden
	}
	return s
}

func (g *guide) force(units []play.Unit) (force engine.Force) {
	for _, u := range units {
		force = force.Plus(engine.Force{{Unit: g.stack(u).id(), Count: 1}})
	}
	return force
}

// plainID is the stack of a piece, whatever its marks.
func plainID(p play.Piece) engine.UnitID { return stack{owner: p.Owner, kind: p.Kind}.id() }

func forceOf(pieces []play.Piece) (force engine.Force) {
	for _, p := range pieces {
		force = force.Plus(engine.Force{{Unit: plainID(p), Count: 1}})
	}
	return force
}

// pick finds the units that a force stands for, those with the most moves left first.
func (g *guide) pick(units []play.Unit, force engine.Force) (picked []play.Unit) {
	units = slices.Clone(units)
	slices.SortStableFunc(units, func(a, b play.Unit) int { return g.view.MovesLeft(b) - g.view.MovesLeft(a) })
	for _, u := range units {
		if id := g.stack(u).id(); force.Count(id) > 0 {
			picked, force = append(picked, u), force.With(id, force.Count(id)-1)
		}
	}
	return picked
}

// group is the like units of one space.
type group struct {
	stack
	play.Unit // the first of them
	units     []play.Unit
}

func (g *guide) groups(units []play.Unit) (groups []group) {
	for _, u := range units {
		s := g.stack(u)
		at := slices.IndexFunc(groups, func(other group) bool { return other.stack == s && other.Space == u.Space })
		if at < 0 {
			at, groups = len(groups), append(groups, group{stack: s, Unit: u})
		}
		groups[at].units = append(groups[at].units, u)
	}
	return groups
}

// line shows a group in a list.
func (g *guide) line(of group) engine.Line {
	unit := g.describe(of.stack)
	line := engine.Line{Icon: unit.Icon, Label: unit.Name, Note: unit.State, Help: unit.Role, Details: unit.Details, Seat: &of.owner, Place: &of.Space}
	if len(of.units) > 1 {
		line.Label = words.T("{0} × {1}", words.Int(len(of.units)), unit.Name)
	}
	return line
}

func (g *guide) describe(s stack) engine.Unit {
	unit := lore.Unit(g.rules, s.kind, s.owner)
	unit.Owner, unit.Aboard = &s.owner, s.aboard
	switch {
	case s.marks&play.Damaged != 0:
		unit.State, unit.Tone = words.T("damaged"), engine.Bad
	case s.marks&play.Stealth != 0:
		unit.State, unit.Tone = words.T("stealth"), engine.Good
	case s.marks&play.Heavy != 0:
		unit.State, unit.Tone, unit.Icon = words.T("heavy"), engine.Good, "chinook"
	}
	unit.State = joined(" · ", unit.State, [duties]words.Text{
		laden: words.T("loaded"), landing: words.T("to land"), flying: words.N(s.left, "{0} move left", "{0} moves left"),
	}[s.duty])
	return unit
}

func (g *guide) Unit(id engine.UnitID) engine.Unit {
	s := stackOf(id)
	unit := g.describe(s)
	// An ally's units join in only when they are picked.
	unit.Reserve = unit.Reserve || s.owner != g.seat
	switch {
	case !data.Friendly(g.seat, s.owner) || g.me == nil:
	case g.rules.Types[s.kind].Move(s.owner) == 0:
		unit.Resting = words.T("These never move.")
	case !g.attacking() && !g.in(play.NonCombat):
		unit.Resting = words.T("Units move in the combat move and the non-combat move of your turn.")
	default:
		unit.Resting = g.resting(s)
	}
	return unit
}

// resting gives the reason why some of a stack cannot move, if all such units have the same.
func (g *guide) resting(s stack) (reason words.Text) {
	for u := range g.view.Units {
		if u.Kind != s.kind || u.Owner != s.owner || g.stack(u) != s {
			continue
		}
		if err := g.view.CanMove(u); err != nil && reason.IsZero() {
			reason = words.Of(err)
		} else if err != nil && words.Of(err).Pattern != reason.Pattern {
			return words.T("These cannot move now.")
		}
	}
	return reason
}

func (g *guide) listed(pieces []play.Piece) words.Text {
	var counts data.Counts
	for _, p := range pieces {
		counts[p.Kind]++
	}
	return g.rules.Counted(counts)
}

func piecesOf(units []play.Unit) []play.Piece {
	pieces := make([]play.Piece, len(units))
	for i, u := range units {
		pieces[i] = u.Piece()
	}
	return pieces
}
