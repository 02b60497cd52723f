package party

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/draft"
	"coldfront/scenes/internal/shelf"
)

// lobby is all that comes before the map: connecting, the password, and the seats.
type lobby struct {
	*Party
	leave, start func()
	addresses    []string
	renaming     renaming
	// wanted are terms on their way to the host, shown until it has had time to answer.
	wanted   draft.Terms
	wantedAt int
}

// Lobby calls start once the game has started, or leave.
func (p *Party) Lobby(leave, start func()) game.Scene {
	l := &lobby{Party: p, leave: leave, start: start}
	if p.server != nil {
		l.addresses = p.server.Addresses()
	}
	return l
}

func (l *lobby) Update(shell *game.Shell) {
	switch l.poll(); {
	case l.state.Phase == lan.Ended:
		l.leave()
		if l.server == nil && l.sought.GameID == "" {
			shell.Push(l.venue.JoinDialog()) // where the address can be mended
		}
		if l.state.GameID == "" && l.sought.GameID != "" {
			l.venue.offerRescue(l.sought.GameID, l.state.Reason, l.leave)
		} else {
			shell.Push(&dialog.Message{Title: words.T("Not connected"), Text: l.state.Reason})
		}
	case l.state.Started:
		l.start()
	case l.state.Phase == lan.NeedsPassword:
		l.showPassword(l.leave)
	case l.state.Phase == lan.Lobby:
		l.showRoom(shell)
	default:
		l.showWaiting(shell)
	}
}

func (l *lobby) showWaiting(shell *game.Shell) {
	const width = 620
	u, text := shell.UI, words.T("Calling {0}…", words.Raw(l.state.Address))
	height := u.Height(text, width-2*ui.Margin, ui.Body) + u.Height(l.state.Reason, width-2*ui.Margin, ui.Note)
	r, closed := dialog.Show(shell, words.T("Connecting"), width, dialog.Frame+height)
	buttons := dialog.Footer(&r)
	u.Paragraph(&r, text, ui.Body)
	u.Paragraph(&r, l.state.Reason, ui.Note)
	if u.Button("lobby/cancel", buttons.CutRight(180), ui.Button{Label: words.T("Cancel")}) || closed {
		l.leave()
	}
}

func (p *Party) showPassword(leave func()) {
	const field = "lobby/password"
	shell, u := p.venue.Shell, p.venue.Shell.UI
	r, closed := dialog.Show(shell, words.T("This game needs a password"), 620, dialog.Frame+ui.ButtonHeight+4)
	buttons := dialog.Footer(&r)
	if p.password == "" && !u.Typing(field) {
		u.Focus(field)
	}
	p.password = u.Entry(field, r, p.password, ui.Entry{Limit: longestPassword, Secret: true})
	if u.Button("lobby/enter", buttons.CutRight(180), ui.Button{Label: words.T("Join"), Weight: ui.Primary}) || u.Key(ebiten.KeyEnter) {
		p.client.SetPassword(p.password)
		p.password = ""
	}
	u.Text(buttons.Inset(4, 0), p.state.Reason, ui.Note.In(paint.Danger))
	if closed {
		leave()
	}
}

func (l *lobby) showRoom(shell *game.Shell) {
	u := shell.UI
	r, closed := dialog.Show(shell, words.Raw(l.state.Title), 1360, dialog.Frame+36+14*dialog.Row+60)
	buttons := dialog.Footer(&r)
	if info := l.state.Rules.Info(); !l.state.Host || l.state.Resumed {
		shelf.Banner(u, &r, info)
	} else if rules := l.venue.Shelf.Cards(u, "lobby/rules", &r, info.ID, 36+10*dialog.Row); rules != nil {
		l.client.SetRules(rules.Info().ID)
		l.wantedAt = 0
	}
	seats, side := r.Column(0, 2, 36), r.Column(1, 2, 36)
	u.Rule(r.Middle(1, r.H))
	if l.server != nil {
		l.showAddresses(u, &seats)
	}
	l.showSeats(u, seats)

	talk := side.CutBottom(max(110, side.H*0.26))
	side.CutBottom(ui.Gap)
	l.showTerms(u, side)
	field := talk.CutBottom(36)
	talk.CutBottom(6)
	l.showLog(u, talk)
	l.showChatField(u, field)

	l.showButtons(u, buttons)
	if closed {
		l.Confirming(l.leave)()
	}
}

func (l *lobby) showAddresses(u *ui.UI, from *ui.Rect) {
	var all []words.Text
	for _, address := range l.addresses {
		all = append(all, words.Raw(address))
	}
	if len(all) == 0 {
		return
	}
	r := from.CutBottom(58)
	from.CutBottom(ui.Gap)
	u.Tile(r, false)
	u.Explain(u.Touch("lobby/addresses", r, true), r, ui.Tip{Title: words.T("All addresses of this machine"), Text: words.Join("\n", all...)})
	r = r.Inset(14, 5)
	u.Icon(r.CutLeft(28), "network", 26, paint.Accent)
	r.CutLeft(14)
	u.Text(r.CutTop(22), words.T("Guests find this game under Join, or type:"), ui.Note)
	style := ui.Strong.Sized(20).In(paint.Action)
	for i, address := range all {
		if i == 0 || u.Width(address, style) <= r.W {
			u.Run(&r, address, style, ui.Margin)
			style = ui.Note
		}
	}
}

func (l *lobby) showTerms(u *ui.UI, r ui.Rect) {
	const patience = 30 // ticks
	s := l.state
	terms := draft.Terms{Options: s.Options, Pace: s.Pace, Day: s.Day, Timer: s.TurnTimer, Reply: s.ReplyTimer}
	if l.wantedAt > 0 && u.Tick < l.wantedAt+patience {
		terms = l.wanted
	}
	form := draft.Form{ID: "lobby", Info: s.Rules.Info(), Timed: true, RulesFixed: !s.Host || s.Resumed, ClockFixed: !s.Host}
	if chosen := form.Show(u, r, terms); s.Host && !chosen.Equal(terms) {
		l.wanted, l.wantedAt = chosen, u.Tick
		l.client.SetSettings(lan.Settings{Pace: chosen.Pace, Options: chosen.Options, Day: chosen.Day, TurnTimer: chosen.Timer, ReplyTimer: chosen.Reply})
	}
}

func (l *lobby) showButtons(u *ui.UI, r ui.Rect) {
	s, area := l.state, r.CutRight(220)
	r.CutRight(ui.Gap)
	icon, note := "clock", words.T("Waiting for the host to start.")
	switch {
	case s.Host:
		refusal := l.client.CheckStart()
		if u.Button("lobby/start", area, ui.Button{Label: words.T("Start"), Weight: ui.Primary, Size: 22, Refusal: refusal}) || refusal == nil && u.Key(ebiten.KeyEnter) {
			l.client.Start()
		}
		spare := !s.Resumed && slices.ContainsFunc(s.Seats, func(seat lan.Seat) bool { return seat.Presence == lan.Open })
		if note = words.Of(refusal); refusal == nil && spare {
			icon, note = "check", words.T("Everybody is ready. Open seats will be left out.")
		} else if refusal == nil {
			icon, note = "check", words.T("Everybody is ready.")
		}
	case s.Seat != engine.Neutral:
		ready, button := s.Seats[s.Seat].Ready, ui.Button{Label: words.T("I am ready"), Weight: ui.Primary, Size: 22}
		if ready {
			button.Icon, button.Weight = "check", ui.Chosen
		} else {
			icon, note = "info", words.T("The game starts when everybody is ready.")
		}
		if u.Button("lobby/ready", area, button) || !ready && u.Key(ebiten.KeyEnter) {
			l.client.SetReady(!ready)
		}
	}
	watch := ui.Button{Label: words.T("Watch"), Icon: "eye", Help: words.T("Give your seat up, and see only what is public.")}
	if s.Seat != engine.Neutral && u.Button("lobby/watch", r.CutRight(u.ButtonWidth(watch)), watch) {
		l.client.Sit(engine.Neutral)
	}
	r.CutRight(ui.Padding)
	u.Labelled(r, icon, note, ui.Note)
}
