package scenes

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/shelf"
)

// saveDialog asks for a name to keep the game under.
type saveDialog struct {
	*app
	name    string
	offered string // the name that the game made up, if the player has none of their own
	opened  bool
	checked string // the name that exists is about
	exists  bool
}

func newSaveDialog(a *app) *saveDialog {
	d := &saveDialog{app: a, name: a.saveName}
	if saved := a.capture(); d.name == "" && saved != nil {
		info := saved.Rules.Info()
		d.offered = a.store.Unused(a.shell.UI.Say(words.Join(", ", info.Name, shelf.Date(info, saved.Status.Round))))
		d.name = d.offered
	}
	return d
}

func (d *saveDialog) Update(shell *game.Shell) {
	u := shell.UI
	r := dialog.Open(shell, words.T("Save the game"), 620, dialog.Frame+ui.ButtonHeight+4)
	if !d.opened {
		d.opened = true
		u.Focus("save/name")
	}
	buttons := dialog.Footer(&r)
	d.name = u.Field("save/name", r, d.name, save.MaxNameLength)
	name := strings.TrimSpace(d.name)
	if name != d.checked {
		d.checked, d.exists = name, d.store.Exists(name)
	}

	button := ui.Button{Label: words.T("Save"), Weight: ui.Primary}
	area := buttons.CutRight(180)
	if name == "" {
		button.Refusal = words.Errorf("Type a name first.")
	} else if d.exists {
		button.Label = words.T("Replace")
		u.Labelled(buttons, "warning", words.T("A save has this name already."), ui.Note)
	}
	if u.Button("save/confirm", area, button) || button.Refusal == nil && u.Key(ebiten.KeyEnter) {
		d.confirm(name)
	}
}

// confirm asks before a save is replaced.
func (d *saveDialog) confirm(name string) {
	if !d.store.Exists(name) {
		d.save(name)
		return
	}
	d.shell.Push(&dialog.Message{
		Title: words.T("Replace this save?"), Text: words.T("The game that is saved as “{0}” will be gone for good.", words.Raw(name)),
		Confirm: words.T("Replace"), Confirmed: func() { d.save(name) },
	})
}

func (d *saveDialog) save(name string) {
	saved, err := d.match.Capture()
	if err == nil {
		_, err = d.store.Save(name, saved)
	}
	if d.shell.Warn(err); err == nil {
		if d.saveName = name; name == d.offered {
			d.saveName = ""
		}
		d.shell.Pop()
		d.shell.Notify("save", words.T("Saved as “{0}”.", words.Raw(name)))
	}
}
