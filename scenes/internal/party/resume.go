package party

import (
	"context"
	"slices"

	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
)

// unfinished lists the games that this machine can host, each in its newest state only.
func (v *Venue) unfinished() []lan.Resumable {
	seen := map[string]bool{}
	return slices.DeleteFunc(lan.Resumables(v.Folder), func(r lan.Resumable) bool {
		if r.Err != nil {
			return false
		}
		older := seen[r.GameID]
		seen[r.GameID] = true
		return older
	})
}

// HasUnfinished reports whether the Host screen has LAN games to go on with.
func (v *Venue) HasUnfinished() bool { return len(v.unfinished()) > 0 }

// Resume hosts an unfinished LAN game again.
func (v *Venue) Resume(hosted lan.Resumable) {
	v.resume(hosted, func() { v.host(lan.HostConfig{Resume: hosted.Path}, 0) })
}

// resume first asks the LAN whether somebody else hosts the game by now, as two hosts would split it.
func (v *Venue) resume(hosted lan.Resumable, host func()) {
	found := make(chan []string, 1)
	go func() { found <- lan.Finder(v.Reach.Ask)(context.Background(), hosted.GameID) }()
	v.Shell.Push(&lookout{v, hosted, host, found})
}

type lookout struct {
	*Venue
	hosted lan.Resumable
	host   func()
	found  chan []string
}

func (l *lookout) Update(shell *game.Shell) {
	shell.UI.Dim(0.55)
	shell.UI.Text(shell.UI.Screen, words.T("Looking for games…"), ui.Heading.Sized(20).Centred())
	select {
	case addresses := <-l.found:
		if shell.Pop(); len(addresses) == 0 {
			l.host()
			return
		}
		join := lan.JoinConfig{Address: addresses[0], GameID: l.hosted.GameID, Name: l.name()}
		if seat := int(l.hosted.Seat); seat >= 0 && seat < len(l.hosted.Players) {
			join.Name = l.hosted.Players[seat].Name
		}
		shell.Push(&dialog.Message{
			Title: words.T("The game has a host"), Confirm: words.T("Join"), Harmless: true, Confirmed: func() { l.Join(join) },
			Text: words.T("“{0}” is being hosted at {1}. You can take your seat there.", words.Raw(l.hosted.Title), words.Raw(addresses[0])),
		})
	default:
	}
}

// offerRescue asks whether to take a game over from this machine's rescue save, after telling why.
func (v *Venue) offerRescue(gameID string, why words.Text, leave func()) {
	all := v.unfinished()
	i := slices.IndexFunc(all, func(r lan.Resumable) bool { return r.GameID == gameID && r.Err == nil })
	if i < 0 {
		if why.IsZero() {
			why = words.T("This machine has no rescue save of the game.")
		}
		v.Shell.Push(&dialog.Message{Title: words.T("Not connected"), Text: why})
		return
	}
	offer := words.T("Play goes on from here, with new dice. Only one of you should do this: the others find you by themselves.")
	v.Shell.Push(&dialog.Message{
		Title: words.T("Host the game here?"), Text: words.Join("\n", why, offer), Confirm: words.T("Host it here"),
		Confirmed: func() {
			leave() // which brings the rescue save up to date
			v.Resume(all[i])
		},
	})
}
