package modkit

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"

	"coldfront/engine/words"
)

const mostWatched = 2000 // folders

// watcher watches folders, not files, because an editor saves by putting a new file in the old one's place.
type watcher struct {
	warn   func(error)
	notify *fsnotify.Watcher // nil if the system has none to spare
	roots  []string
	failed bool
}

// watch follows the entries of the library's folder, and all that is in some mods.
func (w *watcher) watch(library string, places []string) {
	w.roots = nil
	for _, place := range append([]string{library}, places...) {
		whole, _ := filepath.Abs(place)
		w.roots = append(w.roots, whole)
	}
	folders := map[string]bool{w.roots[0]: true}
	for _, root := range w.roots[1:] {
		folders[filepath.Dir(root)] = true
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || len(folders) >= mostWatched:
				return fs.SkipDir
			case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.IsDir():
				folders[filepath.Join(root, name)] = true
			}
			return nil
		})
	}
	if err := w.follow(folders); err != nil && !w.failed {
		w.failed = true
		w.warn(words.Errorf("Changes to mods may not show until the game is started again: {0}", words.Of(err)))
	}
}

func (w *watcher) follow(folders map[string]bool) (err error) {
	if w.notify == nil {
		if w.notify, err = fsnotify.NewWatcher(); err != nil {
			return err
		}
	}
	for _, folder := range w.notify.WatchList() {
		if !folders[folder] {
			_ = w.notify.Remove(folder) // fails only if it is gone already
		}
	}
	for folder := range folders {
		if failure := w.notify.Add(folder); !errors.Is(failure, fs.ErrNotExist) {
			err = cmp.Or(err, failure)
		}
	}
	return err
}

func (w *watcher) events() <-chan fsnotify.Event {
	if w.notify == nil {
		return nil
	}
	return w.notify.Events
}

func (w *watcher) faults() <-chan error {
	if w.notify == nil {
		return nil
	}
	return w.notify.Errors
}

func (w *watcher) matters(event fsnotify.Event) bool {
	return event.Op != fsnotify.Chmod && slices.ContainsFunc(w.roots, func(root string) bool { return within(event.Name, root) })
}

func (w *watcher) close() {
	if w.notify != nil {
		_ = w.notify.Close()
	}
}
