package patch

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyWhatChangedIsSent(t *testing.T) {
	long := `"` + strings.Repeat("x", 200) + `"`
	from, to := `{"a":[`+long+`,{"b":1,"c":`+long+`}],"d":[1]}`, `{"a":[`+long+`,{"b":2,"c":`+long+`}],"d":[1,2]}`
	got, _ := json.Marshal(Diff([]byte(from), []byte(to), false))
	if want := `[{"op":"replace","path":"/a/1/b","value":2},{"op":"replace","path":"/d","value":[1,2]}]`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// alike draws two documents that are mostly alike.
func alike(t *rapid.T, depth int) (from, to any) {
	leaf := rapid.SampledFrom([]any{nil, 0, -12.5, true, "", `a",:}]\`, strings.Repeat("long", 30), []any{}, map[string]any{}})
	switch kind := rapid.IntRange(0, 3).Draw(t, "kind"); {
	case kind == 0 || depth == 0:
		return leaf.Draw(t, "from"), leaf.Draw(t, "to")
	case kind == 1:
		same := leaf.Draw(t, "both")
		return same, same
	case kind == 2:
		a, b := alike(t, depth-1)
		c, d := alike(t, depth-1)
		return []any{a, strings.Repeat("long", 30), c}, []any{b, strings.Repeat("long", 30), d}
	}
	was, now := map[string]any{"pad": strings.Repeat("long", 30)}, map[string]any{"pad": strings.Repeat("long", 30)}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "", "0", "x/y", "~", `q"`, "ż:"}), 1, 2).Draw(t, "keys") {
		was[key], now[key] = alike(t, depth-1)
	}
	return was, now
}

func TestAPatchGivesTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		was, now := alike(t, 10)
		from, _ := json.Marshal(was)
		to, _ := json.Marshal(now)
		if got, err := Apply(from, Diff(from, to, rapid.Bool().Draw(t, "splices"))); err != nil || !bytes.Equal(got, to) {
			t.Fatalf("from %s to %s gave %s, %v", from, to, got, err)
		}
	})
}

type unit struct {
	ID, Space int
	Hurt      bool `json:",omitempty"`
	Kind      string
}

type army struct {
	Battle *unit `json:",omitempty"`
	Units  []unit
}

func TestLossesFromALargeArmyAreASmallPatch(t *testing.T) {
	var was army
	for id := range 400 {
		was.Units = append(was.Units, unit{ID: id, Space: id % 171, Kind: "infantry"})
	}
	now := army{Battle: &unit{}, Units: slices.Concat(was.Units[:7], was.Units[9:300], was.Units[301:], []unit{{ID: 400}, {ID: 401}, {ID: 402}})}
	now.Units[100].Hurt, now.Units[200].Space = true, 170
	from, _ := json.Marshal(was)
	to, _ := json.Marshal(now)
	ops := Diff(from, to, true)
	// One for the battle, three losses, three recruits and two changes.
	if got, err := Apply(from, ops); len(ops) != 9 || err != nil || !bytes.Equal(got, to) {
		t.Errorf("%d operations, which give the same bytes: %t, %v", len(ops), bytes.Equal(got, to), err)
	}
}

func TestSplicesGiveTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keyed := rapid.Bool().Draw(t, "keyed")
		ids := rapid.SliceOfN(rapid.IntRange(0, 15), 0, 14)
		if keyed {
			ids = rapid.SliceOfNDistinct(rapid.IntRange(0, 15), 0, 14, rapid.ID)
		}
		draw := func() []byte {
			var parts []string
			for _, id := range ids.Draw(t, "ids") {
				part := fmt.Sprintf(`[%d,"%s"]`, id+rapid.IntRange(0, 9).Draw(t, "change")/9, strings.Repeat("x", 50*id))
				if keyed {
					part = fmt.Sprintf(`"%d":%s`, id, part)
				}
				parts = append(parts, part)
			}
			if keyed {
				return []byte("{" + strings.Join(parts, ",") + "}")
			}
			return []byte("[" + strings.Join(parts, ",") + "]")
		}
		from, to := draw(), draw()
		if got, err := Apply(from, Diff(from, to, true)); err != nil || !bytes.Equal(got, to) {
			t.Fatalf("from %s to %s gave %s, %v", from, to, got, err)
		}
	})
}

func FuzzApply(f *testing.F) {
	for _, path := range []string{"", "/a/0", "/a/2", "/a/-1", "a", "/", "/b/c", strings.Repeat("/a", 50)} {
		f.Add(`{"a":[1,{"":2}],"b":"{\"c\":1}"}`, path, `[ 1 ]`)
	}
	f.Add(`1`, "", `{`)
	f.Fuzz(func(t *testing.T, document, path, value string) {
		var compact bytes.Buffer
		if json.Compact(&compact, []byte(document)) != nil {
			t.Skip()
		}
		for _, kind := range []string{replace, add, remove} {
			op := Op{Op: kind, Path: path, Value: []byte(value), At: len(value) - 4}
			if got, err := Apply(compact.Bytes(), []Op{op, op}); err == nil && !json.Valid(got) {
				t.Errorf("%s gave %s", kind, got)
			}
		}
	})
}
