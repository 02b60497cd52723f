package game

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

func folderWith(t *testing.T, settings string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, settingsName), []byte(settings), 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func TestSettingsReadAsEditorsSaveThem(t *testing.T) {
	const clean = "# größer\nscale = 150\nanimate_weather = false\n\n[volumes]\nmusic = 0\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	want := defaultSettings()
	want.Scale, want.Weather, want.Volumes.Music = 150, false, 0
	for name, file := range map[string]string{
		"clean":             clean,
		"BOM":               "\uFEFF" + clean,
		"CRLF":              windows,
		"no last line end":  strings.TrimSpace(clean),
		"UTF-16":            inUTF16("\uFEFF"+windows, binary.LittleEndian),
		"UTF-16 big-endian": inUTF16("\uFEFF"+clean, binary.BigEndian),
		"UTF-16 unmarked":   inUTF16(clean, binary.LittleEndian),
	} {
		if _, got, err := openSettings(folderWith(t, file)); got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestSettingsAreWrittenOnlyOnceChanged(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet made")
	file, settings, err := openSettings(folder)
	if err != nil || settings != defaultSettings() {
		t.Fatalf("a first launch gives %+v, %v", settings, err)
	}
	if err := file.write(settings); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(folder); err == nil {
		t.Error("unchanged settings were written")
	}
	settings.Fullscreen, settings.Width, settings.Height, settings.Volumes.Effects = true, 1600, 900, 5
	if err := file.write(settings); err != nil {
		t.Fatal(err)
	}
	if _, got, err := openSettings(folder); got != settings || err != nil {
		t.Errorf("read back %+v, %v; want %+v", got, err, settings)
	}
}

func TestDamagedSettingsAreExplainedAndKept(t *testing.T) {
	for damaged, cause := range map[string]string{
		"fullscreen = true\nscale = \n":  "settings.toml:2",
		"fullscreen = true\nscale = 9\n": "scale must be from 75 to 200",
		"width = -1\n":                   "width must be",
		"scael = 100\n":                  "scael",
		"scale = \"large\"\n":            "scale",
		"scale = 100\n\xff\xfe\xfd":      "encoding",
		strings.Repeat("#\n", 1<<20):     "larger than the limit",
	} {
		t.Run(cause, func(t *testing.T) {
			folder := folderWith(t, damaged)
			holds := func(name string) bool {
				content, _ := os.ReadFile(filepath.Join(folder, name))
				return string(content) == damaged
			}
			file, settings, err := openSettings(folder)
			if err == nil || !strings.Contains(err.Error(), cause) || settings != defaultSettings() {
				t.Fatalf("got %+v, %v; want the defaults and the cause", settings, err)
			}
			if err := file.write(settings); err != nil || !holds(settingsName) {
				t.Errorf("with nothing changed, the file did not stay in place: %v", err)
			}
			for _, settings.Scale = range []int{125, 150} {
				if err := file.write(settings); err != nil || !holds(settingsName+".unreadable") {
					t.Errorf("after a change, the damaged file was not kept: %v", err)
				}
			}
			if _, got, err := openSettings(folder); got != settings || err != nil {
				t.Errorf("read back %+v, %v; want %+v", got, err, settings)
			}
		})
	}
}

func TestSettingsThatCannotBeStoredSaySo(t *testing.T) {
	notAFolder := filepath.Join(folderWith(t, ""), settingsName)
	file, settings, _ := openSettings(notAFolder)
	settings.Scale = 125
	if err := file.write(settings); err == nil || !strings.Contains(err.Error(), "could not be stored") {
		t.Errorf("got %v", err)
	}
}

func TestSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	want := defaultSettings()
	want.Fullscreen, want.Width, want.Height, want.Scale, want.Weather = true, 1600, 900, 125, false
	want.Language, want.QuickBattles, want.Speed, want.ReducedMotion, want.NoFlashes = "pl", true, 200, true, true
	want.NoHints, want.HintsRead = true, "supply/muster,coldwar/opening"
	want.DaySeconds, want.Name, want.Address = 300, "Żaneta", "127.0.0.1:5959"
	want.Volumes.Effects, want.Volumes.Weather, want.Volumes.Music = 70, 20, 10
	if _, got, err := openSettings(folder); got != want || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
