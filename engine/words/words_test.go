package words_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine/words"
)

func TestTextsInEnglish(t *testing.T) {
	for _, c := range []struct {
		text words.Text
		want string
	}{
		{words.T("{1} takes {0}", words.Name("Peru"), words.Raw("Jade")), "Jade takes Peru"},
		{words.T("{0} {1} {x} {", words.Int(-3)), "-3 {1} {x} {"},
		{words.N(1, "{0} unit in {1}", "{0} units in {1}", words.Name("Mali")), "1 unit in Mali"},
		{words.N(0, "{0} unit", "{0} units"), "0 units"},
		{words.Join(", ", words.Int(1), words.T("<{0}>", words.Int(2))), "1, <2>"},
		{words.Join(", "), ""},
		{words.Decimal(26.8, 2), "26.8"},
		{words.Decimal(100, 2), "100"},
		{words.Decimal(99.6, 0), "100"},
		{words.Decimal(-0.04, 1), "0"},
		{words.Chance(0), "0%"},
		{words.Chance(0.004), "<1%"},
		{words.Chance(0.786), "79%"},
		{words.Chance(0.996), ">99%"},
		{words.Chance(1), "100%"},
	} {
		var stored words.Text
		encoded, _ := json.Marshal(c.text)
		if err := json.Unmarshal(encoded, &stored); err != nil || c.text.String() != c.want || stored.String() != c.want {
			t.Errorf("got %q, and %q once stored (%v); want %q", c.text, stored, err, c.want)
		}
		if c.text.IsZero() != (c.want == "") {
			t.Errorf("%q: IsZero is %v", c.want, c.text.IsZero())
		}
	}
}

func TestPlayersTextStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(\{[01]\}|%s|[{}é ])*`).Draw(t, "name")
		if got := words.T("{0} and {1}", words.Raw(name), words.Raw("Jade")).String(); got != name+" and Jade" {
			t.Fatalf("got %q", got)
		}
	})
}

func TestErrorsKeepTheirWords(t *testing.T) {
	bare := words.Errorf("{0} is not yours.", words.Name("Peru"))
	if got := words.Of(bare); got.Pattern != "{0} is not yours." || bare.Error() != "Peru is not yours." {
		t.Errorf("a bare error gives %+v", got)
	}
	for want, err := range map[string]error{"": nil, "disk {0}": errors.New("disk {0}"), "move: Peru is not yours.": fmt.Errorf("move: %w", bare)} {
		if got := words.Of(err).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
