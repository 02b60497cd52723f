// Package mods is the screen on which the player switches mods on, orders them
// and reads their problems.
package mods

import (
	"image/color"
	"slices"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/modkit"
	"coldfront/scenes/internal/page"
)

// Screen fills the window.
type Screen struct {
	library *modkit.Library
	state   func() *modkit.State
	// chosen is the File of the entry whose details show or, for one without, its Path.
	chosen string
}

// New shows a library in the state that the game has adopted.
func New(library *modkit.Library, state func() *modkit.State) *Screen {
	return &Screen{library: library, state: state}
}

// Choose shows the details of a mod in the library's folder, once it is listed.
func (s *Screen) Choose(file string) { s.chosen = file }

func (*Screen) Opaque() {}

func key(e modkit.Entry) string {
	if e.File == "" {
		return e.Path
	}
	return e.File
}

func (s *Screen) Update(shell *game.Shell) {
	if page.Hidden(shell, s) {
		return
	}
	u := shell.UI
	bar, room, left := page.Open(u, "map", words.T("Mods"))
	if left {
		shell.Pop()
	}
	folder := ui.Button{Label: words.T("Open the folder"), Icon: "folder", Size: 16, Help: words.Raw(s.library.Folder)}
	if u.Button("mods/folder", bar.CutRight(u.ButtonWidth(folder)), folder) {
		reveal(s.library.Folder, shell.Report)
	}
	bar.CutRight(ui.Gap)
	fresh := ui.Button{Label: words.T("New mod"), Icon: "plus", Size: 16, Help: words.T("Copy every built-in file into a mod of your own. Change one, and the game shows it at once.")}
	if u.Button("mods/new", bar.CutRight(u.ButtonWidth(fresh)), fresh) {
		s.library.Make()
	}

	r, entries := page.Content(room, 1400), s.state().Entries
	if len(entries) == 0 {
		showWelcome(u, r)
		return
	}
	chosen := max(0, slices.IndexFunc(entries, func(e modkit.Entry) bool { return key(e) == s.chosen }))
	s.showList(u, r.CutLeft(min(560, r.W*0.48)), entries, chosen)
	r.CutLeft(page.Spacing(room))
	showDetails(shell, r, entries[chosen])
}

func showWelcome(u *ui.UI, r ui.Rect) {
	const width, icon = 560, 84
	text := words.T("A mod changes pictures, sounds, colours, texts, units, rules or the whole map. Drop a zip or a folder on this window to install one, or choose New mod to make your own.")
	r = r.Middle(width, icon+60+u.Height(text, width, ui.Body)+2*ui.Margin)
	page.Card(u, r.Inset(-2*ui.Margin, -ui.Padding))
	r = r.Inset(0, ui.Margin)
	u.Icon(r.CutTop(icon), "map", icon, paint.Accent)
	u.Text(r.CutTop(60), words.T("No mods yet"), ui.Title.Centred())
	u.Paragraph(&r, text, ui.Body.In(paint.Dim).Centred())
}

func (s *Screen) showList(u *ui.UI, r ui.Rect, entries []modkit.Entry, chosen int) {
	const rowHeight = 70
	page.Card(u, r)
	r = r.Inset(12, 12)
	hint := words.T("Where two mods change the same thing, the lower one wins. Drop a zip or a folder on this window to install it.")
	foot := r.CutBottom(u.Height(hint, r.W-12, ui.Note)).Inset(6, 0)
	u.Rule(r.CutBottom(ui.Padding))
	u.Paragraph(&foot, hint, ui.Note)
	u.Scroll("mods/list", r, func(list *ui.Rect) {
		for i := range entries {
			s.showRow(u, list.CutTop(rowHeight).Inset(0, 3), entries, i, i == chosen)
		}
	})
}

func (s *Screen) showRow(u *ui.UI, r ui.Rect, entries []modkit.Entry, i int, chosen bool) {
	const side = 34
	e := entries[i]
	// The keyboard's focus follows a mod as it moves.
	id := "mods/" + key(e)
	u.Tile(r, chosen)
	r = r.Inset(10, 6)

	turn := ui.Button{Label: words.T("Off"), Size: 15}
	if e.On {
		turn.Label, turn.Weight = words.T("On"), ui.Chosen
	}
	if e.File == "" {
		turn.Refusal = words.Errorf("The command line switched this mod on.")
	}
	if u.Button(id+"/turn", r.CutLeft(64).Middle(64, side), turn) {
		s.chosen = key(e)
		s.library.Turn(e.File, !e.On)
	}
	arrows := r.CutRight(2 * side)
	if u.Touch(id, r.Inset(4, 0), false).Clicked {
		s.chosen = key(e)
	}
	for column, step := range []int{-1, 1} {
		move := ui.Button{Icon: "up", Weight: ui.Flat, Help: words.T("Move up")}
		if step > 0 {
			move.Icon, move.Help = "down", words.T("Move down")
		}
		other := i + step
		if other < 0 || other >= len(entries) || e.File == "" || entries[other].File == "" {
			move.Refusal = words.Errorf("It goes no further.")
		}
		if u.Button(id+"/"+move.Icon, arrows.Column(column, 2, 0).Middle(side, side), move) {
			s.chosen = key(e)
			s.library.Swap(e.File, entries[other].File)
		}
	}

	r = r.Inset(14, 0)
	name := ui.Strong.Sized(19)
	if !e.On {
		name.Colour = paint.Dim
	}
	u.Text(r.CutTop(28), words.Raw(e.Name), name)
	icon, text, colour := status(e)
	u.Labelled(r, icon, text, ui.Note.In(colour))
}

func status(e modkit.Entry) (icon string, text words.Text, colour color.RGBA) {
	switch errors := e.Count(modkit.Broken); {
	case e.Refused():
		return "warning", words.N(errors, "Left out: {0} error", "Left out: {0} errors"), paint.Danger
	case errors > 0:
		return "warning", words.N(errors, "{0} error", "{0} errors"), paint.Danger
	case len(e.Problems) > 0:
		return "info", words.N(len(e.Problems), "{0} warning", "{0} warnings"), paint.Action
	case e.On:
		return "check", words.N(len(e.Changes), "{0} file in use", "{0} files in use"), paint.Good
	}
	return "", words.N(len(e.Changes), "{0} file", "{0} files"), paint.Dim
}
