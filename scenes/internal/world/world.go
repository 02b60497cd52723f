// Package world is the screen that a game is played on: the map, and the
// panels around it. All that it shows and offers comes from the rule set's Guide.
package world

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/depict"
	"coldfront/scenes/internal/mapview"
	"coldfront/scenes/internal/sheet"
	"coldfront/scenes/internal/table"
)

// Exits are the ways out of the scene.
type Exits struct {
	Menu  func() // opens the game menu over it
	Leave func() // goes back to the title screen
	// Again starts a new game with the same players and options. It is nil where that cannot be done.
	Again func()
	// These open their screens over it.
	Reference, History func()
	Calculator         func(preset *engine.Duel)
	// Company is nil unless the game is played over the LAN.
	Company Company
}

// Scene shows one table.
type Scene struct {
	table *table.Table
	atlas *mapview.View
	exits Exits
	shell *game.Shell
	ui    *ui.UI

	territories []engine.Territory // of the shown view
	standings   []engine.Standing
	idle        engine.Idle
	petitions   []engine.Petition
	choices     []engine.Action
	phases      []engine.Phase
	hints       []engine.Hint
	lastCall    engine.Fact
	badges      []mapview.Territory
	mapped      []mapview.Territory // as the staging and the mode leave them

	pointer   pointer
	selection selection
	playback  playback
	preview   preview
	staging   staging
	modes     modes
	proposed  proposed
	office    office
	briefing  briefing
	hinting   hinting
	cardForm  sheet.Form
	// bulletins are kept by seat, from Neutral on.
	bulletins [engine.MaxSeats + 1]bulletin

	// In this frame: the side panel, the room that is left over the turn's buttons, and the top of those.
	side, corner ui.Rect
	floor        float64

	// At most one of these panels, or a desk, is open.
	shop   *shop
	news   *table.News
	report *battle.Report

	pointed   *engine.Story // the item of news under the cursor
	forecast  board.ID
	framing   framing
	language  string // that the map was last labelled in
	curtain   bool
	acted     bool // an order has been given since the turn began
	warned    bool // the seat has put the warning of the last round away
	doubting  bool // whether to end the turn with resources unspent
	ending    ending
	counsel   *counsel // nil unless advice has been asked for
	advisable bool
	coach     *coach // nil unless this is the guided game
	// declinedTill holds, by who was asked and who asked, the turn until which an offer stays away.
	declinedTill map[[2]engine.Seat]int
}

// New returns the scene of a table that has just been sat at.
func New(shell *game.Shell, t *table.Table, atlas *mapview.View, exits Exits) *Scene {
	s := &Scene{shell: shell, ui: shell.UI, table: t, atlas: atlas, exits: exits, declinedTill: map[[2]engine.Seat]int{}}
	s.pointer.hovered, s.pointer.keyed, s.cardForm.ID = board.None, board.None, "card"
	shell.Warn(t.Trouble)
	s.advisable = adviser(t.Rules) != nil
	s.startCoach()
	s.setStage()
	atlas.SetLabels(true)
	atlas.Reset()
	s.takeSeat()
	return s
}

// takeSeat starts afresh for the person who now has the screen.
func (s *Scene) takeSeat() {
	s.closePanels()
	s.selection.clear()
	s.skip()
	s.playback, s.staging.shown, s.staging.spoils, s.modes = playback{}, nil, nil, modes{}
	s.briefing, s.warned = briefing{}, false
	s.preview = preview{} // the odds were another seat's, and work on them stops by itself
	s.office = office{lit: board.None}
	s.refresh()
	_, due := s.table.Decision()
	// Where all choose their start in the open, there is nothing to hide yet.
	s.curtain = due && s.table.HotSeat() && (s.turns() > 0 || len(s.office.desks) > 0 || s.table.Guide().Engagement() != nil)
	if due && s.turns() > 0 {
		s.beginTurn()
	} else if home := s.home(); home != board.None {
		s.choose(home) // so that one who has to wait sees what is theirs
	}
}

// home is the seat's capital, or else the place of its largest army, if it has any place.
func (s *Scene) home() board.ID {
	home := board.None
	for id, territory := range s.territories {
		switch {
		case territory.Owner != s.table.Seat() || territory.Owner == engine.Neutral:
		case territory.Capital:
			return board.ID(id)
		case home == board.None || territory.Units.Size() > s.territories[home].Units.Size():
			home = board.ID(id)
		}
	}
	return home
}

// turns counts the turns that the shown seat has begun.
func (s *Scene) turns() int {
	if s.table.Seat() == engine.Neutral {
		return 0
	}
	return s.table.View().Status().Seats[s.table.Seat()].Turns
}

func (s *Scene) beginTurn() {
	s.acted, s.briefing.owed = s.hasActed(), true
	s.shell.Sound.Play(sound.Turn, 0)
	s.closePanels()
	s.selection.clear()
	s.office.parked, s.office.called = nil, call{}
	if s.turns() == 1 {
		s.resetCamera() // it may have made way for the set-up
	}
	switch {
	case s.table.Guide().Engagement() != nil:
		s.staging.battles.sought = nil
	case s.turns() > 1:
		s.openNews()
	case len(s.idle.Armies) > 0:
		s.choose(s.idle.Armies[0])
	}
}

// hasActed reports whether the history tells of an order in the seat's turn, as it may in a game that was loaded.
func (s *Scene) hasActed() (acted bool) {
	for index := range slices.Backward(s.table.History()) {
		switch story := s.table.Story(index); {
		case story.Actor != s.table.Seat():
		case story.Cue == engine.CueTurn, story.Cue == engine.CueTurnEnd:
			return acted && story.Cue == engine.CueTurn
		case story.From != board.None:
			acted = true
		}
	}
	return false
}

func (s *Scene) closePanels() {
	if s.report != nil {
		s.report.Close()
	}
	s.office.close()
	s.shop, s.news, s.report, s.forecast, s.doubting = nil, nil, nil, board.None, false
}

// refresh reads what the new view says, once for all the frames that show it.
func (s *Scene) refresh() {
	t, guide := s.table, s.table.Guide()
	s.territories, s.badges, s.standings = s.territories[:0], s.badges[:0], s.standings[:0]
	s.idle, s.petitions = guide.Idle(), guide.Petitions()
	phase := s.phase()
	if s.choices, s.phases, s.hints = guide.Choices(), guide.Phases(), guide.Hints(); s.phase() != phase {
		s.resetCamera()
	}
	s.lastCall = guide.LastCall()
	s.office.list(guide.Desks())
	s.modes.lenses, s.modes.readings = nil, nil
	_, due := t.Decision()
	for id := range t.Rules.Board().All {
		territory := guide.Territory(id)
		badge := depict.Badge(t, t.Rules.Board().Territory(id), territory, guide.Scenery(id))
		// In a phase in which nothing moves, no army is singled out as spent.
		badge.Spent = due && s.turns() > 0 && badge.Emblem == t.Emblem(t.Seat()) && len(territory.Ready) == 0 && (len(s.phases) == 0 || len(s.idle.Armies) > 0)
		s.territories, s.badges = append(s.territories, territory), append(s.badges, badge)
	}
	for seat := range t.Setup.Players {
		s.standings = append(s.standings, guide.Standing(engine.Seat(seat)))
	}
	s.reselect()
}

// leadingIcon is the icon of the most numerous unit.
func (s *Scene) leadingIcon(force engine.Force) string {
	var most engine.Stack
	for _, stack := range force {
		if stack.Count >= most.Count {
			most = stack
		}
	}
	if most.Count == 0 {
		return ""
	}
	return s.table.Guide().Unit(most.Unit).Icon
}

// Update describes the scene. Unless it is in front, the game on it stands still.
func (s *Scene) Update(inFront bool) {
	if inFront && !s.curtain {
		s.play()
	}
	s.soundWeather()
	s.listen()
	if s.curtain {
		s.showCurtain()
		return
	}
	if s.AtBattle() && !s.staging.suspense && !s.awaitingEnd() {
		s.advanceStage()
	} else {
		s.showMap()
		s.showOddsPill()
		s.showTopBar()
	}
	switch {
	case s.staging.suspense, s.awaitingEnd():
		s.showInterlude()
	case s.report != nil:
		s.showReport()
	case s.unseenEnding() != nil:
	default:
		s.showPanels()
	}
	s.showForecast()
	s.showCoach()
	s.returnCamera()
	s.showEnding()
	s.handleKeys()
}

func (s *Scene) showPanels() {
	s.brief()
	s.callToDesk()
	s.placeDesk()
	s.side, s.pointed, s.office.lit = s.office.area, nil, board.None
	line := s.showFooter()
	s.showSidePanel()
	if s.doubting {
		s.showDoubt()
	}
	s.showAdvice()
	s.showPetition()
	if s.shop == nil {
		s.showAbsence()
		s.showLeftBattle()
		s.showBulletin()
		s.showLastCall()
		s.showFirstHint()
	}
	s.showPhases()
	s.showModes()
	s.showPrompt(line)
	s.showForecastStrip()
}

func (s *Scene) showSidePanel() {
	switch sel := &s.selection; {
	case s.office.open != nil:
		if s.news != nil {
			s.showNews() // first, so that Enter puts it away before it gives an order
		}
		if s.office.open != nil {
			s.showDesk()
		}
	case s.shop != nil:
		s.showShop()
	case sel.target != board.None:
		s.showOrder()
	case sel.from != board.None:
		s.showCard(sel.from)
	case s.news != nil:
		s.showNews()
	case s.pointer.hovered != board.None && (s.counsel == nil || !s.counsel.aside):
		s.showCard(s.pointer.hovered)
	}
}

// handleKeys takes the keys that no panel has used.
func (s *Scene) handleKeys() {
	u := s.ui
	switch {
	case u.Key(ebiten.KeyEscape):
		if !s.back() {
			s.exits.Menu()
		}
	case s.report != nil, s.deskByKey():
	case u.Key(ebiten.KeyC):
		s.openCalculator()
	case u.Key(ebiten.KeyT):
		s.nextTarget()
	case u.Key(ebiten.KeyF):
		if s.forecast == board.None && s.hasForecast(s.subject()) {
			s.forecast = s.subject()
		} else {
			s.forecast = board.None
		}
	}
}

// back closes whatever was opened last, and reports whether there was anything.
func (s *Scene) back() bool {
	switch sel := &s.selection; {
	case s.exits.Company != nil && s.exits.Company.Back():
	case s.forecast != board.None:
		s.forecast = board.None
	case s.doubting:
		s.doubting = false
	case s.office.open != nil:
		s.office.close()
	case s.shop != nil:
		s.shop = nil
	case sel.target != board.None:
		sel.target = board.None
	case sel.marching:
		s.setMarching(false)
	case sel.from != board.None:
		sel.clear()
	case s.news != nil:
		s.news = nil
	case s.counsel != nil:
		s.counsel = nil
	case s.modes.legend:
		s.modes = modes{}
	default:
		return false
	}
	return true
}

// subject is the territory that the player's attention is on, if any.
func (s *Scene) subject() board.ID {
	for _, id := range [...]board.ID{s.selection.target, s.selection.from} {
		if id != board.None {
			return id
		}
	}
	return s.pointer.hovered
}

// act shows an Action as a button, and gives its order when it is clicked.
func (s *Scene) act(id string, r ui.Rect, action engine.Action, weight ui.Weight) bool {
	clicked := s.ui.Button(id, r, ui.Button{Label: action.Label, Icon: action.Icon, Help: sheet.Lines(action.Warning, action.Help), Refusal: action.Refusal, Weight: weight})
	if clicked {
		s.give(action)
	}
	return clicked
}
