package assets_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"coldfront/assets"
)

// zipOf stores each file under its own name as its content. A header with a size only claims it.
func zipOf(t *testing.T, headers ...*zip.FileHeader) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, header := range headers {
		create := archive.CreateHeader
		if header.UncompressedSize64 > 0 {
			create = archive.CreateRaw
		}
		entry, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(header.Name)) // a folder takes none
	}
	place := filepath.Join(t.TempDir(), "мой мод.zip")
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(place, packed.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return place
}

func named(names ...string) (headers []*zip.FileHeader) {
	for _, name := range names {
		headers = append(headers, &zip.FileHeader{Name: name})
	}
	return headers
}

func overlayOf(t *testing.T, place string) *assets.Overlay {
	t.Helper()
	files, err := assets.ListMod(place)
	if err != nil {
		t.Fatal(err)
	}
	overlay, err := assets.Base().With(slices.DeleteFunc(files, func(f assets.File) bool { return f.Err != nil })...)
	if err != nil {
		t.Fatal(err)
	}
	return overlay
}

func TestAZipReadsTheSameHoweverItWasMade(t *testing.T) {
	for _, names := range [][]string{
		{"icons/rifle.png"},
		{"Icons/Rifle.PNG"},
		{"./icons/rifle.webp"},
		{`My Mod\icons\rifle.jpeg`, `My Mod\icons\`},
		{"mod/mod/assets/icons/rifle.png", "readme.txt", "mod/"},
		{"żółw/icons/rifle.png", "__MACOSX/żółw/icons/._rifle.png", "żółw/.DS_Store", "żółw/icons/Thumbs.db"},
	} {
		overlay := overlayOf(t, zipOf(t, named(names...)...))
		if got, err := fs.ReadFile(overlay, "icons/rifle.png"); string(got) != names[0] {
			t.Errorf("%q: got %.20q, %v", names, got, err)
		}
		ours, _ := fs.ReadDir(overlay, "icons")
		if builtIn, _ := fs.ReadDir(assets.BuiltIn(), "icons"); len(ours) != len(builtIn) {
			t.Errorf("%q: %d icons, want %d", names, len(ours), len(builtIn))
		}
	}
}

func TestAnOverlayIsAFileSystem(t *testing.T) {
	overlay := overlayOf(t, zipOf(t, named("icons/Rifle.webp", "icons/Cafe\u0301.png", "icons/deep/er.png")...))
	icons, err := fs.Sub(overlay, "icons")
	if err == nil {
		err = fstest.TestFS(icons, "rifle.webp", "caf\u00e9.png", "deep/er.png", "pistol.png")
	}
	if err != nil {
		t.Error(err)
	}
	if !overlay.Modded("icons/rifle.png") || overlay.Modded("icons/pistol.png") || overlay.Stamp("icons/") == assets.Base().Stamp("icons/") || overlay.Stamp("sounds/") != assets.Base().Stamp("sounds/") {
		t.Error("the overlay does not know what it changes")
	}
}

func TestAZipBeyondTheLimitsIsRefusedUnread(t *testing.T) {
	var many []string
	for i := range 5001 {
		many = append(many, strconv.Itoa(i))
	}
	for want, headers := range map[string][]*zip.FileHeader{
		`"../icons/a.png": the path leads outside`: named(`..\icons\a.png`),
		`"icons/../../a.png": the path leads`:      named("icons/../../a.png"),
		`"/icons/a.png": the path leads outside`:   named("/icons/a.png"),
		`"C:/a.png": the path leads outside`:       named(`C:\a.png`),
		"limit of 5000 files":                      named(many...),
		"deeper than the limit of 12":              named(strings.Repeat("a/", 12) + "b.png"),
		"limit of 512 MiB":                         {{Name: "icons/a.png", UncompressedSize64: 1 << 63}},
		"password":                                 {{Name: "icons/a.png", Flags: 1}},
	} {
		if _, err := assets.ListMod(zipOf(t, headers...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileThatCannotBeUsedSaysWhy(t *testing.T) {
	link := &zip.FileHeader{Name: "icons/link.png"}
	link.SetMode(fs.ModeSymlink)
	files, err := assets.ListMod(zipOf(t, append(named("icons/a.png", "icons/a.webp"), link, &zip.FileHeader{Name: "icons/vast.png", UncompressedSize64: 65 << 20})...))
	if err != nil || files[0].Err != nil {
		t.Fatal(err, files)
	}
	for i, want := range []string{"icons/a.png is the same asset", "not an ordinary file", "limit of 64 MiB"} {
		if err := files[i+1].Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", files[i+1].Name, err, want)
		}
	}
}

func TestALinkCannotLeadOutOfAFolder(t *testing.T) {
	home := t.TempDir()
	mod, secret := filepath.Join(home, "mod"), filepath.Join(home, "secret.png")
	if err := os.CopyFS(home, fstest.MapFS{"secret.png": {Data: []byte("secret")}, "mod/icons/a.png": {}, "mod/icons/b.png": {}}); err != nil {
		t.Fatal(err)
	}
	relink := func(name string) {
		_ = os.Remove(filepath.Join(mod, name))
		if err := os.Symlink(secret, filepath.Join(mod, name)); err != nil {
			t.Skip("no symbolic links:", err)
		}
	}
	relink("icons/a.png")
	overlay := overlayOf(t, mod)
	relink("icons/b.png") // after the check
	for _, name := range []string{"icons/a.png", "icons/b.png", "../secret.png"} {
		if got, err := fs.ReadFile(overlay, name); err == nil {
			t.Errorf("%s reads as %q", name, got)
		}
	}
}
