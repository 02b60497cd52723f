package play

import (
	"errors"
	"fmt"
	"slices"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/superpower/internal/data"
)

// sound checks what holds in a game and in every view of it. The numbers are in range.
func (s *State) sound() error {
	switch {
	case len(s.Players) < MinSeats || len(s.Players) > len(s.Rules.Powers):
		return fmt.Errorf("a game cannot have %d seats", len(s.Players))
	case len(s.Spaces) != s.Rules.Len():
		return errors.New("the spaces do not fit the map")
	case s.Round < 1 || s.Limit != 0 && s.Round > s.Limit:
		return fmt.Errorf("turn %d is out of range", s.Round)
	case len(s.Quotes) == 0 || len(s.Quotes) > mostQuotes || !s.soundPrices(s.Prices) ||
		slices.ContainsFunc(s.Quotes, func(prices data.Goods) bool { return !s.soundPrices(prices) }):
		return errors.New("the market's prices are impossible")
	}
	for id := range s.Rules.All {
		if !s.soundSpace(id) {
			return fmt.Errorf("the units in %s are impossible", s.Rules.Territory(id).Key)
		}
	}
	for seat := range engine.Seat(len(s.Players)) {
		if err := s.soundPlayer(seat); err != nil {
			return fmt.Errorf("seat %d %w", seat, err)
		}
	}
	return s.soundProgress()
}

func (s *State) soundPrices(prices data.Goods) bool {
	return slices.Min(prices[data.Oil:]) >= s.Rules.Market.Floor && slices.Max(prices[data.Oil:]) <= s.Rules.Market.Ceiling
}

func (s *State) soundSpace(id board.ID) bool {
	space, sea := &s.Spaces[id], s.Rules.Sea(id)
	switch {
	case !space.Units.possible() || !space.Moved.possible() || !space.Moved.Minus(space.Units).Empty():
		return false
	case space.Owner == engine.Neutral:
		return space.Units == s.irregulars(id) && space.Policy == Policy{}
	case sea:
		return s.Room(space.Units) >= 0
	default:
		return space.Units.Ships().Empty()
	}
}

func (s *State) soundPlayer(seat engine.Seat) error {
	player, estate := &s.Players[seat], s.Estate(seat)
	for project := range Projects {
		if level := player.Levels[project]; level < 0 || level > s.Top(project) {
			return errors.New("has a technology out of range")
		}
	}
	waiting := player.Power == data.NoPower
	switch {
	case !player.Goods.Covers(data.Goods{}) || !s.most().Covers(player.Goods) || min(player.Turns, player.Killed, player.Lost) < 0 ||
		min(player.Last.Homes, player.Last.Spaces, player.Last.Units, player.Last.Worth) < 0:
		return errors.New("has a figure out of range")
	case !waiting && slices.ContainsFunc(s.Players[:seat], func(p Player) bool { return p.Power == player.Power }):
		return errors.New("has another seat's superpower")
	case !player.Out && waiting != (s.Phase == Choosing && seat <= s.Active):
		return errors.New("has chosen out of turn")
	case (player.Out || waiting) && estate.Spaces > 0:
		return errors.New("holds spaces without being in the game")
	case !player.Out && !waiting && s.HomesHeld(seat) == 0:
		return errors.New("has no home territory, but is not out")
	case estate.Units.Count() > MostUnits:
		return errors.New("has too many units")
	}
	return nil
}

func (s *State) soundProgress() error {
	switch o := s.Outcome; {
	case s.Active == engine.Neutral || s.Attacks < 0 || len(s.Barred) > s.Attacks:
		return errors.New("the turn is impossible")
	case s.Phase == Redeploying && (len(s.Barred) != 1 || !s.Spaces[s.Claim()].Units.Empty()):
		return errors.New("there is nothing to redeploy to")
	case o == nil && (s.living() < MinSeats || s.Players[s.Active].Out):
		return errors.New("the game is not over, but cannot go on")
	case o != nil && (slices.Contains(o.Winners, engine.Neutral) ||
		(o.Ending != engine.Victory || len(o.Winners) != 1) && (o.Ending != engine.Draw || len(o.Winners) != 0)):
		return errors.New("the outcome is impossible")
	}
	return nil
}

// soundEvent checks what the types of an event's numbers do not.
func soundEvent(event engine.Event) error {
	switch e := event.(type) {
	case Chosen:
		if e.Power == data.NoPower {
			return errors.New("no superpower was chosen")
		}
	case RoundFought:
		for side, party := range e.Parties {
			if !TroopsOf(party.Force, false).possible() || !TroopsOf(e.Lost[side], false).possible() || !TroopsOf(party.Minus(e.Lost[side]), false).possible() {
				return errors.New("the losses are impossible")
			}
		}
	}
	return nil
}
