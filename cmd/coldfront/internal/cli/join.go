package cli

import (
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"regexp"
	"slices"

	"coldfront/cmd/coldfront/internal/console"
	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/lan/discovery"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

type joinCommand struct {
	Address     string  `arg:"" name:"HOST[:PORT]" help:"A machine's name, or an IPv4 or IPv6 address. The default port is 5959."`
	Name        string  `placeholder:"N" help:"Your name. Joining again under it takes your seat again."`
	Password    string  `placeholder:"P" env:"COLDFRONT_PASSWORD" help:"The game's password."`
	Watch       bool    `help:"Take no seat."`
	Bot         *string `placeholder:"LEVEL" help:"Let a computer of this level play the seat, without a window."`
	NoDiscovery bool    `help:"With --bot, do not look for the game on the LAN when its address stops answering."`
}

func (c joinCommand) Run(p *program) error {
	if err := lan.CheckAddress(c.Address); err != nil {
		return err
	}
	cfg := lan.JoinConfig{
		Address: c.Address, Name: c.Name, Password: c.Password, Watch: c.Watch,
		Version: p.version, Folder: lan.Folder(save.Folders()), Open: rulesets.Open,
	}
	if c.Bot == nil {
		return p.window(Launch{Version: p.version, Join: &cfg})
	}
	// The host's rule set is not known yet, but a misspelt level should not cost a seat.
	rules, err := rulesFlag{}.open(p)
	if err != nil {
		return err
	}
	levels, err := parseLevels(*c.Bot, rules.Info().Levels)
	if err != nil {
		return err
	} else if len(levels) > 1 {
		return words.Errorf("A bot plays one seat, so --bot takes one level.")
	}
	if cfg.Bot = levels[0]; !c.NoDiscovery {
		cfg.Find = lan.Finder(c.searched)
	}
	client := lan.Join(cfg)
	defer client.Close()
	return followBot(client, p)
}

// followBot logs how a bot fares, and prints how its game ends.
func followBot(client *lan.Client, p *program) error {
	stopped, release := console.Interrupted()
	defer release()
	log, phase := slog.New(slog.NewTextHandler(os.Stderr, nil)), lan.Connecting
	for {
		select {
		case <-stopped.Done():
			return nil
		case <-client.Changed():
		}
		for _, refusal := range client.Refusals() {
			log.Warn("refused", "reason", refusal)
		}
		switch state := client.State(); {
		case state.Outcome != nil:
			fmt.Fprintln(p.out, verdict(state))
			return nil
		case state.Phase == lan.NeedsPassword && state.Reason.IsZero():
			return words.Errorf("This game needs a password. Give it with --password.")
		case state.Phase == lan.NeedsPassword || state.Phase == lan.Ended:
			return &words.Error{Text: state.Reason}
		case state.Phase == phase:
		case state.Phase == lan.Reconnecting:
			phase = state.Phase
			log.Warn("reconnecting", "reason", state.Reason.String())
		default:
			phase = state.Phase
			log.Info("joined", "address", state.Address, "name", state.Name, "seat", state.Seat, "started", state.Started)
		}
	}
}

func verdict(state lan.State) string {
	var winners []words.Text
	for seat, place := range state.Seats {
		if slices.Contains(state.Outcome.Winners, engine.Seat(seat)) {
			winners = append(winners, words.Raw(place.Name))
		}
	}
	if len(winners) == 0 {
		return words.T("Nobody has won. {0}", state.Outcome.Reason).String()
	}
	return words.T("Winner: {0}. {1}", words.Join(", ", winners...), state.Outcome.Reason).String()
}

var thisMachine = regexp.MustCompile(`(?i)^\W*(\w+://)?(localhost\b|127\.|\[?::1\b)`)

// searched is the LAN, or only this machine if that is where the game was.
func (c joinCommand) searched() []netip.AddrPort {
	if thisMachine.MatchString(c.Address) {
		return []netip.AddrPort{netip.AddrPortFrom(loopback, discovery.Port)}
	}
	return discovery.Everywhere()
}
