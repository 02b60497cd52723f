package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"coldfront/engine"
	"coldfront/engine/internal/toy"
)

func TestANameIsTextAndNeverAPath(t *testing.T) {
	names := []string{
		"Day 3", "day 3", "Day 3.", "Day-3", "../up", `C:\x`, "/", ".", "..", "CON", "nul.txt", "a:b*?<>|\"",
		"{0} %s", "Зима", "冬", "❄", "x" + Extension, strings.Repeat("long", 15), strings.Repeat("冬", 60),
	}
	store, portable := testStore(t), regexp.MustCompile(`^save-[a-z0-9-]{1,100}\.cfsave$`)
	for i, name := range names {
		equal(t, name+" exists before", store.Exists(name), false)
		first := must(store.Save(name, sit("old").saved()))
		path := must(store.Save(" "+name+" ", sit("new").rounds(i).saved()))
		equal(t, name+" exists after", store.Exists(name), true)
		equal(t, "the second path", path, first)
		equal(t, "its folder", filepath.Dir(path), store.dir)
		equal(t, path+" is portable", portable.MatchString(filepath.Base(path)), true)
	}
	entries := must(store.List())
	slices.Reverse(entries)
	equal(t, "saves", len(entries), len(names))
	for i, entry := range entries {
		want := Entry{Path: entry.Path, Name: names[i], Saved: entry.Saved, Rules: "toy", Round: i + 1, Players: toySetup.Players, game: "new"}
		equal(t, "the entry", entry, want)
	}
	for name, want := range map[string]string{" ": "needs a name", "a\nb": "plain text", "\xff": "plain text", strings.Repeat("x", 61): "at most 60"} {
		_, err := store.Save(name, sit("game").saved())
		refused(t, err, want)
	}
}

func TestAutosavesKeepTheLastFiveTurns(t *testing.T) {
	store, s := testStore(t), sit("game")
	must(store.Save("mine", s.saved()))
	must(store.Emergency(s.saved()))
	for range 8 {
		succeed(t, store.Autosave(s.rounds(1).saved()))
		succeed(t, store.Autosave(s.play(toy.Roll{}).saved()))
	}
	equal(t, "rounds", roundsIn(store, "game"), []int{9, 8, 7, 6, 5, 1, 1})
	entries := must(store.List())
	equal(t, "kinds", []bool{entries[4].Auto, entries[5].Emergency, entries[6].Auto || entries[6].Emergency}, []bool{true, true, false})
	equal(t, "the newest", contents(must(Open(entries[0].Path, toy.Open))), contents(s.saved()))
}

func TestEveryGameKeepsItsLatestAutosave(t *testing.T) {
	store := testStore(t)
	for game := range 8 {
		s := sit(fmt.Sprint("../", game))
		for range 3 {
			succeed(t, store.Autosave(s.rounds(1).saved()))
		}
	}
	for game := range 8 {
		want := []int{4, 3, 2}
		if game < 3 {
			want = want[:1]
		}
		equal(t, fmt.Sprint("rounds of game ", game), roundsIn(store, fmt.Sprint("../", game)), want)
	}
}

func TestTheLatestAutosaveIsNewestThoughTheClockGoesBack(t *testing.T) {
	store, s := testStore(t), sit("game")
	for hours := range time.Duration(7) {
		store.now = func() time.Time { return time.Now().Add(-hours * time.Hour) }
		succeed(t, store.Autosave(s.rounds(1).saved()))
	}
	equal(t, "rounds", roundsIn(store, "game"), []int{8, 7, 6, 5, 4})
}

func TestABadFileIsNeverReplacedOrRotatedAway(t *testing.T) {
	for name := range spoiltFiles(fileOf(sit("game").saved())) {
		t.Run(name, func(t *testing.T) {
			store, s := testStore(t), sit("game")
			must(store.Save("mine", s.saved()))
			succeed(t, store.Autosave(s.saved()))
			spoilt := map[string][]byte{}
			for _, entry := range must(store.List()) {
				spoilt[entry.Path] = spoiltFiles(must(os.ReadFile(entry.Path)))[name].content
				put(t, entry.Path, spoilt[entry.Path])
			}

			equal(t, "Exists", store.Exists("mine"), false)
			path := must(store.Save("mine", s.saved()))
			equal(t, "the path of a second save", must(store.Save("mine", s.saved())), path)
			for range keptTurns + 2 {
				succeed(t, store.Autosave(s.saved()))
				s.rounds(1)
			}
			equal(t, "files", len(must(store.List())), len(spoilt)+1+keptTurns)
			for game := range recentGames {
				succeed(t, store.Autosave(sit(fmt.Sprint(game)).saved()))
			}
			for path, content := range spoilt {
				equal(t, path, string(must(os.ReadFile(path))), string(content))
			}
		})
	}
}

func TestContinuePassesOverFinishedGamesAndBadFiles(t *testing.T) {
	store := testStore(t)
	_, resumable := store.Resumable()
	_, _, err := store.Continue(toy.Open)
	equal(t, "with no folder", []bool{resumable, errors.Is(err, ErrNoGame)}, []bool{false, true})

	open, finished := sit("open"), sit("finished")
	for range 3 {
		succeed(t, store.Autosave(open.rounds(1).saved()))
		succeed(t, store.Autosave(finished.rounds(1).saved()))
	}
	succeed(t, store.Autosave(finished.play(toy.Finish{Ending: engine.Draw}).saved()))
	g, skipped, err := store.Continue(toy.Open)
	succeed(t, err)
	equal(t, "the game", contents(g), contents(open.saved()))
	equal(t, "skipped", skipped, nil)

	newest, _ := store.Resumable()
	file := must(os.ReadFile(newest.Path))
	put(t, newest.Path, file[:len(file)-1])
	second, _ := store.Resumable()
	equal(t, "the round that Resumable shows next", second.Round, 3)
	file = must(os.ReadFile(second.Path))
	put(t, second.Path, flipped(file, len(file)-9))
	g, skipped, err = store.Continue(toy.Open)
	succeed(t, err)
	equal(t, "the round", g.Status.Round, 2)
	equal(t, "why files were skipped", []error{skipped[0].Err, skipped[1].Err}, []error{errCutOff, errDamaged})

	third := must(store.List())[5]
	succeed(t, store.Delete(third.Path))
	_, skipped, err = store.Continue(toy.Open)
	equal(t, "with only bad files left", []bool{errors.Is(err, ErrNoGame), len(skipped) == 2}, []bool{true, true})
}

func TestListShowsRenamedAndUnreadableSaves(t *testing.T) {
	store := testStore(t)
	succeed(t, os.Rename(must(store.Save("mine", sit("game").saved())), filepath.Join(store.dir, "Copy.CFSAVE")))
	put(t, filepath.Join(store.dir, "odd.cfsave"), []byte("odd"))
	put(t, filepath.Join(store.dir, "notes.txt"), []byte("no save"))
	var shown []string
	for _, entry := range must(store.List()) {
		shown = append(shown, fmt.Sprint(entry.Name, ": ", entry.Err))
	}
	equal(t, "the list", shown, []string{"odd.cfsave: This is not a Cold Front save.", "mine: <nil>"})
}

func TestEmergencySavesNeverReplaceEachOther(t *testing.T) {
	store := testStore(t)
	store.now = func() time.Time { return time.Unix(0, 0) }
	for range 3 {
		must(store.Emergency(sit("game").saved()))
	}
	equal(t, "saves", len(must(store.List())), 3)
}

func TestDeleteTouchesOnlySaves(t *testing.T) {
	store := testStore(t)
	path := must(store.Save("mine", sit("game").saved()))
	for _, other := range []string{store.dir + "/../outside.cfsave", filepath.Join(store.dir, "notes.txt")} {
		put(t, other, nil)
		refused(t, store.Delete(other), "is not one of the saves")
		must(os.Stat(other))
	}
	succeed(t, store.Delete(path))
	equal(t, "saves", must(store.List()), nil)
}

func TestAFailedSaveNamesTheFolder(t *testing.T) {
	store, g := testStore(t), sit("game").saved()
	put(t, store.dir, []byte("a file is in the way"))
	_, named := store.Save("mine", g)
	_, emergency := store.Emergency(g)
	for _, err := range []error{named, emergency, store.Autosave(g)} {
		refused(t, err, "could not be saved in "+store.dir)
	}
}

func TestOnlyStaleTemporaryFilesAreCleared(t *testing.T) {
	store := NewStore(t.TempDir())
	for name, age := range map[string]time.Duration{".saving-1.tmp": time.Hour, ".saving-2.tmp": time.Second, "other.tmp": time.Hour} {
		path := filepath.Join(store.dir, name)
		put(t, path, nil)
		succeed(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	succeed(t, store.Autosave(sit("game").saved()))
	want := []string{filepath.Join(store.dir, ".saving-2.tmp"), filepath.Join(store.dir, "other.tmp")}
	equal(t, "temporary files", must(filepath.Glob(filepath.Join(store.dir, "*.tmp"))), want)
}

func TestFolders(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	t.Setenv("COLDFRONT_HOME", home)
	equal(t, "folders", Folders(), Home{Saves: filepath.Join(home, "saves"), Logs: filepath.Join(home, "logs"), Settings: home})
	must(NewStore(Folders().Saves).List())
	_, err := os.Stat(home)
	equal(t, "the folder is still missing", errors.Is(err, os.ErrNotExist), true)

	t.Setenv("COLDFRONT_HOME", "")
	usual := Folders()
	for _, folder := range []string{usual.Saves, usual.Logs, usual.Settings} {
		equal(t, folder+" is the game's own", filepath.IsAbs(folder) && strings.Contains(folder, "coldfront"), true)
	}
}

func TestAnUnusedNameReplacesNothing(t *testing.T) {
	store := testStore(t)
	for _, want := range []string{"Turn 4", "Turn 4 (2)", "Turn 4 (3)"} {
		name := store.Unused("Turn 4")
		equal(t, "the name", name, want)
		must(store.Save(name, sit("a").saved()))
	}
}
