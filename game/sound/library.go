package sound

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"coldfront/game/sound/internal/decode"
)

var (
	effectLimits = decode.Limits{Megabytes: 16, Length: 10 * time.Second}
	loopLimits   = decode.Limits{Megabytes: 128, Length: 20 * time.Minute}
)

// The built-in sounds are all Ogg. With that last, a mod's file wins in any format.
var extensions = []string{".wav", ".mp3", ".ogg"}

// A library finds sound files and remembers which are broken. Any goroutine may use it.
type library struct {
	files  fs.FS
	warn   func(error)
	broken sync.Map // of Name
}

func (l *library) isBroken(name Name) bool {
	_, broken := l.broken.Load(name)
	return broken
}

func (l *library) report(name Name, err error) {
	if _, known := l.broken.LoadOrStore(name, true); !known {
		l.warn(err)
	}
}

// read decodes a sound from start to end, or until use returns false, and
// returns whether it reached the end. It reports a broken file.
func (l *library) read(name Name, limits decode.Limits, use func(*decode.Reader, []frame) bool) bool {
	file, err := l.find(name)
	if err != nil {
		l.report(name, err)
		return false
	}
	r, err := decode.Open(l.files, file, limits)
	if err == nil {
		defer r.Close()
		var block []frame
		for block, err = r.Next(); err == nil; block, err = r.Next() {
			if !use(r, block) {
				return false
			}
		}
		// Only a bare io.EOF is the end: a wrapped one is a file cut short.
		if err == io.EOF { //nolint:errorlint
			return true
		}
	}
	l.report(name, fmt.Errorf("%s: %w", file, err))
	return false
}

func (l *library) find(name Name) (string, error) {
	stem := "sounds/" + string(name)
	folder, base := path.Split(stem)
	// The listing only serves to find other spellings, so failing to get it is no fault.
	entries, _ := fs.ReadDir(l.files, strings.TrimSuffix(folder, "/"))
	for _, ext := range extensions {
		// A name in other letter case can only be a mod's, so it comes first.
		for _, entry := range entries {
			if entry.Name() != base+ext && strings.EqualFold(entry.Name(), base+ext) {
				return folder + entry.Name(), nil
			}
		}
		if _, err := fs.Stat(l.files, stem+ext); !errors.Is(err, fs.ErrNotExist) {
			return stem + ext, nil
		}
	}
	return "", fmt.Errorf("%s: there is no .ogg, .wav or .mp3 file of that name", stem)
}

// A clip is a decoded effect. It keeps its own rate and 16 bits, to save memory.
type clip struct {
	name     Name
	rate     int
	channels int
	samples  []int16
}

func (c *clip) bytes() int { return 2 * cap(c.samples) }

// load returns nil if the file is broken.
func (l *library) load(name Name) *clip {
	c := &clip{name: name, channels: 2}
	// Growing one slice instead would, for a moment, take over twice the clip's size.
	var blocks [][]int16
	ok := l.read(name, effectLimits, func(r *decode.Reader, block []frame) bool {
		if c.rate = r.Rate; r.Mono {
			c.channels = 1
		}
		samples := make([]int16, 0, len(block)*c.channels)
		for _, f := range block {
			for _, v := range f[:c.channels] {
				samples = append(samples, int16(v*math.MaxInt16))
			}
		}
		blocks = append(blocks, samples)
		return true
	})
	if !ok {
		return nil
	}
	c.samples = slices.Concat(blocks...)
	return c
}

// cacheBytes holds all the built-in effects that a battle uses, several times over.
const cacheBytes = 4 << 20

// A cache holds decoded effects, the most recently played last.
type cache []*clip

// take removes a clip from the cache and returns it, or nil.
func (c *cache) take(name Name) *clip {
	i := slices.IndexFunc(*c, func(c *clip) bool { return c.name == name })
	if i < 0 {
		return nil
	}
	found := (*c)[i]
	*c = slices.Delete(*c, i, i+1)
	return found
}

// put adds a clip and returns those that made way for it.
func (c *cache) put(newest *clip) (evicted []*clip) {
	*c = append(*c, newest)
	for c.bytes() > cacheBytes {
		evicted = append(evicted, c.take((*c)[0].name))
	}
	return evicted
}

func (c *cache) bytes() (total int) {
	for _, clip := range *c {
		total += clip.bytes()
	}
	return total
}
