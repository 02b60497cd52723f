package countries

import (
	"slices"

	"coldfront/engine"
	"coldfront/engine/dice"
	"coldfront/engine/internal/ruledata"
)

// Season is a quarter of the year, in the north unless said otherwise.
type Season int

// The seasons.
const (
	Spring Season = iota
	Summer
	Fall
	Winter
	Seasons
)

// Zone is a row of a weather table. Each season holds percentages by engine.Weather.
type Zone struct {
	Name   string `toml:"name"` // if the rule set shows it
	Spring []int  `toml:"spring"`
	Summer []int  `toml:"summer"`
	Fall   []int  `toml:"fall"`
	Winter []int  `toml:"winter"`
}

// Chances returns the percentages of each weather in a season.
func (z *Zone) Chances(season Season) []int {
	return [...][]int{z.Spring, z.Summer, z.Fall, z.Winter}[season]
}

// Weather draws from the chances with dice of its own, so that nothing that
// players do can change it. The keys are a secret, the place and the time.
func Weather(chances []int, keys ...uint64) engine.Weather {
	d := dice.New(keys...)
	return engine.Weather(d.Weighted(chances))
}

func checkZones(s ruledata.Spot, zones map[string]*Zone) ruledata.Index {
	const weathers = int(engine.Snow) + 1
	x := ruledata.NewIndex(s, zones)
	for _, key := range x.Keys {
		for season, name := range [Seasons]string{"spring", "summer", "fall", "winter"} {
			here, chances := s.At(key, name), zones[key].Chances(Season(season))
			if here.Count(len(chances), weathers, weathers) && (slices.Min(chances) < 0 || slices.Max(chances) > 100 || chances[0]+chances[1]+chances[2] != 100) {
				here.Report("must be three chances that add up to 100")
			}
		}
	}
	return x
}
