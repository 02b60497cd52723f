package datafile_test

import (
	"fmt"
	"net/netip"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"coldfront/engine/datafile"
)

type price struct{ Cost int }

type unit struct {
	price
	Name   string
	Attack float64 `toml:"attack_land"`
	Flies  bool
	Secret int `toml:"-"`
}

type rules struct {
	Title   string
	Units   []unit `toml:"unit"`
	Terrain map[string]*price
	Badge   [2]int
	Host    netip.Addr
	Tags    []string
}

func TestDecodeMatchesKeysInAnyCase(t *testing.T) {
	const text = "\uFEFFBADGE = [3, 4]\r\nhost = '127.0.0.1'\nTerrain.Hills = {COST = 2}\n" +
		"[[unit]]\nName = 'Bob’s “Rifle”'\ncost = 3\n[[Unit]]\nATTACK_LAND = 2\n[[unit]]\n'Flies' = true\n"
	got := rules{Title: "kept"}
	if err := datafile.Decode("r.toml", []byte(text), &got); err != nil {
		t.Fatal(err)
	}
	want := rules{
		Title: "kept", Badge: [2]int{3, 4}, Host: netip.MustParseAddr("127.0.0.1"),
		Terrain: map[string]*price{"Hills": {2}},
		Units:   []unit{{price: price{3}, Name: "Bob’s “Rifle”"}, {Attack: 2}, {Flies: true}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestDecodeErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"[[unit]]\ncots = 1", `r.toml:2: unknown key "cots"; did you mean "cost"?`},
		{"[[units]]\ncost = 1", `r.toml:1: unknown key "units"; did you mean "unit"?`},
		{"unit = [\n{attack-land = 1}]", `r.toml:2: unknown key "attack-land"; did you mean "attack_land"?`},
		{"[terrain.hills]\nheight = 1", `r.toml:2: unknown key "height"; the keys here are cost`},
		{"[[unit]]\nsecret = 1", `r.toml:2: unknown key "secret"`},
		{"titel = ''\ntag = []", "r.toml:1: unknown key \"titel\"; did you mean \"title\"?\nr.toml:2: unknown key"},
		{"[[unit]]\nattack_land = 1,5", "r.toml:2: 1,5 has a decimal comma; write 1.5"},
		{"unit = [{attack_land = 0,25 }]", "r.toml:1: 0,25 has a decimal comma; write 0.25"},
		{"unit = [{attack_land = 0,25, cost = 1}]", "r.toml:1: 0,25 has a decimal comma"},
		{"\ntitle = “Cold”", "r.toml:2: curly quotes"},
		{"title = \"Cold”\n", "r.toml:1: curly quotes"},
		{"title = \"Cold”", "r.toml:1: curly quotes"},
		{"tags = ['a', ‘b’]", "r.toml:1: curly quotes"},
		{"title = \"Bob’s\" 3", "r.toml:1: expected newline"},
		{"title =\u00a0'a'", "r.toml:1: there is a non-breaking space"},
		{"title = Cold Front # hi", `r.toml:1: text needs quotes: write "Cold Front"`},
		{"title = forest", `r.toml:1: text needs quotes: write "forest"`},
		{"[[unit]]\nflies = True", "r.toml:2: write True in lower case: true"},
		{"[[unit]]\ncost = '3'", `r.toml:2: "cost" needs a whole number, not text in quotes`},
		{"[[unit]]\ncost = 1.5", `r.toml:2: "cost" needs a whole number, not a decimal number`},
		{"[[unit]]\nattack_land = nan", `r.toml:2: "attack_land" needs an ordinary number, not nan`},
		{"[unit]\ncost = 1", `r.toml:1: "unit" needs a list of tables in [[double brackets]], not a table`},
		{"tags = 'a'", `r.toml:1: "tags" needs a list in [brackets], not text in quotes`},
		{"title.x = 1", `r.toml:1: "title" needs text in quotes, not a table`},
		{"badge = [1,5, 2,5]", `r.toml:1: "badge" takes 2 values, not 4`},
		{"title = 'a'\nTitle = 'b'", "r.toml:2: key title is already defined"},
		{"\nhost = 'nowhere'", "r.toml:2: "},
		{"[[unit]]\ncost = 99999999999999999999", "r.toml:2: decimal number is too large"},
		{"\ntags = " + strings.Repeat("[", 500_000), "r.toml:2: nested deeper than the limit of 32"},
		{strings.Repeat("'a' . ", 40) + "a = 1", "r.toml:1: nested deeper than the limit of 32"},
		{strings.Repeat("a = 1\n", 10_001), "r.toml:10001: more than the limit of 10000 keys"},
		{strings.Repeat("[[unit]]\n", 10_001), "r.toml:10001: more than the limit of 10000 keys"},
		{strings.Repeat("\n", 1<<20+1), "r.toml: the file is larger than the limit of 1 MiB"},
	} {
		err := datafile.Decode("r.toml", []byte(c.text), new(rules))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.60q\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestBracketsInTextAreNotNesting(t *testing.T) {
	deep := strings.Repeat("[{.", 40)
	text := fmt.Sprintf("# %s\ntags = ['%[1]s\\', \"\\\"%[1]s\", '''\n%[1]s'''', \"\"\"\"\n%[1]s\"\"\"]", deep)
	var got rules
	if err := datafile.Decode("r.toml", []byte(text), &got); err != nil {
		t.Fatal(err)
	}
	if want := []string{deep + `\`, `"` + deep, deep + "'", "\"\n" + deep}; !reflect.DeepEqual(got.Tags, want) {
		t.Errorf("got %q, want %q", got.Tags, want)
	}
}

func TestDecodeReadsWhatTheLibraryWrites(t *testing.T) {
	type doc struct {
		Title string
		Grid  map[string][]int
	}
	rapid.Check(t, func(t *rapid.T) {
		want := doc{
			Title: rapid.String().Draw(t, "title"),
			Grid:  rapid.MapOfN(rapid.String(), rapid.SliceOfN(rapid.Int(), 1, 50), 1, 5).Draw(t, "grid"),
		}
		text, err := toml.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got doc
		if err := datafile.Decode("d", text, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngot %+v, %v", text, got, err)
		}
	})
}

func FuzzErrorsNameALine(f *testing.F) {
	f.Add("Title = 'a'\nbadge = [1, 2]\n[terrain.x]\ncost = 1,5")
	f.Add("unit = [{name = \"a”, Cost = 1}]\n[[UNIT]]\ntags = '''")
	f.Add("tags = [\n")
	located := regexp.MustCompile(`^r:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		if err := datafile.Decode("r", []byte(text), new(rules)); err != nil && !located.MatchString(err.Error()) {
			t.Errorf("no line in %q", err)
		}
	})
}

func BenchmarkDecodeAtTheKeyLimit(b *testing.B) {
	var text []byte
	for i := range 10_000 {
		text = fmt.Appendf(text, "key%05d = 1\n", i)
	}
	for b.Loop() {
		if err := datafile.Decode("big", text, new(map[string]int)); err != nil {
			b.Fatal(err)
		}
	}
}
