package assets

import (
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Open makes an Overlay an [fs.FS].
func (o *Overlay) Open(name string) (fs.File, error) {
	about, err := o.stat("open", name)
	if err != nil {
		return nil, err
	}
	if about.folder {
		return &openFolder{about, o.list(name)}, nil
	}
	content, err := o.files[Key(name)].open()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: bare(err)}
	}
	return openFile{content, about}, nil
}

// Stat spares unpacking a file only to learn that it is there.
func (o *Overlay) Stat(name string) (fs.FileInfo, error) {
	about, err := o.stat("stat", name)
	if err != nil {
		return nil, err
	}
	return about, nil
}

func (o *Overlay) stat(op, name string) (info, error) {
	if !fs.ValidPath(name) {
		return info{}, &fs.PathError{Op: op, Path: name, Err: fs.ErrInvalid}
	}
	if a, ok := o.files[Key(name)]; ok {
		return info{name: path.Base(name), size: a.size}, nil
	}
	if len(o.list(name)) == 0 {
		return info{}, &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
	}
	return info{name: path.Base(name), folder: true}, nil
}

func (o *Overlay) list(folder string) []fs.DirEntry {
	prefix := strings.TrimPrefix(plain(folder)+"/", "./")
	found := map[string]fs.DirEntry{}
	for _, a := range o.files {
		if rest, inside := strings.CutPrefix(a.Name, prefix); inside {
			about := info{}
			if about.name, _, about.folder = strings.Cut(rest, "/"); !about.folder {
				about.size = a.size
			}
			found[about.name] = fs.FileInfoToDirEntry(about)
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
}

type info struct {
	name   string
	size   int64
	folder bool
}

func (i info) Name() string               { return i.name }
func (i info) Size() int64                { return i.size }
func (i info) ModTime() time.Time         { return time.Time{} }
func (i info) IsDir() bool                { return i.folder }
func (i info) Sys() any                   { return nil }
func (i info) Stat() (fs.FileInfo, error) { return i, nil }

func (i info) Mode() fs.FileMode {
	if i.folder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	io.ReadSeekCloser
	info
}

type openFolder struct {
	info
	unread []fs.DirEntry
}

func (f *openFolder) Close() error { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.name, Err: fs.ErrInvalid}
}

func (f *openFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := f.unread[:n]
	f.unread = f.unread[n:]
	return entries, nil
}
