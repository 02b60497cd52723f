package sound

import (
	"io"
	"io/fs"
	"strings"

	"coldfront/game/sound/internal/decode"
)

// Check says what is wrong with a file under sounds/, and needs no sound device.
// Weather and music take long to decode, so only a thorough check goes past their start.
func Check(files fs.FS, file string, thorough bool) error {
	limits, loop := effectLimits, strings.HasPrefix(file, "sounds/music/") || strings.HasPrefix(file, "sounds/weather/")
	if loop {
		limits = loopLimits
	}
	r, err := decode.Open(files, file, limits)
	if err != nil {
		return err
	}
	defer r.Close()
	_, err = r.Next()
	for err == nil && (thorough || !loop) {
		_, err = r.Next()
	}
	if err == io.EOF { //nolint:errorlint // a wrapped one is a file cut short
		return nil
	}
	return err
}
