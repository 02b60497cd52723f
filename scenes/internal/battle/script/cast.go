// Package script turns the dice of a battle into a choreography: who stands
// where, who fires at whom and when, and who falls. It draws nothing. Places are
// on a backdrop of 1920 by 900, and times are in seconds at the usual speed.
package script

import (
	"cmp"
	"math"
	"slices"

	"coldfront/engine"
	"coldfront/scenes/internal/battle/art"
)

// Point is a place on the backdrop.
type Point struct{ X, Y float64 }

// Toward returns the point that lies a share of the way to another.
func (p Point) Toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Moved returns the point shifted.
func (p Point) Moved(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

const (
	middle = art.BackdropWidth / 2
	// An army larger than mostFigures is shown by that many. A small one that faces it keeps up to fewFigures.
	mostFigures, fewFigures = 80, 12
	// noMansLand and armyDepth are measured from the middle.
	noMansLand, armyDepth = 125, 800
)

// Figure stands for one unit, or for several of a large army.
type Figure struct {
	Side  int
	Unit  engine.UnitID
	Look  *art.Unit
	Home  Point // the ground, or air, under its middle
	Scale float64
	Icon  string
	Owner *engine.Seat // nil for its side's seat
	// Afloat is set for a ship, and Offshore if it lies behind a landing.
	Afloat, Offshore bool
	// Draught is the share of it that is under water, for one who swims.
	Draught float64
	// Vanishes is set if it leaves no wreck.
	Vanishes bool
	floor    float64 // where an aircraft comes down
	full     int     // its units as the battle began
}

// Facing is 1 for the attacker, who looks right, and -1 for the defender.
func (f *Figure) Facing() float64 { return float64(1 - 2*f.Side) }

// Height is how far it rises above its place.
func (f *Figure) Height() float64 { return float64(f.Look.Height) * f.Scale * (1 - f.Draught) }

// Cast is both armies as they were drawn up.
type Cast struct{ Figures []*Figure }

func size(rows []engine.Row) (units int) {
	for _, row := range rows {
		units += row.Count
	}
	return units
}

// The backdrops that are not all land.
const (
	Coast = "coast"
	Sea   = "sea"
	Sky   = "sky"
)

func (d *Director) describe(id engine.UnitID) engine.Unit {
	if d.Describe == nil {
		return engine.Unit{}
	}
	return d.Describe(id)
}

// fielded lists the stacks that can be seen.
func (d *Director) fielded(army engine.Side) []engine.Row {
	return slices.DeleteFunc(slices.Clone(army.Rows), func(row engine.Row) bool { return row.Count <= 0 || d.describe(row.Unit).Aboard })
}

func (d *Director) muster(round *engine.Round) *Cast {
	cast := &Cast{}
	armies := [...][]engine.Row{d.fielded(round.Sides[0]), d.fielded(round.Sides[1])}
	largest := max(size(armies[0]), size(armies[1]), 1)
	var ground, air, offshore [2][]*Figure
	for side, rows := range armies {
		units := size(rows)
		shown := min(units, max(fewFigures, units*mostFigures/largest))
		for _, row := range rows {
			unit := d.describe(row.Unit)
			look, figures := d.Look(row.Unit), min(row.Count, max(1, row.Count*shown/max(1, units)))
			if round.Terrain == Sky && look.Projectile == art.Dropped {
				gunner := *look
				gunner.Projectile, gunner.Sound, look = art.Bullet, "weapons/flak", &gunner
			}
			for i := range figures {
				f := &Figure{Side: side, Unit: row.Unit, Look: look, Icon: unit.Icon, Owner: unit.Owner, full: (row.Count + i) / figures}
				f.Afloat = unit.Domain == engine.Sea || round.Terrain == Sea && !look.Style.Flies()
				if f.Afloat && !look.Machine {
					f.Draught = 0.45
				}
				f.Offshore, f.Vanishes = f.Afloat && round.Terrain != Sea, f.Afloat || round.Terrain == Sea || round.Terrain == Sky
				switch cast.Figures = append(cast.Figures, f); {
				case look.Style.Flies():
					air[side] = append(air[side], f)
				case f.Offshore:
					offshore[side] = append(offshore[side], f)
				default:
					ground[side] = append(ground[side], f)
				}
			}
		}
	}
	land := zone{far: 572, near: 786, largest: 1.6, lanes: 3.2}
	if round.Terrain == Coast {
		land.far, land.largest = 636, 1.2
	}
	d.drawUp(ground, land)
	d.drawUp(offshore, zone{far: 505, near: 545, largest: 0.55, lanes: 1, setBack: 120})
	if round.Terrain == Sky {
		d.drawUp(air, zone{far: 340, near: 700, largest: 1.4, lanes: 3.2, setBack: 60})
	} else {
		d.drawUp(air, zone{far: 265, near: 450, largest: 0.95, lanes: 2.1, setBack: 60})
	}
	for _, f := range cast.Figures {
		if f.floor = 570 + (f.Home.Y-265)*1.1; round.Terrain == Sky {
			f.floor = art.BackdropHeight + 100
		} else {
			f.floor = max(f.floor, land.far)
		}
	}
	return cast
}

// zone is a band of the backdrop that figures stand in, in lanes from far to near.
type zone struct {
	far, near, setBack float64
	largest            float64 // scale
	lanes              float64 // at a scale of 1
}

// distances are the sizes of far, middle and near figures. There are few, since each is painted beforehand.
var distances = [...]float64{0.8, 0.9, 1}

// drawUp gives both armies the largest scale at which each fits its half.
func (d *Director) drawUp(armies [2][]*Figure, z zone) {
	for _, army := range armies {
		slices.SortStableFunc(army, func(a, b *Figure) int { return cmp.Compare(a.Look.Rank, b.Look.Rank) })
	}
	// Only a handful are shown larger than life.
	scale, room := min(z.largest, 0.98+1.2/float64(1+max(len(armies[0]), len(armies[1])))), armyDepth-z.setBack
	for max(z.fill(armies[0], scale), z.fill(armies[1], scale)) > room {
		scale *= 0.95
	}
	for _, army := range armies {
		spare := room - z.fill(army, scale)
		for _, f := range army {
			back := f.Home.X*(1+min(0.3, spare/room/2)) + min(spare/3, 110) + noMansLand + z.setBack
			f.Home = Point{middle - f.Facing()*back + d.between(-7, 7)*scale, f.Home.Y + d.between(-4, 4)*scale}
		}
	}
}

// fill puts each figure at the back of the shortest lane, with Home.X as its
// distance behind the front, and returns the depth of the whole.
func (z zone) fill(army []*Figure, scale float64) (depth float64) {
	lanes := make([]float64, min(len(army), 12, max(3, int(z.lanes/math.Pow(scale, 1.5)))))
	for lane := range lanes {
		lanes[lane] = float64((len(lanes)-1-lane)%2*34+(len(lanes)-1-lane)*10) * scale
	}
	spread := min(1, float64(len(lanes)-1)*0.55)
	for _, f := range army {
		lane := slices.Index(lanes, slices.Min(lanes))
		nearness := 0.6*(1-spread) + spread*float64(lane)/float64(max(1, len(lanes)-1))
		f.Scale = scale * distances[int(nearness*2.99)]
		length := float64(f.Look.Spacing) * f.Scale
		f.Home = Point{lanes[lane] + length/2, z.far + (z.near-z.far)*nearness}
		lanes[lane] += length
		depth = max(depth, lanes[lane])
	}
	return depth
}
