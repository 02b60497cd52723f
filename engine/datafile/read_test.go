package datafile_test

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"coldfront/engine/datafile"
)

var encodings = map[string]encoding.Encoding{
	"UTF-8":           unicode.UTF8,
	"UTF-8 marked":    unicode.UTF8BOM,
	"UTF-16LE":        unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"UTF-16LE marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":        unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	"UTF-16BE marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	names := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("aZ éĀЖ一中\uFFFD🚀")), 0, 10, -1), 0, 5)
	rapid.Check(t, func(t *rapid.T) {
		var want string
		for _, name := range names.Draw(t, "names") {
			want += `name = "` + name + "\"\n"
		}
		for label, enc := range encodings {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				raw, err := enc.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", end)))
				if err != nil {
					t.Fatal(err)
				}
				got, err := datafile.Read(fstest.MapFS{"a": {Data: raw}}, "a")
				if err != nil || string(got) != want {
					t.Fatalf("%s with %q: got %q, %v; want %q", label, end, got, err, want)
				}
			}
		}
	})
}

func TestCleanNamesTheLineOfBadText(t *testing.T) {
	for name, raw := range map[string]string{
		"Windows-1252":   "a = 1\r\nname = \"Qu\xe9bec\"\r\n",
		"stray zero":     "a = 1\nname = \"x\x00\"\n",
		"cut UTF-16":     "\xff\xfea\x00\n\x00b",
		"lone surrogate": "\xff\xfea\x00\n\x00\x00\xd8b\x00",
		"cut surrogate":  "\xff\xfea\x00\n\x00\x00\xd8",
	} {
		_, err := datafile.Clean([]byte(raw))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestReadRefusals(t *testing.T) {
	files := fstest.MapFS{
		"full":     {Data: bytes.Repeat([]byte("a"), 1<<20)},
		"over":     {Data: bytes.Repeat([]byte("a"), 1<<20+1)},
		"folder/a": {},
		"pipe":     {Mode: fs.ModeNamedPipe},
		"latin":    {Data: []byte("\n\n\xe9")},
	}
	for name, want := range map[string]string{
		"over":   "over: the file is larger than the limit of 1 MiB",
		"folder": "folder: this is a folder",
		"pipe":   "pipe: this is not an ordinary file",
		"latin":  "latin:3: ",
	} {
		if _, err := datafile.Read(files, name); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if text, err := datafile.Read(files, "full"); err != nil || len(text) != 1<<20 {
		t.Errorf("a file of exactly 1 MiB: %d bytes, %v", len(text), err)
	}
	if _, err := datafile.Read(files, "absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	if _, err := datafile.Read(understated{files}, "over"); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("a file larger than it claims: %v", err)
	}
}

// understated claims that every file is a small one.
type understated struct{ fstest.MapFS }

func (u understated) Stat(string) (fs.FileInfo, error) { return u.MapFS.Stat("latin") }
