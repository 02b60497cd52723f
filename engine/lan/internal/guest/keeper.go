package guest

import (
	"crypto/rand"
	"encoding/json"
	"io"
	mathrand "math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"coldfront/engine"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

const (
	ticketEnding    = ".seat"
	longestTicket   = 16 << 10
	chorePause      = time.Second
	mostNameless    = 64
	unusedTicketAge = 90 * 24 * time.Hour
)

// Ticket is a file by which a player takes their seat again.
type Ticket struct {
	Game    string    `json:"game"`
	Name    string    `json:"name"`
	Token   string    `json:"token"`
	Lock    wire.Lock `json:"password,omitzero"`
	Address string    `json:"address,omitempty"` // none for the host's own
	Title   string    `json:"title"`
	Started bool      `json:"started,omitempty"`
	Joined  time.Time `json:"joined"`
}

// Tickets returns those in a folder, by path.
func Tickets(folder string) map[string]Ticket {
	tickets := map[string]Ticket{}
	files, _ := os.ReadDir(folder) // without the folder there are none
	for _, file := range files {
		if file.Type().IsRegular() && strings.HasSuffix(file.Name(), ticketEnding) {
			path := filepath.Join(folder, file.Name())
			if ticket, ok := readTicket(path); ok {
				tickets[path] = ticket
			}
		}
	}
	return tickets
}

func readTicket(path string) (ticket Ticket, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return ticket, false
	}
	defer func() { _ = file.Close() }()
	err = json.NewDecoder(io.LimitReader(file, longestTicket)).Decode(&ticket)
	ticket.Title = wire.Plain(ticket.Title, wire.LongestTitle)
	return ticket, err == nil && ticket.Token != ""
}

// keeper writes a guest's files. Without a folder it keeps nothing.
type keeper struct {
	folder        string
	stem          string       // of the files of this game and name
	slot          *flock.Flock // that a guest without a name holds
	alias         string       // a second ticket, under the name that the seat has
	chores        chan func()  // the one that waits its turn
	closing, done chan struct{}
}

func newKeeper(folder string) *keeper {
	k := &keeper{folder: folder, chores: make(chan func(), 1), closing: make(chan struct{}), done: make(chan struct{})}
	go k.work()
	return k
}

func (k *keeper) work() {
	defer close(k.done)
	for chore := range k.chores {
		// A round begins with a burst of steps, which come first.
		select {
		case <-k.closing:
		case <-time.After(chorePause/2 + mathrand.N(chorePause/2)):
		}
		select {
		case newer, ok := <-k.chores:
			if ok {
				chore = newer
			}
		default:
		}
		chore()
	}
}

// later has a chore done in the background, in place of any that still waits there.
func (k *keeper) later(chore func()) {
	select {
	case <-k.chores:
	default:
	}
	k.chores <- chore
}

func (k *keeper) close() {
	close(k.chores)
	close(k.closing)
	<-k.done
	k.release()
}

func (k *keeper) release() {
	if k.slot != nil {
		_ = k.slot.Unlock()
		_ = os.Remove(k.slot.Path())
		k.slot = nil
	}
}

// stemOf is a hash, since neither a game's id nor a name may become a path.
func (k *keeper) stemOf(game, name string) string {
	return filepath.Join(k.folder, "guest-"+wire.KeyOf(game+"\x00"+strings.ToLower(name)))
}

// ticket returns the one that is kept for a game and a name, or else a new
// one. A spectator always gets a new one, so as to displace no player.
func (k *keeper) ticket(game, name string, watching bool) Ticket {
	fresh := Ticket{Game: game, Name: name, Token: rand.Text(), Joined: time.Now()}
	k.release()
	if k.stem, k.alias = "", ""; k.folder == "" || watching {
		return fresh
	}
	k.stem = k.stemOf(game, name)
	// Guests without names, such as several bots, each take the first ticket that no running one holds.
	for n := 0; name == "" && n < mostNameless && os.MkdirAll(k.folder, 0o755) == nil; n++ {
		k.stem = k.stemOf(game, "\x00"+strconv.Itoa(n))
		slot := flock.New(k.stem + ".lock")
		if locked, err := slot.TryLock(); locked || err != nil {
			k.slot = slot
			break
		}
	}
	if kept, ok := readTicket(k.stem + ticketEnding); ok {
		return kept
	}
	k.prune()
	// The token is on disk before it can win a seat. If that fails, so does keepTicket, which says so.
	_ = k.keep(fresh, name)
	return fresh
}

// prune removes the tickets of games that never started for this guest.
func (k *keeper) prune() {
	for path, ticket := range Tickets(k.folder) {
		if !ticket.Started && time.Since(ticket.Joined) > unusedTicketAge {
			_ = os.Remove(path)
		}
	}
}

func (k *keeper) keep(ticket Ticket, seatName string) error {
	if k.folder == "" {
		return nil
	}
	named := k.stemOf(ticket.Game, seatName)
	if k.stem == "" {
		k.stem, ticket.Name = named, seatName
	}
	text, err := json.Marshal(ticket)
	if err == nil {
		err = save.WriteFile(k.stem+ticketEnding, text)
	}
	// The alias serves somebody who renames their seat, and comes back under the new name.
	if err == nil && named != k.stem && ticket.Name != "" && ticket.Started {
		k.alias = named
		err = save.WriteFile(named+ticketEnding, text)
	}
	return err
}

// forget removes the files of a game that is over for this guest.
func (k *keeper) forget() {
	stems := []string{k.stem, k.alias}
	k.later(func() {
		for _, stem := range stems {
			if stem != "" {
				_ = os.Remove(stem + ticketEnding)
				_ = os.Remove(stem + save.Extension)
			}
		}
	})
}

func (g *Guest) keepTicket() {
	s := g.State()
	if s.Room.You.Seat == engine.Neutral || s.Outcome != nil {
		return
	}
	g.ticket.Title, g.ticket.Started, g.ticket.Joined = s.Room.Title, s.Room.Started, time.Now()
	if g.ticket.Address = s.Address; g.cfg.Local {
		g.ticket.Address = ""
	}
	if err := g.keeper.keep(g.ticket, s.Room.You.Name); err != nil {
		g.update(func(*State) {
			g.refuse(words.Errorf("Your seat cannot be noted down, so it is lost if this program stops: {0}", words.Of(err)))
		})
	}
}
