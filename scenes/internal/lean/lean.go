// Package lean keeps the window's process small.
package lean

import (
	"runtime/debug"
	"sync/atomic"
)

// Release hands back all the memory that is not in use. It takes some
// milliseconds, so it is not for the drawing goroutine.
func Release() {
	debug.FreeOSMemory()
	releaseDriverMemory()
	releaseProgramPages()
}

var offer atomic.Pointer[func()]

// Offer names, in place of any earlier offer, what frees the pictures of the
// screen in view. That screen must paint them anew when it is next drawn.
func Offer(free func()) { offer.Store(&free) }

// MakeRoom takes up the offer, for a screen that covers the other. It belongs to the drawing goroutine.
func MakeRoom() {
	if free := offer.Swap(nil); free != nil && *free != nil {
		(*free)()
	}
}
