package reference

import (
	"slices"
	"strings"
	"testing"

	"coldfront/assets"
	"coldfront/engine/conquest/internal/stage"
)

var rules = stage.MustLoad(assets.BuiltIn())

func TestArmiesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"10 rifle, 2 heavy tank":                     "10 rifle, 2 heavy-tank",
		"  2 HEAVY-TANKS,10   Rifles, ":              "10 rifle, 2 heavy-tank",
		"3 phalanxes; 2 artilleries + 1 artillery":   "3 phalanx, 3 artillery",
		"10x rifle, 2 x pistol, 3×bomber, 4*chariot": "4 chariot, 10 rifle, 2 pistol, 3 bomber",
		"rifle x10, pistols: 2, 5fighters":           "10 rifle, 2 pistol, 5 fighter",
		"rifle and Rifle & nuke\n2 SDI's":            "2 rifle, 1 nuke, 2 sdi",
		"antiair, advanced anti air, anti_tanks":     "1 anti-tank, 1 anti-air, 1 advanced-anti-air",
		"phalanx 4":                                  "4 phalanx",
		"2\u00a0stealth\u2011bombers, 0 sdi":         "2 stealth-bomber",
		"1000 rifles":                                "1000 rifle",
		"":                                           "",
		"None":                                       "",
	} {
		if got, err := roll(rules).Parse(text); err != nil || !slices.Equal(got, stage.Force(rules, want)) {
			t.Errorf("%q: got %v (%v), want %s", text, got, err, want)
		}
	}
}

func TestBadArmiesAreRefusedWithTheCause(t *testing.T) {
	for text, reason := range map[string]string{
		"10 rifel":                      "“rifel”. Did you mean Rifle?",
		"10 riffles":                    "Did you mean Rifle?",
		"2x hevy tanks":                 "Did you mean Heavy Tank?",
		"2 tanks":                       "Light Tank / Anti-Tank / Heavy Tank?",
		"3 swords":                      "The units are: Scientist, Chariot,",
		"10 rifle 2 pistol":             "Put commas between",
		"1,000 rifles":                  "“1” names no unit",
		"-3 rifle":                      "whole number",
		"rifle -3":                      "whole number",
		"2.5 rifle":                     "whole number",
		"1001 rifle":                    "at most 1000 units",
		"600 rifle, 600 pistol":         "at most 1000 units",
		"99999999999999999999999 rifle": "at most 1000 units",
		strings.Repeat("rifle,", 200):   "at most 1000 characters",
	} {
		_, err := roll(rules).Parse(text)
		stage.Fails(t, err, reason)
	}
}

func FuzzParseArmy(f *testing.F) {
	f.Add("10x rifles, heavy-tank: 2 and nuke")
	f.Fuzz(func(t *testing.T, text string) {
		army, err := roll(rules).Parse(text)
		if err == nil && army.Size() > mostUnits {
			t.Errorf("%q gives %d units", text, army.Size())
		}
		for _, stack := range army {
			if stack.Count < 1 || !rules.HasUnit(stack.Unit) {
				t.Errorf("%q gives %v", text, army)
			}
		}
	})
}
