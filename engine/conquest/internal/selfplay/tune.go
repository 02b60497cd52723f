package main

import (
	"flag"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/conquest/internal/arena"
	"coldfront/engine/dice"
)

var (
	spread  = flag.Float64("spread", 0.3, "tune: how far each trial strays from the weights, as a logarithm")
	rate    = flag.Float64("rate", 0.02, "tune: how far a usual result moves them")
	only    = flag.String("only", "", "tune: the weights to change, parted by commas; all if empty")
	opening = flag.Int("opening", 0, "tune: score only the growth in so many rounds, which takes far fewer games")
)

// logWeights are ai.Weights as logarithms, so that all change in proportion.
type logWeights []float64

func logsOf(w ai.Weights) logWeights {
	var logs logWeights
	for _, field := range reflect.ValueOf(w).Fields() {
		logs = append(logs, math.Log(float64(field.Int())))
	}
	return logs
}

func (l logWeights) plus(direction []float64, distance float64) logWeights {
	moved := slices.Clone(l)
	for i := range moved {
		moved[i] += direction[i] * distance
	}
	return moved
}

func (l logWeights) weights() (w ai.Weights) {
	for i, log := range l {
		reflect.ValueOf(&w).Elem().Field(i).SetInt(max(1, int64(math.Round(math.Exp(log)))))
	}
	return w
}

func (l logWeights) String() string {
	var fields []string
	for field, value := range reflect.ValueOf(l.weights()).Fields() {
		fields = append(fields, fmt.Sprintf("%s: %d,", field.Name, value.Int()))
	}
	return strings.Join(fields, " ")
}

// chosen gives 1 for each weight that is to be tuned, and 0 for the rest.
func chosen() ([]float64, error) {
	weights := reflect.TypeFor[ai.Weights]()
	if *only == "" {
		return slices.Repeat([]float64{1}, weights.NumField()), nil
	}
	freedom := make([]float64, weights.NumField())
	for name := range strings.SplitSeq(*only, ",") {
		field, ok := weights.FieldByName(name)
		if !ok {
			return nil, fmt.Errorf("there is no weight %q", name)
		}
		freedom[field.Index[0]] = 1
	}
	return freedom, nil
}

// tune improves the weights by simultaneous perturbation: it changes them all
// at random, plays the same game with that change and with its opposite, and
// moves toward the better. Each game seats one to all of the other players.
func tune(c *arena.Contest) error {
	const batch, reports = 8, 5 // pairs of games between moves
	logs, batches := logsOf(ai.Tuned), max(1, *games/2/batch)
	freedom, err := chosen()
	if err != nil {
		return err
	}
	sum, squares, played := 0.0, 0.0, 0
	for number := range batches {
		directions, scores := make([][]float64, batch), make([][2]float64, batch)
		var workers errgroup.Group
		for i := range batch {
			d := dice.New(c.Seed, uint64(number), uint64(i))
			for _, free := range freedom {
				directions[i] = append(directions[i], free*float64(2*d.Below(2)-1))
			}
			for side, distance := range [...]float64{*spread, -*spread} {
				workers.Go(func() (err error) {
					scores[i][side], err = trial(*c, d, logs.plus(directions[i], distance).weights(), logs.weights())
					return err
				})
			}
		}
		if err := workers.Wait(); err != nil {
			return err
		}
		// The steps shrink, so that the last are not mere noise.
		for _, score := range scores {
			squares += (score[0] - score[1]) * (score[0] - score[1])
		}
		usual := math.Sqrt(squares/float64(batch*(number+1))) + 1e-9
		step := *rate * (1 - 0.9*float64(number)/float64(batches)) / usual
		for i, score := range scores {
			logs = logs.plus(directions[i], step*(score[0]-score[1]))
			sum, played = sum+score[0]+score[1], played+2
		}
		if (number+1)*reports/batches > number*reports/batches {
			fmt.Printf("%d games, the last with a mean score of %.3f\n%s\n", 2*batch*(number+1), sum/float64(played), logs)
			sum, played = 0, 0
		}
	}
	return nil
}

// trial scores one game of a candidate. A nil entrant plays with the current weights.
func trial(c arena.Contest, d dice.Dice, candidate, current ai.Weights) (float64, error) {
	playing := func(w ai.Weights) arena.Entrant {
		return func(seed uint64) engine.Computer { return ai.Candidate(seed, w) }
	}
	rivals := slices.Clone(c.Entrants[1:])
	dice.Shuffle(&d, rivals)
	if d.Chance(1, 2) {
		rivals = rivals[:1]
	}
	c.Entrants = []arena.Entrant{playing(candidate)}
	for _, rival := range rivals {
		if rival == nil {
			rival = playing(current)
		}
		c.Entrants = append(c.Entrants, rival)
	}
	c.Seed, c.Rotate, c.Settled = d.Uint64(), true, settled
	if *opening > 0 {
		c.Settled = func(g *arena.Game) bool { return g.Status().Round > *opening }
	}
	g, err := c.Play(d.Below(len(c.Entrants)))
	if err != nil {
		return 0, err
	}
	if *opening > 0 {
		return math.Log(1 + wealth(g, g.First)), nil
	}
	// A quick win is surer than a slow one, and a slow loss was nearer to a win.
	lead := max(-1, min(1, (standing(g)-0.5)/decisive))
	return 0.5 + lead*(0.5-0.35*float64(min(longest, g.Status().Round))/longest), nil
}

// A game is not played on beyond a decisive lead, or the longest number of rounds.
const (
	decisive = 0.23
	longest  = 45
)

func settled(g *arena.Game) bool {
	const earliest = 12
	round := g.Status().Round
	return round > longest || round > earliest && math.Abs(standing(g)-0.5) > decisive || g.Players[g.First].Out
}

func wealth(g *arena.Game, seat engine.Seat) float64 {
	const days = 6
	return float64(days*g.Income(seat) + g.Rules.Cost(g.Army(seat)) + g.Players[seat].Resources())
}

// standing is the first entrant's share of its own and the strongest rival's power.
func standing(g *arena.Game) float64 {
	var own, rival float64
	for seat, player := range g.Seats {
		power := wealth(g, seat) * float64(2+player.Tech)
		if seat == g.First {
			own = power
		} else {
			rival = max(rival, power)
		}
	}
	return own / max(1, own+rival)
}
