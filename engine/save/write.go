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

// WriteFile leaves either the old file or all of the new one, whenever the
// program or the machine stops. It makes the folder if need be.
func WriteFile(path string, content []byte) error {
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
		return err
	}
	clearLeftovers(filepath.Dir(path))
	return nil
}

// clearLeftovers removes what interrupted writes have left behind.
func clearLeftovers(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if left, _ := filepath.Match(unfinishedFiles, file.Name()); !left {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > leftoverAge {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
