package decode_test

import (
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"coldfront/game/sound/internal/decode"
	"coldfront/game/sound/internal/wavtest"
)

var (
	limits  = decode.Limits{Megabytes: 1, Length: 2 * time.Second}
	formats = []string{"wav", "ogg", "mp3"}
)

// streams hands out files that cannot seek, like those in a ZIP archive.
type streams struct{ fs.FS }

func (s streams) Open(name string) (fs.File, error) {
	file, err := s.FS.Open(name)
	return struct{ fs.File }{file}, err
}

func folder(data []byte) fs.FS { return fstest.MapFS{"sound": {Data: data}} }

func read(files fs.FS, limits decode.Limits) (frames []decode.Frame, rate int, err error) {
	r, err := decode.Open(files, "sound", limits)
	if err != nil {
		return nil, 0, err
	}
	defer r.Close()
	for {
		block, err := r.Next()
		if err == io.EOF { //nolint:errorlint // a wrapped one is a fault
			return frames, r.Rate, nil
		} else if err != nil {
			return frames, r.Rate, err
		}
		frames = append(frames, block...)
	}
}

// tone is FFmpeg's encoding of 440 Hz at 44100 Hz, with an amplitude of 0.5 at the left and 0.25 at the right.
func tone(t *testing.T, format string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/tone." + format)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEachFormatGivesTheToneThatWasEncoded(t *testing.T) {
	for _, format := range formats {
		for _, files := range []fs.FS{folder(tone(t, format)), streams{folder(tone(t, format))}} {
			frames, rate, err := read(files, limits)
			if err != nil || rate != 44100 || len(frames) < 2205 {
				t.Fatalf("%s in %T: %d frames at %d Hz, %v", format, files, len(frames), rate, err)
			}
			middle := frames[(len(frames)-2205)/2:][:2205] // 22 whole cycles
			for side, want := range []float64{0.5, 0.25} {
				var re, im float64
				for i, f := range middle {
					sin, cos := math.Sincos(2 * math.Pi * 440 * float64(i) / 44100)
					re, im = re+float64(f[side])*cos, im+float64(f[side])*sin
				}
				if got := 2 * math.Hypot(re, im) / 2205; math.Abs(got/want-1) > 0.08 {
					t.Errorf("%s in %T: side %d has %.3f at 440 Hz, want %v", format, files, side, got, want)
				}
			}
		}
	}
}

func TestSamplesOfEveryKind(t *testing.T) {
	pcm := func(bits int) wavtest.Header { return wavtest.Header{Format: 1, Channels: 2, Rate: 8000, Bits: bits} }
	float := func(channels, rate int) wavtest.Header {
		return wavtest.Header{Format: 3, Channels: channels, Rate: rate, Bits: 32}
	}
	piped := pcm(8).File([]byte{0xC0, 0x60})
	copy(piped[40:], "\xff\xff\xff\xff")
	for name, c := range map[string]struct {
		file []byte
		want decode.Frame
	}{
		"8 bits":            {pcm(8).File([]byte{0xC0, 0x60}), decode.Frame{0.5, -0.25}},
		"16 bits":           {pcm(16).File([]byte{0, 0x40, 0, 0xE0}), decode.Frame{0.5, -0.25}},
		"24 bits":           {pcm(24).File([]byte{0, 0, 0x40, 0, 0, 0xE0}), decode.Frame{0.5, -0.25}},
		"32 bits":           {pcm(32).File([]byte{0, 0, 0, 0x40, 0, 0, 0, 0xE0}), decode.Frame{0.5, -0.25}},
		"an odd chunk":      {pcm(8).File([]byte{0xC0, 0x60}, wavtest.Chunk("LIST", []byte("odd"))), decode.Frame{0.5, -0.25}},
		"written to a pipe": {piped, decode.Frame{0.5, -0.25}},
		"mono":              {float(1, 8000).File(wavtest.Floats(0.5)), decode.Frame{0.5, 0.5}},
		"out of range":      {float(2, 8000).File(wavtest.Floats(math.Inf(-1), math.NaN())), decode.Frame{-1, 0}},
		"96 kHz, averaged":  {float(1, 96000).File(wavtest.Floats(0.25, 0.75)), decode.Frame{0.5, 0.5}},
		"5.1 at full scale": {float(6, 8000).File(wavtest.Floats(1, 1, 1, 1, 1, 1)), decode.Frame{1, 1}},
	} {
		frames, _, err := read(folder(c.file), limits)
		if err != nil || len(frames) != 1 || math.Hypot(float64(frames[0][0]-c.want[0]), float64(frames[0][1]-c.want[1])) > 1e-6 {
			t.Errorf("%s: got %v, %v; want %v", name, frames, err, c.want)
		}
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	wav := func(format, channels, rate, bits, size int, chunks ...[]byte) []byte {
		return wavtest.Header{Format: format, Channels: channels, Rate: rate, Bits: bits}.File(make([]byte, size), chunks...)
	}
	for _, c := range []struct {
		file  []byte
		cause string
	}{
		{nil, "holds no sound"},
		{wav(1, 1, 8000, 8, 0), "holds no sound"},
		{[]byte("version 1, and not a sound at all"), "not an Ogg Vorbis, WAV or MP3"},
		{wav(1, 8, 384000, 32, 1<<20), "larger than 1 MB"},
		{wav(1, 1, 8000, 8, 16001), "more than 2 seconds"},
		{wav(1, 1, 3999, 8, 4), "3999 Hz"},
		{wav(1, 1, 384001, 8, 4), "384001 Hz"},
		{wav(1, 0, 8000, 8, 4), "0 channels"},
		{wav(1, 9, 8000, 8, 9), "9 channels"},
		{wav(2, 1, 8000, 4, 4), "save it as PCM"},
		{wav(1, 1, 8000, 8, 4)[:30], "inside its header"},
		{wav(1, 1, 8000, 8, 4)[:38], "before its sound begins"},
		{wav(1, 1, 8000, 8, 4, slices.Repeat(wavtest.Chunk("junk", nil), 100)), "first 100 chunks"},
		{tone(t, "ogg")[:200], "Ogg file is damaged"},
		{[]byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f and no more"), "tag is longer"},
	} {
		if _, _, err := read(folder(c.file), limits); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want an error about %q", err, c.cause)
		}
	}
	if _, _, err := read(folder(wav(1, 1, 8000, 8, 16000)), limits); err != nil {
		t.Errorf("a file of just the longest length: %v", err)
	}
}

func TestLengthIsLimitedEvenWhereItIsNotKnownBeforehand(t *testing.T) {
	for _, format := range formats {
		frames, _, err := read(streams{folder(tone(t, format))}, decode.Limits{Megabytes: 1, Length: 20 * time.Millisecond})
		if err == nil || !strings.Contains(err.Error(), "more than 0.02 seconds") || len(frames) > 882 {
			t.Errorf("%s: %d frames, %v", format, len(frames), err)
		}
	}
}

func TestDamageNeverPanicsOrBlares(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, format := range formats {
		whole, refused := tone(t, format), 0
		for trial := range 150 {
			file := slices.Clone(whole[:len(whole)-trial%2*random.IntN(len(whole))])
			for range 1 + random.IntN(8) {
				file[random.IntN(1+random.IntN(len(file)))/(1+trial%3*20)] = byte(random.Uint32())
			}
			frames, _, err := read(folder(file), limits)
			if err != nil {
				refused++
			}
			if i := slices.IndexFunc(frames, func(f decode.Frame) bool { return !(max(f[0], f[1], -f[0], -f[1]) <= 1.0001) }); i >= 0 {
				t.Fatalf("%s, trial %d: frame %d is %v", format, trial, i, frames[i])
			}
		}
		if refused == 0 {
			t.Errorf("no damaged %s file was refused", format)
		}
	}
}
