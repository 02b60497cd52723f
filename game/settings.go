package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"coldfront/engine/datafile"
	"coldfront/engine/match"
	"coldfront/engine/save"
	"coldfront/engine/words"
	"coldfront/game/sound"
)

const settingsName = "settings.toml"

// The ranges of Settings.Scale and Settings.Speed.
const (
	SmallestScale = 75
	LargestScale  = 200
	SlowestSpeed  = 50
	FastestSpeed  = 400
)

// Settings are the player's preferences. They are stored whenever they change.
type Settings struct {
	Fullscreen bool `toml:"fullscreen"`
	Width      int  `toml:"width" comment:"of the window; 0 fits it to the monitor"`
	Height     int  `toml:"height"`
	Scale      int  `toml:"scale" comment:"of the interface, from 75 to 200 percent"`
	Weather    bool `toml:"animate_weather"`

	Language      string `toml:"language" comment:"a file in the assets' languages folder; empty follows the system"`
	QuickBattles  bool   `toml:"quick_battles" comment:"fight on the map, without the battle screen"`
	Speed         int    `toml:"speed" comment:"of animations, from 50 to 400 percent"`
	ReducedMotion bool   `toml:"reduced_motion"`
	NoFlashes     bool   `toml:"no_flashes"`

	NoHints   bool   `toml:"no_hints"`
	HintsRead string `toml:"hints_read" comment:"as rules/hint, with commas between"`

	DaySeconds int    `toml:"day_seconds" comment:"the real length of a game day at the Live pace"`
	Name       string `toml:"name" comment:"in LAN games"`
	Address    string `toml:"address" comment:"of the host that was last joined by address"`

	Volumes sound.Volumes `toml:"volumes" comment:"from 0 to 100"`
}

func defaultSettings() Settings {
	return Settings{
		Scale: 100, Weather: true, Speed: 100, DaySeconds: int(match.DefaultDay.Seconds()),
		Volumes: sound.Volumes{Effects: 80, Weather: 50, Music: 40},
	}
}

// Day is the real length of a game day at the Live pace.
func (s Settings) Day() time.Duration { return time.Duration(s.DaySeconds) * time.Second }

// HasRead reports whether the player has put a rule set's hint away.
func (s Settings) HasRead(rules, hint string) bool {
	return strings.Contains(","+s.HintsRead+",", ","+rules+"/"+hint+",")
}

// MarkRead keeps a rule set's hint from being shown again.
func (s *Settings) MarkRead(rules, hint string) {
	if !s.HasRead(rules, hint) {
		s.HintsRead = strings.TrimPrefix(s.HintsRead+","+rules+"/"+hint, ",")
	}
}

func (s Settings) check() error {
	const mostPixels = 1 << 16
	for _, figure := range []struct {
		key              string
		value, low, high int
	}{
		{"width", s.Width, 0, mostPixels}, {"height", s.Height, 0, mostPixels},
		{"scale", s.Scale, SmallestScale, LargestScale}, {"speed", s.Speed, SlowestSpeed, FastestSpeed},
		{"day_seconds", s.DaySeconds, int(match.ShortestDay.Seconds()), int(match.LongestDay.Seconds())},
		{"effects", s.Volumes.Effects, 0, 100}, {"weather", s.Volumes.Weather, 0, 100}, {"music", s.Volumes.Music, 0, 100},
	} {
		if figure.value < figure.low || figure.value > figure.high {
			return words.Errorf("{0} must be from {1} to {2}", words.Raw(figure.key), words.Int(figure.low), words.Int(figure.high))
		}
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
