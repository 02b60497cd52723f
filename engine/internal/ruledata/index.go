package ruledata

import (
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
		return strings.Compare(strings.ToLower(a)+" "+a, strings.ToLower(b)+" "+b)
	})...)
}

// IndexOf keeps the keys in the order given.
func IndexOf(s Spot, keys ...string) Index {
	x := Index{Keys: keys, places: make(map[string]int, len(keys))}
	for place, key := range keys {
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
		s.Report("names %.40q, which does not exist%s", key, datafile.Hint(key, x.Keys))
	}
	return place, found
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
