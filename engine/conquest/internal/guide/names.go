package guide

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/internal/guidekit"
	"coldfront/engine/words"
)

var (
	seasonIcons  = [...]string{"spring", "summer", "fall", "winter"}
	terrainNames = map[data.Terrain]words.Text{
		data.Plains: words.T("Plains"), data.Hills: words.T("Hills"), data.Forest: words.T("Forest"),
		data.Jungle: words.T("Jungle"), data.Mountains: words.T("Mountains"),
	}
)

// SeasonName names a season.
func SeasonName(season data.Season) words.Text { return guidekit.SeasonNames[season] }

// WeatherName names a kind of weather.
func WeatherName(weather engine.Weather) words.Text { return guidekit.WeatherNames[weather] }

// TerrainName names a terrain.
func TerrainName(terrain data.Terrain) words.Text { return terrainNames[terrain] }

func (g *guide) SeatName(seat engine.Seat) words.Text {
	return guidekit.SeatName(g.names, seat, words.T("Barbarians"))
}

func multiplier(percent int) words.Text { return words.Decimal(float64(percent)/100, 2) }

func times(percent int) words.Text { return words.T("×{0}", multiplier(percent)) }

// whole shows an amount that is counted in 24ths.
func whole(amount int) words.Text { return words.Decimal(float64(amount)/data.Day, 1) }
