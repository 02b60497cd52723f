package guest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/words"
)

const (
	dialTime    = 4 * time.Second
	silenceTime = 10 * time.Second
	// A first connection is tried for this long, since the host may be starting too.
	firstPatience               = 4 * time.Second
	shortestPause, longestPause = 20 * time.Millisecond, time.Second
)

// final is a failure that another try would only repeat.
type final struct{ error }

// stayConnected returns why it has given up.
func (g *Guest) stayConnected() error {
	began, pause := time.Now(), shortestPause
	for {
		err := g.tryEverywhere()
		if g.ctx.Err() != nil {
			return err
		}
		if failure, ok := errors.AsType[final](err); ok {
			return failure.error
		}
		state := g.State()
		reason, _ := errors.AsType[*wire.Reason](err)
		if reason != nil {
			err = reason.Unwrap()
		}
		switch code := codeOf(reason); {
		case state.Outcome != nil:
			return &words.Error{Text: state.Outcome.Reason}
		case code == wire.Password:
			g.askPassword(err)
			continue
		case code == wire.Kicked:
			g.keeper.forget()
			return err
		case slices.Contains([]wire.Code{wire.Version, wire.Replaced, wire.Closed, wire.Full}, code) || g.cfg.Local:
			return err
		case !g.greeted && time.Since(began) > firstPatience:
			return err
		}
		if state.Phase == Lobby || state.Phase == Playing {
			pause = shortestPause
		}
		g.lose(err)
		select {
		case <-g.ctx.Done():
		case <-time.After(pause/2 + rand.N(pause/2)): // guests who were cut off together come back apart
		}
		pause = min(2*pause, longestPause)
	}
}

func codeOf(reason *wire.Reason) wire.Code {
	if reason == nil {
		return ""
	}
	return reason.Code
}

func (g *Guest) lose(cause error) {
	g.update(func(s *State) {
		// What ended the connection says more than the failed tries after it.
		if s.Phase != Reconnecting {
			s.Reason = words.Of(cause)
		}
		if g.admitted {
			s.Phase = Reconnecting
		}
	})
}

func (g *Guest) askPassword(refusal error) {
	g.update(func(s *State) {
		if s.Phase, s.Reason = NeedsPassword, (words.Text{}); g.cfg.Password != "" {
			s.Reason = words.Of(refusal)
		}
	})
	select {
	case <-g.ctx.Done():
	case g.cfg.Password = <-g.passwords:
		g.ticket.Lock = wire.Lock{}
	}
}

// tryEverywhere tries the last address and, if the game is not there, wherever it is found.
func (g *Guest) tryEverywhere() error {
	state := g.State()
	reached, err := g.visit(state.Address)
	if reached || g.cfg.Find == nil || state.GameID == "" || g.ctx.Err() != nil {
		return err
	}
	for _, address := range g.cfg.Find(g.ctx, state.GameID) {
		if reached, err := g.visit(address); reached {
			return err
		}
	}
	return err
}

// visit holds one connection to its end. reached says whether the game was at that address.
func (g *Guest) visit(address string) (reached bool, err error) {
	ctx, cancel := context.WithTimeout(g.ctx, dialTime)
	socket, err := g.cfg.Dial(ctx, address)
	if cancel(); err != nil {
		return false, unreachable(address, err)
	}
	conn := wire.NewConn(socket, wire.LongestMessage)
	defer conn.Close()
	defer conn.FinishWithin(goodbye)
	defer context.AfterFunc(g.ctx, func() { conn.FinishWithin(goodbye) })()

	first, err := wire.Read[wire.Message](conn, silenceTime)
	greeting, state := first.Greeting, g.State()
	switch {
	case err != nil || greeting == nil:
		return false, words.Errorf("What answers at {0} is not a game of Cold Front.", words.Raw(address))
	// A host that starts afresh has a new id, and its lobby is as good as the old one.
	case state.GameID != "" && greeting.Game != state.GameID && (!g.greeted || state.View != nil):
		return false, words.Errorf("{0} hosts another game now.", words.Raw(address))
	case greeting.Protocol != wire.Protocol:
		return true, wire.Mismatch(*greeting, wire.Hello{Protocol: wire.Protocol, Version: g.cfg.Version})
	}
	g.greeted = true
	g.update(func(s *State) { s.Address, s.GameID = address, greeting.Game })
	conn.Send(wire.Line(wire.Request{Hello: g.hello(*greeting, state)}))
	return true, g.follow(conn, *greeting)
}

func unreachable(address string, cause error) error {
	lookup, _ := errors.AsType[*net.DNSError](cause)
	if worded, ok := errors.AsType[*words.Error](cause); ok {
		return final{worded}
	} else if lookup != nil && lookup.IsNotFound {
		return words.Errorf("No machine called {0} was found.", words.Raw(lookup.Name))
	}
	return words.Errorf("No game answers at {0}. Check the address, and that the host's firewall lets the game through.", words.Raw(address))
}

func (g *Guest) hello(greeting wire.Greeting, state State) *wire.Hello {
	if g.ticket.Game != greeting.Game || g.ticket.Token == "" {
		g.ticket = g.keeper.ticket(greeting.Game, g.cfg.Name, g.cfg.Watch)
	}
	if greeting.Salt != "" && g.cfg.Password != "" && g.ticket.Lock.Salt != greeting.Salt {
		g.ticket.Lock = wire.Derive(g.cfg.Password, greeting.Salt)
	}
	hello := &wire.Hello{Protocol: wire.Protocol, Version: g.cfg.Version, Name: state.Room.You.Name, Token: g.ticket.Token, Watch: g.cfg.Watch, Have: g.past.have(), Splices: true}
	if g.admitted {
		hello.Watch = state.Room.You.Seat == engine.Neutral
	}
	if greeting.Salt != "" && g.ticket.Lock.Salt == greeting.Salt {
		hello.Proof = g.ticket.Lock.Proof(greeting.Challenge)
	}
	return hello
}

// follow takes in the host's messages until the connection ends.
func (g *Guest) follow(conn *wire.Conn, greeting wire.Greeting) error {
	var beating sync.WaitGroup
	over := make(chan struct{})
	beating.Go(func() { beat(conn, over) })
	defer func() {
		close(over)
		beating.Wait()
		g.mu.Lock()
		wasSynced := g.synced
		g.conn, g.synced = nil, false
		g.mu.Unlock()
		if g.past.coming = nil; wasSynced {
			g.keepRescue()
		}
	}()
	for {
		message, err := wire.Read[wire.Message](conn, silenceTime)
		if fault, ok := errors.AsType[*wire.Reason](err); ok && fault.Code == wire.Garbage {
			return g.misunderstood(greeting, fault)
		}
		switch {
		case err != nil:
			return words.Errorf("The connection to the host was lost.")
		case message.Bye != nil:
			return message.Bye
		}
		if err := g.take(conn, message); err != nil {
			return g.misunderstood(greeting, err)
		}
	}
}

func (g *Guest) misunderstood(greeting wire.Greeting, cause error) error {
	return final{words.Errorf("This version ({0}) does not understand the host's ({1}): {2}",
		words.Raw(cmp.Or(g.cfg.Version, "?")), words.Raw(wire.Plain(greeting.Version, wire.LongestTitle)), wire.Tame(words.Of(cause)))}
}

func beat(conn *wire.Conn, over <-chan struct{}) {
	ticker := time.NewTicker(wire.BeatEvery)
	defer ticker.Stop()
	for {
		select {
		case <-over:
			return
		case <-ticker.C:
			conn.Send(wire.Line(wire.Request{Beat: &wire.Empty{}}))
		}
	}
}

func (g *Guest) take(conn *wire.Conn, m wire.Message) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules failed on its message: %v", cause)
		}
	}()
	switch {
	case m.Welcome != nil:
		return g.welcome(conn, *m.Welcome)
	case !g.admitted:
	case m.Room != nil:
		return g.enter(*m.Room)
	case m.History != nil:
		return g.past.expect(m.History)
	case m.Sync != nil:
		return g.sync(*m.Sync)
	case m.Step != nil:
		return g.step(*m.Step)
	case m.Said != nil:
		g.hear(*m.Said)
	case m.Clock != nil:
		g.update(func(s *State) { s.Clock, s.ClockSet = *m.Clock, time.Now() })
	case m.Refused != nil:
		g.update(func(*State) { g.answer(m.Refused.Unwrap()) })
	case m.Error != nil:
		g.update(func(*State) { g.refuse(m.Error.Unwrap()) })
	case m.Warning != nil:
		g.warn(m.Warning.Unwrap())
	}
	return nil
}

func (g *Guest) welcome(conn *wire.Conn, w wire.Welcome) (err error) {
	state := g.State()
	rules := state.Rules
	if rules == nil || state.View == nil && (rules.Info().ID != w.Rules || !maps.Equal(rules.Data(), w.Data)) {
		files := fstest.MapFS{}
		for name, text := range w.Data {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if rules, err = g.cfg.Open(w.Rules, files); err != nil {
			return err
		}
	}
	g.admitted = true
	g.update(func(s *State) { s.Rules, s.Clock, g.conn = rules, wire.Clock{}, conn })
	return nil
}
