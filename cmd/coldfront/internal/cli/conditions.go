package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
)

// conditionFlags are the flags of odds that the rule sets' duel forms ask for.
type conditionFlags struct {
	flags  []conditionFlag
	values reflect.Value // a struct with a pointer for each, as kong wants it
}

type conditionFlag struct {
	key   string
	bare  bool     // it is on or off, and takes no value
	rules []string // that have it
	helps []string // one for each of those
}

func newConditionFlags() conditionFlags {
	var c conditionFlags
	for _, id := range rulesets.IDs() {
		if rules, err := rulesets.Open(id, assets.BuiltIn()); err == nil {
			for _, condition := range rules.DuelForm().Conditions {
				c.add(id, condition.Option)
			}
		}
	}
	fields := make([]reflect.StructField, len(c.flags))
	for i, flag := range c.flags {
		fields[i] = flag.field(i)
	}
	c.values = reflect.New(reflect.StructOf(fields)).Elem()
	return c
}

func (c *conditionFlags) add(id string, option engine.Option) {
	at := slices.IndexFunc(c.flags, func(f conditionFlag) bool { return f.key == option.Key })
	if at < 0 {
		at, c.flags = len(c.flags), append(c.flags, conditionFlag{key: option.Key, bare: true})
	}
	help, values := option.Help.String(), valuesOf(option).String()
	bare := values == "no, yes" && option.Default == "no"
	if help == "" {
		help = option.Label.String() + "."
	}
	if !bare {
		help = fmt.Sprintf("%s It can be %s; the default is %s.", help, values, option.Default)
	}
	flag := &c.flags[at]
	flag.bare, flag.rules, flag.helps = flag.bare && bare, append(flag.rules, id), append(flag.helps, help)
}

func (f conditionFlag) field(index int) reflect.StructField {
	helps := slices.Clone(f.helps)
	if len(helps) > 1 {
		for i, id := range f.rules {
			helps[i] = "In " + id + ": " + helps[i]
		}
	}
	tag := fmt.Sprintf("name:%q help:%q group:%q", f.key, strings.Join(helps, " "), "With --rules "+strings.Join(f.rules, " or ")+":")
	if f.bare {
		return reflect.StructField{Name: fmt.Sprint("F", index), Type: reflect.TypeFor[*bool](), Tag: reflect.StructTag(tag)}
	}
	return reflect.StructField{Name: fmt.Sprint("F", index), Type: reflect.TypeFor[*string](), Tag: reflect.StructTag(tag + ` placeholder:"VALUE"`)}
}

// given returns the flags that were set, which must all be those of the rule set.
func (c conditionFlags) given(rules engine.RuleSet) (engine.Options, error) {
	options, id := engine.Options{}, rules.Info().ID
	for i, flag := range c.flags {
		switch value := c.values.Field(i).Elem(); {
		case !value.IsValid():
		case !slices.Contains(flag.rules, id):
			return nil, words.Errorf("--{0} goes with --rules {1}, and not with {2}.", words.Raw(flag.key), words.Raw(strings.Join(flag.rules, " / ")), words.Raw(id))
		case !flag.bare:
			options[flag.key] = fold(value.String())
		case value.Bool():
			options[flag.key] = "yes"
		}
	}
	return options, nil
}
