package reference

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/datafile"
	"coldfront/engine/words"
)

// Limits on one army.
const (
	mostCharacters = 1000
	mostUnits      = 1000
)

var (
	separator   = regexp.MustCompile(`(?i)[,;+&\n]|\sand\s`)
	countFirst  = regexp.MustCompile(`^([-−]?[\d.]*\d)\s*(.*)$`)
	countLast   = regexp.MustCompile(`^(.*?)[\s:=]*([-−]?[\d.]*\d)$`)
	timesFirst  = regexp.MustCompile(`^[xX×*]\s*`)
	timesLast   = regexp.MustCompile(`\s*[×*]$|\s+[xX]$`)
	apostrophes = strings.NewReplacer("'", "", "’", "")
)

// parseArmy reads a list such as "10 rifles, 2x heavy-tank, bomber".
func parseArmy(r *data.Rules, text string) (engine.Force, error) {
	if utf8.RuneCountInString(text) > mostCharacters {
		return nil, words.Errorf("An army is written in at most {0} characters.", words.Int(mostCharacters))
	}
	var army engine.Force
	for _, entry := range separator.Split(text, -1) {
		stack, err := parseStack(r, strings.Join(strings.Fields(entry), " "))
		if err != nil {
			return nil, err
		}
		if stack.Count > mostUnits-army.Size() {
			return nil, errTooMany
		}
		army = army.Plus(engine.Force{stack})
	}
	return army, nil
}

var errTooMany = words.Errorf("An army has at most {0} units.", words.Int(mostUnits))

func parseStack(r *data.Rules, entry string) (engine.Stack, error) {
	// The whole entry is tried first, since a unit's name may hold digits.
	if unit, ok := findUnit(r, entry); ok {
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
	unit, ok := findUnit(r, name)
	if !ok {
		name = times.ReplaceAllString(name, "")
		if unit, ok = findUnit(r, name); !ok {
			return engine.Stack{}, unknownUnit(r, entry, name)
		}
	}
	if strings.ContainsAny(digits, "-−.") {
		return engine.Stack{}, words.Errorf("“{0}” needs a whole number of units, 0 or more.", words.Raw(entry))
	}
	count, err := strconv.Atoi(digits)
	if err != nil {
		return engine.Stack{}, errTooMany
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

func findUnit(r *data.Rules, name string) (engine.UnitID, bool) {
	for _, form := range singulars(name) {
		id := slices.IndexFunc(r.Units, func(unit data.Unit) bool {
			return form == datafile.Fold(apostrophes.Replace(unit.Name)) || form == datafile.Fold(unit.Key)
		})
		if id >= 0 && form != "" {
			return engine.UnitID(id), true
		}
	}
	return 0, false
}

func unknownUnit(r *data.Rules, entry, name string) error {
	var known []string
	var all, likely []words.Text
	for i := range r.Units {
		unit := r.Units[i].Name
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
		return words.Errorf("“{0}” names no unit. Write an army like “10 rifles, 2 heavy tanks”.", words.Raw(entry))
	case len(likely) > 0:
		return words.Errorf("There is no unit “{0}”. Did you mean {1}?", words.Raw(name), words.Join(" / ", likely...))
	case strings.ContainsAny(name, "0123456789"):
		return words.Errorf("“{0}” is not a number and a unit. Put commas between the stacks: “10 rifles, 2 heavy tanks”.", words.Raw(entry))
	default:
		return words.Errorf("There is no unit “{0}”. The units are: {1}.", words.Raw(name), words.Join(", ", all...))
	}
}
