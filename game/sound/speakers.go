package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// The device and oto's player each buffer this much. The player must hold
// as much as the device can ask for at once.
const buffer = 50 * time.Millisecond

// speakers is the real output. It goes to oto directly, because Ebitengine's
// audio context ends the game when the device is missing or fails.
type speakers struct {
	*oto.Context
	player *oto.Player // oto closes a player that nothing refers to
}

func connectSpeakers(mix io.Reader) (output, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: buffer, ApplicationName: "Cold Front",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	// A missing device shows only here.
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(mix)
	player.SetBufferSize(int(buffer*sampleRate/time.Second) * frameBytes)
	player.Play()
	return speakers{context, player}, nil
}

// Close only suspends the device, as oto cannot let go of it.
func (s speakers) Close() {
	s.player.PauseAndStopReading()
	_ = s.Suspend() // fails only if the device is silent already
}
