package main

import (
	"bytes"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const iconFolder = "../../assets/icons"

func mustLoadTable(t *testing.T) map[string]icon {
	t.Helper()
	icons, err := loadTable()
	if err != nil {
		t.Fatal(err)
	}
	return icons
}

func TestTableListsTheCommittedIcons(t *testing.T) {
	files, err := filepath.Glob(iconFolder + "/*.png")
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range files {
		files[i] = strings.TrimSuffix(filepath.Base(file), ".png")
	}
	slices.Sort(files)
	if names := slices.Sorted(maps.Keys(mustLoadTable(t))); !slices.Equal(names, files) {
		t.Errorf("the table has\n%v\nbut the folder has\n%v", names, files)
	}
}

func TestBorrowedIconsAreCredited(t *testing.T) {
	credits, err := os.ReadFile("../../CREDITS.md")
	if err != nil {
		t.Fatal(err)
	}
	for name, icon := range mustLoadTable(t) {
		row := regexp.MustCompile(`(?m)^\| ` + regexp.QuoteMeta(icon.Author) + ` \|.*` + "`" + regexp.QuoteMeta(icon.From) + "`")
		if icon.From != "" && !row.Match(credits) {
			t.Errorf("%s: CREDITS.md does not give %s to %q", name, icon.From, icon.Author)
		}
	}
}

func TestAPictureIsFittedCentredAndCut(t *testing.T) {
	// A 2:1 box in a corner of the source, with a hole in its middle, should
	// come out 120x60 in the middle of the square.
	set := iconSet{Icons: map[string]struct{ Body string }{"box": {`<path fill="currentColor" d="M0 0h256v128H0z"/>`}}}
	path := filepath.Join(t.TempDir(), "box.png")
	if err := write(path, icon{From: "box", Draw: []layer{{Fill: "M20 10 H30 V15 H20 Z", Cut: true}}}, set); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []struct {
		x, y  int
		inked bool
	}{{4, 34, true}, {123, 93, true}, {3, 64, false}, {124, 64, false}, {64, 33, false}, {64, 94, false}, {64, 64, false}} {
		if _, _, _, alpha := img.At(p.x, p.y).RGBA(); alpha > 0x8000 != p.inked {
			t.Errorf("pixel %d,%d has alpha %#x; want inked = %v", p.x, p.y, alpha, p.inked)
		}
	}
}

func TestAMissingPictureIsNamed(t *testing.T) {
	if _, err := render(icon{From: "zeppelin"}, iconSet{}); err == nil || !strings.Contains(err.Error(), `"zeppelin"`) {
		t.Errorf("got %v", err)
	}
}
