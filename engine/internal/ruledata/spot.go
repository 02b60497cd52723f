package ruledata

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"coldfront/engine/datafile"
)

// Spot is a key in a file, to which problems can be laid.
type Spot struct {
	*Loader
	table *datafile.Table
	keys  []string
}

// At goes down by keys.
func (s Spot) At(keys ...string) Spot { return Spot{s.Loader, s.table, slices.Concat(s.keys, keys)} }

// Row goes down to a table in a list of tables.
func (s Spot) Row(index int) Spot { return s.At(strconv.Itoa(index)) }

// Report adds a problem, in words that follow the key: "is too large".
func (s Spot) Report(format string, args ...any) {
	if s.hopeless() {
		return
	}
	place, _ := s.table.Find(s.keys...)
	cause := strings.TrimSpace(fmt.Sprintf("%.100s ", strings.Join(s.keys, ".")) + fmt.Sprintf(format, args...))
	if !s.unread[place] {
		s.Fail(datafile.Fault{Place: place, Cause: cause})
	}
}

// Present reports whether the file has the key.
func (s Spot) Present() bool {
	_, found := s.table.Find(s.keys...)
	return found
}

// Written requires the key, so that a figure left out does not pass for 0.
func (s Spot) Written() bool {
	found := s.Present()
	if !found {
		s.Report("is missing")
	}
	return found
}

// Between requires a number to lie in a range.
func (s Spot) Between(n, low, high int) {
	if n < low || n > high {
		s.Report("is %d, but must be from %d to %d", n, low, high)
	}
}

// Count requires the length of a list or table to lie in a range.
func (s Spot) Count(n, low, high int) bool {
	switch {
	case n >= low && n <= high:
		return true
	case low == high:
		s.Report("has %d entries, but must have %d", n, low)
	default:
		s.Report("has %d entries, but must have from %d to %d", n, low, high)
	}
	return false
}

// List requires so many numbers in a range, and reports whether there are so many.
func (s Spot) List(values []int, length, low, high int) bool {
	for _, n := range values[:min(len(values), MostListed)] {
		s.Between(n, low, high)
	}
	return s.Count(len(values), length, length)
}

// Text checks words that players will see, and returns them with plain spaces
// and composed accents, so that names that look alike are alike.
func (s Spot) Text(text string) string {
	text = strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
	if !IsName(text) {
		s.Report("must be plain text of 1 to %d characters", MostName)
	}
	return text
}

// Name is Text for the key "name" of an entry.
func (s Spot) Name(name string) string { return s.At("name").Text(name) }

// Names holds the keys of a table's entries by name, since players tell entries apart by that.
type Names map[string]string

// Take is Spot.Name for a name that no other entry may have.
func (n Names) Take(entry Spot, name string) string {
	name = entry.Name(name)
	folded := datafile.Fold(name)
	if other, taken := n[folded]; taken && folded != "" {
		entry.At("name").Report("is the same as that of %.40q", other)
	}
	n[folded] = strings.Join(entry.keys, ".")
	return name
}

// Ranges checks a struct's numbers and lists of numbers against their tags,
// such as `range:"1 20"`, and so on down through its structs. A number must
// be written, unless the tag is such as `range:"0 20 optional"`.
func Ranges[T any](s Spot, figures T) { s.ranges(reflect.Indirect(reflect.ValueOf(figures))) }

func (s Spot) ranges(v reflect.Value) {
	for field, value := range v.Fields() {
		here, tag := s, field.Tag.Get("range")
		if !field.Anonymous {
			here = s.At(field.Tag.Get("toml"))
		}
		var low, high int
		if _, err := fmt.Sscan(tag, &low, &high); err != nil {
			if value.Kind() == reflect.Struct {
				here.ranges(value)
			}
			continue
		}
		switch {
		case strings.HasSuffix(tag, " optional") && !here.Present():
		case value.Kind() == reflect.Slice:
			here.Count(value.Len(), 1, MostListed)
			for _, n := range value.Seq2() {
				here.Between(int(n.Int()), low, high)
			}
		case here.Written():
			here.Between(int(value.Int()), low, high)
		}
	}
}
