package reference_test

import (
	"slices"
	"testing"
)

func TestEveryFigureIsExplained(t *testing.T) {
	for _, article := range book.Primer() {
		facts := slices.Clone(article.Figures)
		for _, passage := range article.Passages {
			for _, sum := range passage.Sums {
				facts = append(append(facts, sum.Terms...), sum.Result)
			}
		}
		for _, fact := range facts {
			if fact.Help.IsZero() {
				t.Errorf("%s: %s has no help", article.Title, fact.Label)
			}
		}
	}
	for _, table := range book.Book() {
		for i, column := range table.Columns[1:] {
			if len(table.Help) == 0 && table.Note.IsZero() || len(table.Help) > 0 && table.Help[i+1].IsZero() {
				t.Errorf("%s: the column %s has no help", table.Title, column)
			}
		}
	}
}

func TestTheCalculatorStartsFromAnOpenBattle(t *testing.T) {
	if won := duel(t, book.DuelForm().Example)[0]; won < 0.3 || won > 0.9 {
		t.Errorf("the attacker wins the example with %.3f, so changes to it would hardly show", won)
	}
}
