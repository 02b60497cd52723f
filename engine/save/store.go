package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"coldfront/engine"
	"coldfront/engine/words"
)

// Store is a folder of saves. It is safe for any number of goroutines.
type Store struct {
	dir string
	now func() time.Time

	writing sync.Mutex
}

// NewStore returns the saves in a folder, which is made when it is first written to.
func NewStore(dir string) *Store { return &Store{dir: filepath.Clean(dir), now: time.Now} }

// Entry is one file in a Store.
type Entry struct {
	Path string
	// Name is what the player called it, or the file's name if that is all there
	// is to go by. Autosaves and emergency saves have none.
	Name            string
	Auto, Emergency bool
	Saved           time.Time
	Rules           string
	Round           int
	Players         []engine.Player
	Over            bool
	// Superseded marks an autosave of a game that has a newer one.
	Superseded bool
	Err        error  // why it can't be opened
	Hosting    []byte // as in Game

	game string
}

// List describes every save, newest first. It reads only their headers, so
// damage further in comes to light when a save is opened.
func (s *Store) List() ([]Entry, error) {
	entries, err := s.list(isSave)
	if err != nil {
		return nil, words.Errorf("The saves in {0} cannot be listed: {1}.", words.Raw(s.dir), explain(err))
	}
	autosaved := map[string]bool{}
	for i, entry := range entries {
		if entry.Auto && entry.Err == nil {
			entries[i].Superseded, autosaved[entry.game] = autosaved[entry.game], true
		}
	}
	return entries, nil
}

func (s *Store) list(wanted func(file string) bool) ([]Entry, error) {
	files, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		if file.IsDir() || !wanted(file.Name()) {
			continue
		}
		// A file may be rotated away while the list is being made.
		if entry := s.describe(file); !errors.Is(entry.Err, errMissing) {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.Path, a.Path)) })
	return entries, nil
}

func (s *Store) describe(file fs.DirEntry) Entry {
	path := filepath.Join(s.dir, file.Name())
	h, err := peek(path)
	if h.Format == 0 {
		h.Name = printable(file.Name())
		if info, err := file.Info(); err == nil {
			h.Saved = info.ModTime()
		}
	}
	return Entry{
		Path: path, Name: h.Name, Auto: h.Kind == auto, Emergency: h.Kind == emergency, Saved: h.Saved.Local(),
		Rules: h.Rules, Round: h.Round, Players: h.Players, Over: h.Over, Err: err, Hosting: h.Hosting, game: h.Game,
	}.followed(h)
}

// intact reads the whole file. Nothing is replaced or rotated away unless it passes.
func (e Entry) intact() bool {
	if e.Err != nil {
		return false
	}
	file, err := readFile(e.Path)
	if err == nil {
		_, _, err = verify(file)
	}
	return err == nil
}

// Save writes a game under a name, which is a player's text and never a path.
// It replaces a healthy save of exactly that name, and no other file.
func (s *Store) Save(name string, g *Game) (path string, err error) {
	if name, err = cleanName(name); err != nil {
		return "", err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	path, found := s.find(name)
	if !found {
		path = s.vacant(namedStem(name))
	}
	if err := s.write(path, g, label{named, name, s.now()}); err != nil {
		return "", err
	}
	return path, nil
}

// Exists reports whether Save would replace a save.
func (s *Store) Exists(name string) bool {
	name, err := cleanName(name)
	if err != nil {
		return false
	}
	_, found := s.find(name)
	return found
}

// Unused returns the name, with a number if a save has it already.
func (s *Store) Unused(name string) string {
	unused := name
	for n := 2; s.Exists(unused); n++ {
		unused = fmt.Sprintf("%s (%d)", name, n)
	}
	return unused
}

func (s *Store) find(name string) (path string, found bool) {
	stem := namedStem(name)
	// A folder that can't be listed holds nothing to replace.
	entries, _ := s.list(func(file string) bool { return hasStem(file, stem) })
	for _, entry := range entries {
		if entry.Name == name && entry.intact() {
			return entry.Path, true
		}
	}
	return "", false
}

// Emergency writes a game to a new file that is never replaced or rotated away.
func (s *Store) Emergency(g *Game) (path string, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	now := s.now()
	path = s.vacant(emergencyStem(now))
	if err := s.write(path, g, label{Kind: emergency, Saved: now}); err != nil {
		return "", err
	}
	return path, nil
}

// Delete removes one of the store's saves, whatever state it is in.
func (s *Store) Delete(path string) error {
	if filepath.Dir(path) != s.dir || !isSave(filepath.Base(path)) {
		return words.Errorf("{0} is not one of the saves in {1}.", words.Raw(path), words.Raw(s.dir))
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return words.Errorf("The save could not be deleted: {0}.", explain(err))
	}
	_ = os.Remove(path + journalEnding) // few saves have them
	_ = os.Remove(path + lockEnding)
	return nil
}

func (s *Store) write(path string, g *Game, l label) error {
	_, err := writeGame(path, g, l)
	return err
}

// Write replaces the file at a path with a game.
func Write(path string, g *Game) error {
	_, err := writeGame(path, g, label{Kind: auto, Saved: time.Now()})
	return err
}

func writeGame(path string, g *Game, l label) (header, error) {
	l.Saved = l.Saved.UTC()
	file, err := encode(g, l)
	if err == nil {
		err = WriteFile(path, file)
	}
	if err != nil {
		return header{}, unwritable(path, err)
	}
	return readHeader(file, int64(len(file)))
}

// Continue opens the newest save of an unfinished game. It also returns the
// newer files that it passed over because they don't open, even with ErrNoGame.
func (s *Store) Continue(open engine.Opener) (g *Game, skipped []Entry, err error) {
	entries, err := s.List()
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range unfinished(entries) {
		if entry.Err == nil {
			if g, entry.Err = Open(entry.Path, open); entry.Err == nil {
				return g, skipped, nil
			}
		}
		skipped = append(skipped, entry)
	}
	return nil, skipped, ErrNoGame
}

// Resumable is the save that Continue will try first, as far as headers tell.
func (s *Store) Resumable() (Entry, bool) {
	entries, _ := s.List()
	for _, entry := range unfinished(entries) {
		if entry.Err == nil {
			return entry, true
		}
	}
	return Entry{}, false
}

// unfinished drops the save at the end of a game, and all of that game's older ones.
func unfinished(newestFirst []Entry) []Entry {
	ended := map[string]bool{}
	return slices.DeleteFunc(newestFirst, func(e Entry) bool {
		if e.Over {
			ended[e.game] = true
		}
		return ended[e.game]
	})
}

func isSave(file string) bool {
	return strings.EqualFold(filepath.Ext(file), Extension) && !strings.HasPrefix(file, ".")
}
