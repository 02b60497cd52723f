package ai

import (
	"slices"

	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/play"
)

// tidy makes one order of the moves that share their start and their way, so that a
// player has fewer to watch or to follow. It tries them from the start of the
// plan, and keeps them only if they lead to the same position.
func (p *planner) tidy(start *play.Game) {
	var merged []step
	for _, s := range p.steps {
		i := slices.IndexFunc(merged, func(earlier step) bool { return together(start, earlier, s) })
		if i < 0 {
			merged = append(merged, s)
			continue
		}
		move := merged[i].order.(play.Move)
		move.Units, move.Path = slices.Concat(move.Units, s.order.(play.Move).Units), detourOf(move)
		merged[i].order = move
	}
	if len(merged) == len(p.steps) {
		return
	}
	trial := planner{Game: start, me: p.me}
	for _, s := range merged {
		if !trial.give(s.order, s.why) {
			return
		}
	}
	if fingerprint(&trial.State) == fingerprint(&p.State) {
		p.steps = trial.steps
	}
}

// together reports whether two steps take units of one owner from the same territory by the same way, under their own power.
func together(start *play.Game, first, second step) bool {
	a, ok := first.order.(play.Move)
	b, also := second.order.(play.Move)
	if !ok || !also || a.To != b.To || a.Raid != b.Raid || len(a.By)+len(b.By) > 0 || !slices.Equal(detourOf(a), detourOf(b)) {
		return false
	}
	u, _ := start.Unit(a.Units[0])
	other, _ := start.Unit(b.Units[0])
	return u.Space == other.Space && u.Owner == other.Owner && u.Space == first.why.from && u.Space == second.why.from && !start.Rules.Sea(u.Space)
}

// detourOf is the path of a move, or nil if that is a single step.
func detourOf(move play.Move) []board.ID {
	if len(move.Path) == 1 {
		return nil
	}
	return move.Path
}
