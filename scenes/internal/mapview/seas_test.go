package mapview

import (
	"image"
	"image/color"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"testing"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/board"
	"coldfront/scenes/internal/mapview/internal/raster"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"
)

func zonedBoard(t fataler) *board.Board {
	var spaces map[string]struct {
		Name           string
		Sea            bool
		Borders, Joins []string
	}
	text, err := fs.ReadFile(assets.BuiltIn(), "maps/coldwar/spaces.toml")
	if err == nil {
		err = toml.Unmarshal(text, &spaces)
	}
	if err != nil {
		t.Fatalf("spaces.toml: %v", err)
	}
	keys := slices.Sorted(maps.Keys(spaces))
	id := func(key string) board.ID { return board.ID(slices.Index(keys, key)) }
	var territories []board.Territory
	var borders [][2]board.ID
	for _, key := range keys {
		space := spaces[key]
		territories = append(territories, board.Territory{Key: key, Name: space.Name, Sea: space.Sea})
		for _, other := range space.Borders {
			borders = append(borders, [2]board.ID{id(key), id(other)})
		}
		if len(space.Joins) == 2 {
			borders = append(borders, [2]board.ID{id(space.Joins[0]), id(space.Joins[1])})
		}
	}
	b, err := board.New("maps/coldwar", territories, borders)
	if err != nil {
		t.Fatalf("board: %v", err)
	}
	return b
}

var sharedZoned struct {
	sync.Once
	m *Map
}

// newZonedView shows the Cold War map with a player's army on all land, and empty seas.
func newZonedView(t fataler) (*View, []Territory) {
	b := zonedBoard(t)
	sharedZoned.Do(func() { sharedZoned.m, _ = Load(assets.BuiltIn(), b) })
	kit, err := sharedKit()
	if err != nil || sharedZoned.m == nil {
		t.Fatalf("the map does not load: %v", err)
	}
	v := New(sharedZoned.m, kit)
	v.SetBounds(window, 0.72)
	var territories []Territory
	for _, space := range b.Territories() {
		shown := Territory{Name: space.Name, Sea: space.Sea, Neutral: space.Sea}
		if !space.Sea {
			shown.Colour, shown.Icon, shown.Count = color.RGBA{R: 200, A: 255}, "infantry", 4
		}
		territories = append(territories, shown)
	}
	v.SetTerritories(territories)
	return v, territories
}

func TestEverySpaceIsPickedAtItsAnchorEvenWithAFleetInEachSea(t *testing.T) {
	v, territories := newZonedView(t)
	for _, fleets := range []int{0, 3} {
		for i := range territories {
			if territories[i].Sea {
				territories[i].Neutral, territories[i].Count = fleets == 0, fleets
			}
		}
		v.SetTerritories(territories)
		for space, id := range v.m.ids {
			if got := v.At(v.Anchor(space)); got != space {
				t.Errorf("with fleets of %d, a click on %s picks space %d", fleets, id, got)
			}
		}
	}
}

func TestWaterPicksItsZoneOrASmallIsland(t *testing.T) {
	v, _ := newZonedView(t)
	v.SetLabels(false)
	island, continent := v.m.mainland[v.index("polynesia")], v.m.mainland[v.index("brazil")]
	height := v.m.badges[v.index("sz-north-pacific")][1]
	for at, want := range map[orb.Point]string{
		{island.Center()[0], island.Max[1] + 9}:       "polynesia",
		{island.Center()[0], island.Max[1] + 30}:      "sz-polynesian",
		{continent.Max[0] + 3, continent.Center()[1]}: "sz-brazilian",
		{3, height}:    "sz-north-pacific",
		{1917, height}: "sz-north-pacific",
	} {
		if got := v.At(v.onScreen(at)); got != v.index(want) {
			t.Errorf("a click at %v picks space %d, want %s", at, got, want)
		}
	}
	if got := v.At(v.onScreen(orb.Point{150, 100})); got != None {
		t.Errorf("the pack ice picks %s", v.m.ids[got])
	}
}

func TestTheWayAcrossThePacificLeavesByASide(t *testing.T) {
	v, _ := newZonedView(t)
	hawaii, wake := v.index("sz-hawaiian"), v.index("sz-wake")
	if out, in, ok := v.m.wrap(hawaii, wake); !ok || out[0] > 20 || in[0] < 1900 || out[1] != in[1] {
		t.Errorf("it leaves at %v and returns at %v", out, in)
	}
	if _, _, ok := v.m.wrap(v.index("eastern-us"), v.index("france")); ok {
		t.Error("the way across the Atlantic wraps")
	}
}

func TestSeasTakeOnlyAFaintTintAndNoWeather(t *testing.T) {
	v, territories := newZonedView(t)
	v.ground.sharp.plate = &raster.Plate{}
	plate, zone := v.ground.sharp.plate, v.index("sz-central-indian")
	v.shot().render(plate, v.m.world)
	at := nearest(plate.Frame.Apply(v.m.badges[zone]))
	colour := func() color.RGBA {
		v.SetTerritories(territories)
		return plate.Paint(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}, v.look, nil).RGBAAt(at.X, at.Y)
	}
	water := colour()
	territories[zone].Weather, territories[zone].Season, territories[zone].Frozen = Snow, engine.Winter, true
	if got := colour(); got != water || water.B <= water.R {
		t.Errorf("the sea is %v, and %v in winter", water, got)
	}
	if v.scatter(window, 0, nil); len(v.weather.vertices) > 0 {
		t.Error("it snows at sea")
	}
	territories[zone].Neutral, territories[zone].Colour = false, color.RGBA{R: 255, A: 255}
	if redder := int(colour().R) - int(water.R); redder < 10 || redder > 50 {
		t.Errorf("a red fleet makes the sea %d redder", redder)
	}
}

func TestNamesGiveWayUntilThereIsRoom(t *testing.T) {
	v, _ := newZonedView(t)
	named := func() (count int) {
		for i, b := range v.badges {
			if b.face.Name == "" {
				continue
			}
			count++
			name := b.hits[1].Add(v.Anchor(i)).Inset(3)
			for j, other := range v.badges {
				if j != i && (name.Overlaps(other.hits[0].Add(v.Anchor(j))) || name.Overlaps(other.hits[1].Add(v.Anchor(j)))) {
					t.Errorf("the name of %s covers %s", v.m.ids[i], v.m.ids[j])
				}
			}
		}
		return count
	}
	if far := named(); far < 50 || far > 150 {
		t.Errorf("the whole map shows %d names", far)
	}
	hidden := slices.IndexFunc(v.badges, func(b badge) bool { return b.face.Name == "" })
	if v.SetHighlights(Highlights{Selected: None, Hovered: hidden}); v.badges[hidden].face.Name == "" {
		t.Error("a name stays hidden under the cursor")
	}
	v.SetHighlights(Highlights{Selected: None, Hovered: None})
	v.ZoomAt(window.Max.Div(2), 4)
	for range 60 {
		v.Update()
	}
	if near := named(); near != len(v.badges) {
		t.Errorf("close up only %d names show", near)
	}
}

func BenchmarkLoadZoned(b *testing.B) {
	spaces := zonedBoard(b)
	for b.Loop() {
		if _, err := Load(assets.BuiltIn(), spaces); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSharpPictureZoned(b *testing.B) {
	v, _ := newZonedView(b)
	paintSharply(b, v)
}

func BenchmarkShareRoom(b *testing.B) {
	v, territories := newZonedView(b)
	for b.Loop() {
		territories[0].Count++
		v.SetTerritories(territories)
	}
}
