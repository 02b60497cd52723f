package modkit_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"coldfront/scenes/internal/modkit"
)

type home string

func (h home) mods() string { return filepath.Join(string(h), "mods") }

func (h home) open(extra ...string) *modkit.Library {
	return modkit.OpenLibrary(h.mods(), string(h), extra)
}

// until waits far longer than any reload should take.
func until(t *testing.T, l *modkit.Library, what string, met func(*modkit.State) bool) *modkit.State {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if state := l.Adopt(); met(state) {
			return state
		}
	}
	t.Fatalf("gave up waiting for %s: %s", what, order(l.Adopt()))
	return nil
}

func order(state *modkit.State) string {
	var names []string
	for _, e := range state.Entries {
		names = append(names, map[bool]string{true: "+", false: "-"}[e.On]+e.File)
	}
	return strings.Join(names, " ")
}

func awaitOrder(t *testing.T, l *modkit.Library, want string) *modkit.State {
	t.Helper()
	return until(t, l, want, func(s *modkit.State) bool { return order(s) == want })
}

func TestChangesShowHoweverTheyAreSaved(t *testing.T) {
	t.Parallel()
	mod := writeMod(t, files{"mod.toml": ""})
	l := home(t.TempDir()).open(mod)
	defer l.Close()
	shows := func(what, icon string, errors int) {
		t.Helper()
		until(t, l, what, func(s *modkit.State) bool {
			return s.Mods[0].Count(modkit.Broken) == errors && s.Files.Modded("icons/rifle.png") == (icon != "rifle") &&
				read(l.Live(), "icons/rifle.png") == builtIn("icons/"+icon+".png")
		})
	}
	rifle := filepath.Join(mod, "icons", "rifle.png")

	write(t, mod, files{"icons/rifle.png": builtIn("icons/flag.png")})
	shows("a file in a new folder", "flag", 0)
	write(t, mod, files{"icons/.rifle.tmp": builtIn("icons/skull.png")})
	must(0, os.Rename(filepath.Join(mod, "icons", ".rifle.tmp"), rifle))
	shows("a file renamed into place", "skull", 0)
	write(t, mod, files{"icons/rifle.png": builtIn("icons/nuke.png")[:200]})
	shows("half a file to be left out", "rifle", 1)
	write(t, mod, files{"icons/rifle.png": builtIn("icons/nuke.png")})
	shows("the whole of it", "nuke", 0)
	must(0, os.Rename(mod, mod+" old"))
	until(t, l, "the mod to be missed", func(s *modkit.State) bool { return s.Mods[0].Refused() })
	write(t, mod, files{"icons/rifle.png": builtIn("icons/flag.png")})
	shows("another folder in its place", "flag", 0)
	must(0, os.Remove(rifle))
	shows("the built-in file again", "rifle", 0)
}

func TestTheChoiceAndTheOrderLast(t *testing.T) {
	h := home(t.TempDir())
	write(t, h.mods(), files{"a/" + units: "rifle.cost = 7", "b/" + units: "rifle.cost = 8", "notes.txt": ""})
	l := h.open()
	awaitOrder(t, l, "-a -b")
	l.Turn("a", true)
	l.Turn("b", true)
	l.Swap("a", "b")
	l.Close()

	l = h.open()
	if state := l.Adopt(); order(state) != "+b +a" || bookOf(conquest(t, state.Stack)).costs["Rifle"] != 7 {
		t.Errorf("the list is %s", order(state))
	}
	write(t, h.mods(), files{"c/mod.toml": ""})
	awaitOrder(t, l, "+b +a -c")
	l.Close()

	must(0, os.RemoveAll(filepath.Join(h.mods(), "b")))
	for _, warnings := range []int{1, 0} {
		l = h.open()
		if l.Close(); len(l.News()) != warnings {
			t.Errorf("%d warnings of a mod that is gone, want %d", len(l.News()), warnings)
		}
	}
}

func TestAListThatCannotBeReadIsKept(t *testing.T) {
	h := home(t.TempDir())
	write(t, string(h), files{"mods.toml": "[[mods]]\nfile = a", "mods/a/mod.toml": ""})
	l := h.open()
	l.Turn("a", true)
	l.Close()
	if news := <-l.News(); !strings.Contains(news.Err.Error(), "mods.toml:2: text needs quotes") || read(os.DirFS(string(h)), "mods.toml.unreadable") != "[[mods]]\nfile = a" {
		t.Errorf("the news is %v", news)
	}
}

func TestInstallingLosesNothing(t *testing.T) {
	h := home(t.TempDir())
	packed := filepath.Join(t.TempDir(), "ember.zip")
	must(modkit.Pack(ember, packed))
	l := h.open()
	defer l.Close()
	l.Install(packed)
	first := awaitOrder(t, l, "+ember").Mods[0]
	l.Install(ember)
	if second := awaitOrder(t, l, "-ember +ember (2)").Mods[0]; len(first.Changes) != 5 || !slices.Equal(first.Changes, second.Changes) {
		t.Errorf("the zip gave %v, and the folder %v", first.Changes, second.Changes)
	}
	<-l.News()
	<-l.News()

	junk := writeMod(t, files{"holiday.png": builtIn("icons/flag.png")})
	for place, want := range map[string]string{junk: "none of a mod's files", filepath.Join(junk, "holiday.png"): "neither a folder nor a whole zip"} {
		if l.Install(place); !strings.Contains((<-l.News()).Err.Error(), want) {
			t.Errorf("%s is not refused with %q", place, want)
		}
	}
	if left := must(os.ReadDir(h.mods())); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAListOfTheFirstReleaseKeepsItsOrderAndSwitches(t *testing.T) {
	const stored = "# Each mod lies over those before it.\n[[mods]]\nfile = 'b'\non = true\n\n[[mods]]\nfile = 'a'\non = false\n"
	h := home(t.TempDir())
	write(t, string(h), files{"mods.toml": stored, "mods/a/mod.toml": "", "mods/b/mod.toml": ""})
	l := h.open()
	defer l.Close()
	if got := order(l.Adopt()); got != "+b -a" {
		t.Errorf("the mods are %q", got)
	}
}
