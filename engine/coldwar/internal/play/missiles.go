package play

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/words"
)

func (s *State) closedError(id board.ID) error {
	return words.Errorf("{0} is closed after a nuclear strike.", s.Rules.Name(id))
}

func (s *State) armed() error {
	switch {
	case s.Turn.Launched:
		return words.Errorf("You have had this turn's launch.")
	case s.Players[s.Active].Missiles == 0:
		return words.Errorf("You have no missile ready.")
	}
	return nil
}

// silo finds the territory that a seat's missile would start from, and whether it reaches.
func (s *State) silo(seat engine.Seat, target board.ID) (from board.ID, reaches bool) {
	from = board.None
	for _, id := range s.Rules.Lands {
		if space := &s.Spaces[id]; space.Owner == seat && space.Value > 0 &&
			(from == board.None || s.Rules.Distance(id, target) < s.Rules.Distance(from, target)) {
			from = id
		}
	}
	return from, seat != data.China || from != board.None && s.Rules.Distance(from, target) <= s.Rules.Missiles.ChinaRange
}

func (s *State) inRange(seat engine.Seat, target board.ID) bool {
	if seat != data.China {
		return true
	}
	_, reaches := s.silo(seat, target)
	return reaches
}

func (s *State) checkTarget(id board.ID) error {
	switch seat, owner := s.Active, s.Spaces[id].Owner; {
	case s.Rules.Sea(id) || data.Friendly(seat, owner):
		return words.Errorf("A missile is aimed at a territory that is not friendly.")
	case data.Western(seat) && !s.AtWar(seat, owner):
		return words.Errorf("The USA may aim only at powers that it is at war with.")
	case !s.inRange(seat, id):
		return words.Errorf("{0} is beyond the range of your missiles.", s.Rules.Name(id))
	case owner != engine.Neutral && !s.Enemy(seat, owner):
		return s.MayDeclare(seat, owner)
	}
	return nil
}

func (s *State) mayTarget(id board.ID) bool { return s.checkTarget(id) == nil }

// MissileTargets lists what the active seat could launch at in its strike phase.
func (s *State) MissileTargets() []board.ID {
	if s.armed() != nil {
		return nil
	}
	return only(s.Rules.Lands, s.mayTarget)
}

func (o Launch) check(s *State, seat engine.Seat) error {
	if err := s.during(Strikes, seat); err != nil {
		return err
	}
	if err := s.armed(); err != nil {
		return err
	}
	if err := s.checkSpace(o.Space); err != nil {
		return err
	}
	return s.checkTarget(o.Space)
}

// guests lists the owner of each unit that a power is seen to have in a neutral territory.
func (s *State) guests(id board.ID) (seats []engine.Seat) {
	for _, u := range s.In(id) {
		if s.Neutral(id) && !isNeutral(u) && visible(u) && !data.Friendly(s.Active, u.Owner) {
			seats = append(seats, u.Owner)
		}
	}
	return seats
}

// replier is the power that may answer a launch at a territory.
func (s *State) replier(id board.ID) engine.Seat {
	if owner := s.Spaces[id].Owner; data.Eastern(owner) {
		return owner
	}
	return data.USA
}

func (o Launch) apply(g *Game, seat engine.Seat) {
	g.Turn.Launched = true
	if seat == data.USA && !g.rollFor(RuleLaunchRoll, seat, o.Space, g.Rules.Missiles.LaunchFrom) {
		return
	}
	g.Players[seat].Missiles--
	if owner := g.Spaces[o.Space].Owner; g.japanese(o.Space) {
		g.rouseJapan()
	} else if owner != engine.Neutral && !g.Enemy(seat, owner) {
		g.declare(seat, owner, RuleLaunchWar)
	}
	for _, guest := range g.guests(o.Space) {
		g.declare(seat, guest, RuleGuests)
	}
	reply := Question{Topic: Reply, Seat: g.replier(o.Space), Space: o.Space, Budget: g.Spaces[o.Space].Value}
	g.strike(seat, o.Space, 0)
	if g.Players[reply.Seat].Out || len(g.replyTargets(&reply)) == 0 {
		return
	}
	if !g.Neutral(o.Space) || g.rollFor(RuleNeutralReply, data.USA, o.Space, g.Rules.Missiles.ReplyFrom) {
		g.ask(reply)
	}
}

func (g *Game) strike(seat engine.Seat, id board.ID, rule Rule) {
	figures, space := &g.Rules.Missiles, &g.Spaces[id]
	from, _ := g.silo(seat, id)
	launch := Launched{Seat: seat, From: from, Space: id, Victim: space.Owner, Die: g.roll(), Rule: rule}
	switch {
	case seat != data.China && launch.Die <= figures.Need, seat == data.China && launch.Die <= figures.ChinaNeed:
		launch.Blast = Detonation
	case seat == data.China && launch.Die <= figures.ChinaHalfNeed:
		launch.Blast = HalfBlast
	}
	g.tell(launch)
	switch launch.Blast {
	case Detonation:
		space.Value, space.Reopens = 0, g.Tick()+figures.ClosedRounds*data.Powers
		g.destroy(g.In(id), RuleDetonation)
	case HalfBlast:
		if pool := only(g.In(id), func(u Unit) bool { return u.Kind != data.Factory && !u.Hidden() }); len(pool) > 0 {
			g.ask(Question{Topic: Fallout, Seat: g.chooser(id, pool), Space: id, Pool: IDs(pool), Hits: Hits{(len(pool) + 1) / 2}})
		}
	}
}

// recover reopens the territories whose time has come, and raises their value.
func (g *Game) recover() {
	for _, id := range g.Rules.Lands {
		space := &g.Spaces[id]
		since := g.Tick() - space.Reopens
		if space.Reopens == 0 || since < 0 || since%data.Powers != 0 {
			continue
		}
		grows := space.Value < g.Rules.Spaces[id].Value-g.Rules.Missiles.LastingLoss
		if grows {
			space.Value++
		}
		if grows || since == 0 {
			g.tell(Ruled{Rule: RuleRecovery, Seat: space.Owner, Space: id, Amount: space.Value})
		}
	}
}

// ReplyTargets lists what the waiting Reply may aim at.
func (s *State) ReplyTargets() []board.ID {
	if q := s.Question(); q != nil && q.Topic == Reply {
		return s.replyTargets(q)
	}
	return nil
}

func (s *State) replyTargets(q *Question) []board.ID {
	return only(s.Holdings(s.Active), func(id board.ID) bool {
		if q.Seat == data.USA {
			return s.Spaces[id].Value > 0 && s.Spaces[id].Value <= q.Budget
		}
		return s.inRange(q.Seat, id)
	})
}

func (s *State) usualReply(q *Question) (reply Retaliate) {
	if !s.Enemy(q.Seat, s.Active) {
		return reply
	}
	const perValue = 3
	score := func(id board.ID) int {
		total := perValue * s.Spaces[id].Value
		for _, u := range s.In(id) {
			total += s.Rules.Types[u.Kind].Price(u.Owner)
		}
		return total
	}
	targets, budget := s.replyTargets(q), q.Budget
	slices.SortStableFunc(targets, func(a, b board.ID) int { return score(b) - score(a) })
	if q.Seat != data.USA {
		return Retaliate{targets[:min(1, len(targets))]}
	}
	for _, id := range targets {
		if value := s.Spaces[id].Value; value <= budget {
			reply.Targets, budget = append(reply.Targets, id), budget-value
		}
	}
	return reply
}

func (o Retaliate) check(s *State, seat engine.Seat) error {
	q, err := s.asked(seat, Reply)
	if err != nil {
		return err
	}
	if seat != data.USA && len(o.Targets) > 1 {
		return words.Errorf("You may reply with one missile.")
	}
	legal, total := s.replyTargets(q), 0
	for i, id := range o.Targets {
		if !slices.Contains(legal, id) || slices.Contains(o.Targets[:i], id) {
			return words.Errorf("The reply cannot be aimed there.")
		}
		total += s.Spaces[id].Value
	}
	if seat == data.USA && total > q.Budget {
		return words.Errorf("The targets are worth {0}, and may be worth at most {1}.", words.Int(total), words.Int(q.Budget))
	}
	return nil
}

func (o Retaliate) apply(g *Game, seat engine.Seat) {
	q, rule := g.answered(), RuleEasternReply
	if len(o.Targets) == 0 {
		g.tell(Answered{Seat: seat, Topic: Reply, Space: q.Space})
		return
	}
	if seat == data.USA {
		if rule = RuleUSReply; g.Neutral(q.Space) {
			rule = RuleNeutralReply
		}
	}
	if !g.Enemy(seat, g.Active) {
		g.declare(seat, g.Active, rule)
	}
	for _, id := range o.Targets {
		g.strike(seat, id, rule)
	}
}
