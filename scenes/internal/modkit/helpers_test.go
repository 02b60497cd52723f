package modkit_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/scenes/internal/modkit"
)

const (
	isles = "../../../docs/examples/isles"
	ember = "../../../docs/examples/ember"
	units = "rules/conquest/units.toml"
)

type files map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, folder string, contents files) string {
	t.Helper()
	for name, content := range contents {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func writeMod(t testing.TB, contents files) string {
	t.Helper()
	return write(t, filepath.Join(t.TempDir(), "mój mod"), contents)
}

func builtIn(name string) string { return read(assets.BuiltIn(), name) }

func read(from fs.FS, name string) string { return string(must(fs.ReadFile(from, name))) }

// problems lists them with paths as they are inside the mod.
func problems(m *modkit.Mod) []string {
	var lines []string
	for _, p := range m.Problems {
		lines = append(lines, filepath.ToSlash(strings.TrimPrefix(p.String(), m.Path+string(filepath.Separator))))
	}
	return lines
}

// conquest opens the rules of a stack that must be flawless.
func conquest(t testing.TB, stack *modkit.Stack) engine.RuleSet {
	t.Helper()
	for _, m := range stack.Mods {
		if len(m.Problems) > 0 {
			t.Fatalf("%s:\n%s", m.Path, strings.Join(problems(m), "\n"))
		}
	}
	return must(stack.Rules("conquest"))
}

type book struct {
	costs      map[string]int
	neighbours map[string][]string
}

func bookOf(rules engine.RuleSet) book {
	var tables struct {
		Units, Countries []struct {
			Name      string
			Cost      int
			Neighbors []string
		}
	}
	must(0, json.Unmarshal(must(rules.BookJSON()), &tables))
	b := book{map[string]int{}, map[string][]string{}}
	for _, unit := range tables.Units {
		b.costs[unit.Name] = unit.Cost
	}
	for _, country := range tables.Countries {
		b.neighbours[country.Name] = country.Neighbors
	}
	return b
}
