// Launcher ships as coldfront.com, beside coldfront.exe. Windows gives a
// program either a console or none: a shell does not wait for one without, and
// a double click opens a console for one with. So coldfront.exe has none, and
// this program, which shells prefer for its ending, runs it and waits.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/windows"
)

func main() {
	err := run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "coldfront: %v\nKeep coldfront.com in the same folder as coldfront.exe.\n", err)
		os.Exit(1)
	}
}

func run() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	game := exec.Command(filepath.Join(filepath.Dir(self), "coldfront.exe"), os.Args[1:]...)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
	// Ctrl+C reaches the game too, which may want a moment to save.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	if err := game.Start(); err != nil {
		return err
	}
	if err := tie(game.Process); err != nil {
		fmt.Fprintf(os.Stderr, "coldfront: ending coldfront.com will not end the game: %v\n", err)
	}
	return game.Wait()
}

// tie makes the game end when this process is killed. What the game starts, such as a folder's window, stays.
func tie(game *os.Process) error {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	var assigned error
	err = game.WithHandle(func(handle uintptr) { assigned = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return errors.Join(err, assigned)
}
