package party

import (
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/shelf"
)

// Reach is the part of the network that LAN play uses.
type Reach struct {
	Interface string // that a host listens on; empty for all
	Announce  string // where a host hears queries
	Ask       func() []netip.AddrPort
}

// WholeLAN reaches every interface.
var WholeLAN = Reach{Announce: discovery.DefaultAddress, Ask: discovery.Everywhere}

// Venue starts parties. It opens no socket until it is asked for one.
type Venue struct {
	Shell   *game.Shell
	Version string
	Folder  string // of lan's files
	Store   *save.Store
	Shelf   *shelf.Shelf
	Reach   Reach
	Seed    func() uint64
	// Joined takes a new party over, and must close it in the end.
	Joined func(*Party)
}

func (v *Venue) name() string { return strings.TrimSpace(v.Shell.Settings.Name) }

// showName edits the player's name. It is stored only when it is put to use.
func showName(u *ui.UI, list *ui.Rect, name *string) {
	area := dialog.Labelled(u, list, words.T("Your name"), words.T("The others see it, and it finds your seat again after a break."))
	*name = u.Entry("party/name", area, *name, ui.Entry{Limit: engine.MaxNameLength, Hint: words.T("Type a name")})
}

// Join connects to a host.
func (v *Venue) Join(cfg lan.JoinConfig) {
	cfg.Version, cfg.Folder, cfg.Open, cfg.Find = v.Version, v.Folder, rulesets.Open, lan.Finder(v.Reach.Ask)
	v.Joined(&Party{venue: v, client: lan.Join(cfg), sought: cfg})
}

// Rejoin takes a seat again.
func (v *Venue) Rejoin(visit lan.Visit) {
	v.Join(lan.JoinConfig{Address: visit.Address, GameID: visit.GameID, Name: visit.Name})
}

// host opens a game. Port 0 is the usual one, or the one that a resumed game had.
func (v *Venue) host(cfg lan.HostConfig, port int) {
	cfg.Version, cfg.Folder, cfg.Open, cfg.Choose = v.Version, v.Folder, rulesets.Open, v.Shelf.Rules
	if cfg.Listen = v.Reach.Interface; port != 0 {
		cfg.Listen = net.JoinHostPort(v.Reach.Interface, strconv.Itoa(port))
	}
	server, err := lan.Host(cfg)
	if taken, ok := errors.AsType[*lan.PortError](err); ok && taken.Free != 0 {
		free := words.Raw(strconv.Itoa(taken.Free))
		v.Shell.Push(&dialog.Message{
			Title: words.T("The port is taken"), Confirm: words.T("Use {0}", free), Harmless: true, Confirmed: func() { v.host(cfg, taken.Free) },
			Text: words.T("Another program, perhaps another game, is using port {0}. Port {1} is free, and guests find the game there just the same.", words.Raw(strconv.Itoa(taken.Port)), free),
		})
		return
	}
	if err != nil {
		v.Shell.Warn(err)
		return
	}
	p := &Party{venue: v, server: server, client: server.Join(v.name())}
	p.announcer, err = discovery.Answer(v.Reach.Announce, server.Announcement)
	v.Shell.Warn(err)
	v.Joined(p)
}
