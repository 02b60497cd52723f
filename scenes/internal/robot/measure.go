package robot

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// Frames records when pictures reach a display, as the X server reports it.
type Frames struct {
	mu    sync.Mutex
	times []time.Time
}

// WatchFrames starts recording. It is for benchmarks: xgb keeps its kinds of
// events in a global map, so no parallel test may be running.
func (d *Display) WatchFrames(b *testing.B) *Frames {
	b.Helper()
	err := damage.Init(d.conn)
	if err == nil {
		_, err = damage.QueryVersion(d.conn, 1, 1).Reply()
	}
	var id damage.Damage
	if err == nil {
		id, err = damage.NewDamageId(d.conn)
	}
	if err == nil {
		err = damage.CreateChecked(d.conn, id, xproto.Drawable(d.root), damage.ReportLevelRawRectangles).Check()
	}
	if err != nil {
		b.Fatal(err)
	}
	f := &Frames{}
	go func() {
		for {
			event, err := d.conn.WaitForEvent()
			if event == nil && err == nil {
				return
			}
			if _, drawn := event.(damage.NotifyEvent); drawn {
				f.mu.Lock()
				f.times = append(f.times, time.Now())
				f.mu.Unlock()
			}
		}
	}()
	return f
}

// Since lists the frames after a moment.
func (f *Frames) Since(start time.Time) []time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	first, _ := slices.BinarySearchFunc(f.times, start, time.Time.Compare)
	return slices.Clone(f.times[first:])
}

// PeakMemory is the most bytes that the process has had resident at once.
func (w *Window) PeakMemory() int {
	w.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.process.Process.Pid))
	w.must(err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	_, err = fmt.Sscan(peak, &kibibytes)
	w.must(err)
	return kibibytes << 10
}

// ProcessorTime is how long all threads of the process have run.
func (w *Window) ProcessorTime() time.Duration {
	w.t.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.process.Process.Pid))
	w.must(err)
	// After the name come the state and ten more fields, then user and system time in hundredths of a second.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	var user, system time.Duration
	_, err = fmt.Sscan(fields[11]+" "+fields[12], &user, &system)
	w.must(err)
	return (user + system) * 10 * time.Millisecond
}
