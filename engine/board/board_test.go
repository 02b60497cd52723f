package board_test

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"coldfront/engine/board"
)

func territories(n int) []board.Territory {
	list := make([]board.Territory, n)
	for i := range list {
		list[i].Key = "t" + strconv.Itoa(i)
	}
	return list
}

func TestARingOfFive(t *testing.T) {
	b, err := board.New("maps/ring", territories(5), [][2]board.ID{{4, 0}, {0, 1}, {1, 0}, {1, 2}, {2, 3}, {3, 4}})
	if err != nil {
		t.Fatal(err)
	}
	if got := b.Neighbours(0); !slices.Equal(got, []board.ID{1, 4}) {
		t.Errorf("neighbours: %v", got)
	}
	if b.Find("t3") != 3 || b.Find("t5") != board.None || b.Has(5) || b.Has(board.None) || !b.Has(4) || b.Adjacent(2, 2) {
		t.Error("a lookup is wrong")
	}
	if got := b.Spread([]board.ID{0}, func(id board.ID) bool { return id != 1 }); !slices.Equal(got, []int{0, board.Unreachable, 3, 2, 1}) {
		t.Errorf("the long way round: %v", got)
	}
	if got := b.Spread([]board.ID{0, 2}, nil); !slices.Equal(got, []int{0, 1, 0, 1, 1}) {
		t.Errorf("from two sources: %v", got)
	}
}

func TestBadBoardsAreRefused(t *testing.T) {
	for want, borders := range map[string][][2]board.ID{
		"t1 borders itself":             {{0, 1}, {1, 1}, {1, 2}},
		"no borders lead from t0 to t2": {{0, 1}},
	} {
		if _, err := board.New("", territories(3), borders); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDistancesAgreeWithFloydWarshall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 12).Draw(t, "territories")
		var borders [][2]board.ID
		var want [12][12]int
		for a := range n {
			for b := range a {
				want[a][b], want[b][a] = n, n
			}
			for range min(a, 2) {
				b := rapid.IntRange(0, a-1).Draw(t, "neighbour")
				borders = append(borders, [2]board.ID{board.ID(a), board.ID(b)})
				want[a][b], want[b][a] = 1, 1
			}
		}
		for via := range n {
			for a := range n {
				for b := range n {
					want[a][b] = min(want[a][b], want[a][via]+want[via][b])
				}
			}
		}
		got, err := board.New("", territories(n), borders)
		if err != nil {
			t.Fatal(err)
		}
		for a := range got.All {
			for b := range got.All {
				if got.Distance(a, b) != want[a][b] {
					t.Fatalf("%d to %d: %d, want %d", a, b, got.Distance(a, b), want[a][b])
				}
			}
		}
	})
}
