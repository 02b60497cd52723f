package mapfile

import (
	"bytes"
	"coldfront/engine/board/shapes"
	"image"
	"image/png"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func shapesOf(geometry string) string {
	return `{"features":[{"properties":{"id":"a"},"geometry":` + geometry + `}]}`
}

var square = shapesOf(`{"type":"Polygon","coordinates":[[[10,10],[30,10],[30,30],[10,30]]]}`)

const size = "size = [200, 100]\n"

func read(files map[string]string) (*Map, error) {
	fsys := fstest.MapFS{"m/" + shapes.File: {Data: []byte(square)}}
	for name, content := range files {
		fsys["m/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return Read(fsys, "m", []string{"a"})
}

func TestShapesWithoutALayoutAreCentredAndScaled(t *testing.T) {
	m, err := read(nil)
	if err != nil {
		t.Fatal(err)
	}
	// It is 80% of 1080 high, around 960, 540. At 20° north, a degree east is cos 20° of a degree north.
	got := m.Shapes[0].Bound()
	if planar.Distance(got.Min, orb.Point{554.1, 108})+planar.Distance(got.Max, orb.Point{1365.9, 972}) > 5 {
		t.Errorf("the square spans %v, want 554, 108 to 1366, 972", got)
	}
	if ring := m.Shapes[0][0][0]; len(ring) != 5 || !ring.Closed() {
		t.Errorf("the ring %v was not closed", ring)
	}
}

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	layout := size + "oceans = [{ text = \"Océan\", at = [1, 2] }]\n"
	want, err := read(map[string]string{shapes.LayoutFile: layout})
	if err != nil {
		t.Fatal(err)
	}
	for name, form := range map[string]struct {
		encoding.Encoding
		lineEnd string
	}{"BOM": {unicode.UTF8BOM, "\n"}, "UTF-16": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\n"}, "CRLF": {unicode.UTF8, "\r\n"}} {
		savedLayout, _ := form.NewEncoder().String(strings.ReplaceAll(layout, "\n", form.lineEnd))
		savedShapes, _ := form.NewEncoder().String(strings.ReplaceAll(square, "\n", form.lineEnd))
		got, err := read(map[string]string{shapes.LayoutFile: savedLayout, shapes.File: savedShapes})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestWhatBelongsToAnAbsentTerritoryIsLeftOut(t *testing.T) {
	m, err := read(map[string]string{shapes.LayoutFile: size + `
lanes = [{ from = "a", to = "b", route = [[1, 1], [2, 2]] }]
captions = [{ text = "B", at = [1, 1], territory = "b" }, { text = "Free", at = [1, 1] }]`})
	if err != nil {
		t.Fatal(err)
	}
	if len(m.Layout.Lanes) != 0 || len(m.Layout.Captions) != 1 || m.Layout.Captions[0].Text != "Free" {
		t.Errorf("kept %+v and %+v", m.Layout.Lanes, m.Layout.Captions)
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	var wide bytes.Buffer
	if err := png.Encode(&wide, image.NewGray(image.Rect(0, 0, 8193, 2))); err != nil {
		t.Fatal(err)
	}
	polygon := func(rings string) string { return shapesOf(`{"type":"Polygon","coordinates":[` + rings + `]}`) }
	for _, c := range []struct{ file, content, want string }{
		{shapes.File, `{"features":[]}`, `no feature has the id or name "a"`},
		{shapes.File, square[:40], "m/shapes.geojson:1: unexpected end"},
		{shapes.File, shapesOf(`{"type":"Point","coordinates":[1,2]}`), `"Point", not a Polygon`},
		{shapes.File, polygon(``), "no ring"},
		{shapes.File, polygon(`[]`), "at least 3 corners"},
		{shapes.File, polygon(`[[1,1],[1,2],[1,3]]`), "at least 3 corners"},
		{shapes.File, polygon(`[[1,1],[9,2],[1,1e30]]`), "beyond 100000000"},
		{shapes.File, polygon(`[[1,1],[9,2],[1,101]]`), "outside the map's size"},
		{shapes.File, polygon(`[` + strings.Repeat("[1,1],", 300_000) + `[2,2]]`), "more than 300000 points"},
		{shapes.File, strings.Repeat("[", 17), "more than 16 deep"},
		{shapes.File, strings.Repeat(" ", 32<<20+1), "limit of 32 MiB"},
		{shapes.LayoutFile, "[[oceans]]\nat = [1, 1]", "layout.toml:1: text is missing"},
		{shapes.LayoutFile, "[[oceans]]\ntext = 'x'", "needs a place"},
		{shapes.LayoutFile, "badges.a = [1]", "takes 2 values, not 1"},
		{GraticuleFile, `{"type":"Point"}`, "not a MultiLineString"},
		{shapes.LayoutFile, "size = [99, 100]", "layout.toml:1: size needs a width"},
		{shapes.LayoutFile, "size = [nan, 100]", "needs an ordinary number"},
		{shapes.LayoutFile, size + "colour = 1", `layout.toml:2: unknown key "colour"`},
		{shapes.LayoutFile, size + "badges = { a = [201, 5] }", `layout.toml:2: the badge of "a" lies outside`},
		{shapes.LayoutFile, size + `lanes = [{ from = "a", to = "a", route = [[1, 1]] }]`, "route of 2 points"},
		{shapes.LayoutFile, size + `oceans = [{ text = "` + strings.Repeat("x", 61) + `" }]`, "longer than 60"},
		{shapes.LayoutFile, size + `relief = { shade = "../x.png" }`, "not inside the map's folder"},
		{shapes.LayoutFile, size + `relief = { shade = "gone.png" }`, "gone.png"},
		{shapes.LayoutFile, size + `relief = { shade = "layout.toml" }`, "not a PNG, JPEG or WebP"},
		{shapes.LayoutFile, size + `relief = { colour = "wide.png" }`, "8193x2"},
	} {
		files := map[string]string{shapes.LayoutFile: size, "wide.png": wide.String()}
		files[c.file] = c.content
		m, err := read(files)
		// A map does without its relief and its graticule.
		if optional := c.file == GraticuleFile || strings.Contains(c.content, "relief") && !strings.Contains(c.content, ".."); optional {
			if err != nil || len(m.Skipped) != 1 {
				t.Fatalf("%s = %.60q: got %v, want one file skipped", c.file, c.content, err)
			}
			err = m.Skipped[0]
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s = %.60q: got %v, want %q", c.file, c.content, err, c.want)
		}
	}
}
