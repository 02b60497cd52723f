package save_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coldfront/engine"
	"coldfront/engine/rulesets"
	"coldfront/engine/save"
)

var writeMissing = flag.Bool("write-missing", false, "write testdata/ID.cfsave for each rule set that has no save there")

func fixtures(t *testing.T) []save.Entry {
	entries, err := save.NewStore("testdata").List()
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func TestEveryRuleSetHasAFixture(t *testing.T) {
	entries := fixtures(t)
	for _, id := range rulesets.IDs() {
		switch {
		case slices.ContainsFunc(entries, func(e save.Entry) bool { return e.Rules == id }):
		case *writeMissing:
			writeFixture(t, id)
		default:
			t.Errorf("%s has no save in testdata; run: go test ./engine/save -run Fixture -write-missing", id)
		}
	}
}

// writeFixture stops in the first battle that waits for somebody once a round is over and another battle has been fought.
func writeFixture(t *testing.T, id string) {
	rules := builtIn(t, id)
	info := rules.Info()
	game := newTable(t, rules, engine.Setup{Players: info.Seated(info.Fit(engine.Human, engine.Human, engine.Normal)...), Seed: 1})
	const earliest, latest = 2, 12
	game.playUntil(func() bool {
		round := game.game.Status().Round
		return round >= latest || round >= earliest && game.engagement() != nil &&
			slices.ContainsFunc(game.tell(0), isBattle)
	})
	t.Logf("%s: round %d, in a battle: %t", id, game.game.Status().Round, game.engagement() != nil)
	content, err := os.ReadFile(game.write(t.TempDir()))
	game.check(err)
	file, err := os.OpenFile(filepath.Join("testdata", id+save.Extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	game.check(err)
	_, err = file.Write(content)
	game.check(err)
	game.check(file.Close())
}

func isBattle(story engine.Story) bool { return story.Round != nil }

func (t *table) tell(seat engine.Seat) (stories []engine.Story) {
	guide := t.saved.Rules.Guide(t.game.View(seat), t.saved.Setup.Names())
	for _, event := range t.saved.History.Events(seat) {
		stories = append(stories, guide.Tell(event))
	}
	return stories
}

func (t *table) checkHistory() {
	t.Helper()
	for seat := engine.Neutral; int(seat) < len(t.saved.Setup.Players); seat++ {
		stories := t.tell(seat)
		// Fog may hide a battle from all but those who fought it.
		if len(stories) == 0 || seat == 0 && !slices.ContainsFunc(stories, isBattle) {
			t.Errorf("seat %d hears of no battle in %d events", seat, len(stories))
		}
		for i, story := range stories {
			if text := story.Text.String(); text == "" && story.Cue != engine.CueNone || strings.Contains(text, "{") {
				t.Fatalf("seat %d is told event %d as %+v", seat, i, story)
			}
		}
	}
}

func TestEveryFixtureOpensTellsItsHistoryAndPlaysOn(t *testing.T) {
	for _, entry := range fixtures(t) {
		t.Run(filepath.Base(entry.Path), func(t *testing.T) {
			game := reopen(t, entry.Path)
			if round := game.game.Status().Round; round != entry.Round {
				t.Errorf("it was saved in round %d, and opens in round %d", entry.Round, round)
			}
			game.checkHistory()
			records := game.saved.History.Len()
			game.playToRound(entry.Round + 1)
			again := reopen(t, game.write(t.TempDir()))
			if got, want := again.saved.History.Len(), game.saved.History.Len(); got != want || got <= records {
				t.Errorf("%d records became %d by playing on, and %d by saving", records, want, got)
			}
			again.checkHistory()
		})
	}
}
