package save

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"coldfront/engine/dice"
	"coldfront/engine/internal/toy"
)

const childFolder = "COLDFRONT_TEST_SAVE_FOREVER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childFolder); dir != "" {
		saveForever(NewStore(dir))
	}
	m.Run()
}

// saveForever plays on from the folder, and prints each round once it is saved.
func saveForever(store *Store) {
	s := sit("game")
	if g, _, err := store.Continue(toy.Open); err == nil {
		s = &sitting{g.ID, must(g.Rules.Load(g.Snapshot)), g.History}
	}
	for {
		g := s.rounds(1).saved()
		must(store.Save("mine", g))
		for range 2 {
			must(0, store.Autosave(g))
		}
		must(fmt.Println(g.Status.Round))
	}
}

func TestAProcessKilledAtAnyMomentLosesNoSave(t *testing.T) {
	store, d := NewStore(t.TempDir()), dice.New(1)
	for range 25 {
		child := exec.Command(must(os.Executable()))
		child.Env, child.Stderr = append(os.Environ(), childFolder+"="+store.dir), os.Stderr
		confirmed := lastRoundBeforeKill(t, child, time.Duration(d.Below(20_000))*time.Microsecond)

		g, skipped, err := store.Continue(toy.Open)
		succeed(t, err)
		if g.Status.Round < confirmed || len(skipped) > 0 {
			t.Fatalf("round %d was saved, but Continue gives round %d and skips %+v", confirmed, g.Status.Round, skipped)
		}
		equal(t, "the game", contents(g), contents(sit("game").rounds(g.Status.Round-1).saved()))
		equal(t, "the named save exists", store.Exists("mine"), true)
		for _, entry := range must(store.List()) {
			_, err := Open(entry.Path, toy.Open)
			succeed(t, err)
		}
	}
}

func lastRoundBeforeKill(t *testing.T, child *exec.Cmd, delay time.Duration) (round int) {
	lines := bufio.NewScanner(must[io.Reader](child.StdoutPipe()))
	succeed(t, child.Start())
	for killed := false; lines.Scan(); killed = true {
		round = must(strconv.Atoi(lines.Text()))
		if !killed {
			time.Sleep(delay)
			succeed(t, child.Process.Kill())
		}
	}
	if err := child.Wait(); round == 0 {
		t.Fatalf("the child saved nothing: %v", err)
	}
	return round
}
