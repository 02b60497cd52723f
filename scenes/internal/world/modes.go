package world

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/mapview"
)

const (
	modeButton    = 36
	modeBarHeight = modeButton + 6
	byOwner       = 0 // the first mode; the others are the guide's lenses
)

// modes is how the map is coloured.
type modes struct {
	chosen int
	legend bool
	// These are of the shown view, and nil until they are needed.
	lenses   []engine.Lens
	readings []engine.Reading
}

// gradeColours go by icon, and differ in lightness as well as in hue.
var gradeColours = map[string]color.RGBA{
	"plains": paint.Hex(0xE9CF6A), "hills": paint.Hex(0xB9793F), "forest": paint.Hex(0x4FAF55), "jungle": paint.Hex(0x0B7F78), "mountains": paint.Hex(0xC9CBEB),
	"clear": paint.Hex(0xD9A441), "rain": paint.Hex(0x2F74E0), "snow": paint.Hex(0xCFE6FA),
	"shield": paint.Hex(0x2FA8A0), "warning": paint.Hex(0xF6D046), "skull": paint.Hex(0xE8402C), "nuke": paint.Hex(0xC45CF0),
}

var ungradedColour = paint.Hex(0x3C4650)

func trayLook() paint.Box {
	return paint.Box{Radius: ui.Radius, Fill: paint.PanelBottom, Border: paint.PanelEdge, Width: 1}
}

func gradeColour(lens engine.Lens, grade engine.Grade) color.RGBA {
	if grade.Level > 0 {
		share := float64(grade.Level-1) / float64(max(1, len(lens.Grades)-1))
		return paint.Mix(paint.Mix(paint.Hex(0x3D3566), paint.Hex(0xD2693A), 2*share), paint.Hex(0xFFEE70), 2*share-1)
	}
	if colour, ok := gradeColours[grade.Icon]; ok {
		return colour
	}
	return ui.Tint(grade.Icon)
}

func (s *Scene) lenses() []engine.Lens {
	if s.modes.lenses == nil {
		s.modes.lenses = s.table.Guide().Lenses()
	}
	return s.modes.lenses
}

// throughLens returns a territory as the chosen mode shows it.
func (s *Scene) throughLens(id board.ID, t mapview.Territory) mapview.Territory {
	m := &s.modes
	if m.chosen == byOwner {
		return t
	}
	lens := s.lenses()[m.chosen-1]
	if m.readings == nil {
		for id := range s.table.Rules.Board().All {
			m.readings = append(m.readings, lens.Read(id))
		}
	}
	t.Reading, t.Weather = mapview.Reading{Colour: ungradedColour}, mapview.Clear
	if reading := m.readings[id]; reading.Grade != engine.Ungraded {
		grade := lens.Grades[reading.Grade]
		t.Reading = mapview.Reading{Colour: gradeColour(lens, grade), Icon: grade.Icon, Text: s.ui.Say(reading.Value)}
		t.Weather, t.Spent = mapview.Weather(grade.Sky), false
	}
	return t
}

// setMode chooses a mode and opens its legend. Choosing it again puts both away.
func (s *Scene) setMode(mode int) {
	if m := &s.modes; m.chosen == mode && m.legend {
		*m = modes{}
	} else {
		*m = modes{chosen: mode, legend: true}
	}
}

func (s *Scene) modeBarWidth() float64 { return float64(len(s.lenses()))*modeButton + modeBarHeight }

func (s *Scene) showModes() {
	u := s.ui
	buttons := []ui.Button{{Icon: "flag", Help: words.T("Map mode: {0}", words.T("Owners"))}}
	for _, lens := range s.lenses() {
		buttons = append(buttons, ui.Button{Icon: lens.Icon, Help: words.T("Map mode: {0}", lens.Label)})
	}
	r := s.cornerStrip()
	r.W = s.modeBarWidth()
	vacant := u.Vacant(r)
	if vacant {
		s.tray(r)
	}
	r = r.Inset(3, 3)
	for mode, button := range buttons {
		button.Weight, button.Key = ui.Flat, fmt.Sprint(mode+1)
		if mode == s.modes.chosen {
			button.Weight = ui.Chosen
		}
		if vacant && u.Button(fmt.Sprint("mode/", mode+1), r.CutLeft(modeButton), button) || mode < 9 && u.Key(ebiten.KeyDigit1+ebiten.Key(mode), ebiten.KeyNumpad1+ebiten.Key(mode)) {
			s.setMode(mode)
		}
	}
	if s.modes.legend {
		s.showLegend()
	}
}

// cornerStrip is the line under the top bar, whose ends hold the modes and the forecast.
func (s *Scene) cornerStrip() ui.Rect {
	return ui.Rect{X: ui.Gap, Y: topBarHeight + ui.Gap, W: s.ui.Screen.W - 2*ui.Gap, H: modeBarHeight}
}

// tray is a light panel for controls that float over the map.
func (s *Scene) tray(r ui.Rect) {
	s.ui.Cover(r)
	s.ui.Box(r, trayLook())
}

// legendKey is an entry of a legend.
type legendKey struct {
	engine.Grade
	colour color.RGBA
}

func (s *Scene) legend() (title, help words.Text, keys []legendKey) {
	if s.modes.chosen != byOwner {
		lens := s.lenses()[s.modes.chosen-1]
		for _, grade := range lens.Grades {
			keys = append(keys, legendKey{grade, gradeColour(lens, grade)})
		}
		return lens.Label, lens.Help, keys
	}
	key := func(icon string, label words.Text, colour color.RGBA) {
		keys = append(keys, legendKey{engine.Grade{Icon: icon, Label: label}, colour})
	}
	for seat, standing := range s.table.View().Status().Seats {
		if seat := engine.Seat(seat); !standing.Out {
			key(s.table.Emblem(seat), s.table.Name(seat), s.table.Colour(seat))
		}
	}
	key("", s.table.Guide().SeatName(engine.Neutral), paint.Neutral)
	if len(s.table.Guide().Shop(0, nil).Works) > 0 || slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Factory }) {
		key("factory", words.T("Factory"), mapview.FactoryColour)
	}
	if slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Capital }) {
		key("capital", words.T("Capital"), paint.Action)
	}
	if slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Fortification > 0 }) {
		key("fortification", words.T("Fortification"), paint.Dim)
	}
	if slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Armed }) {
		key("nuke", words.T("Nukes"), mapview.MissileColour)
	}
	if slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Radioactive }) {
		key("radioactive", words.T("Radioactive"), paint.Radiation)
	}
	if slices.ContainsFunc(s.badges, func(t mapview.Territory) bool { return t.Figure != "" }) {
		return words.T("Owners"), words.T("A badge shows an army's supply cost, or an estimate of it."), keys
	}
	return words.T("Owners"), words.T("A badge shows the most numerous unit, and counts all."), keys
}

// showLegend stands above the hint, to the right of the cards, in as many rows as it needs.
func (s *Scene) showLegend() {
	const swatch, line, pad = 28, 36, 14
	u := s.ui
	title, help, keys := s.legend()
	heading, label, note := ui.Title.Sized(16), ui.Strong.Sized(17), ui.Note
	room := s.stage()
	room.CutLeft(cardWidth + ui.Gap)
	room.H = s.floor - ui.Gap - room.Y
	if s.sideIsRight() && s.shop == nil {
		room.W = s.side.X - ui.Gap - room.X
	}
	if carded := s.corner.Bottom() < room.Bottom()-1; carded && room.W > 2*noteWidth {
		room.CutRight(noteWidth + ui.Gap)
	}

	cell := 0.0
	for _, key := range keys {
		cell = max(cell, swatch+u.Width(key.Label, label)+u.Width(key.Note, note)+2*ui.Gap+pad)
	}
	rows := 1 + (len(keys)-1)/max(1, int((min(room.W, 1000)-2*pad)/cell))
	columns := (len(keys) + rows - 1) / rows
	width := max(float64(columns)*cell, u.Width(title, heading)+u.Width(help, note)+pad+30) + 2*pad
	r := room.CutBottom(float64(rows)*line + 42)
	r.W = min(room.W, width)
	r.X = max(room.X, min(u.Screen.MidX()+160-r.W/2, room.Right()-r.W))
	if !u.Vacant(r) {
		return
	}
	s.tray(r)
	r = r.Inset(pad, 4)
	top := r.CutTop(32)
	if u.Button("legend/close", top.CutRight(26).Middle(26, 26).Moved(6, 0), ui.Button{Icon: "close", Weight: ui.Flat, Help: words.T("Close"), Key: "Esc"}) {
		s.modes = modes{}
	}
	u.Run(&top, title, heading, pad)
	u.Text(top, help, note)
	for i, key := range keys {
		entry := r.Column(i%columns, columns, 0)
		entry.Y, entry.H = r.Y+float64(i/columns)*line, line
		patch := entry.CutLeft(swatch).Middle(swatch, swatch)
		u.Box(patch, paint.Box{Radius: 6, Fill: key.colour})
		u.Icon(patch, key.Icon, 20, paint.On(key.colour))
		entry.CutLeft(ui.Gap)
		u.Run(&entry, key.Label, label, ui.Gap)
		u.Text(entry, key.Note, note)
	}
}
