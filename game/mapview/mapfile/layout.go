package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"
)

const (
	maxLanes       = 1000
	maxLabels      = 200
	maxLabelLength = 60
	minSide        = 100
	maxSide        = 20_000
)

// Layout says where things stand on a map, in the coordinates of its shapes.
type Layout struct {
	Size     orb.Point            `toml:"size"`
	Relief   Relief               `toml:"relief"`
	Badges   map[string]orb.Point `toml:"badges"`
	Lanes    []Lane               `toml:"lanes"`
	Oceans   []Label              `toml:"oceans"`
	Captions []Label              `toml:"captions"`
}

// Relief names the pictures that are stretched over the map's size.
type Relief struct {
	Shade  string `toml:"shade"`  // grey: 128 is flat, 0 is black, 255 twice as bright
	Colour string `toml:"colour"` // the land's natural colour
}

// Lane is a dashed sea route from a point on one coast to a point on another.
type Lane struct {
	From string `toml:"from"`
	To   string `toml:"to"`
	// Route is the two ends, with at most one point between them to curve through.
	Route []orb.Point `toml:"route"`
	// Wrap sends the lane out at one side of the map and in at the other.
	Wrap bool `toml:"wrap,omitempty"`
}

// Label is a text on the map. A click on it picks its territory, if it has one.
type Label struct {
	Text      string    `toml:"text"`
	At        orb.Point `toml:"at"`
	Territory string    `toml:"territory,omitempty"`
}

func (l *Layout) parse(data []byte) error {
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(l)
	if at := new(toml.DecodeError); errors.As(err, &at) {
		line, _ := at.Position()
		return fmt.Errorf("line %d, %s: %w", line, strings.Join(at.Key(), "."), at)
	}
	if err != nil {
		return err
	}
	return l.check()
}

func (l *Layout) check() error {
	if !(min(l.Size[0], l.Size[1]) >= minSide && max(l.Size[0], l.Size[1]) <= maxSide) {
		return fmt.Errorf("size needs a width and a height from %d to %d", minSide, maxSide)
	}
	if len(l.Lanes) > maxLanes || len(l.Oceans)+len(l.Captions) > maxLabels {
		return fmt.Errorf("a map may have %d lanes, and %d oceans and captions together", maxLanes, maxLabels)
	}
	for _, name := range []string{l.Relief.Shade, l.Relief.Colour} {
		if name != "" && !fs.ValidPath(name) {
			return fmt.Errorf("relief picture %q is not inside the map's folder", name)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(l.Badges)) {
		if l.outside(l.Badges[id]) {
			return fmt.Errorf("the badge of %q lies outside the map's size", id)
		}
	}
	for _, lane := range l.Lanes {
		if n := len(lane.Route); n != 2 && (n != 3 || lane.Wrap) {
			return fmt.Errorf("the lane from %q to %q needs a route of 2 points, or 3 if it does not wrap", lane.From, lane.To)
		}
		if slices.ContainsFunc(lane.Route, l.outside) {
			return fmt.Errorf("the lane from %q to %q lies outside the map's size", lane.From, lane.To)
		}
	}
	for _, label := range slices.Concat(l.Oceans, l.Captions) {
		if utf8.RuneCountInString(label.Text) > maxLabelLength {
			return fmt.Errorf("the text %.20q is longer than %d characters", label.Text, maxLabelLength)
		}
		if l.outside(label.At) {
			return fmt.Errorf("the text %q lies outside the map's size", label.Text)
		}
	}
	return nil
}

// outside is written so that a coordinate that is not a number counts as outside.
func (l *Layout) outside(p orb.Point) bool {
	return !(p[0] >= 0 && p[0] <= l.Size[0] && p[1] >= 0 && p[1] <= l.Size[1])
}

func (l *Layout) keepOnly(ids []string) {
	gone := func(id string) bool { return !slices.Contains(ids, id) }
	l.Lanes = slices.DeleteFunc(l.Lanes, func(lane Lane) bool { return gone(lane.From) || gone(lane.To) })
	l.Captions = slices.DeleteFunc(l.Captions, func(c Label) bool { return c.Territory != "" && gone(c.Territory) })
}
