package sheet

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

var sharedKit = sync.OnceValues(func() (*paint.Kit, error) { return paint.NewKit(assets.BuiltIn()) })

type order string

func (order) OrderKind() string { return "test" }

type view struct {
	engine.View
	step int
}

func (view) Seat() engine.Seat { return 0 }

// clerk is a table and its guide in one.
type clerk struct {
	view    view
	lay     func(engine.Draft) engine.Sheet
	asked   int
	given   []engine.Order
	waiting bool
}

type guide struct {
	engine.Guide
	*clerk
}

func (g guide) Sheet(_ engine.DeskID, draft engine.Draft) engine.Sheet {
	g.asked++
	return g.lay(draft)
}

func (c *clerk) View() engine.View           { return c.view }
func (c *clerk) Guide() engine.Guide         { return guide{clerk: c} }
func (*clerk) Colour(engine.Seat) color.RGBA { return paint.Players[0] }
func (*clerk) Emblem(engine.Seat) string     { return "emblem-1" }
func (c *clerk) Submit(o engine.Order)       { c.given, c.waiting = append(c.given, o), true }
func (c *clerk) Waiting() bool               { return c.waiting }
func (*clerk) CheckUndo() error              { return nil }
func (c *clerk) Undo()                       { c.Submit(order("undo")) }

// rig shows a desk tick by tick, with no window.
type rig struct {
	*clerk
	t       *testing.T
	shell   *game.Shell
	desk    *Desk
	room    ui.Rect
	x, y    float64
	outcome Outcome
}

func newRig(t *testing.T, lay func(engine.Draft) engine.Sheet) *rig {
	t.Helper()
	kit, err := sharedKit()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{clerk: &clerk{lay: lay}, t: t, shell: &game.Shell{UI: ui.New(kit)}, room: ui.Rect{X: 12, Y: 64, W: 936, H: 464}}
	r.desk = Open(engine.Desk{ID: "test", Icon: "list"}, 7)
	r.tick(ui.Input{})
	r.tick(ui.Input{})
	return r
}

func (r *rig) tick(in ui.Input) {
	u, on, area := r.shell.UI, Screen{r.shell, r.clerk}, r.room
	in.X, in.Y = r.x, r.y
	u.Begin(in, image.Pt(960, 540), 1)
	area.W, area.H = r.desk.Size(on, r.room)
	r.outcome = r.desk.Show(on, area)
	u.End()
}

func (r *rig) control(id string) ui.Control {
	r.t.Helper()
	controls, _ := r.shell.UI.Inspect()
	at := slices.IndexFunc(controls, func(c ui.Control) bool { return c.ID == id })
	if at < 0 {
		r.t.Fatalf("there is no control %q", id)
	}
	return controls[at]
}

func (r *rig) click(id string) {
	r.t.Helper()
	for range ui.DoubleClickTicks + 1 {
		r.tick(ui.Input{})
	}
	area := r.control(id).Area
	r.x, r.y = area.MidX(), area.MidY()
	r.tick(ui.Input{Pressed: true, Released: true})
}

func (r *rig) reads(text string) bool {
	_, lines := r.shell.UI.Inspect()
	return slices.ContainsFunc(lines, func(l ui.Line) bool { return strings.EqualFold(l.Text, text) })
}

var raw = words.Raw

func field(name string, index int) engine.Field { return engine.Field{Name: name, Index: index} }

func push(name string, index int, label string) engine.Control {
	return engine.Control{Field: field(name, index), Action: engine.Action{Label: raw(label), Order: order(name)}}
}

func segments(name string, index int, labels ...string) (run []engine.Control) {
	for i, label := range labels {
		c := push(name, index*len(labels)+i, label)
		c.Shape, c.On = engine.Segment, i == 0
		run = append(run, c)
	}
	return run
}

// form has one control of each shape.
func form(draft engine.Draft) engine.Sheet {
	count, tick, name, place := field("count", 0), field("tick", 0), field("name", 0), board.ID(3)
	keep, grave, refused, link := push("keep", 0, "Keep"), push("grave", 0, "War"), push("refused", 0, "No"), push("link", 0, "Market")
	keep.Keeps, grave.Warning, refused.Refusal = true, raw("This starts a war."), words.Errorf("Not now.")
	link.Order, link.Opens, link.Closes, link.Sets = nil, "market", true, map[engine.Field]int{count: 2}
	return engine.Sheet{
		Title: raw("Form"), Buttons: []engine.Control{push("buy", 0, "Buy")},
		Sections: []engine.Section{{Tools: []engine.Control{keep, grave, refused, link}, Lines: []engine.Line{
			{Label: raw("Count"), Controls: []engine.Control{{Shape: engine.Counter, Field: count, Value: draft.Number(count, 1), High: 2}}},
			{Label: raw("Tick"), Place: &place, Controls: []engine.Control{{Shape: engine.Tick, Field: tick, On: draft.Flag(tick, true)}}},
			{Label: raw("Name"), Controls: []engine.Control{{Shape: engine.Entry, Field: name, Text: draft.Texts[name], High: 4}}},
		}}},
	}
}

func TestControlsFillTheDraftIn(t *testing.T) {
	r := newRig(t, form)
	r.click("sheet/count/0/more")
	r.click("sheet/count/0/more")
	r.click("sheet/tick/0")
	if r.outcome.Pointed != 3 {
		t.Errorf("the line under the cursor points at %d, want 3", r.outcome.Pointed)
	}
	r.click("sheet/name/0")
	r.tick(ui.Input{Typed: []rune("Lancers")})
	draft := r.desk.Draft
	if got := fmt.Sprintln(draft.Number(field("count", 0), 0), draft.Flag(field("tick", 0), true), draft.Texts[field("name", 0)], draft.Site()); got != "2 false Lanc 7\n" {
		t.Errorf("the draft holds %s", got)
	}
	if r.tick(ui.Input{}); r.asked != 4 || len(r.given) > 0 || !r.desk.Unsent() {
		t.Errorf("three changes asked for the sheet %d times in all, and gave %v", r.asked, r.given)
	}
}

func TestOnlyAnOrderThatIsCarriedOutEmptiesTheDraft(t *testing.T) {
	for _, c := range []struct {
		button     string
		carriedOut bool
		count      int
	}{{"buy", true, 1}, {"buy", false, 2}, {"keep", true, 2}} {
		r := newRig(t, form)
		r.click("sheet/count/0/more")
		r.click("sheet/" + c.button + "/0")
		r.click("sheet/" + c.button + "/0")
		if r.waiting = false; c.carriedOut {
			r.view.step++
		}
		r.tick(ui.Input{})
		if count := r.desk.Draft.Number(field("count", 0), 1); count != c.count || r.desk.Draft.Site() != 7 || !slices.Equal(r.given, []engine.Order{order(c.button)}) {
			t.Errorf("%+v: the count is %d, the site %d, and the orders were %v", c, count, r.desk.Draft.Site(), r.given)
		}
	}
}

func TestWhatGivesNoOrderAtOnce(t *testing.T) {
	r := newRig(t, form)
	r.click("sheet/refused/0")
	r.click("sheet/grave/0")
	r.click("sheet/link/0")
	if o := r.outcome; len(r.given) > 0 || o.Opens != "market" || !o.Closed || o.Sets[field("count", 0)] != 2 {
		t.Errorf("the orders were %v, and the outcome %+v", r.given, o)
	}
	if r.tick(ui.Input{Keys: []ebiten.Key{ebiten.KeyEnter}}); !slices.Equal(r.given, []engine.Order{order("buy")}) {
		t.Errorf("Enter gave %v", r.given)
	}
}

func TestRunsOfSegmentsStayApart(t *testing.T) {
	r := newRig(t, form)
	pieces := cut(r.shell.UI, slices.Concat(segments("a", 0, "x", "y", "z"), segments("b", 0, "x", "y"), []engine.Control{push("c", 0, "z")}), unbounded)
	var sizes []int
	for _, p := range pieces {
		sizes = append(sizes, len(p.controls))
	}
	if !slices.Equal(sizes, []int{3, 2, 1}) {
		t.Errorf("the pieces have %v controls, want 3, 2 and 1", sizes)
	}
}

// ledger is a long table in long words. Every third line has buttons besides its tick.
func ledger(wide bool, cells int, controls func(i int) []engine.Control) func(engine.Draft) engine.Sheet {
	return func(engine.Draft) engine.Sheet {
		section := engine.Section{
			Heading: raw("Jednostki na linii frontu"), Text: raw(strings.Repeat("Niezaopatrzone jednostki ponoszą straty. ", 3)),
			Tools:  []engine.Control{push("all", 0, "Wszystkie"), push("none", 0, "Tylko nieuszkodzone")},
			Throws: []engine.Throw{{Label: raw("Przewaga technologiczna"), Sides: 6, Faces: []int{1, 4, 6}}},
			Graph:  &engine.Graph{High: 1000, Curves: []engine.Curve{{Icon: "oil", Label: raw("Ropa naftowa"), Values: []int{500, 1200, 25}}, {Label: raw("Zboże")}}},
		}
		for i := range cells {
			section.Columns = append(section.Columns, engine.Fact{Icon: []string{"attack", ""}[i%2], Label: raw("Doświadczenie bojowe")})
		}
		for i := range 120 {
			line := engine.Line{Icon: "tank", Seat: new(engine.Seat), Label: raw(fmt.Sprint("Samochody opancerzone nr ", i)), Note: raw("Terytoria Północno-Zachodnie"), Controls: controls(i)}
			for cell := range cells {
				line.Cells = append(line.Cells, engine.Cell{Icon: []string{"", "", "oil"}[cell%3], Text: raw([]string{"12,5", "ciężko uszkodzona", "7"}[cell%3])})
			}
			section.Lines = append(section.Lines, line)
		}
		fact := engine.Fact{Icon: "supply", Label: raw("Utrzymanie w następnej turze"), Value: raw("1200"), Note: raw("z 1400")}
		return engine.Sheet{
			Title: raw("Rekrutacja: Arabia Saudyjska"), Note: section.Heading, Wide: wide, Summary: slices.Repeat([]engine.Fact{fact}, 4), Sections: []engine.Section{section},
			Buttons: []engine.Control{push("pay", 0, "Opłać wszystkie jednostki"), push("back", 0, "Wróć do spisu jednostek")},
		}
	}
}

func rosterControls(i int) []engine.Control {
	controls := []engine.Control{{Shape: engine.Tick, Field: field("tick", i), Action: engine.Action{Label: raw("Opłać")}}}
	if i%3 == 0 {
		controls = append(controls, push("up", 2*i, "Awansuj: natarcie"), push("up", 2*i+1, "Awansuj: obrona"))
	}
	return controls
}

func TestLongSheetsFitTheSmallestScreen(t *testing.T) {
	counter := func(i int) []engine.Control {
		return []engine.Control{{Shape: engine.Counter, Field: field("n", i), High: 9}}
	}
	settings := func(i int) []engine.Control {
		return slices.Concat(segments("defend", i, "Broń się", "Nie broń się"), segments("first", i, "Najpierw ciężkie", "Najpierw lekkie", "Dowolnie"))
	}
	for name, lay := range map[string]func(engine.Draft) engine.Sheet{
		"roster": ledger(true, 9, rosterControls), "narrow roster": ledger(false, 9, rosterControls), "purchases": ledger(false, 1, counter),
		"settings": ledger(true, 0, settings), "narrow settings": ledger(false, 2, settings),
	} {
		r := newRig(t, lay)
		r.x, r.y = 30, 300
		for range 4 {
			if faults := r.shell.UI.Misfits(); len(faults) > 0 {
				t.Errorf("%s: %s", name, strings.Join(faults, "; "))
			}
			if r.control("sheet/pay/0").Hidden {
				t.Errorf("%s: the button has scrolled away", name)
			}
			r.tick(ui.Input{Wheel: -3})
			r.tick(ui.Input{})
		}
	}
}

func TestColumnsLineUpUnderHeadingsThatStay(t *testing.T) {
	r := newRig(t, ledger(true, 1, rosterControls))
	if a, b := r.control("sheet/tick/0").Area, r.control("sheet/tick/3").Area; a.X != b.X || r.control("sheet/up/0").Area.X != r.control("sheet/up/6").Area.X {
		t.Errorf("like controls stand at %v and %v", a, b)
	}
	r.x, r.y = 30, 300
	r.tick(ui.Input{Wheel: -1000})
	r.tick(ui.Input{})
	if last, first := r.control("sheet/tick/119"), r.control("sheet/tick/0"); last.Hidden || !first.Hidden || !r.reads("Doświadczenie") {
		t.Errorf("at the end of the list, the last line is hidden: %v; the first: %v; the heading shows: %v", last.Hidden, first.Hidden, r.reads("Doświadczenie"))
	}
}
