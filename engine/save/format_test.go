package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine"
	"coldfront/engine/internal/nesting"
	"coldfront/engine/internal/toy"
	"coldfront/engine/words"
)

func TestASaveGivesTheGameBack(t *testing.T) {
	s := sit("game")
	// These lengths of history lie on both sides of the ends of blocks.
	for _, records := range []int{1, 2, 255, 256, 257, 512, 700} {
		for s.history.Len() < records {
			s.play([]engine.Order{toy.Roll{}, toy.Add{Points: 2}, toy.End{}}[s.history.Len()%3])
		}
		equal(t, "the game", contents(must(decode(fileOf(s.saved()), toy.Open))), contents(s.saved()))
	}
}

func TestAnUndoneBranchLeavesNoTraceInLaterSaves(t *testing.T) {
	s := sit("game").rounds(63) // 253 records
	fork := sitting{s.id, s.game.Clone(), s.history}
	fileOf(s.rounds(2).saved())
	fork.play(slices.Repeat([]engine.Order{toy.Add{Points: 1}}, 8)...)
	equal(t, "the game", contents(must(decode(fileOf(fork.saved()), toy.Open))), contents(fork.saved()))
}

type countedEvent struct{ encodings *atomic.Int32 }

func (countedEvent) EventKind() string { return "counted" }

func (e countedEvent) MarshalJSON() ([]byte, error) {
	e.encodings.Add(1)
	return []byte("{}"), nil
}

func TestEachRecordIsEncodedOnce(t *testing.T) {
	var encodings atomic.Int32
	s := sit("game")
	for range 20 {
		for range 30 {
			s.history = s.history.With(Record{Notices: []engine.Notice{{Event: countedEvent{&encodings}}}})
		}
		fileOf(s.saved())
	}
	equal(t, "encodings", encodings.Load(), 600)
}

func TestAnyGzipToolReadsASave(t *testing.T) {
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(fileOf(sit("game").rounds(100).saved()))))))
	lines := slices.Collect(bytes.Lines(text))
	equal(t, "lines", len(lines), 2+401)
	equal(t, "lines that are not JSON", slices.IndexFunc(lines, func(line []byte) bool { return !json.Valid(line) }), -1)
}

func gzipped(text string) []byte {
	var file bytes.Buffer
	zip := must(gzip.NewWriterLevel(&file, gzip.BestSpeed))
	must(zip.Write([]byte(text)))
	_ = zip.Close()
	return file.Bytes()
}

// forged is a file with the right size and checksum, whatever its lines say.
func forged(rules string, records int, lines ...string) []byte {
	text := strings.Join(lines, "\n") + "\n"
	return must(assemble(header{Format: format, Rules: rules, Records: records}, []part{{gzipped(text), len(text)}}))
}

func soundBody() string {
	g := sit("game").saved()
	return string(must(json.Marshal(body{g.Rules.Data(), g.Setup, g.Snapshot, g.Seqs})))
}

func flipped(file []byte, at int) []byte {
	file = slices.Clone(file)
	file[at] ^= 0x10
	return file
}

type badFile struct {
	content []byte
	want    string
}

// spoiltFiles are what accidents and other programs make of a save.
func spoiltFiles(sound []byte) map[string]badFile {
	return map[string]badFile{
		"empty":            {nil, "is empty"},
		"text":             {[]byte("Dear diary"), "not a Cold Front save"},
		"zeroes":           {make([]byte, len(sound)), "not a Cold Front save"},
		"another gzip":     {gzipped(`{"name":"something else"}`), "not a Cold Front save"},
		"cut in the body":  {sound[:len(sound)-20], "cut off"},
		"cut in the start": {sound[:40], "cut off"},
		"a flipped bit":    {flipped(sound, len(sound)-20), "damaged"},
		"more at the end":  {append(slices.Clone(sound), 0), "damaged"},
		"newer":            {gzipped(`{"coldfront":2,"players":"are laid out differently"}` + "\n"), "newer version of Cold Front: it has format 2"},
	}
}

func forgedFiles() map[string]badFile {
	body := soundBody()
	edited := func(old, with string) string { return strings.Replace(body, old, with, 1) }
	return map[string]badFile{
		"declared bomb":    {gzipped(`{"coldfront":1,"unpacked":999999999999}`), "too large once unpacked"},
		"too many records": {gzipped(`{"coldfront":1,"records":1000001}`), "too large once unpacked"},
		"endless header":   {gzipped(`{"coldfront":1,"name":"` + strings.Repeat("x", mebibyte)), "damaged"},
		"deep header":      {gzipped(`{"coldfront":1,"x":` + strings.Repeat("[", 100)), "nests more than 64"},
		"no such colour":   {gzipped(`{"coldfront":1,"players":[{"colour":8}]}`), "damaged"},
		"escape in a name": {gzipped(`{"coldfront":1,"name":"\u001b[2J"}`), "damaged"},
		"endless line":     {forged("toy", 0, strings.Repeat(" ", maxLine+1)), "too large once unpacked"},
		"deep body":        {forged("toy", 0, strings.Repeat("[", 100)), "nests more than 64"},
		"other rules":      {forged("chess\x1b", 0, body), "There is no rule set “chess ”"},
		"no rule data":     {forged("toy", 0, edited("goal.txt", "gone.txt")), "rules of this save cannot be opened"},
		"bad set-up":       {forged("toy", 0, edited(`"easy"`, `"wizard"`)), "no computer player “wizard”"},
		"bad snapshot":     {forged("toy", 0, edited(`"Players"`, `"Nobody"`)), "too few players"},
		"a third player":   {forged("toy", 0, edited(`"Players":[`, `"Players":[{},`)), "list of players does not fit"},
		"a missing record": {forged("toy", 1, body), "damaged"},
		"an extra record":  {forged("toy", 0, body, "{}"), "damaged"},
		"unknown event":    {forged("toy", 1, body, `{"notices":[{"kind":"comet"}]}`), `unknown kind "comet"`},
		"unknown seat":     {forged("toy", 1, body, `{"seat":2}`), "names a player who is not in the game"},
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if _, readable := errors.AsType[*words.Error](err); !readable || !strings.Contains(err.Error(), want) {
		t.Errorf("got %#v (%[1]v), want a message with %q", err, want)
	}
}

func TestEachBadFileGetsItsMessage(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "bad"+Extension)
	for _, files := range []map[string]badFile{spoiltFiles(fileOf(sit("game").rounds(3).saved())), forgedFiles()} {
		for name, bad := range files {
			t.Run(name, func(t *testing.T) {
				put(t, path, bad.content)
				_, err := Open(path, toy.Open)
				refused(t, err, bad.want)
			})
		}
	}
	succeed(t, os.Truncate(path, maxFile+1))
	for path, want := range map[string]string{path: "the limit is 32 MiB", dir: "not a Cold Front save", path + "x": "no such file"} {
		_, err := Open(path, toy.Open)
		refused(t, err, want)
	}
	_, err := decode(forged("toy", 0, soundBody()), func(string, fs.FS) (engine.RuleSet, error) { panic("oops") })
	refused(t, err, "oops")
}

func TestEveryCutIsNamedAndNoFlippedBitChangesTheGame(t *testing.T) {
	g := sit("game").rounds(70).saved()
	file := fileOf(g)
	for at := range file {
		if _, err := decode(file[:at], toy.Open); at > 0 && !errors.Is(err, errCutOff) {
			t.Fatalf("cut to %d of %d bytes: %v", at, len(file), err)
		}
		// Gzip has a few bytes that mean nothing, such as the time in its header.
		if opened, err := decode(flipped(file, at), toy.Open); err == nil {
			equal(t, "the game", contents(opened), contents(g))
		}
	}
}

func TestAGameBeyondTheLimitsIsNotWritten(t *testing.T) {
	store, g := testStore(t), sit("game").saved()
	path := must(store.Save("mine", g))
	before := must(os.ReadFile(path))
	g.Snapshot = []byte(`"` + strings.Repeat("x", maxLine) + `"`)
	_, err := store.Save("mine", g)
	refused(t, err, "outgrown the limits")
	equal(t, "the earlier save", must(os.ReadFile(path)), before)
}

func TestNestingCountsBracketsOutsideStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		depth, text := rapid.IntRange(60, 68).Draw(t, "depth"), rapid.StringOf(rapid.RuneFrom([]rune(`[]{}"\a`))).Draw(t, "text")
		quoted := string(must(json.Marshal(text)))
		line := strings.Repeat("["+quoted+",", depth) + "0" + strings.Repeat("]", depth)
		if got := nesting.TooDeep([]byte(line)); got != (depth > 64) {
			t.Errorf("tooDeep is %v at depth %d", got, depth)
		}
	})
}

// FuzzOpen takes its input both as a file, and as the lines of one whose checksum is right.
func FuzzOpen(f *testing.F) {
	sound := fileOf(sit("game").rounds(2).saved())
	f.Add(sound)
	for _, bad := range spoiltFiles(sound) {
		f.Add(bad.content)
	}
	text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(sound)))))
	f.Add(bytes.TrimSpace(text[bytes.IndexByte(text, '\n'):]))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, file := range [][]byte{input, forged("toy", bytes.Count(input, []byte("\n")), string(input))} {
			g, err := decode(file, toy.Open)
			if err != nil {
				refused(t, err, "")
				equal(t, "a panic in the message", strings.Contains(err.Error(), "the rules failed"), false)
				continue
			}
			again, err := decode(fileOf(g), toy.Open)
			succeed(t, err)
			equal(t, "the history after saving again", again.History.Records(), g.History.Records())
		}
	})
}
