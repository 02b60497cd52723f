//go:build !windows

package save

import (
	"os"
	"path/filepath"
)

// replace renames a file over another, and syncs the folder so that the new name lasts.
func replace(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	// Some file systems can't sync a folder, and the save is in place either way.
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}
