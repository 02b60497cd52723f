package cases

import (
	"io/fs"
	"path/filepath"
	"testing"
	"time"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/coldwar"
	"coldfront/engine/coldwar/internal/data"
	"coldfront/engine/coldwar/internal/play"
	"coldfront/engine/lan"
	"coldfront/engine/match"
	"coldfront/engine/save"
)

// patience is far beyond what any wait needs, even on a loaded machine.
const patience = 2 * time.Minute

// guest is a player at the far end of a socket.
type guest struct {
	*lan.Client
	last    match.Update
	events  []engine.Event
	answers []error
}

func (p *guest) await(t *testing.T, what string, reached func() bool) {
	t.Helper()
	for timeout := time.After(patience); ; {
		for _, p.last = range p.Link().Poll() {
			for _, event := range p.last.Events {
				if _, ofTheMatch := event.(engine.Frame); !ofTheMatch {
					p.events = append(p.events, event)
				}
			}
			if p.last.Answer {
				p.answers = append(p.answers, p.last.Refusal)
			}
		}
		if reached() {
			return
		}
		select {
		case <-p.Changed():
		case <-timeout:
			t.Fatalf("still waiting for %s: %s", what, p.State().Reason)
		}
	}
}

// party is a game over LAN, and a local one with the same seed that is never interrupted.
type party struct {
	*game
	set     engine.RuleSet
	server  *lan.Server
	guests  []*guest
	folders []string // where each guest keeps the token of its seat
	notices []engine.Notice
}

func (p *party) open(string, fs.FS) (engine.RuleSet, error) { return p.set, nil }

// host starts a server on a loopback port, and seats four guests.
func (p *party) host(cfg lan.HostConfig) {
	cfg.Listen, cfg.Open, cfg.ReplyTimer = "127.0.0.1:0", p.open, patience
	var err error
	if p.server, err = lan.Host(cfg); err != nil {
		p.t.Fatal(err)
	}
	for seat, folder := range p.folders {
		player := &guest{Client: lan.Join(lan.JoinConfig{Address: p.server.Addresses()[0], Folder: folder, Open: p.open})}
		p.guests = append(p.guests, player)
		player.await(p.t, "a seat", func() bool { return player.State().Seat == engine.Seat(seat) })
	}
	p.catchUp()
}

func (p *party) close() {
	if err := p.server.Close(); err != nil {
		p.t.Error(err)
	}
	for _, player := range p.guests {
		player.Close()
	}
	p.guests = nil
}

// catchUp requires every guest to come to the view and the events of the local game.
func (p *party) catchUp() {
	p.t.Helper()
	for seat, player := range p.guests {
		want := heard(p.notices, engine.Seat(seat))
		player.await(p.t, "the events", func() bool { return len(player.events) >= len(want) })
		for i, event := range player.events {
			if i >= len(want) || encode(p.t, event) != encode(p.t, want[i]) {
				p.fail("seat %d has heard %T%+v, and in the local game %+v", seat, event, event, want[min(i, len(want)-1)])
			}
		}
		view := encode(p.t, p.View(engine.Seat(seat)))
		player.await(p.t, "the local game's view", func() bool { return encode(p.t, player.last.View) == view })
	}
}

func (p *party) submit(text string) (engine.Order, error) {
	p.line = line{"over LAN", text}
	order := p.order(text)
	player := p.guests[p.seat]
	player.answers = nil
	player.Link().Submit(player.last.Seq, order)
	player.await(p.t, "an answer", func() bool { return len(player.answers) > 0 })
	return order, player.answers[0]
}

func (p *party) send(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		order, err := p.submit(text)
		if err != nil {
			p.fail("refused: %v", err)
		}
		p.last = engine.Result{}
		p.give(p.seat, order)
		p.notices = append(p.notices, p.last.Notices...)
		p.catchUp()
	}
}

func TestAnAssaultOverLANResumesDuringTheChoiceOfCasualties(t *testing.T) {
	set, err := coldwar.Open(assets.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	setup := engine.Setup{Players: set.Info().Seated(engine.Human, engine.Human, engine.Human, engine.Human), Seed: 1}
	local, begun, err := play.New(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	p := &party{game: &game{t: t}, set: set, notices: begun.Notices}
	p.Game = local
	for range data.Powers {
		p.folders = append(p.folders, t.TempDir())
	}
	file := filepath.Join(t.TempDir(), "assault"+save.Extension)
	p.host(lan.HostConfig{Rules: set, Setup: setup, File: file, StartWhenFull: true})
	defer p.close()

	p.send("usa: ask me about casualties",
		"place 5 infantry, 2 tank, 1 fighter in soviet-far-east", "end phase", "end phase", "end phase",
		"move 2 infantry, 1 tank from soviet-far-east to south-korea, declaring war",
		"move 2 fighter, 1 bomber from soviet-far-east to south-korea",
		"confirm", "fight in south-korea")
	p.expect("usa is asked about casualties")
	p.expect("south-korea has 3 infantry, 1 tank, warsaw 2 infantry, 1 tank, 2 fighter, 1 bomber")

	p.close()
	p.host(lan.HostConfig{Resume: file, File: file})
	if _, err := p.submit("warsaw: lose usa 1 tank"); err == nil {
		t.Error("the attacker may choose the defender's casualties")
	}
	// The default would keep the tank for last.
	p.send([]string{"lose 1 tank", "lose 1 tank, 1 infantry", "lose 1 tank, 2 infantry"}[p.Toll()-1])
	for p.Battle != nil {
		p.send("time out")
	}
	p.expect("south-korea is warsaw's")
	p.expect("sz-sea-of-japan has warsaw 1 cruiser, 2 sub, 2 transport")
}
