// Package assets holds the game's built-in data and art.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed battle effects fonts icons languages maps rules sounds
var builtIn embed.FS

// BuiltIn returns the files that ship inside the program.
func BuiltIn() fs.FS { return builtIn }
