package party

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

const chatField = "chat/line"

// chat is the line being typed, and how far the others have been read.
type chat struct {
	typed string
	read  int // the Number of the last line that was on screen
}

func (p *Party) unread() int {
	if lines := p.state.Chat; len(lines) > 0 {
		return lines[len(lines)-1].Number - p.chat.read
	}
	return 0
}

// said is a line of chat in the colour of who said it.
func (p *Party) said(line lan.Line) (words.Text, ui.Style) {
	style := ui.Body.Sized(17).In(paint.Dim)
	if line.Seat != engine.Neutral && int(line.Seat) < len(p.state.Seats) {
		style.Colour = paint.Mix(paint.Players[p.state.Seats[line.Seat].Colour], paint.White, 0.55)
	}
	if board := p.state.Rules.Board(); line.Ping && board.Has(line.Territory) {
		return words.T("{0} points at {1}", words.Raw(line.Name), words.Name(board.Territory(line.Territory).Name)), style
	}
	return words.Join(": ", words.Raw(line.Name), words.Raw(line.Text)), style
}

// showLog sets the lines of chat, the latest in view.
func (p *Party) showLog(u *ui.UI, r ui.Rect) {
	u.Tile(r, false)
	if len(p.state.Chat) == 0 {
		u.Text(r.Inset(12, 0), words.T("Nobody has said anything yet."), ui.Note.In(paint.Faint).Centred())
	}
	u.Scroll("chat/log", r.Inset(10, 6), func(list *ui.Rect) {
		for _, line := range p.state.Chat {
			text, style := p.said(line)
			u.Paragraph(list, text, style)
		}
	})
	if p.unread() > 0 || !u.Hovering(r) {
		u.ScrollToEnd("chat/log")
	}
	p.chat.read += p.unread()
}

// showChatField sends what is typed with Enter.
func (p *Party) showChatField(u *ui.UI, r ui.Rect) {
	send := r.CutRight(r.H)
	r.CutRight(4)
	p.chat.typed = u.Entry(chatField, r, p.chat.typed, ui.Entry{Limit: lan.MaxChatLength, Hint: words.T("Say something")})
	var offline error
	if p.state.Phase == lan.Reconnecting || p.state.Phase == lan.Ended {
		offline = words.Errorf("Nobody can hear you without the host.")
	}
	clicked := u.Button("chat/send", send, ui.Button{Icon: "right", Help: words.T("Send it to everybody."), Key: "Enter", Refusal: offline})
	if text := strings.TrimSpace(p.chat.typed); (clicked || u.Typing(chatField) && u.Key(ebiten.KeyEnter)) && text != "" {
		if p.venue.Shell.Warn(offline); offline == nil {
			p.client.Say(text)
			p.chat.typed = ""
		}
	}
}
