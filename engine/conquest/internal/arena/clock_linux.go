package arena

import (
	"time"

	"golang.org/x/sys/unix"
)

// clock is the CPU time of the calling thread, which a busy machine does not stretch.
func clock() time.Duration {
	var now unix.Timespec
	// It fails only for a clock that the kernel lacks, and all have this one.
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now)
	return time.Duration(now.Nano())
}
