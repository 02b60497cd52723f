// Package decode reads Ogg Vorbis, WAV and MP3 files as stereo frames, within stated limits.
//
// It uses the decoders behind Ebitengine's audio packages directly, because
// importing those packages would pull in the window system.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"
)

// A Frame is one instant of sound: left, then right.
type Frame [2]float32

// Limits bound a file's size and playing time.
type Limits struct {
	Megabytes int64
	Length    time.Duration
}

const (
	minRate, maxRate = 4000, 384000
	maxChannels      = 8
	// Faster files are thinned to this rate or less, which bounds their memory.
	maxOutputRate = 48000
)

// A source is an open file of one format.
type source struct {
	rate, channels int
	frames         int64 // zero or less if unknown until the end
	// read fills p with whole frames of interleaved samples.
	read func(p []float32) (int, error)
	// centres are the channels, of more than two, that go to both sides.
	centres []int
}

// A Reader decodes one file, a block at a time.
type Reader struct {
	Rate int  // frames a second, at most 48000
	Mono bool // both sides of every frame are the same

	file    fs.File
	source  source
	limits  Limits
	sides   []Frame // how much of each channel goes left and right
	thin    int     // frames of the source in each frame returned
	sum     Frame
	decoded int64
	samples []float32
	block   []Frame
}

// Open tells the format by the file's content. It checks the limits before
// decoding, except that the length of an Ogg or MP3 file that cannot seek is
// checked as it is read.
func Open(files fs.FS, path string, limits Limits) (*Reader, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	r := &Reader{file: file, limits: limits}
	if err := r.start(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Reader) start() (err error) {
	defer contain(&err)
	info, err := r.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > r.limits.Megabytes<<20 {
		return fmt.Errorf("the file is larger than %d MB", r.limits.Megabytes)
	}
	if r.source, err = openSource(r.file, info.Size()); err != nil {
		return err
	}
	s := r.source
	if s.rate < minRate || s.rate > maxRate {
		return fmt.Errorf("the sample rate is %d Hz, not from %d to %d", s.rate, minRate, maxRate)
	}
	if s.channels < 1 || s.channels > maxChannels {
		return fmt.Errorf("there are %d channels, not from 1 to %d", s.channels, maxChannels)
	}
	r.thin = (s.rate + maxOutputRate - 1) / maxOutputRate
	r.Rate, r.Mono, r.sides = s.rate/r.thin, s.channels == 1, s.sides()
	r.samples = make([]float32, 2048*s.channels)
	return r.checkLength(s.frames)
}

func openSource(file fs.File, size int64) (source, error) {
	head := make([]byte, 12)
	if size < int64(len(head)) {
		return source{}, errEmpty
	}
	if _, err := io.ReadFull(file, head); err != nil {
		return source{}, err
	}
	in := io.MultiReader(bytes.NewReader(head), file)
	if seeker, ok := file.(io.Seeker); ok {
		if _, err := seeker.Seek(0, io.SeekStart); err == nil {
			in = file
		}
	}
	switch {
	case string(head[:4]) == "OggS":
		return openOgg(in)
	case string(head[:4]) == "RIFF" && string(head[8:]) == "WAVE":
		return openWAV(in, size)
	case string(head[:3]) == "ID3", head[0] == 0xff && head[1] >= 0xe0:
		return openMP3(in, head, size)
	}
	return source{}, errors.New("it is not an Ogg Vorbis, WAV or MP3 file")
}

var errEmpty = errors.New("the file holds no sound")

func (r *Reader) checkLength(frames int64) error {
	if seconds := r.limits.Length.Seconds(); float64(frames) > seconds*float64(r.source.rate) {
		return fmt.Errorf("it plays for more than %g seconds", seconds)
	}
	return nil
}

// Next returns some frames, which are valid until the next call, or io.EOF at the end.
func (r *Reader) Next() (block []Frame, err error) {
	defer contain(&err)
	r.block = r.block[:0]
	for len(r.block) == 0 {
		n, err := r.source.read(r.samples)
		switch ended := errors.Is(err, io.EOF); {
		case err != nil && !ended:
			return nil, fmt.Errorf("the file is damaged: %w", err)
		case ended && n == 0 && r.decoded < int64(r.thin):
			return nil, errEmpty
		case ended && n == 0:
			return nil, io.EOF
		}
		r.mixDown(r.samples[:n])
		if err := r.checkLength(r.decoded); err != nil {
			return nil, err
		}
	}
	return r.block, nil
}

func (r *Reader) mixDown(samples []float32) {
	for ; len(samples) >= len(r.sides); samples = samples[len(r.sides):] {
		for c, side := range r.sides {
			v := min(max(samples[c], -1), 1)
			if v >= -1 { // false only for NaN
				r.sum[0] += v * side[0]
				r.sum[1] += v * side[1]
			}
		}
		if r.decoded++; r.decoded%int64(r.thin) == 0 {
			r.block = append(r.block, Frame{r.sum[0] / float32(r.thin), r.sum[1] / float32(r.thin)})
			r.sum = Frame{}
		}
	}
}

// Close closes the file. It was only read, so an error would lose nothing.
func (r *Reader) Close() { _ = r.file.Close() }

// sides sends the channels left and right in turn, skipping the centres, and
// scales them so that their sum cannot clip.
func (s source) sides() []Frame {
	sides := make([]Frame, s.channels)
	if s.channels == 1 {
		return []Frame{{1, 1}}
	}
	for _, c := range s.centres {
		sides[c] = Frame{0.7, 0.7}
	}
	var total Frame
	next := 0
	for c := range sides {
		if sides[c] == (Frame{}) {
			sides[c][next] = 1
			next = 1 - next
		}
		total = Frame{total[0] + sides[c][0], total[1] + sides[c][1]}
	}
	for c, side := range sides {
		sides[c] = Frame{side[0] / total[0], side[1] / total[1]}
	}
	return sides
}

// contain turns a panic into an error, as the decoders panic on some damaged files.
func contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the file is damaged: %v", cause)
	}
}
