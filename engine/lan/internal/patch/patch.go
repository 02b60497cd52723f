// Package patch makes and applies JSON Patches (RFC 6902).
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

// Op replaces, adds or removes the value at a JSON Pointer.
type Op struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value,omitempty"`
	// At is the place of a key that is added, so that both ends keep the same bytes.
	At int `json:"at,omitempty"`
}

const (
	replace  = "replace"
	add      = "add"
	remove   = "remove"
	overhead = len(`{"op":"replace","path":"","value":},`)
	mostOps  = 1024
	deepest  = 8
)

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
		var ok bool
		if document, ok = op.apply(document); !ok {
			return nil, fmt.Errorf("cannot %.10q the value at %.60q", op.Op, op.Path)
		}
	}
	return document, nil
}

func (op Op) apply(document []byte) ([]byte, bool) {
	var value bytes.Buffer
	if op.Op != remove && json.Compact(&value, op.Value) != nil {
		return nil, false
	}
	if op.Op == replace {
		target, found := locate(document, op.Path)
		return slices.Concat(document[:target.start], value.Bytes(), document[target.end:]), found
	}
	slash := strings.LastIndexByte(op.Path, '/')
	parent, found := locate(document, op.Path[:max(0, slash)])
	if slash < 0 || !found {
		return nil, false
	}
	changed, ok := op.splice(parent.in(document), op.Path[slash+1:], value.Bytes())
	return slices.Concat(document[:parent.start], changed, document[parent.end:]), ok
}

// splice adds or removes a member of an object or an array.
func (op Op) splice(parent []byte, name string, value []byte) ([]byte, bool) {
	var parts [][]byte
	found := -1
	for i, m := range members(parent) {
		if m.name(i) == name {
			found = i
		}
		if m.key != nil {
			m.start -= len(m.key) + len(":")
		}
		parts = append(parts, m.in(parent))
	}
	index, err := strconv.Atoi(name)
	switch key, _ := json.Marshal(name); {
	case op.Op == remove && found >= 0:
		parts = slices.Delete(parts, found, found+1)
	case op.Op == add && parent[0] == '[' && err == nil && index >= 0 && index <= len(parts):
		parts = slices.Insert(parts, index, value)
	case op.Op == add && parent[0] == '{' && found < 0 && op.At >= 0 && op.At <= len(parts):
		parts = slices.Insert(parts, op.At, slices.Concat(key, []byte(":"), value))
	default:
		return nil, false
	}
	return slices.Concat(parent[:1], bytes.Join(parts, []byte(",")), parent[len(parent)-1:]), true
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
