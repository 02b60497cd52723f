package match

import (
	"maps"
	"slices"
	"time"
)

// timings counts turns by their length. That is cut to three digits, so that any number of games takes little room.
type timings map[time.Duration]int

func (t timings) add(length time.Duration) {
	unit := time.Duration(1)
	for length/unit >= 1000 {
		unit *= 10
	}
	if length > 0 {
		t[length.Truncate(unit)]++
	}
}

func (t timings) median() time.Duration {
	left := 0
	for _, count := range t {
		left += count
	}
	for _, length := range slices.Sorted(maps.Keys(t)) {
		if left -= 2 * t[length]; left <= 0 {
			return length
		}
	}
	return 0
}
