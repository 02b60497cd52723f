package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"coldfront/game/sound/internal/wavtest"
)

// These tests run in synctest bubbles, which also fail if a goroutine is left behind.

// rig is a Device on a fake output, which plays only while the test listens.
type rig struct {
	*Device
	mix                         io.Reader
	suspended, failed, released atomic.Bool

	mu       sync.Mutex
	warnings []string
}

type fake struct{ *rig }

func (f fake) Suspend() error { f.suspended.Store(true); return f.Err() }
func (f fake) Resume() error  { f.suspended.Store(false); return f.Err() }
func (f fake) Close()         { f.released.Store(true) }
func (f fake) Err() error {
	if f.failed.Load() {
		return errors.New("unplugged")
	}
	return nil
}

func rigged(t *testing.T, files fs.FS, test func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{}
		warn := func(err error) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.warnings = append(r.warnings, err.Error())
		}
		r.Device = open(files, warn, func(mix io.Reader) (output, error) {
			r.mix = mix
			return fake{r}, nil
		})
		defer r.Close()
		test(t, r)
	})
}

// listen lets so many seconds pass, and returns what was heard.
func (r *rig) listen(seconds float64) (heard []frame) {
	chunk := make([]byte, mixFrames*frameBytes)
	for range int(math.Round(seconds * 100)) {
		if synctest.Wait(); r.suspended.Load() {
			clear(chunk)
		} else if _, err := io.ReadFull(r.mix, chunk); err != nil {
			panic(err)
		}
		sample := func(at int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(chunk[at:])) }
		for at := 0; at < len(chunk); at += frameBytes {
			heard = append(heard, frame{sample(at), sample(at + 4)})
		}
		time.Sleep(10 * time.Millisecond)
	}
	synctest.Wait()
	return heard
}

func level(value, seconds float64) *fstest.MapFile {
	return wavtest.Mono(8000, seconds, func(float64) float64 { return value })
}

func sine(rate int, hertz, seconds float64) *fstest.MapFile {
	return wavtest.Mono(rate, seconds, func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*t) })
}

func peak(frames []frame) (most float64) {
	for _, f := range frames {
		most = max(most, math.Abs(float64(f[0])), math.Abs(float64(f[1])))
	}
	return most
}

// sharpest is the largest step from one sample to the next, which is what a click is.
func sharpest(frames []frame) (most float64) {
	for i := 1; i < len(frames); i++ {
		most = max(most, peak([]frame{{frames[i][0] - frames[i-1][0], frames[i][1] - frames[i-1][1]}}))
	}
	return most
}

func near(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func TestEffectKeepsItsPitchLevelAndLength(t *testing.T) {
	for _, rate := range []int{11025, 44100, 96000} {
		rigged(t, fstest.MapFS{"sounds/a.wav": sine(rate, 500, 0.2)}, func(t *testing.T, r *rig) {
			r.Play("a", 0)
			heard, cycles := r.listen(0.3), 0.0
			for i := 1; i < len(heard); i++ {
				if heard[i-1][0] < 0.25 && heard[i][0] >= 0.25 {
					cycles++
				}
			}
			near(t, fmt.Sprint("the number of cycles from ", rate, " Hz"), cycles, 100, 0)
			near(t, "the peak", peak(heard), 0.5, 0.01)
			near(t, "the peak after its end", peak(heard[sampleRate*21/100:]), 0, 0)
		})
	}
}

func TestPanAndVolume(t *testing.T) {
	for _, c := range []struct {
		pan         float64
		volume      int
		left, right float64
	}{
		{0, 100, 0.4, 0.4}, {math.NaN(), 900, 0.4, 0.4}, {-1, 100, 0.566, 0}, {7, 100, 0, 0.566},
		{0, 50, 0.126, 0.126}, // half as loud is 10 dB less
		{0, 0, 0, 0},
	} {
		rigged(t, fstest.MapFS{"sounds/a.wav": level(0.4, 1)}, func(t *testing.T, r *rig) {
			r.SetVolumes(Volumes{Effects: c.volume})
			r.Play("a", c.pan)
			heard := r.listen(0.1)[2400]
			near(t, fmt.Sprint("left of ", c), float64(heard[0]), c.left, 0.002)
			near(t, fmt.Sprint("right of ", c), float64(heard[1]), c.right, 0.002)
		})
	}
}

func TestEachVolumeGovernsItsOwnKind(t *testing.T) {
	files := fstest.MapFS{"sounds/e.wav": level(0.05, 1), "sounds/w.wav": level(0.1, 1), "sounds/m.wav": level(0.2, 1)}
	for volumes, want := range map[Volumes]float64{{Effects: 100}: 0.05, {Weather: 100}: 0.1, {Music: 100}: 0.2, {100, 100, 100}: 0.35} {
		rigged(t, files, func(t *testing.T, r *rig) {
			r.SetVolumes(volumes)
			r.Weather("w")
			r.Music("m")
			r.listen(3)
			r.Play("e", 0)
			near(t, fmt.Sprint("the level at ", volumes), peak(r.listen(0.1)[2400:]), want, 0.002)
		})
	}
}

func TestDinNeitherClipsNorPilesUp(t *testing.T) {
	files := fstest.MapFS{}
	for i := range 100 {
		files[fmt.Sprint("sounds/", i, ".wav")] = level(0.9, 0.5)
	}
	rigged(t, files, func(t *testing.T, r *rig) {
		for i := range 100 {
			r.Play(Name(fmt.Sprint(i)), 0)
		}
		near(t, "the peak", peak(r.listen(0.1)), 0.95, 0.04)
		near(t, "the number of voices", float64(len(r.mixer.voices)), 16, 0)
	})
}

func TestEffectStartedTwiceAtOnceSoundsOnce(t *testing.T) {
	rigged(t, fstest.MapFS{"sounds/a.wav": level(0.2, 1)}, func(t *testing.T, r *rig) {
		r.Play("a", 0)
		r.Play("a", 0)
		near(t, "the level", peak(r.listen(0.1)[2400:]), 0.2, 0.002)
		r.Play("a", 0)
		near(t, "the level after a later start", peak(r.listen(0.1)[2400:]), 0.4, 0.002)
	})
}

func TestLoopsNeverClick(t *testing.T) {
	// This file ends at the top of a wave, half of full scale away from where it starts.
	files := fstest.MapFS{"sounds/a.wav": sine(48000, 50, 0.605), "sounds/b.wav": level(-0.3, 1)}
	rigged(t, files, func(t *testing.T, r *rig) {
		r.Music("a")
		heard := r.listen(4)
		near(t, "the peak in the sixth round", peak(heard[sampleRate*32/10:sampleRate*35/10]), 0.5, 0.01)
		r.Music("b")
		heard = append(heard, r.listen(3)...)
		near(t, "the level after the change", float64(heard[len(heard)-1][0]), -0.3, 0.001)
		r.SetVolumes(Volumes{})
		heard = append(heard, r.listen(0.1)...)
		near(t, "the muted level", float64(heard[len(heard)-1][0]), 0, 0)
		near(t, "the sharpest step", sharpest(heard), 0, 0.01)
	})
}

// meter counts the bytes read from its files, and those that are open.
type meter struct {
	fstest.MapFS
	read, open atomic.Int64
}

type meteredFile struct {
	fs.File
	*meter
}

func (m *meter) Open(name string) (fs.File, error) {
	file, err := m.MapFS.Open(name)
	if err != nil {
		return nil, err
	}
	m.open.Add(1)
	return meteredFile{file, m}, nil
}

func (f meteredFile) Stat() (fs.FileInfo, error) { return f.File.Stat() }

func (f meteredFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	f.read.Add(int64(n))
	return n, err
}

func (f meteredFile) Close() error {
	f.open.Add(-1)
	return f.File.Close()
}

func TestMusicIsDecodedOnlyAsItPlays(t *testing.T) {
	const bytesASecond = 48000 * 4
	files := &meter{MapFS: fstest.MapFS{}}
	long := sine(48000, 100, 10)
	for _, name := range "abcdef" {
		files.MapFS["sounds/"+string(name)+".wav"] = long
	}
	rigged(t, files, func(t *testing.T, r *rig) {
		r.Music("a")
		r.listen(2)
		near(t, "the seconds read after two were played", float64(files.read.Load())/bytesASecond, 2.5, 0.5)
		for _, name := range "bcdef" {
			r.Music(Name(name))
			r.listen(0.1)
		}
		near(t, "the open files after quick changes", float64(files.open.Load()), 3, 0)
		r.Music("")
		r.listen(3)
		near(t, "the open files after the fade", float64(files.open.Load()), 0, 0)
	})
}

func TestDecodedEffectsStayWithinTheirMemory(t *testing.T) {
	files, long := fstest.MapFS{}, sine(48000, 100, 9)
	for i := range 8 {
		files[fmt.Sprint("sounds/", i, ".wav")] = long
	}
	rigged(t, files, func(t *testing.T, r *rig) {
		for i := range 8 {
			r.Play(Name(fmt.Sprint(i)), 0)
			r.listen(0.02)
		}
		// Each takes 864,000 bytes, so four fit in 4 MiB.
		if len(r.cache) != 4 || len(r.mixer.voices) != 4 || r.cache[3].name != "7" {
			t.Errorf("%d effects are kept and %d play, want the last 4", len(r.cache), len(r.mixer.voices))
		}
	})
}

func TestBrokenSoundsAreReportedOnceAndTheRestPlay(t *testing.T) {
	files := fstest.MapFS{
		"sounds/good.wav": level(0.3, 1), "sounds/long.wav": level(0.1, 11), "sounds/short.wav": level(0.1, 0.001),
		"sounds/junk.ogg": {Data: []byte("OggS, and then nothing of the kind")},
	}
	rigged(t, files, func(t *testing.T, r *rig) {
		for range 2 {
			for _, name := range []Name{"long", "junk", "absent", "../outside", ""} {
				r.Play(name, 0)
			}
			r.Music("junk")
			r.Weather("short")
			near(t, "the peak", peak(r.listen(0.1)), 0, 0)
		}
		r.Play("good", 0)
		near(t, "the good sound", peak(r.listen(0.1)[2400:]), 0.3, 0.002)
		slices.Sort(r.warnings)
		want := []string{"../outside", "absent: there is no", "junk.ogg: the Ogg file is damaged", "long.wav: it plays for more than 10 seconds", "short: a loop must play for at least 0.5"}
		if !slices.EqualFunc(r.warnings, want, strings.Contains) {
			t.Errorf("warnings %q, want %q", r.warnings, want)
		}
	})
}

func TestAnotherFormatOrSpellingWinsOverTheBuiltInFile(t *testing.T) {
	for _, name := range []string{"a.wav", "a.mp3", "A.OGG", "A.Wav"} {
		rigged(t, fstest.MapFS{"sounds/a.ogg": level(0.1, 1), "sounds/" + name: level(0.3, 1)}, func(t *testing.T, r *rig) {
			r.Play("a", 0)
			near(t, "the level with "+name, peak(r.listen(0.1)[2400:]), 0.3, 0.002)
		})
	}
}

func TestOutputRestsInSilence(t *testing.T) {
	rigged(t, fstest.MapFS{"sounds/a.wav": level(0.3, 0.5)}, func(t *testing.T, r *rig) {
		for range 2 {
			if r.listen(3); !r.suspended.Load() {
				t.Error("the output runs with nothing to play")
			}
			r.Play("a", 0)
			near(t, "the level on waking", peak(r.listen(0.1)[2400:]), 0.3, 0.002)
		}
	})
}

// pester would deadlock the bubble if any call blocked.
func pester(d *Device) {
	for i := range 2000 {
		d.Play("a", 0)
		d.Music([...]Name{"a", ""}[i%2])
		d.SetVolumes(Volumes{i, i, i})
	}
	synctest.Wait()
}

func TestMissingOrHungDeviceIsSilence(t *testing.T) {
	for _, delay := range []time.Duration{0, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			files := &meter{MapFS: fstest.MapFS{"sounds/a.wav": level(0.3, 1)}}
			d := open(files, func(err error) { t.Error(err) }, func(io.Reader) (output, error) {
				time.Sleep(delay)
				return nil, errors.New("no device")
			})
			start := time.Now()
			pester(d)
			d.Close()
			d.Close()
			if waited := time.Since(start); waited > 0 || files.read.Load() > 0 {
				t.Errorf("waited %v and read %d bytes", waited, files.read.Load())
			}
			time.Sleep(2 * delay)
		})
	}
}

func TestDeviceThatFailsIsLetGo(t *testing.T) {
	for _, music := range []Name{"a", ""} {
		files := &meter{MapFS: fstest.MapFS{"sounds/a.wav": level(0.3, 9)}}
		rigged(t, files, func(t *testing.T, r *rig) {
			r.Music(music)
			r.listen(3)
			r.failed.Store(true)
			r.Play("a", 0)
			r.listen(1.1)
			pester(r.Device)
			if heard := peak(r.listen(0.1)); heard > 0 || !r.released.Load() || files.open.Load() > 0 || len(r.warnings) > 0 {
				t.Errorf("with music %q: level %v, %d files open, warnings %q", music, heard, files.open.Load(), r.warnings)
			}
		})
	}
}
