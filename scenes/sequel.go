package scenes

import (
	"time"

	"coldfront/engine/lan"
	"coldfront/engine/rulesets"
	"coldfront/engine/words"
	"coldfront/scenes/internal/table"
)

// sequel is what Continue takes up.
type sequel struct {
	when  time.Time
	about words.Text
	open  func()
}

// sequel is the game that was played last: alone, as a host or as a guest.
func (a *app) sequel() (latest *sequel) {
	offer := func(s sequel) {
		if latest == nil || s.when.After(latest.when) {
			latest = &s
		}
	}
	if entry, ok := a.store.Resumable(); ok {
		offer(sequel{entry.Saved, words.Join("\n", a.describe(entry), table.Names(a.shelf.Info(entry.Rules), entry.Players)), a.continueGame})
	}
	visit, visited := lan.LastVisit(a.venue.Folder)
	rejoin := sequel{visit.Joined, words.T("Go back to “{0}” on the LAN, as {1}.", words.Raw(visit.Title), words.Raw(visit.Name)), func() { a.venue.Rejoin(visit) }}
	for _, hosted := range lan.Resumables(a.venue.Folder) {
		switch {
		case hosted.Err != nil:
		case !hosted.Rescue:
			offer(sequel{hosted.Saved, words.T("Host “{0}” on the LAN again. Its guests come back by themselves.", words.Raw(hosted.Title)), func() { a.venue.Resume(hosted) }})
		case hosted.GameID == visit.GameID && hosted.Saved.After(rejoin.when):
			rejoin.when = hosted.Saved
		}
	}
	if visited {
		offer(rejoin)
	}
	return latest
}

func (a *app) continueGame() {
	saved, skipped, err := a.store.Continue(rulesets.Open)
	for _, entry := range skipped {
		a.shell.Warn(words.Errorf("A newer save was passed over, and left as it is. {0}", words.Of(entry.Err)))
	}
	if err == nil {
		err = a.resume(saved)
	}
	a.shell.Warn(err)
}
