package ai

import (
	"encoding/binary"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/conquest/internal/combat"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/play"
)

// These define the yardstick that other players are measured by. Never tune them.
const (
	easyResearchPercent = 20
	easyAttackPercent   = 70
)

// A chance is judged by trial battles, and by many more if it is close to the line.
const (
	firstTrials  = 100
	closeTrials  = 2000
	closePercent = 15
	mostKnown    = 4096
)

type easy struct {
	known map[string]int // chances already judged
	key   []byte
}

// Easy returns the fixed yardstick. It leaves nothing to chance, so it needs no seed.
func Easy() engine.Computer { return computer{&easy{known: map[string]int{}}} }

func (*easy) pick(v *play.View) board.ID {
	best := board.None
	for _, id := range v.Held(play.Barbarians) {
		if best == board.None || v.Yield(id) > v.Yield(best) {
			best = id
		}
	}
	return best
}

func (*easy) fightsOn(*play.View, *play.Battle) engine.Order { return play.FightOn{FightOut: true} }

func (e *easy) act(v *play.View) engine.Order {
	held, depth := v.Held(v.Viewer), depths(v)
	if order := e.buy(v, held, depth); order != nil {
		return order
	}
	if order := e.attack(v, held); order != nil {
		return order
	}
	return e.march(v, held, depth)
}

func (*easy) buy(v *play.View, held []board.ID, depth []int) engine.Order {
	front, rear := board.None, board.None
	for _, id := range held {
		if v.Room(id) == 0 {
			continue
		}
		if front == board.None || depth[id] < depth[front] {
			front = id
		}
		if rear == board.None || depth[id] > depth[rear] {
			rear = id
		}
	}
	if front == board.None {
		return nil
	}
	r, player, fund := v.Rules, &v.Players[v.Viewer], 0
	if scientist := cheapest(r, data.Scientist, player.Tech); scientist != noUnit && player.Tech < r.TopTech() {
		fund = researchFund(r, player, player.Ledger.Earned*easyResearchPercent/100)
		if count := fund / data.Day / r.Units[scientist].Cost; count > 0 {
			return purchase(v, rear, scientist, count)
		}
	}
	if unit := easyUnit(r, player.Tech); unit != noUnit {
		if count := (player.Treasury - fund) / data.Day / r.Units[unit].Cost; count > 0 {
			return purchase(v, front, unit, count)
		}
	}
	return nil
}

// easyUnit finds the land unit with the best attack against land x 1/(10 - armor) per cost.
func easyUnit(r *data.Rules, tech int) engine.UnitID {
	best, attack, divisor := noUnit, -1, 1
	for id := range r.Units {
		unit := &r.Units[id]
		if d := (10 - unit.Armor) * unit.Cost; unit.Kind == data.Land && unit.Tech <= tech && unit.AttackLand*divisor > attack*d {
			best, attack, divisor = engine.UnitID(id), unit.AttackLand, d
		}
	}
	return best
}

func (e *easy) attack(v *play.View, held []board.ID) engine.Order {
	for _, from := range held {
		force := v.Rules.Fighters(v.Countries[from].Troops.Ready(1))
		best, most := play.Attack{}, 0
		for _, to := range v.Rules.Board.Neighbours(from) {
			if v.Countries[to].Owner == v.Viewer || !v.CanAssault(force, to) {
				continue
			}
			attack := play.Attack{From: from, To: to, Units: force, FightOut: true}
			if wins := e.wins(v.Rules, v.ClashOf(attack)); wins > most {
				best, most = attack, wins
			}
		}
		if most*100 >= easyAttackPercent*closeTrials {
			return best
		}
	}
	return nil
}

// wins is the chance to win a fight to the end, out of closeTrials.
func (e *easy) wins(r *data.Rules, clash combat.Clash) int {
	e.key = appendKey(e.key[:0], clash)
	if wins, ok := e.known[string(e.key)]; ok {
		return wins
	}
	trial := combat.NewTrial(r, clash)
	trial.Run(firstTrials)
	if gap := trial.WonToTheEnd*100/firstTrials - easyAttackPercent; max(gap, -gap) <= closePercent {
		trial.Run(closeTrials - firstTrials)
	}
	if len(e.known) >= mostKnown {
		clear(e.known)
	}
	wins := trial.WonToTheEnd * closeTrials / trial.Trials
	e.known[string(e.key)] = wins
	return wins
}

// appendKey spells out all that varies between the clashes of one game.
func appendKey(key []byte, clash combat.Clash) []byte {
	for _, n := range [...]int{clash.Field.Weather, clash.Field.Terrain, clash.HomeSDI, len(clash.Attack)} {
		key = binary.AppendUvarint(key, uint64(n))
	}
	for _, force := range [...]engine.Force{clash.Attack, clash.Defence} {
		for _, stack := range force {
			key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(stack.Unit)), uint64(stack.Count))
		}
	}
	return key
}

func (*easy) march(v *play.View, held []board.ID, depth []int) engine.Order {
	for _, from := range held {
		force := v.Rules.Fighters(v.Countries[from].Troops.Ready(1))
		if len(force) == 0 || depth[from] == 1 {
			continue
		}
		for _, to := range v.Rules.Board.Neighbours(from) {
			if depth[to] < depth[from] {
				return play.Move{From: from, To: to, Units: force}
			}
		}
	}
	return nil
}
