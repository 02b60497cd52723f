package lan

import (
	"path/filepath"
	"time"

	"coldfront/engine"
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
func Resumables(folder string) []Resumable { return nil }

// Delete removes the game's files.
func (r Resumable) Delete() error { return nil }

// Visit is a seat that this machine has in somebody's game. Joining with its
// Address, GameID and Name takes the seat again, and needs no password.
type Visit struct {
	Address, GameID, Name string
	Title                 string
	Joined                time.Time
}

// LastVisit returns the latest game that was joined, has started, and is not known to be over.
func LastVisit(folder string) (Visit, bool) { return Visit{}, false }
