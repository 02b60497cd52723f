package lan

import (
	"path/filepath"
	"time"

	"coldfront/engine"
	"coldfront/engine/lan/internal/guest"
	"coldfront/engine/lan/internal/wire"
	"coldfront/engine/save"
)

// Folder is where LAN play keeps its files.
func Folder(home save.Home) string { return filepath.Join(home.Saves, "lan") }

// Resumable is an unfinished LAN game that this machine can host.
type Resumable struct {
	Path          string // for HostConfig.Resume
	GameID, Title string
	// Rescue marks a guest's copy, for hosting on when the host's machine is gone.
	Rescue  bool
	Saved   time.Time
	Rules   string
	Round   int
	Players []engine.Player
	Seat    engine.Seat // that was played here, or Neutral
	Err     error       // why it can't be opened
}

// Resumables lists the unfinished games in a folder, newest first.
func Resumables(folder string) []Resumable {
	entries, _ := save.NewStore(folder).List() // a folder that can't be listed offers nothing
	var games []Resumable
	for _, e := range entries {
		hosting, known := wire.ParseHosting(e.Hosting)
		if !known {
			hosting = wire.Hosting{Title: e.Name, Own: engine.Neutral}
		}
		if !e.Over {
			games = append(games, Resumable{
				Path: e.Path, GameID: hosting.ID, Title: hosting.Title, Rescue: hosting.Rescue,
				Saved: e.Saved, Rules: e.Rules, Round: e.Round, Players: e.Players, Seat: hosting.Own, Err: e.Err,
			})
		}
	}
	return games
}

// Delete removes the game's files.
func (r Resumable) Delete() error { return save.NewStore(filepath.Dir(r.Path)).Delete(r.Path) }

// Visit is a seat that this machine has in somebody's game. Joining with its
// Address, GameID and Name takes the seat again, and needs no password.
type Visit struct {
	Address, GameID, Name string
	Title                 string
	Joined                time.Time
}

// LastVisit returns the latest game that was joined, has started, and is not known to be over.
func LastVisit(folder string) (Visit, bool) {
	var latest Visit
	for _, t := range guest.Tickets(folder) {
		if t.Started && t.Address != "" && t.Joined.After(latest.Joined) {
			latest = Visit{Address: t.Address, GameID: t.Game, Name: t.Name, Title: t.Title, Joined: t.Joined}
		}
	}
	return latest, latest.Address != ""
}
