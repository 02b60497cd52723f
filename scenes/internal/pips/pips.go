// Package pips draws throws of dice.
package pips

import (
	"cmp"
	"hash/maphash"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// Look is how a throw is shown. Its zero value is white dice at rest, from the left.
type Look struct {
	Size   float64    // of a die that has room, if not the usual
	Colour color.RGBA // of the side that threw
	Align  paint.Align
	// Rolling falls from 1 to 0 as the dice tumble and come to rest.
	Rolling float64
}

const (
	usualSize = 28
	pitch     = 1.14 // from one die to the next, in dice
	// More dice than fewDice lie sorted.
	fewDice = 12
)

func (l Look) size() float64 { return cmp.Or(l.Size, usualSize) }

// Count is the number of dice in a throw, rolled or not.
func Count(t engine.Throw) int { return max(len(t.Faces), t.Count) }

func bonus(t engine.Throw) words.Text {
	switch {
	case t.Bonus > 0:
		return words.T("+{0}", words.Int(t.Bonus))
	case t.Bonus < 0:
		return words.T("−{0}", words.Int(-t.Bonus))
	}
	return words.Text{}
}

func (l Look) figure() ui.Style { return ui.Number.Sized(min(22, l.size()*0.75)) }

func bonusWidth(u *ui.UI, t engine.Throw, l Look) float64 {
	if t.Bonus == 0 {
		return 0
	}
	return u.Width(bonus(t), l.figure()) + 6
}

// Width is what a throw takes on one line, with dice of full size.
func Width(u *ui.UI, t engine.Throw, l Look) float64 {
	return float64(Count(t))*l.size()*pitch + bonusWidth(u, t, l) + 0.01
}

// grid is the largest dice that fit an area.
func grid(count int, width, height, largest float64) (size float64, columns int) {
	columns = max(1, count)
	for rows := 1; rows <= count && height/float64(rows) > size*pitch; rows++ {
		across := (count + rows - 1) / rows
		if s := min(largest, min(width/float64(across), height/float64(rows))/pitch); s > size {
			size, columns = s, across
		}
	}
	return size, columns
}

// smallest is the size below which a die cannot be read. A coin is read by its colour.
func smallest(sides int) float64 {
	if sides == 2 {
		return 6
	}
	return 13
}

// Show draws a throw's dice and its bonus in an area, and explains them on hover.
// Dice shrink to fit. If they would be too small to read, like faces are counted.
func Show(u *ui.UI, area ui.Rect, t engine.Throw, l Look) {
	if l.Rolling == 0 {
		u.Tip(area, Tip(t))
	}
	show(u, area, t, l)
}

func show(u *ui.UI, area ui.Rect, t engine.Throw, l Look) {
	count, extra := Count(t), bonusWidth(u, t, l)
	size, columns := grid(count, area.W-extra, area.H, l.size())
	if count > 0 && size < min(l.size(), smallest(t.Sides)) {
		showTally(u, area, t, l)
		return
	}
	width := float64(columns) * size * pitch
	area = l.aligned(area, width+extra)
	dice := area.CutLeft(width).Middle(width, float64((count+columns-1)/columns)*size*pitch)
	u.Text(area, bonus(t), l.figure().Right())
	if count == 0 {
		return
	}
	faces := make([]int, count)
	if copy(faces, t.Faces); count > fewDice {
		if slices.Sort(faces); t.Need == 0 {
			slices.Reverse(faces)
		}
	}
	scatter(u, dice, t, l, faces, columns)
	if t.Underlined {
		u.Box(ui.Rect{X: dice.X + 1, Y: dice.Bottom(), W: dice.W - 2, H: 2.5}, paint.Box{Radius: 1, Fill: paint.Action})
	}
}

func (l Look) aligned(area ui.Rect, width float64) ui.Rect {
	switch width = min(width, area.W); l.Align {
	case paint.Centre:
		return area.Middle(width, area.H)
	case paint.Right:
		return area.CutRight(width)
	default:
		return area.CutLeft(width)
	}
}

// heap is dice that came out alike.
type heap struct{ face, count int }

// heaps counts the dice by face, from the lowest.
func heaps(t engine.Throw) (all []heap) {
	for _, face := range slices.Sorted(slices.Values(t.Faces)) {
		if len(all) == 0 || all[len(all)-1].face != face {
			all = append(all, heap{face: face})
		}
		all[len(all)-1].count++
	}
	if left := t.Count - len(t.Faces); left > 0 {
		all = append(all, heap{toCome, left})
	}
	return all
}

func showTally(u *ui.UI, area ui.Rect, t engine.Throw, l Look) {
	all, extra := heaps(t), bonusWidth(u, t, l)
	l.Size = min(l.size(), area.H/pitch, 24)
	cell := l.Size*pitch + u.Width(words.T("×{0}", words.Int(Count(t))), l.figure()) + 6
	if hits := t.Score() - t.Bonus; t.Need > 0 && len(t.Faces) > 0 {

		// Those that hit, and the rest.
		all = slices.DeleteFunc([]heap{{t.Need, hits}, {anyMiss, Count(t) - hits}}, func(h heap) bool { return h.count == 0 })
	}
	if l.Rolling > 0 || float64(len(all))*cell+extra > area.W {
		if all = []heap{{anyFace, Count(t)}}; len(t.Faces) == 0 {
			all[0].face = toCome
		}
	}
	area = l.aligned(area, float64(len(all))*cell+extra)
	u.Text(area.CutRight(extra), bonus(t), l.figure().Right())
	for i, h := range all {
		line := area.Column(i, len(all), 0)
		scatter(u, line.CutLeft(l.Size*pitch).Middle(l.Size*pitch, l.Size*pitch), t, l, []int{h.face}, 1)
		u.Text(line, words.T("×{0}", words.Int(h.count)), l.figure())
	}
}

var seed = maphash.MakeSeed()

// scatter lays faces out in the columns of an area.
func scatter(u *ui.UI, area ui.Rect, t engine.Throw, l Look, faces []int, columns int) {
	var version maphash.Hash
	version.SetSeed(seed)
	maphash.WriteComparable(&version, l)
	for _, n := range append([]int{t.Sides, t.Need, columns, u.Kit().Edition()}, faces...) {
		maphash.WriteComparable(&version, n)
	}
	step := area.W / float64(columns)
	margin := step * 0.6 * math.Ceil(l.Rolling)
	pixels, kit := area.Scaled(u.Scale()), u.Kit()
	step *= u.Scale()
	u.Picture(area.Inset(-margin, -margin), version.Sum64(), func(dst *ebiten.Image) {
		for i, face := range faces {
			d := die{sides: t.Sides, face: face, size: max(3, int(step/pitch)), colour: l.Colour, tone: toneOf(t, face)}
			x, y := pixels.X+(float64(i%columns)+0.5)*step, pixels.Y+(float64(i/columns)+0.5)*step
			d.draw(kit, dst, x, y, l.Rolling, i+int(area.X+area.Y))
		}
	})
}

// Tip tells why dice were given, and how they fell.
func Tip(t engine.Throw) ui.Tip {
	tip := ui.Tip{Title: t.Label, Text: t.Help}
	row := func(label, value words.Text) { tip.Rows = append(tip.Rows, ui.TipRow{Label: label, Value: value}) }
	if count := Count(t); count > 0 {
		row(words.T("Dice with {0} sides", words.Int(t.Sides)), words.Int(count))
	}
	if t.Need > 0 && !t.Verdict.Text.IsZero() {
		row(words.T("Succeeds on"), Need(t))
	} else if t.Need > 0 {
		row(words.T("Hits on"), Need(t))
	}
	if len(t.Faces) > fewDice {
		for _, h := range heaps(t) {
			row(words.T("Rolled {0}", words.Int(h.face)), words.T("×{0}", words.Int(h.count)))
		}
	} else if len(t.Faces) > 0 {
		faces := make([]words.Text, len(t.Faces))
		for i, face := range t.Faces {
			faces[i] = words.Int(face)
		}
		row(words.T("Rolled"), words.Join("  ", faces...))
	}
	if t.Bonus != 0 {
		row(words.T("Added"), bonus(t))
	}
	switch {
	case len(t.Faces) == 0, !t.Verdict.Text.IsZero():
	case t.Need > 0:
		row(words.T("Hits"), words.Int(t.Score()))
	default:
		row(words.T("Total"), words.Int(t.Score()))
	}
	return tip
}

// Need names the faces that hit. It is empty if the faces are added up.
func Need(t engine.Throw) words.Text {
	switch {
	case t.Need <= 0:
		return words.Text{}
	case t.Need == 1:
		return words.Int(1)
	}
	return words.T("{0}–{1}", words.Int(1), words.Int(t.Need))
}
