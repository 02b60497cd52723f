package decode

import (
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// The centre and bass channels in Vorbis order, by the number of channels.
var oggCentres = map[int][]int{3: {1}, 5: {1}, 6: {1, 5}, 7: {1, 5, 6}, 8: {1, 7}}

func openOgg(in io.Reader) (source, error) {
	ogg, err := oggvorbis.NewReader(in)
	if err != nil {
		return source{}, fmt.Errorf("the Ogg file is damaged, or is not Vorbis: %w", err)
	}
	return source{
		rate: ogg.SampleRate(), channels: ogg.Channels(), frames: ogg.Length(),
		read: ogg.Read, centres: oggCentres[ogg.Channels()],
	}, nil
}

func openMP3(in io.Reader, head []byte, size int64) (source, error) {
	// The decoder allocates whatever size a tag claims.
	tag := int64(head[6])<<21 | int64(head[7])<<14 | int64(head[8])<<7 | int64(head[9])
	if string(head[:3]) == "ID3" && tag > size {
		return source{}, errors.New("the MP3 file is damaged: its tag is longer than the file")
	}
	decoder, err := mp3.NewDecoder(in)
	if err != nil {
		return source{}, fmt.Errorf("the MP3 file is damaged, or of an unsupported kind: %w", err)
	}
	// The decoder always gives 16-bit stereo.
	return source{
		rate: decoder.SampleRate(), channels: 2, frames: decoder.Length() / 4,
		read: pcm(decoder, encoding{wavInteger, 16}),
	}, nil
}
