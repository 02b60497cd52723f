package world

import (
	"slices"
	"testing"

	"coldfront/engine"
	"coldfront/engine/words"
	"coldfront/scenes/internal/table"
)

func TestARuleThatFiresTwiceIsExplainedOnce(t *testing.T) {
	var items []table.Item
	for _, told := range [][2]string{{"east", "guard"}, {"war", "pact"}, {"west", "guard"}} {
		items = append(items, table.Item{Story: engine.Story{Brief: words.Raw(told[0]), Lesson: words.Raw(told[1]), Text: words.Raw(told[0] + " " + told[1])}})
	}
	var got []string
	for _, item := range explainOnce(items, words.Text.String) {
		got = append(got, gist(item).String())
	}
	if want := []string{"west guard", "war pact", "east"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
