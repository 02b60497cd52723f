package mapfile

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/paulmach/orb"

	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
	"coldfront/engine/datafile"
)

const (
	maxLanes       = 1000
	maxLabels      = 200
	maxLabelLength = 60
	maxFaults      = 20
)

// Layout says where things stand on a map, in the coordinates of its shapes.
type Layout struct {
	Size     orb.Point            `toml:"size"`
	Wrap     bool                 `toml:"wrap,omitempty"` // its left and right sides join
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
	// Canal draws it as a cut through the land between two sea zones.
	Canal bool `toml:"canal,omitempty"`
}

// Label is a text on the map. A click on it picks its territory, if it has one.
type Label struct {
	Text      string    `toml:"text"`
	At        orb.Point `toml:"at"`
	Territory string    `toml:"territory,omitempty"`
}

// layoutFile checks a Layout, and lays each fault to its line.
type layoutFile struct {
	*Layout
	name   string
	table  func() *datafile.Table
	faults []error
}

func readLayout(fsys fs.FS, name string, into *Layout) (*layoutFile, error) {
	text, err := datafile.Read(fsys, name)
	f := &layoutFile{Layout: into, name: name, table: sync.OnceValue(func() *datafile.Table {
		table, _ := datafile.Parse(name, text)
		return table
	})}
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err == nil {
		err = datafile.Decode(name, text, into)
	}
	if err != nil {
		return nil, err
	}
	f.check()
	return f, errors.Join(f.faults...)
}

func (f *layoutFile) fault(cause string, keys ...string) datafile.Fault {
	place, _ := f.table().Find(keys...)
	return datafile.Fault{Place: place, Cause: cause}
}

func (f *layoutFile) refuse(cause string, keys ...string) {
	if len(f.faults) < maxFaults {
		f.faults = append(f.faults, f.fault(cause, keys...))
	}
}

// eachLabel also passes the keys that lead to the label.
func (f *layoutFile) eachLabel(visit func(label *Label, keys ...string)) {
	for i := range f.Oceans {
		visit(&f.Oceans[i], "oceans", strconv.Itoa(i))
	}
	for i := range f.Captions {
		visit(&f.Captions[i], "captions", strconv.Itoa(i))
	}
}

func (f *layoutFile) check() {
	if f.Size != (orb.Point{}) && !shapes.FitSize(f.Size) {
		f.refuse(fmt.Sprintf("size needs a width and a height from %d to %d", shapes.MinSide, shapes.MaxSide), "size")
	}
	if len(f.Lanes) > maxLanes || len(f.Oceans)+len(f.Captions) > maxLabels {
		f.refuse(fmt.Sprintf("a map may have %d lanes, and %d oceans and captions together", maxLanes, maxLabels))
		return
	}
	for _, name := range []string{f.Relief.Shade, f.Relief.Colour} {
		if name != "" && !fs.ValidPath(name) {
			f.refuse(fmt.Sprintf("relief picture %q is not inside the map's folder", name), "relief")
		}
	}
	for i, lane := range f.Lanes {
		if n := len(lane.Route); n != 2 && (n != 3 || lane.Wrap) {
			f.refuse(fmt.Sprintf("the lane from %q to %q needs a route of 2 points, or 3 if it does not wrap", lane.From, lane.To), "lanes", strconv.Itoa(i), "route")
		}
	}
	f.eachLabel(func(label *Label, keys ...string) {
		if label.Text == "" {
			f.refuse("text is missing", keys...)
		}
		if label.At == (orb.Point{}) {
			if _, given := f.table().Find(append(keys, "at")...); !given {
				f.refuse(fmt.Sprintf("the text %.20q needs a place: at = [x, y]", label.Text), keys...)
			}
		}
		if utf8.RuneCountInString(label.Text) > maxLabelLength {
			f.refuse(fmt.Sprintf("the text %.20q is longer than %d characters", label.Text, maxLabelLength), keys...)
		}
	})
}

// place moves every position to where the shapes went.
func (f *layoutFile) place(land *shapes.Land) error {
	f.Size = land.Size
	move := func(p orb.Point, what string, keys ...string) orb.Point {
		// A coordinate that is not a number also counts as outside.
		if p = land.Place(p); !(p[0] >= 0 && p[0] <= f.Size[0] && p[1] >= 0 && p[1] <= f.Size[1]) {
			f.refuse(what+" lies outside the map", keys...)
		}
		return p
	}
	for _, id := range slices.Sorted(maps.Keys(f.Badges)) {
		f.Badges[id] = move(f.Badges[id], fmt.Sprintf("the badge of %q", id), "badges", id)
	}
	for i, lane := range f.Lanes {
		for j, p := range lane.Route {
			lane.Route[j] = move(p, fmt.Sprintf("the lane from %q to %q", lane.From, lane.To), "lanes", strconv.Itoa(i), "route")
		}
	}
	f.eachLabel(func(label *Label, keys ...string) {
		label.At = move(label.At, fmt.Sprintf("the text %q", label.Text), keys...)
	})
	return errors.Join(f.faults...)
}

// keepOnly spells each id as its territory does, and drops and returns what belongs to none.
func (f *layoutFile) keepOnly(territories []board.Territory) (unused []datafile.Fault) {
	keys, byLower := make([]string, len(territories)), map[string]string{}
	for t, territory := range territories {
		keys[t], byLower[strings.ToLower(territory.Key)] = territory.Key, territory.Key
	}
	known := func(id *string, at ...string) bool {
		key, ok := byLower[strings.ToLower(*id)]
		if !ok && len(unused) < maxFaults {
			unused = append(unused, f.fault(fmt.Sprintf("%.60q is not in the map's table%s", *id, datafile.Hint(*id, keys)), at...))
		}
		*id = key
		return ok
	}
	badges, lanes, captions := f.Badges, f.Lanes, f.Captions
	f.Badges, f.Lanes, f.Captions = map[string]orb.Point{}, nil, nil
	for _, id := range slices.Sorted(maps.Keys(badges)) {
		if at := badges[id]; known(&id, "badges", id) {
			f.Badges[id] = at
		}
	}
	for i, lane := range lanes {
		if known(&lane.From, "lanes", strconv.Itoa(i), "from") && known(&lane.To, "lanes", strconv.Itoa(i), "to") {
			f.Lanes = append(f.Lanes, lane)
		}
	}
	for i, caption := range captions {
		if caption.Territory == "" || known(&caption.Territory, "captions", strconv.Itoa(i), "territory") {
			f.Captions = append(f.Captions, caption)
		}
	}
	return unused
}
