package assets

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

func openZip(place string) (*zip.ReadCloser, error) {
	if info, err := os.Stat(place); err == nil && info.Size() > maxModBytes {
		return nil, errTooHeavy
	}
	archive, err := zip.OpenReader(place)
	if errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("this is neither a folder nor a whole zip file")
	}
	return archive, err
}

func listZip(place string) ([]File, error) {
	archive, err := openZip(place)
	if err != nil {
		return nil, err
	}
	defer func() { _ = archive.Close() }()
	if len(archive.File) > maxEntries {
		return nil, errTooMany
	}
	var files []File
	for _, entry := range archive.File {
		written := strings.ReplaceAll(strings.ToValidUTF8(entry.Name, "_"), `\`, "/")
		f := File{
			Inside: path.Clean(written), Stamp: fmt.Sprint(place, "/", written, " ", entry.UncompressedSize64, " ", entry.CRC32),
			size: int64(min(entry.UncompressedSize64, maxModBytes+1)), open: unzip(place, entry.Name),
		}
		const encrypted = 1
		switch {
		case strings.HasSuffix(written, "/"), entry.Mode().IsDir(), litter(f.Inside):
			continue
		case !fs.ValidPath(f.Inside) || strings.Contains(f.Inside, ":"):
			return nil, fmt.Errorf("%.80q: %w", written, errOutside)
		case strings.Count(f.Inside, "/") >= maxDepth:
			return nil, fmt.Errorf("folders nest deeper than the limit of %d", maxDepth)
		case entry.Flags&encrypted != 0:
			return nil, errors.New("the zip has a password; pack it without one")
		case !entry.Mode().IsRegular():
			f.Err = errNotFile
		}
		files = append(files, f)
	}
	return files, nil
}

// unzip unpacks a whole file at once, because decoders want to seek.
func unzip(place, name string) func() (io.ReadSeekCloser, error) {
	return func() (io.ReadSeekCloser, error) {
		archive, err := openZip(place)
		if err != nil {
			return nil, err
		}
		defer func() { _ = archive.Close() }()
		i := slices.IndexFunc(archive.File, func(entry *zip.File) bool { return entry.Name == name })
		if i < 0 {
			return nil, errors.New("the zip has changed")
		}
		entry, err := archive.File[i].Open()
		if err != nil {
			return nil, err
		}
		defer func() { _ = entry.Close() }()
		content, err := readAll(entry)
		return inMemory{bytes.NewReader(content)}, err
	}
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }
