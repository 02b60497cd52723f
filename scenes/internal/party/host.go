package party

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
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

const (
	longestTitle    = 32
	longestPassword = 64
	entryHeight     = 64
)

// hostDialog opens a new game to guests, or an earlier one.
type hostDialog struct {
	*Venue
	rules                       engine.RuleSet
	name, title, password, port string

	earlier []lan.Resumable
	saves   []save.Entry
}

// HostDialog offers a new game by these rules.
func (v *Venue) HostDialog(rules engine.RuleSet) game.Scene {
	d := &hostDialog{Venue: v, rules: rules, name: v.name(), earlier: v.unfinished()}
	saves, err := v.Store.List()
	v.Shell.Warn(err)
	d.saves = slices.DeleteFunc(saves, func(e save.Entry) bool { return e.Err != nil || e.Over || e.Superseded })
	if d.name == "" {
		v.Shell.UI.Focus("party/name")
	}
	return d
}

func (d *hostDialog) usualTitle() words.Text {
	if name := strings.TrimSpace(d.name); name != "" {
		return words.T("{0}'s game", words.Raw(name))
	}
	return words.Raw("Cold Front") // not the rule set's name, as the lobby can choose another
}

func (d *hostDialog) Update(shell *game.Shell) {
	u, columns := shell.UI, 2
	if len(d.earlier)+len(d.saves) == 0 {
		columns = 1
	}
	r := dialog.Open(shell, words.T("Host a LAN game"), float64(columns)*540+60, dialog.Frame+36+4*dialog.Row)
	if columns > 1 {
		u.Rule(r.Middle(1, r.H))
	}
	form := r.Column(0, columns, 36)
	buttons := dialog.Footer(&form)
	u.Text(form.CutTop(36).Inset(4, 0), words.T("A new game"), ui.Heading.Sized(16))
	showName(u, &form, &d.name)
	area := dialog.Labelled(u, &form, words.T("Title"), words.T("What guests see in their list of games."))
	d.title = u.Entry("host/title", area, d.title, ui.Entry{Limit: longestTitle, Hint: d.usualTitle()})
	area = dialog.Labelled(u, &form, words.T("Password"), words.T("It keeps strangers out. The game itself is not encrypted."))
	d.password = u.Entry("host/password", area, d.password, ui.Entry{Limit: longestPassword, Hint: words.T("None"), Secret: true})
	area = dialog.Labelled(u, &form, words.T("Port"), words.T("A firewall must let in this TCP port, and UDP port 5959 for the list of games."))
	d.port = u.Entry("host/port", area, d.port, ui.Entry{Limit: 6, Hint: words.Raw(strconv.Itoa(lan.DefaultPort))})

	_, refusal := d.portNumber()
	open := ui.Button{Label: words.T("Open the lobby"), Weight: ui.Primary, Size: 22, Refusal: refusal}
	if u.Button("host/open", buttons.CutRight(260), open) || refusal == nil && u.Key(ebiten.KeyEnter) {
		info := d.rules.Info()
		setup := engine.Setup{Players: info.Seated(slices.Repeat([]engine.Level{engine.Human}, info.MaxSeats)...), Seed: d.Seed()}
		d.open(lan.HostConfig{Rules: d.rules, Setup: setup})
	}
	if columns > 1 {
		d.showEarlier(u, r.Column(1, columns, 36))
	}
}

// portNumber is 0 if none is typed.
func (d *hostDialog) portNumber() (int, error) {
	text := strings.TrimSpace(d.port)
	if text == "" {
		return 0, nil
	}
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil || port == 0 {
		return 0, words.Errorf("A port is a number from 1 to 65535.")
	}
	return int(port), nil
}

func (d *hostDialog) open(cfg lan.HostConfig) {
	port, err := d.portNumber()
	if d.Shell.Warn(err); err != nil {
		return
	}
	if cfg.Title = strings.TrimSpace(d.title); cfg.Title == "" {
		cfg.Title = d.Shell.UI.Say(d.usualTitle())
	}
	cfg.Password, d.Shell.Settings.Name = d.password, strings.TrimSpace(d.name)
	d.host(cfg, port)
}

func (d *hostDialog) showEarlier(u *ui.UI, r ui.Rect) {
	u.Text(r.CutTop(36).Inset(4, 0), words.T("Or take one up again"), ui.Heading.Sized(16))
	u.Scroll("host/earlier", r, func(list *ui.Rect) {
		for i, hosted := range d.earlier {
			d.showUnfinished(u, fmt.Sprint("host/resume/", i), list.CutTop(entryHeight).Inset(0, 3), hosted)
		}
		for i, entry := range d.saves {
			item := item{icon: "save", title: words.Raw(entry.Name), aside: d.about(entry.Rules, entry.Round), note: table.Names(d.Shelf.Info(entry.Rules), entry.Players)}
			if entry.Name == "" {
				item.icon, item.title = "clock", words.T("Autosave")
			}
			if item.show(u, fmt.Sprint("host/save/", i), list.CutTop(entryHeight).Inset(0, 3)) {
				saved, err := save.Open(entry.Path, rulesets.Open)
				if d.Shell.Warn(err); err == nil {
					d.open(lan.HostConfig{Saved: saved})
				}
			}
		}
	})
}

func (v *Venue) about(rules string, round int) words.Text {
	info := v.Shelf.Info(rules)
	return words.Join(" · ", info.Name, shelf.Date(info, round))
}

func (d *hostDialog) showUnfinished(u *ui.UI, id string, r ui.Rect, hosted lan.Resumable) {
	remove := r.CutRight(44).Middle(36, 36)
	item := item{
		icon: "network", title: words.Raw(hosted.Title), aside: d.about(hosted.Rules, hosted.Round), refusal: hosted.Err,
		note: words.Join(" · ", words.Raw(hosted.Saved.Local().Format("2006-01-02 15:04")), table.Names(d.Shelf.Info(hosted.Rules), hosted.Players)),
		help: words.T("Play goes on at once, and the guests come back by themselves."),
	}
	if hosted.Rescue {
		item.icon, item.note = "shield", words.Join(" · ", words.T("Rescue save"), item.note)
		item.help = words.T("For when the host's machine is gone. Only one of the guests should host it: the others then find it by themselves.")
	}
	if item.show(u, id, r) {
		d.resume(hosted, func() { d.open(lan.HostConfig{Resume: hosted.Path}) })
	}
	dialog.DeleteSave(d.Shell, id+"/delete", remove, item.title, func() {
		d.Shell.Warn(hosted.Delete())
		d.earlier = d.unfinished()
	})
}

// item is a game in a list.
type item struct {
	icon                     string
	title, aside, note, help words.Text
	refusal                  error
}

// show reports a click.
func (it item) show(u *ui.UI, id string, r ui.Rect) bool {
	touch := u.Touch(id, r, it.refusal != nil)
	u.Tile(r, touch.Lit() && it.refusal == nil)
	u.Explain(touch, r, ui.Tip{Text: it.help, Refusal: words.Of(it.refusal)})
	r, note := r.Inset(14, 5), ui.Note
	if it.refusal != nil {
		it.icon, it.note, note = "warning", words.Of(it.refusal), note.In(paint.Danger)
	}
	u.Icon(r.CutLeft(28), it.icon, 26, ui.Tint(it.icon))
	r.CutLeft(14)
	line := r.CutTop(26)
	line.CutRight(u.Text(line, it.aside, ui.Note.Right()) + ui.Gap)
	u.Text(line, it.title, ui.Strong.Sized(19))
	u.Text(r, it.note, note)
	return touch.Clicked
}
