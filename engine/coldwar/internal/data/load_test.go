package data_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine/coldwar/internal/data"
)

func TestAFaultInTheDataIsNamedWithItsFile(t *testing.T) {
	good, err := data.Load(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, old, edit, want string }{
		{"rules", "aa_need = 1", "aa_need = 7", "must be from 0 to 6"},
		{"rules", "start = [2, 0, 2, 4]", "start = [2]", "must have 4"},
		{"rules", `"germany"`, `"sz-baltic"`, "must be a territory"},
		{"rules", "fleet = { sub", "fleet = { tank", "cannot be used here"},
		{"units", "[cruiser]", "[cruisr]", "cruiser"},
		{"units", "{ usa = 6 }", "{ china = 6 }", "only be the USA's"},
		{"start", `owner = "china"`, `owner = "chine"`, "does not exist"},
		{"start", `owner = "china"`, `owner = ""`, "owner"},
		{"start", "carrier = 1, cruiser = 2", "cruiser = 2", "more aircraft than its carriers hold"},
	} {
		path, files := "rules/coldwar/"+c.file+".toml", fstest.MapFS{}
		for name, text := range good.Files {
			if name == path {
				text = strings.Replace(text, c.old, c.edit, 1)
			}
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if _, err := data.Load(files); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.edit, err, c.want)
		}
	}
}
