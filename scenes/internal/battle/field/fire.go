package field

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
	"coldfront/scenes/internal/battle/art"
	"coldfront/scenes/internal/battle/script"
)

// Settled is the time in a round by which all its smoke and labels are gone.
const Settled = script.RoundLength + 1.2

var (
	soot  = paint.Hex(0x24262B)
	flame = paint.Hex(0xFF8A2A)
	steel = paint.Hex(0xBFE8FF)
	// tracers tell whose fire it is.
	tracers = [2]color.RGBA{paint.Hex(0xFFC94A), paint.Hex(0xFF5A48)}
)

// earth is the colour of what a miss throws up.
func (p painter) earth() color.RGBA {
	return map[engine.Weather]color.RGBA{engine.Clear: paint.Hex(0xC9B48A), engine.Rain: paint.Hex(0x8C9492), engine.Snow: paint.White}[p.Act.Round.Weather]
}

func (p painter) fire(act *script.Act, time float64) {
	for _, shot := range act.Shots {
		if time >= shot.Leaves && !shot.Blow {
			p.muzzle(shot, time-shot.Leaves)
			if time < shot.Lands {
				p.projectile(shot, script.Progress(time, shot.Leaves, shot.Lands))
			}
		}
	}
	for _, shot := range act.Shots {
		if time >= shot.Lands {
			p.impact(shot, time-shot.Lands)
		}
	}
	for _, part := range act.Parts {
		if crashed := time - part.Dies - script.CrashTime; part.Dies > 0 && part.Look.Style.Flies() && crashed >= 0 {
			if act.Round.Terrain != script.Sea {
				p.explode(part.Place(time).Moved(0, -20), 190*part.Scale, crashed)
			} else if crashed < 1 {
				p.splash(part.Place(time), 90*part.Scale, crashed)
			}
		}
	}
}

// heading is the direction of a shot on screen.
func heading(shot *script.Shot, share float64) float64 {
	from, to := shot.At(share-0.01), shot.At(share+0.01)
	return math.Atan2(to.Y-from.Y, to.X-from.X)
}

var muzzleSizes = map[art.Projectile]float64{art.Bullet: 34, art.Shell: 66, art.Lob: 72, art.Flak: 48, art.Rocket: 40, art.Missile: 44}

func (p painter) muzzle(shot *script.Shot, age float64) {
	const flashTime, smokeTime = 0.2, 0.7
	size := muzzleSizes[shot.From.Look.Projectile] * shot.From.Scale
	if size == 0 || age > smokeTime {
		return
	}
	angle := heading(shot, 0)
	sin, cos := math.Sincos(angle)
	if late := age / smokeTime; shot.From.Look.Projectile != art.Bullet && !shot.From.Look.Style.Flies() {
		puff := size * (0.5 + 0.7*late)
		p.stamp(smoke, shot.Start.Moved(cos*puff*0.6, sin*puff*0.6-16*late), puff, puff, shot.Leaves*40, paint.Fade(paint.White, 0.5*(1-late)))
	}
	if age < flashTime && !p.NoFlash {
		fading, middle := 1-script.Progress(age, flashTime*0.6, flashTime), shot.Start.Moved(cos*size*0.45, sin*size*0.45)
		p.stamp(glow, middle, size*2.1, size*1.8, 0, light(flame, 0.85*fading))
		p.stamp(flash, middle, size, size*0.55, angle, paint.Fade(paint.White, fading))
	}
}

func (p painter) projectile(shot *script.Shot, share float64) {
	place, angle, scale := shot.At(share), heading(shot, share), max(0.65, shot.From.Scale)
	colour := tracers[shot.From.Side]
	// tail follows the flight back over a length, in pieces if it curves.
	tail := func(length, thickness float64, pieces int, tint color.RGBA) {
		start := max(0, share-length/max(1, math.Hypot(shot.End.X-shot.Start.X, shot.End.Y-shot.Start.Y)))
		for i := range pieces {
			from, to := float64(i)/float64(pieces), float64(i+1)/float64(pieces)
			p.streak(shot.At(start+(share-start)*from), shot.At(start+(share-start)*to), from, to, thickness*scale, tint)
		}
	}
	switch shot.From.Look.Projectile {
	case art.Bullet, art.Flak:
		tail(270*scale, 10, 1, colour)
		tail(150*scale, 4, 1, paint.White)
	case art.Shell:
		tail(330*scale, 15, 1, colour)
		p.stamp(shell, place, 34*scale, 13*scale, angle, paint.White)
	case art.Lob:
		tail(480, 10, 8, colour)
		p.stamp(glow, place, 46*scale, 46*scale, 0, light(colour, 0.9))
		p.stamp(shell, place, 28*scale, 11*scale, angle, paint.White)
	case art.Rocket, art.Missile:
		tail(340, 13, 6, paint.Fade(paint.White, 0.6))
		tail(80*scale, 11, 1, flame)
		p.stamp(rocket, place, 50*scale, 16*scale, angle, paint.White)
	case art.Torpedo:
		tail(380*scale, 9, 1, paint.Fade(foam, 0.85))
		p.stamp(dust, place, 44*scale, 14*scale, 0, foam)
	case art.Dropped:
		p.stamp(bomb, place, 42*scale, 18*scale, angle, paint.White)
	case art.Spear:
		p.stamp(spear, place, 92*scale, 12*scale, angle, paint.White)
	}
}

func (p painter) impact(shot *script.Shot, age float64) {
	const lasts = 0.55
	projectile, scale, late := shot.From.Look.Projectile, shot.To.Scale, age/lasts
	explosive := projectile != art.Bullet && projectile != art.Spear && !shot.Blow
	aloft, turn := shot.To.Look.Style.Flies(), shot.End.X
	if shot.Outcome == script.Killed && (explosive || shot.To.Look.Machine) {
		size := 125.0
		if shot.To.Look.Machine {
			size = 215
		}
		p.explode(shot.End, size*scale, age)
	}
	if shot.Outcome == script.Damaged && explosive {
		p.explode(shot.End, 90*scale, age)
	}
	if late >= 1 {
		return
	}
	swell := math.Sqrt(late)
	if explosive && aloft {
		size := scale * (40 + 60*swell)
		p.stamp(flak, shot.End, size, size, turn, paint.Fade(paint.White, 1-late*late))
		p.flare(shot.End, size*0.9, flame, 1-3*late)
	}
	switch shot.Outcome {
	case script.Missed:
		if aloft {
			return
		}
		if shot.To.Afloat {
			p.splash(shot.End, 52*scale, late)
			return
		}
		size := scale * (18 + 30*swell)
		if explosive {
			size *= 1.9
			p.flare(shot.End, size, flame, 0.7-3*late)
		}
		p.stamp(dust, shot.End.Moved(0, -size*0.45), size*0.85, size*1.25, 0, paint.Fade(p.earth(), 0.9*(1-late)))
	case script.Saved:
		size := scale * (44 + 60*swell)
		p.flare(shot.End, 110*scale, steel, 1-1.6*late)
		p.stamp(spark, shot.End, size, size, turn, paint.Fade(steel, 1-late))
		// The shot glances off.
		glance := shot.End.Moved(shot.To.Facing()*110*scale, -130*scale)
		p.streak(shot.End.Toward(glance, late), shot.End.Toward(glance, swell), 0, 1, 5*scale, paint.Fade(paint.White, 1-late))
	case script.Killed, script.Damaged:
		size := scale * (50 + 90*swell)
		p.flare(shot.End, 100*scale, flame, 1-2*late)
		p.stamp(spark, shot.End, size, size, turn, paint.Fade(paint.Action, 1-late))
	}
}

// flare is a sudden light, unless the player wants none.
func (p painter) flare(at script.Point, size float64, c color.RGBA, strength float64) {
	if !p.NoFlash && strength > 0 {
		p.stamp(glow, at, size, size, 0, light(c, strength))
	}
}

func (p painter) explode(at script.Point, size, age float64) {
	const lasts = 0.75
	late := age / lasts
	if late >= 1 {
		return
	}
	if p.NoFlash {
		size *= 0.4 + 0.4*late
		p.stamp(smoke, at.Moved(0, -30*late), size, size, at.X, paint.Fade(soot, min(late*6, 1-late)))
		return
	}
	p.flare(at, size*1.4, flame, 0.8-2.4*late)
	x, y := p.view.pixel(at)
	p.soft.add(p.textures.explosion[int(late*explosionFrames)].source, x, y, paint.Around(0, -size*0.08, size, size).Scaled(p.view.zoom()), 0, paint.White)
}

// labels floats the outcomes over those who were fired at.
func (p painter) labels(u *ui.UI, dst *ebiten.Image, act *script.Act, time float64) {
	const stays, fades = 0.75, 0.25
	kit, scale := u.Kit(), max(p.view.zoom(), 0.8*u.Scale())
	for _, label := range act.Labels {
		count, last := label.Count(time), label.Shots[len(label.Shots)-1].Lands
		opacity := 1 - script.Progress(time, last+stays, last+stays+fades)
		if count == 0 || opacity == 0 {
			continue
		}
		text, style, edge, icon := words.T("−{0}", words.Int(count)), ui.Number.Sized(21).Style, p.Colours[label.Side], 0.0
		switch label.Outcome {
		case script.Missed:
			text, style, edge = words.T("Miss"), ui.Note.Style, paint.PanelEdge
		case script.Saved:
			text, style, edge, icon = words.T("Armor held"), ui.Strong.Sized(16).In(paint.Accent).Style, paint.PanelEdge, 22*scale
		case script.Damaged:
			text, style, edge = words.T("Damaged"), ui.Strong.Sized(16).In(paint.Action).Style, paint.PanelEdge
		case script.Killed:
		}
		if count > 1 && label.Outcome != script.Killed {
			text = words.T("{0} ×{1}", text, words.Int(count))
		}
		place := label.Place
		if !p.Calm {
			place.Y += 14 * math.Pow(1-script.Progress(time, label.Shots[0].Lands, label.Shots[0].Lands+0.3), 2)
		}
		x, y := p.view.pixel(place)
		line := u.Say(text)
		style.Size, style.Colour = style.Size*scale, paint.Fade(style.Colour, opacity)
		r := paint.Around(x, y, kit.Width(line, style)+icon+24*scale, 29*scale)
		if r.X = max(0, min(r.X, float64(p.view.size.X)-r.W)); !r.Pixels().Overlaps(dst.Bounds()) {
			continue
		}
		kit.Box(dst, r, paint.Box{Radius: r.H / 2, Fill: paint.Fade(paint.Ink, 0.92*opacity), Border: paint.Fade(edge, opacity), Width: 1.6 * scale})
		if r.CutLeft(12 * scale); icon > 0 {
			kit.Icon(dst, "shield", r.X+icon*0.35, y, icon*0.8, style.Colour)
		}
		kit.Text(dst, line, r.X+icon, y, style)
	}
}
