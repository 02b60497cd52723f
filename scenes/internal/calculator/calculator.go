// Package calculator shows the odds of a battle between any two armies.
package calculator

import (
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
	"coldfront/scenes/internal/shelf"
)

// Scene is the calculator.
type Scene struct {
	id       string // of the rule set
	others   *shelf.Shelf
	form     engine.DuelForm
	duel     engine.Duel
	reckoner reckoner

	held   int // ticks that the mouse button has been down on a row
	typing typing
}

// New returns a calculator that starts from a preset, or else from the rule
// set's example. It can change to the others on a shelf, unless that is nil.
func New(rules engine.RuleSet, preset *engine.Duel, others *shelf.Shelf) *Scene {
	s := &Scene{id: rules.Info().ID, others: others, form: rules.DuelForm(), reckoner: reckoner{rules: rules}}
	if preset == nil {
		preset = &s.form.Example
	}
	s.duel = engine.Duel{Attack: preset.Attack, Defend: preset.Defend, Captions: preset.Captions, Forces: preset.Forces, Options: engine.Options{}}
	maps.Copy(s.duel.Options, preset.Options)
	return s
}

// Opaque implements game.Opaque.
func (*Scene) Opaque() {}

// Update implements game.Scene.
func (s *Scene) Update(shell *game.Shell) {
	if page.Hidden(shell, s) {
		return
	}
	u := shell.UI
	bar, room, left := page.Open(u, "calculator", words.T("Battle calculator"))
	s.showTools(u, &bar)
	if s.others != nil {
		if rules := s.others.Tabs(u, "calculator/rules", &bar, s.id); rules != nil {
			s.reckoner.stop()
			*s = *New(rules, nil, s.others)
		}
	}
	gap := page.Spacing(room)
	room = page.Content(room, 1560)
	room.H = min(room.H, bannerHeight+2*ui.Gap+max(16, float64(len(s.form.Recruits)))*tallestRow)
	width := (room.W - 2*gap) * 0.31
	attack, defence := room.CutLeft(width), room.CutRight(width)
	room = room.Inset(gap, 0)

	s.showArmy(u, attack, 0)
	page.Card(u, room)
	u.Scroll("calculator/middle", room.Inset(gap+2, gap), func(r *ui.Rect) {
		roomy := room.H > 620
		height := 36.0
		if roomy {
			height = 48
		}
		if s.showConditions(u, r, neither, height) {
			u.Rule(r.CutTop(gap * 1.4))
		}
		s.showVerdict(u, r, roomy)
	})
	s.showArmy(u, defence, 1)
	if left {
		s.reckoner.stop()
		shell.Pop()
	}
}

func (s *Scene) showTools(u *ui.UI, bar *ui.Rect) {
	empty := ui.Button{Label: words.T("Remove all"), Icon: "trash", Size: 16, Help: words.T("Empty both armies."), Key: "X"}
	swap := ui.Button{Label: words.T("Swap sides"), Icon: "undo", Size: 16, Help: words.T("Let the defenders attack. Units that cannot are left out."), Key: "S"}
	emptyAt := bar.CutRight(u.ButtonWidth(empty))
	bar.CutRight(ui.Gap)
	if u.Button("calculator/swap", bar.CutRight(u.ButtonWidth(swap)), swap) || u.Key(ebiten.KeyS) {
		s.swap()
	}
	if u.Button("calculator/clear", emptyAt, empty) || u.Key(ebiten.KeyX) {
		s.duel = engine.Duel{Options: s.duel.Options}
	}
	for side, key := range [...]ebiten.Key{ebiten.KeyA, ebiten.KeyD} {
		if len(s.form.Recruits) > 0 && u.Key(key) {
			u.Focus(rowID(side, s.form.Recruits[0].ID))
		}
	}
}

func (s *Scene) swap() {
	was := s.duel.Forces
	s.duel = engine.Duel{Attack: s.duel.Defend, Defend: s.duel.Attack, Captions: [2]words.Text{s.duel.Captions[1], s.duel.Captions[0]}, Options: s.duel.Options}
	s.swapConditions()
	for _, recruit := range s.form.Recruits {
		for side := range was {
			s.set(side, recruit, was[1-side].Count(recruit.ID))
		}
	}
}

// most is the largest stack that a side has room for.
func (s *Scene) most(side int, recruit engine.Recruit) int {
	if recruit.Barred[side] != nil {
		return 0
	}
	return max(0, s.form.Most-s.duel.Forces[side].With(recruit.ID, 0).Size())
}

func (s *Scene) set(side int, recruit engine.Recruit, count int) {
	s.duel.Forces[side] = s.duel.Forces[side].With(recruit.ID, min(count, s.most(side, recruit)))
}
