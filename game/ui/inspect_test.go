package ui

import (
	"slices"
	"strings"
	"testing"

	"coldfront/engine/words"
)

func TestMisfitsAreFound(t *testing.T) {
	word := words.Raw("Chariot")
	for want, scene := range map[string]func(*UI){
		"": func(u *UI) {
			u.Text(row(0), words.Raw(strings.Repeat("behind a dialog ", 9)), Body)
			u.Modal()
			u.Button("fits", row(0), Button{Label: word})
			u.Scroll("list", row(1), func(list *Rect) {
				for range 5 {
					u.Text(list.CutTop(30), word, Body)
				}
			})
		},
		`"Chariot" is cut short`:                 func(u *UI) { u.Text(Rect{X: 10, Y: 10, W: 30, H: 30}, word, Body) },
		`"Chariot" lies over "Chariot"`:          func(u *UI) { u.Text(row(0), word, Body); u.Text(row(0).Moved(20, 4), word, Body) },
		"b lies over a":                          func(u *UI) { u.Touch("a", row(0), false); u.Touch("b", row(0).Moved(0, 30), false) },
		"a sticks out of its panel":              func(u *UI) { u.Panel(row(0)); u.Touch("a", row(0).Moved(0, 10), false) },
		"a sticks out of the window or its list": func(u *UI) { u.Touch("a", row(0).Moved(-20, 0), false) },
	} {
		if got := newRig(t, scene).Misfits(); !slices.Equal(got, slices.DeleteFunc([]string{want}, func(s string) bool { return s == "" })) {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}
