package assets_test

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"coldfront/assets"
	"coldfront/engine/words"
)

var update = flag.Bool("update", false, "write languages/en.toml anew from the code and the data")

// inUse gathers every message in the code and every name in the data.
func inUse(t *testing.T) words.Catalogue {
	t.Helper()
	used := words.Catalogue{Name: "English", Messages: map[string]string{}, Plurals: map[string]words.Forms{}}
	testSupport := []string{"toy", "enginetest", "robot"}
	for _, top := range []string{"../engine", "../game", "../scenes"} {
		err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && slices.Contains(testSupport, entry.Name()) {
				return fs.SkipDir
			}
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				gatherMessages(t, path, &used)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	named := regexp.MustCompile(`(?m)^(?:name|continent|text) = ["'](.*)["']`)
	for _, pattern := range []string{"rules/*/*.toml", "maps/*/*.toml"} {
		files, _ := fs.Glob(assets.BuiltIn(), pattern)
		for _, file := range files {
			text, _ := fs.ReadFile(assets.BuiltIn(), file)
			for _, match := range named.FindAllSubmatch(text, -1) {
				used.Messages[string(match[1])] = string(match[1])
			}
		}
	}
	return used
}

func gatherMessages(t *testing.T, path string, used *words.Catalogue) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	literal := func(arg ast.Expr) string {
		if text, ok := arg.(*ast.BasicLit); ok {
			unquoted, _ := strconv.Unquote(text.Value)
			return unquoted
		}
		if file.Name.Name != "words" {
			t.Errorf("%s: a pattern must be a literal, or translators will never see it", positions.Position(arg.Pos()))
		}
		return ""
	}
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch callee(file, call) {
		case "words.T", "words.Errorf":
			if pattern := literal(call.Args[0]); pattern != "" {
				used.Messages[pattern] = pattern
			}
		case "words.N":
			used.Plurals[literal(call.Args[1])] = words.Forms{One: literal(call.Args[1]), Other: literal(call.Args[2])}
		}
	}
}

func callee(file *ast.File, call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return file.Name.Name + "." + function.Name
	case *ast.SelectorExpr:
		if receiver, ok := function.X.(*ast.Ident); ok {
			return receiver.Name + "." + function.Sel.Name
		}
	}
	return ""
}

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	used := inUse(t)
	if *update {
		writeEnglish(t, used)
		return
	}
	tags := words.Languages(assets.BuiltIn())
	if !slices.Contains(tags, "en") || !slices.Contains(tags, "pl") {
		t.Errorf("the languages are %v, want English and Polish among them", tags)
	}
	for _, tag := range tags {
		catalogue, err := words.Load(assets.BuiltIn(), tag)
		if err != nil {
			t.Fatal(err)
		}
		sameKeys(t, tag, catalogue.Messages, used.Messages)
		sameKeys(t, tag, catalogue.Plurals, used.Plurals)
		for key, translation := range catalogue.Messages {
			sameArguments(t, tag, key, translation)
		}
		for key, forms := range catalogue.Plurals {
			sameArguments(t, tag, used.Plurals[key].Other, forms.Other)
			if tag == "pl" && (forms.One == "" || forms.Few == "") {
				t.Errorf("pl: %q needs the forms one, few and other", key)
			}
		}
	}
}

func sameKeys[V any](t *testing.T, tag string, have, want map[string]V) {
	t.Helper()
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if _, ok := have[key]; !ok {
			t.Errorf("%s lacks %q", tag, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(have)) {
		if _, ok := want[key]; !ok {
			t.Errorf("%s has the unused %q", tag, key)
		}
	}
}

var argument = regexp.MustCompile(`\{\d\}`)

func sameArguments(t *testing.T, tag, english, translation string) {
	t.Helper()
	for _, used := range argument.FindAllString(english, -1) {
		if !strings.Contains(translation, used) {
			t.Errorf("%s: %q leaves out %s", tag, translation, used)
		}
	}
}

func writeEnglish(t *testing.T, used words.Catalogue) {
	t.Helper()
	const header = "# Every message of the game. To translate it, copy this file to your language's tag and\n# rewrite the right-hand sides. docs/languages.md tells more.\n"
	text, err := toml.Marshal(used)
	if err == nil {
		err = os.WriteFile(filepath.Join(words.Folder, "en.toml"), append([]byte(header), text...), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
