package modkit

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"coldfront/assets"
	"coldfront/engine/board/shapes"
	"coldfront/engine/datafile"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/game/mapfile"
	"coldfront/game/paint/theme"
	"coldfront/scenes/internal/battle/art"
)

const mapTable = "countries.toml"

func listFiles(files fs.FS) []string {
	var names []string
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && assets.KindOf(name) != assets.Unknown {
			names = append(names, name)
		}
		return err
	})
	return names
}

// peek reads a few keys of a data file whose faults are told elsewhere.
func peek[T any](files fs.FS, name string) (value T) {
	text, _ := datafile.Read(files, name)
	_ = toml.Unmarshal(text, &value)
	return value
}

func unitsFile(rules string) string { return "rules/" + rules + "/units.toml" }

// unitIcons gives the name of each unit's pictures: its icon, or else its key.
func unitIcons(files fs.FS, name string) func(key string) string {
	units := peek[map[string]struct{ Icon string }](files, name)
	return func(key string) string { return cmp.Or(units[key].Icon, strings.ToLower(key)) }
}

// wanted lists the files that the game would read. It goes by the data files,
// not by rule sets, so that it also works while the rules are broken.
func wanted(files fs.FS) []string {
	names := listFiles(assets.BuiltIn())
	for _, id := range rulesets.IDs() {
		icons := unitIcons(files, unitsFile(id))
		for _, key := range parsed(files, unitsFile(id)).Keys() {
			key = icons(key)
			unit, _ := art.Describe(files, key)
			written := peek[art.Unit](files, battleUnits+"/"+key+".toml")
			names = append(names, "icons/"+key+".png", battleUnits+"/"+key+".toml", figureFile(unit), soundFile(unit), figureFile(written), soundFile(written))
		}
	}
	folders, _ := fs.Glob(assets.BuiltIn(), "maps/*")
	for _, id := range rulesets.IDs() {
		if name := peek[struct{ Map string }](files, "rules/"+id+"/rules.toml").Map; name != "" && !slices.Contains(folders, "maps/"+name) {
			folders = append(folders, "maps/"+name)
		}
	}
	for _, folder := range folders {
		folder += "/"
		relief := peek[struct{ Relief mapfile.Relief }](files, folder+shapes.LayoutFile).Relief
		for _, name := range []string{mapTable, shapes.File, shapes.LayoutFile, mapfile.GraticuleFile, relief.Shade, relief.Colour} {
			names = append(names, folder+name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return assets.KindOf(name) == assets.Unknown || stemOf(name) == "" })
}

// findStrays warns of all in a mod that would otherwise be passed over in silence.
func (m *Mod) findStrays(own, final *assets.Overlay) {
	names, keys := wanted(own), map[string]bool{}
	if final != own {
		names = append(names, wanted(final)...)
	}
	for _, name := range names {
		keys[assets.Key(name)] = true
	}
	for _, f := range m.files {
		folder, kind := path.Dir(f.Name), assets.KindOf(f.Name)
		warn := func(cause string) { m.report(Warning, datafile.Place{File: f.Source}, cause) }
		switch {
		case len(m.Problems) >= mostProblems:
			return
		case folder == words.Folder && kind == assets.Data:
			m.findStrayMessages(own, f.Name)
		case f.Name == theme.File:
			m.findStrayTints(own, keys)
		case strings.HasPrefix(folder, "rules/") && f.Name == unitsFile(path.Base(folder)) && keys[f.Name]:
			m.findBareUnits(own, final, f.Name)
		case keys[assets.Key(f.Name)], folder == "fonts/fallback" && kind == assets.Font:
		case path.Dir(folder) == "maps" && !keys[folder+"/"+mapTable] && exists(own, folder+"/"+mapTable):
			if path.Base(f.Name) == mapTable {
				warn(fmt.Sprintf("no game is played on this map; put map = %q at the top of rules/%s/rules.toml", path.Base(folder), rulesets.Default))
			}
		case kind == assets.Unknown:
			warn("the game reads no files of this type" + likelyFile(f.Name, names))
		default:
			if hint := likelyFile(f.Name, names); hint != "" || !m.garbled {
				warn("nothing in the game uses this file" + hint)
			}
		}
	}
}

// likelyFile is the end of a message that offers the path that was most likely meant.
func likelyFile(name string, known []string) string {
	// Notepad adds .txt to whatever it saves.
	name = strings.TrimSuffix(name, ".txt")
	if kind := assets.KindOf(name); kind != assets.Unknown {
		known = slices.DeleteFunc(slices.Clone(known), func(other string) bool { return assets.KindOf(other) != kind })
	}
	near := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return path.Dir(other) != path.Dir(name) })
	stem, _, _ := strings.Cut(path.Base(name), ".")
	for _, candidates := range [][]string{near, known} {
		stems := make([]string, len(candidates))
		for i, other := range candidates {
			stems[i] = stemOf(other)
		}
		if likely, ok := datafile.Suggest(stem, stems); ok {
			return fmt.Sprintf("; did you mean %s?", candidates[slices.Index(stems, likely)])
		}
	}
	return ""
}

// warnAt reports an entry of a merged file, if it is this mod's.
func (m *Mod) warnAt(files *assets.Overlay, place datafile.Place, cause string) {
	place = files.Trace(place)
	if slices.ContainsFunc(m.files, func(f assets.File) bool { return f.Source == place.File }) {
		m.report(Warning, place, cause)
	}
}

func (m *Mod) findBareUnits(own, final *assets.Overlay, name string) {
	table, icons := parsed(own, name), unitIcons(own, name)
	for _, key := range table.Keys() {
		icon := "icons/" + icons(key) + ".png"
		if _, named := table.Find(key, "name"); named && !exists(own, icon) && !exists(final, icon) {
			place, _ := table.Find(key)
			m.warnAt(own, place, fmt.Sprintf("[%s] has no %s, so a flag stands in for it", key, icon))
		}
	}
}

func (m *Mod) findStrayTints(files *assets.Overlay, wanted map[string]bool) {
	table := parsed(files, theme.File)
	for icon := range peek[struct{ Tints map[string]string }](files, theme.File).Tints {
		if file := "icons/" + icon + ".png"; !wanted[assets.Key(file)] && len(m.Problems) < mostProblems {
			place, _ := table.Find("tints", icon)
			m.warnAt(files, place, "there is no "+file+likelyFile(file, listFiles(files)))
		}
	}
}

func (m *Mod) findStrayMessages(files *assets.Overlay, name string) {
	english, theirs := peek[words.Catalogue](assets.BuiltIn(), words.Folder+"/en.toml"), peek[words.Catalogue](files, name)
	// The names of a mod's own units and places are messages too.
	var data []byte
	for _, other := range listFiles(files) {
		if assets.KindOf(other) == assets.Data && gradeOf(other) == Fatal && files.Modded(other) {
			text, _ := datafile.Read(files, other)
			data = append(data, text...)
		}
	}
	table := parsed(files, name)
	check := func(section string, have, known []string) {
		for _, key := range have {
			if _, found := slices.BinarySearch(known, key); !found && len(m.Problems) < mostProblems && !bytes.Contains(data, []byte(datafile.Quote(key))) {
				place, _ := table.Find(section, key)
				m.warnAt(files, place, fmt.Sprintf("the game has no message %.60q under [%s]%s", key, section, datafile.Hint(key, known)))
			}
		}
	}
	check("messages", slices.Sorted(maps.Keys(theirs.Messages)), slices.Sorted(maps.Keys(english.Messages)))
	check("plurals", slices.Sorted(maps.Keys(theirs.Plurals)), slices.Sorted(maps.Keys(english.Plurals)))
}
