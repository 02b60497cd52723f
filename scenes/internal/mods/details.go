package mods

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coldfront/assets"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/modkit"
	"coldfront/scenes/internal/page"
)

func showDetails(shell *game.Shell, r ui.Rect, e modkit.Entry) {
	u := shell.UI
	page.Card(u, r)
	r = r.Inset(ui.Padding, 14)
	head := r.CutTop(38)
	if u.Button("mods/reveal", head.CutRight(38), ui.Button{Icon: "folder", Help: words.Raw(e.Path)}) {
		folder := e.Path
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			folder = filepath.Dir(folder)
		}
		reveal(folder, shell.Report)
	}
	head.CutRight(ui.Gap)
	u.Text(head, words.Raw(e.Name), ui.Strong.Sized(26))
	var credit []words.Text
	if e.Version != "" {
		credit = append(credit, words.T("Version {0}", words.Raw(e.Version)))
	}
	if e.Author != "" {
		credit = append(credit, words.Raw(e.Author))
	}
	if credit != nil {
		u.Text(r.CutTop(24), words.Join(" · ", credit...), ui.Note)
	}
	r.CutTop(ui.Gap)
	u.Scroll("mods/details/"+key(e), r, func(r *ui.Rect) {
		if e.Description != "" {
			u.Paragraph(r, words.Raw(e.Description), ui.Body)
		}
		showChanges(u, r, e.Changes)
		showProblems(u, r, e)
	})
}

func heading(u *ui.UI, r *ui.Rect, text words.Text) {
	r.CutTop(10)
	line := r.CutTop(30)
	u.Run(&line, text, ui.Heading, 12)
	u.Rule(line)
}

// shapesPlay reports whether a change to an asset waits for the next new game.
func shapesPlay(name string) bool {
	return strings.HasPrefix(name, "rules/") || strings.HasPrefix(name, "maps/")
}

func showChanges(u *ui.UI, r *ui.Rect, changes []string) {
	if len(changes) == 0 {
		return
	}
	count := func(kind assets.Kind, prefix string) (n int) {
		for _, name := range changes {
			if assets.KindOf(name) == kind && strings.HasPrefix(name, prefix) {
				n++
			}
		}
		return n
	}
	type change struct {
		count int
		icon  string
		text  words.Text
	}
	pictures, sounds, fonts := count(assets.Picture, ""), count(assets.Sound, ""), count(assets.Font, "")
	languages := count(assets.Data, words.Folder+"/")
	found := slices.DeleteFunc([]change{
		{count(assets.Data, "rules/"), "dice", words.T("Units and rules")},
		{count(assets.Data, "maps/") + count(assets.Shapes, "maps/"), "map", words.T("The map")},
		{count(assets.Data, "theme."), "clear", words.T("Colours")},
		{pictures, "eye", words.N(pictures, "{0} picture", "{0} pictures")},
		{count(assets.Data, "battle/"), "attack", words.T("Battle scenes")},
		{sounds, "sound", words.N(sounds, "{0} sound", "{0} sounds")},
		{fonts, "book", words.N(fonts, "{0} font", "{0} fonts")},
		{languages, "chat", words.N(languages, "{0} language", "{0} languages")},
	}, func(c change) bool { return c.count == 0 })

	heading(u, r, words.T("Changes"))
	columns := max(2, int(r.W/230))
	for row := range slices.Chunk(found, columns) {
		line := r.CutTop(46).Inset(0, 3)
		for i, c := range row {
			cell := line.Column(i, columns, 6)
			u.Tile(cell, false)
			u.Labelled(cell.Inset(10, 0), c.icon, c.text, ui.Body.Sized(17))
		}
	}
	if slices.ContainsFunc(changes, shapesPlay) {
		r.CutTop(4)
		u.Paragraph(r, words.T("Rules and maps apply to new games. A save keeps those that it began with."), ui.Note)
	}
}

func showProblems(u *ui.UI, r *ui.Rect, e modkit.Entry) {
	// Every line is wrapped anew in each frame.
	const mostShown = 30
	heading(u, r, words.T("Problems"))
	switch {
	case e.Refused():
		u.Paragraph(r, words.T("The game goes without this mod until its errors are mended."), ui.Body.Sized(17).In(paint.Danger))
	case e.Count(modkit.Broken) > 0:
		u.Paragraph(r, words.T("The game goes without the files that have errors."), ui.Body.Sized(17).In(paint.Danger))
	case len(e.Problems) == 0 && e.On:
		u.Labelled(r.CutTop(28), "check", words.T("None found."), ui.Body.Sized(17).In(paint.Good))
	case len(e.Problems) == 0:
		u.Paragraph(r, words.T("A mod is checked when it is switched on."), ui.Note)
	}
	for _, p := range e.Problems[:min(len(e.Problems), mostShown)] {
		icon, colour := "warning", paint.Danger
		if p.Grade == modkit.Warning {
			icon, colour = "info", paint.Action
		}
		r.CutTop(10)
		u.Labelled(r.CutTop(24), icon, Where(e.Mod, p), ui.Strong.Sized(16).In(colour))
		cause := r.Inset(14, 0).Moved(14, 0)
		u.Paragraph(&cause, words.Raw(p.Cause), ui.Body.Sized(17))
		r.CutTop(cause.Y - r.Y)
	}
	if more := len(e.Problems) - mostShown; more > 0 {
		r.CutTop(10)
		u.Paragraph(r, words.N(more, "There is {0} more.", "There are {0} more."), ui.Note)
	}
}

// Where names a problem's file, as it is called inside its mod, and its line.
func Where(m *modkit.Mod, p modkit.Problem) words.Text {
	file := filepath.ToSlash(strings.TrimLeft(strings.TrimPrefix(p.File, m.Path), `/\`))
	switch {
	case file == "":
		return words.Raw(filepath.Base(m.Path))
	case p.Line == 0:
		return words.Raw(file)
	}
	return words.T("{0}, line {1}", words.Raw(file), words.Int(p.Line))
}
