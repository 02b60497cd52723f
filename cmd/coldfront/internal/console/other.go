//go:build !windows

package console

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Run returns the exit status of the program.
func Run(program func() int) int { return program() }

// Interrupted returns a context that ends at Ctrl+C or a request to terminate.
func Interrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
