package modkit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"coldfront/engine/datafile"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

const (
	listName = "mods.toml"
	mostMods = 200
)

type listed struct {
	File string `toml:"file"`
	On   bool   `toml:"on"`
}

// list is the player's choice and order of the mods in their folder. It keeps
// those that are not there just now, as they may be back in a moment.
type list struct {
	Mods []listed `toml:"mods" comment:"Each mod lies over those before it."`

	path string
	// unreadable is set while a file that could not be read is still in place.
	unreadable bool
}

func readList(settings string) (*list, error) {
	l := &list{path: filepath.Join(settings, listName)}
	text, err := datafile.Read(os.DirFS(settings), listName)
	if err == nil {
		err = datafile.Decode(listName, text, l)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return l, nil
	}
	l.Mods, l.unreadable = nil, true
	return l, words.Errorf("The list of mods could not be read, so all are off: {0}", words.Of(err))
}

func (l *list) write() error {
	text, err := toml.Marshal(l)
	if err == nil && l.unreadable {
		// Somebody's edits may be in it.
		if err = os.Rename(l.path, l.path+".unreadable"); errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
	}
	if err == nil {
		l.unreadable, err = false, save.WriteFile(l.path, text)
	}
	if err != nil {
		return words.Errorf("The list of mods could not be stored: {0}", words.Of(err))
	}
	return nil
}

// index finds a mod, and adds it at the end if it is new.
func (l *list) index(file string) int {
	i := slices.IndexFunc(l.Mods, func(m listed) bool { return m.File == file })
	if i < 0 {
		i, l.Mods = len(l.Mods), append(l.Mods, listed{File: file})
	}
	return i
}

func (l *list) turn(file string, on bool) {
	i := l.index(file)
	l.Mods[i].On = on
}

// present returns the mods that are in the folder, in order.
func (l *list) present(folder string) ([]listed, error) {
	entries, err := os.ReadDir(folder)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" || entry.Type().IsRegular() && !zipSuffix.MatchString(entry.Name())
	})
	if len(entries) > mostMods {
		entries, err = entries[:mostMods], words.Errorf("Only the first {0} mods in the folder are listed.", words.Int(mostMods))
	}
	there := map[string]bool{}
	for _, entry := range entries {
		if i := slices.IndexFunc(l.Mods, func(m listed) bool { return strings.EqualFold(m.File, entry.Name()) }); i >= 0 &&
			!slices.ContainsFunc(entries, func(other fs.DirEntry) bool { return other.Name() == l.Mods[i].File }) {
			l.Mods[i].File = entry.Name()
		}
		l.index(entry.Name())
		there[entry.Name()] = true
	}
	return slices.DeleteFunc(slices.Clone(l.Mods), func(m listed) bool {
		found := there[m.File]
		delete(there, m.File)
		return !found
	}), err
}
