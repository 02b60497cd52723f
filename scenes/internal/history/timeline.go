package history

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/page"
)

// eventsASecond is the pace of playing at ×1, before the player's setting for speed.
const eventsASecond = 2.0

var paces = [...]int{1, 4, 16, 64}

// player moves the reel on by itself.
type player struct {
	playing bool
	pace    int     // in paces
	owed    float64 // the part of an event that has passed
}

func (p *player) toggle(r *reel) {
	if p.playing, p.owed = !p.playing, 0; p.playing && r.atEnd() {
		r.move(-len(r.rows))
	}
}

// tick plays one tick's worth at a speed in percent.
func (p *player) tick(r *reel, speed int) {
	if !p.playing {
		return
	}
	p.owed += eventsASecond * float64(paces[p.pace]*speed) / 100 / ebiten.DefaultTPS
	due := int(p.owed)
	r.move(due)
	p.owed, p.playing = p.owed-float64(due), !r.atEnd()
}

// hurried reports whether arrows and outlines would only flicker.
func (p *player) hurried() bool { return p.playing && p.pace > 0 }

func (s *Scene) showTimeline(shell *game.Shell, room ui.Rect) {
	u := shell.UI
	if shell.OnTop(s) {
		s.steer(u)
		s.player.tick(&s.reel, shell.Settings.Speed)
	}
	side := room.CutRight(max(340, min(470, room.W*0.25)))
	deck := room.CutBottom(max(118, min(156, room.H*0.16)))
	s.showMap(shell, room)

	u.Box(deck, paint.Box{Fill: paint.PanelTop, FillBottom: paint.PanelBottom})
	u.Fill(ui.Rect{X: deck.X, Y: deck.Y, W: deck.W, H: 1}, paint.PanelEdge)
	deck = deck.Inset(ui.Padding, ui.Gap)
	s.showTransport(shell, deck.CutTop(42).Inset(0, 2))
	s.showRibbon(u, deck)

	u.Box(side, paint.Box{Fill: paint.PanelTop, FillBottom: paint.PanelBottom})
	u.Fill(ui.Rect{X: side.X, Y: side.Y, W: 1, H: side.H}, paint.PanelEdge)
	side = side.Inset(12, 12)
	s.showFilter(u, &side)
	u.Rule(side.CutTop(14))
	s.showLog(shell, side)
}

// steer takes the keys that have no button.
func (s *Scene) steer(u *ui.UI) {
	was := s.reel.at
	for _, arrow := range [...]struct {
		key  ebiten.Key
		rows int
	}{{ebiten.KeyArrowUp, -1}, {ebiten.KeyArrowDown, 1}} {
		// The UI has already spent these on moving the focus, but beside a log they mean its rows.
		if inpututil.IsKeyJustPressed(arrow.key) || slices.Contains(u.Input().Repeats, arrow.key) {
			u.Focus("")
			s.reel.move(arrow.rows)
		}
	}
	switch {
	case u.Key(ebiten.KeyHome):
		s.reel.move(-len(s.reel.rows))
	case u.Key(ebiten.KeyEnd):
		s.reel.move(len(s.reel.rows))
	}
	s.player.playing = s.player.playing && s.reel.at == was
}

func (s *Scene) showTransport(shell *game.Shell, r ui.Rect) {
	u, reel := shell.UI, &s.reel
	var noEarlier, noLater error
	if reel.atStart() {
		noEarlier = words.Errorf("Nothing comes before this.")
	}
	if reel.atEnd() {
		noLater = words.Errorf("Nothing comes after this yet.")
	}
	stepper := func(id string, button ui.Button, key ebiten.Key, do func()) {
		button.Repeats = true
		if u.Button("history/"+id, r.CutLeft(r.H+6).Inset(2, 0), button) || page.Repeated(u, key) {
			s.player.playing = false
			do()
		}
	}
	stepper("day-before", ui.Button{Label: words.Raw("«"), Size: 24, Help: words.T("Back by one turn of all players. Home goes to the start."), Key: "PgUp", Refusal: noEarlier}, ebiten.KeyPageUp, reel.dayBefore)
	stepper("before", ui.Button{Icon: "left", Help: words.T("The event before."), Key: "←", Refusal: noEarlier}, ebiten.KeyArrowLeft, func() { reel.move(-1) })
	play := ui.Button{Icon: "play", Weight: ui.Primary, Help: words.T("Play the game back, or pause it."), Key: u.Say(words.T("Space"))}
	if s.player.playing {
		play.Icon = "pause"
	}
	if u.Button("history/play", r.CutLeft(r.H*1.7).Inset(2, 0), play) || u.Key(ebiten.KeySpace) {
		s.player.toggle(reel)
	}
	stepper("next", ui.Button{Icon: "right", Help: words.T("The next event."), Key: "→", Refusal: noLater}, ebiten.KeyArrowRight, func() { reel.move(1) })
	stepper("next-day", ui.Button{Label: words.Raw("»"), Size: 24, Help: words.T("On by one turn of all players. End goes to the present."), Key: "PgDn", Refusal: noLater}, ebiten.KeyPageDown, reel.nextDay)
	r.CutLeft(ui.Gap)
	pace := ui.Button{Label: words.T("×{0}", words.Int(paces[s.player.pace])), Size: 16, Help: words.T("How fast it plays."), Key: "S"}
	if u.Button("history/pace", r.CutLeft(54), pace) || u.Key(ebiten.KeyS) {
		s.player.pace = (s.player.pace + 1) % len(paces)
	}

	replay := ui.Button{Label: words.T("Replay"), Icon: "attack", Size: 16, Help: words.T("Watch this battle again."), Key: "Enter"}
	if !reel.entry().battle {
		replay.Refusal = words.Errorf("Pick a battle in the log first.")
	}
	if u.Button("history/replay", r.CutRight(u.ButtonWidth(replay)), replay) || u.Key(ebiten.KeyEnter) {
		s.replay(shell)
	}
	r = r.Inset(ui.Padding, 0)
	u.Run(&r, s.date(reel.at), ui.Title.Sized(24), 14)
	if count := words.T("Event {0} of {1}", words.Int(min(reel.at+1, len(reel.entries))), words.Int(len(reel.entries))); u.Width(count, ui.Note) <= r.W {
		u.Text(r.Moved(0, 2), count, ui.Note)
	}
}

func (s *Scene) replay(shell *game.Shell) {
	if scene := battle.Replay(s.table, s.reel.at); scene != nil {
		s.player.playing = false
		shell.Push(scene)
	}
}
