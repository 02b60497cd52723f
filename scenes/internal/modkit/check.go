package modkit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/language"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/datafile"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game/mapfile"
	"coldfront/game/paint/theme"
	"coldfront/game/sound"
	"coldfront/scenes/internal/battle/art"
)

const battleUnits = "battle/units"

func checkMedium(f assets.File, thorough bool) (err error) {
	// Decoders panic on some damaged files.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged: %v", cause)
		}
	}()
	kind := assets.KindOf(f.Name)
	if kind == assets.Data || kind == assets.Shapes {
		return nil
	}
	files, _ := assets.Base().With(f)
	switch kind {
	case assets.Picture:
		_, err = assets.ReadPicture(files, f.Name)
	case assets.Sound:
		err = sound.Check(files, f.Name, thorough)
	default:
		err = checkFont(f)
	}
	return err
}

func checkFont(f assets.File) error {
	content, err := f.Read()
	if err != nil {
		return err
	}
	if _, err := font.ParseTTF(bytes.NewReader(content)); err != nil {
		return fmt.Errorf("this is not a whole TrueType or OpenType font (%w)", err)
	}
	return nil
}

// checkData reports whether a file is sound. unread holds the faults that came up as the mod was merged.
func (m *Mod) checkData(files *assets.Overlay, f assets.File, unread []datafile.Fault) bool {
	if assets.KindOf(f.Name) != assets.Data {
		return true
	}
	var faults []datafile.Fault
	for _, fault := range unread {
		if fault.File == f.Source {
			faults = append(faults, fault)
		}
	}
	m.garbled = m.garbled || faults != nil && gradeOf(f.Name) == Fatal
	var err error
	switch folder, stem := path.Dir(f.Name), stemOf(f.Name); {
	case f.Name == theme.File:
		_, err = theme.Load(files)
	case folder == words.Folder:
		err = checkLanguage(files, stem)
	case folder == battleUnits:
		err = checkBattleUnit(files, f.Name)
	}
	for _, fault := range datafile.Faults(f.Name, err) {
		fault.Place = files.Trace(fault.Place)
		faults = append(faults, fault)
	}
	for _, fault := range faults {
		m.report(gradeOf(f.Name), fault.Place, fault.Cause)
	}
	return faults == nil
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func checkLanguage(files fs.FS, tag string) error {
	if _, err := language.Parse(tag); err != nil {
		return fmt.Errorf("%q is not a language's tag, such as de or pt-BR", tag)
	}
	catalogue, err := words.Load(files, tag)
	if err == nil && catalogue.Name == "" {
		return errors.New(`the language's own name is missing; begin the file with name = "..."`)
	}
	return err
}

func checkBattleUnit(files fs.FS, name string) error {
	key, table := stemOf(name), parsed(files, name)
	var faults []error
	add := func(key, cause string) {
		place, _ := table.Find(key)
		faults = append(faults, datafile.Fault{Place: place, Cause: cause})
	}
	unit, err := art.Describe(files, key)
	for _, fault := range datafile.Faults(name, err) {
		if fault.Line > 0 {
			faults = append(faults, fault)
			continue
		}
		// A complaint about a value begins with its key.
		key, _, _ := strings.Cut(fault.Cause, " ")
		add(key, fault.Cause)
	}
	if err != nil {
		return errors.Join(faults...)
	}
	if file := soundFile(unit); unit.Sound != "" && !exists(files, file) {
		add("sound", "there is no "+file+likelyFile(file, listFiles(files)))
	}
	if file := figureFile(unit); unit.Figure != key && !exists(files, file) {
		add("figure", "there is no "+file+likelyFile(file, listFiles(files)))
	}
	return errors.Join(faults...)
}

func soundFile(unit art.Unit) string  { return "sounds/" + unit.Sound + ".ogg" }
func figureFile(unit art.Unit) string { return "battle/figures/" + unit.Figure + ".png" }

func exists(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

// parsed returns what can be read of a data file whose faults are told elsewhere.
func parsed(files fs.FS, name string) *datafile.Table {
	text, _ := datafile.Read(files, name)
	table, _ := datafile.Parse(name, text)
	return table
}

// rulesVerdict has its problems at places in the overlay.
type rulesVerdict struct {
	rules    map[string]engine.RuleSet
	problems []Problem
}

func checkRules(files *assets.Overlay) rulesVerdict {
	v := rulesVerdict{rules: map[string]engine.RuleSet{}}
	earlier, drawn := 0, map[string]bool{}
	add := func(grade Grade, faults []datafile.Fault) {
		for _, fault := range faults {
			// Rule sets that share a map find the same faults in it.
			if !slices.ContainsFunc(v.problems[:earlier], func(p Problem) bool { return p.Place == fault.Place }) {
				v.problems = append(v.problems, Problem{fault, grade})
			}
		}
	}
	failures := map[string][]datafile.Fault{}
	for _, id := range rulesets.IDs() {
		rules, err := rulesets.Open(id, files)
		if err != nil {
			failures[id] = datafile.Faults("rules/"+id, err)
			continue
		}
		v.rules[id] = rules
		if folder := rules.Board().Folder(); !drawn[folder] {
			drawn[folder] = true
			look, err := mapfile.ReadBoard(files, rules.Board())
			if add(Fatal, datafile.Faults(folder, err)); err == nil {
				add(Broken, look.Skipped)
				add(Warning, look.Unused)
			}
		}
	}
	for _, id := range rulesets.IDs() {
		faults := failures[id]
		earlier = len(v.problems)
		// A mod that reshapes a map for one rule set need not suit another, which it leaves alone.
		if len(faults) > 0 && !touches(files, id) && slices.ContainsFunc(slices.Collect(maps.Keys(v.rules)), func(other string) bool { return touches(files, other) }) {
			faults[0].Cause = fmt.Sprintf("the rule set %s cannot be played with this mod: %s", id, faults[0].Cause)
			add(Warning, faults[:1])
		} else {
			add(Fatal, faults)
		}
	}
	return v
}

func touches(files *assets.Overlay, id string) bool {
	return files.Stamp("rules/"+id+"/") != assets.Base().Stamp("rules/"+id+"/")
}
