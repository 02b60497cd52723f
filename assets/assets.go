// Package assets holds the built-in data and art, and the file system that lays
// mods over them. docs/modding.md describes both.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed battle effects fonts icons languages maps rules sounds theme.toml
var builtIn embed.FS

// BuiltIn returns the files that ship inside the program.
func BuiltIn() fs.FS { return builtIn }
