package modkit

import (
	"bytes"
	"fmt"
	"slices"
	"sort"
	"strings"

	"coldfront/assets"
	"coldfront/engine/datafile"
)

// blame names the mod's own line if it is refused only for faults in the files below it. The line
// is the one with which the first of them appears, and is found by checking ever closer halves of the mod.
func (l *loader) blame(m *Mod, below *assets.Overlay, files []assets.File) {
	first := slices.IndexFunc(m.Problems, func(p Problem) bool { return p.Grade == Fatal })
	if first < 0 || slices.ContainsFunc(m.Problems, func(p Problem) bool { return p.Grade == Fatal && strings.HasPrefix(p.File, m.Path) }) {
		return
	}
	fault := m.Problems[first].Fault
	files = slices.DeleteFunc(slices.Clone(files), func(f assets.File) bool { return f.Unchanged || gradeOf(f.Name) != Fatal })
	cuts := cutsOf(files)
	at := sort.Search(len(cuts), func(i int) bool {
		last := files[cuts[i].file]
		if line := cuts[i].line; line > 0 {
			last = last.Head(line)
		}
		part, _ := below.With(append(slices.Clone(files[:cuts[i].file]), last)...) // a cut may fall inside a value
		return slices.ContainsFunc(l.judge(part).problems, func(p Problem) bool { return strings.HasSuffix(printable(p.Cause), fault.Cause) })
	})
	if at < len(cuts) {
		place := datafile.Place{File: printable(files[cuts[at].file].Source), Line: cuts[at].line}
		m.Problems[first].Fault = datafile.Fault{Place: place, Cause: fmt.Sprintf("this change breaks %s: %s", fault.Place, fault.Cause)}
	}
}

// cut ends a mod after a line of one of its files, or after the whole file if line is 0.
type cut struct{ file, line int }

func cutsOf(files []assets.File) (cuts []cut) {
	for i, f := range files {
		if assets.KindOf(f.Name) != assets.Data {
			cuts = append(cuts, cut{i, 0})
			continue
		}
		text, _ := f.Read()
		for line := range bytes.Count(text, []byte("\n")) + 1 {
			cuts = append(cuts, cut{i, line + 1})
		}
	}
	return cuts
}
