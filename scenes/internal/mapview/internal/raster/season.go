package raster

import "coldfront/engine"

var snow = rgb{0xE4, 0xF0, 0xFA}

// foliage is the colour of what grows in each season.
var foliage = [...]rgb{engine.Spring: {120, 222, 110}, engine.Summer: {176, 204, 84}, engine.Fall: {250, 146, 52}, engine.Winter: {196, 214, 236}}

// dress turns the land's natural colour, the more the greener it is.
func dress(s engine.Season, natural rgb, strength float32) rgb {
	if s == engine.Seasonless || s > engine.Winter {
		return natural
	}
	lush := ramp(0.45 + (2*natural.g-natural.r-natural.b)/70)
	if s == engine.Winter {
		lush = 1
	}
	return natural.mix(foliage[s], strength*lush)
}

// drifts is how much snow lies on ground of some shade: it gathers on the slopes that face the light.
func drifts(shade uint8) float32 { return ramp((float32(shade) - flat + 6) / 26) }
