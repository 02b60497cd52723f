package scenes

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/match"
	"coldfront/engine/save"
	"coldfront/scenes/internal/robot"
	"coldfront/scenes/internal/table"
	"coldfront/scenes/internal/table/tabletest"
)

// picturesVariable names a folder for a screenshot of every layout that the tour checks.
// It also lights every display, so that a test that fails leaves a screenshot.
const picturesVariable = "COLDFRONT_TOUR_PICTURES"

// longName may end in an ellipsis where it stands alone, beside its emblem. Nothing else may.
const longName = "MaMaMaMaMaMaMaMa"

// tour walks through screens in English, and looks at each in every language and scale.
type tour struct {
	*computer
	*robot.Window
	size image.Point
}

func TestEveryScreenFits(t *testing.T) {
	t.Parallel()
	for name, walk := range map[string]func(*tour){"menus": (*tour).menus, "game": (*tour).game, "beginnings and ends": (*tour).ends} {
		for _, size := range []image.Point{{1280, 720}, {1920, 1080}} {
			t.Run(fmt.Sprint(name, " ", size.Y), func(t *testing.T) {
				t.Parallel()
				walk(&tour{computer: newComputer(t), size: size})
			})
		}
	}
}

func (t *tour) open(p program) {
	if t.Window != nil {
		t.Kill()
	}
	t.write("settings.toml", fmt.Appendf(nil, "width = %d\nheight = %d\nreduced_motion = true\nspeed = 400\n", t.size.X, t.size.Y))
	p.Unpainted = os.Getenv(picturesVariable) == ""
	t.Window = t.launch(p)
}

// check waits for a screen, and fails the test on whatever doesn't fit.
func (t *tour) check(name string, shown ...robot.Target) {
	t.t.Helper()
	t.Wait(shown...)
	t.Hover(offTheMap)
	steps := []ebiten.Key{languageKey, languageKey}
	if t.size.Y == 1080 {
		steps = []ebiten.Key{languageKey, scaleKey, languageKey, scaleKey}
	}
	var texts []string
	for i, step := range steps {
		layout, screen := [...]string{"English", "Polish", "Polish at 200", "English at 200"}[i], t.Rest(2)
		misfits := slices.DeleteFunc(screen.Misfits, func(fault string) bool { return fault == `"`+longName+`" is cut short` })
		if texts = append(texts, screen.Text()); len(misfits) > 0 {
			t.t.Errorf("%s, in %s: %s", name, layout, strings.Join(misfits, "; "))
		}
		if folder := os.Getenv(picturesVariable); folder != "" {
			t.Rest(12)
			t.SaveScreenshot(filepath.Join(folder, fmt.Sprintf("%s %d %s.png", name, t.size.Y, layout)))
		}
		t.Press(step)
	}
	if texts[0] == texts[1] {
		t.t.Errorf("%s reads the same in both languages", name)
	}
}

// visit checks a screen that a click opens, and closes it again.
func (t *tour) visit(opener string, shown robot.Target) {
	t.t.Helper()
	t.Click(id(opener))
	t.check(strings.ReplaceAll(opener, "/", " "), shown)
	t.Press(ebiten.KeyEscape)
}

func (t *tour) menus() {
	tcp, udp := ports(t.t)
	t.lateGame()
	t.open(program{Seed: 1, DiscoveryPort: udp})
	t.check("title", id("quick"))
	t.visit("load", id("load/entry/0"))
	t.visit("calculator", text("Attacker wins"))
	t.visit("mods", id("mods/folder"))
	t.Click(id("settings"))
	t.check("settings", id("settings/keys"))
	t.visit("settings/keys", text("Next button"))
	t.Press(ebiten.KeyEscape)

	t.Click(id("reference"))
	rules := tabletest.Rules(t.t)
	for page := range len(rules.Primer()) + len(rules.Book()) {
		t.check(fmt.Sprint("rule book ", page), id("page/close"))
		t.Press(ebiten.KeyArrowRight)
	}
	t.Press(ebiten.KeyEscape)

	t.Click(id("new"), id("setup/add"), id("setup/add"), id("setup/add"), id("setup/add"), button("Hold countries"), button("Live"))
	t.check("new game", id("setup/start"))
	t.visit("setup/seat/0/colour", id("colour/7"))
	t.Press(ebiten.KeyEscape)

	t.visit("join", text("firewall"))
	t.visit("host", id("host/save/0"))
	openLobby(t.Window, tcp, "")
	t.Click(id("lobby/seat/1/level/1"))
	t.check("lobby", id("lobby/start"))
	t.Click(id("lobby/start"), id("bar/chat"), id("bar/pause"))
	t.check("party", id("chat/ping"), text("has paused"))
}

// lateGame saves the turn of a game of eight in which the player has nukes beside an
// army, and returns the two countries.
func (t *tour) lateGame() (start position, from, to board.ID) {
	rules, levels := tabletest.Rules(t.t), slices.Repeat([]engine.Level{engine.Passive}, engine.MaxSeats)
	levels[0] = engine.Human
	setup := engine.Setup{Players: engine.Seated(levels...), Seed: 1, Options: engine.Options{"tech": "5", "resources": "high", "countries": "4"}}
	setup.Players[0].Name = longName
	m := must(match.Start(rules, setup, match.Config{}))(t.t)
	defer func() { _ = m.Close() }()
	at, shopping := table.Sit(m), 0
	start = position{Game: must(m.Capture())(t.t), t: t.t}.of(0)
	wares := start.Shop(start.capital(), nil).Wares
	tabletest.PlayUntil(t.t, at, func() bool {
		decision, due := at.Decision()
		if !due || at.Waiting() {
			return false
		}
		if shopping == len(wares) && at.Guide().Territory(start.capital()).Ready.Count(wares[shopping-1].Unit) > 0 {
			return true
		}
		if shopping < len(wares) {
			if buy := at.Guide().Shop(start.capital(), engine.Force{}.With(wares[shopping].Unit, 1)).Buy; buy.Refusal == nil {
				decision.Default, shopping = buy.Order, shopping+1
			}
		}
		at.Submit(decision.Default)
		return false
	})
	late := position{Game: must(m.Capture())(t.t), t: t.t}.of(0)
	if err := save.NewStore(t.path("saves")).Autosave(late.Game); err != nil {
		t.t.Fatal(err)
	}
	foes := slices.DeleteFunc(slices.Clone(rules.Board().Neighbours(start.capital())), func(id board.ID) bool { return late.Territory(id).Owner == 0 })
	return late, start.capital(), slices.MaxFunc(foes, func(a, b board.ID) int { return late.army(a) - late.army(b) })
}

func (t *tour) game() {
	late, from, to := t.lateGame()
	t.open(program{})
	t.Click(id("continue"))
	t.check("summary", id("news/close"))
	t.Click(id("news/close"))
	t.visit("advice", id("advice/follow"))
	for mode := 2; mode <= 6; mode++ {
		t.Click(id(fmt.Sprint("mode/", mode)))
		t.check(fmt.Sprint("mode ", mode), id("legend/close"))
	}
	t.Press(ebiten.KeyEscape)
	t.Click(id("turn"))
	t.check("warning", text("Press again"))

	t.RightClick(late.country(from))
	t.check("card", id("card/buy"))
	t.visit("card/buy", id("shop/close"))
	t.visit("card/forecast", id("forecast/close"))
	t.Click(late.country(to))
	t.check("attack", id("order/calculator"), text("Retaliation"))
	t.Click(id("order/confirm"))
	t.Until("the end of the first round", func(s robot.Screen) bool { return s.Has(id("battle/close")) || s.Has(id("battle/choice/0")) })
	t.check("battle")
	for t.Press(ebiten.KeyEnter); !t.Rest(5).Has(id("turn")); {
		t.Press(ebiten.KeyEnter)
	}

	t.Click(id("bar/menu"))
	t.check("menu", id("menu/resume"))
	t.visit("menu/resign", id("message/confirm"))
	t.Click(id("menu/history"))
	for tab := range 3 {
		t.Click(id(fmt.Sprint("history/tab/", tab)))
		t.check(fmt.Sprint("history ", tab))
	}
	t.Press(ebiten.KeyEscape)
	t.visit("menu/save", id("save/name"))
}

func (t *tour) ends() {
	t.open(program{})
	t.Click(id("learn"))
	t.check("guided game", id("coach/close"))

	options := engine.Options{"victory": "countries", "hold": "2", "attacks": "blitz"}
	t.open(program{Setup: &engine.Setup{Players: engine.Seated(engine.Human, engine.Human), Seed: 1, Options: options}})
	t.check("curtain", id("curtain"))
	start := t.awaitSave(t.Window, "the hot-seat game", func(e save.Entry) bool { return e.Players[1].Level == engine.Human })
	t.Click(id("curtain"), id("bar/menu"), id("menu/settings"), id("settings/quick/1"))
	t.Press(ebiten.KeyEscape)
	t.Press(ebiten.KeyEscape)
	t.Click(start.country(start.toughest(start.capital())), id("order/other"))
	t.check("quick battle", id("battle/close"))
	t.Press(ebiten.KeyEnter)
	t.check("ending", id("ending/leave"))
}
