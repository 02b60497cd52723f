package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"coldfront/engine"
	"coldfront/engine/internal/nesting"
	"coldfront/engine/words"
)

const (
	journalEnding = ".journal"
	lockEnding    = ".lock"
	// A journal that has grown to this size is folded into its save.
	fullJournal = 4 * mebibyte
)

var errJournal = words.Errorf("The journal of this save is damaged. Without the file that ends in {0}, the save opens at an earlier moment.", words.Raw(journalEnding))

// Journal keeps one file up to date with a game, step by step. It appends each
// change to a second file, which is far quicker than writing a save. One goroutine owns it.
type Journal struct {
	path string
	lock *flock.Flock
	file *os.File

	last  *Game  // that is on disk; nil if the next commit must write the whole save
	after string // names the save that the entries follow
	size  int64
}

// entry is a line of a journal, after its checksum.
type entry struct {
	After string `json:"after"`
	Round int    `json:"round"`
	Over  bool   `json:"over,omitempty"`
	// Records follow the first Keep of the history so far.
	Keep     int                  `json:"keep"`
	Records  []json.RawMessage    `json:"records"`
	Snapshot json.RawMessage      `json:"snapshot"`
	Seqs     [engine.MaxSeats]int `json:"seqs"`
	Hosting  json.RawMessage      `json:"hosting,omitempty"`
}

func (h header) fingerprint() string { return fmt.Sprintf("%d-%08x", h.Saved.UnixNano(), h.Checksum) }

// NewJournal claims a path for one program. What is there stays until the first Commit.
func NewJournal(path string) (*Journal, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, unwritable(path, err)
	}
	j := &Journal{path: path, lock: flock.New(path + lockEnding)}
	locked, err := j.lock.TryLock()
	if err != nil {
		return nil, unwritable(path, err)
	}
	if !locked {
		return nil, words.Errorf("{0} is being hosted already.", words.Raw(path))
	}
	if j.file, err = os.OpenFile(path+journalEnding, os.O_WRONLY|os.O_CREATE, 0o600); err != nil {
		j.unlock()
		return nil, unwritable(path, err)
	}
	return j, nil
}

// Commit returns once the game is on the disk.
func (j *Journal) Commit(g *Game) error {
	if j.last == nil || j.size >= fullJournal || j.append(g) != nil {
		return j.fold(g)
	}
	j.last = g
	return nil
}

func (j *Journal) append(g *Game) error {
	e := entry{
		After: j.after, Round: g.Status.Round, Over: g.Status.Outcome != nil,
		Keep: g.History.shared(j.last.History), Snapshot: g.Snapshot, Seqs: g.Seqs, Hosting: g.Hosting,
	}
	for s := g.History.last; s != nil && s.count > e.Keep; s = s.before {
		record, err := s.encoded()
		if err != nil {
			return err
		}
		e.Records = append(e.Records, record)
	}
	slices.Reverse(e.Records)
	text, err := json.Marshal(e)
	if err != nil {
		return err
	}
	if len(text) >= maxLine {
		return errOutgrown
	}
	written, err := j.file.WriteAt(sealed(text), j.size)
	j.size += int64(written)
	return errors.Join(err, j.file.Sync())
}

func sealed(text []byte) []byte { return fmt.Appendf(nil, "%08x %s\n", crc32.ChecksumIEEE(text), text) }

// fold writes the whole save. The entries so far name the old one, so they
// count for nothing even if a kill keeps them from being cleared.
func (j *Journal) fold(g *Game) error {
	j.last = nil
	h, err := writeGame(j.path, g, label{Kind: auto, Saved: time.Now()})
	if err != nil {
		return err
	}
	if err := j.file.Truncate(0); err != nil {
		return unwritable(j.path, err)
	}
	j.last, j.after, j.size = g, h.fingerprint(), 0
	return nil
}

// Close leaves the last commit in the save alone.
func (j *Journal) Close() (err error) {
	defer j.unlock()
	if j.last != nil && j.size > 0 {
		err = j.fold(j.last)
	}
	info, unknown := j.file.Stat()
	_ = j.file.Close() // all that was written is synced
	if unknown == nil && info.Size() == 0 {
		_ = os.Remove(j.file.Name())
	}
	return err
}

func (j *Journal) unlock() {
	_ = j.lock.Unlock()
	_ = os.Remove(j.lock.Path())
}

// readJournal returns the entries that follow the save with that header.
func readJournal(path string, h header) ([]entry, error) {
	file, err := readFile(path + journalEnding)
	switch {
	case errors.Is(err, errMissing):
		return nil, nil
	case err != nil:
		return nil, errJournal
	}
	return parseJournal(file, h.fingerprint())
}

func parseJournal(file []byte, after string) ([]entry, error) {
	var entries []entry
	torn := false
	for line := range bytes.Lines(file) {
		// Only the last line can have been cut short, and nobody was told of what is in it.
		if torn {
			return nil, errJournal
		}
		_, text, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte(" "))
		if torn = !bytes.Equal(line, sealed(text)); torn {
			continue
		}
		var e entry
		if len(text) >= maxLine || nesting.TooDeep(text) || json.Unmarshal(text, &e) != nil {
			return nil, errJournal
		}
		if e.After != after {
			break
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// follow brings a game that has just been read up to date.
func (g *Game) follow(entries []entry) (err error) {
	if len(entries) == 0 {
		return nil
	}
	defer blameFile(&err)
	for _, e := range entries {
		if e.Keep < 0 || e.Keep > g.History.Len() || e.Keep+len(e.Records) > maxRecords {
			return errJournal
		}
		g.History = g.History.First(e.Keep)
		for _, line := range e.Records {
			var stored storedRecord
			if json.Unmarshal(line, &stored) != nil || g.add(stored) != nil {
				return errJournal
			}
		}
	}
	last := entries[len(entries)-1]
	if g.Seqs, g.Hosting = last.Seqs, last.Hosting; g.load(last.Snapshot) != nil {
		return errJournal
	}
	return nil
}

// followed brings the description of a save up to date with its journal.
func (e Entry) followed(h header) Entry {
	if e.Err != nil || e.Hosting == nil {
		return e
	}
	var entries []entry
	if entries, e.Err = readJournal(e.Path, h); len(entries) > 0 {
		last := entries[len(entries)-1]
		e.Round, e.Over, e.Hosting = last.Round, last.Over, last.Hosting
		if info, err := os.Stat(e.Path + journalEnding); err == nil {
			e.Saved = info.ModTime()
		}
	}
	return e
}
