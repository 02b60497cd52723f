package patch

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOnlyWhatChangedIsSent(t *testing.T) {
	long := `"` + strings.Repeat("x", 200) + `"`
	from, to := `{"a":[`+long+`,{"b":1,"c":`+long+`}],"d":[1]}`, `{"a":[`+long+`,{"b":2,"c":`+long+`}],"d":[1,2]}`
	got, _ := json.Marshal(Diff([]byte(from), []byte(to)))
	if want := `[{"op":"replace","path":"/a/1/b","value":2},{"op":"replace","path":"/d","value":[1,2]}]`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// pair draws two documents that are mostly alike.
func pair(t *rapid.T, depth int) (from, to any) {
	leaf := rapid.SampledFrom([]any{nil, 0, -12.5, true, "", `a",:}]\`, strings.Repeat("long", 30), []any{}, map[string]any{}})
	switch kind := rapid.IntRange(0, 3).Draw(t, "kind"); {
	case kind == 0 || depth == 0:
		return leaf.Draw(t, "from"), leaf.Draw(t, "to")
	case kind == 1:
		same := leaf.Draw(t, "both")
		return same, same
	case kind == 2:
		a, b := pair(t, depth-1)
		c, d := pair(t, depth-1)
		return []any{a, strings.Repeat("long", 30), c}, []any{b, strings.Repeat("long", 30), d}
	}
	was, now := map[string]any{"pad": strings.Repeat("long", 30)}, map[string]any{"pad": strings.Repeat("long", 30)}
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "", "0", "x/y", "~", `q"`, "ż:"}), 1, 2).Draw(t, "keys") {
		was[key], now[key] = pair(t, depth-1)
	}
	return was, now
}

func TestAPatchGivesTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		was, now := pair(t, 10)
		from, _ := json.Marshal(was)
		to, _ := json.Marshal(now)
		if got, err := Apply(from, Diff(from, to)); err != nil || !bytes.Equal(got, to) {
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
		op := Op{replace, path, []byte(value)}
		if got, err := Apply(compact.Bytes(), []Op{op, op}); err == nil && !json.Valid(got) {
			t.Errorf("it gave %s", got)
		}
	})
}
