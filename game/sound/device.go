package sound

import (
	"io"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"
	"time"
)

const (
	// Two starts of one effect closer than this would only sound like one, but louder.
	minRepeat = 30 * time.Millisecond
	// An effect that has waited longer than this no longer matches the picture.
	maxDelay = 300 * time.Millisecond
	// Weapons play up to this much faster or slower, so that a volley does not drone.
	weaponDetune = 0.05
)

// An output pulls sound from the mixer.
type output interface {
	Suspend() error
	Resume() error
	// Err reports a failure, which is permanent.
	Err() error
	Close()
}

// wishes are what should be playing. Only the latest matter, so they need no queue.
type wishes struct {
	volumes        Volumes
	weather, music Name
	edition        int // of the files
}

type request struct {
	name Name
	pan  float64
	at   time.Time
}

// Device is a Player on the computer's sound device. Any goroutine may use it.
type Device struct {
	requests chan request
	changed  chan struct{}
	closed   chan struct{}
	closing  sync.Once

	mu     sync.Mutex
	wishes wishes

	// These belong to the goroutine that runs the device.
	library *library
	edition int
	mixer   *mixer
	cache   cache
	started map[Name]time.Time
}

var _ Player = (*Device)(nil)

// Open returns at once and connects to the sound device in the background. If
// there is none, or it fails later, the Device is silent. A process can connect
// only once, so a second Device is silent too. Volumes start at 100.
//
// Sounds are read from sounds/ in files. Each that is missing or broken is passed
// once to warn, from any goroutine; warn may be nil.
func Open(files fs.FS, warn func(error)) *Device { return open(files, warn, connectSpeakers) }

func open(files fs.FS, warn func(error), connect func(io.Reader) (output, error)) *Device {
	d := &Device{
		requests: make(chan request, 256),
		changed:  make(chan struct{}, 1),
		closed:   make(chan struct{}),
		wishes:   wishes{volumes: Volumes{100, 100, 100}},
		mixer:    newMixer(),
		started:  map[Name]time.Time{},
	}
	d.library = &library{files: files, warn: func(err error) {
		select {
		case <-d.closed: // the files may have been closed too
		default:
			if warn != nil {
				warn(err)
			}
		}
	}}
	go func() {
		out, err := connect(d.mixer)
		if err != nil {
			return
		}
		d.run(out)
		d.mixer.clear()
		d.cache = nil
		out.Close()
	}()
	return d
}

func (d *Device) Play(name Name, pan float64) {
	select {
	case d.requests <- request{name, pan, time.Now()}:
	default:
	}
}

func (d *Device) Weather(name Name)    { d.wish(func(w *wishes) { w.weather = name }) }
func (d *Device) Music(name Name)      { d.wish(func(w *wishes) { w.music = name }) }
func (d *Device) SetVolumes(v Volumes) { d.wish(func(w *wishes) { w.volumes = v }) }

// Reload forgets what was read from the files, and starts the weather and the music anew.
func (d *Device) Reload() { d.wish(func(w *wishes) { w.edition++ }) }

// Close stops all sound for good. It does not wait, as a failing device may never answer.
func (d *Device) Close() { d.closing.Do(func() { close(d.closed) }) }

func (d *Device) wish(change func(*wishes)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	before := d.wishes
	if change(&d.wishes); d.wishes != before {
		select {
		case d.changed <- struct{}{}:
		default:
		}
	}
}

// run serves the output until it fails or the Device is closed. While there is
// nothing to play, the output is suspended and no timer runs.
func (d *Device) run(out output) {
	check := time.NewTicker(time.Second)
	defer check.Stop()
	suspended := false
	for err := error(nil); err == nil; {
		select {
		case <-d.closed:
			return
		case <-d.changed:
			d.follow()
		case r := <-d.requests:
			if d.follow().volumes.Effects > 0 {
				d.start(r)
			}
		case <-check.C:
			err = out.Err()
		}
		if err != nil || d.mixer.idle() == suspended {
			continue
		}
		if suspended = !suspended; suspended {
			check.Stop()
			err = out.Suspend()
		} else {
			check.Reset(time.Second)
			err = out.Resume()
		}
	}
}

func (d *Device) follow() wishes {
	d.mu.Lock()
	w := d.wishes
	d.mu.Unlock()
	if w.edition != d.edition {
		d.mixer.clear()
		// A loop that is still closing keeps the old library, and its verdicts.
		d.edition, d.cache, d.library = w.edition, nil, &library{files: d.library.files, warn: d.library.warn}
	}
	d.mixer.follow(d.library, w)
	return w
}

func (d *Device) start(r request) {
	if r.name == "" || time.Since(r.at) > maxDelay || r.at.Sub(d.started[r.name]) < minRepeat || d.library.isBroken(r.name) {
		return
	}
	c := d.cache.take(r.name)
	if c == nil {
		if c = d.library.load(r.name); c == nil {
			return
		}
	}
	for _, old := range d.cache.put(c) {
		d.mixer.release(old)
	}
	speed := 1.0
	if strings.HasPrefix(string(r.name), "weapons/") {
		speed += weaponDetune * (2*rand.Float64() - 1)
	}
	// Counting from now, not from the request, keeps repeats that queued up behind a decode apart.
	d.started[r.name] = time.Now()
	d.mixer.play(newVoice(c, r.pan, speed))
}
