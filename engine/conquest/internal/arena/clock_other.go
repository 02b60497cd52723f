//go:build !linux

package arena

import "time"

var epoch = time.Now()

// clock is the real time, which stands in for CPU time.
func clock() time.Duration { return time.Since(epoch) }
