package script

import (
	"cmp"
	"math"
	"slices"

	"coldfront/scenes/internal/battle/art"
)

// flights is how long each projectile is under way.
var flights = map[art.Projectile]float64{
	art.Bullet: 0.38, art.Shell: 0.36, art.Lob: 0.8, art.Rocket: 0.48,
	art.Missile: 0.5, art.Flak: 0.34, art.Dropped: 0.45, art.Spear: 0.32, art.Torpedo: 0.8,
}

const (
	blowTime = 0.06
	// lastInTheAir is the latest that an aircraft can be hit while it is still in view.
	lastInTheAir = 1.15
)

// time settles when each shot leaves and lands. Both sides fire at once by the
// rules, so those who are to die fire first, and nobody dies before firing.
func (d *Director) time(act *Act) {
	for _, p := range act.Parts {
		if len(p.shots) > 0 {
			p.Fires = d.moment(p)
		}
	}
	for _, shot := range act.Shots {
		from := shot.From
		shot.Leaves = from.Fires
		shot.Start = from.Place(shot.Leaves).Moved(from.Facing()*from.reach(), (from.Draught*float64(from.Look.Height)-float64(from.Look.MuzzleY))*from.Scale)
		here, there := from.Place(shot.Leaves), shot.To.Place(shot.Leaves)
		shot.Blow = from.Look.Style.Closes() && math.Abs(here.X-there.X) < 1.3*(from.reach()+shot.To.reach()) && math.Abs(here.Y-there.Y) < 70
		shot.Lands = shot.Leaves + flights[from.Look.Projectile]*d.between(0.9, 1.1)
		if shot.Blow {
			shot.Lands = shot.Leaves + blowTime
		}
		if shot.To.Look.Style.Flies() {
			shot.Lands = min(shot.Lands, lastInTheAir)
		}
	}
	for _, p := range act.Parts {
		if p.doomed() {
			act.finish(p)
		}
	}
	for _, shot := range act.Shots {
		if shot.End = d.impact(shot); shot.Outcome == Damaged && shot.To.Smokes == 0 {
			shot.To.Smokes = shot.Lands
		}
	}
	slices.SortStableFunc(act.Shots, func(a, b *Shot) int { return cmp.Compare(a.Lands, b.Lands) })
}

// moment picks when a figure fires.
func (d *Director) moment(p *Part) float64 {
	early, late := 0.25, 1.0
	switch p.Look.Style {
	case art.Thrust, art.Charge:
		early, late = 0.75, 1.05
	case art.Strafe:
		early, late = 0.4, 0.8
	case art.Bomb:
		early, late = 0.72, 0.95
	}
	if p.Look.Projectile == art.Lob {
		late = max(early, 0.6)
	}
	hurried := slices.ContainsFunc(p.shots, func(s *Shot) bool { return s.To.Look.Style.Flies() || s.To.doomed() && s.Outcome == Saved })
	if hurried || p.doomed() {
		late = early + (late-early)*0.45
	}
	return d.between(early, late)
}

// finish holds the last fatal shot at a figure back until it has fired, and been struck by all the others.
func (a *Act) finish(p *Part) {
	var fatal *Shot
	p.Dies = p.Fires + blowTime
	for _, shot := range a.Shots {
		if shot.To != p || shot.Outcome == Missed {
			continue
		}
		if p.Dies = max(p.Dies, shot.Lands); shot.Outcome == Killed && (fatal == nil || shot.Lands > fatal.Lands) {
			fatal = shot
		}
	}
	fatal.Lands = p.Dies
}

// impact is in the target's body, unless the shot misses.
func (d *Director) impact(shot *Shot) Point {
	to := shot.To
	place := to.Place(shot.Lands)
	if shot.Outcome != Missed && shot.From.Look.Projectile == art.Torpedo && to.Afloat {
		return place.Moved(to.Facing()*to.reach()*0.5, -4)
	}
	if shot.Outcome != Missed {
		return place.Moved(d.between(-6, 6)*to.Scale, -to.Height()*d.between(0.36, 0.5))
	}
	wide := d.between(0.55, 0.9) * float64(to.Look.Spacing) * to.Scale
	if shot.Blow || d.chance.IntN(2) == 0 {
		wide *= to.Facing()
	} else {
		wide *= -to.Facing()
	}
	if to.Look.Style.Flies() {
		return place.Moved(wide, -to.Height()/2+math.Copysign(d.between(35, 75), d.between(-1, 1)))
	}
	return place.Moved(wide, d.between(-10, 14))
}

// Label tells of the shots of one outcome that land close together.
type Label struct {
	Outcome Outcome
	Side    int // that was fired at
	Place   Point
	Shots   []*Shot // in the order that they land
}

// Count is the number of dice that it tells of by some time.
func (l *Label) Count(time float64) (dice int) {
	for _, shot := range l.Shots {
		if shot.Lands <= time {
			dice += shot.Count
		}
	}
	return dice
}

// labelRooms is how much room each kind of label takes.
var labelRooms = [...]Point{Missed: {84, 34}, Saved: {176, 40}, Killed: {72, 40}, Damaged: {140, 40}}

func (a *Act) label() {
	// In a crowd, a puff of dust says enough of a miss.
	const fewShots = 8
	for _, shot := range a.Shots {
		if shot.Outcome == Missed && (len(a.Shots) > fewShots || a.Improvised) {
			continue
		}
		place, room := shot.To.Place(shot.Lands).Moved(0, -shot.To.Height()-12), labelRooms[shot.Outcome]
		if shot.Outcome == Killed && shot.To.doomed() {
			place.Y += shot.To.Height() * 0.35 // where it stood, and clear of the lane behind
		}
		if (shot.Outcome == Saved || shot.Outcome == Damaged) && len(a.Shots) > 4*fewShots {
			room = Point{330, 150}
		}
		near := func(l *Label, room Point) bool {
			return math.Abs(l.Place.X-place.X) < room.X && math.Abs(l.Place.Y-place.Y) < room.Y
		}
		if i := slices.IndexFunc(a.Labels, func(l *Label) bool { return l.Outcome == shot.Outcome && l.Side == shot.To.Side && near(l, room) }); i >= 0 {
			a.Labels[i].Shots = append(a.Labels[i].Shots, shot)
			continue
		}
		for range 4 {
			if slices.ContainsFunc(a.Labels, func(l *Label) bool { return near(l, labelRooms[l.Outcome].Toward(labelRooms[shot.Outcome], 0.5)) }) {
				place.Y -= 26
			}
		}
		a.Labels = append(a.Labels, &Label{Outcome: shot.Outcome, Side: shot.To.Side, Place: place, Shots: []*Shot{shot}})
	}
}
