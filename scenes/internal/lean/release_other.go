//go:build !linux

package lean

func releaseDriverMemory() {}

func releaseProgramPages() {}
