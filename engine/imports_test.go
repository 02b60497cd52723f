package engine_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A layer may import those before it. The engine's tests may also import assets.
var layers = []string{"engine", "assets", "game", "scenes", "cmd"}

var ruleSetFolders = []string{"conquest", "supply", "coldwar", "superpower"}

// Libraries that open a window, draw or play sound. The standard library's
// image packages only decode, which checking a mod needs.
var mediaLibraries = []string{
	"github.com/hajimehoshi", "github.com/ebitengine", "github.com/go-gl",
	"github.com/fogleman/gg", "github.com/tdewolff/canvas", "github.com/srwiley",
}

func TestImportsRunOneWay(t *testing.T) {
	module := os.DirFS("..")
	parsed := 0
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) != ".go":
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		parsed++
		if layerOf(name) < 0 {
			t.Errorf("%s is outside the top folders %v", name, layers)
			return nil
		}
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			if err != nil {
				return err
			}
			if rule := brokenImportRule(name, imported); rule != "" {
				t.Errorf("%s imports %s: %s", name, imported, rule)
			}
		}
		return nil
	})
	if err != nil || parsed == 0 {
		t.Fatalf("parsed %d files: %v", parsed, err)
	}
}

// brokenImportRule returns the rule that forbids an import, or "".
func brokenImportRule(file, imported string) string {
	target, ours := strings.CutPrefix(imported, "coldfront/")
	if !ours {
		isMedia := slices.ContainsFunc(mediaLibraries, func(lib string) bool { return within(imported, lib) })
		if isMedia && (within(file, "engine") || within(file, "assets")) {
			return "engine and assets import no graphics or sound"
		}
		return ""
	}
	own, wanted := ruleSetOf(file), ruleSetOf(target)
	isTest := strings.HasSuffix(file, "_test.go")
	onScreen := within(file, "game") || within(file, "scenes")
	switch {
	case within(file, "engine") && within(target, "assets"):
		if !isTest {
			return "the engine gets its data as an fs.FS"
		}
	case layerOf(target) > layerOf(file):
		return "imports run one way: cmd -> scenes -> game -> engine"
	case own != "" && (wanted != "" && wanted != own || target == "engine/rulesets" && !isTest):
		return "a rule set imports no other"
	case onScreen && wanted != "" && !slices.Contains(strings.Split(path.Dir(file), "/"), wanted):
		return "under game and scenes, only a folder named after a rule set may import it"
	}
	return ""
}

func within(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return within(name, layer) })
}

func ruleSetOf(name string) string {
	for _, id := range ruleSetFolders {
		if within(name, "engine/"+id) {
			return id
		}
	}
	return ""
}

func TestImportRuleCases(t *testing.T) {
	for _, c := range []struct {
		file, imported string
		allowed        bool
	}{
		{"cmd/coldfront/main.go", "coldfront/scenes", true},
		{"cmd/coldfront/main.go", "coldfront/engine/conquest", true},
		{"scenes/title.go", "coldfront/cmd/coldfront/internal/cli", false},
		{"game/ui/button.go", "coldfront/scenes/world", false},
		{"engine/match/match_test.go", "coldfront/game", false},
		{"assets/mods.go", "coldfront/game/paint", false},
		{"assets/mods.go", "coldfront/engine/datafile", true},
		{"game/game.go", "github.com/hajimehoshi/ebiten/v2", true},
		{"engine/board/board.go", "github.com/hajimehoshi/ebiten/v2/vector", false},
		{"assets/assets.go", "github.com/ebitengine/oto/v3", false},
		{"engine/conquest/rules.go", "coldfront/assets", false},
		{"engine/conquest/rules_test.go", "coldfront/assets", true},
		{"engine/conquest/internal/ai/plan.go", "coldfront/engine/conquest", true},
		{"engine/supply/rules.go", "coldfront/engine/conquest/odds", false},
		{"engine/supply/rules.go", "coldfront/engine/rulesets", false},
		{"engine/rulesets/rulesets.go", "coldfront/engine/coldwar", true},
		{"scenes/world/supply/roster.go", "coldfront/engine/supply", true},
		{"scenes/world/supply/roster.go", "coldfront/engine/superpower", false},
		{"scenes/world/supply.go", "coldfront/engine/supply", false},
		{"scenes/internal/mapview/view_test.go", "coldfront/engine/conquest", false},
	} {
		if rule := brokenImportRule(c.file, c.imported); (rule == "") != c.allowed {
			t.Errorf("%s importing %s: got %q, want allowed = %v", c.file, c.imported, rule, c.allowed)
		}
	}
}
