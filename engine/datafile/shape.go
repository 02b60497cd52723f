package datafile

import (
	"bytes"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const maxFaults = 20

// checkShape compares TOML with the type it should fill, and words the faults
// for someone who has never seen that type.
//
// It also returns the text with every struct key in its field's own spelling.
// The TOML library would let [[Unit]] wipe out [[unit]], and Cost override cost.
func checkShape(text []byte, root reflect.Type) ([]byte, []error) {
	c := shapeCheck{text: text, fields: map[reflect.Type][]field{}}
	var parser unstable.Parser
	parser.Reset(text)
	table := root
	for len(c.faults) < maxFaults && parser.NextExpression() {
		expr := parser.Expression()
		if expr.Kind == unstable.KeyValue {
			c.keyValue(expr, table)
			continue
		}
		var key *unstable.Node
		table, key = c.follow(expr, root)
		if !c.fits(expr.Kind, table, key) {
			table = nil
		}
	}
	if err := parser.Error(); err != nil {
		c.faults = append(c.faults, syntaxError(text, err))
	}
	return append(c.respelled, text[c.copied:]...), c.faults
}

// shapeCheck walks a document and a type together. A nil type takes anything.
type shapeCheck struct {
	text      []byte
	respelled []byte
	copied    int // how much of text is in respelled
	fields    map[reflect.Type][]field
	faults    []error
}

func (c *shapeCheck) fault(at *unstable.Node, cause string) {
	if len(c.faults) < maxFaults {
		c.faults = append(c.faults, errorAt(c.text, int(at.Raw.Offset), cause))
	}
}

func (c *shapeCheck) keyValue(expr *unstable.Node, table reflect.Type) {
	t, key := c.follow(expr, table)
	c.value(expr.Value(), t, key)
}

func (c *shapeCheck) value(value *unstable.Node, t reflect.Type, key *unstable.Node) {
	if len(c.faults) == maxFaults || !c.fits(value.Kind, t, key) {
		return
	}
	c.tryText(value, t, key)
	t = plain(t)
	switch value.Kind {
	case unstable.InlineTable:
		for it := value.Children(); it.Next(); {
			c.keyValue(it.Node(), t)
		}
	case unstable.Array:
		var item reflect.Type
		if t != nil {
			item = t.Elem()
		}
		count := 0
		for it := value.Children(); it.Next(); count++ {
			c.value(it.Node(), item, key)
		}
		// The library would drop extra values, or make up missing ones, in silence.
		if t != nil && t.Kind() == reflect.Array && count != t.Len() {
			c.fault(key, fmt.Sprintf("%s takes %d values, not %d", quoted(key), t.Len(), count))
		}
	case unstable.Float:
		if bytes.HasSuffix(value.Data, []byte("nan")) || bytes.HasSuffix(value.Data, []byte("inf")) {
			c.fault(value, fmt.Sprintf("%s needs an ordinary number, not %s", quoted(key), value.Data))
		}
	}
}

// tryText lets a type that reads its own text judge a value, so that its complaint is listed with the others.
func (c *shapeCheck) tryText(value *unstable.Node, t reflect.Type, key *unstable.Node) {
	if t == nil || value.Kind != unstable.String {
		return
	}
	if judge, ok := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(t)); ok {
		if err := judge.UnmarshalText(value.Data); err != nil {
			c.fault(key, err.Error())
		}
	}
}

// follow returns the type that a dotted key leads to, and the key's last part.
func (c *shapeCheck) follow(expr *unstable.Node, t reflect.Type) (reflect.Type, *unstable.Node) {
	var key *unstable.Node
	for it := expr.Key(); it.Next(); {
		for t = plain(t); isList(t); {
			t = plain(t.Elem())
		}
		if key != nil && !c.fits(unstable.Table, t, key) {
			t = nil
		}
		key = it.Node()
		switch {
		case t != nil && t.Kind() == reflect.Map:
			t = t.Elem()
		case t != nil && t.Kind() == reflect.Struct:
			t = c.field(t, key)
		default:
			t = nil
		}
	}
	return t, key
}

func (c *shapeCheck) field(t reflect.Type, key *unstable.Node) reflect.Type {
	if c.fields[t] == nil {
		c.fields[t] = fieldsOf(t)
	}
	fields, name := c.fields[t], string(key.Data)
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == name }); i >= 0 {
		return fields[i].typ
	}
	var keys []string
	for _, f := range fields {
		if strings.EqualFold(f.key, name) {
			c.respelled = append(c.respelled, c.text[c.copied:key.Raw.Offset]...)
			c.respelled = strconv.AppendQuote(c.respelled, f.key)
			c.copied = int(key.Raw.Offset + key.Raw.Length)
			return f.typ
		}
		keys = append(keys, f.key)
	}
	cause := "unknown key " + quoted(key)
	if hint := Hint(name, keys); hint != "" {
		cause += hint
	} else if len(keys) > 0 {
		cause += "; the keys here are " + strings.Join(keys, ", ")
	}
	c.fault(key, cause)
	return nil
}

// fits reports whether t can hold a kind of value, and records a fault if not.
func (c *shapeCheck) fits(kind unstable.Kind, t reflect.Type, key *unstable.Node) bool {
	t = plain(t)
	if t == nil {
		return true
	}
	want, kinds := needs(t)
	if !slices.Contains(kinds, kind) {
		got, ok := kindNames[kind]
		if !ok {
			got = "a date or time"
		}
		c.fault(key, fmt.Sprintf("%s needs %s, not %s", quoted(key), want, got))
		return false
	}
	return true
}

var kindNames = map[unstable.Kind]string{
	unstable.String:      "text in quotes",
	unstable.Bool:        "true or false",
	unstable.Integer:     "a whole number",
	unstable.Float:       "a decimal number",
	unstable.Array:       "a list",
	unstable.InlineTable: "a table",
	unstable.Table:       "a table",
	unstable.ArrayTable:  "a list of tables in [[double brackets]]",
}

// needs describes what a type holds, and lists the kinds of value that will do.
func needs(t reflect.Type) (string, []unstable.Kind) {
	switch t.Kind() {
	case reflect.String:
		return "text in quotes", []unstable.Kind{unstable.String}
	case reflect.Bool:
		return "true or false", []unstable.Kind{unstable.Bool}
	case reflect.Float32, reflect.Float64:
		return "a number", []unstable.Kind{unstable.Integer, unstable.Float}
	case reflect.Struct, reflect.Map:
		return "a table", []unstable.Kind{unstable.Table, unstable.InlineTable}
	case reflect.Slice, reflect.Array:
		if item := plain(t.Elem()); item != nil && item.Kind() != reflect.Struct && item.Kind() != reflect.Map {
			return "a list in [brackets]", []unstable.Kind{unstable.Array}
		}
		return kindNames[unstable.ArrayTable], []unstable.Kind{unstable.Array, unstable.ArrayTable}
	default:
		return "a whole number", []unstable.Kind{unstable.Integer}
	}
}

// plain strips pointers, and returns nil for types that judge their own input.
func plain(t reflect.Type) reflect.Type {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t == nil || t.Kind() == reflect.Interface ||
		reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return nil
	}
	return t
}

func isList(t reflect.Type) bool {
	return t != nil && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array)
}

func quoted(key *unstable.Node) string { return strconv.Quote(shorten(string(key.Data))) }

type field struct {
	key string
	typ reflect.Type
}

// fieldsOf lists a struct's keys by the TOML library's rules: a tag renames or
// hides a field, and an embedded struct adds its fields after the outer ones.
func fieldsOf(t reflect.Type) []field {
	var own, embedded []field
	for f := range t.Fields() {
		tag := f.Tag.Get("toml")
		key, _, _ := strings.Cut(tag, ",")
		inner := f.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch {
		case tag == "-", f.Anonymous && inner.Kind() != reflect.Struct, !f.Anonymous && !f.IsExported():
		case key != "":
			own = append(own, field{key, f.Type})
		case f.Anonymous:
			embedded = append(embedded, fieldsOf(inner)...)
		default:
			own = append(own, field{strings.ToLower(f.Name), f.Type})
		}
	}
	return append(own, embedded...)
}
