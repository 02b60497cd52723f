package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

var sample = stamp{Version: "1.2.3-rc.1", time: time.Date(2026, 3, 4, 5, 6, 8, 0, time.UTC)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, text)
		}
	}
}

func TestVersionInEachSystemsForm(t *testing.T) {
	for _, c := range []struct {
		stamped, short, debian string
		windows                [4]uint16
	}{
		{"v1.2.3", "1.2.3", "1.2.3", [4]uint16{1, 2, 3}},
		{"v1.10.0+dirty", "1.10.0", "1.10.0+dirty", [4]uint16{1, 10}},
		{"v1.0.0-rc.1", "1.0.0", "1.0.0~rc.1", [4]uint16{1}},
		{"v0.1.1-0.20260304050608-0123456789ab", "0.1.1", "0.1.1~0.20260304050608.0123456789ab", [4]uint16{0, 1, 1}},
		{"(devel)", "0.0.0", "0.0.0~development", [4]uint16{}},
	} {
		s := stampOf(&debug.BuildInfo{
			Main:     debug.Module{Version: c.stamped},
			Settings: []debug.BuildSetting{{Key: "vcs", Value: "git"}, {Key: "vcs.time", Value: "2026-03-04T05:06:08Z"}},
		})
		if numbers := must(s.windows()); s.Short() != c.short || s.debian() != c.debian || numbers != c.windows || !s.time.Equal(sample.time) {
			t.Errorf("%s became %s, %s and %v, of %v", c.stamped, s.Short(), s.debian(), numbers, s.time)
		}
	}
	if _, err := (stamp{Version: "1.65536.0"}).windows(); err == nil {
		t.Error("a number too large for Windows was accepted")
	}
}

func TestPublishWritesChecksums(t *testing.T) {
	out := t.TempDir()
	if err := publish(out, []download{{"a.zip", []byte("abc")}}); err != nil {
		t.Fatal(err)
	}
	// The digest is the first example of FIPS 180.
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(must(os.ReadFile(filepath.Join(out, "SHA256SUMS")))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := string(must(os.ReadFile(filepath.Join(out, "a.zip")))); got != "abc" {
		t.Errorf("the download holds %q", got)
	}
}

func TestPublishRefusesALargeDownload(t *testing.T) {
	out := t.TempDir()
	err := publish(out, []download{{"small.zip", nil}, {"large.zip", make([]byte, 35_000_000)}})
	if err == nil || !strings.Contains(err.Error(), "large.zip is 35.0 MB") {
		t.Errorf("got %v", err)
	}
	if written := must(os.ReadDir(out)); len(written) > 0 {
		t.Errorf("wrote %v all the same", written)
	}
}

func TestDpkgReadsThePackage(t *testing.T) {
	if _, err := exec.LookPath("dpkg-deb"); err != nil {
		t.Skip("needs dpkg-deb")
	}
	// ar pads members of odd length, which a few versions are bound to produce.
	for _, suffix := range []string{"", "0", "0a", "0aZ"} {
		s, dir := sample, t.TempDir()
		s.Version += suffix
		papers := []file{plain("LICENSE", []byte("our terms")), plain("docs/saves.md", []byte("the manual"))}
		files := installed([]byte("the game"), papers, []file{plain("share/applications/coldfront.desktop", nil)})
		deb := filepath.Join(dir, "game.deb")
		if err := os.WriteFile(deb, must(debOf("arm64", s, files)), 0o644); err != nil {
			t.Fatal(err)
		}
		dpkg := func(args ...string) string { return string(must(exec.Command("dpkg-deb", args...).Output())) }
		wantAll(t, dpkg("--field", deb), "Version: 1.2.3~rc.1"+suffix+"\n", "Architecture: arm64\n", "libx11-6")
		wantAll(t, dpkg("--contents", deb), "-rwxr-xr-x root/root", " ./usr/bin/\n", " ./usr/bin/coldfront\n", " ./usr/share/applications/coldfront.desktop\n")
		dpkg("--extract", deb, dir)
		if got := string(must(os.ReadFile(filepath.Join(dir, "usr/share/doc/coldfront/copyright")))); got != "# LICENSE\n\nour terms\n" {
			t.Errorf("copyright holds %q", got)
		}
	}
}

func TestAppleSiliconNeedsASignature(t *testing.T) {
	const signature, uuid = 0x1d, 0x1b
	for _, c := range []struct {
		cpu      macho.Cpu
		command  uint32
		accepted bool
	}{{macho.CpuArm64, signature, true}, {macho.CpuArm64, uuid, false}, {macho.CpuAmd64, uuid, true}} {
		// A header and one load command of 16 bytes.
		words := []uint32{macho.Magic64, uint32(c.cpu), 0, uint32(macho.TypeExec), 1, 16, 0, 0, c.command, 16, 0, 0}
		if err := checkSignature(must(binary.Append(nil, binary.LittleEndian, words))); (err == nil) != c.accepted {
			t.Errorf("%v with command %#x: got %v", c.cpu, c.command, err)
		}
	}
}

func TestZippedApplication(t *testing.T) {
	data := must(zipOf(must(bundle([]byte("the game"), sample, []file{plain("CREDITS.md", []byte("thanks"))})), sample.time))
	contents := must(fs.Sub(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), "Cold Front.app/Contents"))
	read := func(name string) []byte { return must(fs.ReadFile(contents, name)) }

	if mode := must(fs.Stat(contents, "MacOS/coldfront")).Mode(); mode != 0o755 {
		t.Errorf("the program's mode is %v", mode)
	}
	wantAll(t, string(read("Resources/CREDITS.md")), "thanks")
	wantAll(t, strings.Join(strings.Fields(string(read("Info.plist"))), ""),
		"<key>CFBundleExecutable</key><string>coldfront</string>",
		"<key>CFBundleIconFile</key><string>coldfront.icns</string>",
		"<key>CFBundleShortVersionString</key><string>1.2.3</string>",
		"<key>NSLocalNetworkUsageDescription</key><string>Cold")

	icon := read("Resources/coldfront.icns")
	if string(icon[:4]) != "icns" || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) {
		t.Fatalf("the icon starts with %q", icon[:8])
	}
	widths := map[string]int{}
	for rest := icon[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		widths[string(rest[:4])] = must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width
	}
	if widths["ic11"] != 32 || widths["ic07"] != 128 || widths["ic10"] != 1024 {
		t.Errorf("the icon's sizes are %v", widths)
	}
}

func TestWindowsResources(t *testing.T) {
	resources := must(resourcesOf(sample))
	info := must(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
	if info.FileVersion != [4]uint16{1, 2, 3} {
		t.Errorf("the file's version is %v", info.FileVersion)
	}
	wantAll(t, string(must(info.MarshalJSON())), `"ProductName":"Cold Front"`, `"ProductVersion":"1.2.3-rc.1"`)
	if err := must(resources.GetIcon(winres.ID(1))).SaveICO(io.Discard); err != nil {
		t.Error(err)
	}
	wantAll(t, string(resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault)), `level="asInvoker"`)
}

func TestPapersHoldTheTermsOfWhatIsLinked(t *testing.T) {
	texts := map[string]string{}
	for _, f := range must(must(newBuilder(true)).papers(sample, target{"windows", "amd64"})) {
		texts[f.name] = string(f.data)
	}
	wantAll(t, texts["README.txt"], "Cold Front 1.2.3-rc.1", "coldfront.exe")
	wantAll(t, texts["CREDITS.md"], "game-icons.net")
	wantAll(t, texts["docs/install.md"], "# Installing")
	wantAll(t, texts["assets/fonts/LICENSE-Oswald.txt"], "OPEN FONT LICENSE")
	// Ebitengine's notice holds GLFW's terms, and HarfBuzz's lie below their module's root.
	wantAll(t, texts[libraryLicences], "The Go Authors", "Apache License", "Camilla Löwy", ": harfbuzz/LICENSE\n")
	if strings.Contains(texts[libraryLicences], "pgregory.net/rapid") {
		t.Error("a library of the tests is listed")
	}
}

func TestALibraryWithoutTermsIsRefused(t *testing.T) {
	dir := t.TempDir()
	_, err := licences(map[string]library{"example.com/bare v1.0.0": {dir, []string{dir}}})
	if err == nil || !strings.Contains(err.Error(), "example.com/bare v1.0.0 has no licence") {
		t.Errorf("got %v", err)
	}
}
