//go:build !linux

package mapview

func releaseDriverMemory() {}
