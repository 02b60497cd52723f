package words_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/engine/words"
)

const polish = `name = "Polski"
[messages]
"{0} takes {1}." = "{1}: zdobywa {0}."
"Poland" = "Polska"
"{0}.{1}" = "{0},{1}"
[plurals]
"{0} unit" = { one = "{0} jednostka", few = "{0} jednostki", other = "{0} jednostek" }
`

func load(text string) (*words.Catalogue, error) {
	return words.Load(fstest.MapFS{"languages/pl.toml": {Data: []byte(text)}}, "pl")
}

func TestACatalogueTranslatesAllButPlayersText(t *testing.T) {
	catalogue, err := load("\ufeff" + strings.ReplaceAll(polish, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	units := func(n int) words.Text { return words.N(n, "{0} unit", "{0} units") }
	for want, text := range map[string]words.Text{
		"Polska: zdobywa Poland.": words.T("{0} takes {1}.", words.Raw("Poland"), words.Name("Poland")),
		"Polska: zdobywa {1}.":    words.T("{0} takes {1}.", words.Raw("{1}"), words.Name("Poland")),
		"Not translated: 2,5":     words.T("Not translated: {0}", words.Decimal(2.5, 1)),
		"2 tanks":                 words.N(2, "{0} tank", "{0} tanks"),
		"0 jednostek":             units(0),
		"1 jednostka":             units(1),
		"4 jednostki":             units(4),
		"5 jednostek":             units(5),
		"12 jednostek":            units(12),
		"22 jednostki":            units(22),
	} {
		if got := catalogue.Say(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATranslationCannotInventAnArgument(t *testing.T) {
	_, err := load(strings.Replace(polish, "zdobywa {0}", "zdobywa {2}", 1))
	if err == nil || !strings.Contains(err.Error(), "pl.toml") || !strings.Contains(err.Error(), "{2}") {
		t.Errorf("got %v, want the file and the argument named", err)
	}
}

func TestTheNearestLanguageFallsBackToEnglish(t *testing.T) {
	for wanted, want := range map[string]string{"pl-PL": "pl", "PL": "pl", "de pl": "pl", "en-GB pl": "en", "cs": "en", "": "en", "../x": "en"} {
		if got := words.Nearest([]string{"en", "pl"}, strings.Fields(wanted)...); got != want {
			t.Errorf("%q: got %q, want %q", wanted, got, want)
		}
	}
}

func TestServes(t *testing.T) {
	for wanted, serves := range map[string]bool{"en": true, "EN": true, "en-GB": true, "en_US": true, "de": false, "english.": false} {
		if words.Serves("en", wanted) != serves {
			t.Errorf("English serves %q: want %v", wanted, serves)
		}
	}
}
