package save

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coldfront/engine/internal/toy"
)

// journalled commits a few steps and an undo, and returns the game after each.
func journalled(t testing.TB) (j *Journal, path string, commits []*Game) {
	path = filepath.Join(t.TempDir(), "hosted"+Extension)
	j = must(NewJournal(path))
	t.Cleanup(func() { _ = j.Close() })
	commit := func(s *sitting) {
		g := s.saved()
		g.Seqs[0], g.Hosting = len(commits), []byte(`"`+strings.Repeat("h", len(commits))+`"`)
		succeed(t, j.Commit(g))
		commits = append(commits, g)
	}
	s := sit("game")
	commit(s)
	commit(s.rounds(1))
	undone := *s
	undone.game = s.game.Clone()
	commit(s.play(toy.Add{Points: 1}, toy.Add{Points: 2}))
	commit(undone.play(toy.Add{Points: 3}))
	return j, path, commits
}

func TestAJournalCutAnywhereOpensAtItsLastWholeCommit(t *testing.T) {
	_, path, commits := journalled(t)
	whole := must(os.ReadFile(path + journalEnding))
	for length := range len(whole) + 1 {
		if nearBreak := bytes.ContainsRune(whole[max(length-12, 0):min(length+2, len(whole))], '\n'); nearBreak || length%50 == 0 {
			put(t, path+journalEnding, whole[:length])
			equal(t, "the game", contents(must(Open(path, toy.Open))), contents(commits[bytes.Count(whole[:length], []byte("\n"))]))
		}
	}
	listed := must(NewStore(filepath.Dir(path)).List())
	equal(t, "the list", []any{len(listed), listed[0].Round, string(listed[0].Hosting)}, []any{1, 2, `"hhh"`})
}

func TestDamageInsideAJournalIsReported(t *testing.T) {
	_, path, _ := journalled(t)
	damaged := must(os.ReadFile(path + journalEnding))
	damaged[40] ^= 1
	put(t, path+journalEnding, damaged)
	_, err := Open(path, toy.Open)
	equal(t, "the error", err, errJournal)
}

func TestAJournalFollowsOnlyItsOwnSave(t *testing.T) {
	_, path, _ := journalled(t)
	backup := sit("game").rounds(5).saved()
	succeed(t, Write(path, backup))
	equal(t, "the game", contents(must(Open(path, toy.Open))), contents(backup))
}

func TestClosingAJournalLeavesOneFile(t *testing.T) {
	j, path, commits := journalled(t)
	_, err := NewJournal(path)
	equal(t, "a second journal is refused", err != nil, true)
	succeed(t, j.Close())
	equal(t, "the files", len(must(os.ReadDir(filepath.Dir(path)))), 1)
	equal(t, "the game", contents(must(Open(path, toy.Open))), contents(commits[3]))
}

func TestAJournalRecoversFromAFullOrFailingFile(t *testing.T) {
	j, path, _ := journalled(t)
	s := sit("game")
	j.size = fullJournal
	succeed(t, j.Commit(s.rounds(3).saved()))
	equal(t, "the size once folded", must(os.Stat(path+journalEnding)).Size(), 0)

	succeed(t, j.file.Close())
	equal(t, "the failure is reported", j.Commit(s.rounds(1).saved()) != nil, true)
	j.file = must(os.OpenFile(path+journalEnding, os.O_WRONLY, 0))
	succeed(t, j.Commit(s.rounds(1).saved()))
	succeed(t, j.Commit(s.rounds(1).saved()))
	equal(t, "the game", contents(must(Open(path, toy.Open))), contents(s.saved()))
}

// FuzzJournal seals what it is given, so as to get past the checksum.
func FuzzJournal(f *testing.F) {
	_, path, commits := journalled(f)
	after := must(peek(path)).fingerprint()
	for line := range bytes.Lines(must(os.ReadFile(path + journalEnding))) {
		f.Add(bytes.ReplaceAll(bytes.TrimSpace(line[9:]), []byte(after), nil))
	}
	for _, seed := range []string{`{"keep":-1}`, `{"keep":99}`, `{"records":[{"seat":9}]}`, `{"snapshot":{}}`, strings.Repeat("[", 100)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		g := *commits[0]
		entries, err := parseJournal(sealed(text), "")
		if err != nil || g.follow(entries) != nil {
			return
		}
		if _, err := decode(fileOf(&g), toy.Open); err != nil {
			t.Errorf("it opened, but saved again it does not: %v", err)
		}
	})
}
