package cli

import (
	"log/slog"
	"net/netip"
	"os"
	"time"

	"coldfront/cmd/coldfront/internal/console"
	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

type serveCommand struct {
	Listen      string         `placeholder:"HOST:PORT" help:"Where to listen. The default is port 5959 of every interface."`
	Players     string         `placeholder:"LIST" help:"Who takes each seat: human, or a computer's level. The default is two people, and normal computers in any seats that must be filled."`
	Seed        *uint64        `placeholder:"N" help:"The seed of the dice. The default is a random one."`
	Day         *time.Duration `placeholder:"90s" help:"The real length of a game day at the live pace, from 24s to 24h."`
	TurnTimer   time.Duration  `placeholder:"TIME" help:"End a turn that lasts longer than this, such as 2m or 24h."`
	ReplyTimer  time.Duration  `placeholder:"TIME" help:"The time for a decision in another player's turn, such as a defender's. The default is 30s."`
	Password    string         `placeholder:"P" env:"COLDFRONT_PASSWORD" help:"Let in only those who know it."`
	Title       string         `placeholder:"TEXT" help:"The game's name in the list of games."`
	Save        string         `placeholder:"FILE" help:"Keep the game in this file, and play on from it if it exists."`
	NoDiscovery bool           `help:"Do not answer those who look for games on the LAN."`
	JSON        bool           `name:"json" help:"Write the log as JSON."`
	gameFlags   `embed:""`
}

func (c serveCommand) Run(p *program) error {
	stopped, release := console.Interrupted()
	defer release()
	cfg, err := c.config(p)
	if err != nil {
		return err
	}
	server, err := lan.Host(cfg)
	if err != nil && cfg.Resume != "" {
		return words.Errorf("{0}: {1}", words.Raw(c.Save), words.Of(err))
	} else if err != nil {
		return err
	}
	cfg.Log.Info("listening", "addresses", server.Addresses(), "port", server.Port(), "game", server.ID(), "save", server.File(), "resumed", cfg.Resume != "")
	if !c.NoDiscovery {
		if responder, err := discovery.Answer(discoveryAddress(server), server.Announcement); err != nil {
			cfg.Log.Warn("no discovery", "error", err)
		} else {
			defer func() { _ = responder.Close() }()
		}
	}
	select {
	case <-server.Done():
	case <-stopped.Done():
		release() // a second signal ends the program at once
	}
	if err := server.Close(); err != nil {
		return err
	}
	cfg.Log.Info("stopped")
	return nil
}

func (c serveCommand) config(p *program) (lan.HostConfig, error) {
	cfg := lan.HostConfig{
		Listen: c.Listen, Title: c.Title, Version: p.version, Open: rulesets.Open, Password: c.Password, TurnTimer: c.TurnTimer,
		ReplyTimer: c.ReplyTimer, Folder: lan.Folder(save.Folders()), File: c.Save, StartWhenFull: true, Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	}
	if c.JSON {
		cfg.Log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	if c.Save != "" {
		cfg.Folder = "" // so that the file stays when the game is over, wherever it is
	}
	if c.Day != nil {
		if cfg.Day = *c.Day; match.CheckDay(cfg.Day) != nil {
			return cfg, match.CheckDay(cfg.Day)
		}
	}
	// An empty file, as mktemp leaves one, holds nothing to lose.
	if info, err := os.Stat(c.Save); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		cfg.Resume = c.Save
		return cfg, nil
	}
	launch, err := playCommand{Players: c.Players, Seed: c.Seed, gameFlags: c.gameFlags}.newGame(p, false, engine.Human, engine.Human)
	if err == nil {
		cfg.Rules, cfg.Setup = launch.Rules, *launch.Setup
	}
	return cfg, err
}

// discoveryAddress keeps the answers to the network that the game listens on.
func discoveryAddress(server *lan.Server) string {
	switch own := server.Interface(); {
	case own.IsLoopback():
		return netip.AddrPortFrom(loopback, discovery.Port).String()
	case own.IsUnspecified():
		return discovery.DefaultAddress
	default:
		return netip.AddrPortFrom(own, discovery.Port).String()
	}
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})
