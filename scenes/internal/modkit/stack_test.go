package modkit_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/color"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/paulmach/orb/planar"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/match"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game/mapfile"
	"coldfront/game/paint/theme"
	"coldfront/scenes/internal/modkit"
)

func TestTheBuiltInFilesPassTheCheckAndChangeNothing(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "new")
	must(0, modkit.New(folder))
	stack := modkit.Check(folder)
	if data := conquest(t, stack).Data(); len(stack.Mods[0].Changes) > 0 || len(data) != 3 || data[units] != builtIn(units) {
		t.Errorf("a new mod changes %v, and its saves hold %v", stack.Mods[0].Changes, slices.Sorted(maps.Keys(data)))
	}
	if modkit.New(folder) == nil {
		t.Error("a mod was written over another")
	}

	write(t, folder, files{"icons/rifle.webp": read(os.DirFS(ember), "icons/logo.webp"), "icons/rifle.xcf": "layers"})
	if count, err := modkit.Pack(folder, folder+".zip"); count != 2 || err != nil {
		t.Errorf("packed %d files, %v; want the manifest and the icon", count, err)
	}
	if m := modkit.Load(folder + ".zip").Mods[0]; m.Name != "new" || !slices.Equal(m.Changes, []string{"icons/rifle.webp"}) || m.Problems != nil {
		t.Errorf("the zip is %+v", m)
	}
}

func TestLaterModsWinEntryByEntry(t *testing.T) {
	notepad, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF[Rifle]\r\nCost = 8\r\n")))
	first := writeMod(t, files{units: "[rifle]\ncost = 7\n[pistol]\ncost = 6"})
	second := writeMod(t, files{"Rules/Conquest/Units.TOML": string(notepad)})
	want := bookOf(conquest(t, modkit.Load())).costs
	want["Rifle"], want["Pistol"] = 8, 6
	if got := bookOf(conquest(t, modkit.Load(first, second))).costs; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func vastPicture() string {
	header := []byte(builtIn("icons/rifle.png"))
	binary.BigEndian.PutUint32(header[16:], 30000)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	return string(header)
}

func TestAUnitMayNameItsIcon(t *testing.T) {
	const unit = "[%s]\nname = '%[1]s'\nicon = '%s'\nsupply = 2\nattack = [1, 1, 1]\ndefence = [1, 1, 1]\n"
	m := modkit.Check(writeMod(t, files{
		"rules/supply/units.toml": fmt.Sprintf(unit, "lancers", "horse") + fmt.Sprintf(unit, "sappers", "spade"),
		"icons/horse.png":         builtIn("icons/rifle.png"),
	})).Mods[0]
	if len(m.Problems) != 1 || !strings.Contains(m.Problems[0].String(), "[sappers] has no icons/spade.png") {
		t.Errorf("got %v", m.Problems)
	}
}

func TestAModForOneRuleSetNeedNotSuitAnother(t *testing.T) {
	stack := modkit.Check(writeMod(t, files{
		"rules/conquest/rules.toml": "[zones.dry]\nname = 'Dry'\nspring = [100, 0, 0]\nsummer = [100, 0, 0]\nfall = [100, 0, 0]\nwinter = [100, 0, 0]",
		"maps/world/countries.toml": "[alaska]\nzone = 'dry'",
	}))
	m := stack.Mods[0]
	if m.Refused() || len(m.Problems) != 1 || !strings.Contains(m.Problems[0].String(), "countries.toml:2: warning: the rule set supply cannot be played") {
		t.Errorf("refused: %t, with %v", m.Refused(), m.Problems)
	}
	if _, err := stack.Rules("supply"); err == nil {
		t.Error("Supply Lines opens without the zone")
	}
}

func TestEveryProblemIsListedAtItsLineInTheMod(t *testing.T) {
	airship := strings.Replace(read(os.DirFS(isles), units), "armor = 1\n", "", 1)
	m := modkit.Check(writeMod(t, files{
		"rules/conquest/Units.toml":     "[rifle]\ncost = 2,5\n[riffle]\ncost = 3\n[pistol]\ncots = 1\narmor = 11\ntech = '2'\n" + airship,
		"rules/conquest/rules.toml":     "[battle.terrain]\nhills = 5\n[battel]\nrounds = 1",
		"rules/conquest/rules.toml.txt": "",
		"maps/world/countries.toml":     "\n[alaska]\nterrain = 'hils'",
		"maps/moon/countries.toml":      "",
		"icons/rifle.png":               builtIn("icons/rifle.png")[:300],
		"icons/pistol.png":              vastPicture(),
		"icons/chariott.png":            builtIn("icons/rifle.png"),
		"sounds/interface/click.mp3":    "this is not a sound",
		"fonts/text-medium.otf":         "this is not a font",
		"theme.toml":                    "[panel]\nedge = 'red'\nbotom = '#fff'",
		"languages/de.toml":             "name = 'Deutsch'\n[messages]\n'Quick gme' = 'a'\nQuit = '{3}'\nAirship = 'Luftschiff'",
		"languages/klingon-ish.toml":    "",
		"battle/units/rifle.toml":       "\nwidth = 2",
		"battle/units/pistol.toml":      "sound = 'weapons/rfle'",
		"mod.toml":                      "naame = 'x'",
		"README.md":                     "",
	})).Mods[0]
	want := []string{
		`maps/world/countries.toml:3: error: alaska.terrain names "hils", which does not exist; did you mean "hills"?`,
		`rules/conquest/Units.toml:2: error: 2,5 has a decimal comma`,
		`rules/conquest/Units.toml:3: error: riffle is a new entry, but has no name; did you mean "rifle"?`,
		`rules/conquest/Units.toml:6: error: unknown key "cots"; did you mean "cost"?`,
		`rules/conquest/Units.toml:7: error: pistol.armor is 11`,
		`rules/conquest/Units.toml:8: error: "tech" needs a whole number`,
		`rules/conquest/Units.toml:10: error: airship.armor is missing`,
		`rules/conquest/rules.toml:2: error: battle.terrain.hills is 5`,
		`rules/conquest/rules.toml:3: error: unknown key "battel"; did you mean "battle"?`,
		`battle/units/pistol.toml:1: error: there is no sounds/weapons/rfle.ogg; did you mean sounds/weapons/rifle.ogg?`,
		`battle/units/rifle.toml:2: error: width must be from`,
		`fonts/text-medium.otf: error: this is not a whole TrueType or OpenType font`,
		`icons/pistol.png: error: the picture is 30000x128`,
		`icons/rifle.png: error: the picture is damaged`,
		`languages/de.toml:4: error: the translation of "Quit" uses {3}`,
		`languages/klingon-ish.toml: error: "klingon-ish" is not a language's tag`,
		`mod.toml:1: error: unknown key "naame"; did you mean "name"?`,
		`sounds/interface/click.mp3: error: it is not an Ogg Vorbis, WAV or MP3 file`,
		`theme.toml:2: error: "red" is not a colour`,
		`theme.toml:3: error: unknown key "botom"; did you mean "bottom"?`,
		`icons/chariott.png: warning: nothing in the game uses this file; did you mean icons/chariot.png?`,
		`languages/de.toml:3: warning: the game has no message "Quick gme" under [messages]; did you mean "Quick game"?`,
		`maps/moon/countries.toml: warning: no game is played on this map; put map = "moon"`,
		`rules/conquest/Units.toml:10: warning: [airship] has no icons/airship.png`,
		`rules/conquest/rules.toml.txt: warning: the game reads no files of this type; did you mean rules/conquest/rules.toml?`,
	}
	if got := problems(m); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestBrokenArtCostsItsFileAndBrokenRulesTheirMod(t *testing.T) {
	art := writeMod(t, files{"icons/rifle.png": "junk", "theme.toml": "[panel]\ntop = 5", "icons/pistol.png": builtIn("icons/flag.png"), units: "[rifle]\ncost = 7"})
	rules := writeMod(t, files{"icons/nuke.png": builtIn("icons/flag.png"), units: "[rifle]\ncost = 0"})
	shapeless := writeMod(t, files{"maps/world/countries.toml": "[moon]\nname='Moon'\ncontinent='Sky'\nterrain='plains'\nzone='desert'\nresources=[1,1,1]\nlanes=['peru']"})
	stack := modkit.Load(art, rules, shapeless, filepath.Join(art, "gone.zip"), ember)
	var refused []bool
	for _, m := range stack.Mods {
		refused = append(refused, m.Refused())
	}
	if !slices.Equal(refused, []bool{false, true, true, true, false}) || bookOf(must(stack.Rules("conquest"))).costs["Rifle"] != 7 {
		t.Errorf("refused %v", refused)
	}
	for name, like := range map[string]string{"rifle": "rifle", "pistol": "flag", "nuke": "nuke"} {
		if read(stack.Files, "icons/"+name+".png") != builtIn("icons/"+like+".png") {
			t.Errorf("%s does not look like %s", name, like)
		}
	}
}

func TestTheReskinExample(t *testing.T) {
	stack := modkit.Check(ember)
	conquest(t, stack)
	colours := must(theme.Load(stack.Files))
	if colours.Panel.Top.RGBA != (color.RGBA{0x3A, 0x20, 0x19, 0xFF}) || colours.Buttons.Chosen.Edge != theme.BuiltIn().Buttons.Chosen.Edge {
		t.Errorf("the theme is %+v", colours)
	}
	english := must(words.Load(stack.Files, "en"))
	if got := english.Say(words.T("Quick game")); got != "To arms!" || english.Name != "English" {
		t.Errorf("%s says %q", english.Name, got)
	}
	if logo := must(assets.ReadPicture(stack.Files, "icons/logo.png")); logo.Bounds().Dx() != 400 {
		t.Errorf("the logo covers %v", logo.Bounds())
	}
	if !bytes.HasPrefix([]byte(read(stack.Files, "sounds/interface/click.ogg")), []byte("RIFF")) {
		t.Error("the click is not the mod's")
	}
}

func TestComputersPlayTheMapExampleToTheEnd(t *testing.T) {
	rules := conquest(t, modkit.Check(isles))
	got := bookOf(rules)
	if _, kept := got.costs["Stealth Bomber"]; kept || got.costs["Airship"] != 5 || got.costs["Scientist"] != 3 {
		t.Errorf("the units are %v", got.costs)
	}
	for name, want := range map[string][]string{
		"Westhaven": {"Midvale", "Pinewold", "Southreach"},
		"Greywater": {"Amber Coast", "Eastmarch", "Ravenwood", "Stormhold"},
	} {
		if !slices.Equal(got.neighbours[name], want) {
			t.Errorf("%s borders %v, want %v", name, got.neighbours[name], want)
		}
	}
	game, _, err := rules.New(engine.Setup{Players: engine.Seated(engine.Normal, engine.Normal, engine.Normal), Seed: 1})
	must(0, err)
	for game.Status().Outcome == nil && game.Status().Round < 300 {
		playRound(t, rules, game, engine.Normal)
	}
	if game.Status().Outcome == nil {
		t.Error("the game has not ended")
	}
}

func TestGivenBordersOverruleTheShapesAndIslandsGetALane(t *testing.T) {
	got := bookOf(conquest(t, modkit.Load(isles, writeMod(t, files{"maps/isles/countries.toml": `
westhaven.borders = ["northcape"]
southreach.borders = []
palm-key.lanes = []`})))).neighbours
	if !slices.Equal(got["Westhaven"], []string{"Northcape"}) || len(got["Southreach"]) != 1 || !slices.Equal(got["Palm Key"], []string{"Saltmoor"}) {
		t.Errorf("the neighbours are %v", got)
	}
}

func TestASaveOutlivesItsMod(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "isles")
	must(0, os.CopyFS(folder, os.DirFS(isles)))
	stack := modkit.Load(folder)
	rules := conquest(t, stack)
	drawn := must(mapfile.Find(stack.Files, rules.Board()))
	m := must(match.Start(rules, engine.Setup{Players: engine.Seated(engine.Human, engine.Easy), Seed: 1}, match.Config{}))
	file := must(save.NewStore(t.TempDir()).Save("isles", must(m.Capture())))
	must(0, m.Close())
	must(0, os.RemoveAll(folder))

	saved := must(save.Open(file, rulesets.Open))
	if !bytes.Equal(must(saved.Rules.BookJSON()), must(rules.BookJSON())) || !maps.Equal(saved.Rules.Data(), rules.Data()) {
		t.Error("the rules have changed")
	}
	playRound(t, saved.Rules, must(saved.Rules.Load(saved.Snapshot)), engine.Normal)
	standIn := must(mapfile.Find(assets.Base(), saved.Rules.Board()))
	for i, shape := range drawn.Shapes {
		want, area := planar.CentroidArea(shape)
		if got, _ := planar.CentroidArea(standIn.Shapes[i]); planar.Distance(got, want) > 0.5 || area == 0 {
			t.Errorf("%s stands at %v, want %v", rules.Board().Territories()[i].Name, got, want)
		}
	}
	if len(drawn.Layout.Lanes) != 5 || len(standIn.Layout.Lanes) != 5 {
		t.Errorf("%d and %d lanes are drawn, want the table's 5", len(drawn.Layout.Lanes), len(standIn.Layout.Lanes))
	}
}

func TestTheManualListsEveryAsset(t *testing.T) {
	// A row of its table is a folder and the names in it, in which {a,b} stands for each.
	row := regexp.MustCompile("(?m)^\\| `([a-z/.]+/)` \\|(.*)")
	name, choice := regexp.MustCompile("`([^`]+)`"), regexp.MustCompile(`\{([^}]*)\}`)
	listed := map[string]bool{}
	var list func(pattern string)
	list = func(pattern string) {
		at := choice.FindStringSubmatchIndex(pattern)
		if at == nil {
			listed[path.Clean(pattern)] = true
			return
		}
		for option := range strings.SplitSeq(pattern[at[2]:at[3]], ",") {
			list(pattern[:at[0]] + strings.TrimSpace(option) + pattern[at[1]:])
		}
	}
	for _, cells := range row.FindAllStringSubmatch(read(os.DirFS("../../../docs"), "modding.md"), -1) {
		names, _, _ := strings.Cut(cells[2], "|")
		for _, found := range name.FindAllStringSubmatch(names, -1) {
			list(cells[1] + found[1])
		}
	}
	must(0, fs.WalkDir(assets.BuiltIn(), ".", func(name string, _ fs.DirEntry, err error) error {
		if assets.KindOf(name) != assets.Unknown && !listed[name] {
			t.Errorf("docs/modding.md does not list %s", name)
		}
		delete(listed, name)
		return err
	}))
	for name := range listed {
		t.Errorf("docs/modding.md lists %s, which does not exist", name)
	}
}

func TestAFaultInABuiltInFileNamesTheLineThatCausedIt(t *testing.T) {
	m := modkit.Load(writeMod(t, files{
		"rules/conquest/rules.toml": "# Wetter.\n[zones.desert]\nremove = true\n\n# That is all.\n",
	})).Mods[0]
	want := filepath.FromSlash("rules/conquest/rules.toml") + ":3: error: this change breaks (built-in)/maps/world/countries.toml:"
	if len(m.Problems) == 0 || !strings.Contains(m.Problems[0].String(), want) {
		t.Errorf("got %v, want %q first", m.Problems, want)
	}
}
