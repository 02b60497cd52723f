package assets

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"coldfront/engine/datafile"
)

// Overlay is the built-in files with mods laid over them. It finds a path in
// any letter case and with any extension of the same Kind. It is immutable.
type Overlay struct {
	files map[string]asset // by Key
}

type asset struct {
	File
	modded bool
	// A data file keeps the texts that it was merged from, and where each of its lines was written.
	layers  []layer
	origins []datafile.Place
}

type layer struct {
	source string
	text   []byte
}

// builtInSource begins the Source of a file that no mod has touched.
const builtInSource = "(built-in)/"

// Base returns the overlay of no mods.
func Base() *Overlay { return base() }

var base = sync.OnceValue(func() *Overlay {
	o := &Overlay{files: map[string]asset{}}
	// Embedded files cannot fail.
	_ = fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, _ error) error {
		if info, _ := entry.Info(); !entry.IsDir() {
			o.files[Key(name)] = asset{File: File{Name: name, Source: builtInSource + name, size: info.Size(), open: func() (io.ReadSeekCloser, error) {
				file, err := builtIn.Open(name)
				return file.(io.ReadSeekCloser), err
			}}}
		}
		return nil
	})
	return o
})

// With lays files over o. A data file merges with the one below it, and any
// other replaces it. Beside an error, the overlay holds all that could be read.
func (o *Overlay) With(files ...File) (*Overlay, error) {
	next := &Overlay{files: maps.Clone(o.files)}
	var faults []error
	for _, f := range files {
		key := Key(f.Name)
		if KindOf(f.Name) != Data {
			next.files[key] = asset{File: f, modded: true}
			continue
		}
		merged, err := next.files[key].merge(f)
		next.files[key], faults = merged, append(faults, err)
	}
	return next, errors.Join(faults...)
}

func (a asset) merge(over File) (asset, error) {
	if a.open != nil && !a.modded {
		text, _ := a.Read()
		a.layers = []layer{{a.Source, text}}
	}
	text, readErr := over.Read()
	if readErr != nil {
		readErr = datafile.Fault{Place: datafile.Place{File: over.Source}, Cause: bare(readErr).Error()}
	}
	a.layers = append(slices.Clip(a.layers), layer{over.Source, text})

	var whole datafile.Table
	var err error
	for _, l := range a.layers {
		table, parseErr := datafile.Parse(l.source, l.text)
		err = errors.Join(readErr, parseErr, whole.Merge(table)) // those below have had their say
	}
	text, a.origins = whole.Text()
	a.File, a.modded = over, true
	a.size, a.Stamp = int64(len(text)), fmt.Sprintf("%x %v", sha256.Sum256(text), a.origins)
	a.open = func() (io.ReadSeekCloser, error) { return inMemory{bytes.NewReader(text)}, nil }
	return a, err
}

// Modded reports whether a mod has changed or added a file.
func (o *Overlay) Modded(name string) bool { return o.files[Key(name)].modded }

// Stamp changes whenever a file does whose path has one of the prefixes.
func (o *Overlay) Stamp(prefixes ...string) string {
	sum := sha256.New()
	for _, key := range slices.Sorted(maps.Keys(o.files)) {
		if a := o.files[key]; a.modded && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			fmt.Fprintln(sum, key, a.Stamp)
		}
	}
	return string(sum.Sum(nil))
}

// Trace turns a place in the overlay into the one where a person wrote it.
func (o *Overlay) Trace(place datafile.Place) datafile.Place {
	a, ok := o.files[Key(place.File)]
	switch {
	case !ok:
		return place
	case a.layers == nil:
		return datafile.Place{File: a.Source, Line: place.Line}
	case place.Line > 0 && place.Line <= len(a.origins):
		return a.origins[place.Line-1]
	}
	return datafile.Place{File: a.Source}
}
