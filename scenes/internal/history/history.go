// Package history shows a game so far: its log beside the map at any moment,
// graphs, and each player's luck. It reads only what the table's seat has been shown.
package history

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/page"
	"coldfront/scenes/internal/table"
)

type tab uint8

const (
	timelineTab tab = iota
	graphsTab
	luckTab
)

var tabs = [...]ui.Button{
	timelineTab: {Label: words.T("Timeline"), Icon: "map", Key: "1", Help: words.T("Every order and die, and the map at any moment.")},
	graphsTab:   {Label: words.T("Graphs"), Icon: "chart", Key: "2", Help: words.T("How each player has fared over time.")},
	luckTab:     {Label: words.T("Luck"), Icon: "dice", Key: "3", Help: words.T("Expected against actual losses.")},
}

// Scene is the history screen.
type Scene struct {
	table *table.Table
	tab   tab

	reel   reel
	player player
	log    logbook
	stage  stage
	graphs graphs
	ledger ledger
}

// New opens a table's history at its end. It borrows the map, and gives it back as it was.
func New(t *table.Table, atlas *mapview.View) *Scene {
	return &Scene{
		table: t, reel: reel{chronicle: newChronicle(t), filter: unfiltered},
		stage: stage{atlas: atlas, hovered: board.None}, graphs: graphs{picked: engine.Neutral},
	}
}

// Opaque implements game.Opaque.
func (*Scene) Opaque() {}

// Update implements game.Scene.
func (s *Scene) Update(shell *game.Shell) {
	if page.Hidden(shell, s) {
		return
	}
	u := shell.UI
	s.ledger.cut(s.reel.follow())
	bar, room, left := page.Open(u, "history", words.T("History"))
	s.showTabs(u, bar)
	switch s.tab {
	case timelineTab:
		s.showTimeline(shell, room)
	case graphsTab:
		s.showGraphs(u, room)
	case luckTab:
		s.showLuck(u, room)
	}
	s.graphs.cursor = paint.Point{X: u.Input().X, Y: u.Input().Y}
	if shell.OnTop(s) && (left || u.Key(ebiten.KeyH)) {
		s.stage.giveBack(u)
		shell.Pop()
	}
}

func (s *Scene) showTabs(u *ui.UI, bar ui.Rect) {
	width := min(170, bar.W/float64(len(tabs)))
	for i, button := range tabs {
		if tab(i) == luckTab && s.reel.unmeasured() {
			continue
		}
		if button.Size = 16; tab(i) == s.tab {
			button.Weight = ui.Chosen
		}
		if u.Button(fmt.Sprint("history/tab/", i), bar.CutLeft(width).Inset(3, 0), button) || u.Key(ebiten.KeyDigit1+ebiten.Key(i)) {
			s.tab, s.player.playing = tab(i), false
		}
	}
}

// name is what a seat is called, or those who hold what no seat does.
func (s *Scene) name(seat engine.Seat) words.Text { return s.table.Guide().SeatName(seat) }

func (s *Scene) emblem(seat engine.Seat) string {
	if seat == engine.Neutral {
		return "person"
	}
	return s.table.Emblem(seat)
}

func (s *Scene) date(index int) words.Text { return s.table.Guide().Date(s.reel.roundOf(index)) }
