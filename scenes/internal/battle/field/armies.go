package field

import (
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/game/paint"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
)

const (
	marchOn, marchIn, marchOff = 150, 430, 110
	mostFires                  = 7 // wrecks that smoke at once
	longAgo                    = 100
)

// stand is where a figure is and how it looks, with the marches before and after the fighting.
func (m Moment) stand(part *script.Part) (script.Point, script.Stance) {
	place, stance := part.Place(m.Time), part.Stance(m.Time)
	if m.Calm || part.Dies > 0 && m.Time >= part.Dies {
		return place, stance
	}
	flies := part.Look.Style.Flies()
	if flies {
		place.Y += 4 * math.Sin(m.Wind*2+part.Home.X)
		if stance.Pose == art.Standing {
			stance.Pose = part.Stride(m.Wind)
		}
	}
	if part.Afloat {
		place.Y += 2.5 * part.Scale * math.Sin(m.Wind*1.4+part.Home.X)
		if stance.Pose == art.Standing {
			stance.Pose = part.Stride(m.Wind / 2)
		}
	}
	switch {
	case part.Offshore:
	case m.Ending > 0 && part.Side == 1 && m.Won && m.Act.Improvised:
		// Beaten defenders leave the field.
		place.X += art.BackdropWidth / 2 * m.Ending * m.Ending
		stance.Facing, stance.Pose = -stance.Facing, part.Stride(m.Ending*1.5)
	case m.Time < 0 && (part.Side == 0 || flies):
		left := m.Time / Entrance
		place.X -= part.Facing() * marchOn * left * left
		stance.Pose = part.Stride(m.Time)
	case m.Ending > 0 && part.Side == 0:
		if m.Won {
			place.X += marchIn * script.Smooth(m.Ending)
		} else {
			place.X -= marchOff * script.Smooth(m.Ending)
			stance.Facing = -stance.Facing
		}
		if m.Ending < 1 {
			stance.Pose = part.Stride(m.Ending * 1.5)
		}
	}
	return place, stance
}

func (p painter) armies() {
	for _, wreck := range p.Act.Wrecks {
		p.figure(wreck, wreck.Place(longAgo), wreck.Stance(longAgo), sunk(wreck, p.Time+p.since(wreck)))
	}
	for _, fallen := range [...]bool{true, false} {
		for _, part := range p.Act.Parts {
			if place, stance := p.stand(part); (stance.Pose == art.Fallen) == fallen && !part.Look.Style.Flies() || fallen && stance.Pose == art.Fallen {
				p.figure(part, place, stance, sunk(part, p.Time))
			}
		}
	}

	fires := 0
	for _, part := range p.Act.Parts {
		if since := p.Time - part.Dies - landing(part); part.Dies > 0 && since > 0 && fires < mostFires && p.smoulder(part, part.Place(longAgo), min(1, since, 1-sunk(part, p.Time))) {
			fires++
		}
	}
	for i := len(p.Act.Wrecks) - 1; i >= 0 && fires < mostFires; i-- {
		if wreck := p.Act.Wrecks[i]; !wreck.Vanishes && p.smoulder(wreck, wreck.Place(longAgo), 1) {
			fires++
		}
	}

	for _, part := range p.Act.Parts {
		place, stance := p.stand(part)
		if part.Smokes != 0 && max(0, p.Time) >= part.Smokes && (part.Dies == 0 || p.Time < part.Dies) {
			p.smoke(part, place, 0.75*min(1, 2*(p.Time-part.Smokes)))
		}
		switch style := part.Look.Style; {
		case stance.Pose == art.Fallen:
		case style.Flies():
			p.trail(part)
			p.figure(part, place, stance, 0)
		case style == art.Charge:
			p.trail(part)
		}
	}
}

// since is how long before this act a wreck's own began.
func (p painter) since(wreck *script.Part) float64 {
	if p.Before != nil && slices.Contains(p.Before.Parts, wreck) {
		return script.RoundLength + p.Waited
	}
	return longAgo
}

// landing is how long a figure takes to come to rest when it is killed.
func landing(part *script.Part) float64 {
	if part.Look.Style.Flies() {
		return script.CrashTime
	}
	return 0
}

func (p painter) figure(part *script.Part, place script.Point, stance script.Stance, sunk float64) {
	if sunk >= 1 {
		return
	}
	x, y := p.view.pixel(place)
	aloft := part.Look.Style.Flies() && stance.Pose != art.Fallen
	switch {
	case part.Afloat:
		p.wake(part, place, 1-sunk)
		p.churn(part, place, sunk)
	case !aloft:
		width := float64(part.Look.Spacing) * part.Scale * p.view.zoom()
		p.crisp.add(p.textures.effects[shadow].source, x, y, paint.Around(0, -1, width, 15*part.Scale*p.view.zoom()), 0, paint.Fade(paint.White, 0.5))
	}
	s := p.textures.figures[costume{part.Unit, part.Side, part.Scale}][stance.Pose]
	// What has gone under is cut off at the waterline.
	under := int((part.Draught + (1-part.Draught)*sunk) * float64(s.source.Dy()))
	s.source.Max.Y, s.corner.Y = s.source.Max.Y-under, s.corner.Y+under
	r := paint.Rect{X: float64(s.corner.X) * stance.Facing, Y: float64(s.corner.Y), W: float64(s.source.Dx()) * stance.Facing, H: float64(s.source.Dy())}
	stretch := p.view.zoom() / p.textures.view.density()
	if aloft || stance.Tilt != 0 {
		p.soft.add(s.source, x, y, r.Scaled(stretch), stance.Tilt*stance.Facing, paint.White)
	} else {
		p.crisp.add(s.source, math.Round(x), math.Round(y), r.Scaled(stretch), 0, paint.White)
	}
}

// trail draws the dust behind a charge, and the vapour or smoke behind an aircraft.
func (p painter) trail(part *script.Part) {
	const puffs, interval = 5, 0.06
	if p.Calm {
		return
	}
	newest := math.Floor(p.Time / interval)
	for i := range puffs {
		then := (newest - float64(i)) * interval
		age := (p.Time - then) / (puffs * interval)
		place, earlier := part.Place(then), part.Place(then-interval)
		way := math.Abs(place.X - earlier.X)
		switch size := part.Scale * (30 + 44*age); {
		case !part.Look.Style.Flies():
			if way > 8 {
				p.stamp(dust, place.Moved(math.Copysign(70, earlier.X-place.X)*part.Scale, -size*0.3), size, size*0.8, then*9, paint.Fade(p.earth(), 0.55*(1-age)))
			}
		case part.Dies > 0 && then > part.Dies:
			p.stamp(smoke, place.Moved(0, -part.Height()/2), size*1.3, size*1.3, then*9, paint.Fade(soot, 0.85*(1-age)))
		case i == 0 && way > 20 && way < 400:
			tail := part.Place(p.Time).Moved(-part.Facing()*float64(part.Look.Spacing)*part.Scale*0.4, -part.Height()*0.42)
			p.streak(tail.Moved(-part.Facing()*way*3, (earlier.Y-place.Y)*3), tail, 0, 1, 7*part.Scale, paint.Fade(paint.White, 0.5))
		}
	}
}

// smoulder draws the smoke of a wreck, and reports whether it has any.
func (p painter) smoulder(wreck *script.Part, place script.Point, strength float64) bool {
	if !wreck.Look.Machine || strength <= 0 {
		return false
	}
	p.smoke(wreck, place, strength)
	place.Y -= wreck.Height() * 0.3
	flicker := 0.75
	if !p.NoFlash {
		flicker += 0.2 * math.Sin(p.Wind*11+wreck.Home.X)
	}
	p.stamp(glow, place, 66*wreck.Scale, 50*wreck.Scale, 0, light(flame, strength*flicker))
	return true
}

func (p painter) smoke(part *script.Part, place script.Point, strength float64) {
	const puffs = 6
	place.Y -= part.Height() * 0.3
	for i := range puffs {
		_, age := math.Modf(p.Wind*0.3 + float64(i)/puffs + part.Home.X)
		size := part.Scale * (36 + 62*age)
		p.stamp(smoke, place.Moved(-58*age*age*part.Scale, -150*age*part.Scale), size, size, float64(i)+age, paint.Fade(soot, max(0, strength)*0.7*min(1, age*8)*(1-age)))
	}
}

func (p painter) weather() {
	const flakes, drops, sky, margin = 230, 190, 830, 200
	drift := func(i int, dx, dy float64) script.Point {
		const across = art.BackdropWidth + margin
		x := math.Mod(scatter(i, 1)*across+p.Wind*dx, across)
		return script.Point{X: art.BackdropWidth + margin/2 - x, Y: math.Mod(scatter(i, 2)*sky+p.Wind*dy, sky) - 10}
	}
	switch p.Act.Round.Weather {
	case engine.Snow:
		for i := range flakes {
			near := math.Pow(scatter(i, 3), 3)
			place := drift(i, 45+130*near, 55+150*near).Moved(12*math.Sin(p.Wind*1.3+float64(i)), 0)
			p.stamp(snow, place, 5+11*near, 4+8*near, -0.9, paint.Fade(paint.White, 0.8-0.25*near))
		}
	case engine.Rain:
		for i := range drops {
			near := scatter(i, 3)
			speed := 800 + 600*near
			p.stamp(rain, drift(i, speed*0.25, speed), 26+30*near, 2+1.2*near, math.Atan2(1, -0.25), paint.Fade(paint.White, 0.3+0.3*near))
		}
		for i := range drops / 8 {
			turn, age := math.Modf(p.Wind*2.6 + scatter(i, 4))
			place := script.Point{X: scatter(i, turn) * art.BackdropWidth, Y: 560 + 240*scatter(i, turn+0.5)}
			p.stamp(spark, place, 8+26*age, 3+9*age, 0, paint.Fade(paint.White, 0.7*(1-age)))
		}
	case engine.Clear:
	}
}
