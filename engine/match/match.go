// Package match is the one authority over a game: it takes every order, runs
// the clock and the computer players, keeps the history and tells each seat
// what it may know. Solo, hot-seat and LAN play differ only in the Link.
package match

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"coldfront/engine"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

// The real length of a game day at the Live pace.
const (
	DefaultDay  = 90 * time.Second
	ShortestDay = 24 * time.Second
	LongestDay  = 24 * time.Hour
)

const hoursInDay = 24

// Config is how a match meets the world. Every field may be left out.
type Config struct {
	// Autosave runs in the background, one call at a time. Its error reaches
	// every link as a Warning.
	Autosave func(*save.Game) error
	// Crashed is called once, on another goroutine, if the rules or a computer
	// panic. Play has stopped, and last is the state before the fault, or nil if
	// even that can't be had. Close waits for it, so it must not call Close.
	Crashed func(cause error, stack []byte, last *save.Game)
	// Day is the real length of a game day at the Live pace.
	Day time.Duration
	// Hours stands in for the real clock: each value is one game hour.
	Hours <-chan time.Time
	// Paused starts the match as after SetPaused.
	Paused bool
	// Wake gets a value, if it has room for one, whenever a link has something to poll.
	Wake chan<- struct{}
}

// Match is a game being played. Its methods are safe on any goroutine.
type Match struct {
	id    string
	rules engine.RuleSet
	setup engine.Setup
	cfg   Config
	// firstLink stands in for the links until one joins.
	firstLink attention

	inbox   inbox
	paused  atomic.Bool
	wake    chan struct{} // a request, a poll or a pause needs a look
	faults  chan error    // from other goroutines than the referee's
	stop    chan struct{}
	saves   chan moment // the one autosave that waits its turn
	running sync.WaitGroup
	close   func() error

	// mu is never held while an order is applied, a computer thinks or a file is written.
	mu      sync.Mutex
	latest  moment // a copy, which a panic in mid-step cannot spoil
	seqs    [engine.MaxSeats]int
	undoers engine.Audience
	links   []*link
	// trouble is what a link that joins now is warned of: a crash, or else the latest autosave's failure.
	trouble error
}

// moment is a game between two steps.
type moment struct {
	game    engine.Game
	history save.History
	tableau engine.Tableau // that the history's frames end in
}

// Start begins a new game.
func Start(rules engine.RuleSet, setup engine.Setup, cfg Config) (m *Match, err error) {
	defer catch(&err)
	if err := rules.Info().Check(setup); err != nil {
		return nil, err
	}
	game, opening, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	from := moment{game: game, tableau: replay(rules, save.History{})}
	from.open(from.framed(rules, setup, opening.Notices))
	return launch(&save.Game{ID: save.NewID(), Rules: rules, Setup: setup}, from, cfg)
}

// Resume plays on from a save. What was done before it cannot be undone.
func Resume(saved *save.Game, cfg Config) (m *Match, err error) {
	defer catch(&err)
	game, err := saved.Rules.Load(saved.Snapshot)
	if err != nil {
		return nil, err
	}
	from := moment{game, saved.History, replay(saved.Rules, saved.History)}
	// A position that no match has played up to has no frames yet.
	if missing := from.framed(saved.Rules, saved.Setup, nil); len(missing) > 0 {
		from.open(missing)
	}
	return launch(saved, from, cfg)
}

// open records what comes before the match's first step.
func (at *moment) open(notices []engine.Notice) {
	status := at.game.Status()
	at.history = at.history.With(save.Record{Seat: engine.Neutral, Round: status.Round, Hour: status.Hour, Notices: notices})
}

// CheckDay says why a game day cannot last that long.
func CheckDay(day time.Duration) error {
	if day < ShortestDay || day > LongestDay {
		return words.Errorf("A game day lasts from 24 seconds to 24 hours, not {0}.", words.Raw(day.String()))
	}
	return nil
}

func launch(game *save.Game, from moment, cfg Config) (*Match, error) {
	cfg.Day = cmp.Or(cfg.Day, DefaultDay)
	if err := CheckDay(cfg.Day); err != nil {
		return nil, err
	}
	crew, err := newCrew(game.Rules, game.Setup)
	if err != nil {
		return nil, err
	}
	m := &Match{
		id: game.ID, rules: game.Rules, setup: copySetup(game.Setup), cfg: cfg, seqs: game.Seqs,
		wake: make(chan struct{}, 1), faults: make(chan error, 1), stop: make(chan struct{}), saves: make(chan moment, 1),
		latest: from.copied(),
	}
	m.close = sync.OnceValue(m.shutDown)
	m.paused.Store(cfg.Paused)
	m.firstLink = attend(from.game.Status().Round, waitForFirstPoll)
	r := &referee{m: m, moment: from, crew: crew, thoughts: make(chan thought, 1)}
	m.autosave(from.copied())
	m.running.Go(r.run)
	m.running.Go(m.keepSaving)
	return m, nil
}

func copySetup(setup engine.Setup) engine.Setup {
	setup.Players, setup.Options = slices.Clone(setup.Players), maps.Clone(setup.Options)
	return setup
}

// Rules returns the rule set being played.
func (m *Match) Rules() engine.RuleSet { return m.rules }

// Setup returns what the game was started with.
func (m *Match) Setup() engine.Setup { return copySetup(m.setup) }

// SetPaused stops or restarts the Live clock and the computers. People can still give orders.
func (m *Match) SetPaused(paused bool) {
	m.paused.Store(paused)
	m.nudge()
}

func (m *Match) nudge() { signal(m.wake) }

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Capture returns the game as it stands after the last whole step. It waits
// for no computer, and works after a crash or Close.
func (m *Match) Capture() (*save.Game, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	saved, err := m.freeze(m.latest)
	if err == nil {
		saved.Seqs = m.seqs
	}
	return saved, err
}

func (m *Match) freeze(at moment) (saved *save.Game, err error) {
	defer catch(&err)
	snapshot, err := at.game.Snapshot()
	if err != nil {
		return nil, err
	}
	return &save.Game{ID: m.id, Rules: m.rules, Setup: m.Setup(), Snapshot: snapshot, Status: at.game.Status(), History: at.history}, nil
}

// Close settles the orders already submitted, stops the match, and returns the
// error of a last autosave. A computer in mid-thought is not waited for: its
// goroutine ends with the thought. Later calls return the same error.
func (m *Match) Close() error { return m.close() }

func (m *Match) shutDown() error {
	close(m.stop)
	m.running.Wait()
	if m.cfg.Autosave == nil {
		return nil
	}
	return m.store(m.Capture())
}

func (m *Match) seated(seat engine.Seat) bool { return seat >= 0 && int(seat) < len(m.setup.Players) }
