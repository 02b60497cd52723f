package play_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/play"
	"coldfront/engine/conquest/internal/stage"
	"coldfront/engine/dice"
)

// midBattle is a game of three in which blue is between the rounds of an attack.
func midBattle(t testing.TB, pace engine.Pace) stage.Stage {
	s := front(stage.Bare(t, rules, 3, pace, nil), "2 rifle, 1 nuke", "1 pistol")
	s.Irradiate(150, "france")
	if pace == engine.Live {
		s.Do(blue, play.BeginTurn{})
	}
	s.Do(blue, s.Attack("poland", "germany", "1 rifle"), miss, miss)
	return s
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(stage.Stage)
		reason string
	}{
		"a country short":      {func(s stage.Stage) { s.Countries = s.Countries[1:] }, "do not fit"},
		"one player":           {func(s stage.Stage) { s.Players = s.Players[:1] }, "do not fit"},
		"an unknown owner":     {func(s stage.Stage) { s.At("spain").Owner = 3 }, "seat 3 is out of range"},
		"an unknown unit":      {func(s stage.Stage) { s.At("germany").Troops[0].Unit = 17 }, "unit 17 is out of range"},
		"unknown weather":      {func(s stage.Stage) { s.At("spain").Weather = 3 }, "weather 3"},
		"unknown resources":    {func(s stage.Stage) { s.Options.Resources = 3 }, "amount 3"},
		"a debt":               {func(s stage.Stage) { s.Fund(red, -1) }, "number -24"},
		"an unknown pace":      {func(s stage.Stage) { s.Options.Pace = "fast" }, "options"},
		"an unknown victory":   {func(s stage.Stage) { s.Options.Victory = "points" }, "options"},
		"a goal of nothing":    {func(s stage.Stage) { s.Options.Victory = play.HoldCountries }, "options"},
		"tech 6":               {func(s stage.Stage) { s.Players[red].Tech = 6 }, "seat 1"},
		"a future turn":        {func(s stage.Stage) { s.Players[red].BegunAt = 5 }, "seat 1"},
		"a future hire":        {func(s stage.Stage) { s.Players[red].Hires = []play.Hire{{Hour: 5, Count: 1}} }, "seat 1"},
		"an empty stack":       {func(s stage.Stage) { s.At("germany").Troops[0].Count = 0 }, "Germany"},
		"a vast stack":         {func(s stage.Stage) { s.At("germany").Troops[0].Count = 1e9 }, "Germany"},
		"too many move points": {func(s stage.Stage) { s.At("germany").Troops[0].Moves = 2 }, "Germany"},
		"stray attackers":      {func(s stage.Stage) { s.At("germany").Troops[0].Attacking = true }, "Germany"},
		"a factory in a ruin":  {func(s stage.Stage) { s.At("france").Factory = true }, "France"},
		"an owner who is out":  {func(s stage.Stage) { s.Players[yellow].Out = true }, "Madagascar"},
		"out, yet in a turn": {func(s stage.Stage) {
			s.Put(barbarians, "madagascar", "")
			s.Players[yellow].Out, s.Players[yellow].InTurn = true, true
		}, "seat 2"},
		"a battle from afar":    {func(s stage.Stage) { s.Players[blue].Battle.To = s.ID("chile") }, "seat 0"},
		"a third round":         {func(s stage.Stage) { s.Players[blue].Battle.Rounds = 2 }, "seat 0"},
		"homeless at home":      {func(s stage.Stage) { s.Players[blue].Battle.Homeless = true }, "seat 0"},
		"two turns at once":     {func(s stage.Stage) { s.Players[red].InTurn = true }, "able to go on"},
		"a victory for nobody":  {func(s stage.Stage) { s.Outcome = &engine.Outcome{Ending: engine.Victory} }, "outcome"},
		"an unknown ending":     {func(s stage.Stage) { s.Outcome = &engine.Outcome{Ending: "peace"} }, "outcome"},
		"picking in mid-battle": {func(s stage.Stage) { s.Picking = true }, "seat 0"},
	} {
		t.Run(name, func(t *testing.T) {
			s := midBattle(t, engine.Rounds)
			c.damage(s)
			_, err := play.Load(rules, s.Bytes())
			stage.Fails(t, err, c.reason)
		})
	}
}

func TestDamagedSnapshotsAreRefused(t *testing.T) {
	s := midBattle(t, engine.Rounds)
	good := string(s.Bytes())
	public, _ := json.Marshal(s.View(blue))
	for reason, snapshot := range map[string]string{
		"unexpected end":     good[:len(good)/2],
		"do not fit":         "null",
		"limit of 4 MiB":     good + strings.Repeat(" ", 4<<20),
		"exceeded max depth": strings.Repeat("[", 20_000),
		"dice is missing":    string(public),
		"dice state":         strings.Replace(good, `"dice":"`, `"dice":"00`, 1),
	} {
		_, err := play.Load(rules, []byte(snapshot))
		stage.Fails(t, err, reason)
	}
}

func TestViewsAreCheckedToo(t *testing.T) {
	s := midBattle(t, engine.Rounds)
	for reason, damage := range map[string]func(*play.View){
		"seat 3":    func(v *play.View) { v.Viewer = 3 },
		"forecasts": func(v *play.View) { v.Forecasts = v.Forecasts[1:] },
		"weather 7": func(v *play.View) { v.Forecasts = append([]engine.Weather{7}, v.Forecasts[1:]...) },
	} {
		v := view(s, blue)
		damage(v)
		encoded, _ := json.Marshal(v)
		_, err := play.DecodeView(rules, encoded)
		stage.Fails(t, err, reason)
	}

	encoded, _ := json.Marshal(s.View(engine.Neutral))
	v, err := play.DecodeView(rules, append([]byte(`{"forecasts":[],`), encoded[1:]...))
	if err != nil || len(v.Forecast(5)) != 0 {
		t.Errorf("a spectator's empty list of forecasts: %v", err)
	}
}

func TestEventsSurviveStorageAndBadOnesAreRefused(t *testing.T) {
	s := midBattle(t, engine.Rounds)
	for _, notice := range s.Do(blue, play.FightOn{}, kill, saved).Notices {
		tagged, _ := engine.TagEvent(notice.Event)
		if event, err := play.DecodeEvent(rules, tagged); err != nil || !reflect.DeepEqual(event, notice.Event) {
			t.Errorf("%+v came back as %+v (%v)", notice.Event, event, err)
		}
	}
	_, err := play.DecodeEvent(rules, engine.Tagged{Kind: "factory_built", Data: []byte(`{"country":59}`)})
	stage.Fails(t, err, "country 59 is out of range")
	_, err = play.DecodeOrder(engine.Tagged{Kind: "factory_built"})
	stage.Fails(t, err, "unknown kind")
}

// FuzzLoad holds that whatever loads can be saved again and played on.
func FuzzLoad(f *testing.F) {
	f.Add(midBattle(f, engine.Rounds).Bytes())
	f.Add(midBattle(f, engine.Live).Bytes())
	f.Add(stage.New(f, rules, stage.Setup(2, engine.Rounds, engine.Options{"starts": "pick", "tech": "5"})).Bytes())
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		game, err := play.Load(rules, snapshot)
		if err != nil {
			return
		}
		first, _ := game.Snapshot()
		again, err := play.Load(rules, first)
		if err != nil {
			t.Fatalf("saved again, it is refused: %v", err)
		}
		if second, _ := again.Snapshot(); !bytes.Equal(first, second) {
			t.Fatal("saved again, it differs")
		}
		d := dice.New(1)
		for step := 0; step < 20 && game.Outcome == nil; step++ {
			if _, err := game.Advance(7); err == nil && len(game.Pending()) == 0 {
				continue
			}
			seat := game.Pending()[0].Seat
			offers := game.View(seat).Offers(&d)
			if _, err := game.Apply(seat, offers[d.Below(len(offers))]); err != nil {
				t.Fatalf("an offer is refused: %v", err)
			}
		}
	})
}
