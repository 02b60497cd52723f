package cli

import (
	"runtime/debug"
	"strings"
)

// version is the tag or commit that the Go tool stamped into the program.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "development"
}
