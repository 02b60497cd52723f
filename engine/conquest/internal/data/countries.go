package data

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"coldfront/engine/board"
	"coldfront/engine/board/shapes"
	"coldfront/engine/datafile"
)

// board reads the map that the figures name.
func (c *checker) board(r *Rules, files fs.FS) {
	c.at(figuresFile, "")
	folder, ok := c.mapFolder(files, r.Map)
	var countries map[string]Country
	file := folder + countriesName
	if !ok || !read(c, files, file, &countries) {
		return
	}
	r.Map = path.Base(folder)
	territories, borders, lanes := c.countries(r, file, foldKeys(c, file, countries))
	if territories == nil {
		return
	}
	look := board.Look{Lanes: lanes}
	var err error
	if look.Survey, err = shapes.Take(files, folder, territories); err != nil {
		c.problems = append(c.problems, err)
	}
	if len(c.problems) > 0 {
		return
	}
	if look.Survey != "" {
		name := path.Join(folder, shapes.SurveyFile)
		survey, err := shapes.ParseSurvey(look.Survey, len(territories))
		if err != nil {
			c.problems = append(c.problems, fmt.Errorf("%s: %w", name, err))
			return
		}
		r.Files[name] = look.Survey
		borders, look.Lanes = r.completeBorders(survey, territories, borders, lanes)
	}
	b, err := board.New(folder, territories, slices.Concat(borders, look.Lanes))
	if err != nil {
		c.at(file, "")
		c.report("", err.Error())
		return
	}
	r.Board = b.WithLook(look)
}

// mapFolder finds a map's folder by its name, as written or in lower case.
func (c *checker) mapFolder(files fs.FS, name string) (string, bool) {
	if name == "" {
		c.report("map", "map is missing")
		return "", false
	}
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\`) {
		c.report("map", fmt.Sprintf("map is %.40q, but must be the name of a folder under maps/", name))
		return "", false
	}
	// Lower case goes first, so that systems that ignore case choose the same.
	for _, folder := range [...]string{"maps/" + strings.ToLower(name), "maps/" + name} {
		if _, err := fs.Stat(files, folder+countriesName); err == nil {
			return folder, true
		}
	}
	var others []string
	found, _ := fs.Glob(files, "maps/*"+countriesName)
	for _, file := range found {
		others = append(others, path.Base(path.Dir(file)))
	}
	c.report("map", fmt.Sprintf("there is no maps/%.40s%s%s", name, countriesName, datafile.Hint(name, others)))
	return "", false
}

func (c *checker) countries(r *Rules, file string, countries map[string]Country) (territories []board.Territory, borders, lanes [][2]board.ID) {
	c.at(file, "")
	c.between("the number of countries", len(countries), 2, MaxCountries)
	if len(countries) > MaxCountries {
		return nil, nil, nil
	}
	names := map[string]string{}
	keys := slices.Sorted(maps.Keys(countries))
	zones := slices.Sorted(maps.Keys(r.Zones))
	for id, key := range keys {
		country := countries[key]
		if c.at(file, key); c.misspelt(country.Name, keys) {
			continue
		}
		c.named(key, &country.Name, names)
		c.text("continent", &country.Continent)
		oneOf(c, "terrain", "terrain", &country.Terrain, Terrains)
		oneOf(c, "zone", "zone", &country.ZoneKey, zones)
		country.Zone = r.Zones[country.ZoneKey]
		c.list("resources", country.Resources, int(High)+1, 0, mostFigure)
		c.between("the number of neighbours", len(country.Borders)+len(country.Lanes), 0, mostNeighbours)
		borders = append(borders, c.neighbours("borders", board.ID(id), country.Borders, keys)...)
		lanes = append(lanes, c.neighbours("lanes", board.ID(id), country.Lanes, keys)...)
		r.Countries = append(r.Countries, country)
		territories = append(territories, board.Territory{Key: key, Name: country.Name})
	}
	return territories, borders, lanes
}

func (c *checker) neighbours(key string, id board.ID, listed, keys []string) (pairs [][2]board.ID) {
	for i := range min(len(listed), mostNeighbours) {
		if other := board.ID(oneOf(c, key, "neighbour", &listed[i], keys)); other == id {
			c.report(key, keys[id]+" borders itself")
		} else if other >= 0 {
			pairs = append(pairs, [2]board.ID{id, other})
		}
	}
	return pairs
}

// completeBorders adds those of the shapes, between countries that list none,
// and then the sea lanes that it takes to reach every country.
func (r *Rules) completeBorders(survey *shapes.Survey, territories []board.Territory, borders, lanes [][2]board.ID) (_, _ [][2]board.ID) {
	touching := slices.DeleteFunc(survey.Touching, func(p [2]board.ID) bool {
		return r.Countries[p[0]].Borders != nil || r.Countries[p[1]].Borders != nil
	})
	borders = append(borders, touching...)
	bridges := survey.Bridges(slices.Concat(borders, lanes))
	for _, p := range touching {
		r.Countries[p[0]].Borders = append(r.Countries[p[0]].Borders, territories[p[1]].Key)
	}
	for _, p := range bridges {
		r.Countries[p[0]].Lanes = append(r.Countries[p[0]].Lanes, territories[p[1]].Key)
	}
	return borders, append(lanes, bridges...)
}
