package scenes

import (
	"fmt"
	"path/filepath"

	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/shelf"
	"coldfront/scenes/internal/table"
)

// loadDialog lists the saves.
type loadDialog struct {
	*app
	entries []save.Entry
	older   int // superseded autosaves, which are listed only on request
	all     bool
	hosted  bool // there are LAN games, which the Host screen lists
}

func newLoadDialog(a *app) *loadDialog {
	d := &loadDialog{app: a, hosted: a.venue.HasUnfinished()}
	d.list()
	return d
}

func (d *loadDialog) list() {
	var err error
	d.entries, err = d.store.List()
	d.shell.Warn(err)
	d.older = 0
	for _, entry := range d.entries {
		if entry.Superseded {
			d.older++
		}
	}
}

func entryName(entry save.Entry) words.Text {
	switch {
	case entry.Name != "":
		return words.Raw(entry.Name)
	case entry.Emergency:
		return words.T("Emergency save")
	case entry.Superseded:
		return words.T("Earlier autosave")
	default:
		return words.T("Autosave")
	}
}

func (a *app) describe(entry save.Entry) words.Text {
	info := a.shelf.Info(entry.Rules)
	date := shelf.Date(info, entry.Round)
	if entry.Over {
		date = words.T("{0}, ended", date)
	}
	return words.Join(" · ", info.Name, date, words.Raw(entry.Saved.Local().Format("2006-01-02 15:04")))
}

func (d *loadDialog) Update(shell *game.Shell) {
	const entryHeight = 68
	u := shell.UI
	height := dialog.Header + 2*ui.Padding + 30 + float64(min(8, max(2, len(d.entries)))*entryHeight)
	if d.hosted {
		height += dialog.Row
	}
	r := dialog.Open(shell, words.T("Load a game"), 860, height)
	if d.hosted {
		d.showHosted(u, r.CutTop(dialog.Row).Inset(0, 5).Moved(0, -4))
	}
	folder := r.CutBottom(30).Moved(0, 6)
	if d.older > 0 {
		more := ui.Button{Label: words.T("Earlier autosaves"), Size: 14, Help: words.T("Each game keeps its last few turns.")}
		if d.all {
			more.Weight = ui.Chosen
		}
		d.all = d.all != u.Button("load/older", folder.CutRight(u.ButtonWidth(more)), more)
		folder.CutRight(ui.Gap)
	}
	u.Labelled(folder, "folder", words.Raw(shortPath(d.home.Saves)), ui.Note)
	u.Tip(folder, ui.Tip{Title: words.T("Saves are kept in"), Text: words.Raw(d.home.Saves)})
	if len(d.entries) == 0 && !d.hosted {
		u.Text(r, words.T("There are no saves yet. Every game saves itself as you play."), ui.Body.In(paint.Dim).Centred())
	}
	u.Scroll("load/list", r, func(list *ui.Rect) {
		for i := range d.entries {
			if d.all || !d.entries[i].Superseded {
				d.showEntry(u, fmt.Sprint("load/entry/", i), list.CutTop(entryHeight).Inset(0, 3), &d.entries[i])
			}
		}
	})
}

func (d *loadDialog) showHosted(u *ui.UI, line ui.Rect) {
	button := ui.Button{Label: words.T("LAN games"), Icon: "network", Size: 16}
	if d.match != nil {
		button.Refusal = words.Errorf("Go back to the main menu first.")
	}
	if u.Button("load/hosted", line.CutRight(u.ButtonWidth(button)), button) {
		d.shell.Pop()
		d.shell.Push(d.venue.HostDialog(d.chosen()))
	}
	u.Text(line.Inset(4, 0), words.T("Unfinished LAN games are listed under Host."), ui.Body)
}

// shortPath keeps the end of a long path.
func shortPath(path string) string {
	const most = 60
	if runes := []rune(path); len(runes) > most {
		return "…" + string(runes[len(runes)-most:])
	}
	return path
}

func (d *loadDialog) showEntry(u *ui.UI, id string, r ui.Rect, entry *save.Entry) {
	remove := r.CutRight(44).Middle(36, 36)
	touch := u.Touch(id, r, entry.Err != nil)
	u.Tile(r, touch.Lit() && entry.Err == nil)
	u.Explain(touch, r, ui.Tip{Refusal: words.Of(entry.Err)})
	r = r.Inset(14, 6)
	icon, name := d.shelf.Info(entry.Rules).Icon, ui.Strong.Sized(19)
	if entry.Auto {
		name = ui.Body.Sized(19).In(paint.Dim)
	}
	if entry.Err != nil || entry.Emergency {
		icon = "warning"
	}
	u.Icon(r.CutLeft(36), icon, 34, ui.Tint(icon))
	r.CutLeft(14)
	line := r.CutTop(28)
	if entry.Err != nil {
		u.Text(line, words.Raw(filepath.Base(entry.Path)), ui.Strong.In(paint.Dim))
		u.Text(r, words.Of(entry.Err), ui.Note.In(paint.Danger))
	} else {
		line.CutRight(u.Text(line, d.describe(*entry), ui.Note.Right()) + ui.Gap)
		if entry.Auto {
			u.Icon(line.CutLeft(18), "clock", 17, paint.Dim)
			line.CutLeft(6)
		}
		u.Text(line, entryName(*entry), name)
		for _, player := range entry.Players {
			colour := max(0, min(player.Colour, len(paint.Players)-1))
			u.Icon(r.CutLeft(16), table.Emblem(colour), 15, paint.Players[colour])
		}
		r.CutLeft(ui.Gap)
		u.Text(r, table.Names(d.shelf.Info(entry.Rules), entry.Players), ui.Note)
	}

	if touch.Clicked {
		var saved *save.Game
		if saved, entry.Err = save.Open(entry.Path, rulesets.Open); entry.Err == nil {
			entry.Err = d.resume(saved)
		}
		d.shell.Warn(entry.Err)
	}
	dialog.DeleteSave(d.shell, id+"/delete", remove, entryName(*entry), func() {
		d.shell.Warn(d.store.Delete(entry.Path))
		d.list()
	})
}
