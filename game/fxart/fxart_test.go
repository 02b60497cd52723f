package fxart

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
)

func TestTheBuiltInPicturesAreSound(t *testing.T) {
	for _, name := range Names {
		if _, err := Read(assets.BuiltIn(), name); err != nil {
			t.Error(err)
		}
	}
}

func TestCheckNamesABrokenPicture(t *testing.T) {
	if err := Check(assets.BuiltIn()); err != nil {
		t.Fatal(err)
	}
	encode := func(side int) []byte {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, 2))); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	whole, err := fs.ReadFile(assets.BuiltIn(), Ring.path())
	if err != nil {
		t.Fatal(err)
	}
	for fault, content := range map[string][]byte{"missing": nil, "text": []byte("a ring"), "cut off": whole[:len(whole)/2], "blanked": make([]byte, len(whole)), "too wide": encode(8193)} {
		files := fstest.MapFS{}
		for _, name := range Names {
			files[name.path()] = &fstest.MapFile{Data: encode(2)}
		}
		if files[Ring.path()].Data = content; content == nil {
			delete(files, Ring.path())
		}
		if err := Check(files); err == nil || !strings.Contains(err.Error(), "effects/ring.png") || strings.Count(err.Error(), "cannot be shown") != 1 {
			t.Errorf("%s: got %v, want the ring alone named", fault, err)
		}
	}
}
