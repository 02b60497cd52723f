package main

import (
	"fmt"
	"runtime/debug"
	"strings"
	"time"
)

// A stamp is the version that the Go tool put into a program, in the forms
// that each system wants.
type stamp struct {
	Version string    // the commit's tag, or else a pseudo-version, without the v
	time    time.Time // of the commit, so that one commit always gives the same files
}

func stampOf(info *debug.BuildInfo) stamp {
	s := stamp{Version: "0.0.0-development", time: time.Now().UTC()}
	if version, ok := strings.CutPrefix(info.Main.Version, "v"); ok {
		s.Version = version
	}
	for _, setting := range info.Settings {
		if committed, err := time.Parse(time.RFC3339, setting.Value); setting.Key == "vcs.time" && err == nil {
			s.time = committed
		}
	}
	return s
}

// Short is the three numbers alone, which is all that macOS allows.
func (s stamp) Short() string {
	if end := strings.IndexAny(s.Version, "-+"); end >= 0 {
		return s.Version[:end]
	}
	return s.Version
}

// debian puts a tilde before a pre-release, which then sorts before its
// release. A hyphen would start a package revision.
func (s stamp) debian() string {
	return strings.ReplaceAll(strings.Replace(s.Version, "-", "~", 1), "-", ".")
}

func (s stamp) windows() (numbers [4]uint16, err error) {
	if _, err := fmt.Sscanf(s.Short(), "%d.%d.%d", &numbers[0], &numbers[1], &numbers[2]); err != nil {
		return numbers, fmt.Errorf("version %s must be three numbers below 65536: %w", s.Version, err)
	}
	return numbers, nil
}
