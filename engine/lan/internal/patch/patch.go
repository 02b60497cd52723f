// Package patch makes and applies JSON Patches (RFC 6902) that only replace.
// It works on the bytes of compact, valid JSON: every step needs a patch for
// each seat, and libraries that parse into maps are many times slower.
package patch

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Op replaces the value at a JSON Pointer.
type Op struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value"`
}

const (
	replace  = "replace"
	overhead = len(`{"op":"replace","path":"","value":},`)
	mostOps  = 1024
	deepest  = 8
)

// Diff returns the operations that turn one document into another, byte for byte.
func Diff(from, to []byte) []Op {
	if ops := diff("", from, to); len(ops) <= mostOps {
		return ops
	}
	return []Op{{replace, "", to}}
}

func diff(path string, from, to []byte) []Op {
	if bytes.Equal(from, to) {
		return nil
	}
	whole := []Op{{replace, path, to}}
	was, now := members(from), members(to)
	alike := func(a, b member) bool { return bytes.Equal(a.key, b.key) && !bytes.ContainsAny(a.key, `\/~`) }
	if from[0] != to[0] || len(now) == 0 || strings.Count(path, "/") == deepest || !slices.EqualFunc(was, now, alike) {
		return whole
	}
	var ops []Op
	for i, m := range now {
		if before, after := was[i].in(from), m.in(to); !bytes.Equal(before, after) {
			ops = append(ops, diff(path+"/"+m.name(i), before, after)...)
		}
	}
	if size(ops) >= size(whole) {
		return whole
	}
	return ops
}

func size(ops []Op) (total int) {
	for _, op := range ops {
		total += overhead + len(op.Path) + len(op.Value)
	}
	return total
}

// Apply returns the patched document, and leaves the old one as it is.
func Apply(document []byte, ops []Op) ([]byte, error) {
	if len(ops) > mostOps {
		return nil, fmt.Errorf("a patch has more than %d operations", mostOps)
	}
	for _, op := range ops {
		target, found := locate(document, op.Path)
		var value bytes.Buffer
		if op.Op != replace || !found || json.Compact(&value, op.Value) != nil {
			return nil, fmt.Errorf("cannot %.10q the value at %.60q", op.Op, op.Path)
		}
		document = slices.Concat(document[:target.start], value.Bytes(), document[target.end:])
	}
	return document, nil
}

func locate(document []byte, path string) (member, bool) {
	names := strings.SplitN(path, "/", deepest+2)
	at := member{end: len(document)}
	if names[0] != "" || len(names) > deepest+1 {
		return at, false
	}
	for _, name := range names[1:] {
		found := false
		for i, m := range members(at.in(document)) {
			if found = m.name(i) == name; found {
				at = member{start: at.start + m.start, end: at.start + m.end}
				break
			}
		}
		if !found {
			return at, false
		}
	}
	return at, true
}

// member is where a value lies in its object or array.
type member struct {
	key        []byte // with its quotes; nil in an array
	start, end int
}

func (m member) in(text []byte) []byte { return text[m.start:m.end] }

func (m member) name(index int) string {
	if m.key == nil {
		return strconv.Itoa(index)
	}
	return string(m.key[1 : len(m.key)-1])
}

// members lists the parts of an object or array. Other values have none.
func members(text []byte) []member {
	if len(text) <= len("{}") || text[0] != '{' && text[0] != '[' {
		return nil
	}
	var all []member
	next, depth := member{start: 1}, 0
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case c == '{' || c == '[':
			depth++
		case depth > 0:
			if c == '}' || c == ']' {
				depth--
			}
		case c == ':':
			next.key, next.start = text[next.start:i], i+1
		case c == ',' || c == '}' || c == ']':
			next.end = i
			all, next = append(all, next), member{start: i + 1}
		}
	}
	return all
}
