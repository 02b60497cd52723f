package globe_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/engine/internal/globe"
	"coldfront/engine/internal/ruledata"
)

func TestTheBoard(t *testing.T) {
	l := ruledata.NewLoader(assets.BuiltIn())
	g := globe.Read(l)
	if g == nil {
		t.Fatal(l.Err())
	}
	ends := 0
	for id := range g.All {
		ends += len(g.LandsBy(id)) + len(g.SeasBy(id))
	}
	if len(g.Lands) != 116 || len(g.Seas) != 55 || ends != 2*441 || len(g.Look().Canals) != 3 {
		t.Errorf("%d territories, %d sea zones, %d borders, %d canals", len(g.Lands), len(g.Seas), ends/2, len(g.Look().Canals))
	}
	for control, seas := range map[string][2]string{
		"turkey": {"sz-black", "sz-east-med"}, "egypt": {"sz-red", "sz-east-med"}, "panama": {"sz-caribbean", "sz-panama-pacific"},
	} {
		a, b := g.Find(seas[0]), g.Find(seas[1])
		if want := g.Find(control); !g.Adjacent(a, b) || g.Canal(a, b) != want || g.Canal(b, a) != want {
			t.Errorf("%s does not control the way between %v", control, seas)
		}
	}
	if g.Canal(g.Find("sz-iberian"), g.Find("sz-west-med")) != board.None {
		t.Error("Gibraltar is a canal")
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const name = "maps/coldwar/spaces.toml"
	text, err := fs.ReadFile(assets.BuiltIn(), name)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, with, want string }{
		{`"karelia"`, `"karleia"`, `names "karleia", which does not exist`},
		{`"karelia"`, `"russia"`, "russia borders itself"},
		{`joins = ["sz-black", `, `joins = ["greece", `, "turkey.joins must name two sea zones"},
		{`joins = ["sz-black", `, `joins = [`, "turkey.joins must name two sea zones"},
		{`region = "Soviet Union"`, ``, "russia.region must be plain text"},
		{`[russia]`, "[atlantis]\nname = 'Atlantis'\nregion = 'Sea'\n[russia]", "no borders lead"},
	} {
		l := ruledata.NewLoader(fstest.MapFS{name: {Data: []byte(strings.Replace(string(text), c.old, c.with, 1))}})
		if globe.Read(l) != nil || !strings.Contains(l.Err().Error(), c.want) || !strings.Contains(l.Err().Error(), name) {
			t.Errorf("%q for %q: got %v, want %q", c.with, c.old, l.Err(), c.want)
		}
	}
}
