package party

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/draft"
	"coldfront/scenes/internal/table"
)

// Map is the world screen, as far as a party needs it.
type Map interface {
	// Subject is the territory that the player's attention is on, or board.None.
	Subject() board.ID
	Ping(board.ID, engine.Seat)
	// AtBattle reports whether the battle screen hides the map.
	AtBattle() bool
}

// overlay is the state of what lies over the map.
type overlay struct {
	open   bool
	heard  int // the Number of the last line that has had its sound
	over   bool
	battle bool
	// phased is set while the screen shows the phases of a turn, and replying while a reply is awaited.
	phased, replying bool
	// view is what those two are about.
	view engine.View
	// top is where notices begin, clear of what the screen has at its top.
	top float64
}

const (
	panelWidth = 400
	belowBar   = 64
	pillHeight = 36
	// toastTime is how long a line of chat stays in view while the panel is closed.
	toastTime = 8 * time.Second
)

// Follow keeps the party and its table up to date. It is for every tick of the game.
func (p *Party) Follow(t *table.Table) {
	before := p.state
	p.poll()
	if len(p.state.Seats) == len(t.Setup.Players) {
		for i, seat := range p.state.Seats {
			t.Setup.Players[i] = seat.Player
		}
	}
	if view := t.View(); view != p.play.view {
		p.play.view, p.play.phased = view, len(t.Guide().Phases()) > 0
		p.play.replying = slices.ContainsFunc(view.Pending(), func(d engine.Decision) bool { return d.Reply })
	}
	// The screen may still be playing back the steps that led to the end.
	p.play.over = p.state.Outcome != nil || t.View().Status().Outcome != nil
	p.tellComings(before)
}

// Relay tells what is said while another screen hides the game.
func (p *Party) Relay() {
	for _, line := range p.state.Chat {
		if line.Number > p.play.heard {
			text, _ := p.said(line)
			p.venue.Shell.Notify("chat", text)
			p.play.heard = line.Number
		}
	}
}

// Presence tells what is unusual about a seat, if anything is.
func (p *Party) Presence(at engine.Seat) engine.Fact {
	if int(at) >= len(p.state.Seats) {
		return engine.Fact{}
	}
	seat := p.state.Seats[at]
	icon, text, _ := standing(seat)
	if seat.Presence == lan.Computer || seat.Presence == lan.Online && !seat.StandIn {
		return engine.Fact{}
	}
	return engine.Fact{Icon: icon, Label: text}
}

// Timed reports whether a clock is running for this window's seat.
func (p *Party) Timed() bool {
	s := p.state
	return s.Seat != engine.Neutral && int(s.Seat) < len(s.Seats) && s.Seats[s.Seat].TimeLeft > 0
}

// Absence is nil unless a seat's player is offline, and nobody stands in.
func (p *Party) Absence(at engine.Seat) *table.Absence {
	s := p.state
	if s.Phase != lan.Playing || int(at) >= len(s.Seats) {
		return nil
	}
	if seat := s.Seats[at]; seat.StandIn || seat.Presence != lan.Away && seat.Presence != lan.Open {
		return nil
	}
	absence := &table.Absence{Outlook: words.T("After a minute's wait, the computer stands in until they are back.")}
	if s.IsSlow() {
		absence.Outlook = words.T("That is normal in a slow game, so the computer does not stand in by itself.")
	}
	if s.Host {
		absence.HandOver = func() { p.client.HandOver(at, true) }
	}
	return absence
}

// ShowBar cuts the party's buttons off the right of the top bar.
func (p *Party) ShowBar(bar *ui.Rect) {
	u, s := p.venue.Shell.UI, p.state
	r := bar.CutRight(38).Middle(38, 38)
	button := ui.Button{Icon: "chat", Weight: ui.Flat, Help: words.T("Chat, and who is here."), Key: "Y"}
	if p.play.open {
		button.Weight = ui.Chosen
	}
	if u.Button("bar/chat", r, button) || u.Key(ebiten.KeyY) {
		if p.play.open = !p.play.open; p.play.open {
			u.Focus(chatField)
		}
	}
	if p.unread() > 0 && !p.play.open {
		u.Box(paint.Around(r.Right()-8, r.Y+9, 12, 12), paint.Box{Radius: 6, Fill: paint.Action, Border: paint.Ink, Width: 1.5})
	}
	if s.Host && !p.play.over {
		button = ui.Button{Icon: "pause", Weight: ui.Flat, Help: words.T("Pause the game for everybody.")}
		if s.Paused {
			button = ui.Button{Icon: "play", Weight: ui.Chosen, Help: words.T("Let the game go on.")}
		}
		if u.Button("bar/pause", bar.CutRight(38).Middle(38, 38), button) {
			p.client.SetPaused(!s.Paused)
		}
	}
}

// ShowOver sets the chat, the seats and any trouble over the map.
func (p *Party) ShowOver(world Map, leave func()) {
	u := p.venue.Shell.UI
	for _, line := range p.state.Chat {
		if line.Number > p.play.heard && time.Since(line.Heard) < toastTime {
			if p.venue.Shell.Sound.Play(sound.Select, 0); line.Ping {
				world.Ping(line.Territory, line.Seat)
			}
		}
		p.play.heard = max(p.play.heard, line.Number)
	}
	if u.Key(ebiten.KeyP) && world.Subject() != board.None {
		p.client.Ping(world.Subject())
	}
	if p.play.top, p.play.battle = belowBar+48, world.AtBattle(); p.play.battle {
		p.play.open, p.play.top = false, min(150, u.Screen.H*0.18)
	}
	if p.play.open {
		p.showPanel(u, world.Subject())
	} else {
		p.showToasts(u)
	}
	p.showStatus(u, leave)
}

// Back closes the panel, and reports whether it was open.
func (p *Party) Back() bool {
	was := p.play.open
	p.play.open = false
	return was
}

func (p *Party) showToasts(u *ui.UI) {
	const most, widest = 4, 360
	top, lines := p.play.top, p.state.Chat
	if p.play.phased && !p.play.battle {
		top += pillHeight + 4
	}
	for _, line := range lines[max(0, len(lines)-most):] {
		if line.Number <= p.chat.read || time.Since(line.Heard) > toastTime {
			continue
		}
		text, style := p.said(line)
		width := min(widest, u.Width(text, style)+1)
		r := ui.Rect{X: u.Screen.W - width - 28 - 12, Y: top, W: width + 28, H: u.Height(text, width, style) + 12}
		top = r.Bottom() + 4
		u.Shelter(r)
		u.Pill(r, paint.Fade(style.Colour, 0.6))
		r = r.Inset(14, 6)
		u.Paragraph(&r, text, style)
	}
}

func (p *Party) showPanel(u *ui.UI, subject board.ID) {
	const seatHeight, fieldHeight = 34, 36
	s := p.state
	listed := float64(len(s.Seats)*seatHeight + min(2, len(s.Spectators)+len(p.barred()))*30)
	if s.Host && s.Pace != engine.Live {
		if listed += dialog.Row; s.Rules.Info().Replies {
			listed += dialog.Row
		}
	}
	r := ui.Rect{X: u.Screen.W - panelWidth - 12, Y: belowBar, W: panelWidth, H: min(listed+290, u.Screen.H-belowBar-96)}
	u.Panel(r)
	r = r.Inset(14, 12)
	u.Scroll("party/seats", r.CutTop(min(listed, r.H/2+30)), func(list *ui.Rect) {
		for i := range s.Seats {
			p.showPlayer(u, fmt.Sprint("party/seat/", i), list.CutTop(seatHeight), engine.Seat(i))
		}
		p.showSpectators(u, list)
		if s.Host && s.Pace != engine.Live {
			settings := s.Settings
			settings.TurnTimer, settings.ReplyTimer = draft.Form{ID: "party", Info: s.Rules.Info()}.Timers(u, list, s.TurnTimer, s.ReplyTimer)
			if settings.TurnTimer != s.TurnTimer || settings.ReplyTimer != s.ReplyTimer {
				p.client.SetSettings(settings)
			}
		}
	})
	r.CutTop(ui.Gap)
	field := r.CutBottom(fieldHeight)
	r.CutBottom(6)
	p.showLog(u, r)

	point := ui.Button{Icon: "pin", Key: "P", Refusal: words.Errorf("Select a country to point everybody at it.")}
	if subject != board.None {
		point.Refusal, point.Help = nil, words.T("Point everybody at {0}.", words.Name(s.Rules.Board().Territory(subject).Name))
	}
	if u.Button("chat/ping", field.CutLeft(fieldHeight), point) {
		p.client.Ping(subject)
	}
	field.CutLeft(4)
	p.showChatField(u, field)
}

func (p *Party) showPlayer(u *ui.UI, id string, r ui.Rect, at engine.Seat) {
	s, seat := p.state, p.state.Seats[at]
	if s.Host {
		kick, handOver := r.CutRight(30).Middle(28, 28), r.CutRight(34).Middle(30, 28)
		if seat.Presence != lan.Computer {
			p.showHandOver(u, id, handOver, at)
		}
		if seat.Presence != lan.Computer && seat.Presence != lan.Open && !seat.Host {
			p.showKick(u, id, kick, seat.Name)
		}
	}
	if s.Seat == engine.Neutral && seat.Presence == lan.Open {
		if u.Button(id+"/sit", r.CutRight(100).Inset(2, 3), ui.Button{Label: words.T("Sit here"), Size: 14, Help: words.T("Take this seat.")}) {
			p.client.Sit(at)
		}
	} else if s.Phase == lan.Playing {
		icon, text, style := standing(seat)
		r.CutRight(u.Labelled(r.Inset(4, 0), icon, text, style.Sized(15).Right()) + ui.Gap)
	}
	u.Icon(r.CutLeft(20), table.Emblem(seat.Colour), 17, paint.Players[seat.Colour])
	u.Text(r.Inset(6, 0), s.SeatName(at), ui.Body)
}
