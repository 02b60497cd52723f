package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/coldwar/internal/stage"
)

// chapters says how far each series of the rule book is numbered.
var chapters = []struct {
	series string
	last   int
}{{"B", 23}, {"CW", 107}, {"R", 27}, {"D", 13}}

// example is one case, as written.
type example struct {
	title string
	lines []line
}

type line struct{ where, text string }

func (e example) numbers() []string {
	numbers, _, _ := strings.Cut(e.title, ":")
	return strings.Fields(numbers)
}

func examples(t *testing.T) (all []example) {
	t.Helper()
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for i, written := range strings.Split(string(text), "\n") {
			switch l := (line{fmt.Sprintf("%s:%d", file, i+1), strings.TrimSpace(written)}); {
			case l.text == "" || l.text[0] == '#':
			case written[0] != ' ':
				all = append(all, example{title: l.text})
			default:
				all[len(all)-1].lines = append(all[len(all)-1].lines, l)
			}
		}
	}
	return all
}

func TestCases(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(e.title, func(t *testing.T) {
			g := &game{t: t}
			for _, g.line = range e.lines {
				g.read(g.line.text)
			}
			if g.checks == 0 {
				t.Error("the case checks nothing")
			}
		})
	}
}

func TestEveryRuleHasACase(t *testing.T) {
	var book, covered []string
	for _, chapter := range chapters {
		for n := 1; n <= chapter.last; n++ {
			book = append(book, fmt.Sprintf("%s-%d", chapter.series, n))
		}
	}
	for _, e := range examples(t) {
		covered = append(covered, e.numbers()...)
	}
	for _, number := range book {
		if !slices.Contains(covered, number) {
			t.Errorf("%s has no case", number)
		}
	}
	for _, number := range covered {
		if !slices.Contains(book, number) {
			t.Errorf("%s is not in the rule book", number)
		}
	}
}

// game is a case being played.
type game struct {
	stage.Position
	t      *testing.T
	line   line
	seat   engine.Seat   // that gives the order
	last   engine.Result // of the last line that gave orders
	checks int
}

func (g *game) fail(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("%s: %s\n%s", g.line.where, g.line.text, fmt.Sprintf(format, args...))
}

// phrase is a form of sentence, and what it means given the groups of its pattern.
type phrase[M any] struct {
	pattern *regexp.Regexp
	meaning M
}

func say[M any](pattern string, meaning M) phrase[M] {
	return phrase[M]{regexp.MustCompile("^" + pattern + "$"), meaning}
}

func parse[M any](phrases []phrase[M], text string) (meaning M, groups []string) {
	for _, p := range phrases {
		if groups = p.pattern.FindStringSubmatch(text); groups != nil {
			return p.meaning, groups
		}
	}
	return meaning, nil
}

func (g *game) read(text string) {
	if claim, ok := strings.CutPrefix(text, "then "); ok {
		g.expect(claim)
	} else if set, groups := parse(positions, text); groups != nil {
		set(g, groups)
	} else if try, groups := parse(trials, text); groups != nil {
		g.checks++
		try(g, groups)
	} else {
		g.play(text)
	}
}
