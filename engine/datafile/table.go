package datafile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Table is a TOML file, or a table in one, that knows where each entry was written.
type Table struct {
	file    string
	entries []*entry
	byKey   map[string]*entry
}

// entry holds one of a value, a table and a list of tables.
type entry struct {
	key      string
	at       Place
	value    string // as TOML, on one line
	table    *Table
	list     []*entry // each with a table
	declared bool     // by a header of its own
}

func (t *Table) add(e *entry) *entry {
	if t.byKey == nil {
		t.byKey = map[string]*entry{}
	}
	t.entries, t.byKey[e.key] = append(t.entries, e), e
	return e
}

func (t *Table) deleteFunc(unwanted func(*entry) bool) {
	t.entries = slices.DeleteFunc(t.entries, func(e *entry) bool {
		gone := unwanted(e)
		if gone {
			delete(t.byKey, e.key)
		}
		return gone
	})
}

// drop removes what was written on a line.
func (t *Table) drop(line int) {
	keep := func(e *entry) bool {
		if e.table != nil {
			e.table.drop(line)
		}
		return e.at.Line != line
	}
	t.deleteFunc(func(e *entry) bool {
		e.list = slices.DeleteFunc(e.list, func(item *entry) bool { return !keep(item) })
		return !keep(e)
	})
}

// Keys lists the table's keys as they were written.
func (t *Table) Keys() []string {
	keys := make([]string, len(t.entries))
	for i, e := range t.entries {
		keys[i] = e.key
	}
	return keys
}

// Find follows keys, in any letter case, and says where the last was written. A
// number picks from a list of tables. If a key is absent, the place is that of
// the table which lacks it.
func (t *Table) Find(keys ...string) (at Place, found bool) {
	here := &entry{at: Place{File: t.file}, table: t}
	for _, key := range keys {
		next := here.child(key)
		if next == nil {
			return here.at, false
		}
		here = next
	}
	return here.at, true
}

func (e *entry) child(key string) *entry {
	for i, item := range e.list {
		if fmt.Sprint(i) == key {
			return item
		}
	}
	if e.table == nil {
		return nil
	}
	if exact := e.table.byKey[key]; exact != nil {
		return exact
	}
	if i := slices.IndexFunc(e.table.entries, func(c *entry) bool { return strings.EqualFold(c.key, key) }); i >= 0 {
		return e.table.entries[i]
	}
	return nil
}

// Text writes the table as TOML, and says for each line of that where it came from.
func (t *Table) Text() (text []byte, origins []Place) {
	var w writer
	w.table(t, "")
	return w.text, w.origins
}

type writer struct {
	text    []byte
	origins []Place
}

func (w *writer) line(from Place, line string) {
	w.text, w.origins = append(append(w.text, line...), '\n'), append(w.origins, from)
}

func (w *writer) table(t *Table, prefix string) {
	for _, e := range t.entries {
		if e.value != "" {
			w.line(e.at, keyText(e.key)+" = "+e.value)
		}
	}
	for _, e := range t.entries {
		path := prefix + keyText(e.key)
		if e.table != nil {
			w.line(e.at, "["+path+"]")
			w.table(e.table, path+".")
		}
		for _, item := range e.list {
			w.line(item.at, "[["+path+"]]")
			w.table(item.table, path+".")
		}
	}
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func keyText(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return Quote(key)
}

// Quote writes a text as a TOML string.
func Quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7F:
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}
