package modkit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"coldfront/assets"
	"coldfront/engine/datafile"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

const starterManifest = `# Every file here starts as a copy of the built-in one, and counts only once you
# change it. Delete those that you do not need.
#
# A .toml file is merged with the built-in one, so it need hold only what differs.
# Deleting an entry from it therefore removes nothing: write remove = true instead.

name = %s
description = ""
author = ""
version = "1.0"
`

// New writes a mod that holds a copy of every built-in file, into a folder that is empty or new.
func New(folder string) error {
	if entries, err := os.ReadDir(folder); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return words.Errorf("{0} exists already, and is not an empty folder.", words.Raw(folder))
	}
	if err := os.CopyFS(folder, assets.BuiltIn()); err != nil {
		return err
	}
	whole, _ := filepath.Abs(folder)
	return os.WriteFile(filepath.Join(folder, assets.Manifest), fmt.Appendf(nil, starterManifest, datafile.Quote(filepath.Base(whole))), 0o666)
}

// contents lists what is worth passing on of a mod: neither copies of built-in
// files, nor the likes of a paint program's own.
func contents(place string) ([]assets.File, error) {
	files, err := assets.ListMod(place)
	changed := map[string]bool{}
	for _, f := range files {
		changed[filepath.Dir(f.Name)] = changed[filepath.Dir(f.Name)] || !f.Unchanged
	}
	return slices.DeleteFunc(files, func(f assets.File) bool {
		if f.Err == nil && isPaperwork(f.Name) {
			// The licence of a built-in file goes with whatever was made from it.
			return !changed[filepath.Dir(f.Name)]
		}
		return f.Err != nil || f.Unchanged || assets.KindOf(f.Name) == assets.Unknown
	}), err
}

// Pack zips a mod, and returns the number of files in the zip. The same files always give the same bytes.
func Pack(folder, into string) (int, error) {
	files, err := contents(folder)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", folder, err)
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		content, err := f.Read()
		if err != nil {
			return 0, err
		}
		const firstDay = 1<<5 | 1                                                                                        // of 1980, where a zip's calendar begins
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: f.Inside, Method: zip.Deflate, ModifiedDate: firstDay}) //nolint:staticcheck // Modified would add a time zone
		if err == nil {
			_, err = entry.Write(content)
		}
		if err != nil {
			return 0, err
		}
	}
	if err := archive.Close(); err != nil {
		return 0, err
	}
	return len(files), save.WriteFile(into, packed.Bytes())
}

// install unpacks a zip, or copies a folder, into the folder of mods, under a name that nothing there has.
func install(place, folder string) (name string, err error) {
	files, err := assets.ListMod(place)
	tops, _ := fs.ReadDir(assets.BuiltIn(), ".")
	if err == nil && !slices.ContainsFunc(files, func(f assets.File) bool {
		return f.Name == assets.Manifest || slices.ContainsFunc(tops, func(top fs.DirEntry) bool { return within(f.Name, top.Name()) })
	}) {
		err = words.Errorf("it holds none of a mod's files or folders, such as mod.toml, icons or rules")
	}
	if err != nil {
		return "", err
	}
	// A name with a dot in front is not listed, so a copy that is cut short never shows.
	staging, err := os.MkdirTemp(folder, ".install")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	copied := filepath.Join(staging, "mod")
	for _, f := range files {
		if f.Err != nil {
			return "", fmt.Errorf("%s: %w", f.Inside, f.Err)
		}
		if err := copyFile(f, filepath.Join(copied, filepath.FromSlash(f.Inside))); err != nil {
			return "", fmt.Errorf("%s: %w", f.Inside, err)
		}
	}
	name = freeName(folder, installedName(place))
	return name, os.Rename(copied, filepath.Join(folder, name))
}

func installedName(place string) string {
	if name := zipSuffix.ReplaceAllString(filepath.Base(place), ""); name != "" && name[0] != '.' {
		return name
	}
	return "mod"
}

func within(name, folder string) bool {
	return name == folder || len(name) > len(folder) && name[:len(folder)] == folder && os.IsPathSeparator(name[len(folder)])
}

func copyFile(f assets.File, to string) error {
	content, err := f.Read()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o777)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o666)
}

func freeName(folder, wish string) string {
	name := wish
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(folder, name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s (%d)", wish, n)
	}
}
