package shapes

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"path"
	"slices"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"

	"coldfront/engine/board"
	"coldfront/engine/datafile"
)

// SurveyFile is the name of a survey among a rule set's data. It is never on disk.
const SurveyFile = "survey.json"

// surveySide is the longer side of a survey, in its own whole units.
const surveySide = 8 * pictureSide

// Survey is what a game keeps of a map that came from a mod: enough to play on
// it, and to draw it, without that mod. It is all whole numbers, so it reads
// the same on every platform.
type Survey struct {
	Size     [2]int        `json:"size"`
	Touching [][2]board.ID `json:"touching"`
	// Outlines holds each territory's polygons, the largest first. A ring is open, and
	// lists x and y in turn, each point as a step from the one before.
	Outlines [][][][]int `json:"outlines"`
}

// Modded reports whether a map's shapes are not the built-in ones. Only a file
// system that lays mods over the assets can tell.
func Modded(files fs.FS, folder string) bool {
	overlay, ok := files.(interface{ Modded(name string) bool })
	return ok && overlay.Modded(path.Join(folder, File))
}

// Take returns the text of a map's survey: a new one if its shapes are modded,
// or else the one that a save brought. A built-in map has none.
func Take(files fs.FS, folder string, territories []board.Territory) (string, error) {
	if !Modded(files, folder) {
		text, err := datafile.Read(files, path.Join(folder, SurveyFile))
		if errors.Is(err, fs.ErrNotExist) {
			return "", nil
		}
		return string(text), err
	}
	land, err := Read(files, folder, territories, layoutSize(files, folder))
	if err != nil {
		return "", err
	}
	survey, err := land.survey()
	if err != nil {
		return "", datafile.Faults(path.Join(folder, File), err)[0]
	}
	text, err := json.Marshal(survey)
	return string(text), err
}

// layoutSize leaves the faults of a layout to whoever draws the map.
func layoutSize(files fs.FS, folder string) orb.Point {
	var layout struct{ Size orb.Point }
	text, _ := datafile.Read(files, path.Join(folder, LayoutFile))
	if toml.Unmarshal(text, &layout) != nil || !FitSize(layout.Size) {
		return orb.Point{}
	}
	return layout.Size
}

// FitSize reports whether a map may have a size.
func FitSize(size orb.Point) bool {
	return min(size[0], size[1]) >= MinSide && max(size[0], size[1]) <= MaxSide
}

func (l *Land) survey() (*Survey, error) {
	touching, err := l.touching()
	if err != nil {
		return nil, err
	}
	outlines, err := l.outlines()
	if err != nil {
		return nil, err
	}
	scale := surveySide / max(l.Size[0], l.Size[1])
	s := &Survey{Size: [2]int{int(math.Round(l.Size[0] * scale)), int(math.Round(l.Size[1] * scale))}, Touching: touching}
	for _, shape := range outlines {
		polygons := make([][][]int, len(shape))
		for i, polygon := range shape {
			for _, ring := range polygon {
				var steps []int
				var at [2]int
				for _, p := range ring[:len(ring)-1] {
					for axis := range at {
						next := min(max(int(math.Round(p[axis]*scale)), 0), s.Size[axis])
						steps, at[axis] = append(steps, next-at[axis]), next
					}
				}
				polygons[i] = append(polygons[i], steps)
			}
		}
		s.Outlines = append(s.Outlines, polygons)
	}
	return s, nil
}

var errBadSurvey = errors.New("the outlines of the map are damaged")

// ParseSurvey reads the survey of so many territories, which may come from anyone.
func ParseSurvey(text string, territories int) (*Survey, error) {
	const mostNeighbours = 50
	var s Survey
	if json.Unmarshal([]byte(text), &s) != nil || len(s.Outlines) != territories || len(s.Touching) > territories*mostNeighbours/2 ||
		max(s.Size[0], s.Size[1]) != surveySide || min(s.Size[0], s.Size[1]) < surveySide*MinSide/MaxSide {
		return nil, errBadSurvey
	}
	for _, p := range s.Touching {
		if p[0] < 0 || p[0] >= p[1] || int(p[1]) >= territories {
			return nil, errBadSurvey
		}
	}
	points := 0
	for _, shape := range s.Outlines {
		if len(shape) == 0 || slices.ContainsFunc(shape, func(polygon [][]int) bool { return len(polygon) == 0 }) {
			return nil, errBadSurvey
		}
		for _, steps := range slices.Concat(shape...) {
			outside := func(p [2]int) bool { return min(p[0], p[1]) < 0 || p[0] > s.Size[0] || p[1] > s.Size[1] }
			if points += len(steps) / 2; len(steps) < 6 || len(steps)%2 == 1 || points > outlinePoints || slices.ContainsFunc(unfold(steps), outside) {
				return nil, errBadSurvey
			}
		}
	}
	return &s, nil
}

func unfold(steps []int) [][2]int {
	points := make([][2]int, len(steps)/2)
	var at [2]int
	for i := range points {
		at = [2]int{at[0] + steps[2*i], at[1] + steps[2*i+1]}
		points[i] = at
	}
	return points
}

// Land draws the survey out.
func (s *Survey) Land() *Land {
	flat := func(p [2]int) orb.Point {
		return orb.Point{float64(p[0]) * pictureSide / surveySide, float64(p[1]) * pictureSide / surveySide}
	}
	land := &Land{Size: flat(s.Size)}
	for _, outline := range s.Outlines {
		shape := make(orb.MultiPolygon, len(outline))
		for i, polygon := range outline {
			for _, steps := range polygon {
				var ring orb.Ring
				for _, p := range unfold(steps) {
					ring = append(ring, flat(p))
				}
				shape[i] = append(shape[i], append(ring, ring[0]))
			}
		}
		land.Shapes = append(land.Shapes, shape)
	}
	return land
}
