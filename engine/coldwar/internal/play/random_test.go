package play_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
	"coldfront/engine/dice"
)

var (
	randomSeed  = flag.Uint64("random.seed", 1, "seed of the first random game")
	randomGames = flag.Int("random.games", 6, "how many random games to play")
	randomSteps = flag.Int("random.steps", 400, "most orders in each")
)

func builtIn(t testing.TB) *data.Rules {
	t.Helper()
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// crowded is a war of all against all, with every kind of unit within reach of an enemy.
func crowded(r *data.Rules, d *dice.Dice) *play.Game {
	p := stage.Printed(r, 4, engine.Seat(d.Below(data.Powers)), play.Politics)
	p.War(data.Warsaw, data.NATO, data.USA, data.China)
	p.War(data.China, data.NATO, data.USA)
	for seat := range p.Players {
		p.Players[seat].Techs = play.Techs(d.Below(1 << play.TechCount))
		p.Players[seat].Standing = play.Standing{Ask: play.Switches, Lend: true}
	}
	fleet := "1 battleship, 1 cruiser, 2 carrier, 2 transport, 2 sub, 1 fighter, 2 helicopter, 1 infantry"
	for seat, zones := range [][]string{{"sz-norwegian", "sz-black"}, {"sz-north-sea", "sz-east-med"}, {"sz-yellow", "sz-siam"}, {"sz-north-sea", "sz-east-china"}} {
		for _, zone := range zones {
			p.Add(engine.Seat(seat), zone, fleet)
		}
	}
	for _, id := range r.Lands {
		if owner := p.Spaces[id].Owner; owner != engine.Neutral && d.Chance(1, 4) {
			p.Add(owner, r.Territory(id).Key, "1 paratrooper, 1 tank, 1 helicopter, 1 bomber")
		}
	}
	p.Add(data.USA, "germany", "2 infantry, 1 marine, 1 tank, 1 fighter")
	p.Add(data.USA, []string{"germany", "okinawa", "sz-east-china"}[d.Below(3)], "1 seal")
	p.Clear("great-britain")
	p.Resume()
	return p.Game
}

// walker plays at random, and checks what must always hold.
type walker struct {
	*testing.T
	game *play.Game
	dice dice.Dice
	seen map[string]bool
}

func (w *walker) encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		w.Fatal(err)
	}
	return encoded
}

func (w *walker) choose(view *play.View) engine.Order {
	usual := view.Pending()[0].Default
	byKind := map[string][]engine.Order{}
	for _, offer := range view.Offers(&w.dice) {
		byKind[offer.OrderKind()] = append(byKind[offer.OrderKind()], offer)
	}
	if moves := byKind["move"]; len(moves) > 0 && w.dice.Chance(7, 8) {
		return moves[w.dice.Below(len(moves))]
	}
	if delete(byKind, "stand"); len(byKind) == 0 || w.dice.Chance(1, 5) {
		return usual
	}
	offers := byKind[slices.Sorted(maps.Keys(byKind))[w.dice.Below(len(byKind))]]
	return offers[w.dice.Below(len(offers))]
}

func (w *walker) step() {
	g := w.game
	seat := g.Waiting()
	view := g.View(seat).(*play.View)
	if err := g.Check(seat, g.Pending()[0].Default); err != nil {
		w.Fatalf("the default %+v is refused: %v", g.Pending()[0].Default, err)
	}
	decision := fmt.Sprint("phase ", g.Phase)
	if q := g.Question(); q != nil {
		decision = fmt.Sprint("topic ", q.Topic)
	}
	order := w.choose(view)
	if move, ok := order.(play.Move); ok && w.dice.Chance(1, 20) {
		w.checkReach(view, move.Units)
	}
	var twin *play.Game
	if !w.seen[decision] || w.dice.Chance(1, 300) {
		w.seen[decision], twin = true, w.reload()
	}
	_, sealed := g.Unit(play.SealID)
	result, err := g.Apply(seat, order)
	if err != nil {
		w.Fatalf("%+v is offered, and refused: %v", order, err)
	}
	if err := g.Sound(); err != nil {
		w.Fatalf("after %T%+v in round %d, %s: %v", order, order, g.Round, decision, err)
	}
	if twin != nil {
		w.echo(twin, seat, order, result)
	}
	if sealed || seat == data.USA {
		w.checkSeal(order, result)
	}
}

func (w *walker) reload() *play.Game {
	twin, err := play.Load(w.game.Rules, w.encode(w.game))
	if err != nil {
		w.Fatalf("a save does not load: %v", err)
	}
	if _, err := play.DecodeView(twin.Rules, w.encode(w.game.View(data.China))); err != nil {
		w.Fatalf("a view does not load: %v", err)
	}
	return twin
}

// echo requires a loaded game to take an order just as the original did.
func (w *walker) echo(twin *play.Game, seat engine.Seat, order engine.Order, want engine.Result) {
	got, err := twin.Apply(seat, order)
	if err != nil || !bytes.Equal(w.encode(got), w.encode(want)) || !bytes.Equal(w.encode(twin), w.encode(w.game)) {
		w.Fatalf("a loaded game takes %+v differently: %v", order, err)
	}
	for _, notice := range want.Notices {
		tagged, _ := engine.TagEvent(notice.Event)
		if _, err := play.DecodeEvent(twin.Rules, tagged); err != nil {
			w.Fatalf("%+v does not decode: %v", notice.Event, err)
		}
	}
}

// checkSeal lets others learn of the SEAL only while it fights or dies.
func (w *walker) checkSeal(order engine.Order, result engine.Result) {
	seal, alive := w.game.Unit(play.SealID)
	if !alive || !seal.Hidden() {
		return
	}
	seen := w.game.View(data.NATO).(*play.View)
	if len(seen.Select(func(u play.Unit) bool { return u.Kind == data.Seal || u.Is(play.Covert) })) > 0 {
		w.Fatalf("NATO sees the SEAL after %+v", order)
	}
	switch order.(type) {
	case play.Move, play.Place, play.Buy:
	default:
		return
	}
	for _, notice := range result.Notices {
		if _, fights := notice.Event.(play.BattleBegan); fights {
			return
		}
		if notice.To.Has(data.NATO) && bytes.Contains(w.encode(notice.Event), fmt.Appendf(nil, `"id":%d,`, play.SealID)) {
			w.Fatalf("NATO is told %+v", notice.Event)
		}
	}
}

func TestRandomPlayStaysSoundAndSavesAtEveryDecision(t *testing.T) {
	r, seen := builtIn(t), map[string]bool{}
	for seed := *randomSeed; seed < *randomSeed+uint64(*randomGames); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := walker{T: t, dice: dice.New(seed), seen: seen}
			if w.game = stage.Printed(r, 1, data.Warsaw, play.Opening).Game; seed%3 != 0 {
				w.game = crowded(r, &w.dice)
			}
			w.game.Secrets.Dice = dice.New(seed, seed)
			for step := 0; step < *randomSteps && w.game.Outcome == nil; step++ {
				w.step()
			}
		})
	}
	for _, g := range rareDecisions(r) {
		w := walker{T: t, game: g, dice: dice.New(*randomSeed), seen: seen}
		w.step()
	}
	for topic := play.Losses; topic <= play.Pursuit; topic++ {
		if !seen[fmt.Sprint("topic ", topic)] {
			t.Errorf("no game asked about topic %d", topic)
		}
	}
}

// rareDecisions stops games at the questions that random play seldom comes to.
func rareDecisions(r *data.Rules) (games []*play.Game) {
	at := func(active engine.Seat, phase play.Phase, script func(stage.Position) []engine.Order) {
		p := stage.Bare(r, 4, active, phase)
		p.War(data.Warsaw, data.NATO, data.USA)
		p.War(data.China, data.NATO, data.USA)
		for seat := range p.Players {
			p.Players[seat].Standing.Ask = play.Switches &^ (1 << play.Dive)
		}
		for _, order := range script(p) {
			if _, err := p.Apply(p.Waiting(), order); err != nil {
				panic(fmt.Sprintf("%+v: %v", order, err))
			}
		}
		games = append(games, p.Game)
	}
	attack := func(p stage.Position, units []play.UnitID, kind play.BattleKind, to string, more ...engine.Order) []engine.Order {
		return append([]engine.Order{play.Move{Units: units, To: p.At(to)}, play.EndPhase{}, play.Fight{Front: play.Front{Kind: kind, Space: p.At(to)}}}, more...)
	}
	at(data.Warsaw, play.CombatMove, func(p stage.Position) []engine.Order {
		p.Add(data.NATO, "spain", "4 infantry")
		p.Add(data.NATO, "italy", "4 infantry")
		return attack(p, p.Add(data.Warsaw, "sz-north-sea", "1 transport, 1 tank"), play.LandBattle, "great-britain")[:2]
	})
	at(data.Warsaw, play.CombatMove, func(p stage.Position) []engine.Order {
		p.Add(data.NATO, "sz-baltic", "1 sub")
		p.Give(data.Warsaw, "norway")
		p.Roll(6, 6, 6)
		return attack(p, p.Add(data.Warsaw, "poland", "1 helicopter"), play.SeaBattle, "sz-baltic", play.Press{})
	})
	at(data.Warsaw, play.CombatMove, func(p stage.Position) []engine.Order {
		p.Add(data.NATO, "sz-baltic", "1 carrier, 1 fighter")
		p.Roll(1, 1)
		return attack(p, p.Add(data.Warsaw, "sz-north-sea", "1 sub"), play.SeaBattle, "sz-baltic")
	})
	at(data.China, play.CombatMove, func(p stage.Position) []engine.Order {
		p.Add(data.USA, "sz-east-china", "1 transport")
		return attack(p, p.Add(data.China, "sz-yellow", "1 cruiser"), play.SeaBattle, "sz-east-china")
	})
	at(data.China, play.Strikes, func(p stage.Position) []engine.Order {
		p.Add(data.USA, "thailand", "1 infantry, 1 tank")
		p.Roll(5)
		return []engine.Order{play.Launch{Space: p.At("thailand")}}
	})
	at(data.NATO, play.NonCombat, func(p stage.Position) []engine.Order {
		p.Add(data.USA, "sz-baltic", "1 transport")
		return []engine.Order{play.Move{Units: p.Add(data.NATO, "germany", "1 tank"), To: p.At("sz-baltic")}}
	})
	at(data.NATO, play.CombatMove, func(p stage.Position) []engine.Order {
		p.Add(data.Warsaw, "poland", "1 infantry")
		orders := attack(p, append(p.Add(data.NATO, "germany", "1 tank"), p.Add(data.USA, "germany", "1 infantry")...), play.LandBattle, "poland")
		return slices.Insert(orders, 1, engine.Order(play.Consent{Yes: true}))
	})
	return games
}

// checkReach requires the short cuts of Reach to agree with Route.
func (w *walker) checkReach(view *play.View, ids []play.UnitID) {
	from := view.Find(ids)[0].Space
	reach := view.Reach(ids)
	for id := range view.Rules.All {
		if _, err := view.Route(play.Move{Units: ids, To: id}); id != from && (err == nil) != slices.Contains(reach, id) {
			w.Fatalf("Reach and Route differ on %+v to %s: %v", view.Find(ids), view.Rules.Name(id), err)
		}
	}
}

func TestTheSealLeavesNoTrace(t *testing.T) {
	for name, list := range map[string]string{"by ship": "", "by bomber": "1 bomber", "by helicopter": "1 helicopter"} {
		var views [2][]byte
		for i := range views {
			p := stage.Bare(builtIn(t), 2, data.USA, play.NonCombat)
			p.Add(data.USA, "sz-east-china", "1 sub")
			units := p.Add(data.USA, "okinawa", list)
			units = append(units, p.Add(data.USA, "okinawa", fmt.Sprint(i, " seal"))...)
			if len(units) > 0 {
				if _, err := p.Apply(data.USA, play.Move{Units: units, To: p.At("south-korea"), By: units[:len(units)-i]}); err != nil {
					t.Fatal(name, err)
				}
			}
			if seal, _ := p.Unit(play.SealID); i == 1 && seal.Space != p.At("south-korea") {
				t.Errorf("%s: the SEAL is in %s", name, p.Rules.Name(seal.Space))
			}
			views[i], _ = json.Marshal(p.View(data.NATO))
		}
		if !bytes.Equal(views[0], views[1]) {
			t.Errorf("%s: NATO's view differs with the SEAL", name)
		}
	}
}

func BenchmarkQueries(b *testing.B) {
	p := stage.Printed(builtIn(b), 4, data.USA, play.CombatMove)
	p.War(data.Warsaw, data.NATO, data.USA)
	for _, c := range []struct{ name, from, units, to string }{
		{"march", "thailand", "2 infantry", "french-indo-china"},
		{"sealift", "philippines", "2 infantry", "french-indo-china"},
		{"fighter", "germany", "1 fighter", "poland"},
		{"bomber", "philippines", "1 bomber", "soviet-far-east"},
	} {
		move := play.Move{Units: p.Add(data.USA, c.from, c.units), To: p.At(c.to)}
		b.Run("check "+c.name, func(b *testing.B) {
			for b.Loop() {
				if err := p.Check(data.USA, move); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run("reach "+c.name, func(b *testing.B) {
			var reach []board.ID
			for b.Loop() {
				reach = p.Reach(move.Units)
			}
			b.ReportMetric(float64(len(reach)), "spaces")
		})
	}
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			p.View(data.USA)
		}
	})
}
