// Package muster reads duels as people write them, and names their outcomes.
package muster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coldfront/engine"
	"coldfront/engine/datafile"
	"coldfront/engine/words"
)

const mostCharacters = 1000

// Kind is a unit that can be named. Case, plurals and hyphens do not matter.
type Kind struct {
	Key, Name string
	Aliases   []string
}

// Roll is what an army can be made of.
type Roll struct {
	Kinds   []Kind // by engine.UnitID
	Most    int    // units in one army
	Example string // shown with mistakes, such as "10 rifles, 2 heavy tanks"
}

var (
	separator   = regexp.MustCompile(`(?i)[,;+&\n]|\sand\s`)
	countFirst  = regexp.MustCompile(`^([-−]?[\d.]*\d)\s*(.*)$`)
	countLast   = regexp.MustCompile(`^(.*?)[\s:=]*([-−]?[\d.]*\d)$`)
	timesFirst  = regexp.MustCompile(`^[xX×*]\s*`)
	timesLast   = regexp.MustCompile(`\s*[×*]$|\s+[xX]$`)
	apostrophes = strings.NewReplacer("'", "", "’", "")
)

// Armies returns the attacker's and the defender's, as written and as picked.
func (r Roll) Armies(duel engine.Duel) (attack, defence engine.Force, err error) {
	if attack, err = r.Army(duel.Attack, duel.Forces[0]); err != nil {
		return nil, nil, words.Errorf("In the attack: {0}", words.Of(err))
	}
	if defence, err = r.Army(duel.Defend, duel.Forces[1]); err != nil {
		return nil, nil, words.Errorf("In the defence: {0}", words.Of(err))
	}
	if len(attack) == 0 {
		return nil, nil, words.Errorf("The attack has no units. Write an army like “{0}”.", words.Raw(r.Example))
	}
	return attack, defence, nil
}

// Army adds a picked force to a written one.
func (r Roll) Army(written string, picked engine.Force) (engine.Force, error) {
	army, err := r.Parse(written)
	for _, stack := range picked {
		switch {
		case stack.Unit < 0 || int(stack.Unit) >= len(r.Kinds) || stack.Count < 0:
			err = cmp.Or(err, words.Errorf("These rules have no such stack: {0} of unit {1}.", words.Int(stack.Count), words.Int(int(stack.Unit))))
		case stack.Count > r.Most-army.Size():
			err = cmp.Or(err, r.tooMany())
		default:
			army = army.Plus(engine.Force{stack})
		}
	}
	return army, err
}

// Parse reads a list such as "10 rifles, 2x heavy-tank, bomber".
func (r Roll) Parse(text string) (engine.Force, error) {
	if utf8.RuneCountInString(text) > mostCharacters {
		return nil, words.Errorf("An army is written in at most {0} characters.", words.Int(mostCharacters))
	}
	var army engine.Force
	for _, entry := range separator.Split(text, -1) {
		stack, err := r.parseStack(strings.Join(strings.Fields(entry), " "))
		if err != nil {
			return nil, err
		}
		if stack.Count > r.Most-army.Size() {
			return nil, r.tooMany()
		}
		army = army.Plus(engine.Force{stack})
	}
	return army, nil
}

func (r Roll) tooMany() error {
	return words.Errorf("An army has at most {0} units.", words.Int(r.Most))
}

func (r Roll) parseStack(entry string) (engine.Stack, error) {
	// The whole entry is tried first, since a unit's name may hold digits.
	if unit, ok := r.findUnit(entry); ok {
		return engine.Stack{Unit: unit, Count: 1}, nil
	}
	if slices.Contains([]string{"", "0", "none", "nothing"}, strings.ToLower(entry)) {
		return engine.Stack{}, nil
	}
	digits, name, times := "1", entry, timesFirst
	if m := countFirst.FindStringSubmatch(entry); m != nil {
		digits, name = m[1], m[2]
	} else if m := countLast.FindStringSubmatch(entry); m != nil {
		digits, name, times = m[2], m[1], timesLast
	}
	unit, ok := r.findUnit(name)
	if !ok {
		name = times.ReplaceAllString(name, "")
		if unit, ok = r.findUnit(name); !ok {
			return engine.Stack{}, r.unknownUnit(entry, name)
		}
	}
	if strings.ContainsAny(digits, "-−.") {
		return engine.Stack{}, words.Errorf("“{0}” needs a whole number of units, 0 or more.", words.Raw(entry))
	}
	count, err := strconv.Atoi(digits)
	if err != nil {
		return engine.Stack{}, r.tooMany()
	}
	return engine.Stack{Unit: unit, Count: count}, nil
}

// singulars lists what a name stands for if it is a plural, after the name itself.
func singulars(name string) []string {
	name = datafile.Fold(apostrophes.Replace(name))
	forms := []string{name}
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ges", "x"}} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok {
			forms = append(forms, stem+ending[1])
		}
	}
	return forms
}

func (r Roll) findUnit(name string) (engine.UnitID, bool) {
	// Names as they stand go first. Then come the singulars of those that are plurals.
	for _, exact := range [...]bool{true, false} {
		for _, form := range singulars(name) {
			if id := slices.IndexFunc(r.Kinds, func(k Kind) bool { return k.answers(form, exact) }); id >= 0 && form != "" {
				return engine.UnitID(id), true
			}
		}
	}
	return 0, false
}

func (k Kind) answers(form string, exact bool) bool {
	return slices.ContainsFunc(append([]string{k.Name, k.Key}, k.Aliases...), func(name string) bool {
		at := slices.Index(singulars(name), form)
		return at == 0 || at > 0 && !exact
	})
}

func (r Roll) unknownUnit(entry, name string) error {
	var known []string
	var all, likely []words.Text
	for i := range r.Kinds {
		unit := r.Kinds[i].Name
		known, all = append(known, unit), append(all, words.Name(unit))
		// A family name such as "tanks" fits several units.
		if slices.ContainsFunc(singulars(name), func(form string) bool { return len(form) > 2 && strings.Contains(datafile.Fold(unit), form) }) {
			likely = append(likely, words.Name(unit))
		}
	}
	for _, form := range singulars(name) {
		if unit, ok := datafile.Suggest(form, known); ok && len(likely) == 0 {
			likely = append(likely, words.Name(unit))
		}
	}
	switch {
	case name == "":
		return words.Errorf("“{0}” names no unit. Write an army like “{1}”.", words.Raw(entry), words.Raw(r.Example))
	case len(likely) > 0:
		return words.Errorf("There is no unit “{0}”. Did you mean {1}?", words.Raw(name), words.Join(" / ", likely...))
	case strings.ContainsAny(name, "0123456789"):
		return words.Errorf("“{0}” is not a number and a unit. Put commas between the stacks: “{1}”.", words.Raw(entry), words.Raw(r.Example))
	default:
		return words.Errorf("There is no unit “{0}”. The units are: {1}.", words.Raw(name), words.Join(", ", all...))
	}
}
