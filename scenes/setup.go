package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/dialog"
	"coldfront/scenes/internal/draft"
)

// setupDialog is the New game screen.
type setupDialog struct {
	*app
	game  engine.RuleSet
	info  engine.Info
	draft *engine.Setup
	// problem is why the rules refuse the draft, as of the draft's fingerprint.
	problem     error
	fingerprint string
}

func newSetup(a *app) *setupDialog { return &setupDialog{app: a} }

// follow takes up the chosen rule set, which mods may have changed, and its draft.
func (s *setupDialog) follow() {
	if rules := s.chosen(); s.game == nil || rules.Board() != s.game.Board() {
		s.game, s.info, s.fingerprint = rules, rules.Info(), ""
		if s.drafts[s.info.ID] == nil {
			s.drafts[s.info.ID] = new(s.quickGame(rules))
		}
		s.draft = s.drafts[s.info.ID]
	}
}

// setup is the draft as a game would be started from it.
func (s *setupDialog) setup() engine.Setup {
	setup := *s.draft
	setup.Players = slices.Clone(setup.Players)
	for i := range setup.Players {
		setup.Players[i].Name = strings.TrimSpace(setup.Players[i].Name)
	}
	return setup
}

func (s *setupDialog) Update(shell *game.Shell) {
	u := shell.UI
	const width = 1240
	s.follow()
	r := dialog.Open(shell, words.T("New game"), width, dialog.Frame+s.shelf.CardsHeight(u, width-2*ui.Margin)+36+9*dialog.Row)
	buttons := dialog.Footer(&r)
	if s.shelf.Cards(u, "setup/rules", &r, s.info.ID, 36+6*dialog.Row) != nil {
		s.follow()
	}
	s.showPlayers(u, r.Column(0, 2, 36))
	u.Rule(r.Middle(1, r.H))
	terms := draft.Terms{Options: s.draft.Options, Pace: s.draft.Pace, Day: shell.Settings.Day()}
	terms = draft.Form{ID: "setup", Info: s.info}.Show(u, r.Column(1, 2, 36), terms)
	s.draft.Options, s.draft.Pace, shell.Settings.DaySeconds = terms.Options, terms.Pace, int(terms.Day.Seconds())

	setup := s.setup()
	if fingerprint := fmt.Sprint(setup); fingerprint != s.fingerprint {
		_, _, s.problem = s.game.New(setup)
		s.fingerprint = fingerprint
	}
	start := ui.Button{Label: words.T("Start"), Weight: ui.Primary, Size: 22, Refusal: s.problem}
	if u.Button("setup/start", buttons.CutRight(220), start) || s.problem == nil && u.Key(ebiten.KeyEnter) {
		setup.Seed = s.seed()
		shell.Warn(s.start(s.game, setup))
	}
	buttons.CutRight(ui.Padding)
	switch humans := countHumans(setup.Players); {
	case s.problem != nil:
		u.Labelled(buttons, "warning", words.Of(s.problem), ui.Body.In(paint.Danger))
	case humans == 0:
		u.Labelled(buttons, "eye", words.T("Nobody is human, so you will watch the computers play."), ui.Note)
	case humans > 1:
		u.Labelled(buttons, "person", words.T("Hot-seat: the people take turns at this screen."), ui.Note)
	}
}

func countHumans(players []engine.Player) int {
	return len(slices.DeleteFunc(slices.Clone(players), func(p engine.Player) bool { return p.Level != engine.Human }))
}

func (s *setupDialog) showPlayers(u *ui.UI, r ui.Rect) {
	u.Text(r.CutTop(36).Inset(4, 0), words.T("Players, in the order of play"), ui.Heading.Sized(16))
	levels := append([]engine.Level{engine.Human}, s.info.Levels...)
	var names []words.Text
	for _, level := range levels {
		names = append(names, level.Name())
	}
	u.Scroll("setup/players", r, func(list *ui.Rect) {
		removed, fixed := -1, s.info.MinSeats == s.info.MaxSeats
		for seat := range s.draft.Players {
			draft.Role(u, list, s.info, seat)
			player, line, id := &s.draft.Players[seat], list.CutTop(dialog.Row).Inset(0, 5), fmt.Sprint("setup/seat/", seat)
			draft.Colour(s.shell, id+"/colour", line.CutLeft(line.H), player.Colour, s.recolourer(player))
			line.CutLeft(ui.Gap)
			var remove ui.Rect
			if !fixed {
				remove = line.CutRight(30)
			}
			level := line.CutRight(max(line.W*0.58, min(line.W-90, 70*float64(len(levels)))))
			line.CutRight(ui.Gap)
			player.Name = s.nameField(u, id+"/name", line, seat)
			if picked := levels[u.Choice(id+"/level", level, names, slices.Index(levels, player.Level))]; picked != player.Level {
				player.Level = picked
				passName(s.draft.Players, u.Say(words.T("Player")))
			}

			button := ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Remove this player.")}
			if len(s.draft.Players) <= s.info.MinSeats {
				button.Refusal = words.Errorf("A game needs at least {0} players.", words.Int(s.info.MinSeats))
			}
			if !fixed && u.Button(id+"/remove", remove.Middle(28, 28).Moved(2, 0), button) {
				removed = seat
			}
		}
		if removed >= 0 {
			s.draft.Players = slices.Delete(s.draft.Players, removed, removed+1)
		}
		if len(s.draft.Players) < s.info.MaxSeats {
			if line := list.CutTop(dialog.Row).Inset(0, 5); u.Button("setup/add", line.CutLeft(200), ui.Button{Label: words.T("Add a player"), Icon: "plus", Size: 16}) {
				s.addPlayer()
			}
		}
	})
}

// recolourer is nil where colours go with the powers.
func (s *setupDialog) recolourer(player *engine.Player) func(colour int) {
	if len(s.info.Roles) > 0 {
		return nil
	}
	return func(colour int) {
		if other := s.wearer(colour); other >= 0 {
			recolour(&s.draft.Players[other], player.Colour)
		}
		recolour(player, colour)
	}
}

func (s *setupDialog) wearer(colour int) int {
	return slices.IndexFunc(s.draft.Players, func(p engine.Player) bool { return p.Colour == colour })
}

func (s *setupDialog) addPlayer() {
	colour := 0
	for s.wearer(colour) >= 0 {
		colour++
	}
	s.draft.Players = append(s.draft.Players, engine.Player{Name: engine.DefaultName(colour), Colour: colour, Level: engine.Normal})
}

// recolour also changes a name that came with the old colour.
func recolour(player *engine.Player, colour int) {
	if player.Name == engine.DefaultName(player.Colour) {
		player.Name = engine.DefaultName(colour)
	}
	player.Colour = colour
}

// nameField edits a seat's name. A power that has been given none goes by its own, and not by its colour's.
func (s *setupDialog) nameField(u *ui.UI, id string, r ui.Rect, seat int) string {
	player := s.draft.Players[seat]
	if seat >= len(s.info.Roles) {
		return u.Field(id, r, player.Name, engine.MaxNameLength)
	}
	usual := engine.DefaultName(player.Colour)
	if player.Name == usual {
		player.Name = ""
	}
	return cmp.Or(u.Entry(id, r, player.Name, ui.Entry{Limit: engine.MaxNameLength, Hint: s.info.Roles[seat].Name}), usual)
}

// passName keeps the name that a person starts with from staying on a computer. It goes to the first person who has typed none.
func passName(players []engine.Player, name string) {
	if at := slices.IndexFunc(players, func(p engine.Player) bool { return p.Name == name }); at >= 0 {
		if players[at].Level == engine.Human {
			return
		}
		players[at].Name = engine.DefaultName(players[at].Colour)
	}
	if at := slices.IndexFunc(players, func(p engine.Player) bool { return p.Level == engine.Human && p.Name == engine.DefaultName(p.Colour) }); at >= 0 {
		players[at].Name = name
	}
}
