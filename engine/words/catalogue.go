package words

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"coldfront/engine/datafile"
)

// Folder holds a catalogue for each language, named by its tag: pl.toml.
const Folder = "languages"

// Catalogue holds one language's messages under their English patterns. What
// it lacks is said in English, and so is everything by a nil Catalogue.
type Catalogue struct {
	Name     string            `toml:"name"` // in the language itself
	Messages map[string]string `toml:"messages"`
	Plurals  map[string]Forms  `toml:"plurals"`

	tag language.Tag
}

// Forms are a message's patterns by the Unicode plural category of its count.
// Other stands in for any that is left out.
type Forms struct {
	Zero  string `toml:"zero,omitempty"`
	One   string `toml:"one,omitempty"`
	Two   string `toml:"two,omitempty"`
	Few   string `toml:"few,omitempty"`
	Many  string `toml:"many,omitempty"`
	Other string `toml:"other"`
}

func (f Forms) byCategory() []string {
	return []string{plural.Other: f.Other, plural.Zero: f.Zero, plural.One: f.One, plural.Two: f.Two, plural.Few: f.Few, plural.Many: f.Many}
}

// Languages lists the tags of the catalogues in files.
func Languages(files fs.FS) []string {
	entries, _ := fs.ReadDir(files, Folder)
	var tags []string
	for _, entry := range entries {
		if tag, ok := strings.CutSuffix(entry.Name(), ".toml"); ok {
			tags = append(tags, tag)
		}
	}
	return tags
}

// Nearest picks the language among tags that best serves the wanted ones, or else English.
func Nearest(tags []string, wanted ...string) string {
	offered := []language.Tag{language.English}
	for _, tag := range tags {
		offered = append(offered, language.Make(tag))
	}
	for _, want := range wanted {
		if _, index, confidence := language.NewMatcher(offered).Match(language.Make(want)); confidence >= language.High {
			return append([]string{"en"}, tags...)[index]
		}
	}
	return "en"
}

// Serves reports whether a language will do for one who wants another.
func Serves(tag, wanted string) bool {
	return language.Comprehends(language.Make(wanted), language.Make(tag)) >= language.High
}

// Load reads a language's catalogue.
func Load(files fs.FS, tag string) (*Catalogue, error) {
	name := path.Join(Folder, tag+".toml")
	text, err := datafile.Read(files, name)
	if err != nil {
		return nil, err
	}
	c := &Catalogue{tag: language.Make(tag)}
	problems := []error{datafile.Decode(name, text, c)}
	table := sync.OnceValue(func() *datafile.Table {
		parsed, _ := datafile.Parse(name, text) // Decode has told of its faults
		return parsed
	})
	check := func(section, key, translation, always string) {
		if used := strayArgument(key, translation, always); used != "" {
			place, _ := table().Find(section, key)
			problems = append(problems, datafile.Fault{Place: place, Cause: fmt.Sprintf("the translation of %q uses %s, which that message does not have", key, used)})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(c.Messages)) {
		check("messages", key, c.Messages[key], "")
	}
	for _, key := range slices.Sorted(maps.Keys(c.Plurals)) {
		for _, form := range c.Plurals[key].byCategory() {
			check("plurals", key, form, "{0}")
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return c, nil
}

var placeholder = regexp.MustCompile(`\{\d\}`)

// strayArgument finds an argument that a translation uses, but its message does not have.
func strayArgument(key, translation, always string) string {
	for _, used := range placeholder.FindAllString(translation, -1) {
		if used != always && !strings.Contains(key, used) {
			return used
		}
	}
	return ""
}

// Say puts a message into the catalogue's language.
func (c *Catalogue) Say(t Text) string {
	if c == nil {
		return t.String()
	}
	return t.render(c.choose)
}

func (c *Catalogue) choose(t Text) string {
	translated := ""
	if t.Plural == "" || len(t.Args) == 0 {
		translated = c.Messages[t.Pattern]
	} else if forms, ok := c.Plurals[t.Pattern]; ok {
		count, _ := strconv.Atoi(t.Args[0].Pattern)
		if translated = forms.byCategory()[plural.Cardinal.MatchPlural(c.tag, max(count, -count), 0, 0, 0, 0)]; translated == "" {
			translated = forms.Other
		}
	}
	if translated == "" {
		return english(t)
	}
	return translated
}
