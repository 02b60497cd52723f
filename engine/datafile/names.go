package datafile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to the form in which names are compared: lower case,
// one spelling for each letter, and no spaces, hyphens, underscores or dots.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '.' || unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			return -1
		}
		// By way of upper case, so that letters with two small forms (σ, ς) meet.
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKC.String(name))
}

// Suggest returns the known name that word most likely misspells or cuts
// short, if any is close. Of equally close names it returns the first.
func Suggest(word string, known []string) (string, bool) {
	word = Fold(word)
	length := utf8.RuneCountInString(word)
	if length == 0 {
		return "", false
	}
	allowed := min(3, (length+1)/3)
	best, fewest := -1, allowed+1
	for i, name := range known {
		name = Fold(name)
		if gap := utf8.RuneCountInString(name) - length; max(gap, -gap) > allowed {
			continue
		}
		if n := slips(word, name); n < fewest {
			best, fewest = i, n
		}
	}
	if best >= 0 {
		return known[best], true
	}
	for _, name := range known {
		if length >= 3 && strings.HasPrefix(Fold(name), word) {
			return name, true
		}
	}
	return "", false
}

// Hint is the end of a message that offers a likely spelling, or nothing.
func Hint(word string, known []string) string {
	if likely, ok := Suggest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", likely)
	}
	return ""
}

// slips is the edit distance, except that a lone swap of neighbouring letters
// counts as one slip.
func slips(word, name string) int {
	n := levenshtein.ComputeDistance(word, name)
	if n != 2 {
		return n
	}
	letters := []rune(word)
	for i := 1; i < len(letters); i++ {
		letters[i-1], letters[i] = letters[i], letters[i-1]
		if string(letters) == name {
			return 1
		}
		letters[i-1], letters[i] = letters[i], letters[i-1]
	}
	return n
}
