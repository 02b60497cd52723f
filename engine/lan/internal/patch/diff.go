package patch

import (
	"bytes"
	"slices"
	"sort"
	"strings"
)

// Diff returns the operations that turn one document into another, byte for
// byte. Without splices they only replace, so a list that grows is sent whole.
func Diff(from, to []byte, splices bool) []Op {
	if ops := diff("", from, to, splices); len(ops) <= mostOps {
		return ops
	}
	return []Op{{Op: replace, Value: to}}
}

func diff(path string, from, to []byte, splices bool) []Op {
	if bytes.Equal(from, to) {
		return nil
	}
	whole := []Op{{Op: replace, Path: path, Value: to}}
	was, now := members(from), members(to)
	if from[0] != to[0] || len(now) == 0 || strings.Count(path, "/") == deepest || slices.ContainsFunc(was, awkward) || slices.ContainsFunc(now, awkward) {
		return whole
	}
	pairs, ok := inPlace(was, now, from, to, splices)
	if !ok && !splices {
		return whole
	} else if !ok {
		pairs = aligned(was, now, from, to)
	}
	// The members before now[j] are in order already, so j is also the index in the document being patched.
	var ops, added []Op
	i, j := 0, 0
	for _, next := range append(pairs, pair{len(was), len(now)}) {
		for ; i < next.was; i++ {
			ops = append(ops, Op{Op: remove, Path: path + "/" + was[i].name(j)})
		}
		for ; j < next.now; j++ {
			op := Op{Op: add, Path: path + "/" + now[j].name(j), Value: now[j].in(to)}
			if now[j].key == nil {
				ops = append(ops, op)
			} else { // last, since the key may have moved here from further on
				op.At = j
				added = append(added, op)
			}
		}
		if i < len(was) && !bytes.Equal(was[i].in(from), now[j].in(to)) {
			ops = append(ops, diff(path+"/"+now[j].name(j), was[i].in(from), now[j].in(to), splices)...)
		}
		i, j = i+1, j+1
	}
	if ops = append(ops, added...); size(ops) >= size(whole) {
		return whole
	}
	return ops
}

// awkward keys would need an escape in a path.
func awkward(m member) bool { return bytes.ContainsAny(m.key, `\/~`) }

// pair is a member's index before and after.
type pair struct{ was, now int }

// inPlace pairs members where they stand, unless they may have shifted.
func inPlace(was, now []member, from, to []byte, splices bool) ([]pair, bool) {
	const fewChanges = 8
	if !slices.EqualFunc(was, now, func(a, b member) bool { return bytes.Equal(a.key, b.key) }) {
		return nil, false
	}
	pairs, changes := make([]pair, len(now), len(now)+1), 0
	for i := range now {
		if pairs[i] = (pair{i, i}); now[i].key == nil && !bytes.Equal(was[i].in(from), now[i].in(to)) {
			changes++
		}
	}
	return pairs, !splices || changes <= fewChanges
}

// aligned pairs the members of objects by key. In arrays it pairs those that
// are unique and unchanged, and then the ones between them in order.
func aligned(was, now []member, from, to []byte) []pair {
	const repeated = -1
	places := func(list []member, text []byte) map[string]int {
		at := make(map[string]int, len(list))
		for i, m := range list {
			if _, seen := at[m.identity(text)]; seen {
				i = repeated
			}
			at[m.identity(text)] = i
		}
		return at
	}
	before, after := places(was, from), places(now, to)
	var common []pair
	for j, m := range now {
		if i, found := before[m.identity(to)]; found && i != repeated && after[m.identity(to)] == j {
			common = append(common, pair{i, j})
		}
	}
	if now[0].key != nil {
		return rising(common)
	}
	var pairs []pair
	var at pair
	for _, anchor := range append(rising(common), pair{len(was), len(now)}) {
		for ; at.was < anchor.was && at.now < anchor.now; at.was, at.now = at.was+1, at.now+1 {
			pairs = append(pairs, at)
		}
		pairs, at = append(pairs, anchor), pair{anchor.was + 1, anchor.now + 1}
	}
	return pairs[:len(pairs)-1]
}

func (m member) identity(text []byte) string {
	if m.key != nil {
		return string(m.key)
	}
	return string(m.in(text))
}

// rising keeps the most pairs that are in the same order before and after.
func rising(pairs []pair) []pair {
	var ends []int // of the best run of each length
	previous := make([]int, len(pairs))
	for i, p := range pairs {
		length := sort.Search(len(ends), func(n int) bool { return pairs[ends[n]].was > p.was })
		if length > 0 {
			previous[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	run := make([]pair, len(ends))
	for n := len(ends) - 1; n >= 0; n-- {
		if run[n] = pairs[ends[n]]; n > 0 {
			ends[n-1] = previous[ends[n]]
		}
	}
	return run
}
