package save

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"coldfront/engine/words"
)

// MaxNameLength is the most characters in the name of a save.
const MaxNameLength = 60

// Extension ends the file name of a save.
const Extension = ".cfsave"

func cleanName(name string) (string, error) {
	switch name = strings.TrimSpace(name); {
	case name == "":
		return "", words.Errorf("A save needs a name.")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", words.Errorf("A name has at most {0} characters.", words.Int(MaxNameLength))
	case name != printable(name):
		return "", words.Errorf("A name must be plain text.")
	}
	return name, nil
}

var (
	notPlain = regexp.MustCompile(`[^a-z0-9]+`)
	// A file is a stem, then a number if the stem alone was taken.
	fileEnding   = regexp.MustCompile(`^(_\d+)?\` + Extension + `$`)
	autosaveFile = regexp.MustCompile(`^auto-[0-9a-f]+-\d+(_\d+)?\` + Extension + `$`)
)

// namedStem is safe on every file system. Its hash tells apart the names that
// look alike once reduced to small ASCII letters.
func namedStem(name string) string {
	parts := strings.Fields(notPlain.ReplaceAllString(strings.ToLower(name), " "))
	return strings.Join(append(append([]string{"save"}, parts...), shortHash(name)), "-")
}

// autosavePrefix begins the file names of one game's autosaves.
func autosavePrefix(id string) string { return "auto-" + shortHash(id) + "-" }

func emergencyStem(now time.Time) string { return "emergency-" + now.Format("2006-01-02-150405") }

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:6])
}

func hasStem(file, stem string) bool {
	ending, ok := strings.CutPrefix(file, stem)
	return ok && fileEnding.MatchString(ending)
}

// vacant returns a path with the stem that no file has.
func (s *Store) vacant(stem string) string {
	path := filepath.Join(s.dir, stem+Extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(s.dir, fmt.Sprintf("%s_%d%s", stem, n, Extension))
	}
}
