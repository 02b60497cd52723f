package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"hash/crc32"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/nesting"
	"coldfront/engine/words"
)

// A save is lines of JSON in a series of gzip members. The first member holds
// the header alone, and the header holds the size and checksum of the others,
// so that a file can be listed and found intact without unpacking it.
const (
	format    = 1
	signature = `{"coldfront":`
)

// The limits on a file.
const (
	mebibyte    = 1 << 20
	maxFile     = 32 * mebibyte
	maxUnpacked = 256 * mebibyte
	maxLine     = 8 * mebibyte
	maxHeader   = 16 << 10
	maxRecords  = 1_000_000
)

type kind string

const (
	named     kind = "named"
	auto      kind = "auto"
	emergency kind = "emergency"
)

// label is what a Store says about one file, as against the game in it.
type label struct {
	Kind  kind      `json:"kind"`
	Name  string    `json:"name,omitempty"`
	Saved time.Time `json:"saved"`
}

// header is the first line of a file.
type header struct {
	Format int `json:"coldfront"` // first, since it makes the signature
	label
	Game    string          `json:"game"`
	Rules   string          `json:"rules"`
	Round   int             `json:"round"`
	Players []engine.Player `json:"players"`
	Over    bool            `json:"over"`
	Hosting json.RawMessage `json:"hosting,omitempty"`

	// These describe the rest of the file.
	Records  int    `json:"records"`
	Packed   int64  `json:"packed"`
	Unpacked int64  `json:"unpacked"`
	Checksum uint32 `json:"crc32"`
}

// body is the second line. One line follows for each record of the history.
type body struct {
	Data     map[string]string    `json:"data"`
	Setup    engine.Setup         `json:"setup"`
	Snapshot json.RawMessage      `json:"snapshot"`
	Seqs     [engine.MaxSeats]int `json:"seqs,omitzero"`
}

var errOutgrown = words.Errorf("the game has outgrown the limits of a save")

// part is one gzip member.
type part struct {
	packed   []byte
	unpacked int
}

func pack(lines ...[]byte) (part, error) {
	var text, packed bytes.Buffer
	for _, line := range lines {
		if len(line) >= maxLine || nesting.TooDeep(line) {
			return part{}, errOutgrown
		}
		text.Write(line)
		text.WriteByte('\n')
	}
	zip := gzip.NewWriter(&packed)
	if _, err := zip.Write(text.Bytes()); err != nil {
		return part{}, err
	}
	err := zip.Close()
	return part{packed.Bytes(), text.Len()}, err
}

func packJSON[T any](value T) (part, error) {
	line, err := json.Marshal(value)
	if err != nil {
		return part{}, err
	}
	return pack(line)
}

// encode returns the bytes of a file. It refuses a game that Open would.
func encode(g *Game, l label) ([]byte, error) {
	state, err := packJSON(body{g.Rules.Data(), g.Setup, g.Snapshot, g.Seqs})
	if err != nil {
		return nil, err
	}
	history, err := g.History.parts()
	if err != nil {
		return nil, err
	}
	return assemble(header{
		Format: format, label: l, Game: g.ID, Rules: g.Rules.Info().ID, Round: g.Status.Round,
		Players: g.Setup.Players, Over: g.Status.Outcome != nil, Hosting: g.Hosting, Records: g.History.Len(),
	}, append([]part{state}, history...))
}

// assemble completes a header, and puts it before the parts that it describes.
func assemble(h header, parts []part) ([]byte, error) {
	for _, p := range parts {
		h.Packed += int64(len(p.packed))
		h.Unpacked += int64(p.unpacked)
		h.Checksum = crc32.Update(h.Checksum, crc32.IEEETable, p.packed)
	}
	first, err := packJSON(h)
	if err != nil {
		return nil, err
	}
	size := int64(len(first.packed)) + h.Packed
	if size > maxFile || h.Unpacked > maxUnpacked || h.Records > maxRecords || first.unpacked > maxHeader {
		return nil, errOutgrown
	}
	file := append(make([]byte, 0, size), first.packed...)
	for _, p := range parts {
		file = append(file, p.packed...)
	}
	return file, nil
}
