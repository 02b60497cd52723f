package script

import (
	"math"

	"coldfront/scenes/internal/battle/art"
)

const (
	// Those who fight hand to hand stay for a moment after their blow, and are home by backHome.
	lingering, backHome = 0.3, 1.95
	// An aircraft has left the field at passOver, and comes back from its own side.
	passOver, offField = 1.5, 220
	// CrashTime is how long an aircraft falls.
	CrashTime = 0.6
)

// Progress is how far a time has got between two others, from 0 to 1.
func Progress(time, from, to float64) float64 { return min(1, max(0, (time-from)/(to-from))) }

// Smooth eases a progress in and out.
func Smooth(x float64) float64 { return x * x * (3 - 2*x) }

func (f *Figure) reach() float64 { return float64(f.Look.MuzzleX) * f.Scale }

// moves reports whether it leaves its place in this round.
func (p *Part) moves() bool {
	return len(p.shots) > 0 && !p.calm && (p.Look.Style.Closes() || p.Look.Style.Flies())
}

// closeIn finds where those who fight hand to hand meet the enemy.
func (a *Act) closeIn() {
	// Both fronts are distances from the middle.
	standing, closing := [2]float64{middle, middle}, [2]float64{middle, middle}
	back := func(p *Part) float64 { return math.Abs(p.Home.X-middle) - p.reach()*0.7 }
	for _, p := range a.Parts {
		switch {
		case p.Look.Style.Flies():
		case p.moves():
			closing[p.Side] = min(closing[p.Side], back(p))
		default:
			standing[p.Side] = min(standing[p.Side], back(p))
		}
	}
	for _, p := range a.Parts {
		beyond := 0.0
		if enemy := 1 - p.Side; closing[enemy] == middle && standing[enemy] < middle {
			beyond = standing[enemy]
		}
		p.goal = Point{middle + p.Facing()*(beyond-p.reach()*0.7-(back(p)-closing[p.Side])*0.62), p.Home.Y}
	}
}

// Place is where the figure is at some time, alive or dead.
func (p *Part) Place(time float64) Point {
	if p.Dies == 0 || time <= p.Dies {
		return p.course(time)
	}
	place := p.course(p.Dies)
	if !p.Look.Style.Flies() {
		return place
	}
	fall := Progress(time, p.Dies, p.Dies+CrashTime)
	crash := Point{min(art.BackdropWidth-80, max(80, place.X+p.Facing()*190)), p.floor}
	return Point{place.Toward(crash, fall*(2-fall)).X, place.Toward(crash, fall*fall).Y}
}

func (p *Part) course(time float64) Point {
	switch style := p.Look.Style; {
	case !p.moves() || time <= 0 || time >= RoundLength:
		return p.Home
	case style.Closes():
		out := Smooth(Progress(time, 0, p.Fires))
		if style == art.Charge {
			out = math.Pow(Progress(time, 0, p.Fires), 1.8)
		}
		return p.Home.Toward(p.goal, out-Smooth(Progress(time, p.Fires+lingering, backHome)))
	case time < passOver:
		way := math.Pow(time/passOver, 1.7)
		place := p.Home.Toward(Point{middle + p.Facing()*(middle+offField), p.Home.Y}, way)
		if style == art.Strafe {
			place.Y += 85 * math.Pow(math.Sin(way*math.Pi), 2)
		}
		return place
	default:
		left := 1 - Progress(time, passOver, RoundLength)
		return p.Home.Toward(Point{middle - p.Facing()*(middle+offField), p.Home.Y}, left*left)
	}
}

// Stance is how a figure looks at some time.
type Stance struct {
	Pose   art.Pose
	Facing float64
	Tilt   float64 // in radians, nose down
}

// Stride is the pose of a figure that has been moving for some time.
func (f *Figure) Stride(time float64) art.Pose {
	return art.Moving + art.Pose(int(math.Abs(time*14+f.Home.X))%art.Strides)
}

// Stance tells how the figure looks.
func (p *Part) Stance(time float64) Stance {
	const toppling = 0.16
	s, style := Stance{Facing: p.Facing()}, p.Look.Style
	switch fired, dead := time-p.Fires, time-p.Dies; {
	case p.Dies > 0 && dead >= 0:
		switch {
		case style.Flies() && dead < CrashTime:
			s.Tilt = dead
		case p.Afloat && dead < lingering:
		case !p.Look.Machine && !style.Flies() && dead < toppling && style != art.Charge:
			s.Tilt = -1.3 * dead / toppling
		default:
			s.Pose = art.Fallen
		}
		return s
	case time <= 0 || time >= RoundLength:
	case p.Fires > 0 && fired >= 0 && fired < 0.13:
		s.Pose = art.Firing
	case p.Fires > 0 && fired >= 0 && fired < lingering:
		s.Pose = art.Recoiled
	case p.moves():
		s.Pose = p.Stride(time)
		if style == art.Charge && fired > 0 && time < backHome-0.05 {
			s.Facing = -s.Facing
		}
	case style == art.Cower && p.Look.Machine:
		s.Pose = p.Stride(time / 2)
	case style == art.Cower && time > 0.3 && time < 1.6:
		s.Pose = art.Firing
	}
	if style == art.Strafe && p.moves() && time > 0 && time < passOver {
		s.Tilt = 0.14 * math.Sin(math.Pow(time/passOver, 1.7)*2*math.Pi)
	}
	return s
}

// At is where a shot is, a share of the way through its flight.
func (s *Shot) At(share float64) Point {
	place, span := s.Start.Toward(s.End, share), math.Abs(s.End.X-s.Start.X)
	arc := 4 * share * (1 - share)
	switch s.From.Look.Projectile {
	case art.Lob:
		place.Y -= arc * min(330, span*0.22)
	case art.Spear:
		place.Y -= arc * span * 0.12
	case art.Missile:
		if !s.From.Look.Style.Flies() {
			place.Y -= arc * span * 0.13
		}
	case art.Rocket:
		place = s.Start.Toward(s.End, share*(0.5+share/2)).Moved(0, -arc*14)
	case art.Dropped:
		place.Y = s.Start.Toward(s.End, share*share).Y
	}
	return place
}
