package game

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// The window that layouts are designed for, and the smallest they must fit, in design units.
const (
	designWidth, designHeight     = 1920, 1080
	smallestWidth, smallestHeight = 960, 540
)

const linuxLibraries = "libx11-6, libgl1 and libgl1-mesa-dri"

// Scale is the number of pixels in a design unit, for a window and the
// player's interface scale in percent.
func Scale(window image.Point, percent int) float64 {
	width, height := float64(window.X), float64(window.Y)
	scale := min(width/designWidth, height/designHeight)
	if scale < 1 {
		// Text shrinks more slowly than the window, to stay readable at 1280x720.
		scale = math.Pow(scale, 0.7)
	}
	return max(0.1, min(scale*float64(percent)/100, width/smallestWidth, height/smallestHeight))
}

// CheckDisplay says what is missing if there is plainly no display to open a window on.
func CheckDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" {
		return nil
	}
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		return errors.New("no X11 display: DISPLAY is not set. On Wayland, install and enable xwayland")
	}
	return errors.New("no display: DISPLAY is not set. Start the game from a desktop session; simulate, odds and rules work without one")
}

// Run opens the window, and returns when it is closed. A fault in a scene comes back as a *Panic.
func (s *Shell) Run(title string, icons []image.Image) error {
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowIcon(icons)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(smallestWidth*2/3, smallestHeight*2/3, -1, -1)
	ebiten.SetWindowSize(firstSize(s.Settings))
	ebiten.SetFullscreen(s.Settings.Fullscreen)
	ebiten.SetScreenClearedEveryFrame(false)

	err := ebiten.RunGameWithOptions(loop{s}, &ebiten.RunGameOptions{X11ClassName: title, X11InstanceName: "coldfront"})
	if saveErr := s.store.write(s.Settings); saveErr != nil {
		fmt.Fprintln(os.Stderr, saveErr)
	}
	if err != nil && s.UI.Tick == 0 && runtime.GOOS == "linux" {
		return fmt.Errorf("cannot open a window on display %q: %w\nThe game needs a running X server and the libraries %s", os.Getenv("DISPLAY"), err, linuxLibraries)
	}
	return err
}

// firstSize is the remembered size, or else most of the monitor. Ebitengine
// would let a window be larger than its monitor.
func firstSize(settings Settings) (width, height int) {
	roomX, roomY := 1280, 720
	if monitor := ebiten.Monitor(); monitor != nil {
		if x, y := monitor.Size(); x > 0 && y > 0 {
			roomX, roomY = x, y
		}
	}
	if settings.Width > 0 && settings.Height > 0 {
		return min(settings.Width, roomX), min(settings.Height, roomY)
	}
	width = min(max(1280, min(roomX, roomY*16/9)*5/6), roomX, roomY*16/9)
	return width, width * 9 / 16
}

// applySettings follows the settings that belong to the window, and stores any change.
func (s *Shell) applySettings() {
	if s.Settings.Fullscreen != s.fullscreen {
		s.fullscreen = s.Settings.Fullscreen
		ebiten.SetFullscreen(s.Settings.Fullscreen)
	}
	s.Sound.SetVolumes(s.Settings.Volumes)
	if s.Settings.Language != s.spoken {
		s.speak()
	}
	// A slider is stored once it is let go.
	if s.Settings != s.store.seen && !s.UI.Input().Down {
		s.Warn(s.store.write(s.Settings))
	}
	// The size is stored on the way out, not at each step of a drag.
	if s.UI.Tick%30 == 0 && !s.Settings.Fullscreen && !ebiten.IsWindowMaximized() && !ebiten.IsWindowMinimized() {
		s.Settings.Width, s.Settings.Height = ebiten.WindowSize()
		s.store.seen.Width, s.store.seen.Height = s.Settings.Width, s.Settings.Height
	}
}
