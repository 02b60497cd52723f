package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// A file is an entry of an archive.
type file struct {
	name string // with forward slashes; a folder's ends in one
	mode fs.FileMode
	data []byte
}

func plain(name string, data []byte) file      { return file{name, 0o644, data} }
func executable(name string, data []byte) file { return file{name, 0o755, data} }

// under returns the files as they are named from outside a folder.
func under(folder string, files ...file) []file {
	moved := slices.Clone(files)
	for i := range moved {
		moved[i].name = folder + "/" + moved[i].name
	}
	return moved
}

// withFolders sorts the files and puts each folder before what it holds, as dpkg requires.
func withFolders(files []file) []file {
	byName := map[string]file{}
	for _, f := range files {
		byName[f.name] = f
		for folder, _ := path.Split(f.name); folder != ""; folder, _ = path.Split(folder[:len(folder)-1]) {
			byName[folder] = file{name: folder, mode: fs.ModeDir | 0o755}
		}
	}
	var sorted []file
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		sorted = append(sorted, byName[name])
	}
	return sorted
}

func zipOf(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range withFolders(files) {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarballOf(files []file, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	archive := tar.NewWriter(packed)
	for _, f := range withFolders(files) {
		err := archive.WriteHeader(&tar.Header{
			Name: f.name, Mode: int64(f.mode.Perm()), Size: int64(len(f.data)), ModTime: modified,
			Uname: "root", Gname: "root", Format: tar.FormatGNU, // dpkg reads no PAX headers
		})
		if err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packed.Close())
	return out.Bytes(), err
}
