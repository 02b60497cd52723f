// Package scenes holds the game's screens and the ways between them.
package scenes

import (
	"errors"
	"image"
	"io/fs"
	"runtime/debug"

	"coldfront/engine"
	"coldfront/engine/lan"
	"coldfront/engine/save"
	"coldfront/game"
	"coldfront/game/paint"
	"coldfront/game/sound"
	"coldfront/scenes/internal/party"
)

// Launch says how the window opens. Without a Setup, a Saved game or one to Join, it shows the title screen.
type Launch struct {
	Version string
	Rules   engine.RuleSet
	Setup   *engine.Setup
	Saved   *save.Game
	Join    *lan.JoinConfig
	// Mods are folders or zips to lay over those that the player has switched on.
	Mods []string
}

// Run opens the window and returns when it has been closed.
func Run(launch Launch) error {
	if err := game.CheckDisplay(); err != nil {
		return err
	}
	a, err := newApp(launch, save.Folders(), party.WholeLAN)
	if err != nil {
		return err
	}
	a.speakers = sound.Open(a.library.Live(), a.shell.Report)
	defer a.speakers.Close()
	a.shell.Sound = a.speakers
	return a.run()
}

func (a *app) run() error {
	defer a.library.Close()
	// Most of the heap is a few large pictures, so collecting early is cheap and keeps the process small.
	debug.SetGCPercent(10)
	err := a.shell.Run("Cold Front", windowIcons(a.mods.Files))
	if fault, ok := errors.AsType[*game.Panic](err); ok {
		err = a.rescue(fault.Cause, fault.Stack, a.capture())
	}
	return errors.Join(err, a.closeMatch())
}

// windowIcons sets the logo on a dark tile, or returns none if it cannot be read.
func windowIcons(files fs.FS) []image.Image {
	icon, err := paint.Tile(files, "logo", 64)
	if err != nil {
		return nil
	}
	return []image.Image{icon}
}
