package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	sampleRate = 48000
	frameBytes = 8 // two float32 samples
	maxVoices  = 16
	// Mixing 10 ms at a time keeps the device's buffer, and so the delay, from doubling.
	mixFrames = sampleRate / 100
)

// A mixer is the one stream that the device plays.
type mixer struct {
	mu      sync.Mutex
	voices  []*voice // oldest first
	effects volume
	weather deck
	music   deck
	limiter limiter
	quiet   int // frames since anything last sounded

	bus, sum [mixFrames]frame
}

func newMixer() *mixer {
	return &mixer{weather: deck{fadeSeconds: 1.5}, music: deck{fadeSeconds: 2.5}}
}

func (m *mixer) play(v *voice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = append(m.voices, v)
	playing := 0
	for _, v := range slices.Backward(m.voices) {
		if !v.cut {
			playing++
			v.cut = playing > maxVoices
		}
	}
	// Voices only end as they are heard, so they would pile up behind a stalled device.
	m.voices = slices.Delete(m.voices, 0, max(0, len(m.voices)-2*maxVoices))
}

// release cuts a clip's voices short, so that its memory can be freed.
func (m *mixer) release(c *clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		v.cut = v.cut || v.clip == c
	}
}

func (m *mixer) follow(l *library, w wishes) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.set(w.volumes.Effects, len(m.voices) > 0)
	m.weather.volume.set(w.volumes.Weather, len(m.weather.loops) > 0)
	m.music.volume.set(w.volumes.Music, len(m.music.loops) > 0)
	m.weather.switchTo(l, w.weather)
	m.music.switchTo(l, w.music)
}

// clear stops everything at once.
func (m *mixer) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = nil
	m.weather.drop(func(*loop) bool { return true })
	m.music.drop(func(*loop) bool { return true })
}

func (m *mixer) audible() bool { return len(m.voices) > 0 || m.weather.audible() || m.music.audible() }

// idle reports whether there is nothing to play, and the last sound has had a
// second to leave the device's buffers.
func (m *mixer) idle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return !m.audible() && m.quiet >= sampleRate
}

// Read gives little-endian float32 frames. It never ends, fails or waits for a file.
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	n := min(len(p)/frameBytes, mixFrames)
	if m.quiet = min(m.quiet+n, sampleRate); m.audible() {
		m.quiet = 0
	}
	sum, bus := m.sum[:n], m.bus[:n]
	clear(sum)
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.mix(bus) })
	m.effects.drain(bus, sum)
	for _, d := range []*deck{&m.weather, &m.music} {
		d.mix(bus)
		d.volume.drain(bus, sum)
	}
	for i, f := range sum {
		gain := m.limiter.gain(f)
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(f[0]*gain))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(f[1]*gain))
	}
	return n * frameBytes, nil
}

// A volume moves to its target within 50 ms, as a jump would click.
type volume struct{ gain, target float32 }

// set takes a setting from 0 to 100. Loudness grows as the 0.6th power of
// amplitude, so this curve makes half the setting sound half as loud.
func (v *volume) set(setting int, playing bool) {
	v.target = float32(math.Pow(float64(min(max(setting, 0), 100))/100, 1/0.6))
	if !playing {
		v.gain = v.target
	}
}

func (v *volume) muted() bool { return v.gain == 0 && v.target == 0 }

// drain adds the bus to the sum and leaves it empty.
func (v *volume) drain(bus, sum []frame) {
	const step = 20.0 / sampleRate
	for i, f := range bus {
		if v.gain != v.target {
			v.gain = min(max(v.target, v.gain-step), v.gain+step)
		}
		sum[i][0] += f[0] * v.gain
		sum[i][1] += f[1] * v.gain
	}
	clear(bus)
}

// A limiter turns the mix down as it nears full scale. It recovers slowly, and
// so keeps the shape of the wave where clipping would flatten it.
type limiter struct{ peak float32 }

func (l *limiter) gain(f frame) float32 {
	const knee, ceiling = 0.7, 0.98
	const recovery = 1 - 1/(0.25*sampleRate)
	l.peak *= recovery
	for _, v := range f {
		if v > l.peak || -v > l.peak {
			l.peak = max(v, -v)
		}
	}
	if l.peak <= knee {
		l.peak = 0
		return 1
	}
	over := float64(l.peak-knee) / (ceiling - knee)
	return (knee + (ceiling-knee)*float32(math.Tanh(over))) / l.peak
}
