package calculator

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/page"
)

const (
	bannerHeight = 60
	tallestRow   = 48
	shortestRow  = 32
)

var (
	sideIcons = [2]string{"attack", "shield"}
)

func rowID(side int, unit engine.UnitID) string { return fmt.Sprint("calculator/", side, "/", unit) }

func (s *Scene) showArmy(u *ui.UI, r ui.Rect, side int) {
	page.Card(u, r)
	banner := r.CutTop(bannerHeight)
	u.Banner(banner, sideColours()[side])
	banner = banner.Inset(14, 6).Moved(0, 2)
	force, cost := s.duel.Forces[side], 0
	for _, recruit := range s.form.Recruits {
		cost += recruit.Price * force.Count(recruit.ID)
	}
	u.Tip(banner, ui.Tip{Key: [...]string{"A", "D"}[side], Text: words.T("The size of this army, and what it costs to buy. In its list, type a number or use Left and Right; Shift steps by ten.")})
	// What is only written has neither a count nor a price.
	counted := len(force) > 0 || *s.written(side) == ""
	if size := banner.CutRight(64); counted {
		u.Text(size, words.Int(force.Size()), ui.Number.Sized(34).Right())
	}
	u.Icon(banner.CutLeft(30), sideIcons[side], 28, paint.White)
	banner.CutLeft(10)
	u.Text(banner.CutTop(28), [...]words.Text{words.T("Attacker"), words.T("Defender")}[side], ui.Title.Sized(22))
	if !counted {
		u.Text(banner, words.T("As on the map"), ui.Note.Sized(15).In(paint.Bright))
	} else if slices.ContainsFunc(s.form.Recruits, func(r engine.Recruit) bool { return r.Price > 0 }) {
		u.Text(banner, words.T("Costs {0}", words.Int(cost)), ui.Note.Sized(15).In(paint.Bright))
	}

	r = r.Inset(ui.Gap, ui.Gap)
	terms := r.Inset(6, 0)
	if s.showConditions(u, &terms, side, min(36, r.H/14)) {
		u.Rule(terms.CutTop(ui.Gap + 4))
	}
	s.showWritten(u, &terms, side)
	r.CutTop(terms.Y - r.Y)
	pitch := max(shortestRow, min(tallestRow, r.H/float64(max(1, len(s.form.Recruits)))))
	u.Scroll(fmt.Sprint("calculator/army/", side), r, func(list *ui.Rect) {
		for _, recruit := range s.form.Recruits {
			s.showRow(u, list.CutTop(pitch).Inset(0, 1), side, recruit)
		}
	})
}

func (s *Scene) written(side int) *string { return [...]*string{&s.duel.Attack, &s.duel.Defend}[side] }

// showWritten shows what a preset has put into words, such as the summed value of veterans.
func (s *Scene) showWritten(u *ui.UI, r *ui.Rect, side int) {
	written, caption := s.written(side), s.duel.Captions[side]
	if *written == "" {
		return
	}
	if caption.IsZero() {
		caption = words.Raw(*written)
	}
	const dice, cross = 42, 34
	line := r.CutTop(max(shortestRow, u.Height(caption, r.W-dice-cross, ui.Strong)) + ui.Gap)
	r.CutTop(4)
	u.Box(line, paint.Box{Radius: 7, Fill: paint.Fade(sideColours()[side], 0.2)})
	u.Icon(line.CutLeft(dice), "dice", 26, paint.Mix(sideColours()[side], paint.White, 0.55))
	remove := line.CutRight(cross).Middle(28, 28)
	u.Block(line, caption, ui.Strong)
	if u.Button(fmt.Sprint("calculator/written/", side), remove, ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Leave this out.")}) {
		*written = ""
	}
}

// showRow makes the whole row one control, so that Up and Down go from unit to unit.
func (s *Scene) showRow(u *ui.UI, line ui.Rect, side int, recruit engine.Recruit) {
	id, barred := rowID(side, recruit.ID), recruit.Barred[side]
	count, touch := s.duel.Forces[side].Count(recruit.ID), u.Touch(id, line, barred != nil)
	name, number, tint := ui.Body.In(paint.Dim), ui.Number.Sized(21).In(paint.Faint), paint.Faint
	if count > 0 {
		name, number.Colour, tint = ui.Strong, paint.Bright, paint.Mix(sideColours()[side], paint.White, 0.55)
		u.Box(line, paint.Box{Radius: 7, Fill: paint.Fade(sideColours()[side], 0.2)})
	} else if touch.Lit() {
		u.Tile(line, false)
	}
	whole, size := line, min(line.H-4, 32)
	line.CutRight(4)
	more, figure, less := line.CutRight(size).Middle(size, size), line.CutRight(44), line.CutRight(size).Middle(size, size)
	tip := ui.Tip{Title: recruit.Name, Text: recruit.Role, Refusal: words.Of(barred)}
	if recruit.Price > 0 {
		tip.Rows = []ui.TipRow{{Label: words.T("Cost"), Value: words.Int(recruit.Price)}}
	}
	for _, detail := range recruit.Details {
		tip.Rows = append(tip.Rows, ui.TipRow{Label: detail.Label, Value: detail.Value})
	}
	// Beside the row, the tip would hide the odds that the keys are changing.
	u.Explain(ui.Touch{Hovered: touch.Hovered && u.Hovering(line), Focused: touch.Focused && count == 0}, line, tip)
	u.Icon(line.CutLeft(size+14), recruit.Icon, size+2, tint)
	u.Text(line.Inset(2, 0), recruit.Name, name.Sized(min(18, whole.H*0.54)))
	if barred != nil {
		u.Icon(figure, "lock", 16, paint.Faint)
		return
	}
	u.Text(figure, words.Int(count), number.Centred())
	showKey(u, id+"/less", less, "minus", count > 0)
	showKey(u, id+"/more", more, "plus", count < s.most(side, recruit))

	step := s.pressed(u, touch, less, more)
	if touch.Focused {
		count, step = s.keyed(u, id, count)
	}
	if u.Input().Shift {
		step *= 10
	}
	s.set(side, recruit, count+step)
}

func showKey(u *ui.UI, id string, r ui.Rect, icon string, enabled bool) {
	box, ink := paint.Box{Radius: 6, Fill: paint.Fade(paint.Accent, 0.05)}, paint.Fade(paint.Faint, 0.6)
	if enabled {
		box.Fill, ink = paint.Fade(paint.Accent, 0.17), paint.Bright
		if u.Hovering(r) {
			box.Fill = paint.Fade(paint.Accent, 0.34)
		}
	}
	u.Mark(id, r)
	u.Box(r, box)
	u.Icon(r, icon, r.H*0.55, ink)
}

// pressed is the step that the mouse gives a row. A held button repeats.
func (s *Scene) pressed(u *ui.UI, touch ui.Touch, less, more ui.Rect) int {
	const delay, every = 24, 3
	if !touch.Held {
		return 0
	}
	if s.held++; u.Input().Pressed {
		s.held = 0
	}
	switch {
	case s.held > 0 && (s.held < delay || s.held%every != 0):
		return 0
	case u.Hovering(less):
		return -1
	case u.Hovering(more):
		return 1
	}
	return 0
}

func (s *Scene) keyed(u *ui.UI, id string, count int) (typed, step int) {
	for _, key := range u.Input().Typed {
		count = s.typing.add(id, u.Tick, count, key)
	}
	switch {
	case page.Repeated(u, ebiten.KeyArrowRight):
		step = 1
	case page.Repeated(u, ebiten.KeyArrowLeft):
		step = -1
	case u.Key(ebiten.KeyBackspace):
		count /= 10
	case u.Key(ebiten.KeyDelete):
		count = 0
	}
	return count, step
}

// typing is the row that a number is being typed into.
type typing struct {
	row  string
	tick int
}

// add takes a typed character. A digit goes on from the last, or after a pause starts a new number.
func (t *typing) add(row string, tick, count int, key rune) int {
	const pause, longest = 90, 1_000_000
	if key < '0' || key > '9' {
		return count
	}
	if t.row != row || tick-t.tick > pause {
		count = 0
	}
	*t = typing{row, tick}
	return min(longest, count*10+int(key-'0'))
}

func sideColours() [2]color.RGBA { return [2]color.RGBA{paint.Players[0], paint.Players[1]} }
