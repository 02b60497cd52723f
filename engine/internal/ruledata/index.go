package ruledata

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"coldfront/engine/datafile"
)

// Index finds the entries of a table by key, however the key is spelt.
type Index struct {
	Keys   []string // as written, by place
	places map[string]int
}

// NewIndex orders a table's entries by their keys.
func NewIndex[T any](s Spot, entries map[string]T) Index {
	return IndexOf(s, slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
	})...)
}

// IndexOf keeps the keys in the order given.
func IndexOf[Key ~string](s Spot, keys ...Key) Index {
	x := Index{places: make(map[string]int, len(keys))}
	for place := range keys {
		key := string(keys[place])
		x.Keys = append(x.Keys, key)
		if first, taken := x.places[datafile.Fold(key)]; taken {
			s.At(key).Report("is the same key as %.40q", keys[first])
		}
		x.places[datafile.Fold(key)] = place
	}
	return x
}

// Find returns the place of the key that is written at s, or reports it and returns 0.
func (x Index) Find(s Spot, key string) (int, bool) {
	place, found := x.places[datafile.Fold(key)]
	if !found && !s.hopeless() {
		const listed = 8
		hint := datafile.Hint(key, x.Keys)
		if hint == "" && len(x.Keys) > 0 && len(x.Keys) <= listed {
			hint = "; it can be " + strings.Join(x.Keys, ", ")
		}
		if key == "" && !s.Present() {
			s.Report("is missing%s", hint)
		} else {
			s.Report("names %.40q, which does not exist%s", key, hint)
		}
	}
	return place, found
}

// Misspelt reports an entry of the table that has no name, and was most likely meant to change another.
func (x Index) Misspelt(table Spot, key, name string) bool {
	if name != "" || table.hopeless() {
		return false
	}
	hint := datafile.Hint(key, slices.DeleteFunc(slices.Clone(x.Keys), func(other string) bool { return other == key }))
	if hint != "" {
		table.At(key).Report("is a new entry, but has no name%s", hint)
	}
	return hint != ""
}

// FindAll looks up a list of at most MostListed keys, and leaves out what is not there.
func FindAll[ID ~int](x Index, s Spot, keys []string, fewest int) (ids []ID) {
	if !s.Count(len(keys), fewest, MostListed) {
		return nil
	}
	for _, key := range keys {
		if place, found := x.Find(s, key); found {
			ids = append(ids, ID(place))
		}
	}
	return ids
}
