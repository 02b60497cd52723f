// Package ruledata reads a rule set's data files and checks what is in them,
// laying each problem to its file, line and key.
package ruledata

import (
	"cmp"
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"coldfront/engine/datafile"
)

// Limits on what the data files may hold.
const (
	MostName   = 40 // characters
	MostListed = 50 // in any one list
	// mostProblems keeps the report on a hopeless file short and quick.
	mostProblems = 100
)

// IsName reports whether a text will do as a name that players see.
func IsName(name string) bool {
	return name != "" && name == strings.TrimSpace(name) && utf8.ValidString(name) &&
		utf8.RuneCountInString(name) <= MostName && !strings.ContainsFunc(name, unicode.IsControl)
}

// Loader collects the texts of the files, and the problems in them.
type Loader struct {
	Files    fs.FS
	Texts    map[string]string // as read, by path: what a save must carry
	problems []error
	// unread holds the lines that could not be decoded, of which nothing more need be said.
	unread map[datafile.Place]bool
}

// NewLoader starts to read from the files.
func NewLoader(files fs.FS) *Loader {
	return &Loader{Files: files, Texts: map[string]string{}, unread: map[datafile.Place]bool{}}
}

// Fail adds a problem that lies with no one key.
func (l *Loader) Fail(err error) { l.problems = append(l.problems, err) }

// Sound reports whether no problem has been found so far.
func (l *Loader) Sound() bool { return len(l.problems) == 0 }

// Err lists the problems, or is nil.
func (l *Loader) Err() error { return errors.Join(l.problems...) }

func (l *Loader) hopeless() bool { return len(l.problems) >= mostProblems }

// Read returns the top of a file, and whether all of it could be decoded. If
// not, the spot must not be used.
func Read[T any](l *Loader, name string, into *T) (Spot, bool) {
	before := len(l.problems)
	top, _ := Glean(l, name, into)
	return top, len(l.problems) == before
}

// Glean is Read, but reports whether enough was decoded to check the rest of the file.
func Glean[T any](l *Loader, name string, into *T) (Spot, bool) {
	top := Spot{Loader: l}
	text, err := datafile.Read(l.Files, name)
	if err != nil {
		l.Fail(err)
		return top, false
	}
	l.Texts[name] = string(text)
	flaws := datafile.Decode(name, text, into)
	top.table, err = datafile.Parse(name, text)
	if flaws = cmp.Or(flaws, err); flaws == nil {
		return top, true
	}
	l.Fail(flaws)
	for _, fault := range datafile.Faults(name, flaws) {
		l.unread[fault.Place] = true
	}
	return top, err == nil && !reflect.ValueOf(into).Elem().IsZero()
}
