// Package calculator shows the odds of a battle between any two armies.
package calculator

import (
	"fmt"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

// Scene is the calculator.
type Scene struct {
	form     engine.DuelForm
	duel     engine.Duel
	reckoner reckoner

	held   int // ticks that the mouse button has been down on a row
	typing typing
}

// New returns a calculator that starts from a preset, or else from the rule set's example.
func New(rules engine.Reference, preset *engine.Duel) *Scene {
	s := &Scene{form: rules.DuelForm(), reckoner: reckoner{rules: rules}}
	if preset == nil {
		preset = &s.form.Example
	}
	s.duel = engine.Duel{Forces: preset.Forces, Options: engine.Options{}}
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
	s.showTools(u, bar)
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
		s.showConditions(u, r, roomy)
		u.Rule(r.CutTop(gap * 1.4))
		s.showVerdict(u, r, roomy)
	})
	s.showArmy(u, defence, 1)
	if left {
		s.reckoner.stop()
		shell.Pop()
	}
}

func (s *Scene) showTools(u *ui.UI, bar ui.Rect) {
	empty := ui.Button{Label: words.T("Remove all"), Icon: "trash", Size: 16, Help: words.T("Empty both armies."), Key: "X"}
	swap := ui.Button{Label: words.T("Swap sides"), Icon: "undo", Size: 16, Help: words.T("Let the defenders attack. Units that cannot are left out."), Key: "S"}
	emptyAt := bar.CutRight(u.ButtonWidth(empty))
	bar.CutRight(ui.Gap)
	if u.Button("calculator/swap", bar.CutRight(u.ButtonWidth(swap)), swap) || u.Key(ebiten.KeyS) {
		s.swap()
	}
	if u.Button("calculator/clear", emptyAt, empty) || u.Key(ebiten.KeyX) {
		s.duel.Forces = [2]engine.Force{}
	}
	for side, key := range [...]ebiten.Key{ebiten.KeyA, ebiten.KeyD} {
		if len(s.form.Recruits) > 0 && u.Key(key) {
			u.Focus(rowID(side, s.form.Recruits[0].ID))
		}
	}
}

func (s *Scene) swap() {
	was := s.duel.Forces
	s.duel.Forces = [2]engine.Force{}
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

func (s *Scene) showConditions(u *ui.UI, r *ui.Rect, roomy bool) {
	height := 36.0
	if roomy {
		height = 48
	}
	for _, condition := range s.form.Conditions {
		id, index := "calculator/"+condition.Key, max(0, condition.Index(s.duel.Options))
		line := r.CutTop(height+4).Inset(0, 2)
		label := line.CutLeft(line.W * 0.3)
		u.Tip(label, ui.Tip{Text: condition.Help})
		if len(condition.Facts) == 0 {
			u.Text(label, condition.Label, ui.Heading)
			index = u.Stepper(id, line.Middle(line.W, min(line.H, 38)), ui.Stepper{Value: index, High: len(condition.Choices) - 1, Label: condition.Choices[index].Label})
		} else {
			u.Text(label.CutTop(height*0.46), condition.Label, ui.Heading)
			u.Text(label.Inset(0, 1), words.Join(" ", condition.Choices[index].Label, condition.Facts[index].Note), ui.Body.Sized(height*0.17+10).In(paint.Action))
			index = showChoices(u, id, line, condition, index)
		}
		s.duel.Options[condition.Key] = condition.Choices[index].Value
	}
}

func showChoices(u *ui.UI, id string, r ui.Rect, condition engine.Condition, chosen int) int {
	picked := chosen
	for i, fact := range condition.Facts {
		button := ui.Button{Icon: fact.Icon, Help: words.T("{0} {1}. {2}", condition.Choices[i].Label, fact.Note, fact.Help)}
		if i == chosen {
			button.Weight = ui.Chosen
		}
		if u.Button(fmt.Sprint(id, "/", condition.Choices[i].Value), r.Column(i, len(condition.Facts), 4), button) {
			picked = i
		}
	}
	return picked
}
