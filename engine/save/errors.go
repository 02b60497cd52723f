package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"coldfront/engine/internal/nesting"
	"coldfront/engine/words"
)

// ErrNoGame is what Continue returns when there is nothing to continue.
var ErrNoGame = words.Errorf("There is no unfinished game to continue.")

var (
	errMissing  = words.Errorf("There is no such file.")
	errEmpty    = words.Errorf("This file is empty, so it holds no game.")
	errForeign  = words.Errorf("This is not a Cold Front save.")
	errCutOff   = words.Errorf("This save is cut off: the end of the file is missing.")
	errDamaged  = words.Errorf("This save is damaged: its contents have changed since it was written.")
	errHuge     = words.Errorf("This file is too large for a save: the limit is {0} MiB.", words.Int(maxFile/mebibyte))
	errUnpacked = words.Errorf("This save is too large once unpacked: the limits are {0} MiB in all, {1} MiB a line and {2} records.",
		words.Int(maxUnpacked/mebibyte), words.Int(maxLine/mebibyte), words.Int(maxRecords))
	errDeep = words.Errorf("This save is damaged: it nests more than {0} levels deep.", words.Int(nesting.Limit))
)

func newer(version int) error {
	return words.Errorf("This save is from a newer version of Cold Front: it has format {0}, and this version reads format {1}.",
		words.Int(version), words.Int(format))
}

func malformed(cause error) error {
	return words.Errorf("This save is damaged: {0}", explain(cause))
}

func unreadable(cause error) error {
	if errors.Is(cause, fs.ErrNotExist) {
		return errMissing
	}
	return words.Errorf("This file cannot be read: {0}.", explain(cause))
}

func unwritable(path string, cause error) error {
	return words.Errorf("The game could not be saved in {0}: {1}.", words.Raw(filepath.Dir(path)), explain(cause))
}

// explain words a cause without the path or system call that it came from.
// It may quote a file, so it is kept short and free of control characters.
func explain(cause error) words.Text {
	if onPath, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = onPath.Err
	} else if onLink, ok := errors.AsType[*os.LinkError](cause); ok {
		cause = onLink.Err
	}
	const longest = 300
	message := []rune(cause.Error())
	if len(message) <= longest && !strings.ContainsFunc(cause.Error(), unicode.IsControl) {
		return words.Of(cause)
	}
	return words.Raw(printable(string(message[:min(len(message), longest)])))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
