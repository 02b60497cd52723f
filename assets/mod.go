package assets

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// The limits on a mod, which are checked before any file is read.
const (
	maxFileBytes = 64 << 20
	maxModBytes  = 512 << 20
	maxEntries   = 5000
	maxDepth     = 12
)

var (
	errOutside  = errors.New("the path leads outside the mod")
	errNotFile  = errors.New("this is not an ordinary file")
	errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", maxFileBytes>>20)
	errTooMany  = fmt.Errorf("the mod has more than the limit of %d files and folders", maxEntries)
	errTooHeavy = fmt.Errorf("the mod is larger than the limit of %d MiB, unpacked", maxModBytes>>20)
)

// File is one of a mod's files. Nothing stays open between reads, so that Windows lets people replace it.
type File struct {
	Name   string // among the assets, in lower case
	Inside string // in the mod, as it is spelled there
	Source string // where a person finds it
	// Stamp changes when the file does.
	Stamp string
	// Unchanged is set for a copy of the built-in file.
	Unchanged bool
	// Err says why the file cannot be used.
	Err error

	size int64
	open func() (io.ReadSeekCloser, error)
}

// Read returns what the file holds.
func (f File) Read() ([]byte, error) {
	file, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readAll(file)
}

func readAll(in io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(in, maxFileBytes+1))
	if len(content) > maxFileBytes {
		return nil, errTooLarge
	}
	return content, err
}

// ListMod lists the files of the mod in a folder or a zip, in the order of their names.
func ListMod(place string) ([]File, error) {
	info, err := os.Stat(place)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such folder or zip file")
	}
	if err != nil {
		return nil, bare(err)
	}
	list := listZip
	if info.IsDir() {
		list = listFolder
	} else if !info.Mode().IsRegular() {
		return nil, errNotFile
	}
	files, err := list(place)
	if err != nil {
		return nil, bare(err)
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Inside, b.Inside) })
	var names []string
	var total int64
	for _, f := range files {
		if names, total = append(names, f.Inside), total+f.size; total > maxModBytes {
			return nil, errTooHeavy
		}
	}
	settle(files, place, wrapping(names))
	return files, nil
}

// bare drops the path from an error, since the caller names the file.
func bare(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}

func settle(files []File, place, wrapper string) {
	taken := map[string]string{}
	for i := range files {
		f := &files[i]
		f.Source = strings.TrimRight(place, `/\`) + string(filepath.Separator) + filepath.FromSlash(f.Inside)
		f.Inside = strings.TrimPrefix(f.Inside, wrapper)
		if f.Name = plain(f.Inside); f.size > maxFileBytes {
			f.Err = errTooLarge
		}
		if f.Err != nil {
			continue
		}
		if f.Unchanged = f.isCopy(); f.Unchanged {
			continue
		}
		if other, twice := taken[Key(f.Name)]; twice {
			f.Err = fmt.Errorf("%s is the same asset under another name; keep one of the two", other)
		} else {
			taken[Key(f.Name)] = f.Inside
		}
	}
}

// copies holds, by Source, the Stamp of each file that was found to be a
// copy. Comparing them all again would take most of the time of a reload.
var copies sync.Map

func (f File) isCopy() bool {
	original, ok := Base().files[Key(f.Name)]
	if !ok || original.size != f.size {
		return false
	}
	if stamp, _ := copies.Load(f.Source); stamp == f.Stamp {
		return true
	}
	ours, err := original.Read()
	theirs, _ := f.Read()
	same := err == nil && bytes.Equal(ours, theirs)
	if same && KindOf(f.Name) != Data {
		copies.Store(f.Source, f.Stamp)
	}
	return same
}

func listFolder(folder string) ([]File, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	var files []File
	entries := 0
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case name == ".":
			return err
		case entries > maxEntries:
			return errTooMany
		case litter(name) && entry.IsDir():
			return fs.SkipDir
		case litter(name), errors.Is(err, fs.ErrNotExist):
		case err == nil && strings.Count(name, "/") >= maxDepth:
			return fmt.Errorf("folders nest deeper than the limit of %d", maxDepth)
		case err != nil || !entry.IsDir():
			if f, there := folderFile(root, name, entry); there {
				f.Err = cmp.Or(bare(err), f.Err)
				files = append(files, f)
			}
		}
		return nil
	})
	return files, err
}

func folderFile(root *os.Root, name string, entry fs.DirEntry) (f File, there bool) {
	folder := root.Name()
	// Some tools unzip a Windows path into one name with backslashes.
	f = File{Inside: strings.ReplaceAll(name, `\`, "/"), open: func() (io.ReadSeekCloser, error) { return os.OpenInRoot(folder, name) }}
	switch info, err := root.Stat(name); {
	case !fs.ValidPath(f.Inside):
		f.Err = errOutside
	case err != nil && entry.Type()&fs.ModeSymlink != 0:
		f.Err = errors.New("this link does not lead to a file inside the mod")
	case errors.Is(err, fs.ErrNotExist):
		return f, false // an editor's temporary file
	case err != nil:
		f.Err = bare(err)
	case !info.Mode().IsRegular():
		f.Err = errNotFile
	default:
		f.size, f.Stamp = info.Size(), fmt.Sprint(folder, "/", name, " ", info.Size(), " ", info.ModTime().UnixNano())
	}
	return f, true
}
