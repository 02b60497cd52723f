package match

import (
	"fmt"
	"runtime/debug"
)

// fault is a panic, caught on its way up.
type fault struct {
	cause error
	stack []byte
}

func (f *fault) Error() string { return "internal error: " + f.cause.Error() }
func (f *fault) Unwrap() error { return f.cause }

// catch, when deferred, turns a panic into an error.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case error:
		*err = &fault{cause, debug.Stack()}
	default:
		*err = &fault{fmt.Errorf("%v", cause), debug.Stack()}
	}
}
