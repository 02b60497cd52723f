package save

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// keptTurns is how many autosaves a game has, each of another turn.
	keptTurns = 5
	// recentGames is how many games keep them all. Older games keep their latest.
	recentGames = 5
)

// Autosave writes a game over its autosave of the same turn, or else beside the
// others, and then drops the oldest. Every game keeps at least its latest.
func (s *Store) Autosave(g *Game) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	prefix := autosavePrefix(g.ID)
	stem := prefix + strconv.Itoa(g.turn())
	// If the folder can't be listed, writing to it is still worth a try.
	earlier, _ := s.list(func(file string) bool { return strings.HasPrefix(file, prefix) && autosaveFile.MatchString(file) })
	earlier = slices.DeleteFunc(earlier, func(e Entry) bool { return e.Err != nil || !e.Auto || e.game != g.ID })

	now := s.now()
	if len(earlier) > 0 && !now.After(earlier[0].Saved) {
		// The clock was set back, and this one must still count as the newest.
		now = earlier[0].Saved.Add(time.Millisecond)
	}
	path := s.vacant(stem)
	sameTurn := slices.IndexFunc(earlier, func(e Entry) bool { return hasStem(filepath.Base(e.Path), stem) && e.intact() })
	if sameTurn >= 0 {
		path = earlier[sameTurn].Path
	}
	if err := s.write(path, g, label{Kind: auto, Saved: now}); err != nil {
		return err
	}
	switch {
	case len(earlier) == 0:
		s.thinOldGames(g.ID)
	case sameTurn < 0:
		dropAllBut(keptTurns-1, earlier)
	}
	return nil
}

// thinOldGames keeps the folder from growing by a handful of files with each game.
func (s *Store) thinOldGames(current string) {
	entries, _ := s.list(autosaveFile.MatchString)
	games, autosaves := []string{current}, map[string][]Entry{}
	for _, entry := range entries {
		if entry.Err != nil || !entry.Auto || entry.game == current {
			continue
		}
		if autosaves[entry.game] == nil {
			games = append(games, entry.game)
		}
		autosaves[entry.game] = append(autosaves[entry.game], entry)
	}
	for _, game := range games[min(len(games), recentGames):] {
		dropAllBut(1, autosaves[game])
	}
}

// dropAllBut deletes all intact saves but the first few. A damaged file is
// neither deleted nor counted.
func dropAllBut(kept int, newestFirst []Entry) {
	if len(newestFirst) <= kept {
		return
	}
	for _, entry := range newestFirst {
		if !entry.intact() {
			continue
		}
		if kept--; kept < 0 {
			// One that stays does no harm, and the next rotation tries again.
			_ = os.Remove(entry.Path)
		}
	}
}
