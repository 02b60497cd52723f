package battle

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/script"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

var front34 = attack{0, 1, board.None, 4}

func (a attack) tell(round *engine.Round) engine.Story {
	story := a.story(engine.CueRound)
	story.Round = round
	return story
}

func (a attack) dice(number int) engine.Story {
	return a.tell(&engine.Round{Number: number, Sides: [2]engine.Side{{Throws: []engine.Throw{{Sides: 6, Faces: []int{1}}}}}})
}

func (a attack) losses(number int) engine.Story {
	return a.tell(&engine.Round{Number: number, Title: words.Raw("Casualties")})
}

func (a attack) rule(text string) engine.Story {
	story := a.story(engine.CueRule)
	story.Text = words.Raw(text)
	return story
}

func TestABattleOfThrowsIsGatheredAcrossOtherStories(t *testing.T) {
	a, other := front34, engine.Story{From: board.None, To: board.None}
	at := tabletest.Told(t, a.dice(1), a.story(engine.CueHeld), a.rule("stale"), other,
		a.rule("surprise"), a.story(engine.CueNone), a.dice(1), other, a.losses(1), elsewhere.rule("far off"), a.rule("dive"), a.dice(2), other, a.story(engine.CueCapture), a.rule("spoils"))
	for _, r := range []*Report{Gather(at, 13), around(at, 6), Gather(at, 8).Further(at), Since(at, 2)[0]} {
		if got, want := summary(r), "seat 0, -1 to 4: 0 strikes, rounds [1 1 2], ended true"; got != want {
			t.Fatalf("got %s; want %s", got, want)
		}
		var rules []string
		for round, stories := range r.rules {
			for _, story := range stories {
				rules = append(rules, fmt.Sprint(round, " ", story.Text))
			}
		}
		if want := []string{"0 surprise", "2 dive", "2 spoils"}; !slices.Equal(rules, want) {
			t.Errorf("its rules are %q, want %q", rules, want)
		}
	}
	if r := Gather(at, 8).Further(at); r.unseen != 2 || r.Further(at) != nil {
		t.Errorf("the battle goes on from round %d, and then to %s", r.unseen, summary(r.Further(at)))
	}
	if r := Gather(at, 8); r.unseen != 0 {
		t.Error("losses are shown without their dice")
	}
}

func TestDiceAndTheirLossesAreFoughtOnce(t *testing.T) {
	s := show{director: &script.Director{}}
	for _, story := range []engine.Story{front34.dice(1), front34.losses(1)} {
		s.director.Acts = append(s.director.Acts, &script.Act{Round: story.Round})
	}
	s.play(0, 1)
	seconds := 0.0
	for ; s.playing(); seconds += 0.01 {
		s.advance(0.01, true)
	}
	if want := rollLength + script.RoundLength; seconds < want-0.05 || seconds > want+0.05 {
		t.Errorf("they take %.2f s, want %.2f", seconds, want)
	}
}

// sample makes a round on some terrain, with a stack for each icon on both sides.
func sample(terrain string, count int, icons ...string) *engine.Round {
	round, ally := &engine.Round{Number: 1, Terrain: terrain, Cast: map[engine.UnitID]engine.Unit{}}, engine.Seat(2)
	for side := range round.Sides {
		army := &round.Sides[side]
		army.Seat, army.Total = engine.Seat(side), engine.Fact{Label: words.Raw("Hits"), Value: words.Int(7)}
		for i, icon := range icons {
			id, unit := engine.UnitID(len(round.Cast)), engine.Unit{Name: words.Raw(icon), Icon: icon}
			if slices.Contains([]string{"battleship", "cruiser", "submarine", "carrier"}, icon) {
				if unit.Domain = engine.Sea; side == 1 && terrain != script.Sea {
					continue
				}
			}
			if side == 1 && i == 1 {
				unit.Owner = &ally
			}
			round.Cast[id] = unit
			army.Rows = append(army.Rows, engine.Row{Stack: engine.Stack{Unit: id, Count: count}, Lost: (i + side) % 3 % 2, Hurt: (i + side) % 3 / 2, Note: words.Raw("value 3")})
			faces := slices.Repeat([]int{1, 5, 3, 6, 2, 4}, count)[:count+i]
			army.Throws = append(army.Throws, engine.Throw{Icon: icon, Label: unit.Name, Sides: 6, Need: 1 + i%4, Faces: faces, Underlined: i == 2})
		}
	}
	return round
}

func heapSample() *engine.Round {
	round := sample("city", 2, "infantry")
	for side := range round.Sides {
		army := &round.Sides[side]
		army.Rows = nil
		for i := range 22 - 14*side {
			id, icon := engine.UnitID(len(round.Cast)), []string{"infantry", "militia", "tank", "mortar", "gun-truck"}[i%5]
			round.Cast[id] = engine.Unit{Name: words.Raw(fmt.Sprint(i+1, "th ", icon)), Icon: icon}
			army.Rows = append(army.Rows, engine.Row{Stack: engine.Stack{Unit: id, Count: 1}, Lost: i % 3 % 2, Hurt: i % 3 / 2, Note: words.Raw("3.5")})
		}
		army.Throws = []engine.Throw{{Label: words.Raw("Attack value 12.5"), Sides: 2, Bonus: -1, Faces: slices.Repeat([]int{1, 2, 2}, 100-93*side)}}
		for _, label := range []string{"Threshold", "Tactics", "Fortification", "Morale"} {
			army.Terms = append(army.Terms, engine.Fact{Label: words.Raw(label), Value: words.Raw("+15")})
		}
		lookup := engine.Lookup{Title: words.Raw("Attack strength"), Working: words.Raw("36 ÷ 22 = 164%, less 80"), Figure: words.Int(84), Found: 2 + 6*side}
		for i := range 10 {
			lookup.Rows = append(lookup.Rows, engine.Fact{Label: words.Raw("−60 to −41"), Value: words.Raw(fmt.Sprint(10*i, "% damage"))})
		}
		round.Lookups = append(round.Lookups, lookup)
	}
	round.Notes = []words.Text{words.Raw("The surprise attack succeeds, so no reinforcements can come.")}
	return round
}

func samples() []*engine.Round {
	return []*engine.Round{
		heapSample(),
		sample(script.Sea, 2, "submarine", "cruiser", "battleship", "carrier", "fighter"),
		sample("coast", 4, "infantry", "marine", "tank", "battleship", "helicopter", "fighter", "cruiser"),
		sample(script.Sky, 3, "fighter", "bomber"),
	}
}

func newShell(t *testing.T) *game.Shell {
	t.Helper()
	kit, err := paint.NewKit(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	shell := game.NewShell(kit, t.TempDir())
	shell.Settings.ReducedMotion = true
	return shell
}

// checkFit lays a report out over the map and on its own screen, in windows of three sizes.
func checkFit(t *testing.T, on Screen, r *Report) {
	t.Helper()
	u := on.Shell.UI
	for _, size := range []image.Point{{960, 540}, {1700, 956}, {1920, 1080}} {
		for name, describe := range map[string]func(){
			"panel":  func() { r.Place(u, u.Screen.Inset(12, 40), 0); r.Show(on) },
			"screen": func() { r.stage(on).skip(); r.panels(on, layOut(u.Screen, true), false) },
		} {
			for range 2 {
				u.Begin(ui.Input{}, size, 1)
				describe()
				u.End()
			}
			for _, misfit := range u.Misfits() {
				t.Errorf("%s on the %s at %v: %s", r.Rounds[0].Terrain, name, size, misfit)
			}
		}
	}
	r.Close()
}

func TestThrowsFitTheScreenAndThePanel(t *testing.T) {
	shell := newShell(t)
	for _, round := range samples() {
		at := tabletest.Told(t, front34.tell(round), front34.story(engine.CueHeld))
		checkFit(t, Screen{Shell: shell, Table: at}, Gather(at, 1))
	}
}

var realBattles = flag.Int("battles", 6, "how many battles of each rule set to check")

func TestEveryRuleSetsBattlesAreGatheredWholeAndFit(t *testing.T) {
	shell := newShell(t)
	for _, id := range rulesets.IDs() {
		t.Run(id, func(t *testing.T) {
			var read, unreported [engine.MaxSeats]int
			battles := 0
			tabletest.HotSeat(t, id, func(at *table.Table) bool {
				seat, on := at.Seat(), Screen{Shell: shell, Table: at}
				if r := Engaged(at); r != nil && r.thrown {
					checkFit(t, on, r)
				}
				for ; read[seat] < len(at.History()); read[seat]++ {
					story := at.Story(read[seat])
					if story.Round != nil {
						unreported[seat]++
					}
					if !ends(story) || unreported[seat] == 0 {
						continue
					}
					r := Gather(at, read[seat])
					if r == nil || len(r.Rounds) != unreported[seat] {
						t.Fatalf("%d rounds led to %q, and its report is: %s", unreported[seat], story.Text, summary(r))
					}
					if unreported[seat] = 0; r.Attacker == seat {
						if battles++; r.thrown {
							checkFit(t, on, r)
						}
					}
				}
				return battles >= *realBattles
			})
		})
	}
}
