package calculator

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// neither is the side of a condition that holds for the whole battle.
const neither = -1

var (
	sideWords = [2]string{"attack", "defend"}
	// opposite turns one side's key into the other's.
	opposite = strings.NewReplacer("attacker", "defender", "defender", "attacker", "attack", "defend", "defend", "attack")
)

// sideOf goes by a condition's key, which is also a flag such as --attack-tech.
func sideOf(condition engine.Condition) int {
	for side, word := range sideWords {
		if strings.Contains(condition.Key, word) {
			return side
		}
	}
	return neither
}

// swapConditions lets each side take over the other's, where it has the same.
func (s *Scene) swapConditions() {
	swapped := engine.Options{}
	for _, condition := range s.form.Conditions {
		value, known := s.duel.Options[opposite.Replace(condition.Key)]
		if !known || condition.Index(engine.Options{condition.Key: value}) < 0 {
			value = s.duel.Options[condition.Key]
		}
		swapped[condition.Key] = value
	}
	s.duel.Options = swapped
}

// showConditions reports whether the side has any.
func (s *Scene) showConditions(u *ui.UI, r *ui.Rect, side int, height float64) (shown bool) {
	for _, condition := range s.form.Conditions {
		if sideOf(condition) != side {
			continue
		}
		show := showPlain
		if len(condition.Facts) > 0 {
			show = showPictured
		}
		index := show(u, "calculator/"+condition.Key, r, height, condition, max(0, condition.Index(s.duel.Options)))
		s.duel.Options[condition.Key], shown = condition.Choices[index].Value, true
	}
	return shown
}

func showPlain(u *ui.UI, id string, r *ui.Rect, height float64, condition engine.Condition, index int) int {
	// A slider helps with a long range, until its steps are too fine to hit.
	const fewestSlid, mostSlid = 25, 300
	line, last := r.CutTop(height+4).Inset(0, 2), len(condition.Choices)-1
	width := line.W * 0.7
	if sideOf(condition) != neither {
		width = line.W * 0.56
		if last > 1 && last < fewestSlid && slices.ContainsFunc(condition.Choices, isWord) {
			width = line.W * 0.68
		}
	}
	control := line.CutRight(width).Middle(width, min(line.H, 38))
	u.Tip(line, ui.Tip{Text: condition.Help})
	u.Block(line, condition.Label, ui.Heading)
	if last == 1 {
		return u.Choice(id, control, []words.Text{condition.Choices[0].Label, condition.Choices[1].Label}, index)
	}
	index = u.Stepper(id, control, ui.Stepper{Value: index, High: last, Label: condition.Choices[index].Label})
	if last >= fewestSlid && last <= mostSlid {
		index = u.Slider(id+"/slider", r.CutTop(24), index, last, paint.Accent)
	}
	return index
}

func isWord(choice engine.Choice) bool { return strings.ContainsFunc(choice.Value, unicode.IsLetter) }

func showPictured(u *ui.UI, id string, r *ui.Rect, height float64, condition engine.Condition, chosen int) int {
	line := r.CutTop(height+4).Inset(0, 2)
	share := 0.3
	if sideOf(condition) != neither {
		share = 0.45
	}
	label := line.CutLeft(line.W * share)
	u.Tip(label, ui.Tip{Text: condition.Help})
	u.Text(label.CutTop(height*0.46), condition.Label, ui.Heading)
	u.Text(label.Inset(0, 1), words.Join(" ", condition.Choices[chosen].Label, condition.Facts[chosen].Note), ui.Body.Sized(height*0.17+10).In(paint.Action))
	picked := chosen
	for i, fact := range condition.Facts {
		button := ui.Button{Icon: fact.Icon, Help: words.T("{0} {1}. {2}", condition.Choices[i].Label, fact.Note, fact.Help)}
		if i == chosen {
			button.Weight = ui.Chosen
		}
		if u.Button(fmt.Sprint(id, "/", condition.Choices[i].Value), line.Column(i, len(condition.Facts), 4), button) {
			picked = i
		}
	}
	return picked
}
