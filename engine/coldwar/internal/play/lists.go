package play

import "slices"

// plus appends to a copy, since lists are shared.
func plus[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// only returns a new list of the items that pass a test.
func only[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		if test(item) {
			n++
		}
	}
	return n
}

func without[T comparable](list []T, gone ...T) []T {
	return only(list, func(item T) bool { return !slices.Contains(gone, item) })
}
