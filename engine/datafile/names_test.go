package datafile_test

import (
	"testing"

	"coldfront/engine/datafile"
)

func TestFold(t *testing.T) {
	for name, want := range map[string]string{
		"Heavy Tank": "heavytank", " anti_AIR\t": "antiair", "N.W. U.S.": "nwus",
		"Anti–Tank": "antitank", "light\u00a0tank-2": "lighttank2", "QUÉBEC": "québec",
		"Que\u0301bec": "québec", "Ｒｉｆｌｅ": "rifle",
	} {
		if got := datafile.Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"Rifle", "Heavy Tank", "Anti-Tank", "Anti-Air", "Nuke", "SDI", "Artillery"}
	for word, want := range map[string]string{
		"rifel": "Rifle", "hevy tnk": "Heavy Tank", "ANTIAIR": "Anti-Air", "nkue": "Nuke",
		"artilery": "Artillery", "arti": "Artillery", "sdl": "SDI",
		"": "", "x": "", "ski2": "", "submarine": "",
	} {
		if got, ok := datafile.Suggest(word, known); got != want || ok != (want != "") {
			t.Errorf("Suggest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
