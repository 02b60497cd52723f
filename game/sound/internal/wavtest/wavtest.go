// Package wavtest writes WAV files for tests.
package wavtest

import (
	"encoding/binary"
	"math"
	"slices"
	"testing/fstest"
)

var le = binary.LittleEndian

// Header is what a file says of its samples.
type Header struct{ Format, Channels, Rate, Bits int }

// Chunk wraps a body in its name and length.
func Chunk(name string, body []byte) []byte {
	return slices.Concat([]byte(name), le.AppendUint32(nil, uint32(len(body))), body, make([]byte, len(body)%2))
}

// File lays samples out under the header, after any other chunks.
func (h Header) File(samples []byte, chunks ...[]byte) []byte {
	format := le.AppendUint16(le.AppendUint16(nil, uint16(h.Format)), uint16(h.Channels))
	format = le.AppendUint32(le.AppendUint32(format, uint32(h.Rate)), uint32(h.Rate*h.Channels*h.Bits/8))
	format = le.AppendUint16(le.AppendUint16(format, uint16(h.Channels*h.Bits/8)), uint16(h.Bits))
	return Chunk("RIFF", slices.Concat([]byte("WAVE"), Chunk("fmt ", format), slices.Concat(chunks...), Chunk("data", samples)))
}

// Floats encodes samples in format 3, with 32 bits.
func Floats(samples ...float64) (encoded []byte) {
	for _, sample := range samples {
		encoded = le.AppendUint32(encoded, math.Float32bits(float32(sample)))
	}
	return encoded
}

// Mono samples a function of time in seconds.
func Mono(rate int, seconds float64, wave func(t float64) float64) *fstest.MapFile {
	samples := make([]float64, int(seconds*float64(rate)))
	for i := range samples {
		samples[i] = wave(float64(i) / float64(rate))
	}
	return &fstest.MapFile{Data: Header{3, 1, rate, 32}.File(Floats(samples...))}
}
