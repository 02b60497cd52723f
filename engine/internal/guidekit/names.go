package guidekit

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

// The names and icons of each engine.Weather, and the names of the seasons from spring.
var (
	WeatherNames = [...]words.Text{words.T("Clear"), words.T("Rain"), words.T("Snow")}
	WeatherIcons = [...]string{"clear", "rain", "snow"}
	SeasonNames  = [...]words.Text{words.T("Spring"), words.T("Summer"), words.T("Fall"), words.T("Winter")}
)

// SeatName is the name of a seat's player, or else of those who hold what no seat does.
func SeatName(names []string, seat engine.Seat, neutrals words.Text) words.Text {
	if seat < 0 || int(seat) >= len(names) {
		return neutrals
	}
	return words.Raw(names[seat])
}
