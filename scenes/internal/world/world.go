// Package world is the screen that a game is played on: the map, and the
// panels around it. All that it shows and offers comes from the rule set's Guide.
package world

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/game"
	"coldfront/game/mapview"
	"coldfront/game/sound"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle"
	"coldfront/scenes/internal/table"
)

// Exits are the ways out of the scene.
type Exits struct {
	Menu  func() // opens the game menu over it
	Leave func() // goes back to the title screen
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
	badges      []mapview.Territory
	mapped      []mapview.Territory // as the staging and the mode leave them

	pointer   pointer
	selection selection
	playback  playback
	preview   preview
	staging   staging
	modes     modes

	// At most one of these panels is open.
	shop   *shop
	news   *table.News
	report *battle.Report

	pointed   *engine.Story // the item of news under the cursor
	forecast  board.ID
	framing   framing
	language  string // that the map was last labelled in
	curtain   bool
	acted     bool // an order has been given since the turn began, or was loaded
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
	s.pointer.hovered, s.pointer.keyed = board.None, board.None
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
	s.refresh()
	if _, due := s.table.Decision(); due && s.turns() > 0 {
		s.curtain = s.table.HotSeat()
		s.beginTurn()
	} else if home := slices.IndexFunc(s.territories, func(t engine.Territory) bool { return t.Owner == s.table.Seat() }); home >= 0 && s.table.Seat() != engine.Neutral {
		s.choose(board.ID(home)) // so that one who has to wait sees what is theirs
	}
}

// turns counts the turns that the shown seat has begun.
func (s *Scene) turns() int {
	if s.table.Seat() == engine.Neutral {
		return 0
	}
	return s.table.View().Status().Seats[s.table.Seat()].Turns
}

func (s *Scene) beginTurn() {
	s.acted = false
	s.shell.Sound.Play(sound.Turn, 0)
	s.closePanels()
	s.selection.clear()
	switch {
	case s.table.Guide().Engagement() != nil:
		s.staging.battles.sought = nil
	case s.turns() > 1:
		s.openNews()
	case len(s.idle.Armies) > 0:
		s.choose(s.idle.Armies[0])
	}
}

func (s *Scene) closePanels() {
	if s.report != nil {
		s.report.Close()
	}
	s.shop, s.news, s.report, s.forecast, s.doubting = nil, nil, nil, board.None, false
}

// refresh reads what the new view says, once for all the frames that show it.
func (s *Scene) refresh() {
	t, guide := s.table, s.table.Guide()
	s.territories, s.badges, s.standings = s.territories[:0], s.badges[:0], s.standings[:0]
	s.idle, s.petitions = guide.Idle(), guide.Petitions()
	s.modes.lenses, s.modes.readings = nil, nil
	_, due := t.Decision()
	for id := range t.Rules.Board().All {
		territory, scenery := guide.Territory(id), guide.Scenery(id)
		s.territories = append(s.territories, territory)
		s.badges = append(s.badges, mapview.Territory{
			Colour: t.Colour(territory.Owner), Emblem: t.Emblem(territory.Owner), Neutral: territory.Owner == engine.Neutral,
			Icon: s.leadingIcon(territory.Units), Count: territory.Units.Size(),
			Spent:   due && s.turns() > 0 && territory.Owner == t.Seat() && len(territory.Ready) == 0,
			Factory: territory.Factory, Radioactive: territory.Radioactive, Weather: mapview.Weather(territory.Weather),
			Season: scenery.Season, Armed: scenery.Missiles > 0,
		})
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
		s.showFooter()
		s.showSidePanel()
		s.showAdvice()
		s.showPetition()
		s.showModes()
		s.showForecastStrip()
	}
	s.showForecast()
	s.showCoach()
	s.returnCamera()
	s.showEnding()
	s.handleKeys()
}

func (s *Scene) showSidePanel() {
	switch sel := &s.selection; {
	case s.shop != nil:
		s.showShop()
	case sel.target != board.None:
		s.showOrder()
	case sel.from != board.None:
		s.showCard(sel.from)
	case s.news != nil:
		s.showNews()
	case s.pointer.hovered != board.None:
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
	case s.report != nil:
	case u.Key(ebiten.KeyC):
		s.openCalculator()
	case u.Key(ebiten.KeyT):
		s.nextTarget()
	case u.Key(ebiten.KeyF):
		if s.forecast == board.None {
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
	clicked := s.ui.Button(id, r, ui.Button{Label: action.Label, Icon: action.Icon, Help: action.Help, Refusal: action.Refusal, Weight: weight})
	if clicked {
		s.table.Submit(action.Order)
	}
	return clicked
}
