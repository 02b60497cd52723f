package decode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe

	maxChunks = 100
)

var le = binary.LittleEndian

type encoding struct{ format, bits int }

// Sound editors save 24-bit and floating-point files as a matter of course,
// and Ebitengine's WAV decoder reads neither.
var encodings = map[encoding]func([]byte) float32{
	{wavInteger, 8}:  func(b []byte) float32 { return float32(b[0])/128 - 1 },
	{wavInteger, 16}: func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) },
	{wavInteger, 24}: func(b []byte) float32 { return float32(int32(le.Uint16(b))<<8|int32(b[2])<<24) / (1 << 31) },
	{wavInteger, 32}: func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) },
	{wavFloat, 32}:   func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) },
	{wavFloat, 64}:   func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) },
}

// The centre and bass channels in the usual WAV order, by the number of channels.
var wavCentres = map[int][]int{3: {2}, 5: {2}, 6: {2, 3}, 7: {2, 3, 4}, 8: {2, 3}}

func openWAV(file io.Reader, size int64) (source, error) {
	in := &io.LimitedReader{R: file, N: size}
	var format [26]byte
	skip := int64(12)
	for range maxChunks {
		var head [8]byte
		_, skipErr := io.CopyN(io.Discard, in, skip)
		if _, err := io.ReadFull(in, head[:]); err != nil || skipErr != nil {
			return source{}, errors.New("the WAV file ends before its sound begins")
		}
		length := int64(le.Uint32(head[4:]))
		skip = length + length%2
		switch string(head[:4]) {
		case "fmt ":
			n, err := io.ReadFull(in, format[:min(length, int64(len(format)))])
			if err != nil {
				return source{}, errors.New("the WAV file ends inside its header")
			}
			skip -= int64(n)
		case "data":
			// Programs that write to a pipe leave a length that is far too great.
			in.N = min(in.N, length)
			return wavSource(in, format[:])
		}
	}
	return source{}, fmt.Errorf("the WAV file has no sound in its first %d chunks", maxChunks)
}

func wavSource(data *io.LimitedReader, format []byte) (source, error) {
	e := encoding{int(le.Uint16(format)), int(le.Uint16(format[14:]))}
	if e.format == wavExtensible {
		e.format = int(le.Uint16(format[24:]))
	}
	if encodings[e] == nil {
		return source{}, fmt.Errorf("WAV format %d with %d bits is not supported: save it as PCM", e.format, e.bits)
	}
	channels := int(le.Uint16(format[2:]))
	return source{
		rate: int(le.Uint32(format[4:])), channels: channels, frames: data.N / int64(max(channels, 1)*e.bits/8),
		read: pcm(data, e), centres: wavCentres[channels],
	}, nil
}

// pcm reads uncompressed samples.
func pcm(in io.Reader, e encoding) func([]float32) (int, error) {
	sample, width := encodings[e], e.bits/8
	var raw []byte
	return func(p []float32) (int, error) {
		raw = slices.Grow(raw[:0], len(p)*width)
		n, err := io.ReadFull(in, raw[:len(p)*width])
		for i := range n / width {
			p[i] = sample(raw[i*width : (i+1)*width])
		}
		if errors.Is(err, io.ErrUnexpectedEOF) {
			err = io.EOF
		}
		return n / width, err
	}
}
