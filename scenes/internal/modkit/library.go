package modkit

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"coldfront/assets"
	"coldfront/engine/words"
)

const (
	// settling is how long files must rest before they are read. An editor saves in several steps.
	settling = 80 * time.Millisecond
	// patience is how much longer a file that has just broken is given to be written out.
	patience = 500 * time.Millisecond
)

// Entry is a line of the player's list.
type Entry struct {
	*Mod
	File string // in the folder of mods; empty if the command line named it
	On   bool
}

// State is the player's mods at one moment. It is immutable.
type State struct {
	*Stack
	Entries []Entry
}

// News is what a Library has to tell the player.
type News struct {
	Added string // the File of a mod that was installed or made
	Err   error
}

// Library keeps the player's mods stacked as their files change. No method
// waits for the work that it asks for, which a goroutine does in order.
type Library struct {
	Folder string

	state   atomic.Pointer[State]
	adopted atomic.Pointer[assets.Overlay]
	news    chan News
	errands chan func()
	closing chan struct{}
	closed  chan struct{}

	// These belong to the goroutine.
	extra   []string
	list    *list
	loader  loader
	watcher *watcher
}

// OpenLibrary loads the mods that are switched on in a folder, and then the
// extra ones. Their list is kept in the folder of settings.
func OpenLibrary(folder, settings string, extra []string) *Library {
	const backlog = 64
	l := &Library{
		Folder: folder, extra: extra, news: make(chan News, backlog), errands: make(chan func(), backlog),
		closing: make(chan struct{}), closed: make(chan struct{}),
	}
	var err error
	l.list, err = readList(settings)
	l.warn(err)
	l.warn(os.MkdirAll(folder, 0o777))
	l.watcher = &watcher{warn: l.warn}
	l.state.Store(l.load())
	l.forgetMissing(l.Adopt())
	go l.run()
	return l
}

// forgetMissing tells, once, of the mods that are switched on but not there.
func (l *Library) forgetMissing(state *State) {
	var missing []words.Text
	for i, m := range l.list.Mods {
		if m.On && !slices.ContainsFunc(state.Entries, func(e Entry) bool { return e.File == m.File }) {
			l.list.Mods[i].On, missing = false, append(missing, words.Raw(printable(m.File)))
		}
	}
	if missing != nil {
		l.warn(words.Errorf("These mods are no longer in their folder, and are now switched off: {0}", words.Join(", ", missing...)))
		l.warn(l.list.write())
	}
}

// Adopt returns the latest state, and makes its files those of Live.
func (l *Library) Adopt() *State {
	state := l.state.Load()
	l.adopted.Store(state.Files)
	return state
}

// Live is a file system for readers that outlast a State.
func (l *Library) Live() fs.FS { return live{&l.adopted} }

type live struct {
	files *atomic.Pointer[assets.Overlay]
}

func (l live) Open(name string) (fs.File, error)     { return l.files.Load().Open(name) }
func (l live) Stat(name string) (fs.FileInfo, error) { return l.files.Load().Stat(name) }

// News delivers what happens in the background.
func (l *Library) News() <-chan News { return l.news }

// Close stops watching, once what was asked for is done.
func (l *Library) Close() {
	close(l.closing)
	<-l.closed
}

// Turn switches a mod on or off.
func (l *Library) Turn(file string, on bool) { l.edit(func() { l.list.turn(file, on) }) }

// Swap exchanges two mods' places in the order.
func (l *Library) Swap(file, other string) {
	l.edit(func() {
		a, b := l.list.index(file), l.list.index(other)
		l.list.Mods[a], l.list.Mods[b] = l.list.Mods[b], l.list.Mods[a]
	})
}

// Install copies a zip or a folder into the library, and switches it on. An
// earlier copy is kept, but switched off.
func (l *Library) Install(place string) {
	l.edit(func() {
		if folder, _ := filepath.Abs(l.Folder); filepath.Dir(place) == folder {
			l.add(filepath.Base(place))
			return
		}
		file, err := install(place, l.Folder)
		if err != nil {
			l.warn(words.Errorf("“{0}” cannot be installed: {1}", words.Raw(printable(filepath.Base(place))), words.Of(err)))
			return
		}
		name := open(filepath.Join(l.Folder, file)).Name
		for _, entry := range l.state.Load().Entries {
			if entry.File != "" && (entry.Name == name || entry.File == installedName(place)) {
				l.list.turn(entry.File, false)
			}
		}
		l.add(file)
	})
}

// Make writes a new mod into the library, as New does, and switches it on.
func (l *Library) Make() {
	l.edit(func() {
		file := freeName(l.Folder, "my-mod")
		if err := New(filepath.Join(l.Folder, file)); err != nil {
			l.warn(err)
			return
		}
		l.add(file)
	})
}

func (l *Library) add(file string) {
	l.list.turn(file, true)
	l.tell(News{Added: file})
}

func (l *Library) edit(change func()) {
	select {
	case l.errands <- change:
	default:
		l.warn(words.Errorf("The mods are still loading. Try again in a moment."))
	}
}

func (l *Library) warn(err error) {
	if err != nil {
		l.tell(News{Err: err})
	}
}

func (l *Library) tell(news News) {
	select {
	case l.news <- news:
	default:
	}
}

func (l *Library) run() {
	defer close(l.closed)
	defer l.watcher.close()
	var due <-chan time.Time
	doubted := false
	for {
		select {
		case <-l.closing:
			l.runErrands()
			return
		case errand := <-l.errands:
			l.runErrands(errand)
			l.state.Store(l.load())
		case event := <-l.watcher.events():
			if l.watcher.matters(event) {
				due, doubted = time.After(settling), false
			}
		case err := <-l.watcher.faults():
			if err != nil { // so events were lost
				due = time.After(settling)
			}
		case <-due:
			state := l.load()
			if doubted = !doubted && len(state.NewErrors(l.state.Load())) > 0; doubted {
				due = time.After(patience)
			} else {
				l.state.Store(state)
			}
		}
	}
}

func (l *Library) runErrands(errands ...func()) {
	for len(l.errands) > 0 {
		errands = append(errands, <-l.errands)
	}
	for _, errand := range errands {
		errand()
		l.warn(l.list.write())
	}
}

func (l *Library) load() *State {
	present, err := l.list.present(l.Folder)
	l.warn(err)
	var places []string
	for _, m := range present {
		if m.On {
			places = append(places, filepath.Join(l.Folder, m.File))
		}
	}
	places = append(places, l.extra...)
	// Watching comes first, so that no change falls between the two.
	l.watcher.watch(l.Folder, places)
	state := &State{Stack: l.loader.load(places)}
	loaded := state.Mods
	for _, m := range present {
		entry := Entry{File: m.File, On: m.On}
		if m.On {
			entry.Mod, loaded = loaded[0], loaded[1:]
		} else {
			entry.Mod = open(filepath.Join(l.Folder, m.File))
		}
		state.Entries = append(state.Entries, entry)
	}
	for _, m := range loaded {
		state.Entries = append(state.Entries, Entry{Mod: m, On: true})
	}
	return state
}

// NewErrors lists the mods that are on, and have an error that they had not before. That may be nil.
func (s *State) NewErrors(before *State) []*Mod {
	var known []Problem
	if before != nil {
		for _, m := range before.Mods {
			known = append(known, m.Problems...)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Mods), func(m *Mod) bool {
		return !slices.ContainsFunc(m.Problems, func(p Problem) bool { return p.Grade > Warning && !slices.Contains(known, p) })
	})
}
