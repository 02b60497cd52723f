package datafile_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"coldfront/engine/datafile"
)

type document = map[string]any

func merged(base, over string) (text string, origins []datafile.Place, err error) {
	below, _ := datafile.Parse("base", []byte(base))
	above, err := datafile.Parse("mod", []byte(over))
	err = errors.Join(err, below.Merge(above))
	written, origins := below.Text()
	return string(written), origins, err
}

func unmarshal(t interface{ Fatalf(string, ...any) }, text string) document {
	doc := document{}
	if err := toml.Unmarshal([]byte(text), &doc); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return doc
}

func documents(depth int) *rapid.Generator[document] {
	values := []*rapid.Generator[any]{rapid.Int64().AsAny(), rapid.String().AsAny(), rapid.SliceOfN(rapid.String(), 0, 2).AsAny(), rapid.Float64Range(-9, 9).AsAny()}
	if depth > 0 {
		values = append(values, documents(depth-1).AsAny(), documents(depth-1).AsAny(), rapid.SliceOfN(documents(depth-1), 1, 2).AsAny())
	}
	return rapid.MapOfN(rapid.SampledFrom([]string{"a", "b", "c.d", "ż ó", `"`, "\n7"}), rapid.OneOf(values...), 0, 4)
}

func mergeMaps(base, over document) document {
	for key, value := range over {
		below, isTable := base[key].(document)
		if above, alsoTable := value.(document); isTable && alsoTable {
			value = mergeMaps(below, above)
		}
		base[key] = value
	}
	return base
}

func TestMergingTextsIsMergingTheirValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var texts [2]string
		for i := range texts {
			var out strings.Builder
			if err := toml.NewEncoder(&out).SetTablesInline(rapid.Bool().Draw(t, "inline")).Encode(documents(2).Draw(t, "document")); err != nil {
				t.Fatal(err)
			}
			texts[i] = out.String()
		}
		text, origins, err := merged(texts[0], texts[1])
		if want := mergeMaps(unmarshal(t, texts[0]), unmarshal(t, texts[1])); err != nil || !reflect.DeepEqual(unmarshal(t, text), want) {
			t.Fatalf("got %s, %v; want %v", text, err, want)
		}
		if len(origins) != strings.Count(text, "\n") {
			t.Fatalf("%d origins for:\n%s", len(origins), text)
		}
	})
}

func TestMergeCases(t *testing.T) {
	const base = "Go = 'a'\n[heavy-tank]\ncost = 1\narmor = 2\n"
	for _, c := range []struct{ over, want, fault string }{
		{"['Heavy Tank']\nCOST = 5", "Go = 'a'\nheavy-tank = {cost = 5, armor = 2}", ""},
		{"go = 'b'\nGo = 'c'\n'Go.' = 'd'", "Go = 'c'\ngo = 'b'\n'Go.' = 'd'\nheavy-tank = {cost = 1, armor = 2}", ""},
		{"[heavy-tank]\nRemove = true", "Go = 'a'", ""},
		{"[heavy-tank]\nremove = false", base, ""},
		{"[words]\nremove = 'usuń'", base + "[words]\nremove = 'usuń'", ""},
		{"\n[heavy-tnak]\nremove = true", base, `mod:2: there is no "heavy-tnak" to remove; did you mean "heavy-tank"?`},
		{"[heavy-tank]\ncost = 3\nremove = true", "Go = 'a'", `mod:3: "heavy-tank" is removed, so nothing else may be set in it`},
		{"[heavy-tank]\ncost = 1\n[heavy-tank]\ncost = 9", base, `mod:3: "heavy-tank" already stands on line 1`},
		{"x = 1,5\ny = red\nz = #fff\nGo = 'b'", "Go = 'b'\nheavy-tank = {cost = 1, armor = 2}",
			"mod:1: 1,5 has a decimal comma; write 1.5, or a whole number where one is needed\nmod:2: text needs quotes: write \"red\"\nmod:3: a colour needs quotes: write \"#fff\""},
	} {
		text, _, err := merged(base, c.over)
		if fault := errors.Join(errors.New(""), err).Error(); strings.TrimSpace(fault) != c.fault || !reflect.DeepEqual(unmarshal(t, text), unmarshal(t, c.want)) {
			t.Errorf("%q: got %q, %v; want %q, %q", c.over, text, err, c.want, c.fault)
		}
	}
}

func TestEachMergedLineKnowsItsOrigin(t *testing.T) {
	text, origins, err := merged("[a]\nx = [\n1]\ny = 2", "# note\n\n[a]\ny = 3")
	want := []datafile.Place{{File: "mod", Line: 3}, {File: "base", Line: 2}, {File: "mod", Line: 4}}
	if err != nil || text != "[a]\nx = [1]\ny = 3\n" || !slices.Equal(origins, want) {
		t.Errorf("got %q from %v, %v", text, origins, err)
	}
}

func TestDecodeReadsTheLinesThatAreNotAtFault(t *testing.T) {
	var got struct{ A, B, C int }
	err := datafile.Decode("f", []byte("a = 1\nb = 'two'\nd = 4\nC = 3"), &got)
	if len(datafile.Faults("f", err)) != 2 || got.A != 1 || got.B != 0 || got.C != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
}
