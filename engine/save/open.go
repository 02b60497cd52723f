package save

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"testing/fstest"

	"coldfront/engine"
	"coldfront/engine/internal/nesting"
	"coldfront/engine/words"
)

// Open reads a save and its journal, if it has one, and opens the rule data in it. An error is a *words.Error
// that says what is wrong with the file, without naming it.
func Open(path string, open engine.Opener) (*Game, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	g, err := decode(file, open)
	if err != nil {
		return nil, err
	}
	h, _ := readHeader(file, int64(len(file))) // decode has passed it
	entries, err := readJournal(path, h)
	if err == nil {
		err = g.follow(entries)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// openFile opens a file that could be a save, and returns its size.
func openFile(path string) (*os.File, int64, error) {
	// Look before opening: opening a named pipe would block.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, unreadable(err)
	case !info.Mode().IsRegular():
		return nil, 0, errForeign
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, unreadable(err)
	}
	// Another program may have replaced the file since.
	if info, err = file.Stat(); err != nil {
		_ = file.Close()
		return nil, 0, unreadable(err)
	}
	return file, info.Size(), nil
}

func readFile(path string) ([]byte, error) {
	file, size, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if size > maxFile {
		return nil, errHuge
	}
	raw := make([]byte, size)
	if _, err := io.ReadFull(file, raw); err != nil {
		return nil, unreadable(err)
	}
	return raw, nil
}

// peek reads no more of a file than its header.
func peek(path string) (header, error) {
	file, size, err := openFile(path)
	if err != nil {
		return header{}, err
	}
	defer func() { _ = file.Close() }()
	if size > maxFile {
		return header{}, errHuge
	}
	start := make([]byte, min(size, maxHeader))
	if _, err := io.ReadFull(file, start); err != nil {
		return header{}, unreadable(err)
	}
	return readHeader(start, size)
}

// readHeader reads the header at the start of a file, and holds it against the file's size.
func readHeader(start []byte, size int64) (header, error) {
	if size == 0 {
		return header{}, errEmpty
	}
	const gzipMagic = "\x1f\x8b\x08"
	if !agree(start, gzipMagic) {
		return header{}, errForeign
	}
	rest := bytes.NewReader(start)
	line, err := firstMember(rest)
	if !agree(line, signature) {
		return header{}, errForeign
	}
	// The version comes first, since a newer format may differ in all else.
	var version int
	if _, scanned := fmt.Sscanf(string(line), signature+"%d,", &version); scanned == nil && version > format {
		return header{}, newer(version)
	}
	var h header
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return header{}, errCutOff
	case nesting.TooDeep(line):
		return header{}, errDeep
	case err != nil, json.Unmarshal(line, &h) != nil, h.Format != format, !h.plausible():
		return header{}, errDamaged
	}
	switch follows := size - int64(len(start)-rest.Len()); {
	case h.Unpacked > maxUnpacked || h.Records > maxRecords:
		return h, errUnpacked
	case follows < h.Packed:
		return h, errCutOff
	case follows > h.Packed:
		return h, errDamaged
	}
	return h, nil
}

// agree reports whether text begins with a prefix, as far as it goes.
func agree(text []byte, prefix string) bool {
	n := min(len(text), len(prefix))
	return string(text[:n]) == prefix[:n]
}

// firstMember unpacks one gzip member, and leaves the reader just after it.
func firstMember(file *bytes.Reader) ([]byte, error) {
	zip, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	zip.Multistream(false)
	line, err := io.ReadAll(io.LimitReader(zip, maxHeader+1))
	if len(line) > maxHeader {
		return line, errDamaged
	}
	return line, err
}

// plausible reports whether a list of saves can safely show the header.
func (h header) plausible() bool {
	for _, player := range h.Players {
		if player.Colour < 0 || player.Colour >= engine.MaxSeats || player.Name != printable(player.Name) {
			return false
		}
	}
	return len(h.Players) <= engine.MaxSeats && h.Records >= 0 && h.Name == printable(h.Name)
}

// verify returns the header of a file that is as it was written, and what follows it.
func verify(file []byte) (header, []byte, error) {
	h, err := readHeader(file, int64(len(file)))
	if err != nil {
		return h, nil, err
	}
	rest := file[int64(len(file))-h.Packed:]
	if crc32.ChecksumIEEE(rest) != h.Checksum {
		return h, nil, errDamaged
	}
	return h, rest, nil
}

// blameFile, when deferred, turns a panic of the rules into an error.
func blameFile(err *error) {
	if cause := recover(); cause != nil {
		*err = malformed(fmt.Errorf("the rules failed on it: %v", cause))
	}
}

func decode(file []byte, open engine.Opener) (_ *Game, err error) {
	defer blameFile(&err)
	h, rest, err := verify(file)
	if err != nil {
		return nil, err
	}
	zip, err := gzip.NewReader(bytes.NewReader(rest))
	if err != nil {
		return nil, errDamaged
	}
	// The header's own figure is the limit, so a file cannot unpack to more than it declares.
	lines := bufio.NewScanner(io.LimitReader(zip, h.Unpacked))
	lines.Buffer(nil, maxLine)

	state, err := nextLine[body](lines)
	if err != nil {
		return nil, err
	}
	g, err := state.restore(h, open)
	if err != nil {
		return nil, err
	}
	for range h.Records {
		stored, err := nextLine[storedRecord](lines)
		if err != nil {
			return nil, err
		}
		if err := g.add(stored); err != nil {
			return nil, err
		}
	}
	if lines.Scan() || lines.Err() != nil {
		return nil, errDamaged
	}
	return g, nil
}

func (g *Game) add(stored storedRecord) error {
	record, err := stored.decode(g.Rules)
	if err != nil {
		return malformed(err)
	}
	if record.Seat < engine.Neutral || int(record.Seat) >= len(g.Setup.Players) {
		return malformed(words.Errorf("its history names a player who is not in the game."))
	}
	g.History = g.History.With(record)
	return nil
}

func nextLine[T any](lines *bufio.Scanner) (T, error) {
	var value T
	switch found := lines.Scan(); {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return value, errUnpacked
	case !found:
		return value, errDamaged
	case nesting.TooDeep(lines.Bytes()):
		return value, errDeep
	}
	if err := json.Unmarshal(lines.Bytes(), &value); err != nil {
		return value, malformed(err)
	}
	return value, nil
}

func (b body) restore(h header, open engine.Opener) (*Game, error) {
	files := fstest.MapFS{}
	for name, text := range b.Data {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	rules, err := open(h.Rules, files)
	if err != nil {
		return nil, words.Errorf("The rules of this save cannot be opened: {0}", explain(err))
	}
	if err := rules.Info().Check(b.Setup); err != nil {
		return nil, malformed(err)
	}
	g := &Game{ID: h.Game, Rules: rules, Setup: b.Setup, Seqs: b.Seqs, Hosting: h.Hosting}
	return g, g.load(b.Snapshot)
}

func (g *Game) load(snapshot []byte) error {
	game, err := g.Rules.Load(snapshot)
	if err != nil {
		return malformed(err)
	}
	if g.Snapshot, g.Status = snapshot, game.Status(); len(g.Status.Seats) != len(g.Setup.Players) {
		return malformed(words.Errorf("its list of players does not fit its game."))
	}
	return nil
}
