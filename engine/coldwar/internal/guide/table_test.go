package guide

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/coldwar/internal/stage"
)

var loadRules = sync.OnceValues(func() (*data.Rules, error) { return data.Load(assets.BuiltIn()) })

// table is a staged game that is played through its guide.
type table struct {
	stage.Position
	t testing.TB
}

func set(t testing.TB, from func(*data.Rules, int, engine.Seat, play.Phase) stage.Position, round int, active engine.Seat, phase play.Phase) table {
	t.Helper()
	rules, err := loadRules()
	if err != nil {
		t.Fatal(err)
	}
	return table{from(rules, round, active, phase), t}
}

func (at table) guideOf(seat engine.Seat) engine.Guide { return New(at.View(seat).(*play.View), nil) }

// guide is that of the seat that the game waits for.
func (at table) guide() engine.Guide { return at.guideOf(at.Waiting()) }

func (at table) give(order engine.Order) engine.Result {
	at.t.Helper()
	result, err := at.Apply(at.Waiting(), order)
	if err != nil {
		at.t.Fatalf("%#v: %v", order, err)
	}
	return result
}

// propose selects all that is ready in one space, and clicks another.
func (at table) propose(from, to string, sets map[engine.Field]int) engine.Proposal {
	at.t.Helper()
	guide := at.guide()
	ready := guide.Territory(at.At(from)).Ready
	if !slices.ContainsFunc(guide.Targets(at.At(from), ready), func(t engine.Target) bool { return t.ID == at.At(to) }) {
		at.t.Fatalf("%s is not marked from %s", to, from)
	}
	return guide.Propose(engine.Plan{From: at.At(from), To: at.At(to), Force: ready, Draft: engine.Draft{Numbers: sets}})
}

func (at table) send(from, to string) {
	at.t.Helper()
	at.give(at.propose(from, to, nil).Order)
}

func controls(sheet engine.Sheet) []engine.Control {
	all := slices.Clone(sheet.Buttons)
	for _, section := range sheet.Sections {
		for _, line := range section.Lines {
			all = append(all, line.Controls...)
		}
	}
	return all
}

// find looks for an enabled order of a kind: among the choices, and then on
// every page of every desk, as it opens and after a click on the map.
func (at table) find(kind engine.Order) engine.Action {
	at.t.Helper()
	guide := at.guide()
	actions := guide.Choices()
	for _, desk := range guide.Desks() {
		for page := range 4 {
			draft := engine.Draft{}.With(map[engine.Field]int{{Name: "page"}: page, {Name: "buy"}: 1})
			sheets := []engine.Sheet{guide.Sheet(desk.ID, draft)}
			for _, site := range sheets[0].Sites[:min(1, len(sheets[0].Sites))] {
				sheets = append(sheets, guide.Sheet(desk.ID, draft.With(map[engine.Field]int{engine.Site: int(site.ID)})))
			}
			for _, sheet := range sheets {
				for _, control := range controls(sheet) {
					actions = append(actions, control.Action)
				}
			}
		}
	}
	for _, action := range actions {
		if action.Refusal == nil && reflect.TypeOf(action.Order) == reflect.TypeOf(kind) {
			return action
		}
	}
	at.t.Fatalf("no button gives %T in %v, asked %+v", kind, at.Phase.Name(), at.Question())
	return engine.Action{}
}

// click gives orders of some kinds, each from a button.
func (at table) click(kinds ...engine.Order) {
	at.t.Helper()
	for _, kind := range kinds {
		at.give(at.find(kind).Order)
	}
}
