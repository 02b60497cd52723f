// Package modkit checks mods, stacks them over the assets, and keeps the
// player's list of them. It reads every file with the code that the game uses,
// but needs no display. docs/modding.md is its manual.
package modkit

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"coldfront/assets"
	"coldfront/engine/datafile"
)

// Grade says what a problem costs.
type Grade uint8

// The grades.
const (
	Warning Grade = iota // the file is most likely not doing what was meant
	Broken               // the file is left out
	Fatal                // the whole mod is left out
)

// Problem is a fault in a mod, at the place where a person can mend it.
type Problem struct {
	datafile.Fault
	Grade Grade
}

func (p Problem) String() string {
	if p.Grade == Warning {
		return fmt.Sprintf("%s: warning: %s", p.Place, p.Cause)
	}
	return fmt.Sprintf("%s: error: %s", p.Place, p.Cause)
}

// Manifest is what a mod says of itself. It may leave out anything.
type Manifest struct{ Name, Description, Author, Version string }

// Mod is a folder or a zip, as it was when it was read.
type Mod struct {
	Manifest
	Path     string
	Changes  []string  // the assets that it holds, but for copies of the built-in ones
	Problems []Problem // the gravest first

	files []assets.File
	// garbled is set if its rules cannot all be read, so that what they use is unknown.
	garbled bool
}

// mostProblems keeps the report on a hopeless mod short and quick.
const mostProblems = 200

// Count counts the problems of a grade or a graver one.
func (m *Mod) Count(least Grade) int {
	count := 0
	for _, p := range m.Problems {
		if p.Grade >= least {
			count++
		}
	}
	return count
}

// Refused reports whether the mod is left out.
func (m *Mod) Refused() bool { return m.Count(Fatal) > 0 }

func (m *Mod) report(grade Grade, place datafile.Place, cause string) {
	p := Problem{datafile.Fault{Place: place, Cause: printable(cause)}, grade}
	p.File = printable(p.File)
	if (len(m.Problems) < mostProblems || m.Count(grade) == 0) && !slices.Contains(m.Problems, p) {
		m.Problems = append(m.Problems, p)
	}
}

// printable keeps a stranger's text from steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (m *Mod) sortProblems() {
	// A fault in another's file mostly follows from one in the mod's own.
	foreign := func(p Problem) int {
		if strings.HasPrefix(p.File, m.Path) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(m.Problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(b.Grade, a.Grade), foreign(a)-foreign(b), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// paperwork is for people to read, and may lie anywhere in a mod.
var paperwork = regexp.MustCompile(`^(readme|licen[cs]e|copying|credits|changelog|ofl)[^/]*$|\.md$`)

func isPaperwork(name string) bool {
	return assets.KindOf(name) == assets.Unknown && paperwork.MatchString(path.Base(name))
}

// gradeOf is the cost of a fault in an asset. A game cannot be played with a part of its rules.
func gradeOf(name string) Grade {
	name = assets.Key(name)
	if kind := assets.KindOf(name); (strings.HasPrefix(name, "rules/") || strings.HasPrefix(name, "maps/")) &&
		(kind == assets.Data || kind == assets.Shapes && path.Base(name) != "graticule.geojson") {
		return Fatal
	}
	return Broken
}

// open lists a mod and reads its manifest, but checks no more.
func open(place string) *Mod {
	place = filepath.Clean(place)
	m := &Mod{Path: place}
	files, err := assets.ListMod(place)
	if err != nil {
		m.report(Fatal, datafile.Place{File: place}, err.Error())
	}
	for _, f := range files {
		switch {
		case isPaperwork(f.Name):
		case f.Err != nil:
			m.report(gradeOf(f.Name), datafile.Place{File: f.Source}, f.Err.Error())
		case f.Name == assets.Manifest:
			m.readManifest(f)
		default:
			if m.files = append(m.files, f); !f.Unchanged && assets.KindOf(f.Name) != assets.Unknown {
				m.Changes = append(m.Changes, f.Name)
			}
		}
	}
	if err == nil && len(files) == 0 {
		m.report(Warning, datafile.Place{File: place}, "the mod is empty")
	}
	if m.Name == "" {
		whole, _ := filepath.Abs(place)
		m.Name = printable(zipSuffix.ReplaceAllString(filepath.Base(whole), ""))
	}
	return m
}

var zipSuffix = regexp.MustCompile(`(?i)\.zip$`)

func (m *Mod) readManifest(f assets.File) {
	text, err := f.Read()
	if err == nil {
		err = datafile.Decode(f.Source, text, &m.Manifest)
	}
	for _, fault := range datafile.Faults(f.Source, err) {
		m.report(Broken, fault.Place, fault.Cause)
	}
	for _, field := range []struct {
		key  string
		text *string
		most int
	}{{"name", &m.Name, 60}, {"description", &m.Description, 1000}, {"author", &m.Author, 60}, {"version", &m.Version, 20}} {
		letters := []rune(strings.Join(strings.Fields(printable(*field.text)), " "))
		if len(letters) > field.most {
			table, _ := datafile.Parse(f.Source, text)
			place, _ := table.Find(field.key)
			m.report(Warning, place, fmt.Sprintf("only the first %d characters of the %s are shown", field.most, field.key))
		}
		*field.text = string(letters[:min(len(letters), field.most)])
	}
}
