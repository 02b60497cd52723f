package modkit

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/datafile"
	"coldfront/engine/rulesets"
)

// Stack is some mods, each over the one before. It is immutable.
type Stack struct {
	// Files holds the assets and all that is sound in the mods.
	Files *assets.Overlay
	Mods  []*Mod

	rules map[string]engine.RuleSet // as the check opened them
}

// Rules returns a rule set with the mods' changes.
func (s *Stack) Rules(id string) (engine.RuleSet, error) {
	if rules, ok := s.rules[id]; ok {
		return rules, nil
	}
	return rulesets.Open(id, s.Files)
}

// Load stacks the mods in some folders or zips, and leaves out what is broken.
func Load(places ...string) *Stack { return new(loader).load(places) }

// Check is Load, but also hears music to its end and checks the copies of built-in files.
func Check(places ...string) *Stack { return (&loader{thorough: true}).load(places) }

// loader remembers what it found in its last load, so that a change to one file is quick to check.
type loader struct {
	thorough bool
	media    memory[error]
	rules    memory[rulesVerdict]
}

// memory holds verdicts by the stamp of what they are about, until a load goes by without them.
type memory[V any] struct{ last, now map[string]V }

func (m *memory[V]) begin() { m.last, m.now = m.now, map[string]V{} }

func (m *memory[V]) recall(stamp string) (V, bool) {
	verdict, ok := m.last[stamp]
	if ok {
		m.now[stamp] = verdict
	}
	return verdict, ok
}

func (l *loader) load(places []string) *Stack {
	l.media.begin()
	l.rules.begin()
	s := &Stack{Files: assets.Base()}
	var seen []*assets.Overlay
	for _, place := range places {
		m := open(place)
		s.Mods, seen = append(s.Mods, m), append(seen, l.lay(s, m))
	}
	// A file may be for a unit or a map that a later mod brings.
	for i, m := range s.Mods {
		m.findStrays(seen[i], s.Files)
		m.sortProblems()
	}
	return s
}

// lay checks a mod on top of the stack, and returns the files as they are with it, even if it is refused.
func (l *loader) lay(s *Stack, m *Mod) *assets.Overlay {
	files := slices.DeleteFunc(slices.Clone(m.files), func(f assets.File) bool {
		return assets.KindOf(f.Name) == assets.Unknown || f.Unchanged && !l.thorough
	})
	files = l.soundMedia(m, files)
	over := func() (*assets.Overlay, error) {
		return s.Files.With(slices.DeleteFunc(slices.Clone(files), func(f assets.File) bool { return f.Unchanged })...)
	}
	whole, err := over()
	unread := datafile.Faults("", err)
	count := len(files)
	files = slices.DeleteFunc(files, func(f assets.File) bool { return !m.checkData(whole, f, unread) && gradeOf(f.Name) != Fatal })
	sound := whole
	if len(files) < count {
		sound, _ = over()
	}

	rules := s.rules
	if sound.Stamp("rules/", "maps/") != s.Files.Stamp("rules/", "maps/") || l.thorough && rules == nil {
		verdict := l.judge(sound)
		for _, p := range verdict.problems {
			m.report(p.Grade, sound.Trace(p.Place), p.Cause)
		}
		l.blame(m, s.Files, files)
		rules = verdict.rules
	}
	if !m.Refused() {
		s.Files, s.rules = sound, rules
	}
	return whole
}

func (l *loader) judge(files *assets.Overlay) rulesVerdict {
	stamp := files.Stamp("rules/", "maps/")
	verdict, known := l.rules.recall(stamp)
	if !known {
		verdict = checkRules(files)
		l.rules.now[stamp] = verdict
	}
	return verdict
}

// soundMedia returns the files without the pictures, sounds and fonts that cannot be used.
func (l *loader) soundMedia(m *Mod, files []assets.File) []assets.File {
	verdicts := make([]error, len(files))
	var group errgroup.Group
	group.SetLimit(min(4, runtime.GOMAXPROCS(0)))
	for i, f := range files {
		var known bool
		if verdicts[i], known = l.media.recall(f.Stamp); !known {
			group.Go(func() error {
				verdicts[i] = checkMedium(f, l.thorough)
				return nil
			})
		}
	}
	_ = group.Wait()
	var sound []assets.File
	for i, f := range files {
		if l.media.now[f.Stamp] = verdicts[i]; verdicts[i] == nil {
			sound = append(sound, f)
		} else {
			m.report(Broken, datafile.Place{File: f.Source}, verdicts[i].Error())
		}
	}
	return sound
}
