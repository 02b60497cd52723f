// Package art reads the battle screen's pictures and its descriptions of units,
// which docs/battle-art.md explains. It always gives something usable: an error
// beside the result says what was wrong with a file that it had to pass over.
package art

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"coldfront/assets"
	"coldfront/engine/datafile"
	"coldfront/engine/words"
)

// Style is how a unit moves as it fights.
type Style string

// The styles.
const (
	Shoot  Style = "shoot"  // fires from where it stands
	Thrust Style = "thrust" // marches up to the enemy, and steps back
	Charge Style = "charge" // gallops at the enemy, and wheels about
	Strafe Style = "strafe" // dives as it flies past
	Bomb   Style = "bomb"   // flies past level
	Cower  Style = "cower"  // takes cover
)

// Flies reports whether the style is an aircraft's.
func (s Style) Flies() bool { return s == Strafe || s == Bomb }

// Closes reports whether the style fights hand to hand.
func (s Style) Closes() bool { return s == Thrust || s == Charge }

// Projectile is what a unit fires.
type Projectile string

// The projectiles.
const (
	Bullet  Projectile = "bullet"
	Shell   Projectile = "shell"
	Lob     Projectile = "lob" // a shell on a high arc
	Rocket  Projectile = "rocket"
	Missile Projectile = "missile" // a rocket that climbs, and seeks aircraft
	Flak    Projectile = "flak"
	Dropped Projectile = "bomb"
	Spear   Projectile = "spear"
	Torpedo Projectile = "torpedo"
)

var (
	styles      = []Style{Shoot, Thrust, Charge, Strafe, Bomb, Cower}
	projectiles = []Projectile{Bullet, Shell, Lob, Rocket, Missile, Flak, Dropped, Spear, Torpedo}
)

// Unit is how a kind of unit looks and fights. Lengths are in pixels of a backdrop 1920 wide.
type Unit struct {
	Figure     string     `toml:"figure"`
	Frames     int        `toml:"frames"`
	Width      int        `toml:"width"`
	Height     int        `toml:"height"`
	Spacing    int        `toml:"spacing"`
	Rank       int        `toml:"rank"`
	Machine    bool       `toml:"machine"`
	Style      Style      `toml:"style"`
	Projectile Projectile `toml:"projectile"`
	Sound      string     `toml:"sound"`
	MuzzleX    int        `toml:"muzzle_x"`
	MuzzleY    int        `toml:"muzzle_y"`
}

// Describe reads the unit of a key. One that has no file fights as a rifleman does.
func Describe(files fs.FS, key string) (Unit, error) {
	plain := Unit{
		Figure: key, Frames: Poses, Width: 110, Height: 100, Spacing: 100, Rank: 3,
		Style: Shoot, Projectile: Bullet, Sound: "weapons/rifle", MuzzleX: 44, MuzzleY: 56,
	}
	name := "battle/units/" + key + ".toml"
	unit, found, err := orBuiltIn(files, func(files fs.FS) (Unit, error) {
		unit := plain
		text, err := datafile.Read(files, name)
		if err == nil {
			err = datafile.Decode(name, text, &unit)
		}
		if err != nil {
			return unit, err
		}
		unit.Style, unit.Projectile = Style(datafile.Fold(string(unit.Style))), Projectile(datafile.Fold(string(unit.Projectile)))
		if err := unit.check(); err != nil {
			return unit, inFile(name, err)
		}
		return unit, nil
	})
	if !found {
		return plain, err
	}
	return unit, err
}

func (u Unit) check() error {
	const longest = 400
	for _, n := range []struct {
		key              string
		value, low, high int
	}{
		{"width", u.Width, 16, longest}, {"height", u.Height, 16, longest}, {"spacing", u.Spacing, 16, longest},
		{"rank", u.Rank, 0, 9}, {"muzzle_x", u.MuzzleX, -longest, longest}, {"muzzle_y", u.MuzzleY, 0, longest},
	} {
		if n.value < n.low || n.value > n.high {
			return words.Errorf("{0} must be from {1} to {2}", words.Raw(n.key), words.Int(n.low), words.Int(n.high))
		}
	}
	if u.Frames != 1 && u.Frames != Poses {
		return words.Errorf("frames must be 1 or {0}", words.Int(Poses))
	}
	return cmp.Or(oneOf("style", u.Style, styles), oneOf("projectile", u.Projectile, projectiles))
}

func oneOf[T ~string](key string, value T, known []T) error {
	if slices.Contains(known, value) {
		return nil
	}
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return words.Errorf("{0} must be one of: {1}", words.Raw(key), words.Raw(strings.Join(names, ", ")))
}

func inFile(name string, err error) error {
	return words.Errorf("{0}: {1}", words.Raw(name), words.Of(err))
}

// orBuiltIn reads something from files or, failing that, from the game's own.
// Its error tells of a file that is there but of no use.
func orBuiltIn[T any](files fs.FS, read func(fs.FS) (T, error)) (value T, found bool, fault error) {
	value, fault = read(files)
	if fault == nil {
		return value, true, nil
	}
	if errors.Is(fault, fs.ErrNotExist) {
		fault = nil
	}
	value, err := read(assets.BuiltIn())
	return value, err == nil, fault
}
