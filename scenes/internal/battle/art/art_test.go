package art

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
	"coldfront/engine"
	"coldfront/engine/datafile"
)

var (
	magenta = color.RGBA{R: 0xFF, B: 0xFF, A: 0xFF}
	green   = color.RGBA{R: 0x10, G: 0xC0, B: 0x40, A: 0xFF}
	whole   = image.Rect(0, 0, BackdropWidth, BackdropHeight)
)

func plain(t *testing.T, width, height int, c color.RGBA) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func mod(name string, content []byte) fs.FS { return fstest.MapFS{"battle/" + name: {Data: content}} }

func TestEveryUnitAndTerrainHasArtOfItsOwn(t *testing.T) {
	files := assets.BuiltIn()
	var units map[string]map[string]any
	text, err := datafile.Read(files, "rules/conquest/units.toml")
	if err != nil || datafile.Decode("units.toml", text, &units) != nil || len(units) != 17 {
		t.Fatalf("%d units: %v", len(units), err)
	}
	for key := range units {
		if _, err := fs.Stat(files, "battle/units/"+key+".toml"); err != nil {
			t.Error(err)
		}
		unit, err := Describe(files, key)
		sheet, fault := Figure(files, unit, key)
		if _, silent := fs.Stat(files, "sounds/"+unit.Sound+".ogg"); err != nil || fault != nil || silent != nil || sheet.blank || unit.Figure != key {
			t.Fatalf("%s: %v, %v, %v, drawn as %q or an icon", key, err, fault, silent, unit.Figure)
		}
		if size := sheet.source.Bounds().Size(); size.X*unit.Height != size.Y*unit.Width*Poses {
			t.Errorf("%s is described as %d by %d, but its picture is %v", key, unit.Width, unit.Height, size)
		}
	}
	for _, terrain := range []string{"plains", "hills", "forest", "jungle", "mountains"} {
		for _, weather := range weathers {
			if _, err := fs.Stat(files, "battle/backdrops/"+terrain+"-"+weather+".jpg"); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestADescriptionIsReadAsEditorsSaveIt(t *testing.T) {
	unit, err := Describe(mod("units/rifle.toml", []byte("\uFEFFStyle = \"Charge\"\r\nwidth = 200\r\n")), "rifle")
	if err != nil || unit.Style != Charge || unit.Width != 200 || unit.Figure != "rifle" {
		t.Errorf("got %+v, %v", unit, err)
	}
}

func TestABrokenDescriptionGivesWayToTheBuiltInOne(t *testing.T) {
	for text, cause := range map[string]string{
		`style = "dance"`: "style must be one of: shoot", `projectile = "pie"`: "projectile must be one of",
		"width = 100000": "width must be from 16 to 400", "spacing = 0": "spacing must be", "frames = 3": "frames must be 1 or 10", "stile = 1": "stile",
	} {
		unit, err := Describe(mod("units/bomber.toml", []byte(text)), "bomber")
		if err == nil || !strings.Contains(err.Error(), "battle/units/bomber.toml") || !strings.Contains(err.Error(), cause) || unit.Style != Bomb {
			t.Errorf("%s: got the style %s and %v", text, unit.Style, err)
		}
	}
}

func TestABrokenPictureGivesWayToTheBuiltInOne(t *testing.T) {
	// Only the header claims the size, so decoding first would fail for another reason.
	vast := plain(t, 1, 1, green)
	binary.BigEndian.PutUint32(vast[16:], 30000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	rifle, _ := Describe(assets.BuiltIn(), "rifle")
	for cause, content := range map[string][]byte{"not a PNG, JPEG or WebP": []byte("text"), "png: invalid format": plain(t, 300, 300, green)[:200], "at most": vast} {
		sheet, figure := Figure(mod("figures/rifle.png", content), rifle, "rifle")
		backdrop, land := Backdrop(mod("backdrops/hills-snow.png", content), "hills", engine.Snow, whole, image.Pt(64, 30))
		glow, effect := Effect(mod("effects/glow.png", content), "glow", image.Pt(64, 64))
		for name, err := range map[string]error{"rifle.png": figure, "hills-snow.png": land, "glow.png": effect} {
			if err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q about %s", err, cause, name)
			}
		}
		if sheet.blank || backdrop.RGBAAt(32, 20).B < 100 || glow.RGBAAt(32, 32).A < 200 {
			t.Errorf("%s: the built-in pictures do not stand in", cause)
		}
	}
}

func TestPicturesOfAnotherSizeAreFitted(t *testing.T) {
	unit := Unit{Figure: "new", Frames: Poses, Width: 100, Height: 50}
	for size, want := range map[image.Point]image.Rectangle{{4000, 200}: image.Rect(-50, -50, 50, 0), {100, 10}: image.Rect(-25, -50, 25, 0)} {
		sheet, err := Figure(mod("figures/new.png", plain(t, size.X, size.Y, magenta)), unit, "new")
		if err != nil {
			t.Fatal(err)
		}
		if pose := sheet.Paint(1, green)[Firing]; pose.Rect != want || pose.RGBAAt(0, -20) != green {
			t.Errorf("a sheet of %v covers %v in %v, want %v in the owner's colour", size, pose.Rect, pose.RGBAAt(0, -20), want)
		}
	}
	for _, size := range []image.Point{{1, 1}, {300, 300}, {900, 40}} {
		backdrop, err := Backdrop(mod("backdrops/swamp-clear.png", plain(t, size.X, size.Y, green)), "swamp", engine.Rain, whole, image.Pt(64, 30))
		if err != nil || backdrop.RGBAAt(0, 0) != green || backdrop.RGBAAt(63, 29) != green {
			t.Errorf("a backdrop of %v does not fill the field: %v", size, err)
		}
	}
}

func TestAUnitWithoutArtGetsAStandIn(t *testing.T) {
	unit, err := Describe(assets.BuiltIn(), "dragon")
	sheet, fault := Figure(assets.BuiltIn(), unit, "dragon")
	if err != nil || fault != nil {
		t.Fatal(err, fault)
	}
	poses := sheet.Paint(1, green)
	if standing, fallen := poses[Standing].Rect.Dy(), poses[Fallen].Rect.Dy(); standing < 60 || fallen == 0 || fallen > standing/2 {
		t.Errorf("it stands %d high, and lies %d high", standing, fallen)
	}
	unit.Figure = "wyvern"
	if _, fault = Figure(assets.BuiltIn(), unit, "dragon"); fault == nil {
		t.Error("a misnamed figure goes unmentioned")
	}
}
