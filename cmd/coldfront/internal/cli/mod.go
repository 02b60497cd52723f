package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/scenes/modding"
)

type modCommand struct {
	New   modNewCommand   `cmd:"" help:"Write a mod that holds the built-in files to start from."`
	Check modCheckCommand `cmd:"" help:"List every problem in a mod."`
	Pack  modPackCommand  `cmd:"" help:"Check a mod, and make a zip of it."`
}

type modNewCommand struct {
	Dir string `arg:"" help:"A folder that is new or empty."`
}

func (c modNewCommand) Run(p *program) error {
	if err := modding.New(c.Dir); err != nil {
		return err
	}
	fmt.Fprintf(p.out, "Wrote %s. Change its files while this runs:\n  coldfront --mod \"%[1]s\"\n", c.Dir)
	return nil
}

type modCheckCommand struct {
	Path string `arg:"" help:"A folder or a zip. Name any mod that it builds on with --mod."`
}

func (c modCheckCommand) Run(p *program) error { return p.check(c.Path) }

// check lists the problems of a mod that lies over those of the flags. Errors go to standard error.
func (p *program) check(place string) error {
	reports := modding.Check(append(p.mods, place)...)
	errs, warnings := 0, 0
	for _, m := range reports {
		errs, warnings = errs+m.Errors, warnings+m.Warnings
	}
	tally := words.Join(", ", words.N(errs, "{0} error", "{0} errors"), words.N(warnings, "{0} warning", "{0} warnings"))
	if errs > 0 {
		printProblems(os.Stderr, reports)
		return fmt.Errorf("%s: %s", place, tally)
	}
	printProblems(p.out, reports)
	changes := reports[len(reports)-1].Changes
	fmt.Fprintf(p.out, "%s: %s, %s\n", place, words.N(changes, "{0} file changed", "{0} files changed"), tally)
	return nil
}

func printProblems(out io.Writer, reports []modding.Report) {
	for _, m := range reports {
		for _, problem := range m.Problems {
			fmt.Fprintln(out, problem)
		}
	}
}

type modPackCommand struct {
	Dir    string `arg:"" help:"The mod's folder."`
	Output string `short:"o" placeholder:"FILE" help:"The zip to write. The default is DIR.zip."`
}

func (c modPackCommand) Run(p *program) error {
	if info, err := os.Stat(c.Dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is not a folder", c.Dir)
	}
	if err := p.check(c.Dir); err != nil {
		return fmt.Errorf("no zip was written: %w", err)
	}
	whole, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	into := cmp.Or(c.Output, whole+".zip")
	count, err := modding.Pack(c.Dir, into)
	if err == nil {
		fmt.Fprintf(p.out, "Wrote %s, with %s.\n", into, words.N(count, "{0} file", "{0} files"))
	}
	return err
}

// findMods refuses a mistyped path before a window opens.
func findMods(places []string) error {
	for _, place := range places {
		if _, err := os.Stat(place); err != nil {
			return fmt.Errorf("--mod %s: there is no such folder or zip file", place)
		}
	}
	return nil
}

// open lays the mods of the flags over a rule set. A window goes on without a broken one,
// and shows it once it is mended; any other command would give the wrong answer.
func (p *program) open(id string, window bool) (engine.RuleSet, error) {
	rules, reports, err := modding.Open(id, p.mods...)
	printProblems(os.Stderr, reports)
	for _, m := range reports {
		if m.Refused && !window {
			return nil, errors.New("the mod " + m.Path + " has errors that keep it from being used")
		}
	}
	return rules, err
}
