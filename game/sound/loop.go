package sound

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"coldfront/game/sound/internal/decode"
)

// A loop is decoded this far ahead: about 0.7 s and 260 KB.
const blockFrames, blocksAhead = 2048, 16

// shortestLoop keeps a file from being opened thousands of times a second.
const shortestLoop = 500 * time.Millisecond

type block struct {
	rate   int
	frames []frame
}

// A loop is weather or music. Its own goroutine decodes it, so that a slow
// file holds up nothing else.
type loop struct {
	resampler
	name   Name
	blocks chan block // closed if the file turns out broken
	stop   chan struct{}
	frames []frame
	broken bool
	fade   float64 // from 0, silent, to 1
}

func startLoop(l *library, name Name) *loop {
	// A phase of 1 makes the resampler ask for a frame, and so learn the rate, first.
	p := &loop{resampler: resampler{phase: 1}, name: name, blocks: make(chan block, blocksAhead), stop: make(chan struct{})}
	go p.feed(l)
	return p
}

func (p *loop) feed(l *library) {
	defer close(p.blocks)
	pending := make([]frame, 0, blockFrames)
	var join seam
	var length time.Duration
	send := func(r *decode.Reader, frames []frame) bool {
		length += time.Duration(len(frames)) * time.Second / time.Duration(r.Rate)
		for _, f := range frames {
			if pending = append(pending, join.smooth(f)); len(pending) < blockFrames {
				continue
			}
			select {
			case p.blocks <- block{r.Rate, pending}:
				pending = make([]frame, 0, blockFrames)
			case <-p.stop:
				return false
			}
		}
		return true
	}
	// Opening the file anew for each round also serves files that cannot seek.
	for l.read(p.name, loopLimits, send) {
		if length < shortestLoop {
			l.report(p.name, fmt.Errorf("sounds/%s: a loop must play for at least %g seconds", p.name, shortestLoop.Seconds()))
			return
		}
		join.left = seamFrames
	}
}

const seamFrames = 256

// A seam spreads out the step from a file's end to its start, which would tick.
// Lossy encoding leaves a small one even in a perfect loop.
type seam struct {
	last, slope, step frame
	left              int // frames still to smooth
}

func (s *seam) smooth(f frame) frame {
	for side := range f {
		if s.left == seamFrames {
			s.step[side] = s.last[side] + s.slope[side] - f[side]
		}
		f[side] += s.step[side] * float32(s.left) / seamFrames
		s.slope[side] = f[side] - s.last[side]
	}
	s.last, s.left = f, max(s.left-1, 0)
	return f
}

func (p *loop) pull() (frame, bool) {
	if len(p.frames) == 0 {
		select {
		case b, open := <-p.blocks:
			if p.broken = !open; p.broken {
				return frame{}, false
			}
			p.frames, p.step = b.frames, float64(b.rate)/sampleRate
		default:
			return frame{}, false
		}
	}
	f := p.frames[0]
	p.frames = p.frames[1:]
	return f, true
}

// mix adds the loop to out, changing its fade by the given amount with each frame.
func (p *loop) mix(out []frame, change float64) {
	for i := range out {
		f, ok := p.next(p.pull)
		if !ok && change > 0 {
			return // a fade in waits for the decoder; a fade out must end regardless
		}
		gain := float32(1)
		if p.fade = min(max(p.fade+change, 0), 1); p.fade < 1 {
			gain = float32(math.Sin(p.fade * math.Pi / 2)) // equal power through a cross-fade
		}
		out[i][0] += f[0] * gain
		out[i][1] += f[1] * gain
	}
}

// maxLoops bounds the files that one deck has open, however fast it is switched.
const maxLoops = 3

// A deck plays one loop and fades out those that came before it.
type deck struct {
	volume      volume
	fadeSeconds float64
	current     Name
	loops       []*loop
}

func (d *deck) switchTo(l *library, name Name) {
	d.current = name
	if name == "" || l.isBroken(name) || slices.ContainsFunc(d.loops, func(p *loop) bool { return p.name == name }) {
		return
	}
	if len(d.loops) == maxLoops {
		faintest := slices.MinFunc(d.loops, func(a, b *loop) int { return cmp.Compare(a.fade, b.fade) })
		d.drop(func(p *loop) bool { return p == faintest })
	}
	d.loops = append(d.loops, startLoop(l, name))
}

func (d *deck) drop(which func(*loop) bool) {
	d.loops = slices.DeleteFunc(d.loops, func(p *loop) bool {
		if !which(p) {
			return false
		}
		close(p.stop)
		return true
	})
}

func (d *deck) audible() bool { return len(d.loops) > 0 && !d.volume.muted() }

// mix leaves a muted loop paused, so that it costs nothing.
func (d *deck) mix(out []frame) {
	muted := d.volume.muted()
	for _, p := range d.loops {
		change := 1 / (d.fadeSeconds * sampleRate)
		if p.name != d.current {
			change = -change
		}
		if !muted {
			p.mix(out, change)
		}
	}
	d.drop(func(p *loop) bool { return p.broken || p.name != d.current && (muted || p.fade == 0) })
}
