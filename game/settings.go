package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"coldfront/engine/datafile"
	"coldfront/engine/save"
	"coldfront/engine/words"
)

const settingsName = "settings.toml"

// The range of Settings.Scale.
const (
	SmallestScale = 75
	LargestScale  = 200
)

// Settings are the player's preferences. They are stored whenever they change.
type Settings struct {
	Fullscreen bool `toml:"fullscreen"`
	Width      int  `toml:"width" comment:"of the window; 0 fits it to the monitor"`
	Height     int  `toml:"height"`
	Scale      int  `toml:"scale" comment:"of the interface, from 75 to 200 percent"`
	Weather    bool `toml:"animate_weather"`
}

func defaultSettings() Settings { return Settings{Scale: 100, Weather: true} }

func (s Settings) check() error {
	switch {
	case s.Scale < SmallestScale || s.Scale > LargestScale:
		return words.Errorf("{0} must be from {1} to {2}", words.Raw("scale"), words.Int(SmallestScale), words.Int(LargestScale))
	case s.Width < 0 || s.Height < 0:
		return words.Errorf("width and height cannot be negative")
	}
	return nil
}

// settingsFile knows what is on disk, so that only a change is written.
type settingsFile struct {
	path         string
	stored, seen Settings
	// unreadable is set while a file that could not be read is still in place.
	unreadable bool
}

// openSettings always gives usable settings. Its error says why they are the defaults.
func openSettings(folder string) (*settingsFile, Settings, error) {
	settings := defaultSettings()
	text, err := datafile.Read(os.DirFS(folder), settingsName)
	if err == nil {
		err = datafile.Decode(settingsName, text, &settings)
	}
	if err == nil {
		err = settings.check()
	}
	file := &settingsFile{path: filepath.Join(folder, settingsName)}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err != nil {
		settings, file.unreadable = defaultSettings(), true
		err = words.Errorf("The settings could not be read, so the defaults apply: {0}", words.Of(err))
	}
	file.stored, file.seen = settings, settings
	return file, settings, err
}

func (f *settingsFile) write(settings Settings) error {
	f.seen = settings
	if settings == f.stored {
		return nil
	}
	if err := f.replace(settings); err != nil {
		return words.Errorf("The settings could not be stored: {0}", words.Of(err))
	}
	f.stored = settings
	return nil
}

func (f *settingsFile) replace(settings Settings) error {
	text, err := toml.Marshal(settings)
	if err != nil {
		return err
	}
	if f.unreadable {
		// Somebody's edits may be in it.
		if err := os.Rename(f.path, f.path+".unreadable"); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		f.unreadable = false
	}
	return save.WriteFile(f.path, text)
}
