package field

import (
	"math"

	"coldfront/game/paint"
	"coldfront/scenes/internal/battle/script"
)

// sinkTime is how long a ship takes to go under. The last has gone by the time that a round is Settled.
const sinkTime = 1.6

var foam = paint.Hex(0xE4F4FF)

// sunk is how much of a figure has gone under, or out of sight below an air battle.
func sunk(part *script.Part, time float64) float64 {
	if part.Dies == 0 || !part.Vanishes {
		return 0
	}
	if part.Look.Style.Flies() {
		return script.Progress(time, part.Dies+script.CrashTime-0.01, part.Dies+script.CrashTime)
	}
	return script.Smooth(script.Progress(time, part.Dies+0.1, part.Dies+sinkTime))
}

// wake draws the foam at a ship's bow and behind its stern.
func (p painter) wake(ship *script.Part, place script.Point, strength float64) {
	const ripples = 5
	length, facing := float64(ship.Look.Spacing)*ship.Scale, ship.Facing()
	bow := place.Moved(facing*length*0.48, 0)
	p.streak(place.Moved(-facing*length*1.1, 0), bow, 0, 1, 9*ship.Scale, paint.Fade(foam, 0.9*strength))
	p.streak(place.Moved(-facing*length*0.6, 16*ship.Scale), bow, 0, 1, 6*ship.Scale, paint.Fade(foam, 0.55*strength))
	p.stamp(snow, bow.Moved(-facing*8*ship.Scale, -2), 44*ship.Scale, 15*ship.Scale, 0, paint.Fade(foam, strength))
	for i := range ripples {
		_, age := math.Modf(p.Wind*0.35 + float64(i)/ripples + ship.Home.X)
		at := place.Moved(facing*length*(0.3-1.15*age), (2+5*age)*ship.Scale)
		p.stamp(snow, at, length*(0.2+0.3*age), (7+7*age)*ship.Scale, 0, paint.Fade(foam, 0.6*strength*min(1, 6*age)*(1-age)))
	}
}

// churn draws the water that closes over a ship.
func (p painter) churn(ship *script.Part, place script.Point, share float64) {
	const bubbles = 6
	length, strength := float64(ship.Look.Spacing)*ship.Scale, math.Sin(share*math.Pi)
	for i := range bubbles {
		size := ship.Scale * (34 + 30*scatter(i, ship.Home.X)) * (0.6 + strength)
		at := place.Moved(length*0.8*((float64(i)+0.5)/bubbles-0.5), -size*0.1)
		p.stamp(dust, at, size*1.3, size*0.5, 0, paint.Fade(foam, 0.85*strength))
	}
}

// splash throws up a column of water, a share of the way through its life.
func (p painter) splash(at script.Point, size, late float64) {
	height := size * 2.4 * math.Sin(min(1, late*1.1+0.1)*math.Pi)
	p.stamp(dust, at.Moved(0, -height*0.45), size*0.6, height, 0, paint.Fade(foam, 1-late*late))
	p.stamp(glow, at, size*(1+1.6*late), size*0.3, 0, paint.Fade(foam, 0.9*(1-late)))
}
