package scenes

import (
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"coldfront/engine/save"
	"coldfront/engine/words"
)

// capture returns the game being played, or nil if there is none to be had.
func (a *app) capture() *save.Game {
	if a.match == nil {
		return nil
	}
	saved, _ := a.match.Capture()
	return saved
}

// rescue answers a panic with an emergency save and a log, and returns what to
// tell the player. It is safe on any goroutine.
func (a *app) rescue(cause error, stack []byte, last *save.Game) error {
	told := []words.Text{words.T("Cold Front stopped because of an internal error: {0}.", words.Of(cause))}
	if last != nil {
		if path, err := a.store.Emergency(last); err != nil {
			told = append(told, words.T("The emergency save failed too, but the last autosave stands. {0}", words.Of(err)))
		} else {
			told = append(told, words.T("Your game is safe in {0}, and Continue opens it.", words.Raw(path)))
		}
	}
	now := time.Now()
	path := filepath.Join(a.home.Logs, now.Format("crash-2006-01-02-150405.log"))
	report := fmt.Sprintf("Cold Front %s, %s %s/%s\n%s\n\n%v\n\n%s", a.version, runtime.Version(), runtime.GOOS, runtime.GOARCH, now.Format(time.RFC3339), cause, stack)
	if err := save.WriteFile(path, []byte(report)); err != nil {
		told = append(told, words.T("The log could not be written: {0}", words.Of(err)))
	} else {
		told = append(told, words.T("The details are in {0}.", words.Raw(path)))
	}
	return &words.Error{Text: words.Join("\n", told...)}
}
