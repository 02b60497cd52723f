package party

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/lan"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

const (
	longestAddress = 260
	// explainAfter is how many ticks an empty list waits before it says why that may be.
	explainAfter = 150
)

// joinDialog lists the games on the LAN, and takes an address.
type joinDialog struct {
	*Venue
	name, address string
	search        *discovery.Search // nil if none could be started
	trouble       error
	visit         lan.Visit
	opened        int // tick
}

// JoinDialog searches the LAN for as long as it is open.
func (v *Venue) JoinDialog() game.Scene {
	d := &joinDialog{Venue: v, name: v.name(), address: v.Shell.Settings.Address, opened: v.Shell.UI.Tick}
	d.search, d.trouble = discovery.Start(v.Reach.Ask)
	d.visit, _ = lan.LastVisit(v.Folder)
	if d.name == "" {
		v.Shell.UI.Focus("party/name")
	}
	return d
}

func (d *joinDialog) stopSearching() {
	if d.search != nil {
		d.search.Close()
		d.search = nil
	}
}

func (d *joinDialog) join(cfg lan.JoinConfig) {
	d.stopSearching()
	d.Shell.Settings.Name = strings.TrimSpace(d.name)
	if cfg.Name == "" {
		cfg.Name = d.Shell.Settings.Name
	}
	d.Join(cfg)
}

func (d *joinDialog) Update(shell *game.Shell) {
	u := shell.UI
	r, closed := dialog.Show(shell, words.T("Join a LAN game"), 820, dialog.Header+2*ui.Padding+2*dialog.Row+48+4*entryHeight)
	if closed {
		d.stopSearching()
		shell.Pop()
	}
	showName(u, &r, &d.name)
	byAddress := r.CutBottom(dialog.Row)
	r.CutBottom(12)

	var games []discovery.Found
	if d.search != nil {
		games, d.trouble = d.search.Games()
	}
	u.Text(r.CutTop(36).Inset(4, 0), words.T("Games on this network"), ui.Heading.Sized(16))
	u.Scroll("join/list", r, func(list *ui.Rect) { d.showGames(u, list, games) })
	d.showAddress(u, byAddress, games)
}

func (d *joinDialog) showGames(u *ui.UI, list *ui.Rect, games []discovery.Found) {
	listed := d.visit.GameID == ""
	for i, found := range games {
		listed = listed || found.ID == d.visit.GameID
		d.showGame(u, fmt.Sprint("join/game/", i), list.CutTop(entryHeight).Inset(0, 3), found)
	}
	if !listed {
		last := item{
			icon: "unplugged", title: words.Raw(d.visit.Title), aside: words.T("Your last game"),
			note: words.T("Not found. Click to try {0} as {1}.", words.Raw(d.visit.Address), words.Raw(d.visit.Name)),
		}
		if last.show(u, "join/last", list.CutTop(entryHeight).Inset(0, 3)) {
			d.join(lan.JoinConfig{Address: d.visit.Address, GameID: d.visit.GameID, Name: d.visit.Name})
		}
	}
	if len(games) > 0 {
		return
	}
	u.Labelled(list.CutTop(44).Inset(4, 0), "clock", words.T("Looking for games…"), ui.Body)
	if u.Tick-d.opened < explainAfter && d.trouble == nil {
		return
	}
	text := list.Inset(4, 0)
	u.Paragraph(&text, words.Of(d.trouble), ui.Note.In(paint.Danger))
	u.Paragraph(&text, words.T("None has answered. The likely causes:"), ui.Note.In(paint.Bright))
	for _, cause := range []words.Text{
		words.T("Nobody has opened a lobby with Host yet."),
		words.T("The host's firewall blocks the game. It needs TCP and UDP port 5959."),
		words.T("The machines are on different networks, or on a guest Wi-Fi or VPN that keeps them apart."),
	} {
		u.Paragraph(&text, words.Join(" ", words.Raw("•"), cause), ui.Note)
	}
	text.CutTop(ui.Gap)
	u.Paragraph(&text, words.T("You can always type the address that the host's lobby shows."), ui.Note.In(paint.Bright))
	list.CutTop(text.Y - list.Y)
}

func (d *joinDialog) joinFound(found discovery.Found, watch bool) {
	cfg := lan.JoinConfig{Address: found.Addresses[0].String(), GameID: found.ID, Watch: watch}
	if found.ID == d.visit.GameID && !watch && strings.TrimSpace(d.name) == "" {
		cfg.Name = d.visit.Name
	}
	d.join(cfg)
}

func (d *joinDialog) showGame(u *ui.UI, id string, r ui.Rect, found discovery.Found) {
	watch := r.CutRight(44).Middle(36, 36)
	stage := words.T("In the lobby")
	if found.Started {
		stage = words.T("Being played")
	}
	entry := item{
		icon: "network", title: words.Raw(found.Name), aside: words.T("{0} of {1} seats taken", words.Int(found.Taken), words.Int(found.Seats)),
		note: words.Join(" · ", d.Shelf.Info(found.Rules).Name, stage, words.Raw(found.Addresses[0].String())),
	}
	if found.Password {
		entry.icon, entry.help = "lock", words.T("It needs a password.")
	}
	if found.Version != d.Version {
		entry.note = words.Join(" · ", entry.note, words.T("Version {0}", words.Raw(found.Version)))
	}
	if entry.show(u, id, r) {
		d.joinFound(found, false)
	}
	if u.Button(id+"/watch", watch, ui.Button{Icon: "eye", Weight: ui.Flat, Help: words.T("Watch this game without a seat.")}) {
		d.joinFound(found, true)
	}
}

func (d *joinDialog) showAddress(u *ui.UI, r ui.Rect, games []discovery.Found) {
	area := dialog.Labelled(u, &r, words.T("Or an address"), words.T("A machine's name, or an IPv4 or IPv6 address. Add :PORT if the host uses another port."))
	watch, join := area.CutRight(44).Middle(36, 36), area.CutRight(120)
	area.CutRight(ui.Gap)
	d.address = u.Entry("join/address", area, d.address, ui.Entry{Limit: longestAddress, Hint: words.Raw("192.168.1.20")})
	refusal := lan.CheckAddress(d.address)
	joining := u.Button("join/connect", join, ui.Button{Label: words.T("Join"), Refusal: refusal})
	watching := u.Button("join/watch", watch, ui.Button{Icon: "eye", Weight: ui.Flat, Help: words.T("Watch this game without a seat."), Refusal: refusal})
	switch enter := u.Key(ebiten.KeyEnter); {
	case enter && !u.Typing("join/address") && len(games) == 1:
		d.joinFound(games[0], false)
	case enter && u.Typing("join/address") && refusal != nil:
		d.Shell.Warn(refusal)
	case joining || watching || enter && u.Typing("join/address"):
		d.Shell.Settings.Address = strings.TrimSpace(d.address)
		d.join(lan.JoinConfig{Address: d.address, Watch: watching})
	}
}
