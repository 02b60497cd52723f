package assets

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Manifest is the file that names and describes a mod.
const Manifest = "mod.toml"

// Kind is a family of file formats, of which any may stand in for another.
type Kind string

// The kinds.
const (
	Unknown Kind = ""
	Picture Kind = "picture"
	Sound   Kind = "sound"
	Font    Kind = "font"
	Data    Kind = "toml"
	Shapes  Kind = "geojson"
)

var kinds = map[string]Kind{
	".png": Picture, ".jpg": Picture, ".jpeg": Picture, ".webp": Picture,
	".ogg": Sound, ".wav": Sound, ".mp3": Sound,
	".ttf": Font, ".otf": Font,
	".toml": Data, ".geojson": Shapes,
}

// KindOf tells a file's kind by its extension.
func KindOf(name string) Kind { return kinds[strings.ToLower(path.Ext(name))] }

// plain is a path as every system would find it: macOS decomposes accents, and Windows ignores case.
func plain(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// Key is the same for all the paths that mean one asset.
func Key(name string) string {
	if name = plain(name); KindOf(name) != Unknown {
		return strings.TrimSuffix(name, path.Ext(name)) + "." + string(KindOf(name))
	}
	return name
}

// litter reports whether a system or an editor left a file behind.
func litter(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != ".." || strings.HasSuffix(part, "~") ||
			slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, part)
	})
}

// wrapping returns the folders, if any, in which a mod was wrapped when it was zipped or unzipped.
func wrapping(names []string) string {
	tops := []string{Manifest}
	entries, _ := fs.ReadDir(builtIn, ".")
	for _, entry := range entries {
		tops = append(tops, entry.Name())
	}
	wrappers, fewest := map[string]bool{}, maxDepth
	for _, name := range names {
		parts := strings.Split(name, "/")
		depth := slices.IndexFunc(parts, func(part string) bool { return slices.Contains(tops, plain(part)) })
		if depth < 0 || depth > fewest {
			continue
		}
		if depth < fewest {
			clear(wrappers)
		}
		wrappers[strings.Join(parts[:depth], "/")], fewest = true, depth
	}
	for wrapper := range wrappers {
		if wrapper != "" && len(wrappers) == 1 {
			return wrapper + "/"
		}
	}
	return ""
}
