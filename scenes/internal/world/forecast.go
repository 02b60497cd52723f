package world

import (
	"coldfront/engine/board"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// showForecastStrip keeps the coming weather of the territory in focus in view.
func (s *Scene) showForecastStrip() {
	const icon, pad = 26, 12
	u, id := s.ui, s.subject()
	if id == board.None || s.over() {
		return
	}
	periods, name, label := s.table.Guide().Forecast(id).Periods, ui.Title.Sized(15), ui.Note
	width := u.Width(s.table.Place(id), name) + 2*pad
	for _, period := range periods {
		width += icon + 4 + u.Width(period.Label, label) + pad
	}
	room := s.cornerStrip()
	r := room.CutRight(width)
	if len(periods) == 0 || !u.Vacant(r) {
		return
	}
	// It takes no clicks: the cursor's coming here would change the territory in focus.
	u.Shelter(r)
	u.Box(r, trayLook())
	r.CutLeft(pad)
	u.Run(&r, s.table.Place(id), name, pad)
	for _, period := range periods {
		u.Icon(r.CutLeft(icon), period.Icon, 24, ui.Tint(period.Icon))
		r.CutLeft(4)
		u.Run(&r, period.Label, label, pad)
	}
}

// showForecast floats a territory's coming weather beside it.
func (s *Scene) showForecast() {
	if s.forecast == board.None {
		return
	}
	u, id := s.ui, s.forecast
	forecast := s.table.Guide().Forecast(id)
	width := max(360, float64(len(forecast.Periods))*92+2*ui.Padding)
	r := ui.Rect{W: width, H: headerHeight + 136 + u.Height(forecast.Note, width-2*ui.Padding, ui.Note)}

	extent, badge := s.atlas.Extent(int(id)), s.badge(id)
	left, _ := u.Units(extent.Min)
	right, _ := u.Units(extent.Max)
	r.X, r.Y = min(right, badge.Right()+200)+12, max(topBarHeight+ui.Gap, badge.MidY()-r.H/2)
	if r.Right() > u.Screen.W-ui.Gap {
		r.X = max(left, badge.X-200) - 12 - r.W
	}
	r = u.OnScreen(r)
	u.Panel(r)

	corner := s.header(&r, paint.Accent, words.T("Forecast: {0}", s.table.Place(id)), forecast.Title, 32)
	if s.closeButton("forecast/close", corner) {
		s.forecast = board.None
	}
	r = r.Inset(ui.Padding, 0)
	strip := r.CutTop(128).Inset(0, 10)
	for i, period := range forecast.Periods {
		cell := strip.Column(i, len(forecast.Periods), 6)
		u.Tile(cell, i == 0)
		u.Tip(cell, ui.Tip{Text: period.Help})
		u.Text(cell.CutTop(28), period.Label, ui.Heading.Centred())
		u.Icon(cell.CutTop(36), period.Icon, 34, ui.Tint(period.Icon))
		u.Text(cell.CutTop(22), period.Value, ui.Strong.Sized(17).Centred())
		u.Text(cell.CutTop(16), period.Note, ui.Note.Sized(15).Centred())
	}
	u.Paragraph(&r, forecast.Note, ui.Note.Centred())
}
