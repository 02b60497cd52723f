package datafile

import (
	"errors"
	"fmt"
	"strings"
)

// removeKey, set to true, takes away the table that it stands in.
const removeKey = "remove"

// Merge lays another table over t, and takes over its entries. Tables merge
// key by key, and any other value, a list included, replaces the old one. A
// table that holds remove = true is taken away.
func (t *Table) Merge(over *Table) error {
	// A key that over spells exactly is not also claimed by one that only resembles it.
	alike := map[string]*entry{}
	for _, old := range t.entries {
		if over.byKey[old.key] == nil {
			alike[old.likeness()] = old
		}
	}
	var faults []error
	gone := map[*entry]bool{}
	for _, e := range over.entries {
		old := t.byKey[e.key]
		if old == nil {
			old = alike[e.likeness()]
			delete(alike, e.likeness())
		}
		remove, err := e.takeRemoval()
		if err != nil {
			faults = append(faults, err)
		}
		switch {
		case remove && old == nil:
			if len(faults) <= maxFaults {
				faults = append(faults, Fault{e.at, fmt.Sprintf("there is no %q to remove", shorten(e.key)) + Hint(e.key, t.Keys())})
			}
			continue
		case remove:
			gone[old] = true
			continue
		case old == nil:
			old = t.add(&entry{key: e.key})
		}
		old.at, old.value, old.list = e.at, e.value, e.list
		if e.table == nil {
			old.table = nil
			continue
		}
		if old.table == nil {
			old.table = &Table{}
		}
		if err := old.table.Merge(e.table); err != nil {
			faults = append(faults, err)
		}
	}
	t.deleteFunc(func(e *entry) bool { return gone[e] })
	return errors.Join(faults...)
}

// likeness is the same for keys that mean the same entry. Those of values may be
// sentences, in which spaces and dots count.
func (e *entry) likeness() string {
	if e.table != nil {
		return "[" + Fold(e.key)
	}
	return "=" + strings.ToLower(e.key)
}

func (e *entry) takeRemoval() (remove bool, err error) {
	mark := e.child(removeKey)
	// Under any other value, the word is an ordinary key, as among translations.
	if mark == nil || mark.value != "true" && mark.value != "false" {
		return false, nil
	}
	e.table.deleteFunc(func(other *entry) bool { return other == mark })
	if remove = mark.value == "true"; remove && len(e.table.entries) > 0 {
		err = Fault{mark.at, fmt.Sprintf("%q is removed, so nothing else may be set in it", shorten(e.key))}
	}
	return remove, err
}
