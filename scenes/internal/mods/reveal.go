package mods

import (
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"

	"coldfront/engine/words"
)

// reveal opens a folder in the system's file manager, without waiting for it.
func reveal(folder string, report func(error)) {
	folder, _ = filepath.Abs(folder)
	opener := "xdg-open"
	switch runtime.GOOS {
	case "windows":
		opener = "explorer"
	case "darwin":
		opener = "open"
	}
	go func() {
		err := exec.Command(opener, folder).Run()
		// Explorer exits with 1 even when it succeeds.
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && (!ran || runtime.GOOS != "windows") {
			report(words.Errorf("No file manager could be opened. The folder is {0}", words.Raw(folder)))
		}
	}()
}
