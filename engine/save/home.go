package save

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Home names the folders that the game writes to.
type Home struct{ Saves, Logs, Settings string }

// Folders returns the system's usual folders for the user or, if COLDFRONT_HOME
// is set, that folder and two inside it. It creates nothing.
func Folders() Home {
	if home := os.Getenv("COLDFRONT_HOME"); home != "" {
		return Home{Saves: filepath.Join(home, "saves"), Logs: filepath.Join(home, "logs"), Settings: filepath.Clean(home)}
	}
	const program = "coldfront"
	return Home{
		Saves:    filepath.Join(xdg.DataHome, program, "saves"),
		Logs:     filepath.Join(xdg.StateHome, program, "logs"),
		Settings: filepath.Join(xdg.ConfigHome, program),
	}
}
