package sound

import (
	"math"

	"coldfront/game/sound/internal/decode"
)

type frame = decode.Frame

// A resampler plays frames at another speed, by cubic interpolation.
type resampler struct {
	step   float64 // frames of the source for each frame of output
	phase  float64
	window [4]frame
}

// next returns false, and loses nothing, if pull has no frame to give.
func (r *resampler) next(pull func() (frame, bool)) (out frame, ok bool) {
	for ; r.phase >= 1; r.phase-- {
		f, ok := pull()
		if !ok {
			return out, false
		}
		r.window = [4]frame{r.window[1], r.window[2], r.window[3], f}
	}
	t := float32(r.phase)
	for side := range out {
		a, b, c, d := r.window[0][side], r.window[1][side], r.window[2][side], r.window[3][side]
		out[side] = b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
	}
	r.phase += r.step
	return out, true
}

// A voice that is cut short fades over 5 ms, so that it does not click.
const cutFrames = sampleRate / 200

// A voice is one playing effect.
type voice struct {
	resampler
	clip *clip
	at   int
	pan  frame
	cut  bool
	life int // frames left once it is cut
}

func newVoice(c *clip, pan, speed float64) *voice {
	if math.IsNaN(pan) {
		pan = 0
	}
	// Equal power at every position, and the file's own level in the middle.
	right, left := math.Sincos((min(max(pan, -1), 1) + 1) * math.Pi / 4)
	return &voice{
		resampler: resampler{step: speed * float64(c.rate) / sampleRate},
		clip:      c, life: cutFrames,
		pan: frame{float32(left * math.Sqrt2), float32(right * math.Sqrt2)},
	}
}

func (v *voice) pull() (frame, bool) {
	c := v.clip
	if v.at >= len(c.samples) {
		return frame{}, false
	}
	left, right := c.samples[v.at], c.samples[v.at+c.channels-1]
	v.at += c.channels
	return frame{float32(left) / math.MaxInt16, float32(right) / math.MaxInt16}, true
}

// mix adds the voice to out and returns whether it has ended.
func (v *voice) mix(out []frame) (ended bool) {
	for i := range out {
		if v.cut {
			v.life--
		}
		f, ok := v.next(v.pull)
		if !ok || v.life <= 0 {
			return true
		}
		gain := float32(v.life) / cutFrames
		out[i][0] += f[0] * v.pan[0] * gain
		out[i][1] += f[1] * v.pan[1] * gain
	}
	return false
}
