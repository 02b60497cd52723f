package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse reads TOML of any shape, within the limits of [Decode]. Beside an error
// it returns all that it could read.
func Parse(name string, text []byte) (*Table, error) {
	text, err := admit(text)
	if err != nil {
		return &Table{file: name}, inFile(name, err)
	}
	lines := bytes.Split(text, []byte("\n"))
	var faults []error
	for {
		p := tableParser{root: &Table{file: name}}
		err := p.parse(text)
		if err == nil {
			return p.root, errors.Join(append(faults, p.faults...)...)
		}
		faults = append(faults, inFile(name, err))
		line := Faults(name, err)[0].Line
		if line == 0 || len(faults) == maxFaults || !standsAlone(lines[line-1]) {
			return p.root, errors.Join(append(faults, p.faults...)...)
		}
		lines[line-1] = nil
		text = bytes.Join(lines, []byte("\n"))
	}
}

// standsAlone reports whether the lines after a faulty one make sense without it.
func standsAlone(line []byte) bool {
	count := func(s string) int { return bytes.Count(line, []byte(s)) }
	return count("=") > 0 && count("[") == count("]") && count("{") == count("}") && count(`"""`)+count("'''") == 0
}

type tableParser struct {
	root     *Table
	newlines []int
	faults   []error
}

func (p *tableParser) parse(text []byte) error {
	for at, c := range text {
		if c == '\n' {
			p.newlines = append(p.newlines, at)
		}
	}
	var parser unstable.Parser
	parser.Reset(text)
	for table := p.root; len(p.faults) < maxFaults && parser.NextExpression(); {
		if expr := parser.Expression(); expr.Kind == unstable.KeyValue {
			p.keyValue(expr, table)
		} else {
			table = p.header(expr)
		}
	}
	if err := parser.Error(); err != nil {
		return syntaxError(text, err)
	}
	return nil
}

// follow returns the table that a dotted key's last part belongs in, and a new entry for that part.
func (p *tableParser) follow(expr *unstable.Node, t *Table) (*Table, *entry) {
	var last *entry
	for it := expr.Key(); it.Next(); {
		if last != nil {
			t = p.enter(t, last)
		}
		before, _ := slices.BinarySearch(p.newlines, int(it.Node().Raw.Offset))
		last = &entry{key: string(it.Node().Data), at: Place{p.root.file, before + 1}}
	}
	return t, last
}

func (p *tableParser) enter(t *Table, part *entry) *Table {
	switch known := t.byKey[part.key]; {
	case known == nil:
		part.table = &Table{}
		return t.add(part).table
	case known.table != nil:
		return known.table
	case known.list != nil:
		return known.list[len(known.list)-1].table
	default:
		return p.twice(part, known)
	}
}

// twice records a repeated key, and returns a table for whatever follows it to be lost in.
func (p *tableParser) twice(again, first *entry) *Table {
	p.faults = append(p.faults, Fault{again.at, fmt.Sprintf("%q already stands on line %d", shorten(again.key), first.at.Line)})
	return &Table{}
}

func (p *tableParser) header(expr *unstable.Node) *Table {
	t, e := p.follow(expr, p.root)
	known := t.byKey[e.key]
	e.table, e.declared = &Table{}, true
	switch list := expr.Kind == unstable.ArrayTable; {
	case known == nil && list:
		t.add(&entry{key: e.key, at: e.at, list: []*entry{e}})
	case known == nil:
		t.add(e)
	case list && known.list != nil:
		known.list = append(known.list, e)
	case !list && known.table != nil && !known.declared:
		known.declared = true
		return known.table
	default:
		return p.twice(e, known)
	}
	return e.table
}

func (p *tableParser) keyValue(expr *unstable.Node, t *Table) {
	t, e := p.follow(expr, t)
	if known := t.byKey[e.key]; known != nil {
		p.twice(e, known)
		return
	}
	t.add(e)
	if expr.Value().Kind != unstable.InlineTable {
		e.value = valueText(expr.Value())
		return
	}
	e.table, e.declared = &Table{}, true
	for it := expr.Value().Children(); it.Next(); {
		p.keyValue(it.Node(), e.table)
	}
}

func valueText(node *unstable.Node) string {
	var parts []string
	switch node.Kind {
	case unstable.String:
		return Quote(string(node.Data))
	case unstable.KeyValue:
		for it := node.Key(); it.Next(); {
			parts = append(parts, keyText(string(it.Node().Data)))
		}
		return strings.Join(parts, ".") + " = " + valueText(node.Value())
	case unstable.Array, unstable.InlineTable:
		for it := node.Children(); it.Next(); {
			parts = append(parts, valueText(it.Node()))
		}
		if node.Kind == unstable.Array {
			return "[" + strings.Join(parts, ", ") + "]"
		}
		return "{" + strings.Join(parts, ", ") + "}"
	default:
		return string(node.Data)
	}
}
