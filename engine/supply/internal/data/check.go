package data

import (
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"coldfront/engine/datafile"
)

// Limits on what the data files may hold.
const (
	MostName      = 40 // characters
	mostTypes     = 100
	mostForces    = 16
	mostCountries = 1000
	mostListed    = 50 // in any one list
	mostResources = 10_000
	// mostProblems keeps the report on a hopeless file short and quick.
	mostProblems = 100
)

// IsName reports whether a text will do as the name of a unit or a type.
func IsName(name string) bool {
	return name != "" && name == strings.TrimSpace(name) && utf8.ValidString(name) &&
		utf8.RuneCountInString(name) <= MostName && !strings.ContainsFunc(name, unicode.IsControl)
}

// loader collects the texts of the files, and the problems in them.
type loader struct {
	files    fs.FS
	texts    map[string]string
	problems []error
}

// spot is a key in a file, to which problems can be laid.
type spot struct {
	*loader
	table *datafile.Table
	keys  []string
}

// read returns the top of a file, and whether all of it could be decoded.
func read[T any](l *loader, name string, into *T) (spot, bool) {
	top := spot{loader: l}
	text, err := datafile.Read(l.files, name)
	if err == nil {
		l.texts[name] = string(text)
		err = datafile.Decode(name, text, into)
	}
	if err == nil {
		top.table, err = datafile.Parse(name, text)
	}
	if err != nil {
		l.problems = append(l.problems, err)
	}
	return top, err == nil
}

func (s spot) at(keys ...string) spot { return spot{s.loader, s.table, slices.Concat(s.keys, keys)} }

func (s spot) row(index int) spot { return s.at(strconv.Itoa(index)) }

func (s spot) hopeless() bool { return len(s.problems) >= mostProblems }

func (s spot) report(format string, args ...any) {
	if s.hopeless() {
		return
	}
	place, _ := s.table.Find(s.keys...)
	cause := strings.TrimSpace(fmt.Sprintf("%.100s ", strings.Join(s.keys, ".")) + fmt.Sprintf(format, args...))
	s.problems = append(s.problems, datafile.Fault{Place: place, Cause: cause})
}

// written requires the key, so that a figure left out does not pass for 0.
func (s spot) written() bool {
	_, found := s.table.Find(s.keys...)
	if !found {
		s.report("is missing")
	}
	return found
}

func (s spot) between(n, low, high int) {
	if n < low || n > high {
		s.report("is %d, but must be from %d to %d", n, low, high)
	}
}

func (s spot) count(n, low, high int) bool {
	switch {
	case n >= low && n <= high:
		return true
	case low == high:
		s.report("has %d entries, but must have %d", n, low)
	default:
		s.report("has %d entries, but must have from %d to %d", n, low, high)
	}
	return false
}

func (s spot) name(name string) string {
	if name = strings.TrimSpace(name); !IsName(name) {
		s.at("name").report("must be plain text of 1 to %d characters", MostName)
	}
	return name
}

// ranges checks every field that has a range tag.
func (s spot) ranges(v reflect.Value) {
	for field, value := range v.Fields() {
		here := s.at(field.Tag.Get("toml"))
		var low, high int
		if _, err := fmt.Sscan(field.Tag.Get("range"), &low, &high); err != nil {
			if value.Kind() == reflect.Struct {
				here.ranges(value)
			}
		} else if list, ok := reflect.TypeAssert[[]int](value); ok {
			here.count(len(list), 1, mostListed)
			for _, n := range list {
				here.between(n, low, high)
			}
		} else if here.written() {
			here.between(int(value.Int()), low, high)
		}
	}
}

// index finds the entries of a table by key, however the key is spelt.
type index struct {
	keys   []string
	places map[string]int
}

func newIndex[T any](s spot, entries map[string]T) index {
	x := index{places: map[string]int{}}
	x.keys = slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		return strings.Compare(strings.ToLower(a)+" "+a, strings.ToLower(b)+" "+b)
	})
	for place, key := range x.keys {
		if first, taken := x.places[datafile.Fold(key)]; taken {
			s.at(key).report("is the same key as %.40q", x.keys[first])
		}
		x.places[datafile.Fold(key)] = place
	}
	return x
}

func (x index) find(s spot, key string) (int, bool) {
	place, found := x.places[datafile.Fold(key)]
	if !found && !s.hopeless() {
		s.report("names %.40q, which does not exist%s", key, datafile.Hint(key, x.keys))
	}
	return place, found
}

// findAll looks up a list, of which it leaves out what is not there.
func findAll[ID ~int](x index, s spot, keys []string, fewest int) (ids []ID) {
	if !s.count(len(keys), fewest, mostListed) {
		return nil
	}
	for _, key := range keys {
		if place, found := x.find(s, key); found {
			ids = append(ids, ID(place))
		}
	}
	return ids
}
