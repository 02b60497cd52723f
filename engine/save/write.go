package save

import (
	"os"
	"path/filepath"
	"time"
)

const (
	unfinishedFiles = ".saving-*.tmp"
	// A younger unfinished file may belong to another copy of the game that is still writing.
	leftoverAge = 10 * time.Minute
)

// writeAtomically leaves either the old file or all of the new one, whenever
// the program or the machine stops.
func writeAtomically(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), unfinishedFiles)
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = replace(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

// clearLeftovers removes what interrupted writes have left behind.
func clearLeftovers(dir string, now time.Time) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if left, _ := filepath.Match(unfinishedFiles, file.Name()); !left {
			continue
		}
		if info, err := file.Info(); err == nil && now.Sub(info.ModTime()) > leftoverAge {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// WriteFile stores any of the game's own files as safely as a save.
func WriteFile(path string, content []byte) error { return writeAtomically(path, content) }
